//! Waits for a process, but not for ever.

use std::process::{Child, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

/// How long to wait for what should happen at once.
pub const GRACE: Duration = Duration::from_secs(2);

/// `None` if the child is still running after `limit`, or once `gives_up`.
pub fn wait(child: &mut Child, limit: Duration, gives_up: impl Fn() -> bool) -> Option<ExitStatus> {
    let started = Instant::now();
    loop {
        let waited = started.elapsed();
        match child.try_wait() {
            Ok(None) if waited < limit && !gives_up() => {}
            ended => return ended.ok().flatten(),
        }
        thread::sleep((waited / 8).clamp(Duration::from_micros(200), Duration::from_millis(5)));
    }
}

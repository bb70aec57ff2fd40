//! Makes sure that nothing outlives a solution's run, even if cardbase is killed.
//!
//! A small shell leads the process group that the solution joins, and waits on a pipe from us.
//! However that pipe closes, the shell kills the group. On Linux it first kills the processes
//! that have left the group, which it knows by a mark in their environment.

use std::io;
use std::process::{Child, Command};

use super::wait::{GRACE, wait};

pub struct Watchdog(Option<Child>);

#[cfg(unix)]
const SCRIPT: &str = r#"
trap '' HUP INT QUIT TERM USR1 USR2
read -r never
for round in 1 2 3 4 5 6 7 8; do
    marked=$(grep -lsxzF "$0" /proc/[0-9]*/environ)
    [ -n "$marked" ] || break
    for file in $marked; do
        process=${file#/proc/}
        kill -s KILL "${process%/environ}"
    done
done
kill -s KILL 0
"#;

impl Watchdog {
    /// Watches over `command`, which is yet to start.
    #[cfg(unix)]
    pub fn over(command: &mut Command) -> io::Result<Self> {
        use std::os::unix::process::CommandExt;
        use std::process::{self, Stdio};

        let mark = format!("{}-{}", process::id(), crate::base::random::fresh_seed());
        let shell = Command::new("/bin/sh")
            .args(["-c", SCRIPT, &format!("CARDBASE_RUN={mark}")])
            .env_clear()
            .env("PATH", "/usr/bin:/bin")
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()?;
        command.env("CARDBASE_RUN", mark).process_group(shell.id() as i32);
        Ok(Self(Some(shell)))
    }

    /// Elsewhere only the solution's own process is killed.
    #[cfg(not(unix))]
    pub fn over(_: &mut Command) -> io::Result<Self> {
        Ok(Self(None))
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        let Some(shell) = &mut self.0 else { return };
        drop(shell.stdin.take());
        // A solution that stops its whole group stops the shell too.
        if wait(shell, GRACE, || false).is_none() {
            let group = format!("kill -s KILL -- -{}", shell.id());
            let _ = Command::new("/bin/sh").args(["-c", &group]).output();
            let _ = shell.wait();
        }
    }
}

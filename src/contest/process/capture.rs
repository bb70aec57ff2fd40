//! Collects what is written to a pipe, on a thread of its own.

use std::io::{self, PipeReader, Read};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use crate::base::lock;

/// How long to wait for the end of a pipe whose writers have been killed.
const GRACE: Duration = Duration::from_secs(2);

pub struct Capture {
    captured: Arc<Mutex<Captured>>,
    ended: mpsc::Receiver<()>,
}

#[derive(Default)]
pub struct Captured {
    pub text: Vec<u8>,
    /// With those that have been trimmed.
    pub bytes: usize,
    pub last_written: Option<Instant>,
}

impl Capture {
    /// `trim` sees the text after each read, and says whether to read on.
    pub fn start(mut reader: PipeReader, trim: fn(&mut Vec<u8>) -> bool) -> io::Result<Self> {
        let (captured, (ending, ended)) = (Arc::<Mutex<Captured>>::default(), mpsc::channel());
        let shared = Arc::clone(&captured);
        thread::Builder::new().stack_size(1 << 18).spawn(move || {
            let (mut buffer, _ending) = ([0; 1 << 16], ending);
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let mut captured = lock(&shared);
                captured.text.extend_from_slice(&buffer[..length]);
                captured.bytes += length;
                captured.last_written = Some(Instant::now());
                if !trim(&mut captured.text) {
                    return;
                }
            }
        })?;
        Ok(Self { captured, ended })
    }

    pub fn len(&self) -> usize {
        lock(&self.captured).text.len()
    }

    /// A process that has escaped may hold the pipe open, so the wait has a limit.
    pub fn finish(self) -> Captured {
        let _ = self.ended.recv_timeout(GRACE);
        std::mem::take(&mut lock(&self.captured))
    }
}

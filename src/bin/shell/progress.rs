//! One line of progress on standard error, if that is a terminal.

use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// The pause between bars, and before the first, so that a quick job shows none.
const PAUSE: Duration = Duration::from_millis(100);
const BAR_WIDTH: usize = 30;

/// Erases its line when dropped.
pub struct Progress {
    label: String,
    started: Instant,
    /// `None` if standard error is no terminal.
    line: Option<Mutex<Line>>,
}

struct Line {
    drawn: Instant,
    width: usize,
}

impl Progress {
    pub fn new(label: String) -> Self {
        let started = Instant::now();
        let line =
            io::stderr().is_terminal().then(|| Mutex::new(Line { drawn: started, width: 0 }));
        Self { label, started, line }
    }

    /// Shows a bar for a fraction from 0 to 1.
    pub fn show_fraction(&self, fraction: f64) {
        let is_due =
            |line: &Mutex<Line>| line.try_lock().is_ok_and(|line| line.drawn.elapsed() >= PAUSE);
        if self.line.as_ref().is_some_and(is_due) {
            let bar = "#".repeat((fraction * BAR_WIDTH as f64) as usize);
            self.show(&format!("[{bar:.<BAR_WIDTH$}] {:3.0}%", 100.0 * fraction));
        }
    }

    pub fn show(&self, state: &str) {
        self.draw(&format!("{} {state}, {} s", self.label, self.started.elapsed().as_secs()));
    }

    pub fn erase(&self) {
        self.draw("");
    }

    fn draw(&self, text: &str) {
        if let Some(Ok(mut line)) = self.line.as_ref().map(Mutex::lock)
            && line.width + text.len() > 0
        {
            let _ = io::stderr().write_all(format!("\r{text:0$}\r", line.width).as_bytes());
            *line = Line { drawn: Instant::now(), width: text.len() };
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.erase();
    }
}

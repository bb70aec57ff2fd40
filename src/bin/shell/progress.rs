//! One line of progress on standard error, if that is a terminal.

use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use cardbase::Allocator;

use super::output::tell;
use std::fmt::Display;

/// The pause between drawings, and before the first, so that a quick job shows none.
const PAUSE: Duration = Duration::from_millis(100);
/// The pause between notes, where no line can be drawn.
const LONG_PAUSE: Duration = Duration::from_secs(30);
const BAR_WIDTH: usize = 30;
/// With less memory than any job may want, none is spent on a thread that draws.
const AMPLE_MEMORY: usize = 1_200_000_000;

/// A thread of its own draws the line, so the clock moves while a long step says nothing.
/// The line is erased when this is dropped.
pub struct Progress(Option<Arc<Mutex<Line>>>);

#[derive(Default)]
struct Line {
    state: String,
    fraction: f64,
    width: usize,
    is_over: bool,
}

impl Line {
    fn draw(&mut self, text: &str) {
        if self.width + text.len() > 0 {
            let _ = io::stderr().write_all(format!("\r{text:0$}\r", self.width).as_bytes());
            self.width = text.len();
        }
    }
}

/// The time so far, and the time left if the rest goes as fast.
fn times(elapsed: Duration, fraction: f64) -> String {
    let seconds = elapsed.as_secs_f64();
    match seconds * (1.0 - fraction) / fraction {
        left @ ..100.0 => format!("{seconds:.1} s, {:.0} s left", left.ceil()),
        left @ ..60_000.0 => format!("{seconds:.1} s, {:.0} min left", left / 60.0),
        _ => format!("{seconds:.1} s"),
    }
}

impl Progress {
    pub fn new(label: impl Display) -> Self {
        if !io::stderr().is_terminal() || !Allocator::has_room(AMPLE_MEMORY) {
            return Self(None);
        }
        Self::shown(label.to_string(), PAUSE, Line::draw)
    }

    /// Where there is no terminal, a note now and then says that the job goes on.
    #[allow(dead_code, reason = "the generator's jobs are short")]
    pub fn with_notes(label: &str) -> Self {
        match io::stderr().is_terminal() {
            true => Self::new(label),
            false => Self::shown(label.into(), LONG_PAUSE, |_, text| tell(text)),
        }
    }

    fn shown(label: String, pause: Duration, show: fn(&mut Line, &str)) -> Self {
        let (line, started) = (Arc::<Mutex<Line>>::default(), Instant::now());
        let shared = Arc::clone(&line);
        let _ = thread::Builder::new().spawn(move || {
            loop {
                thread::sleep(pause);
                let Some(mut line) = shared.lock().ok().filter(|line| !line.is_over) else {
                    return;
                };
                let text =
                    format!("{label}{}, {}", line.state, times(started.elapsed(), line.fraction));
                show(&mut line, &text);
            }
        });
        Self(Some(line))
    }

    /// Shows a bar for a fraction from 0 to 1.
    pub fn show_fraction(&self, fraction: f64) {
        if let Some(mut line) = self.line() {
            let bar = "#".repeat((fraction.min(1.0) * BAR_WIDTH as f64) as usize);
            line.state = format!(" [{bar:.<BAR_WIDTH$}] {:3.0}%", 100.0 * fraction);
            line.fraction = fraction.min(1.0);
        }
    }

    /// Runs `print` with the line out of its way, and then shows the state that it gives.
    #[allow(dead_code, reason = "the generator prints nothing while it works")]
    pub fn around<E>(&self, print: impl FnOnce() -> Result<String, E>) -> Result<(), E> {
        let mut line = self.line();
        line.iter_mut().for_each(|line| line.draw(""));
        let state = print()?;
        line.iter_mut().for_each(|line| line.state = format!(" {state}"));
        Ok(())
    }

    fn line(&self) -> Option<MutexGuard<'_, Line>> {
        Some(self.0.as_ref()?.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(mut line) = self.line() {
            line.is_over = true;
            line.draw("");
        }
    }
}

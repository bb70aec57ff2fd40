//! What a terminal gives to a request: files, standard input, and a place for messages.

use std::ffi::OsStr;
use std::fs::File;
use std::io;
use std::sync::Arc;

use cardbase::request::grammar::flag::TABLES;
use cardbase::request::grammar::{Args, Syntax};
use cardbase::request::{Failure, Request, Result};
use cardbase::{Solvers, Tables};

use crate::shell::output::{fault, shown, tell};
use crate::shell::progress::Progress;

/// A command that only the terminal has.
pub type Command = Syntax<fn(Request) -> Result>;

pub struct Terminal {
    pub args: Args,
    solvers: Solvers,
    on_note: Arc<dyn Fn(&str) + Send + Sync>,
}

impl Terminal {
    /// Even where no table is read, a bad one is an error.
    pub fn new(args: Args) -> Result<Self> {
        let tables = match args.path(TABLES)? {
            Some(path) if path.is_file() => {
                return Err(fault(
                    path,
                    "cannot read it as a folder; give --tables the folder that holds the file",
                ));
            }
            folder => folder.map(Tables::open).transpose()?.unwrap_or_default(),
        };
        let solvers = Solvers::new(tables).as_asked(&args)?;
        Ok(Self { args, solvers, on_note: Arc::new(|note| tell(note)) })
    }

    pub fn request<'a>(&'a self, progress: &'a (dyn Fn(f64) + Sync)) -> Request<'a> {
        Request { args: &self.args, solvers: &self.solvers, progress, on_note: &self.on_note }
    }

    /// Does a job with its progress shown.
    pub fn solve<T>(&self, job: impl FnOnce(Request) -> T) -> T {
        let progress = Progress::new("solving");
        job(self.request(&|fraction| progress.show_fraction(fraction)))
    }
}

/// Standard input comes as a file too, so that one on a disk can be read by all cores.
pub fn open(path: Option<&OsStr>) -> io::Result<File> {
    #[cfg(not(windows))]
    let copy = || std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let copy = || std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    path.map_or_else(|| copy().map(File::from), File::open)
}

pub fn name(path: Option<&OsStr>) -> String {
    path.map_or("standard input".into(), shown)
}

/// The failure, with the name of the input if that is at fault.
pub fn within(path: Option<&OsStr>, failure: impl Into<Failure>) -> Failure {
    match failure.into() {
        message @ (Failure::Line(_) | Failure::AtLine(..)) => {
            Failure::Fault(format!("{}: {message}", name(path)))
        }
        other => other,
    }
}

//! What a supervisor is asked, and what it reports.

use std::ffi::OsString;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// The only argument of a supervisor.
pub const SUPERVISOR: &str = "--supervise-one-run";
/// DMOJ stops a solution that prints more bytes than this. Jutge's limit is not known.
pub const MOST_OUTPUT: usize = 24 << 20;
/// By the clock a run may take so many times its limit, since it may have to wait for a core.
pub const CLOCK_FACTOR: u32 = 3;

#[derive(Serialize, Deserialize)]
pub struct Request {
    /// A program and its arguments.
    #[cfg_attr(target_family = "wasm", serde(skip))]
    pub command: Vec<OsString>,
    pub input: String,
    /// On processor time.
    pub limit: Duration,
    pub limits: Limits,
}

/// What a judge denies a solution. By default that is nothing.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Limits {
    /// On the bytes of data and of address space that it has, touched or not.
    pub memory: Option<[u64; 2]>,
    pub ban: Option<Ban>,
}

/// A solution may start no thread.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Ban {
    /// Nor a process. A wrapper has to start one.
    pub on_processes: bool,
    /// Whether an attempt kills it. On the judge it only fails.
    pub is_fatal: bool,
}

/// A run, or why there was none.
pub type RunResult = Result<Execution, String>;

#[derive(Serialize, Deserialize)]
pub struct Execution {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    /// The end of it.
    pub stderr: Vec<u8>,
    /// The length of all of it.
    pub stderr_bytes: usize,
    /// Whether it was still printing in the second half of its time.
    pub printed_late: bool,
    /// `None` where the system does not tell.
    pub usage: Option<Usage>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub enum Ending {
    Success,
    /// A status other than 0 or a signal, in words.
    Failure {
        how: String,
        is_signal: bool,
    },
    OutOfTime,
    Flooded,
}

/// What a solution has used, with every process that it started.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Usage {
    /// The processor time of them all.
    pub cpu: Duration,
    /// The most resident memory of any.
    pub peak_bytes: u64,
}

//! All tests from outside the library, in one program so that they link once.

mod helpers;
#[path = "../support/mod.rs"]
mod support;

mod advise;
mod bulk;
mod cases;
mod damage;
#[cfg(feature = "dds")]
mod dds;
mod generator;
mod input;
mod lemmas;
#[cfg(target_os = "linux")]
mod memory;
mod orko;
mod output;
mod readers;
#[cfg(unix)]
mod readme;
mod samples;
mod seven;
mod tables;
#[cfg(target_os = "linux")]
mod terminal;
mod threads;
mod usage;

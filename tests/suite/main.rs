//! All tests from outside the library, in one program so that they link once.

mod helpers;
#[path = "../support/mod.rs"]
mod support;

mod advise;
mod cases;
mod damage;
#[cfg(feature = "dds")]
mod dds;
mod generator;
mod input;
mod orko;
mod output;
mod readers;
#[cfg(unix)]
mod readme;
mod samples;
mod seven;
mod tables;
mod threads;
mod usage;

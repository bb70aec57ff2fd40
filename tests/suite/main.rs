//! All tests from outside the library, in one program so that they link once.

mod helpers;
#[cfg(unix)]
#[path = "../solutions/mod.rs"]
mod solutions;
#[path = "../support/mod.rs"]
mod support;

mod advise;
mod bulk;
mod cases;
mod damage;
#[cfg(feature = "dds")]
mod dds;
mod generator;
mod german;
mod hands;
mod imports;
mod input;
#[cfg(target_os = "linux")]
mod judges;
mod lemmas;
mod library;
#[cfg(target_os = "linux")]
mod memory;
mod orko;
mod output;
#[cfg(unix)]
mod packages;
#[cfg(unix)]
mod play;
mod readers;
#[cfg(unix)]
mod readme;
mod reasons;
#[cfg(unix)]
mod records;
mod requests;
mod rounds;
mod samples;
mod setters;
mod seven;
mod siete;
mod siete_company;
mod study;
#[cfg(unix)]
mod submissions;
mod tables;
#[cfg(target_os = "linux")]
mod terminal;
mod threads;
#[cfg(target_os = "linux")]
mod unruly;
mod usage;
#[cfg(unix)]
mod verdicts;
mod whist;
mod whist_input;

//! The benchmark: our figure, a baseline's from the same run, and their ratio.
//!
//! It needs Linux, for `wc`, `cat`, `true` and the peak memory in `/proc`.

mod answers;
mod german;
mod lessons;
mod measure;
mod report;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../support/mod.rs"]
mod support;
mod tables;
mod ways_in;
mod workload;

fn main() {
    // `cargo test --all-targets` runs this too, without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    // The guide's figures are no times, so they need no quiet machine.
    if std::env::args().any(|argument| argument == "guide") {
        return lessons::rows();
    }
    let scratch = support::scratch::Scratch::new();
    let workloads = workload::Workloads::new(&scratch);
    report::header();
    answers::bulk(&workloads);
    answers::judges_run(&workloads);
    answers::live_seven(&workloads);
    answers::live_tricks(&workloads);
    answers::whole_decks(&workloads);
    tables::rows(&scratch);
    german::levels();
    ways_in::python();
    ways_in::page(&workloads);
}

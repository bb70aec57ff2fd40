//! The benchmark: our figure, a baseline's from the same run, and their ratio.
//!
//! It needs Linux, for `wc`, `cat`, `true` and the peak memory in `/proc`.

mod answers;
mod batch;
mod german;
mod library;
mod many;
mod measure;
mod report;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../support/mod.rs"]
mod support;
mod tables;
mod whist;
mod workload;

fn main() {
    // `cargo test --all-targets` runs this too, without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let scratch = support::scratch::Scratch::new();
    let workloads = workload::Workloads::new(&scratch);
    report::header();
    answers::bulk(&workloads);
    answers::judges_run(&workloads);
    answers::scaling(&workloads);
    library::probes(&workloads);
    let plain_seven = answers::live_seven(&workloads);
    answers::live_orko(&workloads);
    answers::hard_orko(&workloads);
    batch::rows(&workloads);
    tables::orko_endgames(&scratch);
    tables::seven_and_a_half(&scratch, plain_seven);
    whist::endings(&scratch);
    many::rows(&scratch);
    whist::whole_deals(&scratch);
    whist::table(&scratch);
    tables::siete(&scratch);
    german::levels();
    tables::sizes();
}

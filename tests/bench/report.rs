//! Prints the table.

#[derive(Clone, Copy)]
pub enum Unit {
    Seconds,
    Bytes,
    Tricks,
}

pub fn header() {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    println!(
        "Medians of alternating runs on {cores} cores. The ratio is ours over the baseline's.\n"
    );
    println!(
        "| {:44} | {:>9} | {:26} | {:>9} | {:>7} |",
        "Work", "Ours", "Baseline", "Its", "Ratio"
    );
    println!("| {:-<44} | {:->9} | {:-<26} | {:->9} | {:->7} |", "", ":", "", ":", ":");
}

pub fn row(work: &str, baseline: &str, unit: Unit, [ours, theirs]: [f64; 2]) {
    let ratio = match ours / theirs {
        ratio @ ..0.1 => format!("1/{:.0}", ratio.recip()),
        ratio => format!("{ratio:.2}"),
    };
    println!(
        "| {work:44} | {:>9} | {baseline:26} | {:>9} | {ratio:>7} |",
        figure(ours, unit),
        figure(theirs, unit)
    );
}

/// A row for work that no other program does.
pub fn alone(work: &str, unit: Unit, ours: f64) {
    println!("| {work:44} | {:>9} | {:26} | {:9} | {:7} |", figure(ours, unit), "", "", "");
}

fn figure(value: f64, unit: Unit) -> String {
    let (value, name) = match (unit, value) {
        (Unit::Bytes, _) => (value / 1e6, "MB"),
        (Unit::Tricks, _) => return format!("{value:.2}"),
        (_, ..1e-6) => (value * 1e9, "ns"),
        (_, ..1e-3) => (value * 1e6, "µs"),
        (_, ..1.0) => (value * 1e3, "ms"),
        _ => (value, "s"),
    };
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$} {name}")
}

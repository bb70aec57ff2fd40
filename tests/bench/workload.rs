//! The inputs, each with the answers of live search to check the timed ones against.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::measure::output;
use crate::support::CARDBASE;
use crate::support::scratch::Scratch;

const BULK: usize = 2_000_000;

pub struct Workloads<'a> {
    scratch: &'a Scratch,
    pub seven: Workload,
    pub orko: Workload,
    pub whist: Workload,
}

pub struct Workload {
    pub game: &'static str,
    pub path: String,
    pub cases: Vec<String>,
    pub answers: String,
}

impl<'a> Workloads<'a> {
    pub fn new(scratch: &'a Scratch) -> Self {
        let seven = Workload::new(scratch, "seven", (0..BULK).map(uniform_seven_case).collect());
        let [orko, whist] = [("orko", "--ranks=5", BULK), ("whist", "--tricks=13", BULK / 2)]
            .map(|(game, size, count)| Workload::new(scratch, game, deals(game, size, count)));
        Self { scratch, seven, orko, whist }
    }

    /// The first `count` cases of a workload.
    pub fn part(&self, of: &Workload, count: usize) -> Workload {
        Workload::new(self.scratch, of.game, of.cases[..count].to_vec())
    }

    /// Deals of another size than the large file's.
    #[cfg(feature = "dds")]
    pub fn dealt(&self, game: &'static str, size: &str, count: usize) -> Workload {
        Workload::new(self.scratch, game, deals(game, size, count))
    }

    pub fn save(&self, name: &str, cases: &[String]) -> String {
        save(self.scratch, name, cases)
    }
}

fn save(scratch: &Scratch, name: &str, cases: &[String]) -> String {
    scratch.write(name, cases.join("\n") + "\n")
}

impl Workload {
    fn new(scratch: &Scratch, game: &'static str, cases: Vec<String>) -> Self {
        let path = save(scratch, &format!("{game}-{}.in", cases.len()), &cases);
        let answers = output(&[CARDBASE, game, "--live", &path]);
        assert_eq!(answers.lines().count(), cases.len());
        assert!(output(&[CARDBASE, game, &path]) == answers, "the table and live search disagree");
        Self { game, path, cases, answers }
    }
}

pub fn deals(game: &str, size: &str, count: usize) -> Vec<String> {
    let text = output(&[CARDBASE, "cases", game, "--seed=2026", size, &format!("--count={count}")]);
    text.lines().take(count).map(String::from).collect()
}

/// Every entry is as likely, which is harder on the processor's cache than `cardbase cases`.
fn uniform_seven_case(number: usize) -> String {
    let mut below = digits(number);
    let first = cardbase::seven::Card::ALL[below(8) as usize];
    [13, 5, 5, 5, 5, 5, 5, 5]
        .into_iter()
        .fold(first.to_string(), |case, bound| format!("{case} {}", below(bound)))
}

/// Gives random numbers below a bound, as long as the bounds' product fits 64 bits.
fn digits(seed: usize) -> impl FnMut(u64) -> u64 {
    let mut hasher = DefaultHasher::new();
    seed.hash(&mut hasher);
    let mut bits = hasher.finish();
    move |bound| {
        let digit = bits % bound;
        bits /= bound;
        digit
    }
}

//! `cardbase package`.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use cardbase::Game;
use cardbase::contest::{Language, MEGABYTE, Package, PackageFormat, Problem, save};
use cardbase::orko::Orko;
use cardbase::request::grammar::{Flag, Part, Syntax};
use cardbase::request::{Failure, Request, Result};
use cardbase::seven::Seven;
use cardbase::text::{joined, words};

use super::games::ContestCli;
use super::{MEMORY_LIMIT, SECONDS, limits, not_saved, submission, suite};
use crate::shell::output::{fault, say, shown, tell};
use crate::terminal::Command;
use cardbase::request::grammar::flag::{BOUNDS, RANKS, SEED, TABLES};

const FORMAT: Flag = Flag::word("--format", "NAME", "kattis, dmoj or jutge");
const OUT: Flag = Flag::word("--out", "DIR", "The folder. No file that differs is overwritten");
const SOLUTION: Flag = Flag::word("--solution", "FILE", "Your accepted solution, in place of ours");
const AUTHOR: Flag = Flag::word("--author", "NAME", "Your name, for Kattis and Jutge");
const EMAIL: Flag = Flag::word("--email", "ADDRESS", "Your address, for Jutge");
const USAGE: &str = "--format NAME --out DIR [OPTIONS]";
const EXAMPLE: &str = "--format dmoj --out problem";

pub const SYNTAX: Command = Syntax {
    about: "Writes a whole problem for a judge system: statement, tests and solutions.",
    name: "package",
    flags: &[FORMAT, OUT, SOLUTION, SECONDS, MEMORY_LIMIT, AUTHOR, EMAIL, SEED, TABLES],
    parts: &[
        Part::new(Game::Seven, run::<Seven>, [USAGE, EXAMPLE], &[BOUNDS]),
        Part::new(Game::Orko, run::<Orko>, [USAGE, EXAMPLE], &[RANKS]),
    ],
    ..Syntax::PLAIN
};

fn run<G: ContestCli>(request @ Request { args, .. }: Request) -> Result {
    let missing = || Failure::Usage("give --format kattis, dmoj or jutge".into());
    let format = match args.choice(FORMAT, &["kattis", "dmoj", "jutge"])?.ok_or_else(missing)? {
        "kattis" => PackageFormat::Kattis,
        "dmoj" => PackageFormat::Dmoj,
        _ => PackageFormat::Jutge,
    };
    let out =
        args.path(OUT)?.ok_or_else(|| Failure::Usage("name the folder with --out DIR".into()))?;
    let (problem, (time_limit, memory_limit)) = (G::problem(args)?, limits::<G::Problem>(args)?);
    let too_slow = "our solutions are too slow above 7 ranks; give yours with --solution FILE";
    let ours = |source: &str| ("solution.c".into(), source.into());
    let solution = match args.path(SOLUTION)? {
        Some(path) => read_solution(path, format)?,
        None if problem.is_solved_by_submission() => ours(submission::source::<G>(Language::C)?),
        None => ours(&problem.plain().ok_or(Failure::Usage(too_slow.into()))?.0),
    };
    let [author, email] = [AUTHOR, EMAIL].map(|flag| args.text(flag).map(String::from));
    let is_unsigned = format == PackageFormat::Jutge && (author.is_none() || email.is_none());
    let folder =
        match format == PackageFormat::Jutge && out.extension().is_none_or(|end| end != "pbm") {
            true => out.join(format!("{}.pbm", G::GAME)),
            false => out.into(),
        };

    let tests = suite::<G>(request)?;
    let count = tests.len();
    save(
        &folder,
        &Package { problem, time_limit, memory_limit, tests, solution, author, email }
            .files(format),
    )
    .map_err(not_saved)?;
    let is_short_name =
        |name: &str| name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'));
    if format == PackageFormat::Kattis
        && out.file_name().is_some_and(|name| !is_short_name(&name.to_string_lossy()))
    {
        tell("Kattis takes only a folder whose name is small letters and digits, so rename it");
    }
    if is_unsigned {
        tell(
            "Jutge wants your name and address: fill in problem.en.yml, or use --author and --email",
        );
    }
    if args.has(SOLUTION) {
        let given = |flag: &Flag| {
            Some(format!(" {} {}", flag.name, joined(words(&args.text(*flag)?), " ")))
        };
        let flags =
            String::from_iter([BOUNDS, RANKS, SECONDS, MEMORY_LIMIT].iter().filter_map(given));
        tell(format_args!(
            "your solution is copied unseen; try it with: cardbase test {}{flags} -- COMMAND",
            G::GAME
        ));
    }
    say(format_args!("{} holds the problem, with {count} tests", shown(&folder)))
}

/// A name for its file, and its bytes.
fn read_solution(path: &Path, format: PackageFormat) -> Result<(String, Vec<u8>)> {
    let mut source = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MEGABYTE + 1).read_to_end(&mut source));
    read.map_err(|error| fault(path, format!("cannot read: {error}")))?;
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if source.len() as u64 > MEGABYTE || source.contains(&0) || extension.is_empty() {
        return Err(fault(path, "expected a source file of up to 1 MB, such as solution.cc"));
    }
    if format == PackageFormat::Jutge && !["c", "cc", "cpp", "cxx", "c++"].contains(&&*extension) {
        return Err(fault(path, "Jutge's layout takes a solution in C++"));
    }
    // Kattis takes few characters in a name, and only a letter or a digit at its start.
    let name = path.file_name().unwrap_or_default().to_string_lossy().replace(".c++", ".cpp");
    let name = name.replace(|c: char| !c.is_ascii_alphanumeric() && !".-".contains(c), "_");
    let start = if name.starts_with(char::is_alphanumeric) { "" } else { "solution" };
    Ok((format!("{start}{name}"), source))
}

//! Fills the templates of the solutions that the judges can be sent, and of the input validators.

use std::path::Path;
use std::{fs, io};

use crate::seven::live::draws::{BUST, DRAWS, Draw};
use crate::table::format;
use crate::table::game::Game;
use crate::tricks::table::holdings;
use crate::tricks::table::nibbles::nibble;

const MOST_BYTES: usize = 16_000;
const LINE_WIDTH: usize = 96;

/// Writes each solution into `out`. Without a sound table of Orko, its files are empty.
pub fn write(out: &Path) -> io::Result<()> {
    let openings = openings();
    for (name, marker, items) in [
        ("seven.c", "@DRAWS@", Some(draws(['{', '}', '{', '}'], "0"))),
        ("seven.py", "@DRAWS@", Some(draws(['(', ')', '[', ']'], ""))),
        ("orko.c", "@OPENINGS@", openings.clone()),
        ("orko.py", "@OPENINGS@", openings),
    ] {
        let template = template(name)?;
        let source = items.map(|items| filled(&template, marker, &items)).unwrap_or_default();
        assert!(source.len() <= MOST_BYTES, "{name} has grown to {} bytes", source.len());
        fs::write(out.join(name), source)?;
    }
    write_validators(out)
}

fn template(name: &str) -> io::Result<String> {
    let path = format!("src/contest/templates/{name}");
    println!("cargo::rerun-if-changed={path}");
    fs::read_to_string(path)
}

/// The one for Seven and a half takes the solution's functions for the two chances.
fn write_validators(out: &Path) -> io::Result<()> {
    let (solution, shared) = (fs::read_to_string(out.join("seven.c"))?, template("validator.h")?);
    let part = solution.find("#include").zip(solution.find("static int percent"));
    let (start, end) = part.ok_or(io::ErrorKind::InvalidData)?;
    for name in ["seven-validator.c", "orko-validator.c"] {
        let source = template(name)?
            .replace("/* @CHANCES@ */", solution[start..end].trim_end())
            .replace("/* @VALIDATOR@ */", shared.trim_end());
        fs::write(out.join(name), source)?;
    }
    Ok(())
}

/// The template with the items of a list in place of the line that has `marker`.
fn filled(template: &str, marker: &str, items: &[String]) -> String {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines.last_mut().filter(|line| line.len() + item.len() < LINE_WIDTH) {
            Some(line) => *line += &format!(" {item},"),
            None => lines.push(format!("    {item},")),
        }
    }
    let list = lines.join("\n");
    template
        .lines()
        .flat_map(|line| [if line.contains(marker) { &list } else { line }, "\n"])
        .collect()
}

/// The brackets are those of a record and of a list in it, which holds `empty` for nothing.
fn draws([open, close, open_list, close_list]: [char; 4], empty: &str) -> Vec<String> {
    let record = |draw: &Draw| {
        let Draw { total, size, parent, last, repeats, busters_held, orders, .. } = draw;
        let next: Vec<_> = draw.next.iter().filter(|&&id| id != BUST).map(u8::to_string).collect();
        let next = if next.is_empty() { empty.into() } else { next.join(", ") };
        format!(
            "{open}{total}, {size}, {parent}, {last}, {repeats}, {busters_held}, {orders}, \
             {open_list}{next}{close_list}{close}"
        )
    };
    DRAWS.iter().map(record).collect()
}

/// String literals with a character for each opening.
fn openings() -> Option<Vec<String>> {
    let file = format::read(Game::Orko, &Path::new("tables").join(Game::Orko.file_name())).ok()?;
    let contents = format::decode(&file).ok().filter(|contents| contents.header.version == 2)?;
    let list = contents.payload.get(holdings::SECTION)?;
    let character = |(holding, _)| char::from_digit(nibble(list, holding)?.into(), 11);
    let characters: Vec<char> = holdings::openings().map(character).collect::<Option<_>>()?;
    let literal = |row: &[char]| format!("\"{}\"", String::from_iter(row).to_uppercase());
    Some(characters.chunks(72).map(literal).collect())
}

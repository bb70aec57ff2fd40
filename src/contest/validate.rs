//! Checks a file strictly against a judge's statement.

use std::io::{self, BufRead, BufReader, Read};

use crate::base::text::{quote, words};

/// Checking stops at this many.
pub const MOST_VIOLATIONS: usize = 20;
/// Far more than any valid line. Checking stops at a longer one.
const LONGEST_LINE: u64 = 1 << 16;

/// A game's rules for a file. It sees each line that has words, however they are spelled.
pub trait Statement {
    /// What is wrong with the next line, if anything.
    fn line(&mut self, line: &str) -> Result<(), String>;

    /// The number of cases, or why the file cannot end here.
    fn end(&self) -> Result<u64, String>;
}

/// The number of cases in a valid file, or else the violations, each with its line.
pub type Validation = Result<u64, Vec<(u64, String)>>;

/// Reads `input` to its end, or until there are [`MOST_VIOLATIONS`].
pub fn validate(mut statement: impl Statement, input: impl Read) -> io::Result<Validation> {
    let mut input = BufReader::new(input);
    let (mut violations, mut number, mut bytes) = (Vec::new(), 0, Vec::new());
    while violations.len() < MOST_VIOLATIONS {
        bytes.clear();
        match (&mut input).take(LONGEST_LINE).read_until(b'\n', &mut bytes)? as u64 {
            0 => match statement.end() {
                Ok(cases) if violations.is_empty() => return Ok(Ok(cases)),
                ending => {
                    violations.extend(ending.err().map(|fault| (number.max(1), fault)));
                    break;
                }
            },
            LONGEST_LINE => {
                violations
                    .push((number + 1, "the line is far too long; the rest is not read".into()));
                break;
            }
            _ => number += 1,
        }
        let line = String::from_utf8_lossy(&bytes);
        let mut faults = spelling_faults(&line);
        let line = line.trim_start_matches('\u{feff}');
        if words(line).next().is_some() {
            faults.extend(statement.line(line).err());
        }
        violations.extend(faults.into_iter().map(|fault| (number, fault)));
    }
    violations.truncate(MOST_VIOLATIONS);
    Ok(Err(violations))
}

/// What both judges forbid in any line, which is given with its end.
fn spelling_faults(whole: &str) -> Vec<String> {
    let line = whole.trim_end_matches(['\r', '\n']);
    let stray = line.chars().find(|&c| c != ' ' && !c.is_ascii_graphic() || matches!(c, ',' | ';'));
    let lower = words(line).find(|word| word.contains(|c: char| c.is_ascii_lowercase()));
    let padded = words(line).find(|word| {
        let digits = word.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        digits.len() > 1 && digits.starts_with('0')
    });
    let is_blank = line.trim().is_empty();
    let is_spaced_badly = !is_blank && line.split(' ').any(str::is_empty);
    let faults = [
        whole[line.len()..]
            .contains('\r')
            .then(|| "the line ends in a carriage return; use LF alone".into()),
        (!whole.ends_with('\n')).then(|| "the last line has no line feed".into()),
        is_blank.then(|| "the line is blank".into()),
        stray.map(|c| format!("found {}; use plain ASCII with spaces", quote(&c.to_string()))),
        is_spaced_badly.then(|| "expected one space between words and none around them".into()),
        lower.map(|word| format!("{} is not in capitals", quote(word))),
        padded.map(|word| format!("{} has a leading zero", quote(word))),
    ];
    faults.into_iter().flatten().collect()
}

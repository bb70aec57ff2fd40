//! What a game tells about its input and its answers.

use crate::base::{Result, Stopped};

/// Whole lines of one case each that the clean-line path has answered from the table.
#[derive(Clone, Copy, Default)]
pub struct CleanLines {
    pub bytes: usize,
    pub lines: u64,
}

/// The clean-line path looks this far past a line, and so leaves a last line to the general reader.
pub const LOOKAHEAD: usize = 2;

/// The clean-line path takes only lines that are shorter than this.
pub const LONGEST_SHARED_LINE: usize = 512;

/// A game's side of a run.
pub trait Format: Sync {
    type Case: Sync;
    /// Whether a case may have a word of three letters or more, as prose has.
    const HAS_LONG_WORDS: bool = false;

    /// The clean-line path: answers at most `most` of the lines that `bytes` starts with, above
    /// all those in the judge's own form. It may stop anywhere, and never reports an error.
    fn answer_clean_lines(&self, bytes: &[u8], most: u64, answers: &mut Vec<u8>) -> CleanLines;

    /// How many more cases may come before the general reader must see a line.
    fn room(&self) -> u64;

    /// Takes note of cases that the general reader has not seen.
    fn count(&mut self, _cases: u64) {}

    /// Whether `text` begins as a case or a count does, and so cannot be a title.
    fn starts_case(&self, text: &str) -> bool;

    /// Whether the line is a case although its first word may end in a colon, as a label does.
    fn is_case(&self, _line: &str) -> bool {
        false
    }

    /// The general reader: adds the cases of a line that has at least one word.
    fn read_line(&mut self, line: &str, cases: &mut Vec<Self::Case>) -> Result;

    /// The values of the flags of `advise` that ask about it.
    fn as_json(case: &Self::Case) -> String;

    /// Adds the table's answer, if it has one.
    fn probe(&self, case: &Self::Case, answers: &mut Vec<u8>) -> bool;

    /// Adds the answer of live search.
    fn search(&self, case: &Self::Case, answers: &mut Vec<u8>) -> Result<(), Stopped>;

    /// How many searches are worth handing to a thread.
    fn searches_per_job(&self) -> usize;

    /// Whether the input has said that no case follows.
    fn is_complete(&self) -> bool;

    /// Whether the input may end here.
    fn check_end(&self) -> Result {
        Ok(())
    }
}

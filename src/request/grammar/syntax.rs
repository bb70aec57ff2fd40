//! What a command accepts, as data, and the help that is printed from it.

use super::flag::Flag;
use crate::base::text::{WIDTH, joined, wrapped};
use crate::table::Game;

/// The column in which the help of each flag starts.
const INDENT: usize = 19;

/// A command. `R` is what does its work.
pub struct Syntax<R: 'static> {
    /// The word after the program's name.
    pub name: &'static str,
    /// The first line of its help.
    pub about: &'static str,
    /// What follows its name, and what does the work, unless it has a part for each game.
    pub whole: Option<(&'static str, R)>,
    /// What it takes besides its flags.
    pub operands: Operands,
    /// Those that go with every game.
    pub flags: &'static [Flag],
    /// One for each game that it takes.
    pub parts: &'static [Part<R>],
    /// The end of its help.
    pub notes: &'static str,
}

/// One game's side of a command.
#[derive(Clone, Copy)]
pub struct Part<R> {
    /// The game.
    pub game: Game,
    /// What does the work.
    pub run: R,
    /// What follows the game's name, in general and in an example.
    usage: &'static str,
    example: &'static str,
    /// Those that only this game has.
    flags: &'static [Flag],
}

impl<R> Part<R> {
    /// The words are those after the name of the game.
    pub const fn new(
        game: Game,
        run: R,
        [usage, example]: [&'static str; 2],
        flags: &'static [Flag],
    ) -> Self {
        Self { game, run, usage, example, flags }
    }

    /// With other flags.
    pub const fn with_flags(self, flags: &'static [Flag]) -> Self
    where
        R: Copy,
    {
        Self { flags, ..self }
    }
}

/// What a command takes besides its flags. With `GameAndCommand`, all words after `--` are the command.
#[derive(Clone, Copy, PartialEq)]
#[allow(missing_docs)]
pub enum Operands {
    None,
    One,
    GameAndFile,
    GameAndFiles,
    GameAndCommand,
}

fn lines(flags: &[Flag]) -> String {
    let line = |flag: &Flag| {
        let label = format!("  {} {}", flag.name, flag.value.unwrap_or(""));
        let indent = format!("\n{:INDENT$}", "");
        let gap = if label.len() < INDENT { "" } else { &indent };
        format!("{label:INDENT$}{gap}{}", wrapped(flag.help, WIDTH - INDENT).join(&indent))
    };
    joined(flags.iter().map(line), "\n")
}

impl<R> Syntax<R> {
    /// With nothing but one operand.
    pub const PLAIN: Self = Self {
        name: "",
        about: "",
        whole: None,
        operands: Operands::One,
        flags: &[],
        parts: &[],
        notes: "",
    };

    /// The game's part, or all of them if it has none.
    fn parts_for(&self, game: Option<Game>) -> &[Part<R>] {
        let own = self.parts.iter().find(|part| Some(part.game) == game);
        own.map_or(self.parts, std::slice::from_ref)
    }

    pub(super) fn flags_for(&self, game: Option<Game>) -> impl Iterator<Item = &Flag> {
        self.parts_for(game).iter().flat_map(|part| part.flags).chain(self.flags)
    }

    /// The help, less all that is only about other games.
    pub(super) fn help(&self, program: &str, game: Option<Game>) -> String {
        let (parts, command) = (self.parts_for(game), format!("{program} {}", self.name));
        let call = |words: String| format!("{} {words}", command.trim_end()).trim_end().to_owned();
        let calls = |words: fn(&Part<R>) -> &str| {
            Vec::from_iter(parts.iter().map(|it| call(format!("{} {}", it.game, words(it)))))
        };
        let usage = self
            .whole
            .as_ref()
            .map_or(calls(|it| it.usage), |&(usage, _)| vec![call(usage.into())]);
        let mut sections = vec![self.about.into(), format!("Usage: {}", usage.join("\n       "))];
        let own = parts.iter().filter(|part| !part.flags.is_empty());
        sections.extend(own.map(|Part { game, flags, .. }| format!("{game}:\n{}", lines(flags))));
        let has_both = sections.len() > 2 && !self.flags.is_empty();
        sections.push(String::from(if has_both { "Any game:\n" } else { "" }) + &lines(self.flags));
        sections.push(self.notes.into());
        sections.extend(
            parts.first().map(|_| format!("Examples:\n  {}", calls(|it| it.example).join("\n  "))),
        );
        sections.retain(|section| !section.is_empty());
        sections.join("\n\n")
    }
}

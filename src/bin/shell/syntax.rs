//! What a command accepts, as data, and the help that is printed from it.

use super::name::Name;
use super::output::{PROGRAM, WIDTH, wrapped};

pub const THREADS: Flag = Flag::word("--threads", "N", "Use N threads (default: all cores)");

/// The column in which the help of each flag starts.
const INDENT: usize = 19;

/// A command. `R` is what does its work for one game.
pub struct Syntax<R: 'static> {
    pub about: &'static str,
    /// What follows the program's name, unless each part says.
    pub usage: &'static str,
    pub operands: Operands,
    /// Those that go with every game.
    pub flags: &'static [Flag],
    pub parts: &'static [Part<R>],
    pub notes: &'static str,
}

/// One game's side of a command.
pub struct Part<R> {
    pub game: Name,
    pub run: R,
    /// What follows the game's name: in general, and in an example.
    pub usage: [&'static str; 2],
    pub flags: &'static [Flag],
}

#[derive(Clone, Copy)]
pub struct Flag {
    pub name: &'static str,
    /// What the help calls its value, if it takes one.
    pub value: Option<&'static str>,
    /// Whether the value may be several words.
    pub is_list: bool,
    help: &'static str,
}

/// What a command takes besides its flags.
#[derive(Clone, Copy, PartialEq)]
#[allow(dead_code, reason = "the generator takes one operand")]
pub enum Operands {
    One,
    GameAndFile,
    GameAndFiles,
    /// All words after `--` are the command.
    GameAndCommand,
}

impl Flag {
    pub const fn switch(name: &'static str, help: &'static str) -> Self {
        Self { name, value: None, is_list: false, help }
    }

    pub const fn word(name: &'static str, value: &'static str, help: &'static str) -> Self {
        Self { value: Some(value), ..Self::switch(name, help) }
    }

    pub const fn list(name: &'static str, value: &'static str, help: &'static str) -> Self {
        Self { is_list: true, ..Self::word(name, value, help) }
    }

    /// With the help that fits one command.
    pub const fn about(self, help: &'static str) -> Self {
        Self { help, ..self }
    }

    fn lines(&self) -> String {
        let label = format!("  {} {}", self.name, self.value.unwrap_or(""));
        let indent = format!("\n{:INDENT$}", "");
        let gap = if label.len() < INDENT { "" } else { &indent };
        format!("\n{label:INDENT$}{gap}{}", wrapped(self.help, WIDTH - INDENT).join(&indent))
    }
}

impl<R> Syntax<R> {
    pub const PLAIN: Self =
        Self { about: "", usage: "", operands: Operands::One, flags: &[], parts: &[], notes: "" };

    /// The game's part, or all of them if it has none.
    fn parts_for(&self, game: Option<Name>) -> &[Part<R>] {
        let own = self.parts.iter().find(|part| Some(part.game) == game);
        own.map_or(self.parts, std::slice::from_ref)
    }

    pub fn flags_for(&self, game: Option<Name>) -> impl Iterator<Item = &Flag> {
        self.parts_for(game).iter().flat_map(|part| part.flags).chain(self.flags)
    }

    /// The help, less all that is only about other games.
    pub fn help(&self, game: Option<Name>) -> String {
        let parts = self.parts_for(game);
        let calls = |at: usize| {
            let call = move |Part { game, usage, .. }: &Part<R>| {
                let words = [PROGRAM, self.usage, &game.to_string(), usage[at]];
                words.join(" ").replace("  ", " ").trim_end().to_owned()
            };
            Vec::from_iter(parts.iter().map(call))
        };
        let usage =
            if parts.is_empty() { vec![format!("{PROGRAM} {}", self.usage)] } else { calls(0) };
        let lines = |flags: &[Flag]| String::from_iter(flags.iter().map(Flag::lines));
        let own = parts.iter().filter(|part| !part.flags.is_empty());
        let own = own.map(|part| format!("\n{}:{}", part.game, lines(part.flags)));
        let sections = [
            self.about.into(),
            format!("Usage: {}", usage.join("\n       ")),
            (lines(self.flags) + &String::from_iter(own)).replacen('\n', "", 1),
            self.notes.into(),
            parts.first().map_or("".into(), |_| format!("Examples:\n  {}", calls(1).join("\n  "))),
        ];
        Vec::from_iter(sections.into_iter().filter(|section| !section.is_empty())).join("\n\n")
    }
}

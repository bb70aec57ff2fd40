//! Splits a command's arguments into flags and operands, and reads their values.

use std::borrow::Cow;
use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::iter::Peekable;

use super::flag::Flag;
use super::spelling::suggestion;
use super::syntax::{Operands, Syntax};
use crate::base::text::{choices, named, one_of, quote};
use crate::request::failure::{Failure, Result};
use crate::table::Game;

/// The words after a command's name. Each method fails with [`Failure::Usage`] if they are wrong.
#[derive(Clone, Debug, Default)]
pub struct Args {
    /// The words that are no flag or value.
    pub operands: Vec<OsString>,
    /// Each flag's name and value, in the order given.
    pub flags: Vec<(&'static str, OsString)>,
}

impl Args {
    /// Reads them. `program` is the name that the help gives.
    pub fn parse<R>(
        program: &str,
        syntax: &Syntax<R>,
        words: impl Iterator<Item = OsString>,
    ) -> Result<Self> {
        let words = Vec::from_iter(words);
        // The help, and the flags that an error lists, are those of the game wherever it stands.
        let game = words.iter().take_while(|&word| word != "--");
        let game = game.filter_map(|word| named(word.to_str()?, Game::ALL)).next();
        let mut words = words.into_iter().peekable();
        let mut args = Self::default();
        let mut flags_ended = false;
        while let Some(word) = words.next() {
            let text = word.to_string_lossy();
            match &*text {
                _ if flags_ended || text == "-" || !text.starts_with('-') => {
                    match (syntax.operands, args.operands.len()) {
                        (Operands::None, _) | (Operands::One, 1) | (Operands::GameAndFile, 2) => {
                            return Err(unexpected(&word));
                        }
                        (Operands::GameAndCommand, 1..) if !flags_ended => {
                            return Err(Failure::Usage(format!(
                                "put -- before the command {}",
                                quote(&text)
                            )));
                        }
                        _ => args.operands.push(word),
                    }
                }
                "--" => flags_ended = true,
                "-h" | "--help" => return Err(Failure::Help(syntax.help(program, game))),
                "-V" | "--version" => {
                    return Err(Failure::Help(format!("{program} {}", env!("CARGO_PKG_VERSION"))));
                }
                _ => args.add_flag(syntax, game, &word, &mut words)?,
            }
        }
        if let Ok(Some(game)) = args.game(Game::ALL) {
            let is_foreign =
                |flag: &Flag| syntax.flags_for(Some(game)).all(|own| own.name != flag.name);
            let foreign = syntax.flags_for(None).copied().filter(is_foreign);
            args.forbid(&Vec::from_iter(foreign), game)?;
        }
        Ok(args)
    }

    fn add_flag<R>(
        &mut self,
        syntax: &Syntax<R>,
        game: Option<Game>,
        word: &OsStr,
        rest: &mut Peekable<std::vec::IntoIter<OsString>>,
    ) -> Result {
        let text = word.to_string_lossy();
        let given = text.split('=').next().unwrap_or_default();
        let Some(&flag) =
            syntax.flags_for(game).chain(syntax.flags_for(None)).find(|flag| flag.name == given)
        else {
            let mut known = Vec::new();
            for name in syntax.flags_for(game).map(|flag| flag.name).chain(["--help"]) {
                known.extend((!known.contains(&name)).then_some(name));
            }
            return Err(Failure::Usage(format!(
                "unknown flag {} (not one of {}){}",
                quote(given),
                known.join(", "),
                suggestion(given, &known)
            )));
        };
        let (name, takes_value) = (flag.name, flag.value.is_some());
        let attached = (text.len() > name.len()).then(|| after(word, name.len() + 1));
        let next_value = || rest.next_if(|next| !next.as_encoded_bytes().starts_with(b"--"));
        let value = match attached {
            _ if self.has(flag) && !flag.repeats => Err("is given twice"),
            Some(_) if !takes_value => Err("takes no value"),
            None if !takes_value => Ok(OsString::new()),
            _ => attached.or_else(next_value).ok_or("needs a value"),
        };
        let mut value = value.map_err(|fault| Failure::Usage(format!("{name} {fault}")))?;
        // Files may follow the eight counts of a deck.
        let counts = |word: &OsStr| {
            let text = word.to_string_lossy();
            text.split(|c: char| !c.is_ascii_digit()).filter(|word| !word.is_empty()).count()
        };
        let mut found = counts(&value);
        while flag.is_list
            && (found < 8 || syntax.operands != Operands::GameAndFiles)
            && let Some(more) = rest.next_if(|next| continues_value(next))
        {
            found += counts(&more);
            value.extend([OsStr::new(" "), &more]);
        }
        self.flags.push((name, value));
        Ok(())
    }

    /// The operands after the first.
    pub fn rest(&self) -> &[OsString] {
        self.operands.get(1..).unwrap_or_default()
    }

    /// The one of `games` that the first operand names, if there is an operand.
    pub fn game(&self, games: &[Game]) -> Result<Option<Game>> {
        let Some(word) = self.operands.first().map(|it| it.to_string_lossy()) else {
            return Ok(None);
        };
        let unknown = |error| Failure::Usage(format!("{error}{}", suggestion(&word, games)));
        one_of(&word, games).map(Some).map_err(unknown)
    }

    /// What does the command's work, for the game that the operand names if it needs one.
    pub fn handler<R: Copy>(&self, syntax: &Syntax<R>) -> Result<R> {
        let games = Vec::from_iter(syntax.parts.iter().map(|part| part.game));
        if let Some((_, run)) = syntax.whole {
            return Ok(run);
        }
        let game = self.game(Game::ALL).or_else(|_| self.game(&games))?;
        let part = syntax.parts.iter().find(|part| Some(part.game) == game);
        let refusal =
            game.map_or(String::new(), |game| format!("{} does not go with {game}; ", syntax.name));
        part.map(|part| part.run)
            .ok_or_else(|| Failure::Usage(format!("{refusal}name a game: {}", choices(&games))))
    }

    /// Whether the flag is given.
    pub fn has(&self, flag: Flag) -> bool {
        self.value(flag).is_some()
    }

    /// Refuses `flags`, which make no sense in this `context`.
    pub fn forbid(&self, flags: &[Flag], context: impl Display) -> Result {
        let refuse =
            |flag: &Flag| Err(Failure::Usage(format!("{} does not go with {context}", flag.name)));
        flags.iter().find(|&&flag| self.has(flag)).map_or(Ok(()), refuse)
    }

    /// The same less some flags.
    #[must_use]
    pub fn without(&self, flags: &[Flag]) -> Self {
        let mut rest = self.clone();
        rest.flags.retain(|(name, _)| flags.iter().all(|flag| flag.name != *name));
        rest
    }

    pub(super) fn value(&self, flag: Flag) -> Option<&OsStr> {
        self.flags.iter().find(|(name, _)| *name == flag.name).map(|(_, value)| value.as_os_str())
    }

    /// Each of its values, in order.
    pub(crate) fn texts(&self, flag: Flag) -> Vec<String> {
        let own = self.flags.iter().filter(|(name, _)| *name == flag.name);
        own.map(|(_, value)| value.to_string_lossy().into()).collect()
    }

    /// The flag's value, if it is given.
    pub fn text(&self, flag: Flag) -> Option<Cow<'_, str>> {
        self.value(flag).map(OsStr::to_string_lossy)
    }
}

/// Whether a word is neither a flag nor a game. A lone `-` is a void.
fn continues_value(word: &OsStr) -> bool {
    let word = word.to_string_lossy();
    (word == "-" || !word.starts_with('-')) && named(&word, Game::ALL).is_none()
}

/// The failure for a word too many.
pub fn unexpected(word: &OsStr) -> Failure {
    Failure::Usage(format!("unexpected argument {}", quote(&word.to_string_lossy())))
}

/// The rest of `word` after so many ASCII characters. On Unix a path can be any bytes.
fn after(word: &OsStr, characters: usize) -> OsString {
    #[cfg(unix)]
    return std::os::unix::ffi::OsStringExt::from_vec(
        word.as_encoded_bytes()[characters..].to_vec(),
    );
    #[cfg(not(unix))]
    return word.to_string_lossy()[characters..].into();
}

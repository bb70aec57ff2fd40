//! Splits a command's arguments into flags and operands, and reads their values.

use std::borrow::Cow;
use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::iter::Peekable;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;

use cardbase::{Game, StateError, Work};

use super::failure::Failure;
use super::output::{PROGRAM, say};
use super::quote::quote;
use super::spelling::suggestion;
use super::syntax::{Operands, Syntax};

const MOST_THREADS: NonZeroUsize = NonZeroUsize::new(1024).unwrap();

/// The names of the values that may be several words.
const LISTS: [&str; 3] = ["CARD", "CARDS", "COUNTS"];

pub struct Args {
    operands: Vec<OsString>,
    flags: Vec<(&'static str, OsString)>,
}

impl Args {
    pub fn parse(syntax: &Syntax, words: impl Iterator<Item = OsString>) -> Result<Self, Failure> {
        let words = Vec::from_iter(words);
        // The help, and the flags that an error lists, are those of the game wherever it stands.
        let game = words.iter().take_while(|&word| word != "--");
        let game = game.filter_map(|word| word.to_str()?.parse().ok()).next();
        let mut words = words.into_iter().peekable();
        let mut args = Self { operands: Vec::new(), flags: Vec::new() };
        let mut flags_ended = false;
        while let Some(word) = words.next() {
            let text = word.to_string_lossy();
            match &*text {
                _ if flags_ended || text == "-" || !text.starts_with('-') => {
                    match (syntax.operands, args.operands.len()) {
                        (_, 0) | (Operands::GameAndFile, 1) | (Operands::GameAndFiles, _) => {
                            args.operands.push(word)
                        }
                        (Operands::GameAndCommand, _) if flags_ended => args.operands.push(word),
                        (Operands::GameAndCommand, _) => {
                            let word = quote(&text);
                            return Err(Failure::Usage(format!(
                                "put -- before the command {word}"
                            )));
                        }
                        _ => return Err(unexpected(&word)),
                    }
                }
                "--" => flags_ended = true,
                "-h" | "--help" => return say(syntax.help_for(game)).and(Err(Failure::Answered)),
                "-V" | "--version" => {
                    let version = format!("{PROGRAM} {}", env!("CARGO_PKG_VERSION"));
                    return say(version).and(Err(Failure::Answered));
                }
                _ => args.add_flag(syntax, game, &word, &mut words)?,
            }
        }
        if let Ok(Some(game)) = args.game() {
            let is_foreign = |flag: &&str| syntax.flags(Some(game)).all(|(own, _)| own != *flag);
            let given = args.flags.iter().map(|&(name, _)| name);
            args.forbid(&Vec::from_iter(given.filter(is_foreign)), &game.to_string())?;
        }
        Ok(args)
    }

    fn add_flag(
        &mut self,
        syntax: &Syntax,
        game: Option<Game>,
        word: &OsStr,
        rest: &mut Peekable<impl Iterator<Item = OsString>>,
    ) -> Result<(), Failure> {
        let text = word.to_string_lossy();
        let given = text.split('=').next().unwrap_or_default();
        let Some((name, value_name)) = syntax.flags(None).find(|&(name, _)| name == given) else {
            let mut known = Vec::new();
            for name in syntax.flags(game).map(|(name, _)| name).chain(["--help"]) {
                known.extend((!known.contains(&name)).then_some(name));
            }
            return Err(Failure::Usage(format!(
                "unknown flag {} (not one of {}){}",
                quote(given),
                known.join(", "),
                suggestion(given, &known)
            )));
        };
        let attached = (text.len() > name.len()).then(|| after(word, name.len() + 1));
        let takes_value = !value_name.is_empty();
        let next_value = || rest.next_if(|next| !next.as_encoded_bytes().starts_with(b"--"));
        let value = match attached {
            _ if self.has(name) => Err("is given twice"),
            Some(_) if !takes_value => Err("takes no value"),
            None if !takes_value => Ok(OsString::new()),
            _ => attached.or_else(next_value).ok_or("needs a value"),
        };
        let mut value = value.map_err(|fault| Failure::Usage(format!("{name} {fault}")))?;
        // Files may follow the eight counts of a deck.
        let is_full = |value: &OsStr| {
            let text = value.to_string_lossy();
            let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|word| !word.is_empty());
            syntax.operands == Operands::GameAndFiles && numbers.count() >= 8
        };
        while LISTS.contains(&value_name)
            && !is_full(&value)
            && let Some(more) = rest.next_if(|next| continues_value(next))
        {
            value.extend([OsStr::new(" "), &more]);
        }
        self.flags.push((name, value));
        Ok(())
    }

    pub fn operand(&self) -> Option<&OsStr> {
        self.operands.first().map(OsString::as_os_str)
    }

    /// The operands after the first.
    #[allow(dead_code, reason = "the generator takes one operand")]
    pub fn rest(&self) -> &[OsString] {
        self.operands.get(1..).unwrap_or_default()
    }

    /// The game that the operand names, if there is an operand.
    pub fn game(&self) -> Result<Option<Game>, Failure> {
        let Some(word) = self.operand().map(OsStr::to_string_lossy) else { return Ok(None) };
        let unknown = |error: StateError| format!("{error}{}", suggestion(&word, Game::ALL));
        word.parse().map(Some).map_err(unknown).map_err(Failure::Usage)
    }

    pub fn has(&self, flag: &str) -> bool {
        self.value(flag).is_some()
    }

    /// Refuses `flags`, which make no sense in this `context`.
    pub fn forbid(&self, flags: &[&str], context: &str) -> Result<(), Failure> {
        let found = flags.iter().find(|flag| self.has(flag));
        found.map_or(Ok(()), |flag| {
            Err(Failure::Usage(format!("{flag} does not go with {context}")))
        })
    }

    fn value(&self, flag: &str) -> Option<&OsStr> {
        self.flags.iter().find(|(name, _)| *name == flag).map(|(_, value)| value.as_os_str())
    }

    pub fn text(&self, flag: &str) -> Option<Cow<'_, str>> {
        self.value(flag).map(OsStr::to_string_lossy)
    }

    pub fn folder(&self, flag: &str) -> Result<Option<&Path>, Failure> {
        self.path(flag, "a folder")
    }

    pub fn path(&self, flag: &str, what: &str) -> Result<Option<&Path>, Failure> {
        match self.value(flag) {
            Some(path) if path.is_empty() => Err(Failure::Usage(format!("{flag} needs {what}"))),
            path => Ok(path.map(Path::new)),
        }
    }

    pub fn number<N>(&self, flag: &str, range: RangeInclusive<N>) -> Result<Option<N>, Failure>
    where
        N: FromStr + PartialOrd + Display,
    {
        let read = |text: Cow<str>| {
            text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
                let (least, most, found) = (range.start(), range.end(), quote(&text));
                Failure::Usage(format!(
                    "{flag} needs a whole number from {least} to {most}, not {found}"
                ))
            })
        };
        self.text(flag).map(read).transpose()
    }

    pub fn threads(&self) -> Result<Option<NonZeroUsize>, Failure> {
        self.number("--threads", NonZeroUsize::MIN..=MOST_THREADS)
    }

    pub fn work(&self) -> Result<Work<'static>, Failure> {
        Ok(self.threads()?.map_or(Work::default(), |threads| Work::default().with_threads(threads)))
    }
}

/// Whether a word is neither a flag nor a game. A lone `-` is a void.
fn continues_value(word: &OsStr) -> bool {
    let word = word.to_string_lossy();
    (word == "-" || !word.starts_with('-')) && word.parse::<Game>().is_err()
}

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

//! Splits a command's arguments into flags and operands, and reads their values.

use std::borrow::Cow;
use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::iter::Peekable;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;

use cardbase::Work;
use cardbase::games::{choices, named, one_of};

use super::failure::Failure;
use super::name::Name;
use super::output::{PROGRAM, say};
use super::quote::quote;
use super::spelling::suggestion;
use super::syntax::{Flag, Operands, Part, Syntax, THREADS};

const MOST_THREADS: NonZeroUsize = NonZeroUsize::new(1024).unwrap();

pub struct Args {
    operands: Vec<OsString>,
    flags: Vec<(&'static str, OsString)>,
}

impl Args {
    pub fn parse<R>(
        syntax: &Syntax<R>,
        words: impl Iterator<Item = OsString>,
    ) -> Result<Self, Failure> {
        let words = Vec::from_iter(words);
        // The help, and the flags that an error lists, are those of the game wherever it stands.
        let game = words.iter().take_while(|&word| word != "--");
        let game = game.filter_map(|word| named(word.to_str()?, Name::ALL)).next();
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
                "-h" | "--help" => return say(syntax.help(game)).and(Err(Failure::Answered)),
                "-V" | "--version" => {
                    let version = format!("{PROGRAM} {}", env!("CARGO_PKG_VERSION"));
                    return say(version).and(Err(Failure::Answered));
                }
                _ => args.add_flag(syntax, game, &word, &mut words)?,
            }
        }
        if let Ok(Some(game)) = args.game(Name::ALL) {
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
        game: Option<Name>,
        word: &OsStr,
        rest: &mut Peekable<impl Iterator<Item = OsString>>,
    ) -> Result<(), Failure> {
        let text = word.to_string_lossy();
        let given = text.split('=').next().unwrap_or_default();
        let Some(&flag) = syntax.flags_for(None).find(|flag| flag.name == given) else {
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
            _ if self.has(flag) => Err("is given twice"),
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
        while flag.is_list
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

    /// Refuses a file where the game takes none.
    #[allow(dead_code, reason = "the generator takes one operand")]
    pub fn forbid_rest(&self) -> Result<(), Failure> {
        self.rest().first().map_or(Ok(()), |word| Err(unexpected(word)))
    }

    /// The one of `games` that the operand names, if there is an operand.
    pub fn game<G: Copy + Display>(&self, games: &[G]) -> Result<Option<G>, Failure> {
        let Some(word) = self.operand().map(OsStr::to_string_lossy) else { return Ok(None) };
        let unknown = |error| Failure::Usage(format!("{error}{}", suggestion(&word, games)));
        one_of(&word, games).map(Some).map_err(unknown)
    }

    /// The part for the game that the operand must name.
    pub fn part<'s, R>(&self, syntax: &'s Syntax<R>) -> Result<&'s Part<R>, Failure> {
        let games = Vec::from_iter(syntax.parts.iter().map(|part| part.game));
        let game = self.game(&games)?;
        let part = syntax.parts.iter().find(|part| Some(part.game) == game);
        part.ok_or_else(|| Failure::Usage(format!("name a game: {}", choices(&games))))
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.value(flag).is_some()
    }

    /// Refuses `flags`, which make no sense in this `context`.
    pub fn forbid(&self, flags: &[Flag], context: impl Display) -> Result<(), Failure> {
        let found = flags.iter().find(|&&flag| self.has(flag)).map(|flag| flag.name);
        found.map_or(Ok(()), |flag| {
            Err(Failure::Usage(format!("{flag} does not go with {context}")))
        })
    }

    fn value(&self, flag: Flag) -> Option<&OsStr> {
        self.flags.iter().find(|(name, _)| *name == flag.name).map(|(_, value)| value.as_os_str())
    }

    pub fn text(&self, flag: Flag) -> Option<Cow<'_, str>> {
        self.value(flag).map(OsStr::to_string_lossy)
    }

    pub fn folder(&self, flag: Flag) -> Result<Option<&Path>, Failure> {
        self.path(flag, "a folder")
    }

    pub fn path(&self, flag: Flag, what: &str) -> Result<Option<&Path>, Failure> {
        match self.value(flag) {
            Some(path) if path.is_empty() => {
                Err(Failure::Usage(format!("{} needs {what}", flag.name)))
            }
            path => Ok(path.map(Path::new)),
        }
    }

    pub fn number<N>(&self, flag: Flag, range: RangeInclusive<N>) -> Result<Option<N>, Failure>
    where
        N: FromStr + PartialOrd + Display,
    {
        let read = |text: Cow<str>| {
            text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
                let (flag, least, most, found) =
                    (flag.name, range.start(), range.end(), quote(&text));
                Failure::Usage(format!(
                    "{flag} needs a whole number from {least} to {most}, not {found}"
                ))
            })
        };
        self.text(flag).map(read).transpose()
    }

    /// The one of `all` that the flag names, if it is given.
    pub fn choice<T: Copy + Display>(&self, flag: Flag, all: &[T]) -> Result<Option<T>, Failure> {
        let read = |text: Cow<str>| {
            named(&text, all).ok_or_else(|| {
                let (flag, all, found) = (flag.name, choices(all), quote(&text));
                Failure::Usage(format!("{flag} needs {all}, not {found}"))
            })
        };
        self.text(flag).map(read).transpose()
    }

    pub fn threads(&self) -> Result<Option<NonZeroUsize>, Failure> {
        self.number(THREADS, NonZeroUsize::MIN..=MOST_THREADS)
    }

    pub fn work(&self) -> Result<Work<'static>, Failure> {
        Ok(self.threads()?.map_or(Work::default(), |threads| Work::default().with_threads(threads)))
    }
}

/// Whether a word is neither a flag nor a game. A lone `-` is a void.
fn continues_value(word: &OsStr) -> bool {
    let word = word.to_string_lossy();
    (word == "-" || !word.starts_with('-')) && named(&word, Name::ALL).is_none()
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

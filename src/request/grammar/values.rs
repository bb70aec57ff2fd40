//! Reads the values of flags.

use std::fmt::Display;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use super::args::Args;
use super::flag::*;
use crate::base::text::{choices, named, quote, words};
use crate::base::{StateError, Work};
use crate::orko::Ranks;
use crate::request::failure::{Failure, Result};
use crate::seven::{Deck, Hand};
use crate::siete::Rules;
use crate::siete::company::Model;
use crate::whist::Endings;

const MOST_THREADS: NonZeroUsize = NonZeroUsize::new(1024).unwrap();

impl Args {
    fn read<T>(
        &self,
        flag: Flag,
        what: impl Display,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>> {
        let refusal =
            |text| Failure::Usage(format!("{} needs {what}, not {}", flag.name, quote(text)));
        self.text(flag).as_deref().map(|text| read(text).ok_or_else(|| refusal(text))).transpose()
    }

    /// A value that is cards, counts or another state. One that is wrong is a [`Failure::State`].
    pub fn parsed<T: FromStr<Err = StateError>>(&self, flag: Flag) -> Result<Option<T>> {
        Ok(self.text(flag).map(|text| text.parse()).transpose()?)
    }

    pub(crate) fn cards(&self, flag: Flag) -> Result<String> {
        let missing = || Failure::Usage(format!("give the cards with {} CARDS", flag.name));
        self.text(flag).map(String::from).ok_or_else(missing)
    }

    /// A value that names a file or a folder.
    pub fn path(&self, flag: Flag) -> Result<Option<&Path>> {
        let what = if flag.value == Some("DIR") { "a folder" } else { "a file" };
        self.read(flag, what, |text| text.chars().next()).map(|_| self.value(flag).map(Path::new))
    }

    /// A whole number in this range.
    pub fn number<N: FromStr + PartialOrd + Display>(
        &self,
        flag: Flag,
        range: RangeInclusive<N>,
    ) -> Result<Option<N>> {
        let what = format!("a whole number from {} to {}", range.start(), range.end());
        self.read(flag, what, |text| text.parse().ok().filter(|number| range.contains(number)))
    }

    /// The one of `all` that the flag names.
    pub fn choice<T: Copy + Display>(&self, flag: Flag, all: &[T]) -> Result<Option<T>> {
        self.read(flag, choices(all), |text| named(text, all))
    }

    pub(crate) fn threads(&self) -> Result<Option<NonZeroUsize>> {
        self.number(THREADS, NonZeroUsize::MIN..=MOST_THREADS)
    }

    /// Those of `--played`.
    pub fn moves(&self) -> Vec<String> {
        words(&self.text(MOVES).unwrap_or_default()).map(String::from).collect()
    }

    /// `--threads`.
    pub fn work(&self) -> Result<Work<'static>> {
        Ok(self.threads()?.into_iter().fold(Work::default(), Work::with_threads))
    }

    /// `--time-limit`.
    pub fn time_limit(&self) -> Result<Option<Duration>> {
        if cfg!(target_family = "wasm") {
            self.forbid(&[TIME_LIMIT], "WebAssembly, which has no clock")?;
        }
        let seconds = |text: &str| text.parse().ok().filter(|&it| it > 0.0 && it <= 1e6);
        Ok(self
            .read(TIME_LIMIT, "seconds above 0 and up to 1000000", seconds)?
            .map(Duration::from_secs_f64))
    }

    /// `--ranks`, or else the judge's deck.
    pub fn ranks(&self) -> Result<Ranks> {
        Ok(self.number(RANKS, 1..=Ranks::MOST.get())?.map_or(Ok(Ranks::JUDGE), Ranks::new)?)
    }

    /// `--trump` and `--tricks`.
    pub fn endings(&self) -> Result<Endings> {
        Ok(Endings {
            tricks: self.number(TRICKS, 1..=26)?.unwrap_or(13),
            trump: self.parsed(TRUMP)?,
        })
    }

    /// For Seven and a half: `--hand`, if it is given, and the deck that is left beside it.
    pub fn hand_and_deck(&self) -> Result<Option<(Hand, Deck)>> {
        let (deck, Some(hand)) = (self.parsed(DECK)?, self.parsed(HAND)?) else { return Ok(None) };
        Ok(Some((hand, deck.map_or_else(|| Deck::FULL.without(&hand), Ok)?)))
    }

    pub(crate) fn model(&self) -> Result<Model> {
        Ok(self.read(STANDS_ON, "a total from 0.5 to 7.5", Model::read)?.unwrap_or_default())
    }

    /// The house rules of siete y media, if any of their flags is given.
    pub fn rules(&self) -> Result<Option<Rules>> {
        let given = |&flag: &Flag| Some((flag.name, self.text(flag)?));
        let given =
            Vec::from_iter([RULES, DOUBLE, SWAP, WILD, ROYAL, MAX_BET].iter().filter_map(given));
        let rules = given
            .iter()
            .try_fold(Rules::SPANISH, |rules, (name, value)| rules.with_flag(name, value));
        let rules = rules.map_err(|error| Failure::Usage(error.to_string()))?;
        Ok(match self.text(SEEN) {
            Some(cards) => Some(rules.with_flag(SEEN.name, &cards)?),
            None => Some(rules).filter(|_| !given.is_empty()),
        })
    }
}

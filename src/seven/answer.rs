//! What the judge wants to hear: two rounded chances.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::base::text::{whole_number, words};
use crate::base::{Result, StateError};

/// A chance in whole percent, from 0 to 100. An exact half has been rounded up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(transparent)]
pub struct Percent(u8);

impl Percent {
    pub(super) const CERTAIN: Percent = Percent(100);

    pub(super) fn new(percent: u8) -> Option<Self> {
        (percent <= 100).then_some(Self(percent))
    }

    pub(super) fn checked(percent: u8) -> Result<Self> {
        Self::new(percent).ok_or_else(|| StateError::impossible(format!("{percent}% is no chance")))
    }

    /// The number, from 0 to 100.
    pub fn get(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // As for an integer: it goes to the right of its width, and no precision cuts it short.
        f.pad_integral(true, "", &format!("{}%", self.0))
    }
}

impl FromStr for Percent {
    type Err = StateError;

    fn from_str(word: &str) -> Result<Self> {
        let number = word.strip_suffix('%').and_then(whole_number).and_then(|n| n.try_into().ok());
        Self::checked(number.ok_or_else(|| StateError::unexpected(word, "0% to 100%"))?)
    }
}

/// The player's chances of winning. Displayed as the judge writes them: `31% 83%`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Answer {
    /// If he draws now and plays perfectly afterwards.
    pub hit: Percent,
    /// If he stands now.
    pub stand: Percent,
}

impl Answer {
    #[inline(always)]
    pub(super) fn new([hit, stand]: [u8; 2]) -> Option<Self> {
        Some(Self { hit: Percent::new(hit)?, stand: Percent::new(stand)? })
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.hit, self.stand)
    }
}

impl FromStr for Answer {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self> {
        match words(text).collect::<Vec<_>>()[..] {
            [hit, stand] => Ok(Self { hit: hit.parse()?, stand: stand.parse()? }),
            _ => Err(StateError::unexpected(text, "two chances, such as 31% 83%")),
        }
    }
}

impl<'de> Deserialize<'de> for Percent {
    fn deserialize<D: serde::Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        crate::base::checked(source, Self::checked)
    }
}

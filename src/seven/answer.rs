//! What the judge wants to hear: two rounded chances.

use std::fmt;

/// A chance in whole percent, from 0 to 100. An exact half has been rounded up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Percent(u8);

impl Percent {
    pub(super) const CERTAIN: Percent = Percent(100);

    pub(super) fn new(percent: u8) -> Option<Self> {
        (percent <= 100).then_some(Self(percent))
    }

    /// The number, from 0 to 100.
    pub fn get(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}%", self.0)
    }
}

/// The player's chances of winning. Displayed as the judge writes them: `31% 83%`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

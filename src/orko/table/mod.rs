//! Reads the leader's tricks from a table of either format, in constant time.

pub mod classes;
pub mod coverage;
pub mod diagram;
pub mod format1;
mod holdings;
mod nibbles;
pub mod openings;

use self::coverage::Coverage;
use self::diagram::{Diagram, Sections};
pub use self::nibbles::{nibble, set_nibble};
use self::openings::Openings;
use super::canonical::pattern::{COLOURS, JUDGE_RANKS, Pattern};
use super::canonical::shape::MOST_TRICKS;
use super::canonical::{Class, patterns};
use super::state::Position;
use crate::table::{Stored, TableInfo};

pub struct Table {
    stored: Stored,
    /// It covers every position of this many tricks or fewer, besides the 20-card game.
    pub endgame: u8,
    format: Format,
}

enum Format {
    /// Its files hold no list of openings, so one is made from their entries.
    One {
        openings: Vec<u8>,
    },
    Two(Sections),
}

/// A table's bytes, ready for many probes.
#[derive(Clone, Copy)]
pub enum View<'t> {
    One(format1::Entries<'t>),
    Two(Diagram<'t>),
}

impl Table {
    /// `None` if the payload does not fit the coverage.
    pub fn new(stored: Stored) -> Option<Self> {
        let [endgame, 0, 0, 0, 0, 0, 0, 0] = stored.header.coverage else { return None };
        let endgame = u8::try_from(endgame).ok().filter(|&k| usize::from(k) <= MOST_TRICKS)?;
        let payload = stored.payload();
        let format = if stored.header.version == 1 {
            let entries = format1::Entries::new(payload, endgame)?;
            Format::One { openings: openings::list(|deal| entries.probe(deal)) }
        } else {
            let sections = Sections::read(payload)?;
            // Start-up touches no page of an embedded table that it does not probe.
            let is_sound = stored.is_embedded() || sections.diagram(payload).is_sound(endgame);
            Format::Two(is_sound.then_some(sections)?)
        };
        Some(Self { stored, endgame, format })
    }

    pub fn coverage(&self) -> Coverage {
        Coverage::of(self.endgame)
    }

    pub fn info(&self) -> TableInfo {
        self.stored.info(self.coverage().to_string(), self.listing().0)
    }

    /// The number of entries, and a position for each.
    pub fn listing(&self) -> (u64, Box<dyn Fn(u64) -> [Pattern; COLOURS] + Sync>) {
        match self.format {
            Format::One { .. } => {
                let inverse = format1::Inverse::new(self.endgame.into());
                (inverse.len(), Box::new(move |entry| inverse.patterns(entry as usize)))
            }
            Format::Two(_) => {
                let classes = classes::Classes::new(self.endgame.into());
                (classes.len(), Box::new(move |entry| classes.patterns(entry)))
            }
        }
    }

    #[inline(always)]
    pub fn view(&self) -> View<'_> {
        let payload = self.stored.payload();
        match &self.format {
            Format::One { .. } => View::One(format1::Entries::checked(payload, self.endgame)),
            Format::Two(sections) => View::Two(sections.diagram(payload)),
        }
    }

    #[inline(always)]
    pub fn openings(&self) -> Openings<'_> {
        Openings(match &self.format {
            Format::One { openings } => openings,
            Format::Two(_) => &self.stored.payload()[openings::SECTION],
        })
    }

    /// The table holds the starts of tricks only.
    #[inline]
    pub fn probe(&self, position: &Position) -> Option<u8> {
        match position.led {
            Some(_) => None,
            None if position.is_judges_deal() => {
                self.openings().tricks(position.hand.colours().map(|held| held as u8))
            }
            None => self.probe_entry(position),
        }
    }

    /// Like [`Self::probe`] for the start of a trick, but never from the list of openings.
    #[inline]
    pub fn probe_entry(&self, position: &Position) -> Option<u8> {
        let (patterns, tricks) = (patterns(position.hand, position.against), position.tricks());
        match self.view() {
            View::One(entries) => entries.probe(patterns).filter(|&value| value <= tricks),
            View::Two(diagram) => diagram.probe(Class::new(patterns), tricks),
        }
    }
}

impl View<'_> {
    /// `None` outside the table, and for a value above the `tricks` that the class has left.
    #[inline(always)]
    pub fn probe(&self, class: Class, tricks: u8) -> Option<u8> {
        match self {
            Self::One(entries) => entries.probe_class(class).filter(|&value| value <= tricks),
            Self::Two(diagram) => diagram.probe(class, tricks),
        }
    }
}

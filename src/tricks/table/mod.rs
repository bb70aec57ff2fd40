//! Reads the leader's tricks from a table of either format, in constant time.

pub mod classes;
pub mod coverage;
pub mod diagram;
pub mod format1;
mod holdings;
pub mod listing;
pub mod nibbles;
pub mod openings;

use self::coverage::Coverage;
use self::diagram::{Diagram, Sections};
use self::listing::Listing;
use self::openings::Openings;
use super::canonical::{Class, patterns};
use super::cards::Variant;
use super::hand::Hand;
use super::position::Position;
use crate::table::{Stored, TableInfo};
use crate::tricks::limits::{JUDGE_RANKS, LONGEST_ENDGAME};

pub struct Table {
    stored: Stored,
    /// It covers every position of this many tricks or fewer, besides the 20-card game.
    pub endgame: u8,
    format: Format,
}

enum Format {
    /// Its files hold no list of openings, so one is made from their entries.
    One(format1::Index, Vec<u8>),
    Two(Sections),
}

/// A table's bytes, ready for many probes.
#[derive(Clone, Copy)]
pub enum View<'t> {
    One(&'t format1::Index, &'t [u8]),
    Two(Diagram<'t>),
}

impl Table {
    /// `None` if the payload does not fit the coverage.
    pub fn new(stored: Stored) -> Option<Self> {
        let [endgame, 0, 0, 0, 0, 0, 0, 0] = stored.header.coverage else { return None };
        let endgame = u8::try_from(endgame).ok().filter(|&k| usize::from(k) <= LONGEST_ENDGAME)?;
        let payload = stored.payload();
        let format = if stored.header.version == 1 {
            let index = format1::Index::new(endgame, payload)?;
            let openings = openings::list(|deal| index.probe(payload, deal));
            Format::One(index, openings)
        } else {
            let sections = Sections::read(payload)?;
            // Start-up touches no page of an embedded table that it does not probe.
            let is_sound = stored.is_embedded() || sections.diagram(payload).is_sound(endgame);
            Format::Two(is_sound.then_some(sections)?)
        };
        Some(Self { stored, endgame, format })
    }

    pub fn info<G: Variant>(&self) -> TableInfo {
        self.stored.info(Coverage::<G>::of(self.endgame).to_string(), self.listing().len())
    }

    pub fn listing(&self) -> Box<dyn Listing> {
        match &self.format {
            Format::One(index, _) => Box::new(index.clone()),
            Format::Two(_) => Box::new(classes::Classes::new(self.endgame.into())),
        }
    }

    #[inline(always)]
    pub fn view(&self) -> View<'_> {
        let payload = self.stored.payload();
        match &self.format {
            Format::One(index, _) => View::One(index, payload),
            Format::Two(sections) => View::Two(sections.diagram(payload)),
        }
    }

    #[inline(always)]
    pub fn openings(&self) -> Openings<'_> {
        Openings(match &self.format {
            Format::One(_, openings) => openings,
            Format::Two(_) => &self.stored.payload()[openings::SECTION],
        })
    }

    /// The table holds the starts of tricks only.
    #[inline]
    pub fn probe<G: Variant>(&self, position: &Position<G>) -> Option<u8> {
        let deck = position.hand.0 | position.against.0;
        match position.led {
            Some(_) => None,
            None if deck == Hand::<G>::deck(JUDGE_RANKS as u8).0 => {
                self.openings().tricks(position.hand.suits().map(|held| held as u8))
            }
            None => self.probe_entry(position),
        }
    }

    /// Like [`Self::probe`] for the start of a trick, but never from the list of openings.
    #[inline]
    pub fn probe_entry<G: Variant>(&self, position: &Position<G>) -> Option<u8> {
        let (patterns, tricks) = (patterns(position.hand, position.against), position.tricks());
        match self.view() {
            View::One(index, payload) => {
                index.probe(payload, patterns).filter(|&value| value <= tricks)
            }
            View::Two(diagram) => diagram.probe(Class::new(patterns), tricks),
        }
    }
}

impl View<'_> {
    /// `None` outside the table, and for a value above the `tricks` that the class has left.
    #[inline(always)]
    pub fn probe(&self, class: Class, tricks: u8) -> Option<u8> {
        match self {
            Self::One(index, payload) => {
                index.probe(payload, class.patterns()).filter(|&value| value <= tricks)
            }
            Self::Two(diagram) => diagram.probe(class, tricks),
        }
    }
}

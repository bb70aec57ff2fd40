//! Reads the leader's tricks from a table of any format, in constant time.

pub mod classes;
pub mod coverage;
pub mod diagram;
pub mod format1;
mod holdings;
pub mod layout;
pub mod listing;
pub mod nibbles;
pub mod openings;

use self::coverage::Coverage;
use self::diagram::{Diagram, NO_VALUE, Sections};
use self::listing::Listing;
use self::openings::Openings;
use super::canonical::batch::Batch;
use super::canonical::pattern::Pattern;
use super::canonical::{Class, patterns};
use super::cards::Variant;
use super::hand::Hand;
use super::position::Position;
use crate::base::cpu::{BATCH, each_lane};
use crate::table::{Stored, TableInfo};
use crate::tricks::limits::{JUDGE_RANKS, LONGEST_ENDGAME};

pub struct Table {
    stored: Stored,
    /// It covers every position of this many tricks or fewer. With no trumps it has the 20-card
    /// game besides.
    pub endgame: u8,
    /// Either all its positions have a trump suit, or none has.
    pub has_trumps: bool,
    format: Format,
}

enum Format {
    /// Its files hold no list of openings, so one is made from their entries.
    One(format1::Index, Vec<u8>),
    Diagram(Sections),
}

/// A table's bytes, ready for many probes.
#[derive(Clone, Copy)]
pub enum View<'t> {
    One(&'t format1::Index, &'t [u8]),
    Diagram(Diagram<'t>),
}

impl Table {
    /// `None` if the payload does not fit the coverage, or its game never had that format.
    pub fn new(stored: Stored, has_trumps: bool) -> Option<Self> {
        let [endgame, 0, 0, 0, 0, 0, 0, 0] = stored.header.coverage else { return None };
        let endgame = u8::try_from(endgame).ok().filter(|&k| usize::from(k) <= LONGEST_ENDGAME)?;
        let (payload, version) = (stored.payload(), stored.header.version);
        let format = if version == 1 && !has_trumps {
            let index = format1::Index::new(endgame, payload)?;
            let openings = openings::list(|deal| index.probe(payload, deal));
            Format::One(index, openings)
        } else if version != stored.game.format_version() {
            return None;
        } else {
            let sections = Sections::read(payload, has_trumps)?;
            // Start-up touches no page of an embedded table that it does not probe.
            let is_sound = stored.is_embedded() || sections.diagram(payload).is_sound(endgame);
            Format::Diagram(is_sound.then_some(sections)?)
        };
        Some(Self { stored, endgame, has_trumps, format })
    }

    pub fn info<G: Variant>(&self) -> TableInfo {
        self.stored.info(Coverage::<G>::of(self.endgame).to_string(), self.listing().len())
    }

    pub fn listing(&self) -> Box<dyn Listing> {
        match &self.format {
            Format::One(index, _) => Box::new(index.clone()),
            Format::Diagram(_) => {
                Box::new(classes::Classes::new(self.endgame.into(), self.has_trumps))
            }
        }
    }

    #[inline(always)]
    pub fn view(&self) -> View<'_> {
        let payload = self.stored.payload();
        match &self.format {
            Format::One(index, _) => View::One(index, payload),
            Format::Diagram(sections) => View::Diagram(sections.diagram(payload)),
        }
    }

    /// Of a table with no trumps.
    #[inline(always)]
    pub fn openings(&self) -> Openings<'_> {
        Openings(match &self.format {
            Format::One(_, openings) => openings,
            Format::Diagram(_) => &self.stored.payload()[openings::SECTION],
        })
    }

    /// The table holds the starts of tricks only. The position must have trumps just if it has.
    #[inline]
    pub fn probe<G: Variant>(&self, position: &Position<G>) -> Option<u8> {
        let deck = position.hand.0 | position.against.0;
        match position.led {
            Some(_) => None,
            None if position.trump_number().is_none()
                && deck == Hand::<G>::deck(JUDGE_RANKS as u8).0 =>
            {
                self.openings().tricks(position.hand.suits().map(|held| held as u8))
            }
            None => self.probe_entry(position),
        }
    }

    /// Like [`Self::probe`] for the start of a trick, but never from the list of openings.
    #[inline(always)]
    pub fn probe_entry<G: Variant>(&self, position: &Position<G>) -> Option<u8> {
        let (patterns, tricks) = (patterns(position.hand, position.against), position.tricks());
        match self.view() {
            View::One(index, payload) => {
                index.probe(payload, patterns).filter(|&value| value <= tricks)
            }
            View::Diagram(diagram) => {
                diagram.probe(Class::new(patterns, position.trump_number()), tricks)
            }
        }
    }
}

impl View<'_> {
    /// [`NO_VALUE`] where [`Self::probe`] has none.
    pub fn probe_batch(&self, batch: &Batch) -> [u8; BATCH] {
        match self {
            Self::Diagram(diagram) => diagram.probe_batch(batch),
            Self::One(..) => {
                let patterns = batch.patterns();
                each_lane(|lane| {
                    let class = Class::new(patterns.map(|all| Pattern(all[lane] as u16)), None);
                    self.probe(class, batch.tricks[lane] as u8).unwrap_or(NO_VALUE)
                })
            }
        }
    }

    /// `None` outside the table, and for a value above the `tricks` that the class has left.
    #[inline(always)]
    pub fn probe(&self, class: Class, tricks: u8) -> Option<u8> {
        match self {
            Self::One(index, payload) => {
                index.probe(payload, class.patterns()).filter(|&value| value <= tricks)
            }
            Self::Diagram(diagram) => diagram.probe(class, tricks),
        }
    }
}

//! Reads the leader's tricks from a table, in constant time.

pub mod classes;
pub mod coverage;
pub mod diagram;
mod holdings;
pub mod layout;
pub mod nibbles;
pub mod openings;

use self::classes::Classes;
use self::coverage::Coverage;
use self::diagram::{Diagram, Sections};
use self::openings::Openings;
use super::canonical::Class;
use super::cards::Variant;
use super::hand::Hand;
use super::limits::{JUDGE_RANKS, LONGEST_ENDGAME};
use super::position::Position;
use crate::table::{Stored, TableInfo};

/// A table that has been opened.
pub struct Table {
    stored: Stored,
    /// The payload in today's format, if the file has an older one.
    converted: Option<Vec<u8>>,
    /// It covers every position of up to so many tricks.
    pub endgame: u8,
    pub has_trumps: bool,
    sections: Sections,
}

impl Table {
    /// `convert` turns the endgame and the payload of format 1 into today's payload.
    pub fn new(
        stored: Stored,
        has_trumps: bool,
        convert: fn(u8, &[u8]) -> Option<Vec<u8>>,
    ) -> Option<Self> {
        let [endgame, 0, 0, 0, 0, 0, 0, 0] = stored.header.coverage else { return None };
        let endgame = u8::try_from(endgame).ok().filter(|&k| usize::from(k) <= LONGEST_ENDGAME)?;
        let converted = match stored.header.version {
            1 if !has_trumps => Some(convert(endgame, stored.payload())?),
            version => (version == stored.game.format_version()).then_some(None)?,
        };
        let sections =
            Sections::read(converted.as_deref().unwrap_or(stored.payload()), has_trumps)?;
        let table = Self { stored, converted, endgame, has_trumps, sections };
        // Start-up touches no page of an embedded table that it does not probe.
        (table.stored.is_embedded() || table.diagram().is_sound(endgame)).then_some(table)
    }

    pub fn info<G: Variant>(&self) -> TableInfo {
        self.stored.info(Coverage::<G>::of(self.endgame).to_string(), self.classes().len())
    }

    pub fn classes(&self) -> Classes {
        Classes::new(self.endgame.into(), self.has_trumps)
    }

    #[inline(always)]
    fn payload(&self) -> &[u8] {
        self.converted.as_deref().unwrap_or_else(|| self.stored.payload())
    }

    #[inline(always)]
    pub fn diagram(&self) -> Diagram<'_> {
        self.sections.diagram(self.payload())
    }

    /// Only a table without trumps has them.
    #[inline(always)]
    pub fn openings(&self) -> Openings<'_> {
        Openings(&self.payload()[openings::SECTION])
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
        self.diagram().probe(Class::of(position), position.tricks())
    }
}

//! What a game gives to its solver.

use crate::base::{Sealed, Work};
use crate::table::{Game, Stored, TableInfo};
use crate::verify::{Report, Selection};

/// A game that has a table and a live search. It is no part of the stable interface.
pub trait Solvable: Sealed + Sized + 'static {
    /// Its name.
    const GAME: Game;
    /// Another game whose table answers some of this game's states.
    const SECOND_TABLE: Option<Game> = None;
    /// What a table may cover.
    type Coverage: Copy + Default;
    /// An opened table.
    type Table: Send + Sync;
    /// What live search keeps from one state to the next.
    type Search: Default + Send + Sync;

    /// `None` if the payload does not fit the header.
    fn open(stored: Stored) -> Option<Self::Table>;

    /// What a table covers.
    fn coverage(table: &Self::Table) -> Self::Coverage;

    /// Describes a table.
    fn info(table: &Self::Table) -> TableInfo;

    /// Compares a table with live search, if there is one.
    fn verify(_: &Self::Table, _: Selection, _: Work) -> Option<Report> {
        None
    }
}

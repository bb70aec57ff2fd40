//! The replies of Orko, whist and German whist. [`Side::Hand`] is the user, whoever led first.

use serde::Serialize;

use crate::tricks::{Card, Move, Notation, Play, Position, Side, Survey, Trick};
use crate::whist::german::{self, Score, View};
use crate::whist::{self, Whist};

/// A game as far as it has come. A card that the user has not seen is `None`.
#[derive(Debug, Serialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct TrickTable<G: Notation> {
    pub hand: Vec<Card<G>>,
    pub against: Vec<Option<Card<G>>>,
    #[serde(serialize_with = "crate::base::serial::displayed")]
    pub trump: Option<G::Suit>,
    pub led: Option<Card<G>>,
    /// Of the trick in play.
    pub leader: Side,
    pub tricks: Vec<PlayedTrick<G>>,
    /// The tricks that count: the user's, the program's, and all that there are.
    pub taken: [u8; 2],
    pub counting: u8,
    pub up: Option<Card<G>>,
    pub stock: usize,
    pub record: Option<View>,
}

#[derive(Debug, Serialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct PlayedTrick<G: Notation> {
    #[serde(flatten)]
    pub trick: Trick<G>,
    pub up: Option<Card<G>>,
    pub drew: Option<Card<G>>,
}

#[derive(Debug, Serialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct TrickAdvice<G: Notation> {
    pub tricks: u8,
    pub moves: Vec<Move<G>>,
    pub line: Vec<Card<G>>,
    pub best: Option<Card<G>>,
}

#[derive(Debug, Serialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct TrickReview<G: Notation> {
    pub tricks: u8,
    pub plays: Vec<Play<G>>,
    /// The user's hand and the other at the start, and the game now.
    pub start: Position<G>,
    pub table: Box<TrickTable<G>>,
}

/// About a game with open hands.
#[derive(Debug, Serialize)]
#[serde(untagged, bound = "")]
pub enum Tricks<G: Notation> {
    Advice(TrickAdvice<G>),
    Review(TrickReview<G>),
}

#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct TrickStats {
    #[serde(flatten)]
    pub survey: Survey,
    pub mean: f64,
    pub exact: bool,
}

#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct GermanAdvice {
    #[serde(flatten)]
    pub advice: german::Advice,
    pub sentence: String,
    pub table: Box<TrickTable<Whist>>,
}

/// `advise german --next`. Each record is one that it takes again.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct GermanNext {
    /// `hand`, `up`, `play`, `against` or `drawn`, or `None` after the last trick.
    pub due: Option<&'static str>,
    pub next: Vec<NextRecord>,
    pub undo: Option<String>,
    /// The cards so far, until there is a table.
    pub dealt: Vec<whist::Card>,
    pub table: Option<TrickTable<Whist>>,
    pub hint: Option<german::Advice>,
}

#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct NextRecord {
    pub card: whist::Card,
    pub record: String,
}

#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct GermanReview {
    pub score: Score,
    pub table: Box<TrickTable<Whist>>,
    pub plays: Vec<Judged>,
}

#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Judged {
    #[serde(flatten)]
    pub play: german::Play,
    /// What its player saw, and the advice that he would have got.
    pub hand: Vec<whist::Card>,
    pub up: Option<whist::Card>,
    pub led: Option<whist::Card>,
    pub moves: Vec<german::Move>,
    pub reason: german::Reason,
    pub sentence: String,
}

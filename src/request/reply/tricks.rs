//! The replies of Orko, whist and German whist. [`Side::Hand`] is the user, whoever led first.

use serde::Serialize;

use crate::tricks::{Card, Move, Notation, Play, Position, Reason, Side, Survey, Trick};
use crate::whist::german::{self, Score, View};
use crate::whist::{self, Whist};

/// A game as far as it has come. A card that the user has not seen is `None`.
#[derive(Debug, Serialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct TrickView<G: Notation> {
    pub hand: Vec<Card<G>>,
    pub against: Vec<Option<Card<G>>>,
    #[serde(serialize_with = "crate::base::displayed")]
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
    /// The tricks of the whole game.
    pub length: u8,
}

impl<G: Notation> TrickView<G> {
    /// Whether a side has more than half of the tricks that count.
    pub(crate) fn is_decided(&self) -> bool {
        self.taken.iter().any(|&taken| 2 * taken > self.counting)
    }
}

#[derive(Debug, Serialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct PlayedTrick<G: Notation> {
    #[serde(flatten)]
    pub trick: Trick<G>,
    pub up: Option<Card<G>>,
    pub drew: Option<Card<G>>,
    /// Whether a trump took it from another suit.
    pub trumped: bool,
}

#[derive(Debug, Serialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct TrickAdvice<G: Notation> {
    #[serde(skip)]
    pub position: Position<G>,
    pub tricks: u8,
    pub moves: Vec<Move<G>>,
    pub line: Vec<Card<G>>,
    pub best: Option<Card<G>>,
    /// With `--why`: the cards of the line in whose place every other would cost a trick.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub critical: Option<Vec<Card<G>>>,
    /// With `--rival`.
    #[serde(flatten)]
    pub explained: Option<Explained<G>>,
}

#[derive(Debug, Serialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct Explained<G: Notation> {
    pub reason: Reason<G>,
    pub sentence: String,
}

/// A card of a review, with its reason if it is a mistake.
#[derive(Debug, Serialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct Reviewed<G: Notation> {
    #[serde(flatten)]
    pub play: Play<G>,
    #[serde(flatten)]
    pub weight: Weight,
    #[serde(flatten)]
    pub explained: Option<Explained<G>>,
}

#[derive(Debug, Serialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct TrickReview<G: Notation> {
    pub tricks: u8,
    pub plays: Vec<Reviewed<G>>,
    /// The user's hand and the other at the start, and the game now.
    pub start: Position<G>,
    pub table: Box<TrickView<G>>,
}

/// About a game with open hands.
#[derive(Debug, Serialize)]
#[serde(untagged, bound = "")]
#[allow(clippy::large_enum_variant, reason = "a request makes one")]
pub enum Tricks<G: Notation> {
    Advice(TrickAdvice<G>),
    Review(TrickReview<G>),
}

#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct TrickStats {
    #[serde(flatten)]
    pub survey: Survey,
    /// Whether endings of whist have trumps. Orko has `None`.
    #[serde(skip)]
    pub has_trumps: Option<bool>,
    pub mean: f64,
    pub exact: bool,
}

#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct GermanAdvice {
    #[serde(flatten)]
    pub advice: german::Advice,
    pub sentence: String,
    pub table: Box<TrickView<Whist>>,
}

/// `advise german --next`. Each record is one that it takes again.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct GermanNext {
    /// `None` after the last trick.
    pub due: Option<german::Role>,
    pub next: Vec<NextRecord>,
    pub undo: Option<String>,
    /// The cards so far, until there is a table.
    pub dealt: Vec<whist::Card>,
    pub table: Option<TrickView<Whist>>,
    pub hint: Option<german::Advice>,
    pub record: String,
    /// Before the first lead: the record if the user leads, and if the opponent does.
    pub leaders: Option<[String; 2]>,
    pub entered: Vec<Entered>,
    pub winner: Option<Side>,
    /// The tricks that count, and the record with the other number of them.
    pub counting: u8,
    pub rescored: String,
}

/// A card of a record. Those of the hand have the trick 0.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Entered {
    pub card: whist::Card,
    pub due: Option<german::Role>,
    pub trick: usize,
}

#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct NextRecord {
    pub card: whist::Card,
    pub record: String,
    /// With `--correct`: the later cards that no longer fit.
    pub dropped: usize,
}

#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct GermanReview {
    pub score: Score,
    pub table: Box<TrickView<Whist>>,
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
    #[serde(flatten)]
    pub weight: Weight,
    pub worth: Option<f64>,
    pub moves: Vec<german::Move>,
    pub reason: german::Reason,
    pub sentence: String,
    pub table: TrickView<Whist>,
}

/// How bad a card was.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Weight {
    /// `None` unless it is a mistake.
    pub size: Option<Size>,
    /// Whether the game was won for certain before it, and is not after it.
    pub threw_game: bool,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Size {
    Slip,
    Mistake,
    Blunder,
}

impl Weight {
    pub(crate) fn of(is_mistake: bool, lost: f64, threw_game: bool) -> Self {
        let size = match lost {
            _ if threw_game => Size::Blunder,
            ..0.5 => Size::Slip,
            ..1.5 => Size::Mistake,
            _ => Size::Blunder,
        };
        Self { size: is_mistake.then_some(size), threw_game }
    }
}

//! What commands reply. The manual's tables of JSON describe each field.
#![allow(missing_docs)]

mod points;
mod tricks;

use std::fmt;

use serde::Serialize;

pub use self::points::*;
pub use self::tricks::*;
use super::json::json;
use crate::contest::Grade;
use crate::orko::Orko;
use crate::siete::SeatAdvice;
use crate::table::{Game, TableInfo};
use crate::tricks::Side;
use crate::whist::Whist;

/// The reply to a request. It displays as what the command prints with `--json`.
#[derive(Debug, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Reply {
    SevenAdvice(SevenAdvice),
    SevenFirst(SevenFirst),
    SevenChart(SevenChart),
    SevenReview(SevenReview),
    SevenStats(SevenStats),
    Orko(Tricks<Orko>),
    Whist(Tricks<Whist>),
    TrickStats(TrickStats),
    SieteAdvice(SeatAdvice),
    SieteChart(SieteChart),
    SieteNext(Box<SieteNext>),
    SieteReview(SieteReview),
    SieteStats(SieteStats),
    GermanAdvice(GermanAdvice),
    GermanNext(Box<GermanNext>),
    GermanReview(GermanReview),
    Game(Box<GameState>),
    Grade(Grade),
    Info(Info),
    /// The lines of answers, of a batch or of help.
    Text(String),
    /// Such lines have gone to [`Streams::output`](super::Streams::output). No request gives this.
    Written,
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Self::Text(text) = self { f.write_str(text) } else { f.write_str(&json(self)) }
    }
}

/// A game in progress. [`Side::Hand`] is the user, whoever moves first.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct GameState {
    pub game: Game,
    /// As text, since JavaScript's numbers are too short for it.
    pub seed: String,
    pub played: Vec<String>,
    pub legal: Vec<String>,
    pub position: Option<String>,
    pub over: bool,
    pub result: Option<i32>,
    pub winner: Option<Side>,
    pub turn: Option<Side>,
    /// How many moves came before the user's last choice.
    pub undo: Option<usize>,
    /// The same for each of his choices.
    pub chosen: Vec<usize>,
    /// In a puzzle, whether the first lead was the right one.
    pub solved: Option<bool>,
    /// In the user's turn, whether no play can change who wins.
    pub settled: bool,
    #[serde(flatten)]
    pub table: GameView,
    pub hint: Option<Reply>,
    pub review: Option<Reply>,
    /// With a review: what each of the user's mistakes cost.
    pub losses: Option<Vec<f64>>,
}

/// The cards as the user sees them.
#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum GameView {
    Points(PointView),
    Orko(TrickView<Orko>),
    Whist(TrickView<Whist>),
}

/// `info`.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Info {
    pub tables: Vec<TableInfo>,
}

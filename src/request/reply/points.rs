//! The replies of Seven and a half and of siete y media.

use serde::{Serialize, Serializer};

use crate::seven::{self, Choice, Deck, NextCard, Rule};
use crate::siete::{self, Card, FirstCard, Move, Rules};
use crate::tricks::Side;

/// The cards of both sides in the order in which they came. A hidden one is `None`.
#[derive(Debug, Default, Serialize)]
#[non_exhaustive]
pub struct PointView {
    pub hand: Vec<Card>,
    pub against: Vec<Option<Card>>,
    /// The user's and the program's.
    pub totals: [Option<f64>; 2],
    pub events: Vec<Event>,
    /// Whether the user is the bank.
    pub bank: bool,
    /// The place of the face-down card among the player's.
    pub down: Option<usize>,
    pub deck: Option<Deck>,
    pub rules: Option<Rules>,
    /// Why a hand that is over was won: `bust`, `higher`, `tie`, `royal` or `deck`.
    pub ending: Option<&'static str>,
    /// Whether it was paid double.
    pub doubled: bool,
}

/// A move with the card and the total that it gave, as far as the user saw them.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Event {
    pub player: Side,
    #[serde(rename = "move")]
    pub play: Move,
    pub card: Option<Card>,
    pub total: Option<f64>,
}

#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct SevenAdvice {
    #[serde(skip)]
    pub position: (seven::Hand, Deck),
    pub total: f64,
    #[serde(flatten)]
    pub choice: Choice,
    #[serde(serialize_with = "next_cards")]
    pub next: Vec<NextCard>,
    /// With `--why`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dealer: Option<seven::DealerEndings>,
}

#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct SevenFirst {
    pub deck: Deck,
    pub win: f64,
    #[serde(serialize_with = "next_cards")]
    pub first: Vec<NextCard>,
}

/// A bust hand has the same fields as any other, so that a reader needs no special case.
fn next_cards<S: Serializer>(cards: &[NextCard], output: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Row {
        card: seven::Card,
        chance: f64,
        total: f64,
        hit: f64,
        stand: f64,
        best: &'static str,
    }
    output.collect_seq(cards.iter().map(|&NextCard { card, chance, total, choice }| {
        let (hit, stand) = choice.map_or((0.0, 0.0), |choice| (choice.hit, choice.stand));
        let best = choice.map_or("bust", |choice| ["hit", "stand"][choice.best as usize]);
        Row { card, chance, total, hit, stand, best }
    }))
}

#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct SevenChart {
    pub deck: Deck,
    pub win: f64,
    pub totals: Vec<Rule>,
}

#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct SevenStats {
    pub deck: Deck,
    pub win: f64,
    pub bust: f64,
    pub stand: Vec<Standing>,
}

#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Standing {
    pub total: f64,
    pub chance: f64,
}

#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct SevenReview {
    pub win: f64,
    pub last: f64,
    #[serde(serialize_with = "plays")]
    pub plays: Vec<seven::Play>,
    pub round: seven::Round,
}

/// A choice has its total in place of its hand, and its chances beside its other fields.
fn plays<S: Serializer>(plays: &[seven::Play], output: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Row {
        total: f64,
        chose: seven::Move,
        lost: f64,
        #[serde(flatten)]
        choice: Choice,
        drew: Option<seven::Card>,
        luck: f64,
    }
    output.collect_seq(plays.iter().map(
        |&seven::Play { hand, choice, chose, lost, drew, luck }| Row {
            total: hand.total(),
            chose,
            lost,
            choice,
            drew,
            luck,
        },
    ))
}

/// `advise siete --next`. The players have the places from 0, and the bank has the next.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct SieteNext {
    pub rules: Rules,
    pub next: Vec<Card>,
    pub bust: bool,
    pub hint: Option<siete::SeatAdvice>,
    /// Why there can be no hint: the deck is too `short`, or the cards are `impossible`.
    pub trouble: Option<&'static str>,
    pub due: Option<siete::Due>,
    pub turn: Option<usize>,
    pub you: usize,
    pub seats: Vec<siete::Seat>,
    pub gone: Vec<Card>,
    pub choices: Vec<NextTap>,
    pub record: String,
    pub undo: Option<String>,
    pub last: Option<NextTap>,
    /// What `--seat` would now be.
    pub seat: String,
}

/// A card, a bet or an action, with the record that it makes.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct NextTap {
    pub card: Option<Card>,
    pub bet: Option<u8>,
    pub action: Option<siete::Action>,
    pub record: String,
}

#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct SieteChart {
    pub rules: Rules,
    #[serde(flatten)]
    pub chart: siete::Chart,
    pub tables: Vec<siete::CompanyRule>,
    /// The total on which the players of those companies stand, unless they are experts.
    pub players_stand_on: Option<f64>,
}

#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct SieteStats {
    pub rules: Rules,
    pub gain: f64,
    #[serde(flatten)]
    pub bounds: siete::Bounds,
    pub first: Vec<FirstCard>,
}

#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct SieteReview {
    pub plays: Vec<SietePlay>,
}

#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct SietePlay {
    pub total: f64,
    pub chose: Move,
    pub best: Move,
    pub lost: f64,
}

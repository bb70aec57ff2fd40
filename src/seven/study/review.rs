//! Goes over the player's choices in a round.

use serde::{Deserialize, Serialize};

use super::advice::Choice;
use crate::base::chance;
use crate::seven::cards::{Card, Hand};
use crate::seven::moves::Move;
use crate::seven::round::Round;

/// A choice that the player made, beside the one that he should have made.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Play {
    /// What he held.
    pub hand: Hand,
    /// His chances with it, and the better move.
    pub choice: Choice,
    /// What he did.
    pub chose: Move,
    /// The chance that he gave away.
    #[serde(deserialize_with = "chance")]
    pub lost: f64,
    /// The card that he got, if he hit.
    pub drew: Option<Card>,
    /// How much better, or below 0 worse, that card was than he could expect.
    pub luck: f64,
}

/// What each choice of a round was worth.
///
/// `win`, less all that was lost, plus all luck, is `last`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Review {
    /// The player's chance with perfect play from his first hand.
    #[serde(deserialize_with = "chance")]
    pub win: f64,
    /// His choices, in order. When he has drawn the deck's last card, he counts as standing.
    pub plays: Vec<Play>,
    /// His chance after the last of them: 0 if he is bust.
    #[serde(deserialize_with = "chance")]
    pub last: f64,
}

impl Review {
    /// The chance that he gave away in all.
    pub fn lost(&self) -> f64 {
        self.plays.iter().fold(0.0, |sum, play| sum + play.lost)
    }
}

/// Goes over a whole or partial round.
///
/// ```
/// use cardbase::seven::{self, Card, Deck, Move, Round};
///
/// let review = seven::review(&Round::replay(Deck::FULL, Card::read_all("7 F")?)?);
/// assert_eq!((review.plays[0].chose, review.plays[0].choice.best), (Move::Hit, Move::Stand));
/// # Ok::<(), cardbase::StateError>(())
/// ```
pub fn review(round: &Round) -> Review {
    let (mut hand, mut deck) = round.start();
    let mut choice = Choice::new(hand.halves(), &deck);
    let (win, mut plays) = (choice.win(), Vec::new());
    let play = |hand, choice: Choice, drew: Option<Card>, after: f64| {
        let chose = if drew.is_some() { Move::Hit } else { Move::Stand };
        let chance = choice.chance(chose);
        Play { hand, choice, chose, lost: choice.win() - chance, drew, luck: after - chance }
    };
    for &card in round.drawn() {
        let Some((fuller, (_, left))) = hand.with(card).zip(deck.after(card)) else {
            plays.push(play(hand, choice, Some(card), 0.0));
            return Review { win, plays, last: 0.0 };
        };
        let next = Choice::new(fuller.halves(), &left);
        plays.push(play(hand, choice, Some(card), next.win()));
        (hand, deck, choice) = (fuller, left, next);
    }
    let has_ended = round.has_stood() || round.is_over();
    plays.extend(has_ended.then(|| play(hand, choice, None, choice.stand)));
    Review { win, plays, last: if has_ended { choice.stand } else { choice.win() } }
}

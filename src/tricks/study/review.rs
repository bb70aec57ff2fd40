//! Goes over a round card by card.

use serde::{Deserialize, Serialize};

use super::advice::best_of;
use crate::base::{Control, Stopped};
use crate::solver::Solver;
use crate::tricks::cards::Card;
use crate::tricks::engine::Evaluator;
use crate::tricks::hand::Hand;
use crate::tricks::notation::Notation;
use crate::tricks::round::{Round, Side};
use crate::tricks::solver::TrickGame;

/// A card that was played, beside those that should have been.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct Play<G: Notation> {
    /// The card.
    pub card: Card<G>,
    /// Who played it.
    pub player: Side,
    /// The total for [`Side::Hand`] with perfect play after this card.
    pub tricks: u8,
    /// The tricks that its player gave away.
    pub lost: u8,
    /// All cards that would have given nothing away.
    #[serde(with = "crate::tricks::notation::as_list")]
    pub best: Hand<G>,
}

/// What each card of a round was worth.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct Review<G: Notation> {
    /// The tricks of [`Side::Hand`] with perfect play from the start.
    pub tricks: u8,
    /// The cards played, in order.
    pub plays: Vec<Play<G>>,
}

impl<G: Notation> Review<G> {
    /// The tricks that a player gave away in all.
    pub fn lost_by(&self, side: Side) -> u8 {
        let his = self.plays.iter().filter(|play| play.player == side);
        his.fold(0, |sum, play| sum.saturating_add(play.lost))
    }
}

impl<G: TrickGame> Solver<G> {
    /// Goes over a whole or partial round.
    ///
    /// ```
    /// use cardbase::orko::Solver;
    ///
    /// let review = Solver::embedded().review(&"R1 R3 / R2 G1 | R1 R2".parse()?);
    /// assert_eq!((review.plays[0].lost, review.plays[0].best), (2, "R3".parse()?));
    /// # Ok::<(), cardbase::StateError>(())
    /// ```
    pub fn review(&self, round: &Round<G>) -> Review<G> {
        let (evaluator, mut now) =
            (self.engine().start(Control::default()), Round::new(round.start()));
        let plays = round.played().map(|card| evaluator.appraise(&mut now, card)).collect();
        Review { tricks: evaluator.value(&round.start()), plays }
    }

    /// [`Self::review`], unless `control` ends the search.
    ///
    /// # Errors
    ///
    /// The time ran out, or the search was cancelled. The error has the bounds of [`Review::tricks`].
    pub fn review_with(&self, round: &Round<G>, control: Control) -> Result<Review<G>, Stopped> {
        let tricks = self.answer_with(&round.start(), control)?;
        let (meter, mut now) =
            (control.meter(round.played().count() as u64), Round::new(round.start()));
        let plays = round.played().map(|card| {
            let evaluator = self.engine().start(control);
            let play = evaluator.in_time(&now.position(), |_| evaluator.appraise(&mut now, card));
            meter.advance(1);
            play.map_err(|_| Stopped { low: tricks, high: tricks })
        });
        Ok(Review { tricks, plays: plays.collect::<Result<_, _>>()? })
    }
}

impl<G: Notation> Evaluator<'_, G> {
    /// Plays a legal card, and says what it was worth.
    fn appraise(&self, round: &mut Round<G>, card: Card<G>) -> Play<G> {
        let moves: Vec<_> = self.moves(&round.position()).collect();
        let (most, best) = best_of(&moves);
        let got = moves.iter().find(|option| option.card == card).map_or(0, |option| option.tricks);
        let player = round.turn().unwrap_or(Side::Hand);
        let tricks = round.total_if(got);
        round.play_legal(card);
        Play { card, player, tricks, lost: most - got, best: best.collect() }
    }
}

//! Goes over a round card by card.

use serde::{Deserialize, Serialize};

use super::advice::best_of;
use crate::control::{Control, Stopped};
use crate::orko::cards::Card;
use crate::orko::engine::Engine;
use crate::orko::hand::Hand;
use crate::orko::round::{Round, Side};
use crate::orko::solver::Solver;

/// A card that was played, beside those that should have been.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Play {
    /// The card.
    pub card: Card,
    /// Who played it.
    pub player: Side,
    /// The total for [`Side::Hand`] with perfect play after this card.
    pub tricks: u8,
    /// The tricks that its player gave away.
    pub lost: u8,
    /// All cards that would have given nothing away.
    pub best: Hand,
}

/// What each card of a round was worth.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Review {
    /// The tricks of [`Side::Hand`] with perfect play from the start.
    pub tricks: u8,
    /// The cards played, in order.
    pub plays: Vec<Play>,
}

impl Review {
    /// The tricks that a player gave away in all.
    pub fn lost_by(&self, side: Side) -> u8 {
        let his = self.plays.iter().filter(|play| play.player == side);
        his.fold(0, |sum, play| sum.saturating_add(play.lost))
    }
}

impl Solver<'_> {
    /// Goes over a whole or partial round.
    ///
    /// ```
    /// use cardbase::orko::Solver;
    ///
    /// let review = Solver::embedded().review(&"R1 R3 / R2 G1 | R1 R2".parse()?);
    /// assert_eq!((review.plays[0].lost, review.plays[0].best), (2, "R3".parse()?));
    /// # Ok::<(), cardbase::StateError>(())
    /// ```
    pub fn review(&self, round: &Round) -> Review {
        let (engine, mut now) = (Engine::new(self, Control::default()), Round::new(round.start()));
        let plays = round.played().map(|card| engine.appraise(&mut now, card)).collect();
        Review { tricks: engine.value(&round.start()), plays }
    }

    /// [`Self::review`], unless `control` ends the search.
    ///
    /// # Errors
    ///
    /// It does. The bounds are those of [`Review::tricks`].
    pub fn review_with(&self, round: &Round, control: Control) -> Result<Review, Stopped> {
        let tricks = self.answer_with(&round.start(), control)?;
        let (meter, mut now) =
            (control.meter(round.played().count() as u64), Round::new(round.start()));
        let plays = round.played().map(|card| {
            let engine = Engine::new(self, control);
            let play = engine.vouch(&now.position(), |_| engine.appraise(&mut now, card));
            meter.advance(1);
            play.map_err(|_| Stopped { low: tricks, high: tricks })
        });
        Ok(Review { tricks, plays: plays.collect::<Result<_, _>>()? })
    }
}

impl Engine<'_> {
    /// Plays a legal card, and says what it was worth.
    fn appraise(&self, round: &mut Round, card: Card) -> Play {
        let moves: Vec<_> = self.moves(&round.position()).collect();
        let (most, best) = best_of(&moves);
        let got = moves.iter().find(|option| option.card == card).map_or(0, |option| option.tricks);
        let player = round.turn().unwrap_or(Side::Hand);
        let tricks = round.total_if(got);
        round.play_legal(card);
        Play { card, player, tricks, lost: most - got, best: best.collect() }
    }
}

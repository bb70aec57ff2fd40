//! Goes over a record card by card.

use serde::{Deserialize, Serialize};

use super::dealer::Dealer;
use super::player::{Player, after};
use super::round::Round;
use super::state::HELD;
use super::trial::GAMES_IN_A_GUESS;
use super::view::View;
use crate::base::random::Random;
use crate::tricks::{self, Side};
use crate::whist::cards::{Card, Hand};

/// An estimated loss is clear of the noise from so many standard errors on, and so many tricks.
const CLEAR_ERRORS: f64 = 3.0;
const CLEAR_TRICKS: f64 = 0.1;

/// A card that was played, beside those that should have been.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Play {
    /// The trick, from 1.
    pub trick: usize,
    /// The card.
    pub card: Card,
    /// Who played it.
    pub player: Side,
    /// Whether the stock was gone, so that nothing is an estimate.
    pub exact: bool,
    /// The tricks that count which the owner of the view could expect after it.
    pub tricks: f64,
    /// Their standard error.
    pub error: f64,
    /// The tricks that its player gave away.
    pub lost: f64,
    /// Whether that loss is clear of the noise.
    pub mistake: bool,
    /// The best card, or all of them if it is exact.
    pub best: Hand,
}

impl Player<'_> {
    /// Judges the player's own cards in the first 13 tricks by what he knew at the time, and the
    /// cards of both exactly after that.
    pub fn review(&self, view: &View) -> Vec<Play> {
        // Any deck that fits gives his earlier views.
        let (you, score) = (view.side(), self.score_of(view));
        let mut round = Round::new(Dealer::new(view).deal(&mut Random::new(0))).with_score(score);
        let mut plays = Vec::new();
        for (at, card) in view.played().take(2 * HELD).enumerate() {
            if round.turn() == Some(you)
                && let Ok(trial) =
                    self.with_score(score).trial(round.view(you), GAMES_IN_A_GUESS, Some(card))
            {
                let (tricks, loss) = (trial.tricks(card), trial.loss(card));
                plays.push(Play {
                    trick: at / 2 + 1,
                    card,
                    player: you,
                    exact: false,
                    tricks: tricks.mean,
                    error: tricks.error,
                    lost: loss.mean,
                    mistake: loss.mean >= CLEAR_TRICKS.max(CLEAR_ERRORS * loss.error),
                    best: Hand::default().with(trial.best()),
                });
            }
            round.play(card).expect("an imagined deck allows the cards of its view");
        }
        if view.stock() > 0 {
            return plays;
        }
        let start = after(view, 2 * HELD);
        let mut ending = tricks::Round::new(start.position);
        view.played().skip(2 * HELD).for_each(|card| _ = ending.play_legal(card));
        let exact = self.solver.review(&ending).plays.into_iter().enumerate();
        plays.extend(exact.map(|(at, play)| Play {
            trick: HELD + at / 2 + 1,
            card: play.card,
            player: if play.player == Side::Hand { start.mover } else { start.mover.other() },
            exact: true,
            tricks: start.total_if(you, score, play.tricks).into(),
            error: 0.0,
            lost: play.lost.into(),
            mistake: play.lost > 0,
            best: play.best,
        }));
        plays
    }
}

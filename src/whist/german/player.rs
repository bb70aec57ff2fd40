//! Advice from one player's view.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::dealer::Dealer;
use super::state::{Score, State};
use super::trial::{Effort, Estimate, GAMES_IN_A_GUESS, Trial};
use super::view::{Due, View};
use super::weights::Weights;
use crate::base::error::StateError;
use crate::base::random::Random;
use crate::whist::cards::Card;
use crate::whist::solver::Solver;

/// A legal card and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Move {
    /// The card.
    pub card: Card,
    /// The tricks that count which its player can expect in all, those taken so far included.
    pub tricks: f64,
    /// Their standard error. It leaves out that both players may play otherwise than imagined.
    pub error: f64,
    /// His chance of taking more than half of them.
    pub win: f64,
}

/// What to play now.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Advice {
    /// A card with the most tricks.
    pub best: Card,
    /// Whether the stock is gone, so that nothing is an estimate.
    pub exact: bool,
    /// The games that were imagined, or 0 if it is exact.
    pub samples: u32,
    /// Every legal card.
    pub moves: Vec<Move>,
}

/// Plays German whist for the most tricks. Its advice depends on the view and on these settings alone.
#[derive(Clone, Copy, Debug)]
pub struct Player<'a> {
    pub(super) solver: &'a Solver<'a>,
    weights: &'a Weights<'a>,
    score: Score,
    samples: u32,
    seed: u64,
}

impl<'a> Player<'a> {
    /// The games that it imagines for a move, unless it is told otherwise.
    pub const SAMPLES: u32 = 1000;
    /// The name and the samples of each level of `cardbase play german`.
    pub const LEVELS: [(&'static str, u32); 3] =
        [("easy", 2), ("normal", 24), ("best", Self::SAMPLES)];
    /// The most that it can be told.
    pub const MOST_SAMPLES: u32 = 100_000;

    /// It uses the solver's table and threads, plays for the last 13 tricks, and has the seed 0.
    pub fn new(solver: &'a Solver<'a>) -> Self {
        static EMBEDDED: LazyLock<Weights> = LazyLock::new(Weights::embedded);
        Self { solver, weights: &EMBEDDED, score: Score::Last, samples: Self::SAMPLES, seed: 0 }
    }

    /// With these weights, and not the embedded ones. With none it can judge only the last 13 tricks.
    #[must_use]
    pub fn with_weights(self, weights: &'a Weights<'a>) -> Self {
        Self { weights, ..self }
    }

    /// Playing for these tricks, unless a view says which count.
    #[must_use]
    pub fn with_score(self, score: Score) -> Self {
        Self { score, ..self }
    }

    /// Imagining other games.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Imagining so many games for a move.
    ///
    /// # Errors
    ///
    /// They are not from 1 to [`Self::MOST_SAMPLES`].
    pub fn with_samples(self, samples: u32) -> Result<Self, StateError> {
        let most = Self::MOST_SAMPLES;
        match (1..=most).contains(&samples) {
            true => Ok(Self { samples, ..self }),
            false => {
                Err(StateError::impossible(format!("samples are from 1 to {most}, not {samples}")))
            }
        }
    }

    /// What each legal card is worth.
    ///
    /// # Errors
    ///
    /// It is not this player's turn, or the view ends before the face-up card.
    pub fn advise(&self, view: &View) -> Result<Advice, StateError> {
        Self::check_turn(view)?;
        self.advice(view)
    }

    /// The card to play as an opponent. With few samples it trusts them more than they deserve, and
    /// so plays worse than [`Self::advise`] would. From 200 on it is the best card of that.
    ///
    /// # Errors
    ///
    /// As for [`Self::advise`].
    pub fn choose(&self, view: &View) -> Result<Card, StateError> {
        Self::check_turn(view)?;
        let trust = GAMES_IN_A_GUESS.min(f64::from(self.samples) / 5.0);
        Ok(if view.stock() > 0 {
            self.trial(view, trust, None)?.best()
        } else {
            self.advice(view)?.best
        })
    }

    fn check_turn(view: &View) -> Result<(), StateError> {
        let cause = match view.due() {
            Due::Played(side) if side == view.side() => return Ok(()),
            Due::Played(_) => "it is the opponent's turn, so give his card too",
            Due::Nothing => return Err(StateError::impossible("the game is over")),
            _ => "the face-up card is missing",
        };
        Err(StateError::impossible(format!("trick {}: {cause}", view.tricks().len() + 1)))
    }

    fn advice(&self, view: &View) -> Result<Advice, StateError> {
        if view.stock() > 0 {
            let trial = self.trial(view, GAMES_IN_A_GUESS, None)?;
            let moves = view.legal_cards().cards().map(|card| {
                let Estimate { mean, error } = trial.tricks(card);
                Move { card, tricks: mean, error, win: trial.win(card) }
            });
            return Ok(Advice {
                best: trial.best(),
                exact: false,
                samples: self.samples,
                moves: moves.collect(),
            });
        }
        let (state, score) = (after(view, usize::MAX), self.score_of(view));
        let moves = Vec::from_iter(self.solver.moves(&state.position).map(|option| {
            let tricks = state.total_if(view.side(), score, option.tricks);
            Move {
                card: option.card,
                tricks: tricks.into(),
                error: 0.0,
                win: score.wins(tricks).into(),
            }
        }));
        let best = self.solver.choose(&state.position).unwrap_or(moves[0].card);
        Ok(Advice { best, exact: true, samples: 0, moves })
    }

    pub(super) fn score_of(&self, view: &View) -> Score {
        view.score().unwrap_or(self.score)
    }

    pub(super) fn trial(
        &self,
        view: &View,
        trust: f64,
        keep: Option<Card>,
    ) -> Result<Trial<'a>, StateError> {
        let (score, games) = (self.score_of(view), self.samples as usize);
        let effort = Effort { games, seed: self.seed, trust };
        let missing = || StateError::impossible("the weights of german.bin are missing");
        let policies = self.weights.table.as_ref().ok_or_else(missing)?.policies(score);
        Ok(Trial::new(self.solver, policies, (view, score), effort, keep))
    }
}

/// The game after so many of a view's cards. Once the stock is gone, any deck that fits gives the same hands.
pub fn after(view: &View, cards: usize) -> State {
    let mut state = State::new(&Dealer::new(view).deal(&mut Random::new(0)));
    view.played().take(cards).for_each(|card| state.play(card));
    state
}

//! Advice from one player's view.

use std::sync::LazyLock;

use super::advice::{Advice, Move};
use super::dealer::Dealer;
use super::games::{Estimate, Games};
use super::reason::reason;
use super::state::Score;
use super::trial::{GAMES_IN_A_GUESS, Trial};
use super::view::{Due, View};
use super::weights::Weights;
use crate::base::{Control, Result, StateError, lock, refuse};
use crate::whist::cards::Card;
use crate::whist::solver::Solver;

/// The cards of two games that are played while the stock lasts.
const MOST_REMEMBERED: usize = 26;

/// Plays German whist for the win. Its advice depends on the view and on these settings alone.
#[derive(Clone, Copy, Debug)]
pub struct Player<'a> {
    solver: &'a Solver,
    weights: &'a Weights,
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
    pub fn new(solver: &'a Solver) -> Self {
        static EMBEDDED: LazyLock<Weights> = LazyLock::new(Weights::embedded);
        Self { solver, weights: &EMBEDDED, score: Score::Last, samples: Self::SAMPLES, seed: 0 }
    }

    /// With these weights, and not the embedded ones. With none it can judge only the last 13 tricks.
    #[must_use]
    pub fn with_weights(self, weights: &'a Weights) -> Self {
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
    pub fn with_samples(self, samples: u32) -> Result<Self> {
        let most = Self::MOST_SAMPLES;
        match (1..=most).contains(&samples) {
            true => Ok(Self { samples, ..self }),
            false => refuse(format!("samples are from 1 to {most}, not {samples}")),
        }
    }

    /// What each legal card is worth.
    ///
    /// # Errors
    ///
    /// It is not this player's turn, or the view ends before the face-up card.
    pub fn advise(&self, view: &View) -> Result<Advice> {
        self.advice(view, None)
    }

    /// The same, with a reason that compares the best card with this one. It is tried in every
    /// imagined game, and may then turn out to be level. The best card stays the same.
    ///
    /// # Errors
    ///
    /// As for [`Self::advise`], or the card is illegal.
    pub fn compare(&self, view: &View, rival: Card) -> Result<Advice> {
        Self::check_turn(view)?;
        view.clone().see(rival).and_then(|()| self.advice(view, Some(rival)))
    }

    /// The card to play as an opponent. With few samples it trusts them more than they deserve, and
    /// so plays worse than [`Self::advise`] would. From 200 on it is the best card of that.
    ///
    /// # Errors
    ///
    /// As for [`Self::advise`].
    pub fn choose(&self, view: &View) -> Result<Card> {
        Self::check_turn(view)?;
        let trust = GAMES_IN_A_GUESS.min(f64::from(self.samples) / 5.0);
        if view.stock() > 0 {
            return Ok(self.trial(view, trust)?.best());
        }
        let ending = Dealer::new(view).state().position;
        self.solver.choose(&ending).ok_or_else(|| StateError::impossible("the game is over"))
    }

    /// The same as [`Self::compare`], but the last few are remembered. So a review is quick if one was
    /// asked for a move before.
    pub(super) fn judge(&self, view: &View, card: Card) -> Result<Advice> {
        let (question, judged) = (
            format!("{view} {card} {} {} {}", self.score, self.samples, self.seed),
            &self.weights.search,
        );
        if let Some((_, advice)) = lock(judged).iter().find(|(asked, _)| *asked == question) {
            return Ok(advice.clone());
        }
        let (advice, mut judged) = (self.compare(view, card)?, lock(judged));
        if view.stock() > 0 {
            judged.insert(0, (question, advice.clone()));
            judged.truncate(MOST_REMEMBERED);
        }
        Ok(advice)
    }

    pub(super) fn check_turn(view: &View) -> Result {
        let cause = match view.due() {
            Due::Played(side) if side == view.side() => return Ok(()),
            Due::Played(_) => "it is the opponent's turn, so give his card too",
            Due::Nothing => return refuse("the game is over"),
            _ => "the face-up card is missing",
        };
        refuse(format!("trick {}: {cause}", view.tricks().len() + 1))
    }

    fn advice(&self, view: &View, rival: Option<Card>) -> Result<Advice> {
        Self::check_turn(view)?;
        let dealer = Dealer::new(view);
        if view.stock() > 0 {
            let mut trial = self.trial(view, GAMES_IN_A_GUESS)?;
            let (best, samples) = (trial.best(), trial.games.all.len() as u32);
            let rival = rival.filter(|&card| card != best).inspect(|&card| trial.finish(card));
            let moves = Vec::from_iter(view.legal_cards().cards().map(|card| {
                let (tried, takes) = (trial.of(card), dealer.takes(card));
                let Estimate { mean, error } = trial.tricks(tried);
                Move { card, tricks: mean, error, win: tried.win, takes }
            }));
            let rival = rival.or(usual_rival(&moves, best, &|it| trial.is_mistake(it.card)));
            let worth = trial.games.worth_of_up(best, &trial.of(best).results);
            let reason = reason(view, &trial, rival, worth, &|card| dealer.takes(card));
            return Ok(Advice { best, exact: false, samples, moves, reason, worth: Some(worth) });
        }
        // Once the stock is gone, any deck that fits gives the same hands.
        let (state, score) = (dealer.state(), self.score_of(view));
        let moves = Vec::from_iter(self.solver.moves(&state.position).map(|option| {
            let (card, tricks) = (option.card, state.total_if(view.side(), score, option.tricks));
            let (win, takes) = (score.wins(tricks).into(), dealer.takes(card));
            Move { card, tricks: tricks.into(), error: 0.0, win, takes }
        }));
        let best = self.choose(view)?;
        let usual = usual_rival(&moves, best, &|it| it.tricks < Move::of(&moves, best).tricks);
        let rival = rival.filter(|&card| card != best).or(usual);
        let reason = self.solver.reason(&state.position, best, rival, Control::default());
        let reason = reason.expect("nothing stops a search with no limit");
        Ok(Advice { best, exact: true, samples: 0, moves, reason, worth: None })
    }

    pub(super) fn score_of(&self, view: &View) -> Score {
        view.score().unwrap_or(self.score)
    }

    fn trial(&self, view: &View, trust: f64) -> Result<Trial<'a>> {
        let (score, effort) = (self.score_of(view), (self.samples as usize, self.seed));
        let missing = || StateError::impossible("the weights of german.bin are missing");
        let policies = self.weights.table.as_ref().ok_or_else(missing)?.policies(score);
        Ok(Trial::new(Games::new(self.solver, policies, view, score, effort), trust))
    }
}

/// The best of the mistakes, or else of all other cards.
fn usual_rival(moves: &[Move], best: Card, is_mistake: &dyn Fn(&Move) -> bool) -> Option<Card> {
    let others = moves.iter().filter(|it| it.card != best);
    others
        .max_by(|a, b| is_mistake(a).cmp(&is_mistake(b)).then(a.tricks.total_cmp(&b.tricks)))
        .map(|it| it.card)
}

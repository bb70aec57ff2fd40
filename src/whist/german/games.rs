//! The games that fit a view, and how they end after each card.

use std::ops::Range;

use super::dealer::Dealer;
use super::policy::{Game, Policy, Shared};
use super::state::{Score, State};
use super::view::View;
use crate::base::{Random, cpu};
use crate::whist::cards::Card;
use crate::whist::solver::Solver;

/// Games that one thread takes at a time.
const GAMES_PER_JOB: usize = 32;

/// So many games show the differences between two cards that are worth a word.
const GAMES_FOR_A_REASON: usize = 128;

/// A mean and its standard error.
#[derive(Clone, Copy, Default)]
pub struct Estimate {
    pub mean: f64,
    pub error: f64,
}

/// Games in which it is the player's turn, with the stock not gone.
pub struct Games<'a> {
    solver: &'a Solver,
    pub policy: &'a Policy,
    pub score: Score,
    pub all: Vec<Game<'a>>,
    /// At the last trick of the stock every deal that fits is here, with its chance.
    pub chances: Option<Vec<f64>>,
}

impl<'a> Games<'a> {
    /// Imagines so many, unless they are few enough to count.
    pub fn new(
        solver: &'a Solver,
        policies: &'a [Policy; 2],
        view: &View,
        score: Score,
        (samples, seed): (usize, u64),
    ) -> Self {
        let (dealer, policy) = (Dealer::new(view), &policies[0]);
        if view.stock() == 2 {
            let game =
                |(state, chance)| (Game { state, side: view.side(), opponent: policy }, chance);
            let (all, chances) = dealer.last_deals().map(game).unzip();
            return Self { solver, policy, score, all, chances: Some(chances) };
        }
        // Each job has a stretch of its own, far from the numbers that dealt the real game.
        let turn = view.played().count() as u64 + 1;
        let random = |first: usize| Random::skipping(seed, turn << 48 | (first as u64) << 16);
        let odds = dealer.odds_of_opponents(policies, samples, &mut random(samples));
        let all = in_jobs(solver, 0..samples, |job| {
            let (mut random, mut shared) = (random(job.start), Shared::ZERO);
            Vec::from_iter(job.map(|_| {
                let opponent = &policies[random.weighted(&odds)];
                dealer.imagine_likely(opponent, &mut shared, &mut random)
            }))
        });
        Self { solver, policy, score, all, chances: None }
    }

    /// The mean of a number from each of the first games. Where they are a sample, one more number,
    /// two away from the mean, keeps the error of very few from looking small.
    pub fn mean(&self, numbers: impl ExactSizeIterator<Item = f64> + Clone) -> Estimate {
        if let Some(chances) = &self.chances {
            // Rounded, so that sums in another order are level.
            let sum: f64 = numbers.zip(chances).map(|(number, chance)| number * chance).sum();
            return Estimate { mean: (sum * 1e9).round() / 1e9, error: 0.0 };
        }
        let count = numbers.len() as f64;
        let mean = numbers.clone().sum::<f64>() / count;
        let squares: f64 = numbers.map(|number| (number - mean) * (number - mean)).sum();
        Estimate { mean, error: (squares + 4.0).sqrt() / count }
    }

    /// The tricks that count which the player ends with in some of the games, after a card.
    pub fn tricks(&self, card: Card, games: Range<usize>) -> Vec<u8> {
        self.finish(card, games, |_| ())
    }

    /// The same, with a `change` once the trick in play is over.
    fn finish(&self, card: Card, games: Range<usize>, change: fn(&mut State)) -> Vec<u8> {
        in_jobs(self.solver, games, |job| {
            let mut games = self.after(card, job);
            games.iter_mut().for_each(|game| change(&mut game.state));
            self.policy.finish(&mut games, self.score, self.solver)
        })
    }

    /// Some of the games once the trick in play is over. At the last trick of the stock the opponent
    /// answers as if he saw every card, so that a win which is called certain is so.
    fn after(&self, card: Card, games: Range<usize>) -> Vec<Game<'a>> {
        let (mut games, mut shared) = (self.all[games].to_vec(), Shared::ZERO);
        for Game { state, side, opponent } in &mut games {
            state.play(card);
            let result = |&reply: &Card| {
                let mut end = *state;
                end.play(reply);
                end.total_if(*side, self.score, self.solver.answer(&end.position))
            };
            let reply = state.position.led.and_then(|_| match self.chances {
                Some(_) => state.position.legal_cards().cards().min_by_key(result),
                None => cpu::with_wide_vectors(
                    #[inline(always)]
                    || opponent.choose(state, &mut shared),
                ),
            });
            reply.into_iter().for_each(|reply| state.play(reply));
        }
        games
    }

    /// How often a card gets the face-up one.
    pub fn gets(&self, card: Card) -> f64 {
        let games = self.after(card, 0..self.all.len().min(GAMES_FOR_A_REASON));
        self.mean(games.iter().map(|it| f64::from(it.state.mover == it.side))).mean
    }

    /// The tricks that it is worth to draw the face-up card and not the one below it. Some games
    /// that gave these `tricks` after a card are played again, with the two exchanged.
    pub fn worth_of_up(&self, card: Card, tricks: &[u8]) -> f64 {
        let games = 0..(tricks.len() / 4).max(GAMES_PER_JOB).min(tricks.len());
        let exchanged = self.finish(card, games.clone(), State::exchange_draws);
        self.mean(self.after(card, games).iter().enumerate().map(|(at, game)| {
            let gain = f64::from(tricks[at]) - f64::from(exchanged[at]);
            if game.state.mover == game.side { gain } else { -gain }
        }))
        .mean
    }
}

/// The results for some games, from `job` with each share of them.
fn in_jobs<T: Send>(
    solver: &Solver,
    games: Range<usize>,
    job: impl Fn(Range<usize>) -> Vec<T> + Sync,
) -> Vec<T> {
    let start = |at: usize| (games.start + at * GAMES_PER_JOB).min(games.end);
    let parts =
        solver.work.map(games.len().div_ceil(GAMES_PER_JOB), |at| job(start(at)..start(at + 1)));
    parts.into_iter().flatten().collect()
}

//! Tries each card in the same imagined games, and spends most of them on the best cards.

use std::convert::Infallible;

use super::features::{Sight, distinct_cards, next_down};
use super::policy::{Game, Policy, TRICKS_PER_POINT};
use super::state::Score;
use super::view::View;
use crate::base::cpu;
use crate::base::random::Random;
use crate::whist::cards::Card;
use crate::whist::solver::Solver;

/// Games that one thread takes at a time.
const GAMES_PER_JOB: usize = 32;
/// Every card is tried in an eighth of the games, the best 4 in a quarter, and so on.
const FIRST_PART: usize = 8;
const STAGES: [(usize, usize); 3] = [(4, 4), (3, 2), (2, 1)];
/// In picking those cards, the policy's opinion counts as one in so many of the games.
const OPINION: f64 = 5.0;

/// A mean and its standard error.
#[derive(Clone, Copy)]
pub struct Estimate {
    pub mean: f64,
    pub error: f64,
}

impl Estimate {
    /// One more number, two away from the mean, keeps the error of very few from looking small.
    fn of(numbers: impl ExactSizeIterator<Item = f64> + Clone) -> Self {
        let count = numbers.len() as f64;
        let mean = numbers.clone().sum::<f64>() / count;
        let squares: f64 = numbers.map(|number| (number - mean) * (number - mean)).sum();
        Self { mean, error: (squares + 4.0).sqrt() / count }
    }
}

pub struct Trial<'a> {
    solver: &'a Solver<'a>,
    score: Score,
    games: Vec<Game<'static>>,
    /// One of each run of equal cards, with the tricks that it gave in the first so many games.
    tries: Vec<(Card, Vec<u8>)>,
    best: usize,
}

impl<'a> Trial<'a> {
    /// It must be the player's turn, with the stock not gone. A card to `keep` gets all the games.
    pub fn new(
        solver: &'a Solver,
        view: &View,
        score: Score,
        [games, seed]: [u64; 2],
        keep: Option<Card>,
    ) -> Self {
        let (policies, games) = (Policy::tuned(score), games as usize);
        let turn = view.played().count() as u64;
        let imagined = in_jobs(solver, games, |first, count| {
            // Each job has a stretch of its own, far from the numbers that dealt the real game.
            let mut random = Random::skipping(seed, (turn + 1) << 48 | (first as u64) << 16);
            cpu::with_wide_vectors(
                #[inline(always)]
                || {
                    let mut games = Vec::with_capacity(count);
                    while games.len() < count {
                        games.push(view.imagine_likely(policies, &mut random));
                    }
                    games
                },
            )
        });
        let state = imagined[0].state;
        let tries = distinct_cards(&state).cards().map(|card| (card, Vec::new())).collect();
        let mut trial = Self { solver, score, games: imagined, tries, best: 0 };
        (0..trial.tries.len()).for_each(|at| trial.extend(at, games.div_ceil(FIRST_PART)));

        // Any other reply does no more than a lower card would.
        let rated = Sight::new(&state).map(|sight| (sight.choices, policies[0].ratings(&sight)));
        let (choices, ratings) = rated.unwrap_or_default();
        let choices = Vec::from_iter(choices.cards().map(|card| trial.place(card)));
        let mut left = Vec::from_iter(choices.iter().copied().zip(ratings));
        for (cards, part) in STAGES {
            let promise = |&(at, rating): &(usize, f32)| {
                trial.sum(at) as f64 + f64::from(TRICKS_PER_POINT * rating) * games as f64 / OPINION
            };
            left.sort_by(|a, b| promise(b).total_cmp(&promise(a)));
            left.truncate(cards);
            left.iter().for_each(|&(at, _)| trial.extend(at, games.div_ceil(part)));
        }
        // No choice that was left out may look better than the best.
        trial.best = left[0].0;
        while let Some(&at) = choices.iter().find(|&&at| trial.lead(at, f64::from).mean > 0.0) {
            trial.extend(at, games);
            trial.best = if trial.sum(at) > trial.sum(trial.best) { at } else { trial.best };
        }
        keep.into_iter().for_each(|card| trial.extend(trial.place(card), games));
        trial
    }

    /// Tries a card in more games, up to so many.
    fn extend(&mut self, at: usize, games: usize) {
        let (card, done) = (self.tries[at].0, self.tries[at].1.len());
        let tricks = in_jobs(self.solver, games.saturating_sub(done), |first, count| {
            let mut games = self.games[done + first..][..count].to_vec();
            games.iter_mut().for_each(|game| game.state.play(card));
            Policy::tuned(self.score)[0].finish(&mut games, self.score, self.solver)
        });
        self.tries[at].1.extend(tricks);
    }

    fn sum(&self, at: usize) -> u64 {
        self.tries[at].1.iter().map(|&tricks| u64::from(tricks)).sum()
    }

    fn place(&self, card: Card) -> usize {
        let like = next_down(distinct_cards(&self.games[0].state), card);
        self.tries.iter().position(|(tried, _)| *tried == like).unwrap_or(0)
    }

    /// How much more a try is worth than the best, over the games that both were played in.
    fn lead(&self, at: usize, worth: impl Fn(u8) -> f64 + Copy) -> Estimate {
        let pairs = self.tries[at].1.iter().zip(&self.tries[self.best].1);
        Estimate::of(pairs.map(move |(&own, &best)| worth(own) - worth(best)))
    }

    /// The tricks that a legal card gives away.
    pub fn loss(&self, card: Card) -> Estimate {
        let lead = self.lead(self.place(card), f64::from);
        Estimate { mean: lead.mean.min(0.0).abs(), ..lead }
    }

    /// What a legal card is worth, given the `worth` of each number of tricks. It is measured from
    /// the best card, whose results in the same games show how lucky those were.
    fn worth(&self, card: Card, worth: impl Fn(u8) -> f64 + Copy) -> [Estimate; 2] {
        let best = Estimate::of(self.tries[self.best].1.iter().map(move |&tricks| worth(tricks)));
        [best, self.lead(self.place(card), worth)]
    }

    /// The tricks that count after a legal card.
    pub fn tricks(&self, card: Card) -> Estimate {
        let ([best, lead], own) = (self.worth(card, f64::from), &self.tries[self.place(card)].1);
        let error = match own.len() == self.games.len() {
            true => Estimate::of(own.iter().map(|&tricks| tricks.into())).error,
            false => (best.error * best.error + lead.error * lead.error).sqrt(),
        };
        Estimate { mean: (best.mean + lead.mean.min(0.0)).max(0.0), error }
    }

    /// The chance of winning after it.
    pub fn win(&self, card: Card) -> f64 {
        let [best, lead] = self.worth(card, |tricks| self.score.wins(tricks).into());
        (best.mean + lead.mean).clamp(0.0, 1.0)
    }

    /// Of equal cards, it is one that the opponent knows of, so that playing it tells him least.
    pub fn best(&self) -> Card {
        let game = &self.games[0].state;
        let equal =
            game.position.legal_cards().cards().filter(|&card| self.place(card) == self.best);
        equal.min_by_key(|&card| !game.shown.contains(card)).unwrap_or(self.tries[self.best].0)
    }
}

/// The results for so many games, from `job` with the first and the count of each share.
fn in_jobs<T: Send>(
    solver: &Solver,
    games: usize,
    job: impl Fn(usize, usize) -> Vec<T> + Sync,
) -> Vec<T> {
    let (jobs, mut all) = (games.div_ceil(GAMES_PER_JOB), Vec::with_capacity(games));
    let make =
        |_: &mut (), at| job(at * GAMES_PER_JOB, GAMES_PER_JOB.min(games - at * GAMES_PER_JOB));
    let Ok(()) = solver.work.in_order(jobs, jobs, make, |part| {
        all.extend(part);
        Ok::<(), Infallible>(())
    });
    all
}

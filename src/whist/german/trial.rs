//! Tries each card in the same imagined games, and spends most of them on the best cards.
//!
//! The plain average of a card would flatter the one that is picked, since it is picked for its
//! luck too, and wrong those that are dropped early. So a card's *edge* over the others starts at
//! what the policy expects, and each game moves it a little. That is its expected value given all
//! games so far, which no choice of what to try next can bias.

use std::convert::Infallible;

use super::dealer::Dealer;
use super::features::{Features, distinct_cards, next_down};
use super::policy::{Game, Policy, Shared};
use super::state::{Score, State};
use super::view::View;
use crate::base::cpu;
use crate::base::random::Random;
use crate::whist::cards::Card;
use crate::whist::solver::Solver;

/// Games that one thread takes at a time.
const GAMES_PER_JOB: usize = 32;
/// So many of the best cards are tried in so many eighths of the games.
const STAGES: [(usize, usize); 4] = [(13, 1), (4, 2), (3, 4), (2, 8)];
// These five were fitted to trials of thousands of games, in about a thousand positions.
/// The tricks that a point of the policy's rating stands for, by [`Score`].
const TRICKS_PER_POINT: [f64; 2] = [0.06, 0.075];
/// The policy's guess at an edge is as good as so many games.
pub const GAMES_IN_A_GUESS: f64 = 40.0;
/// The further a guess puts a card behind the best, the further it may be off, by this part.
const GUESS_ERROR: f64 = 0.6;
/// How far one game's result is from what the edge and the luck of its deck say, in tricks.
const NOISE: f64 = 0.9;
/// The points that a reply is guessed to lose beside a lower one which does the same job.
const WASTE: f64 = 3.5;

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

/// How much work a trial does.
#[derive(Clone, Copy)]
pub struct Effort {
    pub games: usize,
    pub seed: u64,
    /// As how many games the policy's guess counts.
    pub trust: f64,
}

/// One of a run of equal cards.
struct Try {
    card: Card,
    edge: f64,
    /// In the first so many games.
    tricks: Vec<u8>,
}

pub struct Trial<'a> {
    solver: &'a Solver<'a>,
    policy: &'a Policy,
    score: Score,
    trust: f64,
    games: Vec<Game<'a>>,
    /// The best is first.
    tries: Vec<Try>,
    /// What each game gives a card that has no edge.
    levels: Vec<f64>,
}

impl<'a> Trial<'a> {
    /// It must be the player's turn, with the stock not gone. A card to `keep` gets all the games.
    pub fn new(
        solver: &'a Solver,
        policies: &'a [Policy; 2],
        (view, score): (&View, Score),
        Effort { games, seed, trust }: Effort,
        keep: Option<Card>,
    ) -> Self {
        let (dealer, turn) = (Dealer::new(view), view.played().count() as u64);
        let imagined = in_jobs(solver, games, |first, count| {
            // Each job has a stretch of its own, far from the numbers that dealt the real game.
            let mut random = Random::skipping(seed, (turn + 1) << 48 | (first as u64) << 16);
            cpu::with_wide_vectors(
                #[inline(always)]
                || {
                    let (mut games, mut shared) = (Vec::with_capacity(count), Shared::ZERO);
                    while games.len() < count {
                        games.push(dealer.imagine_likely(policies, &mut shared, &mut random));
                    }
                    games
                },
            )
        });
        let (policy, levels) = (&policies[0], Vec::new());
        let tries = guesses(&imagined[0].state, policy, score);
        let mut trial = Self { solver, policy, score, trust, games: imagined, tries, levels };
        let keep = keep.map(|card| trial.try_of(card).card);
        for (cards, eighths) in STAGES {
            let has_gone_on = |&at: &usize| trial.tries[at].tricks.len() == trial.levels.len();
            let left = (0..trial.tries.len()).filter(has_gone_on).enumerate();
            let left =
                left.filter(|&(rank, at)| rank < cards || Some(trial.tries[at].card) == keep);
            trial.play(&Vec::from_iter(left.map(|(_, at)| at)), (games * eighths).div_ceil(8));
            trial.tries.sort_by(|a, b| b.edge.total_cmp(&a.edge));
        }
        trial
    }

    /// Tries some cards in more games, up to so many. That tells how they compare with each other,
    /// and so their mean edge stays.
    fn play(&mut self, tried: &[usize], games: usize) {
        let (done, cards) = (self.levels.len(), tried.len() as f64);
        let mean_edge = tried.iter().map(|&at| self.tries[at].edge).sum::<f64>() / cards;
        for &at in tried {
            let card = self.tries[at].card;
            let tricks = self.finish(done..games, |game| game.state.play(card));
            self.tries[at].tricks.extend(tricks);
        }
        for game in done..games {
            let tricks = tried.iter().map(|&at| f64::from(self.tries[at].tricks[game]));
            self.levels.push(tricks.sum::<f64>() / cards - mean_edge);
        }
        for &at in tried {
            let Try { edge, tricks, .. } = &mut self.tries[at];
            let surprises =
                (done..games).map(|game| f64::from(tricks[game]) - self.levels[game] - *edge);
            *edge += surprises.sum::<f64>() / (self.trust + games as f64);
        }
    }

    /// The tricks in some of the games, if they go on from `start`.
    fn finish(&self, games: std::ops::Range<usize>, start: impl Fn(&mut Game) + Sync) -> Vec<u8> {
        in_jobs(self.solver, games.len(), |first, count| {
            let mut games = self.games[games.start + first..][..count].to_vec();
            games.iter_mut().for_each(&start);
            self.policy.finish(&mut games, self.score, self.solver)
        })
    }

    fn try_of(&self, card: Card) -> &Try {
        let like = next_down(distinct_cards(&self.games[0].state), card);
        self.tries.iter().find(|tried| tried.card == like).unwrap_or(&self.tries[0])
    }

    /// The variance that is left in an edge.
    fn doubt(&self, tried: &Try) -> f64 {
        let games = self.trust + tried.tricks.len() as f64;
        let guessed = GUESS_ERROR * (self.tries[0].edge - tried.edge) * self.trust / games;
        NOISE * NOISE / games + guessed * guessed
    }

    /// The tricks that a legal card gives away.
    pub fn loss(&self, card: Card) -> Estimate {
        let (own, best) = (self.try_of(card), &self.tries[0]);
        Estimate { mean: best.edge - own.edge, error: (self.doubt(own) + self.doubt(best)).sqrt() }
    }

    /// The least and the most tricks that count which the player can still end with.
    fn range(&self) -> [f64; 2] {
        let Game { state, side, .. } = &self.games[0];
        [
            state.taken(*side, self.score),
            self.score.tricks() - state.taken(side.other(), self.score),
        ]
        .map(f64::from)
    }

    /// The tricks that count after a legal card.
    pub fn tricks(&self, card: Card) -> Estimate {
        let (own, level, [least, most]) =
            (self.try_of(card), Estimate::of(self.levels.iter().copied()), self.range());
        let error = (level.error * level.error + self.doubt(own)).sqrt();
        Estimate { mean: (level.mean + own.edge).clamp(least, most), error }
    }

    /// The chance of winning after it: that of its results, moved so that they have its tricks as
    /// their mean. No game lies outside the range, and that bounds the chance on both sides.
    pub fn win(&self, card: Card) -> f64 {
        let (tricks, [least, most]) = (self.tricks(card).mean, self.range());
        let (own, needed) = (&self.try_of(card).tricks, f64::from(self.score.tricks() / 2 + 1));
        let results = own.iter().map(|&tricks| f64::from(tricks));
        let shift = tricks - Estimate::of(results.clone()).mean;
        let wins =
            Estimate::of(results.map(|result| (result + shift - needed + 1.0).clamp(0.0, 1.0)));
        let lowest = (tricks - needed + 1.0) / (most - needed + 1.0);
        let highest = (tricks - least) / (needed - least);
        if most < needed {
            0.0
        } else if least >= needed {
            1.0
        } else {
            wins.mean.max(lowest).min(highest)
        }
    }

    /// The tricks that it is worth to draw the face-up card and not the one below it. Some games of
    /// the best card are played again, with the two exchanged.
    pub fn worth_of_up(&self) -> Estimate {
        let Try { card, tricks, .. } = &self.tries[0];
        let games = (tricks.len() / 4).max(GAMES_PER_JOB).min(tricks.len());
        let end_trick = |Game { state, opponent, .. }: &mut Game| {
            state.play(*card);
            let mut shared = Shared::ZERO;
            if let Some(reply) =
                state.position.led.and_then(|_| opponent.choose(state, &mut shared))
            {
                state.play(reply);
            }
        };
        let exchanged = self.finish(0..games, |game| {
            end_trick(game);
            game.state.exchange_draws();
        });
        let gains = Vec::from_iter((0..games).map(|at| {
            let (mut game, gain) =
                (self.games[at], f64::from(tricks[at]) - f64::from(exchanged[at]));
            end_trick(&mut game);
            if game.state.mover == game.side { gain } else { -gain }
        }));
        Estimate::of(gains.into_iter())
    }

    /// Of equal cards, it is one that the opponent knows of, so that playing it tells him least.
    pub fn best(&self) -> Card {
        let (game, best) = (&self.games[0].state, self.tries[0].card);
        let equal =
            game.position.legal_cards().cards().filter(|&card| self.try_of(card).card == best);
        equal.min_by_key(|&card| !game.shown.contains(card)).unwrap_or(best)
    }
}

/// Each distinct card with the edge that the policy expects of it.
fn guesses(state: &State, policy: &Policy, score: Score) -> Vec<Try> {
    let Some(features) = Features::new(state) else { return Vec::new() };
    let mut shared = Shared::ZERO;
    policy.prepare(&features, &mut shared);
    let rating = |card| f64::from(policy.rate(&features, &shared, card).1);
    let guess = |card: Card| match next_down(features.choices, card) {
        choice if choice == card => rating(card),
        lower => rating(lower) - WASTE,
    };
    distinct_cards(state)
        .cards()
        .map(|card| Try {
            card,
            edge: TRICKS_PER_POINT[score as usize] * guess(card),
            tricks: Vec::new(),
        })
        .collect()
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

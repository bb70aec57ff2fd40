//! Tunes the policy by play against itself.
//!
//! At each turn of a game every card that the policy might choose is tried, and the game finished.
//! The ratings then move towards the cards that did better: a policy gradient, with Adam's steps.

use super::features::Features;
use super::policy::{Game, MIXING, OF_SUITS, ONE, Policy, ROWS, Row, Shared, WIDTH, shares};
use super::state::{Score, State, shuffled};
use crate::base::{Meter, Random, Work, cpu};
use crate::whist::solver::Solver;

/// A step has so many jobs of so many games, on any number of cores.
const JOBS: usize = 4;
const GAMES: usize = 32;
/// A file holds no larger weight.
const LARGEST: f32 = i16::MAX as f32 / ONE;
/// The size of the first step. It falls evenly to 0.
const FIRST_RATE: f32 = 0.008;
/// The rate rises from 0 over so many steps, while the moments know too little.
const WARM_UP: f32 = 200.0;
/// How far a step moves Adam's running mean of the slope, and that of its square.
const MOMENT_RATES: [f32; 2] = [0.1, 0.005];
/// Added to the slope and its square, so that the moments of a row that is never used do not underflow.
const TINY: [f32; 2] = [1e-20, 1e-4];
/// Each step pulls a weight towards 0 by this part of the rate.
const DECAY: f32 = 0.01;
/// The tricks that a point of rating stands for at the start and the end. More make the policy try more cards.
const FIRST_TRICKS_PER_POINT: f32 = 0.25;
const LAST_TRICKS_PER_POINT: f32 = 0.035;

/// The weights after so many steps from random ones.
pub fn tune(score: Score, steps: usize, seed: u64, work: Work, meter: &Meter) -> Vec<u8> {
    let (solver, mut random) = (Solver::embedded(), Random::new(seed));
    let mut small = |_| 0.4 * (random.fraction() as f32 - 0.5);
    let mut policy = Policy((0..ROWS).map(|_| Row(std::array::from_fn(&mut small))).collect());
    let mut moments = vec![[0.0f32; 2]; ROWS * WIDTH];
    for step in 0..steps {
        let left = 1.0 - step as f32 / steps as f32;
        let tricks_per_point = left * FIRST_TRICKS_PER_POINT + (1.0 - left) * LAST_TRICKS_PER_POINT;
        let seeds = [(); JOBS].map(|()| random.below(u64::MAX));
        let job = |job: usize| {
            let mut lesson =
                Lesson { policy: &policy, tricks_per_point, slope: vec![Row::ZERO; ROWS] };
            let mut random = Random::new(seeds[job]);
            (0..GAMES).for_each(|_| lesson.play(score, &solver, &mut random));
            lesson.slope
        };
        let mut slope = vec![Row::ZERO; ROWS];
        for part in work.map(JOBS, job) {
            slope.iter_mut().zip(&part).for_each(|(sum, row)| sum.add(1.0, row));
        }
        let rate = FIRST_RATE * left.min((step + 1) as f32 / WARM_UP);
        let weights = policy.0.iter_mut().flat_map(|row| &mut row.0);
        let slopes = slope.iter().flat_map(|row| row.0);
        for ((weight, slope), [mean, square]) in weights.zip(slopes).zip(&mut moments) {
            *mean += MOMENT_RATES[0] * (slope + TINY[0] - *mean);
            *square += MOMENT_RATES[1] * (slope * slope + TINY[1] - *square);
            *weight += rate * (*mean / square.sqrt() - DECAY * *weight);
            *weight = weight.clamp(-LARGEST, LARGEST);
        }
        meter.advance(1);
    }
    let weights = policy.0.iter().flat_map(|row| row.0);
    weights.flat_map(|weight| ((weight * ONE).round() as i16).to_le_bytes()).collect()
}

struct Lesson<'a> {
    policy: &'a Policy,
    tricks_per_point: f32,
    /// How the tricks grow with each weight.
    slope: Vec<Row>,
}

impl Lesson<'_> {
    fn play(&mut self, score: Score, solver: &Solver, random: &mut Random) {
        let mut state = State::new(&shuffled(random));
        while let Some(features) = Features::new(&state) {
            let (cards, mut pick) = (Vec::from_iter(features.choices), 0);
            if cards.len() > 1 {
                let game = Game { state, side: state.mover, opponent: self.policy };
                let mut tries = vec![game; cards.len()];
                tries.iter_mut().zip(&cards).for_each(|(game, &card)| game.state.play(card));
                let tricks = self.policy.finish(&mut tries, score, solver);
                let shares = cpu::with_wide_vectors(
                    #[inline(always)]
                    || self.learn(&features, &tricks),
                );
                pick = random.weighted(&shares);
            }
            state.play(cards[pick]);
        }
    }

    /// Adds the slope of one turn, in which each choice gave so many tricks, and gives their shares.
    #[inline(always)]
    fn learn(&mut self, features: &Features, tricks: &[u8]) -> Vec<f32> {
        let (weights, mut shared) = (&self.policy.0, Shared::ZERO);
        self.policy.prepare(features, &mut shared);
        let (layers, ratings): (Vec<_>, Vec<_>) =
            features.choices.cards().map(|card| self.policy.rate(features, &shared, card)).unzip();
        let shares = shares(ratings.clone());
        let gain = |at: usize| f32::from(tricks[at]) - self.tricks_per_point * ratings[at];
        let mean: f32 = shares.iter().enumerate().map(|(at, share)| share * gain(at)).sum();

        let (mut of_mixed, mut of_suits) = (Row::ZERO, [Row::ZERO; 4]);
        for (at, card) in features.choices.cards().enumerate() {
            let (of_rating, (inputs, output)) =
                (shares[at] * (gain(at) - mean), features.card_rows(card));
            self.slope[output].add(of_rating, &layers[at]);
            let of_layer = where_positive(weights[output], &layers[at]);
            inputs.into_iter().for_each(|row| self.slope[row].add(of_rating, &of_layer));
            of_suits[card.suit() as usize].add(of_rating, &of_layer);
            of_mixed.add(of_rating, &of_layer);
        }
        let Shared { suits, sum, .. } = &shared;
        features.prize_rows().into_iter().for_each(|row| self.slope[row].add(1.0, &of_mixed));
        (0..WIDTH).for_each(|at| self.slope[MIXING + at].add(sum.0[at], &of_mixed));
        let of_sum = Row(std::array::from_fn(|at| weights[MIXING + at].dot(&of_mixed)));
        for (suit, [first, _]) in suits.iter().enumerate() {
            let of_first = where_positive(of_sum, first);
            features.suit_rows(
                suit,
                #[inline(always)]
                |row| {
                    self.slope[OF_SUITS + 2 * row].add(1.0, &of_first);
                    self.slope[OF_SUITS + 2 * row + 1].add(1.0, &of_suits[suit]);
                },
            );
        }
        shares
    }
}

/// A slope passes a clipped layer only where that is above 0.
#[inline(always)]
fn where_positive(slope: Row, layer: &Row) -> Row {
    Row(std::array::from_fn(|at| if layer.0[at] > 0.0 { slope.0[at] } else { 0.0 }))
}

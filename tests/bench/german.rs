//! Matches between the levels of German whist.

use std::time::Instant;

use cardbase::Random;
use cardbase::whist::german::{Player, Round, Score};
use cardbase::whist::{Side, Solver};

use crate::report::Unit::{Seconds, Tricks};
use crate::report::{alone, row};

/// The seeds from 1,000 on. Each deal is played from both seats.
const DEALS: u64 = 300;

pub fn levels() {
    let solver = Solver::embedded();
    for pair in Player::LEVELS.windows(2) {
        let [(below, _), (above, _)] = [pair[0], pair[1]];
        let players = [1, 0].map(|at| Player::new(&solver).with_samples(pair[at].1).unwrap());
        let mut seconds = [0.0; 2];
        let means = Vec::from_iter((1000..1000 + DEALS).map(|seed| {
            let seats =
                [Side::Hand, Side::Against].map(|seat| play(&players, seed, seat, &mut seconds));
            f64::from(seats[0] + seats[1]) / 2.0
        }));
        let mean = means.iter().sum::<f64>() / DEALS as f64;
        let error = means.iter().map(|it| (it - mean).powi(2)).sum::<f64>().sqrt() / DEALS as f64;
        let work = format!("german: tricks of {above}, ± {error:.2}");
        row(&work, below, Tricks, [mean, 13.0 - mean]);
        alone("  a move while the stock lasts", Seconds, seconds[0] / (26 * DEALS) as f64);
    }
}

/// The tricks of the first player, who has this seat.
fn play(players: &[Player; 2], seed: u64, seat: Side, seconds: &mut [f64; 2]) -> u8 {
    let mut round = Round::deal(&mut Random::new(seed));
    while let Some(side) = round.turn() {
        let (at, asked) = (usize::from(side != seat), Instant::now());
        let card = players[at].with_seed(seed).choose(round.view(side)).unwrap();
        seconds[at] += f64::from(round.view(side).stock() > 0) * asked.elapsed().as_secs_f64();
        round.play(card).unwrap();
    }
    round.view(seat).taken(seat, Score::Last)
}

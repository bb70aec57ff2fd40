//! The one total on which a bank should stand against several players, estimated from random hands.

use serde::Serialize;

use super::lineup::Model;
use super::worlds::{Stake, Worlds};
use crate::base::{Random, Result};
use crate::points::values::{LIMIT, in_points};
use crate::siete::cards::{Card, Cards};
use crate::siete::moves::Move;
use crate::siete::position::Position;
use crate::siete::rules::Rules;
use crate::siete::solver::Solver;

const SIZES: [usize; 3] = [2, 4, 6];
/// The hands that are dealt to the players. The bank's turn in each is counted exactly.
const HANDS: usize = 200;

/// A rule for the bank against several players with equal bets.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct CompanyRule {
    /// How many they are.
    pub players: usize,
    /// The least total on which the bank stands.
    pub stands_on: f64,
    /// The bets that it gives away in an average hand, beside the best reply. It is an estimate.
    pub loses: f64,
    /// Its standard error.
    pub error: f64,
}

impl Model {
    /// One for each size of company that the deck can usually serve.
    pub fn rules_for_companies(self, solver: &Solver, rules: Rules) -> Result<Vec<CompanyRule>> {
        let (rules, mut all) = (rules.with_max_bet(1)?, Vec::new());
        for players in SIZES {
            let (mut random, mut losses) = (Random::new(players as u64), Vec::new());
            for _ in 0..HANDS {
                let Some((stakes, unseen)) = self.deal(solver, rules, players, &mut random)? else {
                    continue;
                };
                let outcomes = Worlds::new(rules, unseen, &stakes).map(|worlds| worlds.outcomes(0));
                let gain = |least| outcomes.as_ref()?.gains(0, least).1;
                losses.extend(gain(None).map(|best| {
                    Vec::from_iter(
                        (1..=LIMIT).map(|least| best - gain(Some(least)).unwrap_or(best)),
                    )
                }));
            }
            let hands = losses.len() as f64;
            let rule = |at: usize| {
                let loses = losses.iter().map(|it| it[at]).sum::<f64>() / hands;
                let squares: f64 = losses.iter().map(|it| (it[at] - loses).powi(2)).sum();
                CompanyRule {
                    players,
                    stands_on: in_points(at + 1),
                    loses,
                    error: squares.sqrt() / hands,
                }
            };
            all.extend(
                (0..LIMIT)
                    .map(rule)
                    .min_by(|a, b| a.loses.total_cmp(&b.loses))
                    .filter(|_| 2 * losses.len() > HANDS),
            );
        }
        Ok(all)
    }

    /// Plays the players' turns, and gives those who are still in with the cards that the bank has
    /// not seen, unless the deck runs out.
    fn deal(
        self,
        solver: &Solver,
        rules: Rules,
        players: usize,
        random: &mut Random,
    ) -> Result<Option<(Vec<Stake>, Cards)>> {
        let (mut deck, mut open, mut stakes) =
            (Cards::deck(rules).listed(), Vec::<Card>::new(), Vec::new());
        random.shuffle_first(deck.len(), &mut deck);
        for _ in 0..players {
            let mut player = Position { hidden: deck.pop(), ..Position::start(None, &[]) };
            while player.hidden.is_some() && player.total_with(player.hidden) < Some(LIMIT) {
                match self.choose(solver, rules, &player, random)? {
                    Move::Stand => player.hidden = None,
                    _ if deck.is_empty() => return Ok(None),
                    Move::Hit => player.hit.extend(deck.pop()),
                    _ => player = player.swapped(player.hidden, deck.pop()),
                }
            }
            open.extend(player.known_cards());
            if player.hidden.is_none() || player.total_with(player.hidden) == Some(LIMIT) {
                stakes.push(self.stake(solver, rules, &player)?);
            }
        }
        Ok((!deck.is_empty()).then(|| (stakes, Cards::of(&open).rest(rules))))
    }
}

//! Weights the decks that fit a view by how well they explain the opponent's play.

use super::dealer::Dealer;
use super::features::{Features, distinct_cards, next_down};
use super::policy::{Game, Policy, Shared, shares};
use super::state::State;
use crate::base::{Random, cpu};
use crate::whist::cards::Card;

/// Each deal that is played on is picked from so many.
const CANDIDATES: usize = 6;
/// The opponent is taken to keep to a policy only loosely: its ratings count this much, and any
/// card has at least this chance.
const TRUST: f32 = 0.6;
const LEAST_CHANCE: f32 = 0.1;
/// The odds of a good opponent and of a beginner, before he has played a card.
const AT_FIRST: [f64; 2] = [0.94, 0.06];
/// How often the fit of each counts, since a loose fit makes the two look more alike than they are.
const SHARPNESS: i32 = 5;

impl Dealer<'_> {
    /// The odds of each of the opponents now, for a trial of so many games.
    pub(super) fn odds_of_opponents(
        &self,
        opponents: &[Policy; 2],
        games: usize,
        random: &mut Random,
    ) -> [f64; 2] {
        let mut shared = Shared::ZERO;
        [0, 1].map(|at| {
            let mut random = random.clone();
            let deals = (0..(games / 8).clamp(1, 64))
                .map(|_| self.imagine(&opponents[at], &mut shared, &mut random));
            let fit: f64 = deals.map(|(_, fit)| f64::from(fit)).sum();
            AT_FIRST[at] * fit.powi(SHARPNESS)
        })
    }

    /// The game so far with an imagined deck, more often one with which the opponent's play makes sense.
    pub(super) fn imagine_likely<'a>(
        &self,
        opponent: &'a Policy,
        shared: &mut Shared,
        random: &mut Random,
    ) -> Game<'a> {
        let deals = [(); CANDIDATES].map(|()| self.imagine(opponent, shared, random));
        let state = deals[random.weighted(&deals.each_ref().map(|deal| deal.1))].0;
        Game { state, side: self.view.side(), opponent }
    }

    /// The game so far with any deck that fits, and how well this opponent explains his play in it.
    fn imagine(&self, opponent: &Policy, shared: &mut Shared, random: &mut Random) -> (State, f32) {
        cpu::with_wide_vectors(
            #[inline(always)]
            || {
                let (mut state, mut fit) = (State::new(&self.deal(random)), 1.0);
                for card in self.view.played() {
                    if state.mover != self.view.side() {
                        fit *= LEAST_CHANCE + chance_of(card, &state, opponent, shared);
                    }
                    state.play(card);
                }
                (state, fit)
            },
        )
    }
}

/// That the player to move plays this card, or one that is as good.
#[inline(always)]
fn chance_of(card: Card, state: &State, policy: &Policy, shared: &mut Shared) -> f32 {
    let Some(features) = Features::new(state) else { return 1.0 };
    let card = next_down(distinct_cards(state), card);
    match features.choices.cards().position(|choice| choice == card) {
        None => 0.0,
        Some(_) if features.choices.len() == 1 => 1.0,
        Some(at) => {
            let mut ratings = policy.ratings(&features, shared);
            ratings.iter_mut().for_each(|rating| *rating *= TRUST);
            shares(ratings)[at]
        }
    }
}

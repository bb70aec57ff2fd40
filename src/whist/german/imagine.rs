//! Weights the decks that fit a view by how well they explain the opponent's play.

use super::dealer::Dealer;
use super::features::{Features, distinct_cards, next_down};
use super::policy::{Game, Policy, Shared, shares};
use super::state::State;
use crate::base::random::Random;
use crate::whist::cards::Card;

/// Each deal that is played on is picked from so many.
const CANDIDATES: usize = 6;
/// The opponent is taken to keep to a policy only loosely: its ratings count this much, and any
/// card has at least this chance.
const TRUST: f32 = 0.6;
const LEAST_CHANCE: f32 = 0.1;

impl Dealer<'_> {
    /// The game so far with an imagined deck and one of the opponents, more often a pair with which
    /// his play makes sense.
    #[inline(always)]
    pub(super) fn imagine_likely<'a>(
        &self,
        opponents: &'a [Policy],
        shared: &mut Shared,
        random: &mut Random,
    ) -> Game<'a> {
        let (mut games, mut chances) = (Vec::with_capacity(CANDIDATES), [1.0f32; CANDIDATES]);
        for (chance, opponent) in chances.iter_mut().zip(opponents.iter().cycle()) {
            let mut state = State::new(&self.deal(random));
            for card in self.view.played() {
                if state.mover != self.view.side() {
                    *chance *= LEAST_CHANCE + chance_of(card, &state, opponent, shared);
                }
                state.play(card);
            }
            games.push(Game { state, side: self.view.side(), opponent });
        }
        games[random.weighted(&chances)]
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

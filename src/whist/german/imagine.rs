//! Deals the cards that a player has not seen, in ways that fit all that he has.

use super::features::{Sight, distinct_cards, next_down};
use super::policy::{Game, Policy, shares};
use super::state::{Deck, State};
use super::view::View;
use crate::base::random::Random;
use crate::whist::cards::{Card, Hand};

/// Each deal that is played on is picked from so many.
const CANDIDATES: usize = 6;
/// The opponent is taken to keep to a policy only loosely: its ratings count this much, and any
/// card has at least this chance.
const TRUST: f32 = 0.6;
const LEAST_CHANCE: f32 = 0.1;

impl View {
    /// A deck that gives this view. It never gets stuck, since the oldest cards are dealt first.
    #[inline(always)]
    pub(super) fn imagine(&self, random: &mut Random) -> Deck {
        let (mut deck, mut rest) = (self.deck, self.unseen);
        let hidden = self.hidden.iter().map(|hidden| (hidden.place, hidden.can_be.0));
        for (place, can_be) in hidden.chain((self.next_place..deck.len()).map(|at| (at, !0))) {
            let cards = Hand::of_bits(rest.0 & can_be);
            let card = cards.cards().nth(random.below(cards.len() as u64) as usize);
            deck[place] = card.unwrap_or(deck[place]);
            rest = rest.without(deck[place]);
        }
        deck
    }

    /// The game so far with an imagined deck and one of the opponents, more often a pair with which
    /// his play makes sense.
    #[inline(always)]
    pub(super) fn imagine_likely<'a>(
        &self,
        opponents: &'a [Policy],
        random: &mut Random,
    ) -> Game<'a> {
        let (mut games, mut chances) = (Vec::with_capacity(CANDIDATES), [1.0f32; CANDIDATES]);
        for (chance, opponent) in chances.iter_mut().zip(opponents.iter().cycle()) {
            let mut state = State::new(&self.imagine(random));
            for card in self.played() {
                if state.mover != self.side() {
                    *chance *= LEAST_CHANCE + chance_of(card, &state, opponent);
                }
                state.play(card);
            }
            games.push(Game { state, side: self.side(), opponent });
        }
        games[random.weighted(&chances)]
    }
}

/// That the player to move plays this card, or one that is as good.
#[inline(always)]
fn chance_of(card: Card, state: &State, policy: &Policy) -> f32 {
    let Some(sight) = Sight::new(state) else { return 1.0 };
    let card = next_down(distinct_cards(state), card);
    match sight.choices.cards().position(|choice| choice == card) {
        None => 0.0,
        Some(_) if sight.choices.len() == 1 => 1.0,
        Some(at) => {
            let mut ratings = policy.ratings(&sight);
            ratings.iter_mut().for_each(|rating| *rating *= TRUST);
            shares(&ratings)[at]
        }
    }
}

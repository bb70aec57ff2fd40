//! A deal as the judge writes it.

use crate::base::random::Random;
use crate::orko::cards::{Card, Hand};
use crate::orko::position::Position;
use crate::orko::ranks::Ranks;
use crate::tricks::limits::{JUDGE_RANKS, SUITS};
use crate::tricks::table::openings;

pub const CARDS: usize = 2 * JUDGE_RANKS;
/// The statement says ten stars, and prints eleven.
pub const STARS: [usize; 2] = [10, 11];
/// The most deals that a file of the suite holds.
pub const MOST_DEALS: usize = 10;

/// The leader's cards, in the order in which they are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Deal(pub [Card; CARDS]);

impl Deal {
    /// The ten cards of `hand`, in order.
    pub fn sorted(hand: Hand) -> Self {
        let cards: Vec<Card> = hand.cards().collect();
        Self(std::array::from_fn(|at| cards[at]))
    }

    pub fn random(random: &mut Random) -> Self {
        let mut deck: Vec<Card> = Ranks::JUDGE.cards().cards().collect();
        random.shuffle_first(CARDS, &mut deck);
        Deal(std::array::from_fn(|at| deck[at]))
    }

    /// A deal as good as `hand`, with its colours renamed and its cards in any order.
    pub fn disguised(hand: Hand, random: &mut Random) -> Self {
        let mut colours = hand.suits();
        random.shuffle_first(SUITS, &mut colours);
        let mut deal = Self::sorted(Hand::from_suits(colours));
        random.shuffle_first(CARDS, &mut deal.0);
        deal
    }

    pub fn hand(&self) -> Hand {
        Hand::of_distinct(&self.0)
    }

    /// Its first trick.
    pub fn position(&self) -> Position {
        Position::fresh(Ranks::JUDGE, self.hand())
    }

    /// Lower cards in earlier colours are simpler, and then a sorted line.
    pub fn complexity(&self) -> (u64, bool) {
        (self.hand().0, !self.0.is_sorted())
    }
}

/// A hand for each of the 8,926 openings, in random order.
pub fn shuffled_openings(random: &mut Random) -> Vec<Hand> {
    let mut hands: Vec<Hand> = openings::all().map(|(_, held)| Hand::from_suits(held)).collect();
    random.shuffle_first(hands.len(), &mut hands);
    hands
}

//! A deal as the judge writes it, and the ways to make one.

use crate::base::Random;
use crate::orko::cards::{Card, Hand};
use crate::orko::position::Position;
use crate::orko::ranks::Ranks;
use crate::orko::solver::Solver;
use crate::orko::survey::distinct_deals;
use crate::tricks::limits::SUITS;
use crate::tricks::table::openings;

/// The statement says ten stars, and prints eleven.
pub const STARS: [usize; 2] = [10, 11];
/// The most deals that a file of the suite holds.
pub const MOST_DEALS: usize = 10;
const MOST_EXCHANGES: usize = 3000;

/// The deck, and the leader's cards in the order in which they are written.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Deal {
    pub ranks: Ranks,
    pub cards: Vec<Card>,
}

impl Deal {
    /// The cards of `hand`, which is half of the deck, in order.
    pub fn sorted(ranks: Ranks, hand: Hand) -> Self {
        Self { ranks, cards: hand.cards().collect() }
    }

    pub fn random(ranks: Ranks, random: &mut Random) -> Self {
        let mut cards: Vec<Card> = ranks.cards().cards().collect();
        random.shuffle_first(ranks.hand_size(), &mut cards);
        cards.truncate(ranks.hand_size());
        Self { ranks, cards }
    }

    /// The cards of `hand`, in any order.
    pub fn shuffled(ranks: Ranks, hand: Hand, random: &mut Random) -> Self {
        let mut deal = Self::sorted(ranks, hand);
        random.shuffle_first(ranks.hand_size(), &mut deal.cards);
        deal
    }

    /// A deal as good as `hand`, with its colours renamed and its cards in any order.
    pub fn disguised(ranks: Ranks, hand: Hand, random: &mut Random) -> Self {
        let mut colours = hand.suits();
        random.shuffle_first(SUITS, &mut colours);
        Self::shuffled(ranks, Hand::from_suits(colours), random)
    }

    pub fn hand(&self) -> Hand {
        Hand::of_distinct(&self.cards)
    }

    /// Its first trick.
    pub fn position(&self) -> Position {
        Position::fresh(self.ranks, self.hand())
    }

    /// Lower cards in earlier colours are simpler, and then a sorted line.
    fn complexity(&self) -> (u64, bool) {
        (self.hand().0, !self.cards.is_sorted())
    }

    /// Simpler deals, the boldest steps first.
    pub fn simpler(&self) -> Vec<Self> {
        let (ranks, hand) = (self.ranks, self.hand());
        let mut colours = hand.suits();
        colours.sort_by(|a, b| b.cmp(a));
        let first_cards = ranks.cards().cards().take(ranks.hand_size()).collect();
        let whole = [first_cards, Hand::from_suits(colours), hand];
        let mut deals: Vec<Self> = whole.map(|hand| Self::sorted(ranks, hand)).into();
        for at in (0..self.cards.len()).rev() {
            deals.extend(ranks.rest(hand).cards().map(|other| {
                let mut swapped = self.clone();
                swapped.cards[at] = other;
                // If the order of the cards matters, it stays.
                if self.cards.is_sorted() { Self::sorted(ranks, swapped.hand()) } else { swapped }
            }));
        }
        deals.retain(|other| other.complexity() < self.complexity());
        deals
    }
}

/// A hand for each deal that differs in more than the names of the colours, in random order.
/// `None` above the judge's deck, which has 8,926.
pub fn shuffled_openings(ranks: Ranks, random: &mut Random) -> Option<Vec<Hand>> {
    let mut hands: Vec<Hand> = match ranks {
        Ranks::JUDGE => openings::all().map(|(_, held)| Hand::from_suits(held)).collect(),
        _ if ranks > Ranks::JUDGE => return None,
        _ => distinct_deals(ranks).map(|(deal, _)| deal.hand).collect(),
    };
    random.shuffle_first(hands.len(), &mut hands);
    Some(hands)
}

/// A deal with a chosen result.
///
/// Rare results never come by chance, so cards are exchanged while the result gets no farther.
pub fn steer(mut deal: Deal, tricks: u8, solver: &Solver, random: &mut Random) -> Option<Deal> {
    let miss = |deal: &Deal| solver.answer(&deal.position()).abs_diff(tricks);
    let mut least_miss = miss(&deal);
    for _ in 0..MOST_EXCHANGES {
        if least_miss == 0 {
            return Some(deal);
        }
        let others = Vec::from_iter(deal.position().against);
        let mut next = deal.clone();
        next.cards[random.below(deal.cards.len() as u64) as usize] = random.pick(&others);
        let next_miss = miss(&next);
        if next_miss <= least_miss {
            (deal, least_miss) = (next, next_miss);
        }
    }
    None
}

//! The trick games straight from the rules: minimax over the cards as they are, with no symmetry.
//! Whist is played with the cards of Orko, and one colour as trumps.

use cardbase::orko::{Card, Colour, Hand};

use super::memo::Memo;

/// A card is a bit: sixteen for each colour, and its value among them.
fn bit(card: Card) -> u64 {
    1 << (16 * card.colour() as u32 + u32::from(card.value()))
}

fn bits(hand: Hand) -> u64 {
    hand.cards().map(bit).sum()
}

fn each(mut cards: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let card = cards & cards.wrapping_neg();
        cards ^= card;
        (card != 0).then_some(card)
    })
}

fn same_colour(card: u64) -> u64 {
    0xFFFF << (card.trailing_zeros() / 16 * 16)
}

fn replies(hand: u64, led: u64) -> u64 {
    if hand & same_colour(led) == 0 { hand } else { hand & same_colour(led) }
}

fn takes(reply: u64, led: u64) -> bool {
    reply & same_colour(led) != 0 && reply > led
}

pub fn is_legal(card: Card, hand: Hand, led: Option<Card>) -> bool {
    led.map_or(bits(hand), |led| replies(bits(hand), bit(led))) & bit(card) != 0
}

pub fn takes_trick(reply: Card, led: Card) -> bool {
    takes(bit(reply), bit(led))
}

#[derive(Default)]
pub struct Oracle {
    known: Memo<(u64, u64), u8>,
    trumps: u64,
}

impl Oracle {
    pub fn with_trump(trump: Option<Colour>) -> Self {
        Self { trumps: trump.map_or(0, |colour| 0xFFFF << (16 * colour as u32)), ..Self::default() }
    }

    /// The tricks that `hand` takes on lead.
    pub fn tricks(&mut self, hand: Hand, against: Hand) -> u8 {
        self.on_lead(bits(hand), bits(against))
    }

    /// The tricks that `hand` takes if it plays `card`, as a lead or in reply to `led`.
    pub fn tricks_after(&mut self, hand: Hand, against: Hand, led: Option<Card>, card: Card) -> u8 {
        let (rest, against) = (bits(hand) ^ bit(card), bits(against));
        match led {
            None => self.after_lead(rest, against, bit(card)),
            Some(led) => hand.len() as u8 - self.after_trick(against, rest, bit(led), bit(card)),
        }
    }

    fn on_lead(&mut self, leader: u64, follower: u64) -> u8 {
        if let Some(&known) = self.known.get(&(leader, follower)) {
            return known;
        }
        let best =
            each(leader).map(|led| self.after_lead(leader ^ led, follower, led)).max().unwrap_or(0);
        self.known.insert((leader, follower), best);
        best
    }

    fn after_lead(&mut self, leader: u64, follower: u64, led: u64) -> u8 {
        each(replies(follower, led))
            .map(|reply| self.after_trick(leader, follower ^ reply, led, reply))
            .min()
            .unwrap()
    }

    fn after_trick(&mut self, leader: u64, follower: u64, led: u64, reply: u64) -> u8 {
        if takes(reply, led) || reply & self.trumps != 0 && led & self.trumps == 0 {
            leader.count_ones() as u8 - self.on_lead(follower, leader)
        } else {
            1 + self.on_lead(leader, follower)
        }
    }
}

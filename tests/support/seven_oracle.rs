//! Seven and a half straight from the rules: draw one card at a time, and remember.

use std::iter::Sum;

use super::memo::Memo;

const HALVES: [u64; 8] = [1, 2, 4, 6, 8, 10, 12, 14];

/// A way to measure a chance when `size` cards are left.
pub trait Chance: Copy + Default + PartialOrd + Sum {
    fn certain(size: u64) -> Self;
    /// What the outcome adds to the chance before one of `copies` equal cards was drawn.
    fn weighted(self, copies: u64, size: u64) -> Self;
}

impl Chance for f64 {
    fn certain(_: u64) -> f64 {
        1.0
    }

    fn weighted(self, copies: u64, size: u64) -> f64 {
        self * (copies as f64 / size as f64)
    }
}

/// Exact: the number of winning shuffles, for up to 32 cards.
impl Chance for u128 {
    fn certain(size: u64) -> u128 {
        (1..=u128::from(size)).product()
    }

    fn weighted(self, copies: u64, _: u64) -> u128 {
        self * u128::from(copies)
    }
}

/// The chances of drawing and of standing with a total in points.
pub fn chances<C: Chance>(total: f64, deck: [u32; 8]) -> [C; 2] {
    let deck = deck.map(u64::from);
    let mut game = Game { deck, size: deck.iter().sum(), drawn: 0, memo: Memo::default() };
    let player = (2.0 * total) as u64;
    [game.hit(player), game.stand(player, 0)]
}

/// The judge's line, with exact rounding.
pub fn exact_answer(total: f64, deck: [u32; 8]) -> String {
    let all = u128::certain(deck.iter().map(|&count| u64::from(count)).sum());
    let [hit, stand] = chances(total, deck).map(|won: u128| (200 * won + all) / (2 * all));
    format!("{hit}% {stand}%")
}

struct Game<C> {
    deck: [u64; 8],
    size: u64,
    /// Six bits for each kind.
    drawn: u64,
    memo: Memo<u64, C>,
}

impl<C: Chance> Game<C> {
    fn hit(&mut self, player: u64) -> C {
        self.draw(0, |game, card| {
            if player + card > 15 {
                return C::default();
            }
            let (hit, stand) = (game.hit(player + card), game.stand(player + card, 0));
            if hit > stand { hit } else { stand }
        })
    }

    fn stand(&mut self, player: u64, dealer: u64) -> C {
        if dealer > 15 {
            C::certain(self.size)
        } else if dealer > player {
            C::default()
        } else {
            self.draw(player, |game, card| game.stand(player, dealer + card))
        }
    }

    /// Averages `then` over the next card. `standing_on` is 0 while the player draws.
    fn draw(&mut self, standing_on: u64, then: impl Fn(&mut Self, u64) -> C) -> C {
        if self.size == 0 {
            return C::certain(0);
        }
        let key = self.drawn << 4 | standing_on;
        if let Some(&known) = self.memo.get(&key) {
            return known;
        }
        let outcome = |kind: usize| {
            let before = (self.deck[kind], self.size, self.drawn);
            self.deck[kind] = self.deck[kind].checked_sub(1)?;
            (self.size, self.drawn) = (self.size - 1, self.drawn + (1 << (6 * kind)));
            let chance = then(self, HALVES[kind]);
            (self.deck[kind], self.size, self.drawn) = before;
            Some(chance.weighted(before.0, before.1))
        };
        let chance = (0..8).filter_map(outcome).sum();
        self.memo.insert(key, chance);
        chance
    }
}

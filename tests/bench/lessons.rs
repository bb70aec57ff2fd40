//! The figures of the page's guide to German whist, from the program's play against itself.

use cardbase::Random;
use cardbase::whist::german::{Player, Round, View};
use cardbase::whist::{Card, Solver};

use crate::report::Unit::Tricks;
use crate::report::alone;

/// The seeds from 2,000 on.
const DEALS: u64 = 150;
const SAMPLES: u32 = 200;

/// A choice while the stock lasts, with the legal cards from the lowest rank.
struct Choice<'a> {
    view: &'a View,
    up: Card,
    trumps: Vec<Card>,
    others: Vec<Card>,
}

/// The card that a lesson teaches and the one that it warns of, where it applies.
type Habit = fn(&Choice) -> Option<[Card; 2]>;

const PRIZES: [&str; 4] =
    ["a trump", "another ace or king", "another queen or jack", "a lower card"];
const HABITS: [(&str, Habit); 6] = [
    ("lead low for a low card", |it| {
        it.ends(&it.others).filter(|_| it.view.led().is_none() && it.prize() == 3)
    }),
    ("lead high for a trump", |it| {
        let [low, high] = it.ends(&it.others)?;
        (it.view.led().is_none() && it.prize() == 0 && rank(high) >= 11).then_some([high, low])
    }),
    ("win with the cheapest card", |it| it.ends(&it.winners()).filter(|_| it.prize() < 2)),
    ("duck for a low card", |it| {
        let pair = [*it.others.first()?, *it.winners().first()?];
        (it.prize() == 3 && !it.wins(pair[0])).then_some(pair)
    }),
    ("ruff for a trump", |it| it.ruff().filter(|_| it.prize() == 0)),
    ("do not ruff for less than a king", |it| {
        it.ruff().filter(|_| it.prize() > 1).map(|[ruff, discard]| [discard, ruff])
    }),
];

fn rank(card: Card) -> usize {
    card.to_string().chars().find_map(|it| "23456789TJQKA".find(it)).unwrap()
}

impl Choice<'_> {
    /// The place of the face-up card in [`PRIZES`].
    fn prize(&self) -> usize {
        match rank(self.up) {
            _ if self.up.suit() == self.view.trump() => 0,
            11.. => 1,
            9.. => 2,
            _ => 3,
        }
    }

    fn ends(&self, cards: &[Card]) -> Option<[Card; 2]> {
        (cards.len() > 1).then(|| [cards[0], cards[cards.len() - 1]])
    }

    fn wins(&self, card: Card) -> bool {
        self.view.led().is_some_and(|led| card.beats(led, None))
    }

    /// The cards of the suit led that take the trick.
    fn winners(&self) -> Vec<Card> {
        self.others.iter().chain(&self.trumps).copied().filter(|&it| self.wins(it)).collect()
    }

    /// The lowest trump and the lowest discard, if the player cannot follow.
    fn ruff(&self) -> Option<[Card; 2]> {
        self.view.led().and(Some([*self.trumps.first()?, *self.others.first()?]))
    }
}

pub fn rows() {
    let solver = Solver::embedded();
    let player = Player::new(&solver).with_samples(SAMPLES).unwrap();
    let mut worths = PRIZES.map(|_| Vec::new());
    let mut gains = HABITS.map(|_| Vec::new());
    for seed in 2000..2000 + DEALS {
        let mut round = Round::deal(&mut Random::new(seed));
        for card in 0..26 {
            let view = round.view(round.turn().unwrap());
            let mut legal = Vec::from_iter(view.legal_cards().cards());
            legal.sort_by_key(|&it| rank(it));
            let (trumps, others) = legal.into_iter().partition(|it| it.suit() == view.trump());
            let choice = Choice { view, up: view.up(card / 2).unwrap(), trumps, others };
            let advice = player.advise(view).unwrap();
            worths[choice.prize()].push(advice.worth.unwrap());
            // A rival is tried in every imagined game.
            let tricks = |card| {
                let moves = player.compare(view, card).unwrap().moves;
                moves.iter().find(|it| it.card == card).unwrap().tricks
            };
            for ((_, habit), gains) in HABITS.iter().zip(&mut gains) {
                gains.extend(habit(&choice).map(|[good, bad]| tricks(good) - tricks(bad)));
            }
            round.play(advice.best).unwrap();
        }
    }
    let names = PRIZES.map(|it| format!("worth of {it}")).into_iter();
    for (name, all) in names.chain(HABITS.map(|it| it.0.into())).zip(worths.iter().chain(&gains)) {
        let count = all.len() as f64;
        let mean = all.iter().sum::<f64>() / count;
        let error = all.iter().map(|it| (it - mean).powi(2)).sum::<f64>().sqrt() / count;
        alone(&format!("guide: {name}, ± {error:.2}"), Tricks, mean);
    }
}

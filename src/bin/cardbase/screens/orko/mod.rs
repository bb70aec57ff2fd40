//! Orko's screens, and the pieces that they share.

pub mod advice;
pub mod review;
pub mod stats;

use cardbase::orko::{Card, Colour, Hand, Side};

use super::paint::{Ink, paint};

/// Cards on a line, so that it fits 80 columns.
const CARDS_PER_LINE: usize = 13;

/// A row for each colour, with the hands side by side.
pub fn hands(yours: Hand, opponents: Hand) -> Vec<String> {
    let values = |hand: Hand, colour| {
        let values: Vec<_> =
            hand.of_colour(colour).cards().map(|card| card.value().to_string()).collect();
        if values.is_empty() { "-".into() } else { values.join(" ") }
    };
    let mine = Colour::ALL.map(|colour| values(yours, colour));
    let width = mine.iter().map(String::len).fold("You".len(), usize::max);
    let rows = Colour::ALL.into_iter().zip(mine).map(|(colour, mine)| {
        paint(ink(colour), format!("{colour}  {mine:width$}   {}", values(opponents, colour)))
    });
    [format!("   {:width$}   Opponent", "You")].into_iter().chain(rows).collect()
}

/// What the screens call a player, if the reader is `you`.
fn name(side: Side, you: Side) -> &'static str {
    if side == you { "you" } else { "opponent" }
}

/// The cards, on as many lines as they need.
fn card_lines(cards: Hand) -> Vec<String> {
    let cards: Vec<_> = cards.cards().map(|card| painted(card, 0)).collect();
    cards.chunks(CARDS_PER_LINE).map(|line| line.join(" ")).collect()
}

pub fn painted(card: Card, width: usize) -> String {
    paint(ink(card.colour()), format!("{card:width$}"))
}

fn ink(colour: Colour) -> Ink {
    match colour {
        Colour::Red => Ink::Red,
        Colour::Yellow => Ink::Yellow,
        Colour::Green => Ink::Green,
        Colour::Blue => Ink::Blue,
    }
}

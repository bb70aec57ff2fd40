//! The screens of Seven and a half, and the pieces that they share.

pub mod advice;
pub mod dealer;
pub mod review;
pub mod strategy;

use cardbase::seven::{Card, Choice, Deck, Move};

use super::paint::{Ink, paint};
use cardbase::text::{WIDTH, joined};

const BAR_WIDTH: usize = 15;

pub const WHOSE_RULES: &str = "\
These are the judge's rules: the dealer sees your total, and draws on a tie.
Families hide a card, and then the advice differs: use siete in place of seven.";

/// Each count stands under its card.
pub fn deck_rows(deck: &Deck) -> String {
    let columns = Vec::from_iter(Card::ALL.into_iter().zip(deck.counts()));
    let width =
        1 + deck.counts().map(|count| count.to_string().len()).into_iter().fold(2, usize::max);
    let per_row = if "Card ".len() + columns.len() * width <= WIDTH { 8 } else { 4 };
    let rows = columns.chunks(per_row).map(|columns| {
        let cards: String = columns.iter().map(|(card, _)| format!("{card:>width$}")).collect();
        let counts: String = columns.iter().map(|(_, count)| format!("{count:width$}")).collect();
        format!("Card {cards}\nLeft {counts}")
    });
    let rows = joined(rows, "\n");
    format!("The cards left in the deck. F is a face card, which counts one half.\n{rows}")
}

fn bar(choice: &Choice, option: Move) -> String {
    let filled = (choice.chance(option) * BAR_WIDTH as f64).round() as usize;
    let ink = if option == choice.best { Ink::Green } else { Ink::Faint };
    paint(ink, "█".repeat(filled)) + &paint(Ink::Faint, "·".repeat(BAR_WIDTH - filled))
}

/// The last line of a screen about a whole deck.
fn whole_game(win: f64) -> String {
    format!("With perfect play you win {:.4}% of games.", 100.0 * win)
}

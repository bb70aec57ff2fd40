//! The screens of Seven and a half, and the pieces that they share.

pub mod advice;
pub mod dealer;
pub mod review;
pub mod strategy;

use cardbase::seven::{Card, Choice, Move};

use super::paint::{Ink, paint};

const BAR_WIDTH: usize = 15;

fn bar(choice: &Choice, option: Move) -> String {
    let filled = (choice.chance(option) * BAR_WIDTH as f64).round() as usize;
    let ink = if option == choice.best { Ink::Green } else { Ink::Faint };
    paint(ink, "█".repeat(filled)) + &paint(Ink::Faint, "·".repeat(BAR_WIDTH - filled))
}

/// The cards in the order given.
pub fn listed(cards: &[Card]) -> String {
    cards.iter().map(Card::to_string).collect::<Vec<_>>().join(" ")
}

/// The last line of a screen about a whole deck.
fn whole_game(win: f64) -> String {
    format!("With perfect play you win {:.4}% of games.", 100.0 * win)
}

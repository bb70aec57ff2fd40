//! Where the chance of standing comes from.

use cardbase::seven::{DealerEndings, Deck, Hand};

use crate::screens::text::{padded_percent, percent};

pub fn text(hand: &Hand, deck: &Deck, endings: &DealerEndings) -> String {
    let row = |ending: &str, chance: f64, result: &str| {
        format!("{ending:17}  {}  {result}", padded_percent(chance))
    };
    let mut lines = vec![
        format!("Hand   {hand} (total {})\nDeck   {deck}\n", hand.total()),
        "If you stand, the dealer draws until ahead of you, and so draws on a tie.\n".into(),
        "The dealer          Chance  You".into(),
    ];
    for (total, chance) in &endings.ahead {
        lines.push(row(&format!("ends on {total:.1}"), *chance, "lose"));
    }
    lines.push(row("busts", endings.bust, "win"));
    lines.push(row("runs out of cards", endings.runs_out, "win"));
    lines.push(format!("\nStanding wins {}.", percent(endings.bust + endings.runs_out)));
    lines.join("\n")
}

//! The screens of German whist, and the pieces that they share.

pub mod advice;
pub mod play;
pub mod review;

use cardbase::games::Whist;
use cardbase::whist::Hand;
use cardbase::whist::german::{Score, View};

use super::tricks::cards::{painted, side_by_side, trumps};

/// The game as the player to move sees it.
pub fn standing(view: &View, score: Score) -> String {
    let (you, done) = (view.side(), view.tricks().len());
    let [yours, theirs] = [you, you.other()].map(|side| view.taken(side, score));
    let mut lines = vec![match score == Score::Last && view.stock() > 0 {
        true => format!("Trick {} of 26. Only the last 13 count.", done + 1),
        false => format!(
            "Trick {} of 26. You have taken {yours} that count, and the opponent {theirs}.",
            done + 1
        ),
    }];
    lines.extend(view.tricks().last().map(|trick| {
        let (lead, reply) = (painted(trick.lead, 0), painted(trick.reply, 0));
        let winner = if trick.winner == you { "you" } else { "the opponent" };
        format!("Last trick: {lead} {reply}, taken by {winner}")
    }));
    let stock = view.up(done).map_or("The stock is gone".into(), |up| {
        format!("Face up: {}   Stock: {} cards", painted(up, 0), view.stock())
    });
    lines.push(format!("{}   {stock}", trumps::<Whist>(Some(view.trump()))));
    lines.extend(side_by_side([("You", view.hand()), ("", Hand::default())], view.legal_cards()));
    lines.join("\n")
}

/// The decimals that an estimate with this standard error has earned.
fn decimals(error: f64) -> usize {
    usize::from(error < 0.5) + usize::from(error < 0.02)
}

/// A number of tricks, with its error rounded up unless it is exact.
fn estimate(tricks: f64, error: f64) -> String {
    let (decimals, whole) = (decimals(error), 10f64.powi(decimals(error) as i32));
    match error {
        0.0 => format!("{tricks:2}"),
        _ => format!(
            "{tricks:0$.decimals$} ± {1:.decimals$}",
            2 + decimals + decimals.min(1),
            (error * whole).ceil() / whole
        ),
    }
}

//! What each card is worth.

use cardbase::request::reply::GermanAdvice;
use cardbase::text::counted;
use cardbase::whist::Whist;
use cardbase::whist::german::Move;

use super::{decimals, estimate};
use crate::screens::tricks::advice::reason;
use crate::screens::tricks::cards::painted;
use crate::screens::tricks::labels::Labels;
use crate::screens::tricks::play;

/// A hint has so many of the best cards.
const CARDS_IN_A_HINT: usize = 3;

pub fn text(reply @ GermanAdvice { table, advice, .. }: &GermanAdvice) -> String {
    let led = table.led.map(|led| format!("\nThe opponent has led {}.", painted(led, 0)));
    let view =
        play::view(table, &Vec::from_iter(advice.moves.iter().map(|it| it.card.to_string())));
    format!(
        "{}\n\n{view}{}\n\n{}",
        opening(reply),
        led.unwrap_or_default(),
        moves(reply, usize::MAX)
    )
}

pub fn hint(reply: &GermanAdvice) -> String {
    format!("{}\n{}", opening(reply), moves(reply, CARDS_IN_A_HINT))
}

fn opening(GermanAdvice { advice, .. }: &GermanAdvice) -> String {
    format!("Play {}.\n{}", Whist::card_label(advice.best), reason(&advice.reason))
}

/// So many cards from the best down.
fn moves(GermanAdvice { table, advice, .. }: &GermanAdvice, most: usize) -> String {
    let mut moves = advice.moves.clone();
    moves.sort_by_key(|option| option.card != advice.best);
    moves.sort_by(|a, b| b.win.total_cmp(&a.win).then(b.tricks.total_cmp(&a.tricks)));
    let rows = moves.iter().take(most).map(|option| {
        let takes = match option.takes {
            0.0 => "no".into(),
            1.0 => "yes".into(),
            takes => format!("{:.0}%", (100.0 * takes).clamp(1.0, 99.0)),
        };
        let (card, tricks) = (painted(option.card, 4), estimate(option.tricks, option.error));
        format!("\n{card}  {takes:18}{tricks:14}{}", chance(option))
    });
    let basis = match advice.exact {
        true => "The figures are exact, with perfect play".into(),
        _ if table.stock == 2 => format!(
            "The figures are counted over all {} that fit, against the best reply",
            counted(advice.samples.into(), "deal")
        ),
        false => format!(
            "The last two columns are estimates, from {}",
            counted(advice.samples.into(), "imagined deal")
        ),
    };
    let takes = if table.led.is_some() { "Takes this trick" } else { "Cannot be beaten" };
    let tricks = format!("Tricks of {}", table.counting);
    let worth = advice.worth.map(|it| {
        format!("\nThe face-up card is worth about {it:+.1} tricks beside the blind one.")
    });
    format!(
        "Card  {takes:18}{tricks:14}You win the game{}\n{basis}.{}",
        String::from_iter(rows),
        worth.unwrap_or_default()
    )
}

fn chance(&Move { win, error, .. }: &Move) -> String {
    let step = [25.0, 5.0, 1.0][decimals(error)];
    match (100.0 * win / step).round() * step {
        _ if error == 0.0 && win.fract() == 0.0 => ["no", "yes"][win as usize].into(),
        0.0 => format!("under {step}%"),
        100.0 => format!("over {}%", 100.0 - step),
        percent => format!("about {percent}%"),
    }
}

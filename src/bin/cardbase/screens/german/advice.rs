//! What each card is worth.

use cardbase::request::reply::GermanAdvice;
use cardbase::whist::german::Move;

use super::{decimals, estimate};
use crate::screens::tricks::cards::painted;
use crate::screens::tricks::table;
use cardbase::text::counted;

pub fn text(advice: &GermanAdvice) -> String {
    let led = advice.table.led.map(|led| format!("The opponent has led {}.\n", painted(led, 0)));
    format!(
        "{}\n\n{}{}",
        table::view(&advice.table, advice.advice.moves.iter().map(|it| it.card).collect()),
        led.unwrap_or_default(),
        moves(advice)
    )
}

/// The best card, and then all from the best down.
pub fn moves(GermanAdvice { table, advice }: &GermanAdvice) -> String {
    let mut moves = advice.moves.clone();
    moves.sort_by_key(|option| option.card != advice.best);
    moves.sort_by(|a, b| b.tricks.total_cmp(&a.tricks));
    let rows = moves.iter().map(|option| {
        let tricks = estimate(option.tricks, option.error);
        format!("\n{}  {tricks:14}{}", painted(option.card, 4), chance(option, advice.exact))
    });
    let basis = match advice.exact {
        true => "The figures are exact, with perfect play".into(),
        false => format!(
            "The figures are estimates, from {}",
            counted(advice.samples.into(), "imagined deal")
        ),
    };
    let (best, heading) = (painted(advice.best, 0), format!("Tricks of {}", table.counting));
    format!("Play {best}. {basis}.\nCard  {heading:14}You win{}", String::from_iter(rows))
}

fn chance(option: &Move, is_exact: bool) -> String {
    let step = [25.0, 5.0, 1.0][decimals(option.error)];
    match (100.0 * option.win / step).round() * step {
        0.0 if is_exact => "no".into(),
        _ if is_exact => "yes".into(),
        0.0 => format!("under {step}%"),
        100.0 => format!("over {}%", 100.0 - step),
        percent => format!("about {percent}%"),
    }
}

//! A deck's whole strategy: its chart, and how its games end.

use cardbase::request::reply::{SevenChart, SevenStats};
use cardbase::seven::{Hand, Move, Rule};

use super::{WHOSE_RULES, deck_rows, whole_game};
use crate::screens::paint::{Ink, paint};
use crate::screens::text::{histogram_bar, padded_percent};
use cardbase::text::{WIDTH, joined, wrapped};

/// Where the exceptions start on a line.
const INDENT: usize = 14;

pub fn chart(SevenChart { deck, win, totals, .. }: &SevenChart) -> String {
    let row = |rule: &Rule| {
        let ink = if rule.best == Move::Hit { Ink::Green } else { Ink::Yellow };
        let best = paint(ink, rule.best) + if rule.best == Move::Hit { "  " } else { "" };
        let exceptions = hand_lines(&rule.exceptions).join(&format!("\n{:INDENT$}", ""));
        format!("{:5.1}  {best}  {exceptions}", rule.total).trim_end().to_owned()
    };
    let rows: Vec<_> = totals.iter().map(row).collect();
    let (column, legend) = match totals.iter().any(|rule| !rule.exceptions.is_empty()) {
        true => ("   Exceptions", "Make the other move with an exception. F12 is the hand F 1 2."),
        false => ("", "No hand is an exception."),
    };
    let (rows, win) = (rows.join("\n"), whole_game(*win));
    let (deck, heading) = (deck_rows(deck), "\nThe best move with each total:\n");
    format!("{deck}\n{heading}Total  Move{column}\n{rows}\n{legend}\n{win}\n\n{WHOSE_RULES}")
}

/// Each hand as one word, such as `FF12`, so that a screen holds many.
fn hand_lines(hands: &[Hand]) -> Vec<String> {
    let words = hands.iter().map(|hand| hand.to_string().replace(' ', ""));
    wrapped(&joined(words, " "), WIDTH - INDENT)
}

pub fn stats(SevenStats { deck, win, bust, stand, .. }: &SevenStats) -> String {
    let stands = stand.iter().filter(|rule| rule.chance > 0.0);
    let stands =
        stands.map(|rule| (format!("stand on {:.1}", rule.total), Ink::Green, rule.chance));
    let endings: Vec<_> = stands.chain([("bust".into(), Ink::Red, *bust)]).collect();
    let most = endings.iter().map(|&(.., chance)| chance).fold(0.0, f64::max);
    let heading = "How often your turn ends in each way, if you play perfectly:\n";
    let mut lines = vec![format!("{}\n\n{heading}You            Chance", deck_rows(deck))];
    for (ending, ink, chance) in endings {
        let bar = histogram_bar(ink, chance / most);
        lines.push(format!("{ending:12}  {}  {bar}", padded_percent(chance)).trim_end().into());
    }
    format!("{}\n\n{}\n\n{WHOSE_RULES}", lines.join("\n"), whole_game(*win))
}

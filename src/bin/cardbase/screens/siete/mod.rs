//! The screens of siete y media, and the pieces that they share.

pub mod advice;
pub mod chart;
pub mod play;

use cardbase::siete::{Double, Move, Rules};

use super::text::paragraph;
use cardbase::text::joined;

/// The rules in use, in words.
pub fn heading(rules: Rules) -> String {
    // The game takes the name of the country whose rules these are most like.
    let italian = [!rules.swap(), rules.wild(), rules.double() == Double::TwoCards];
    let is_italian = italian.into_iter().filter(|&it| it).count() >= 2;
    let name = match rules.with_seen(&[]) {
        Ok(Rules::SPANISH) => "Siete y media, by the Spanish rules",
        Ok(Rules::ITALIAN) => "Sette e mezzo, by the Italian rules",
        _ if is_italian => "Sette e mezzo, by house rules",
        _ => "Siete y media, by house rules",
    };
    let swap = if rules.swap() { "the player may swap" } else { "there is no swap" };
    let wild = if rules.wild() { "one face (W) is wild" } else { "no card is wild" };
    let double = match rules.double() {
        Double::Always => "the player's 7.5 is paid double",
        Double::TwoCards => "a 7.5 of two cards is paid double",
        Double::Never => "no 7.5 is paid double",
    };
    let bet = match rules.max_bet() {
        1 => "the bet is 1".into(),
        most => format!("the bet is 1 to {most}"),
    };
    let royal = if rules.royal() { " A 7.5 of two cards beats the bank's of more." } else { "" };
    let seen = joined(rules.seen(), " ");
    let seen = if seen.is_empty() { seen } else { format!(" Out of the deck: {seen}.") };
    paragraph(&format!("{name}: {swap}, {wild}, {double}, and {bet}.{royal}{seen}"))
}

/// An amount, whose unit is the least bet.
fn bets(rules: Rules, amount: f64, decimals: usize) -> String {
    format!("{:.decimals$} bets{}", amount.abs(), if rules.max_bet() > 1 { " of 1" } else { "" })
}

/// A move as an order: `stand`, `bet the most`.
fn verb(play: Move) -> String {
    match play {
        Move::Min => "bet the least".into(),
        Move::Max => "bet the most".into(),
        _ => play.to_string(),
    }
}

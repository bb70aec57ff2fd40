//! The screens of siete y media, and the pieces that they share.

pub mod advice;
pub mod chart;
pub mod table;

use cardbase::siete::{Double, Move, Rules};

use super::text::paragraph;

/// The rules in use, in words.
pub fn heading(rules: Rules) -> String {
    let name = match rules {
        Rules::SPANISH => "Spanish rules",
        Rules::ITALIAN => "Italian rules",
        _ => "House rules",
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
    paragraph(&format!("{name}: {swap}, {wild}, {double}, and {bet}."))
}

/// A move as an order: `stand`, `bet the most`.
fn verb(play: Move) -> String {
    match play {
        Move::Min => "bet the least".into(),
        Move::Max => "bet the most".into(),
        _ => play.to_string(),
    }
}

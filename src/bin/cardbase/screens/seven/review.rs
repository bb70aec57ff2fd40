//! A game choice by choice, with the chance that each gave away.

use cardbase::request::reply::SevenReview;
use cardbase::seven::Side;

use crate::screens::paint::{Ink, paint};
use crate::screens::text::{padded_percent, percent};
use cardbase::text::joined;

pub fn text(review @ SevenReview { round, .. }: &SevenReview) -> String {
    let (cards, total) = (joined(round.cards(Side::Player), " "), round.total(Side::Player));
    let bust = if round.is_bust(Side::Player) { ", bust" } else { "" };
    let (first, win) = (round.start().0, paint(Ink::Bold, percent(review.win)));
    let mut lines = vec![
        format!("Cards  {cards} (total {total}{bust})\n"),
        format!("Perfect play from {first} wins {win} of games."),
    ];
    if review.plays.is_empty() {
        return lines.join("\n");
    }
    let heading = "Your choices, with your chance of winning by each move. ? marks a mistake.\n";
    lines.push(format!("\n{heading}Total      Hit    Stand  Chose   Drew"));
    for play in &review.plays {
        let [hit, stand] = [play.choice.hit, play.choice.stand].map(padded_percent);
        let chose = format!("{}{}", play.chose, if play.lost > 0.0 { "?" } else { "" });
        let drew = play.drew.map(|card| card.to_string()).unwrap_or_default();
        let remark = match play.lost {
            0.0 => String::new(),
            lost => paint(Ink::Red, format!("cost {}. Better: {}", loss(lost), play.choice.best)),
        };
        let row =
            format!("{:5.1}  {hit}  {stand}  {chose:6}  {drew:4}  {remark}", play.hand.total());
        lines.push(row.trim_end().into());
    }
    lines.push(match review.plays.iter().map(|play| play.lost).sum() {
        0.0 => "\nNo choice gave anything away.".into(),
        lost => format!("\nYou gave away {} in all.", paint(Ink::Bold, loss(lost))),
    });
    lines.join("\n")
}

/// No mistake is shown as costing nothing.
pub fn loss(chance: f64) -> String {
    if chance < 0.0001 { "under 0.01%".into() } else { percent(chance) }
}

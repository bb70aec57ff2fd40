//! A game choice by choice, with the chance that each gave away.

use cardbase::seven::{Review, Round, Side};

use super::listed;
use crate::json::Json;
use crate::screens::paint::{Ink, paint};
use crate::screens::{padded_percent, percent};

/// Mistakes are only marked unless it `explains` them.
pub fn text(round: &Round, review: &Review, explains: bool) -> String {
    let (cards, total) = (listed(&round.cards(Side::Player)), round.total(Side::Player));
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
            _ if !explains => String::new(),
            0.0 => String::new(),
            lost => paint(Ink::Red, format!("cost {}. Better: {}", loss(lost), play.choice.best)),
        };
        let row =
            format!("{:5.1}  {hit}  {stand}  {chose:6}  {drew:4}  {remark}", play.hand.total());
        lines.push(row.trim_end().into());
    }
    lines.push(match review.lost() {
        0.0 => "\nNo choice gave anything away.".into(),
        lost => format!("\nYou gave away {} in all.", paint(Ink::Bold, loss(lost))),
    });
    lines.join("\n")
}

/// A line for each of the player's mistakes.
pub fn mistakes(review: &Review) -> Vec<String> {
    let mistakes = review.plays.iter().filter(|play| play.lost > 0.0).map(|play| {
        let (total, chose, cost) = (play.hand.total(), play.chose, loss(play.lost));
        format!(
            "With {total}, to {chose} lowered your chance by {cost}. Better: {}",
            play.choice.best
        )
    });
    mistakes.collect()
}

/// No mistake is shown as costing nothing.
pub fn loss(chance: f64) -> String {
    if chance < 0.0001 { "under 0.01%".into() } else { percent(chance) }
}

pub fn json(review: &Review) -> Json {
    let plays = review.plays.iter().map(|play| {
        Json::object([
            ("total", Json::number(play.hand.total())),
            ("chose", Json::text(play.chose)),
            ("best", Json::text(play.choice.best)),
            ("lost", Json::number(play.lost)),
            ("hit", Json::number(play.choice.hit)),
            ("stand", Json::number(play.choice.stand)),
            ("drew", play.drew.map_or(Json::null(), Json::text)),
            ("luck", Json::number(play.luck)),
        ])
    });
    Json::object([
        ("win", Json::number(review.win)),
        ("last", Json::number(review.last)),
        ("plays", Json::list(plays)),
    ])
}

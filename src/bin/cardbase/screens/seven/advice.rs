//! The choice for one hand, or for each first card.

use cardbase::seven::{Advice, Chart, Choice, Deck, Hand, Move, NextCard};

use super::{BAR_WIDTH, bar, whole_game};
use crate::json::Json;
use crate::screens::padded_percent;
use crate::screens::paint::{Ink, paint};

/// `figure` writes the two chances of the hand.
pub fn text(hand: &Hand, deck: &Deck, advice: &Advice, figure: fn(f64) -> String) -> String {
    let mut lines = vec![
        format!("Hand   {hand} (total {})", hand.total()),
        format!("Deck   {deck}"),
        String::new(),
        verdict(&advice.choice, figure),
    ];
    if !advice.next.is_empty() {
        lines.extend([String::new(), rows("Next", &advice.next)]);
    }
    lines.join("\n")
}

/// Both chances and the better move.
pub fn verdict(choice: &Choice, figure: fn(f64) -> String) -> String {
    let [hit, stand] = bars(choice, figure);
    format!("Hit    {hit}\nStand  {stand}\nBest   {}", paint(Ink::Bold, choice.best))
}

fn bars(choice: &Choice, figure: fn(f64) -> String) -> [String; 2] {
    [Move::Hit, Move::Stand]
        .map(|option| format!("{} {}", bar(choice, option), figure(choice.chance(option))))
}

pub fn first_cards_text(deck: &Deck, chart: &Chart) -> String {
    format!("Deck   {deck}\n\n{}\n\n{}", rows("First", &chart.first), whole_game(chart.win))
}

fn rows(title: &str, cards: &[NextCard]) -> String {
    let column = BAR_WIDTH + 8;
    let mut text =
        format!("{title:5}   Chance  Total  {:column$}  {:column$}  Best", "Hit", "Stand");
    for NextCard { card, chance, total, choice, .. } in cards {
        text += &format!("\n{card:5}  {}  {total:5.1}  ", padded_percent(*chance));
        text += &choice.map_or(paint(Ink::Red, "bust"), |choice| {
            let [hit, stand] = bars(&choice, padded_percent);
            format!("{hit}  {stand}  {}", paint(Ink::Bold, choice.best))
        });
    }
    text
}

pub fn json(hand: &Hand, advice: &Advice) -> Json {
    let total = [("total", Json::number(hand.total()))];
    let next = [("next", cards_json(&advice.next))];
    Json::object(total.into_iter().chain(choice_fields(Some(advice.choice))).chain(next))
}

pub fn first_cards_json(chart: &Chart) -> Json {
    Json::object([("win", Json::number(chart.win)), ("first", cards_json(&chart.first))])
}

fn cards_json(cards: &[NextCard]) -> Json {
    Json::list(cards.iter().map(|next| {
        let fields = [
            ("card", Json::text(next.card)),
            ("chance", Json::number(next.chance)),
            ("total", Json::number(next.total)),
        ];
        Json::object(fields.into_iter().chain(choice_fields(next.choice)))
    }))
}

/// A bust hand has the same fields as any other, so that a reader needs no special case.
fn choice_fields(choice: Option<Choice>) -> [(&'static str, Json); 3] {
    [
        ("hit", Json::number(choice.map_or(0.0, |choice| choice.hit))),
        ("stand", Json::number(choice.map_or(0.0, |choice| choice.stand))),
        ("best", choice.map_or(Json::text("bust"), |choice| Json::text(choice.best))),
    ]
}

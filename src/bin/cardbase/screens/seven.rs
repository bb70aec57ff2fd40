//! Prints advice and strategy charts for Seven and a half.

use cardbase::games::Seven;
use cardbase::seven::{self, Advice, Chart, Choice, Deck, Hand, Move, NextCard};

use super::paint::{Ink, paint};
use crate::json::Json;
use crate::options::Solvers;
use crate::shell::args::Args;
use crate::shell::failure::Failure;

const BAR_WIDTH: usize = 15;

pub fn advice(args: &Args) -> Result<String, Failure> {
    args.forbid(&["--threads"], "seven")?;
    // No table is read, but a bad one is an error here as everywhere.
    Solvers::open(args)?.get::<Seven>()?;
    let deck: Option<Deck> = args.text("--deck").map(|counts| counts.parse()).transpose()?;
    let Some(cards) = args.text("--hand") else {
        let deck = deck.unwrap_or(Deck::FULL);
        let chart = seven::chart(&deck)?;
        return Ok(if args.has("--json") {
            chart_json(&chart).to_string()
        } else {
            chart_text(&deck, &chart)
        });
    };
    let hand: Hand = cards.parse()?;
    let deck = deck.map_or_else(|| Deck::FULL.without(&hand), Ok)?;
    let advice = seven::advise(&hand, &deck);
    Ok(if args.has("--json") {
        hand_json(&hand, &advice).to_string()
    } else {
        hand_text(&hand, &deck, &advice)
    })
}

pub fn explanation(case: &seven::Case) -> String {
    let hand = Hand::from(case.first);
    hand_text(&hand, &case.deck, &seven::advise(&hand, &case.deck))
}

fn hand_text(hand: &Hand, deck: &Deck, advice: &Advice) -> String {
    let choice = &advice.choice;
    let mut lines = vec![
        format!("Hand   {hand} (total {})", hand.total()),
        format!("Deck   {deck}"),
        String::new(),
        format!("Hit    {} {}", bar(choice, Move::Hit), choice.hit),
        format!("Stand  {} {}", bar(choice, Move::Stand), choice.stand),
        format!("Best   {}", paint(Ink::Bold, choice.best)),
    ];
    if !advice.next.is_empty() {
        lines.extend([String::new(), rows("Next", &advice.next)]);
    }
    lines.join("\n")
}

fn chart_text(deck: &Deck, chart: &Chart) -> String {
    let (rows, win) = (rows("First", &chart.first), 100.0 * chart.win);
    format!("Deck   {deck}\n\n{rows}\n\nWith perfect play you win {win:.4}% of games.")
}

fn rows(title: &str, cards: &[NextCard]) -> String {
    let column = BAR_WIDTH + 8;
    let mut text =
        format!("{title:5}   Chance  Total  {:column$}  {:column$}  Best", "Hit", "Stand");
    for NextCard { card, chance, total, choice, .. } in cards {
        text += &format!("\n{card:5}  {:6.2}%  {total:5.1}  ", 100.0 * chance);
        text += &choice.map_or(paint(Ink::Red, "bust"), |choice| {
            let [hit, stand] = [Move::Hit, Move::Stand].map(|option| {
                format!("{} {:6.2}%", bar(&choice, option), 100.0 * chance_of(&choice, option))
            });
            format!("{hit}  {stand}  {}", paint(Ink::Bold, choice.best))
        });
    }
    text
}

fn chance_of(choice: &Choice, option: Move) -> f64 {
    if option == Move::Hit { choice.hit } else { choice.stand }
}

fn bar(choice: &Choice, option: Move) -> String {
    let filled = (chance_of(choice, option) * BAR_WIDTH as f64).round() as usize;
    let ink = if option == choice.best { Ink::Green } else { Ink::Faint };
    paint(ink, "█".repeat(filled)) + &paint(Ink::Faint, "·".repeat(BAR_WIDTH - filled))
}

fn hand_json(hand: &Hand, advice: &Advice) -> Json {
    let total = [("total", Json::number(hand.total()))];
    let next = [("next", cards_json(&advice.next))];
    Json::object(total.into_iter().chain(choice_fields(Some(advice.choice))).chain(next))
}

fn chart_json(chart: &Chart) -> Json {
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

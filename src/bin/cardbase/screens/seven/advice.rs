//! The choice for one hand, or for each first card.

use cardbase::seven::{Advice, Chart, Choice, Deck, Hand, Move, NextCard};

use super::{BAR_WIDTH, bar, closing, deck_rows, whole_game};
use crate::json::Json;
use crate::screens::paint::{Ink, paint};
use crate::screens::{Reader, padded_percent, percent};

/// `figure` writes the two chances of the hand.
pub fn text(
    hand: &Hand,
    deck: &Deck,
    advice: &Advice,
    figure: fn(f64) -> String,
    reader: Reader,
) -> String {
    let mut lines = vec![
        format!("Hand   {hand} (total {})", hand.total()),
        deck_rows(deck, reader),
        String::new(),
        verdict(&advice.choice, figure, reader),
    ];
    if reader == Reader::Program {
        lines
            .extend((!advice.next.is_empty()).then(|| format!("\n{}", rows("Next", &advice.next))));
    } else {
        lines.extend(next_cards(&advice.next));
    }
    lines.join("\n") + &closing(reader)
}

/// For a person, the cards that bust take one line together.
fn next_cards(cards: &[NextCard]) -> Vec<String> {
    let (busts, safe): (Vec<NextCard>, _) = cards.iter().partition(|next| next.choice.is_none());
    let heading = "If you hit: the chance of each card, and then of winning with each move.";
    let table = format!("\n{heading}\n{}", rows("Next", &safe));
    let bust = percent(busts.iter().map(|next| next.chance).sum());
    match (safe.len(), busts.len()) {
        (0, 0) => vec![],
        (0, _) => vec!["\nIf you hit, every card takes you over 7.5.".into()],
        (_, 0) => vec![table],
        _ => {
            vec![table, format!("Any other card takes you over 7.5. The chance of that is {bust}.")]
        }
    }
}

/// Both chances and the better move.
pub fn verdict(choice: &Choice, figure: fn(f64) -> String, reader: Reader) -> String {
    let [hit, stand] = bars(choice, figure);
    let heading = reader.note("Your chance of winning with each move, and perfect play after it:");
    format!("{heading}Hit    {hit}\nStand  {stand}\nBest   {}", paint(Ink::Bold, choice.best))
}

fn bars(choice: &Choice, figure: fn(f64) -> String) -> [String; 2] {
    [Move::Hit, Move::Stand]
        .map(|option| format!("{} {}", bar(choice, option), figure(choice.chance(option))))
}

pub fn first_cards_text(deck: &Deck, chart: &Chart, reader: Reader) -> String {
    let heading = reader.note("The chance of each first card, and then of winning with each move:");
    let (deck, rows) = (deck_rows(deck, reader), rows("First", &chart.first));
    format!("{deck}\n\n{heading}{rows}\n\n{}{}", whole_game(chart.win), closing(reader))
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

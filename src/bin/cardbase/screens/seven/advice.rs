//! The choice for one hand, or for each first card.

use cardbase::request::reply::{SevenAdvice, SevenFirst};
use cardbase::seven::{Choice, Move, NextCard};

use super::{BAR_WIDTH, WHOSE_RULES, bar, deck_rows, whole_game};
use crate::screens::paint::{Ink, paint};
use crate::screens::text::{padded_percent, percent};

pub fn text(advice @ SevenAdvice { position: (hand, deck), .. }: &SevenAdvice) -> String {
    let hand = format!("Hand   {hand} (total {})\n{}\n", hand.total(), deck_rows(deck));
    let lines = [vec![hand, verdict(&advice.choice)], next_cards(&advice.next)].concat();
    format!("{}\n\n{WHOSE_RULES}", lines.join("\n"))
}

/// The cards that bust take one line together.
fn next_cards(cards: &[NextCard]) -> Vec<String> {
    let (busts, safe): (Vec<NextCard>, _) = cards.iter().partition(|next| next.choice.is_none());
    let table = format!(
        "\nIf you hit: the chance of each card, and then of winning with each move.\n{}",
        rows("Next", &safe)
    );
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
pub fn verdict(choice: &Choice) -> String {
    let [hit, stand] = bars(choice);
    let heading = "Your chance of winning with each move, and perfect play after it:\n";
    format!("{heading}Hit    {hit}\nStand  {stand}\nBest   {}", paint(Ink::Bold, choice.best))
}

fn bars(choice: &Choice) -> [String; 2] {
    [Move::Hit, Move::Stand]
        .map(|option| format!("{} {}", bar(choice, option), padded_percent(choice.chance(option))))
}

pub fn first_cards(chart: &SevenFirst) -> String {
    let heading = "The chance of each first card, and then of winning with each move:\n";
    let (deck, rows) = (deck_rows(&chart.deck), rows("First", &chart.first));
    format!("{deck}\n\n{heading}{rows}\n\n{}\n\n{WHOSE_RULES}", whole_game(chart.win))
}

fn rows(title: &str, cards: &[NextCard]) -> String {
    let column = BAR_WIDTH + 8;
    let mut text =
        format!("{title:5}   Chance  Total  {:column$}  {:column$}  Best", "Hit", "Stand");
    for NextCard { card, chance, total, choice, .. } in cards {
        text += &format!("\n{card:5}  {}  {total:5.1}  ", padded_percent(*chance));
        text += &choice.map_or(paint(Ink::Red, "bust"), |choice| {
            let [hit, stand] = bars(&choice);
            format!("{hit}  {stand}  {}", paint(Ink::Bold, choice.best))
        });
    }
    text
}

//! The value of each card, and a best line.

use cardbase::request::reply::TrickAdvice;
use cardbase::tricks::{Position, Round, Side, Trick};

use super::cards::{card_lines, hands, is_won_by_trump, name, painted, row_end};
use super::labels::Labels;
use crate::screens::paint::{Ink, paint};
use cardbase::text::counted;

pub fn text<G: Labels>(advice: &TrickAdvice<G>, position: &Position<G>) -> String {
    let round = Round::replay(*position, advice.line.iter().copied());
    let line = round.as_ref().map_or(&[][..], Round::tricks);
    let mut lines = hands(position);
    lines.push(String::new());
    if let Some(led) = position.led() {
        lines.push(format!("The opponent has led {}.", painted(led, 0)));
    }
    let left = line.len();
    let tricks = counted(left as u64, "trick");
    lines.push(format!("You take {} of {tricks}.", paint(Ink::Bold, advice.tricks)));
    if left > 0 {
        lines.extend([String::new(), moves(advice, 0)]);
        let heading =
            "One way in which perfect play goes on, with the tricks that you have by then:\n";
        lines.push(format!("\n{heading}Trick  Leader    Lead  Reply  Winner    Your tricks"));
        lines.extend(best_line(line, position.trump()));
    }
    lines.join("\n")
}

/// The legal cards, grouped by the total of a player who has `taken` tricks so far, best first.
pub fn moves<G: Labels>(advice: &TrickAdvice<G>, taken: u8) -> String {
    let mut moves = advice.moves.clone();
    moves.sort_by_key(|option| std::cmp::Reverse(option.tricks));
    let mut text =
        "The tricks that you end with, by the card that you play now:\nTricks  If you play"
            .to_owned();
    for equal in moves.chunk_by(|a, b| a.tricks == b.tricks) {
        for cards in card_lines(equal.iter().map(|option| option.card).collect()) {
            text += &format!("\n{:6}  {cards}", taken + equal[0].tricks);
        }
    }
    text
}

fn best_line<G: Labels>(line: &[Trick<G>], trump: Option<G::Suit>) -> impl Iterator<Item = String> {
    let mut taken = 0;
    (1..).zip(line).map(move |(number, trick)| {
        taken += u8::from(trick.winner == Side::Hand);
        let (lead, reply) = (painted(trick.lead, 4), painted(trick.reply, 5));
        format!(
            "{number:5}  {:8}  {lead}  {reply}  {:8}  {}",
            name(trick.leader),
            name(trick.winner),
            row_end(taken, is_won_by_trump(trick, trump))
        )
    })
}

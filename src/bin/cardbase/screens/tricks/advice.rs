//! The value of each card, and a best line.

use cardbase::request::reply::TrickAdvice;
use cardbase::tricks::{Card, Reason, Round, Side, Trick};

use super::cards::{card_lines, hands, marked, name, painted, row_end};
use super::labels::Labels;
use crate::screens::paint::{Ink, paint};
use crate::screens::text::paragraph;
use cardbase::text::{counted, joined};

pub fn text<G: Labels>(advice @ TrickAdvice { position, .. }: &TrickAdvice<G>) -> String {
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
        lines.extend(advice.explained.iter().map(|it| format!("\n{}", reason(&it.reason))));
        let heading = "One way in which perfect play goes on, with the tricks that you have by then.\n\
                       ! marks a card in whose place every other would cost a trick.\n";
        lines.push(format!("\n{heading}Trick  Leader    Lead  Reply  Winner    Your tricks"));
        lines.extend(best_line(
            line,
            position.trump(),
            advice.critical.as_deref().unwrap_or_default(),
        ));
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

fn best_line<G: Labels>(
    line: &[Trick<G>],
    trump: Option<G::Suit>,
    critical: &[Card<G>],
) -> impl Iterator<Item = String> {
    let mut taken = 0;
    (1..).zip(line).map(move |(number, trick)| {
        taken += u8::from(trick.winner == Side::Hand);
        let [lead, reply] = [trick.lead, trick.reply]
            .map(|card| marked(card, if critical.contains(&card) { "!" } else { "" }));
        format!(
            "{number:5}  {:8}  {lead}  {reply}   {:8}  {}",
            name(trick.leader),
            name(trick.winner),
            row_end(taken, trick.is_ruffed(trump))
        )
    })
}

/// Its sentences, and both lines once all is open.
pub fn reason<G: Labels>(reason: &Reason<G>) -> String {
    let line = |(line, first): (&Vec<Trick<G>>, Card<G>)| {
        let tricks = line.iter().enumerate().map(|(at, trick)| {
            let is_lost = reason.lost_trick == Some(at) && first != reason.card;
            format!(
                "{}-{}{}",
                G::card_label(trick.lead),
                G::card_label(trick.reply),
                if is_lost { "(lost)" } else { "" }
            )
        });
        format!(
            "\n{}",
            paragraph(&format!("After {}: {}", G::card_label(first), joined(tricks, " ")))
        )
    };
    let lines = reason.lines.iter().flatten().zip([reason.card].into_iter().chain(reason.rival));
    paragraph(&reason.sentence(G::card_label))
        + &String::from_iter(lines.filter(|_| reason.clear).map(line))
}

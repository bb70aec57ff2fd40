//! A game trick by trick, with the cards that cost tricks.

use cardbase::request::reply::{Size, TrickReview, Weight};
use cardbase::tricks::{Card, Hand, Side};

use super::cards::{card_lines, hands, marked, name, painted, row_end};
use super::labels::Labels;
use crate::screens::paint::{Ink, paint};
use cardbase::text::{WIDTH, counted, wrapped};

const HEADING: &str = "\
The game trick by trick. ? marks a mistake. The outlook is the number of tricks
that you end with if both play perfectly from there.";

pub fn text<G: Labels>(TrickReview { start, table, tricks, plays, .. }: &TrickReview<G>) -> String {
    let (mut lines, all) = (hands(start), counted(start.tricks().into(), "trick"));
    lines.push(format!("\nPerfect play gives you {} of {all}.", paint(Ink::Bold, tricks)));
    let (reasons, plays) = (plays, Vec::from_iter(plays.iter().map(|it| it.play)));
    let Some(last) = plays.last() else { return lines.join("\n") };
    lines.push(format!("\n{HEADING}\nTrick  Leader    Lead  Reply  Winner    Outlook"));
    for (at, plays) in plays.chunks(2).enumerate() {
        let [lead, reply] = [0, 1].map(|at| {
            plays
                .get(at)
                .map_or(" ".repeat(4), |it| marked(it.card, if it.lost > 0 { "?" } else { "" }))
        });
        let trick = table.tricks.get(at).map(|played| played.trick);
        let (leader, winner) =
            (name(plays[0].player), trick.map_or("", |trick| name(trick.winner)));
        let is_trumped = trick.is_some_and(|trick| trick.is_ruffed(start.trump()));
        let outlook = row_end(plays[plays.len() - 1].tricks, is_trumped);
        lines.push(format!("{:5}  {leader:8}  {lead}  {reply}   {winner:8}  {outlook}", at + 1));
        for play in plays.iter().filter(|play| play.lost > 0) {
            let tricks = counted(play.lost.into(), "trick");
            lines.push(format!("       {}", cost(play.card, play.player, &tricks, play.best)));
            // A reason speaks to its player.
            let own = reasons.iter().find(|it| it.play == *play && play.player == Side::Hand);
            let words = own.and_then(|it| {
                Some(format!(
                    "{} {}",
                    weight(&it.weight),
                    it.explained.as_ref()?.reason.sentence(G::card_label)
                ))
            });
            lines.extend(
                words
                    .iter()
                    .flat_map(|it| wrapped(it, WIDTH - 7))
                    .map(|line| format!("       {line}")),
            );
        }
    }
    let lost_by = |side| {
        plays.iter().filter(|it| it.player == side).map(|it| u32::from(it.lost)).sum::<u32>()
    };
    let is_over = table.tricks.len() == start.tricks().into();
    let result = if is_over { "You took" } else { "Perfect play from here gives you" };
    lines.push(format!("\n{result} {} of {all}.", paint(Ink::Bold, last.tricks)));
    lines.push(match [Side::Hand, Side::Against].map(lost_by) {
        [0, 0] => "No card gave a trick away.".into(),
        [lost, gained] => format!("You gave away {lost}, and the opponent {gained}."),
    });
    lines.join("\n")
}

/// What a card cost its player, and the cards that were better.
pub fn cost<G: Labels>(card: Card<G>, player: Side, cost: &str, best: Hand<G>) -> String {
    let (card, who) = (painted(card, 0), if player == Side::Hand { "you" } else { "the opponent" });
    // A few cards fit beside the words.
    let gap = if best.len() > 7 { "\n         " } else { " " };
    let better = card_lines(best).join(gap);
    format!("{card} cost {who} {cost}. Better:{gap}{better}")
}

pub fn weight(weight: &Weight) -> &'static str {
    match weight.size {
        _ if weight.threw_game => "That threw away a won game.",
        Some(Size::Slip) => "That was a slip.",
        Some(Size::Blunder) => "That was a blunder.",
        _ => "That was a mistake.",
    }
}

//! A game trick by trick, with the cards that cost tricks.

use cardbase::tricks::{Card, Hand, Play, Review, Round, Side};

use super::cards::{card_lines, hands, is_won_by_trump, name, painted, row_end};
use super::labels::Labels;
use crate::json::Json;
use crate::screens::counted;
use crate::screens::paint::{Ink, paint};

const HEADING: &str = "\
The game trick by trick. ? marks a mistake. The outlook is the number of tricks
that you end with if both play perfectly from there.";

/// The review of a round that began with a lead, as the player `you` sees it. His own mistakes
/// are only marked unless it `explains_yours`.
pub fn text<G: Labels>(
    round: &Round<G>,
    review: &Review<G>,
    you: Side,
    explains_yours: bool,
) -> String {
    let (start, all) = (round.start(), round.start().tricks());
    let yours = |tricks| tricks_of(you, round, tricks);
    let seen_by_you = start.with_other_leader().filter(|_| you == Side::Against).unwrap_or(start);
    let mut lines = hands(&seen_by_you, Hand::default());
    let (promised, all_tricks) = (yours(review.tricks), counted(all.into(), "trick"));
    lines.push(format!("\nPerfect play gives you {} of {all_tricks}.", paint(Ink::Bold, promised)));
    let Some(last) = review.plays.last() else { return lines.join("\n") };

    lines.push(format!("\n{HEADING}\nTrick  Leader    Lead  Reply  Winner    Outlook"));
    for (number, plays) in review.plays.chunks(2).enumerate() {
        let [lead, reply] = [0, 1]
            .map(|at| plays.get(at).map_or(" ".repeat(4), |play| marked(play.card, play.lost > 0)));
        let trick = round.tricks().get(number);
        let winner = trick.map_or("", |trick| name(trick.winner, you));
        let (leader, outlook) = (name(plays[0].player, you), yours(plays[plays.len() - 1].tricks));
        let outlook =
            row_end(outlook, trick.is_some_and(|trick| is_won_by_trump(trick, start.trump())));
        lines
            .push(format!("{:5}  {leader:8}  {lead}  {reply}   {winner:8}  {outlook}", number + 1));
        lines.extend(
            plays
                .iter()
                .filter(|play| play.lost > 0 && (explains_yours || play.player != you))
                .map(|play| format!("       {}", remark(play, you))),
        );
    }
    let [lost, gained] = [you, you.other()].map(|side| review.lost_by(side));
    let result = if round.is_over() { "You took" } else { "Perfect play from here gives you" };
    lines.push(format!("\n{result} {} of {all_tricks}.", paint(Ink::Bold, yours(last.tricks))));
    lines.push(match lost + gained {
        0 => "No card gave a trick away.".into(),
        _ => format!("You gave away {lost}, and the opponent {gained}."),
    });
    lines.join("\n")
}

/// A line for each mistake of the player `you`.
pub fn mistakes<G: Labels>(review: &Review<G>, you: Side) -> Vec<String> {
    let plays = review.plays.iter().enumerate();
    let mistakes = plays.filter(|(_, play)| play.player == you && play.lost > 0);
    mistakes.map(|(at, play)| format!("In trick {}, {}", at / 2 + 1, remark(play, you))).collect()
}

/// The card in four columns, with the chess player's mark if it is a mistake.
pub fn marked<G: Labels>(card: Card<G>, is_mistake: bool) -> String {
    let mark = if is_mistake { paint(Ink::Bold, "?") } else { " ".into() };
    painted(card, 0) + &mark + if G::rank_label(card).len() < 2 { " " } else { "" }
}

fn remark<G: Labels>(play: &Play<G>, you: Side) -> String {
    cost(play.card, play.player == you, &counted(play.lost.into(), "trick"), play.best)
}

/// What a card cost its player, and the cards that were better.
pub fn cost<G: Labels>(card: Card<G>, is_yours: bool, cost: &str, best: Hand<G>) -> String {
    let (card, who) = (painted(card, 0), if is_yours { "you" } else { "the opponent" });
    // A few cards fit beside the words.
    let gap = if best.len() > 7 { "\n         " } else { " " };
    let better = card_lines(best).join(gap);
    format!("{card} cost {who} {cost}. Better:{gap}{better}")
}

/// The tricks of the player `you`, if the first leader takes so many.
fn tricks_of<G: Labels>(you: Side, round: &Round<G>, tricks: u8) -> u8 {
    if you == Side::Hand { tricks } else { round.start().tricks() - tricks }
}

/// The player `you` is called `hand`, whoever led first.
pub fn json<G: Labels>(round: &Round<G>, review: &Review<G>, you: Side) -> Json {
    let yours = |tricks| Json::number(tricks_of(you, round, tricks));
    let plays = review.plays.iter().map(|play| {
        Json::object([
            ("card", Json::text(play.card)),
            ("player", Json::text(if play.player == you { Side::Hand } else { Side::Against })),
            ("tricks", yours(play.tricks)),
            ("lost", Json::number(play.lost)),
            ("best", Json::list(play.best.cards().map(Json::text))),
        ])
    });
    Json::object([("tricks", yours(review.tricks)), ("plays", Json::list(plays))])
}

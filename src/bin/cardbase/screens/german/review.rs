//! A game trick by trick, with the cards that cost tricks.

use cardbase::request::reply::{GermanPlay, GermanReview};
use cardbase::whist::Whist;

use super::{decimals, estimate};
use crate::screens::tricks::cards::{name, painted, trumps};
use crate::screens::tricks::review::{cost, marked};
use cardbase::text::counted;

const HEADING: &str = "\
? marks a mistake. The outlook is the number of tricks that count which you can
expect. Up to trick 13 it is an estimate from what you knew, and a card is
marked only if its loss is clear of the noise. After that it is exact.";

pub fn text(GermanReview { table, plays, .. }: &GermanReview) -> String {
    let mut lines = vec![trumps::<Whist>(table.trump)];
    lines.push(format!("{HEADING}\n\nTrick  Up   Leader    Lead  Reply  Winner    Drew  Outlook"));
    for (at, played) in table.tricks.iter().enumerate() {
        let judged = plays.iter().filter(|play| play.trick == at + 1);
        let (mistakes, trick) = (judged.clone().filter(|play| play.mistake), played.trick);
        let [lead, reply] = [trick.lead, trick.reply]
            .map(|card| marked(card, mistakes.clone().any(|it| it.card == card)));
        let [up, drew] =
            [played.up, played.drew].map(|card| card.map_or("   ".into(), |it| painted(it, 3)));
        let outlook =
            judged.clone().next_back().map(|it| estimate(it.tricks, it.error)).unwrap_or_default();
        let [leader, winner] = [trick.leader, trick.winner].map(name);
        lines.push(format!(
            "{:5}  {up}  {leader:8}  {lead}  {reply}   {winner:8}  {drew}   {outlook}",
            at + 1
        ));
        lines.extend(mistakes.map(|play| {
            format!("       {}", cost(play.card, play.player, &loss(play), &play.best))
        }));
    }
    let verb = if table.hand.is_empty() { "took" } else { "have taken" };
    lines.push(format!(
        "\nYou {verb} {} of the {} tricks that count.",
        table.taken[0], table.counting
    ));
    lines.join("\n")
}

fn loss(play: &GermanPlay) -> String {
    match play.exact {
        true => counted(play.lost as u64, "trick"),
        false => format!("an estimated {:.*} tricks", decimals(play.error).min(1), play.lost),
    }
}

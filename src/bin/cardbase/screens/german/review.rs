//! A game trick by trick, with the cards that cost tricks.

use cardbase::games::Whist;
use cardbase::whist::Side;
use cardbase::whist::german::{Play, Score, View};

use super::{decimals, estimate};
use crate::json::Json;
use crate::screens::counted;
use crate::screens::tricks::cards::{name, painted, trumps};
use crate::screens::tricks::review::{cost, marked};

const HEADING: &str = "\
? marks a mistake. The outlook is the number of tricks that count which you can
expect. Up to trick 13 it is an estimate from what you knew, and a card is
marked only if its loss is clear of the noise. After that it is exact.";

/// Your own mistakes are only marked unless it `explains_yours`.
pub fn text(view: &View, score: Score, plays: &[Play], explains_yours: bool) -> String {
    let (you, played) = (view.side(), Vec::from_iter(view.played()));
    let mut lines = vec![trumps::<Whist>(Some(view.trump()))];
    if !played.is_empty() {
        lines.push(format!(
            "{HEADING}\n\nTrick  Up   Leader    Lead  Reply  Winner    Drew  Outlook"
        ));
    }
    for (at, cards) in played.chunks(2).enumerate() {
        let judged = plays.iter().filter(|play| play.trick == at + 1);
        let mistakes = judged.clone().filter(|play| play.mistake);
        let [lead, reply] = [0, 1].map(|at| {
            let mark = |&card| marked(card, mistakes.clone().any(|play| play.card == card));
            cards.get(at).map_or(" ".repeat(4), mark)
        });
        let [up, drawn] = [view.up(at), view.drawn(at)]
            .map(|card| card.map_or("   ".into(), |card| painted(card, 3)));
        let leader = at.checked_sub(1).map_or(Side::Hand, |last| view.tricks()[last].winner);
        let winner = view.tricks().get(at).map_or("", |trick| name(trick.winner, you));
        let outlook =
            judged.clone().next_back().map(|it| estimate(it.tricks, it.error)).unwrap_or_default();
        let row = format!(
            "{:5}  {up}  {:8}  {lead}  {reply}   {winner:8}  {drawn}   {outlook}",
            at + 1,
            name(leader, you)
        );
        lines.push(row.trim_end().into());
        let explained = mistakes.filter(|play| explains_yours || play.player != you);
        lines.extend(explained.map(|play| format!("       {}", remark(play, you))));
    }
    let verb = if view.hand().is_empty() { "took" } else { "have taken" };
    lines.push(format!(
        "\nYou {verb} {} of the {} tricks that count.",
        view.taken(you, score),
        score.tricks()
    ));
    lines.join("\n")
}

pub fn remark(play: &Play, you: Side) -> String {
    let tricks = match play.exact {
        true => counted(play.lost as u64, "trick"),
        false => format!("an estimated {:.*} tricks", decimals(play.error).min(1), play.lost),
    };
    cost(play.card, play.player == you, &tricks, play.best)
}

/// The owner of the record is called `hand`, whoever led first.
pub fn json(view: &View, plays: &[Play]) -> Json {
    let plays = plays.iter().map(|play| {
        Json::object([
            ("trick", Json::number(play.trick)),
            ("card", Json::text(play.card)),
            (
                "player",
                Json::text(if play.player == view.side() { Side::Hand } else { Side::Against }),
            ),
            ("exact", Json::number(play.exact)),
            ("tricks", Json::number(play.tricks)),
            ("error", Json::number(play.error)),
            ("lost", Json::number(play.lost)),
            ("mistake", Json::number(play.mistake)),
            ("best", Json::list(play.best.cards().map(Json::text))),
        ])
    });
    Json::object([("plays", Json::list(plays))])
}

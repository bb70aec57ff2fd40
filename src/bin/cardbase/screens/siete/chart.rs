//! The whole game: the chart to learn, and what the player gains.

use cardbase::request::reply::{SieteChart, SieteStats};
use cardbase::siete::{BankRule, CompanyRule, FirstCard, LastCard, Move, Rules, Summary};

use super::{bets, heading, verb};
use crate::screens::paint::{Ink, paint};
use crate::screens::text::{padded_percent, paragraph};

pub fn text(
    &SieteChart { rules, ref chart, ref tables, players_stand_on, .. }: &SieteChart,
) -> String {
    let start = |first: &FirstCard| {
        first.bet.map(|bet| verb(bet) + ", and ").unwrap_or_default() + &verb(first.best)
    };
    let first = rows(chart.first.iter().map(|first| (first.card, start(first))));
    let later = rows(chart.later.iter().map(|&(total, play)| (total, verb(play))));
    let wild = chart.with_wild.map(|play| format!("\n  With W and less than 7.5, {play}."));
    let bank = bank_grid(rules, &chart.bank);
    let [player, bank_loss] = [chart.player_loses, chart.bank_loses];
    let losses = paragraph(&format!(
        "Against perfect play, these rules cost the player {} in an average hand, and the bank {:.3}. \
         Against one who knows them and takes full advantage, they cost {:.3} and {:.3}.",
        bets(rules, player.perfect, 3),
        bank_loss.perfect,
        player.worst,
        bank_loss.worst,
    ));
    let Summary { player_stands_on, below, exceptions, bank_stands_on, .. } = chart.summary;
    let summary = paragraph(&format!(
        "The player: {below} below {player_stands_on}, and otherwise stand{}. The bank: stand on {bank_stands_on} or more, unless the open cards say otherwise.",
        if exceptions { ", but for the rows below" } else { "" }
    ));
    let player = match exceptions || rules.max_bet() > 1 {
        true => format!(
            "\n\nThe player, by his first card (F is a face):{first}\n\nThe player later, by his total:{later}{}",
            wild.unwrap_or_default()
        ),
        false => String::new(),
    };
    let who =
        players_stand_on.map_or("experts".into(), |total| format!("players who stand on {total}"));
    let companies =
        tables.iter().map(|CompanyRule { players, stands_on, loses, error, .. }| {
            format!("\n  {players:<9}{stands_on:<11}{loses:.3} ± {error:.3}")
        });
    format!(
        "{}\n\n{}{player}

Against one player, the bank draws until it has this total:{bank}
  Against a 7.5 that has been shown, draw until you have 7.5.

{losses}

Against a table of {who}, with equal bets:
  Players  Stand on   Bets given away in a hand, estimated{}",
        heading(rules),
        paint(Ink::Bold, summary),
        String::from_iter(companies),
    )
}

/// A row for each open total, and a column for each bet and last card that some rule names.
fn bank_grid(rules: Rules, all: &[BankRule]) -> String {
    let bets = match all.iter().any(|rule| rule.bet.is_some()) {
        true => vec![
            (Some(Move::Min), "Bet 1".into()),
            (Some(Move::Max), format!("Bet {}", rules.max_bet())),
        ],
        false => vec![(None, String::new())],
    };
    let lasts = match all.iter().any(|rule| rule.last.is_some()) {
        true => &[(Some(LastCard::Up), "after a hit"), (Some(LastCard::Down), "after a swap")][..],
        false => &[(None, "")],
    };
    let columns =
        Vec::from_iter(bets.iter().flat_map(|bet| lasts.iter().map(move |last| (bet, last))));
    let line = |first: &str, cells: Vec<String>| {
        format!("\n  {first:21}{}", String::from_iter(cells.iter().map(|it| format!("{it:14}"))))
            .trim_end()
            .to_owned()
    };
    let mut text = line("", columns.iter().map(|(bet, _)| bet.1.clone()).collect());
    text += &line("Player's open total", columns.iter().map(|(_, last)| last.1.into()).collect());
    let rows = all.chunk_by(|a, b| a.open == b.open).map(|row| {
        let cell = |&(&(bet, _), &(last, _)): &(&(Option<Move>, _), &(Option<LastCard>, _))| {
            let fits = |it: &&BankRule| it.bet.or(bet) == bet && it.last.or(last) == last;
            let total = |rule: &BankRule| {
                format!("{}{}", rule.best_total, rule.stands_on.map_or("*", |_| ""))
            };
            row.iter().find(fits).map_or("-".into(), total)
        };
        (row[0].open, Vec::from_iter(columns.iter().map(cell)))
    });
    for run in Vec::from_iter(rows).chunk_by(|a, b| a.1 == b.1) {
        let to = run[1..].last().map(|(open, _)| format!(" to {open}")).unwrap_or_default();
        text += &line(&format!("{}{to}", run[0].0), run[0].1.clone());
    }
    let has_gap = all.iter().any(|rule| rule.stands_on.is_none());
    text + if has_gap {
        "\n  * The best total, but here it depends on the cards, so ask for the advice."
    } else {
        ""
    }
}

/// A line for each run of keys that have the same rule.
fn rows(all: impl Iterator<Item = (impl ToString, String)>) -> String {
    let all = Vec::from_iter(all.map(|(key, rule)| (key.to_string(), rule)));
    let runs = all.chunk_by(|a, b| a.1 == b.1 && b.0 != "W").map(|run| match run {
        [(first, rule), .., (last, _)] => format!("\n  {:12}{rule}", format!("{first} to {last}")),
        _ => run.iter().map(|(key, rule)| format!("\n  {key:12}{rule}")).collect(),
    });
    runs.collect()
}

pub fn stats(&SieteStats { rules, bounds, ref first, .. }: &SieteStats) -> String {
    let rows = first.iter().map(|FirstCard { card, chance, gain, .. }| {
        format!("\n{card:>10}  {}  {gain:+12.2}", padded_percent(*chance))
    });
    let way = if bounds.gain() < 0.0 { "loses" } else { "wins" };
    format!(
        "{}\n\nFirst card   Chance  Gain in bets{}\n
With perfect play the player {way} {} in an average hand.",
        heading(rules),
        String::from_iter(rows),
        paint(Ink::Bold, bets(rules, bounds.gain(), 3)),
    )
}

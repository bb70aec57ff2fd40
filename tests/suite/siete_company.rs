//! The bank of siete y media against a whole table, and a real hand that is followed tap by tap.

use std::collections::HashMap;

use cardbase::siete::{Rules, Solver};

use crate::helpers::json::{field, fields};
use crate::helpers::random::picker;
use crate::helpers::run::run_line;

const NAMES: [&str; 9] = ["F", "1", "2", "3", "4", "5", "6", "7", "W"];
const WILD: usize = 8;

fn ask(line: &str) -> String {
    let words = Vec::from_iter(["advise", "siete"].into_iter().chain(line.split_whitespace()));
    cardbase::request(&words, "").unwrap_or_else(|error| panic!("{line}: {error}")).to_string()
}

fn numbers(json: &str, name: &str) -> Vec<f64> {
    fields(json, name).iter().map(|it| it.parse().unwrap()).collect()
}

fn text(cards: &[usize]) -> String {
    Vec::from_iter(cards.iter().map(|&card| NAMES[card])).join(" ")
}

/// In half points.
fn total(cards: &[usize]) -> usize {
    let plain: usize = cards.iter().filter(|&&it| it != WILD).map(|&it| (2 * it).max(1)).sum();
    let with_wild = (0..8).map(|card: usize| plain + (2 * card).max(1)).filter(|&sum| sum <= 15);
    if cards.contains(&WILD) { with_wild.max().unwrap_or(16) } else { plain }
}

/// The cards that he swapped away, his hidden one and those that he hit.
struct Player {
    bet: usize,
    cards: Vec<usize>,
    hidden: usize,
}

impl Player {
    fn hides(&self) -> bool {
        total(&self.cards) < 15
    }

    fn with(&self, card: usize) -> Vec<usize> {
        [&self.cards[..self.hidden], &[card], &self.cards[self.hidden + 1..]].concat()
    }

    fn line(&self) -> String {
        let [before, after] =
            [&self.cards[..self.hidden], &self.cards[self.hidden + 1..]].map(text);
        let card = if self.hides() { "" } else { NAMES[self.cards[self.hidden]] };
        format!("{before} x{card} {after}")
    }

    /// How likely one who stands on this total was to play so with a hidden card.
    fn odds(&self, card: usize, least: usize) -> f64 {
        let cards = self.with(card);
        let choice = |held: usize| match total(&cards[..held]) {
            15.. => 0.0,
            sum if (sum >= least) == (held == cards.len()) => 0.9,
            _ => 0.1,
        };
        (self.hidden + 1..=cards.len()).map(choice).product()
    }
}

/// One way in which the hidden cards may lie.
#[derive(Clone)]
struct World {
    weight: f64,
    left: [f64; 9],
    hands: Vec<(usize, Vec<usize>)>,
}

/// The bank's gains of standing and of hitting, each times the weight of all worlds.
fn gains(
    worlds: &[World],
    bank: &[usize],
    is_italian: bool,
    known: &mut HashMap<Vec<usize>, f64>,
) -> [f64; 2] {
    let settle = |(bet, hand): &(usize, Vec<usize>)| {
        let is_royal = is_italian && hand.len() == 2 && total(hand) == 15;
        let wins = total(bank) <= 15 && total(bank) >= total(hand) && !(is_royal && bank.len() > 2);
        let is_double = total(hand) == 15 && (is_royal || !is_italian);
        *bet as f64 * if wins { 1.0 } else { -1.0 - f64::from(is_double) }
    };
    let stand = worlds.iter().map(|it| it.weight * it.hands.iter().map(settle).sum::<f64>()).sum();
    if total(bank) >= 15 {
        return [stand; 2];
    }
    let after = |card: usize| {
        let mut held = [bank, &[card]].concat();
        held.sort();
        known.get(&held).copied().unwrap_or_else(|| {
            let mut worlds =
                Vec::from_iter(worlds.iter().filter(|it| it.left[card] > 0.0).cloned());
            for world in &mut worlds {
                world.weight *= world.left[card] / world.left.iter().sum::<f64>();
                world.left[card] -= 1.0;
            }
            let [stand, hit] =
                if worlds.is_empty() { [0.0; 2] } else { gains(&worlds, &held, is_italian, known) };
            *known.entry(held).or_insert(stand.max(hit))
        })
    };
    [stand, (0..9).map(after).sum()]
}

#[test]
fn the_banks_figures_are_those_of_a_plain_enumeration() {
    let (solver, mut tables) = (Solver::embedded(), 0);
    for seed in 0..40 {
        let (mut pick, is_italian) = (picker(seed), seed % 2 == 1);
        let mut left = [12.0, 4.0, 4.0, 4.0, 4.0, 4.0, 4.0, 4.0, 0.0];
        (left[0], left[WILD]) = if is_italian { (11.0, 1.0) } else { (12.0, 0.0) };
        let mut deck = Vec::from_iter((0..9).flat_map(|card| vec![card; left[card] as usize]));
        let mut shuffle = picker(seed + 100);
        let mut draw = || deck.swap_remove(shuffle(deck.len()));
        let (least, is_expert) = (8 + pick(5), seed % 4 == 2);
        let seen = Vec::from_iter((0..3 * usize::from(seed % 5 == 0)).map(|_| draw()));
        let players = Vec::from_iter((0..2 + pick(2)).map(|_| {
            let (mut cards, mut hidden) = (vec![draw()], 0);
            while total(&cards) < 8 {
                cards.push(draw());
                let swaps = !is_italian && total(&cards) < 15 && pick(2) == 0;
                hidden = if swaps { cards.len() - 1 } else { hidden };
            }
            Player { bet: if is_expert { 1 } else { 1 + pick(5) }, cards, hidden }
        }));
        let bank = [draw()];
        let house = if is_italian { "--rules italian --royal yes" } else { "--rules spanish" };
        let house = format!(
            "{house} {}",
            if seen.is_empty() { String::new() } else { format!("--seen {}", text(&seen)) }
        );
        let fresh = left;
        let open = |it: &Player| {
            Vec::from_iter(
                (0..it.cards.len())
                    .filter(|&at| at != it.hidden || !it.hides())
                    .map(|at| it.cards[at]),
            )
        };
        players
            .iter()
            .flat_map(open)
            .chain(seen.clone())
            .chain(bank)
            .for_each(|card| left[card] -= 1.0);

        let mut worlds = vec![World { weight: 1.0, left, hands: Vec::new() }];
        for player in players.iter().filter(|it| total(&it.cards) <= 15) {
            // What the advice against him alone believes, over the copies that were left.
            let expert = |card: usize| {
                let rules: Rules = house.parse().unwrap();
                let alone = solver
                    .advise(rules, &format!("{} / F", player.line()).parse().unwrap())
                    .unwrap();
                let gone = [open(player), seen.clone(), vec![0]]
                    .concat()
                    .iter()
                    .filter(|&&it| it == card)
                    .count();
                let belief = alone.hidden.iter().find(|it| it.card.to_string() == NAMES[card]);
                belief.map_or(0.0, |it| it.chance / (fresh[card] - gone as f64))
            };
            let cards = if player.hides() {
                0..9
            } else {
                player.cards[player.hidden]..player.cards[player.hidden] + 1
            };
            let more = cards.flat_map(|card| {
                let odds = if is_expert && player.hides() {
                    expert(card)
                } else {
                    player.odds(card, least)
                };
                worlds.iter().cloned().map(move |mut world| {
                    world.hands.push((player.bet, player.with(card)));
                    if player.hides() {
                        world.weight *= odds * world.left[card];
                        world.left[card] -= 1.0;
                    }
                    world
                })
            });
            worlds = more.filter(|it| it.weight > 0.0).collect();
        }
        if worlds[0].hands.is_empty() {
            continue;
        }
        let against = players.iter().map(|it| format!("--against bet {} {} ", it.bet, it.line()));
        let model = if is_expert {
            String::new()
        } else {
            format!("--max-bet 5 --stands-on {}", least as f64 / 2.0)
        };
        let line = format!("{house} {model} {} --bank {}", String::from_iter(against), text(&bank));
        let (reply, all) = (ask(&line), worlds.iter().map(|it| it.weight).sum::<f64>());
        let expected = gains(&worlds, &bank, is_italian, &mut HashMap::new());
        let beats = (0..worlds[0].hands.len()).map(|at| {
            worlds
                .iter()
                .filter(|it| total(&it.hands[at].1) <= total(&bank))
                .map(|it| it.weight)
                .sum()
        });
        let still_in = numbers(&reply, "players/*/beats")
            .into_iter()
            .zip(&players)
            .filter(|it| total(&it.1.cards) <= 15);
        let ours = numbers(&reply, "moves/*/gain").into_iter().chain(still_in.map(|it| it.0));
        for (ours, plain) in ours.zip(expected.into_iter().chain(beats)) {
            assert!((ours - plain / all).abs() < 1e-6, "{line}: {ours} {}", plain / all);
        }
        assert_eq!(field(&reply, "sure"), "best-reply");
        tables += 1;
    }
    assert!(tables > 35);
}

#[test]
fn a_line_is_its_flags_and_one_expert_keeps_the_equilibrium() {
    let line = run_line("advise siete --batch --max-bet 3", "x 2 / bet 3 x / 7 F / 5\n").ok();
    let flags = ask("--max-bet 3 --against x 2 --against bet 3 x --against 7 F --bank 5");
    assert_eq!(line.trim_end(), flags);
    assert_eq!(fields(&flags, "players/*/bet"), ["1.0", "3.0", "1.0"]);
    let alone = |more: &str| ask(&format!("--against F x --bank 5 {more}"));
    assert_eq!(field(&alone(""), "sure"), "equilibrium");
    assert!(numbers(&alone(""), "moves/*/share").iter().all(|&share| share > 0.4));
    assert_eq!(field(&alone("--stands-on 5"), "sure"), "best-reply");
    let gains = |bet: &str| numbers(&alone(&format!("--max-bet 3 --bet {bet}")), "moves/*/gain");
    assert_eq!([gains("1"), gains("3")], [gains("min"), gains("max")]);
}

#[test]
fn a_table_that_cannot_be_is_refused_with_its_cause() {
    for (table, cause) in [
        ("x / x / x / x / x / x / x / x / x / 5", "at most 8"),
        ("x / bet 2 x / 5", "player 2"),
        ("4 5 / 6 6 / 5", "every player is bust"),
        ("x 6 / x 6 / x 6 / x 6 / 6", "there are 5 cards"),
    ] {
        let reply = cardbase::request(&["advise", "siete", "--batch"], table);
        let words =
            reply.map_or_else(|error| error.to_string(), |it| field(&it.to_string(), "error"));
        assert!(words.contains(cause), "{table}: {words}");
    }
}

#[test]
fn every_tap_that_is_offered_can_be_made_and_undone() {
    for seed in 0..12 {
        let mut pick = picker(seed);
        let seat = ["1", "2", "bank"][seed as usize % 3];
        let house = ["--max-bet 3", "--rules italian"][seed as usize % 2];
        let mut record = String::new();
        for _ in 0..25 {
            let follow = |record: &str| {
                ask(&format!(
                    "--next --players 3 --seat {seat} {house} {} {record}",
                    if record.is_empty() { "" } else { "--record" }
                ))
            };
            // No card is gone when advice is asked, since each other deck has to be solved.
            let is_quick =
                |it: &String| !["gone", "next", "pass", "over"].iter().any(|tap| it.ends_with(tap));
            let choices = Vec::from_iter(
                fields(&follow(&record), "choices/*/record").into_iter().filter(is_quick),
            );
            let next = choices[pick(choices.len())].clone();
            let reply = follow(&next);
            assert_eq!((field(&reply, "undo"), field(&reply, "trouble")), (record, "null".into()));
            record = next;
        }
    }
}

#[test]
fn taps_give_the_advice_of_their_line_and_open_cards_stay_out_until_a_shuffle() {
    let follow =
        |seat: &str, taps: &str| ask(&format!("--next --players 2 --seat {seat} --record {taps}"));
    let gains = |reply: String| {
        [numbers(&reply, "moves/*/gain"), numbers(&reply, "hint/moves/*/gain")].concat()
    };
    let hand = "show F 2 stand 6 show 4 5";
    assert_eq!(gains(follow("bank", hand)), gains(ask("--against F x 2 --against 4 6 --bank 5")));
    assert_eq!(gains(follow("2", "6 F stand 4")), gains(ask("--hand 4 --seen 6 F")));
    assert_eq!(gains(follow("2", "skip 4")), gains(ask("--hand 4")));
    assert_eq!(field(&follow("bank", &format!("{hand} next")), "gone"), "F 2 4 6 5");
    assert_eq!(field(&follow("bank", &format!("{hand} next shuffle")), "gone"), "");
    assert_eq!(field(&follow("bank", "pass"), "you"), "1");
}

/// The figures are those of a plain enumeration, over 120 other hands.
#[test]
fn the_charts_rule_for_four_players_costs_what_it_says() {
    for (model, loses, error) in [("", 0.003, 0.001), ("--stands-on 5", 0.03, 0.01)] {
        let chart = ask(&format!("--chart {model}"));
        let [players, total, own, own_error] = ["players", "stands_on", "loses", "error"]
            .map(|name| numbers(&chart, &format!("tables/1/{name}"))[0]);
        assert_eq!([players, total], [4.0, 5.0]);
        assert!(own_error < 0.01 && (own - loses).abs() < 3.0 * own_error.hypot(error), "{chart}");
    }
}

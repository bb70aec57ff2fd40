//! Every claim of a reason is held against the cards, which are plain text here.

use std::collections::BTreeSet;

use cardbase::Random;
use cardbase::whist::german::{Habit, Novice, Round, Score};
use cardbase::whist::{Position, Side, Solver};
use serde_json::Value;

use crate::helpers::json::{field, fields};
use crate::helpers::random::picker;
use crate::helpers::read;
use crate::helpers::run::run_line;

const RANKS: &str = "23456789TJQKA";

/// A rank and a suit.
type Card = (usize, char);

fn cards(value: &Value) -> Vec<Card> {
    match value {
        Value::String(name) => {
            vec![(RANKS.find(&name[..1]).unwrap(), name.chars().nth(1).unwrap())]
        }
        Value::Array(all) => all.iter().flat_map(cards).collect(),
        _ => Vec::new(),
    }
}

fn of_suit(all: &[Card], suit: char) -> Vec<Card> {
    all.iter().copied().filter(|it| it.1 == suit).collect()
}

/// The tricks of whoever leads every round of one suit, with every reply tried.
fn leading(own: &[Card], his: &[Card]) -> usize {
    let less = |all: &[Card], card| Vec::from_iter(all.iter().copied().filter(|&it| it != card));
    let after = |&lead: &Card| {
        his.iter()
            .map(|&reply| usize::from(lead > reply) + leading(&less(own, lead), &less(his, reply)))
            .min()
    };
    own.iter().filter_map(after).max().unwrap_or(0)
}

fn waiting(own: &[Card], his: &[Card]) -> usize {
    own.len().min(his.len()) - leading(his, own)
}

/// Whether what a reason says about a card of a review is true.
fn is_true(play: &Value) -> bool {
    let (reason, table) = (&play["reason"], &play["table"]);
    let [best, rival] = [&reason["card"], &reason["rival"]].map(|it| cards(it)[0]);
    let [first, second] = [0, 1].map(|at| cards(&reason["named"][at]));
    let (hand, trump) =
        (cards(&play["hand"]), table["trump"].as_str().unwrap().chars().next().unwrap());
    let his = cards(&table[if play["player"] == "hand" { "against" } else { "hand" }]);
    let (up, led) = (cards(&play["up"]), cards(&play["led"]).pop());
    let gone = table["tricks"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|it| [cards(&it["lead"]), cards(&it["reply"])].concat());
    let seen = Vec::from_iter(gone.chain(led).chain([&hand[..], &his, &up].concat()));
    let deck = "SHDC".chars().flat_map(|suit| (0..13).map(move |rank| (rank, suit)));
    let unseen = Vec::from_iter(deck.filter(|it| !seen.contains(it)));
    let may_hold = |suit| of_suit(&[&his[..], &unseen].concat(), suit);
    let beats = |card: Card, led: Card| if card.1 == led.1 { card > led } else { card.1 == trump };
    let wins = |card| led.map(|led| beats(card, led));
    let cost = |card: Card| (card.1 == trump, card.0);
    let can_ruff =
        |card: Card| of_suit(&his, card.1).is_empty() && !of_suit(&his, trump).is_empty();
    let can_beat = |card: Card| can_ruff(card) || of_suit(&his, card.1).iter().any(|&it| it > card);
    let is_discard = |card: Card| led.is_some_and(|led| card.1 != led.1 && card.1 != trump);
    let (own, theirs) = (of_suit(&hand, rival.1), of_suit(&his, rival.1));
    let is_good = play["worth"].as_f64().map(|worth| worth >= 0.1).filter(|_| first == up);
    let fights = is_good == Some(true) && wins(rival) != Some(true);
    let ducks = is_good == Some(false) && wins(best) != Some(true);
    let is_lowest = ducks && led.is_none() && may_hold(best.1).iter().all(|&it| it > best);
    let leads_other = |other: Card| {
        led.is_none() && cards(&play["best"]).contains(&other) && theirs.contains(&second[0])
    };
    match reason["cause"].as_str().unwrap() {
        "plain" | "wins" => reason["habit"].is_null(),
        "poor" => ducks,
        "unseen" => {
            ducks
                && second.len() > 1
                && second.iter().all(|it| unseen.contains(it) && beats(*it, up[0]))
        }
        "must-win" => is_lowest && second.iter().all(|it| his.contains(it) && it.1 == best.1),
        "lowest" => is_lowest,
        "duck" => ducks && led.is_none(),
        "low-trump" => ducks && led.is_none() && best.1 == trump,
        "fight" => fights,
        "little-left" => {
            fights
                && 2 * unseen.iter().filter(|it| it.1 != trump && it.0 < up[0].0).count()
                    > unseen.len()
        }
        "promoted" => fights && may_hold(up[0].1).iter().filter(|&&it| it > up[0]).count() < 3,
        "length" => fights && of_suit(&hand, up[0].1).len() > 3,
        "overpay" => is_good == Some(true) && cost(rival) > cost(best),
        "keep-trump" => rival.1 == trump && best.1 != trump,
        "cheaper" => rival.0 > best.0,
        "short-suit" => {
            of_suit(&hand, best.1).len() < own.len()
                && best.1 != trump
                && !of_suit(&hand, trump).is_empty()
        }
        "ruff" => is_discard(rival) && best.1 == trump,
        "save-trump" => is_discard(best) && rival.1 == trump,
        "guard" => {
            let rest = Vec::from_iter(own.iter().copied().filter(|&it| it != rival));
            is_discard(best)
                && waiting(&own, &theirs) > waiting(&rest, &theirs)
                && first.iter().all(|it| rest.contains(it))
                && second.iter().all(|it| theirs.contains(it))
        }
        "winner" => is_discard(best) && theirs.iter().all(|&it| it < rival),
        "take" => [wins(best), wins(rival)] == [Some(true), Some(false)],
        "hold-up" => [wins(best), wins(rival)] == [Some(false), Some(true)],
        "lower" => wins(best) == wins(rival) && best.1 == rival.1 && best < rival,
        "lead-high" => leads_other(first[0]) && rival < second[0] && second[0] < first[0],
        "lead-low" => leads_other(first[0]) && first[0] < second[0] && second[0] < rival,
        "tenace" => {
            first.len() == own.len()
                && second.len() == theirs.len()
                && waiting(&own, &theirs) > leading(&own, &theirs)
        }
        "ruffed" => can_ruff(rival),
        "draw" => {
            best.1 == trump && !second.is_empty() && second.len() == of_suit(&his, trump).len()
        }
        "force" => can_ruff(best),
        "cash" => !can_beat(best) && can_beat(rival),
        "exit" => can_beat(best) && reason["lines"][1][0]["winner"] == "hand",
        other => panic!("{other} is no cause of a mistake"),
    }
}

/// One player is a beginner, and the other picks any card.
fn record(seed: u64) -> String {
    let mut pick = picker(seed);
    let mut round = Round::deal(&mut Random::new(seed))
        .with_score([Score::Last, Score::All][seed as usize % 2]);
    while let Some(side) = round.turn() {
        let legal = Vec::from_iter(round.legal_cards().cards());
        let by_rule = Novice::LEVELS[0].1.choose(round.view(side)).unwrap();
        round
            .play(if (side == Side::Hand) == (seed % 4 < 2) {
                by_rule
            } else {
                legal[pick(legal.len())]
            })
            .unwrap();
    }
    round.view(Side::Hand).to_string()
}

#[test]
fn every_mistake_has_a_short_reason_that_is_true_of_the_cards() {
    let (mut habits, manual) =
        (BTreeSet::new(), String::from_utf8(read("src/manual/STUDY.md")).unwrap());
    for seed in 0..60 {
        let review: Value = serde_json::from_str(
            &run_line("review german --json --samples 200", record(seed)).ok(),
        )
        .unwrap();
        for play in review["plays"].as_array().unwrap().iter().filter(|it| it["mistake"] == true) {
            let (reason, sentence) = (&play["reason"], play["sentence"].as_str().unwrap());
            assert_eq!([&reason["rival"], &reason["margin"]], [&play["card"], &play["lost"]]);
            assert!(is_true(play), "{sentence} {}", play["table"]["record"]);
            assert!(
                sentence.split(' ').count() < 36 && !sentence.contains(['%', '{']),
                "{sentence}"
            );
            assert!(
                manual.contains(&format!("`{}`", reason["cause"].as_str().unwrap())),
                "{reason}"
            );
            habits.extend(reason["habit"].as_str().map(String::from));
        }
    }
    assert_eq!(habits, Habit::ALL.iter().map(Habit::to_string).collect());
}

#[test]
fn the_open_games_name_a_habit_and_claim_nothing_false() {
    for (game, rival, sentence) in [
        (
            "whist --trump NT --hand AH QH 2D --against KH 3D 4D",
            "QH",
            "His KH can beat your QH, but not your AH.",
        ),
        ("orko --hand R5 R3 G1 --against R4 G2 G3", "R3", "The R3 costs you 2 tricks."),
        (
            "whist --trump C --hand 3C JD --against 6C 5S",
            "3C",
            "he must spend a trump or give you the trick",
        ),
        (
            "whist --trump NT --hand AH KH QH --against 2H 3H 4H",
            "AH",
            "he can hold no card between them",
        ),
    ] {
        let json = run_line(&format!("advise {game} --rival {rival} --json"), "").ok();
        assert!(field(&json, "sentence").contains(sentence), "{json}");
    }
}

#[test]
fn a_drill_shows_the_habit_that_is_asked_for() {
    for habit in ["poor-prize", "let-go", "open-suit", "discard"] {
        let json = run_line(&format!("advise german --puzzle --habit {habit} --json"), "").ok();
        assert_eq!(field(&json, "reason/habit"), habit);
        assert!(field(&json, "reason/margin").parse::<f64>().unwrap() >= 0.25, "{json}");
    }
    run_line("advise german --puzzle --habit luck", "").fails(2, &["poor-prize"]);
}

#[test]
fn a_card_is_critical_where_every_other_costs_a_trick() {
    let solver = Solver::embedded();
    let mut marked = 0;
    for ending in run_line("cases whist --count 30 --tricks 5", "").ok().lines() {
        let [trump, hand, against] = ending.split('/').collect::<Vec<_>>()[..] else {
            panic!("{ending}")
        };
        let line =
            format!("advise whist --why --json --trump {trump} --hand {hand} --against {against}");
        let json = run_line(&line, "").ok();
        let mut round = cardbase::whist::Round::new(ending.parse::<Position>().unwrap());
        for card in field(&json, "line").split(' ') {
            let moves = Vec::from_iter(solver.moves(&round.position()));
            let most = moves.iter().map(|it| it.tricks).max();
            let is_critical =
                moves.len() > 1 && moves.iter().filter(|it| Some(it.tricks) == most).count() == 1;
            assert_eq!(field(&json, "critical").contains(card), is_critical, "{ending}: {card}");
            marked += usize::from(is_critical);
            round.play(card.parse().unwrap()).unwrap();
        }
    }
    assert!(marked > 10);
}

#[test]
fn a_puzzle_with_a_stock_has_one_clear_answer() {
    for seed in 0..3 {
        let json = run_line(&format!("advise german --puzzle --json --seed {seed}"), "").ok();
        let tricks = Vec::from_iter(
            fields(&json, "moves/*/tricks").iter().map(|it| it.parse::<f64>().unwrap()),
        );
        let most = tricks.iter().copied().fold(0.0, f64::max);
        assert!(tricks.iter().all(|&it| it == most || it < most - 0.1), "{json}");
        assert_eq!([field(&json, "exact"), field(&json, "reason/clear")], ["false", "true"]);
    }
}

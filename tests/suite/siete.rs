//! Siete y media: its table, its advice and its commands.

use std::fs;
use std::sync::atomic::{AtomicU32, Ordering};

use cardbase::siete::{
    BankRule, Coverage, Double, LastCard, Move, Position, Round, Rules, Side, Solver,
};
use cardbase::{Random, Selection, Tables, Work};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::helpers::forge::{PAYLOAD, forged};
use crate::helpers::json::{field, fields};
use crate::helpers::random::for_all;
use crate::helpers::run::{cardbase, generator, run_line};
use crate::helpers::{all_fixtures, project};
use crate::support::scratch::Scratch;
use crate::support::siete_oracle;

fn number(json: &str, name: &str) -> f64 {
    field(json, name).parse().unwrap()
}

fn is_equilibrium(rules: Rules) {
    let solver = Solver::embedded();
    let ([low, high], bounds) =
        (siete_oracle::bounds(&solver, rules), solver.bounds(rules).unwrap());
    assert!(
        bounds.low <= low && low <= high + 1e-12 && high <= bounds.high,
        "{rules}: {low} {high}"
    );
    assert!(bounds.high - bounds.low < 1e-5 * f64::from(rules.max_bet()));
}

/// A solver whose table has these rules, and has passed `verify`.
fn verified(rules: Rules) -> Solver {
    let file = cardbase::siete::generate(Coverage::new(rules), Work::default());
    let solver = Solver::owning(Tables::from_bytes(file.bytes()).unwrap()).unwrap();
    let report = solver.verify(Selection::All, Work::default()).unwrap();
    assert_eq!(report.wrong, 0, "{report:?}");
    solver
}

#[test]
fn a_bank_that_has_drawn_all_that_it_believed_in_still_plays_its_better_move() {
    let rules = "--rules italian --seen F F F F F 1 2 3 4 5 6 7".parse().unwrap();
    let advice = Solver::live().advise(rules, &"x 2 2 / 1 1 1 2".parse().unwrap()).unwrap();
    let best = advice.moves.iter().find(|it| it.play == advice.best).unwrap();
    assert!(advice.moves.iter().all(|it| it.gain <= best.gain + 0.01), "{advice:?}");
}

#[test]
fn a_table_of_format_4_still_advises_and_verifies() {
    let rules = Rules::SPANISH.with_swap(false).with_double(Double::Never);
    let old = Solver::owning(Tables::open(project("tests/fixtures/format-4")).unwrap()).unwrap();
    assert_eq!(old.info().unwrap().format_version, 4);
    assert_eq!(old.verify(Selection::All, Work::default()).unwrap().wrong, 0);
    let [was, is] = [old, Solver::live()].map(|it| it.bounds(rules).unwrap().gain());
    assert!((was - is).abs() < 1e-7);
}

/// The bounds are those of a separate solver, by counterfactual regret.
#[test]
fn the_gain_lies_within_the_bounds_of_another_method() {
    for (flags, low, high) in [
        ("", -0.1309424, -0.1309332),
        ("--rules Italian", -0.1817121, -0.1817110),
        ("--swap no", -0.1587398, -0.1587388),
        ("--max-bet 10", 0.2386764, 0.2387564),
        ("--seen 7 7 6 6 5 5 4", -0.1550123, -0.1550032),
        ("--rules italian --royal yes", -0.1645802, -0.1645792),
    ] {
        let json = run_line(&format!("stats siete --json {flags}"), "").ok();
        let bounds =
            [low, number(&json, "low"), number(&json, "gain"), number(&json, "high"), high];
        assert!(bounds.is_sorted(), "{json}");
        let [chances, gains] = ["first/*/chance", "first/*/gain"].map(|name| fields(&json, name));
        let parts = chances.iter().zip(&gains);
        let sum: f64 =
            parts.map(|(a, b)| a.parse::<f64>().unwrap() * b.parse::<f64>().unwrap()).sum();
        assert!((sum - bounds[2]).abs() < 1e-6, "{json}");
    }
}

#[test]
fn the_bank_has_the_edge_up_to_a_largest_bet_of_4() {
    let bounds = |bet| Solver::live().bounds(Rules::SPANISH.with_max_bet(bet).unwrap()).unwrap();
    assert!(bounds(4).high < 0.0 && bounds(5).low > 0.0);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn no_reply_to_the_advice_does_better_than_the_bounds() {
    is_equilibrium(Rules::SPANISH);
    is_equilibrium(Rules::ITALIAN.with_max_bet(100).unwrap());
}

#[test]
fn any_deck_that_cannot_run_out_is_solved_as_soundly_as_the_full_one() {
    let kinds = vec(0..=4usize, 9);
    for_all(24, (kinds, any::<[bool; 3]>(), 1..4u8), |(seen, [swap, wild, royal], bet)| {
        let counts = [3 * seen[0] - seen[0] / 4].into_iter().chain(seen[1..8].iter().copied());
        let names =
            counts.zip("F1234567".chars()).map(|(count, it)| format!("{it} ").repeat(count));
        let matta = if wild && seen[8] > 2 { "W" } else { "" };
        let house = Rules::SPANISH.with_swap(swap).with_wild(wild).with_royal(royal);
        let text = format!(
            "{} --seen {} {matta}",
            house.with_max_bet(bet).unwrap(),
            String::from_iter(names)
        );
        match text.parse::<Rules>() {
            Ok(rules) => {
                assert_eq!(rules.to_string().parse(), Ok(rules));
                let solver = verified(rules);
                assert!(most_lost_by_the_chart(&solver, rules) <= 0.15, "{rules}");
            }
            Err(error) => assert!(error.to_string().contains("below 15"), "{error}"),
        }
    });
    // In these the bank can draw every card that it believes in, or the simplex method goes in a circle.
    for flags in [
        "--swap no --wild yes --seen F 2 5 6",
        "--seen F F F F F F F F F 1 2 2 3 3 3 4 4 5 5 5 5 6 6 6 7 7 7 7",
        "--double never --swap no --max-bet 2 --seen F 7",
        "--rules italian --seen F F F F F 1 2 3 4 5 6 7",
        // In these the player has tiny shares, or the first attempt fails.
        "--double never --swap no --max-bet 2 --seen F 1 1 2 2 3 4 5 6 6",
        "--double two-cards --swap no --seen F F 1 2 3 4 5",
        "--seen 2 2 3 4 4 5 5 5 6 6 6 6 7 7 7 7",
    ] {
        verified(flags.parse().unwrap());
    }
    is_equilibrium(
        "--wild yes --royal yes --seen F F F F F F F F 1 1 1 2 2 2 3 3 4 7 7 7".parse().unwrap(),
    );
}

#[test]
fn cards_that_are_gone_change_the_move_and_are_never_dealt() {
    let best =
        |flags| field(&run_line(&format!("advise siete --json --hand 4 {flags}"), "").ok(), "best");
    assert_eq!([best(""), best("--seen 7 7 6 6 5 5 4")], ["stand", "swap"]);
    let rules: Rules = "--rules italian --seen 7 7 7 7 re di denari".parse().unwrap();
    let round = Round::deal(rules, &mut Random::new(1)).to_string();
    let deck = round.split_once('/').unwrap().1;
    assert!(!deck.contains(['7', 'W']) && deck.split_whitespace().count() == 36, "{round}");
    assert_eq!(rules.with_wild(false).to_string().split_once("--seen ").unwrap().1, "F 7 7 7 7");
}

#[test]
fn a_royal_hand_beats_only_a_longer_one() {
    let result = |rules: &str, top: &str, moves: &str| {
        let mut rest = "F".repeat(12) + &"1234567".repeat(4);
        top.chars().for_each(|card| rest = rest.replacen(card, "", 1));
        let deck = String::from_iter(top.chars().chain(rest.chars()).flat_map(|it| [it, ' ']));
        format!("{rules} / {deck} | {moves}").parse::<Round>().unwrap().result(Side::Player)
    };
    assert_eq!(result("--royal yes", "7F61F", "hit hit hit"), Some(2));
    assert_eq!(result("--royal no", "7F61F", "hit hit hit"), Some(-1));
    assert_eq!(result("--royal yes", "7F7F", "hit hit"), Some(-1));
    assert_eq!(result("--royal yes", "61F52F", "hit hit hit hit"), Some(-1));
}

#[test]
fn the_bank_believes_what_follows_from_the_players_advice_and_its_own_cards() {
    let (solver, rules) = (Solver::embedded(), Rules::ITALIAN);
    let advise = |line: &str| solver.advise(rules, &line.parse().unwrap()).unwrap();
    let left = [
        ("F", 11.0),
        ("1", 4.0),
        ("2", 4.0),
        ("3", 4.0),
        ("4", 4.0),
        ("5", 3.0),
        ("6", 4.0),
        ("7", 4.0),
        ("W", 1.0),
    ];
    let weights = left.map(|(card, copies)| copies * advise(card).moves[0].share);
    let hidden = advise("x / 5").hidden;
    assert_eq!(hidden.len(), 9);
    for (belief, weight) in hidden.iter().zip(weights) {
        assert!((belief.chance - weight / weights.iter().sum::<f64>()).abs() < 1e-6, "{hidden:?}");
    }
    assert!(advise("4").hidden.is_empty());
    let words = run_line("advise siete --rules italian --against x --bank 5", "").ok();
    assert!(words.starts_with("Sette e mezzo") && words.contains("his hidden card is"), "{words}");
}

#[test]
fn hands_played_by_the_advice_gain_what_the_bounds_say() {
    const HANDS: f64 = 10_000.0;
    let (solver, rules) =
        (Solver::embedded(), Rules::ITALIAN.with_swap(true).with_max_bet(2).unwrap());
    let gains = (0..HANDS as u64).map(|seed| {
        let mut random = Random::new(seed);
        let mut round = Round::deal(rules, &mut random);
        while let Some(view) = round.view() {
            assert_eq!(view.to_string().parse::<Position>().as_ref(), Ok(&view));
            let advice = solver.advise(rules, &view).unwrap();
            assert!(advice.moves.iter().map(|it| it.play).eq(round.legal_moves().iter().copied()));
            round.play(advice.pick(&mut random)).unwrap();
        }
        f64::from(round.result(Side::Player).unwrap())
    });
    // A hand's gain has a standard deviation below 1.5.
    let mean = gains.sum::<f64>() / HANDS;
    assert!(
        (mean - solver.bounds(rules).unwrap().gain()).abs() < 3.0 * 1.5 / HANDS.sqrt(),
        "{mean}"
    );
}

#[test]
fn advice_says_the_same_in_words_in_json_and_in_a_batch() {
    let lines = ["4", "F x3 2", "F x / 5", "7 F / 6", "sota, Rey"];
    let flags = [
        "--hand 4",
        "--hand F x3 2",
        "--against F x --bank 5",
        "--against 7 F --bank 6",
        "--hand F F",
    ];
    let alone = flags.map(|flags| run_line(&format!("advise siete --json {flags}"), "").ok());
    assert_eq!(run_line("advise siete --batch", lines.join("\r\n")).ok(), alone.concat());
    assert_eq!(fields(&alone[0], "moves/*/move"), ["stand", "hit", "swap"]);
    assert_eq!([field(&alone[0], "best"), field(&alone[1], "total")], ["stand", "5.5"]);
    assert_eq!(number(&alone[3], "moves/0/gain"), -2.0);

    let words = run_line(&format!("advise siete {}", flags[2]), "").ok();
    let stands = 10.0 * number(&alone[2], "moves/0/share");
    let loss = -number(&alone[2], "moves/0/gain");
    let mix = format!(
        "Stand {stands:.0} times in 10, and otherwise hit. Either way you lose {loss:.2} bets"
    );
    assert!(words.starts_with("Siete y media") && words.contains(&mix), "{words}");

    let bet = run_line("advise siete --max-bet 10 --hand 7 --json", "").ok();
    assert_eq!(
        (fields(&bet, "moves/*/move"), field(&bet, "best")),
        (vec!["min".into(), "max".into()], "max".into())
    );
    let after = run_line("advise siete --max-bet 10 --hand 7 --bet max --json", "").ok();
    assert_eq!(field(&after, "moves/0/gain"), field(&bet, "moves/1/gain"));
}

#[test]
fn a_hand_that_cannot_arise_is_refused_with_the_cause() {
    for (flags, status, cause) in [
        ("--against 1 x 1 1 --bank 1 1", 1, "5 cards \"1\", and the deck has only 4"),
        ("--hand F x3 --rules italian", 1, "no swap"),
        ("--hand 7 F F", 1, "stops at 7.5"),
        ("--hand 7 2", 1, "bust with 9"),
        ("--hand W", 1, "no wild card"),
        ("--hand 4 F --max-bet 2", 1, "min or max"),
        ("--against 4 F --bank 5", 1, "write x"),
        ("--against x 7 --bank 5", 1, "any hidden card"),
        ("--against x --bank 5 5", 1, "the bank is bust"),
        ("--hand x4 x1", 1, "only one card is hidden"),
        ("--hand 7 --seen 7 7 7 7", 1, "5 cards \"7\", and the deck has only 4"),
        ("--next --hand 7 7 7 7 7 7", 1, "6 cards \"7\""),
        ("--seen 2 2 2 2 2", 1, "5 cards \"2\""),
        ("--seen W", 1, "no wild card"),
        ("--seen 7 7 7 7 6 6 6 6 5 5 5 5 4 4 4 4 3 3 3 3 2 2", 1, "add up to 14"),
        ("--hand Z", 1, "found \"Z\""),
        ("--against x", 2, "--bank"),
        ("--hand 4 --bank 5", 2, "--bank does not go with --hand"),
        ("--swap maybe", 2, "yes or no"),
        ("--max-bet 101", 2, "1 to 100"),
    ] {
        run_line(&format!("advise siete {flags}"), "").fails(status, &[cause]);
    }
    let replies = run_line("advise siete --batch", "7 7\n4\n").fails(1, &["line 1", "bust"]);
    assert_eq!([field(&replies, "line"), field(&replies, "best")], ["1", "stand"]);
    run_line("siete", "").fails(2, &["play siete"]);
}

#[test]
fn the_chart_follows_the_advice_and_says_what_it_gives_away() {
    let chart = Solver::embedded().chart(Rules::SPANISH).unwrap();
    let first = Vec::from_iter(chart.first.iter().map(|first| first.best));
    assert_eq!(first, [[Move::Swap; 4], [Move::Stand; 4]].concat());
    let text = run_line("advise siete", "").ok().replace('\n', " ");
    for loss in [chart.player_loses, chart.bank_loses] {
        assert!(loss.perfect < loss.worst && loss.worst < 0.03, "{loss:?}");
        assert!(text.contains(&format!("{:.3}", loss.worst)), "{text}");
    }
}

#[test]
fn a_hand_in_play_hides_the_card_until_the_end_and_names_what_a_choice_cost() {
    let played = run_line("play siete --bank --seed 2", "x\nhint\ns\n").ok();
    let (during, after) = played.split_once("You lose 1.").unwrap();
    assert!(
        during.contains("Player F [?]") && during.contains("stand or hit, found \"x\""),
        "{played}"
    );
    let (during, end) = during.split_once("You stood.").unwrap();
    assert!(!during.contains("[5]") && end.contains("Player F [5]"), "{played}");
    assert!(after.contains("With 2, to stand cost") && after.contains("--seed 2 --bank"));
    assert!(run_line("play siete --seed 2", "w\nh\n").ok().contains("You win 2."));
}

#[test]
fn a_table_of_house_rules_is_made_checked_verified_and_used() {
    let (scratch, rules) = (Scratch::new(), ["--wild=yes", "--max-bet=7"]);
    let generate =
        |flags: &[&str]| generator(&[&["siete", "--out", scratch.path()], flags].concat());
    generate(&[rules[0], rules[1], "--threads=1"]).ok();
    generate(&["--check"]).fails(1, &["use --double always --swap yes --wild yes --max-bet 7"]);
    let verified = cardbase(&["verify", "siete", "--tables", scratch.path()]).ok();
    assert!(verified.contains("gains between +") && verified.contains("all agree"), "{verified}");
    let stats = |source| cardbase(&["stats", "siete", "--json", rules[0], rules[1], source]).ok();
    assert_eq!(stats(&format!("--tables={}", scratch.path())), stats("--live"));

    let house = ["--rules=italian", "--royal=yes", "--seen=W F 7"];
    generate(&house).ok();
    generate(&["--check"]).fails(1, &["use --rules italian --royal yes --seen F 7 W"]);
    assert!(cardbase(&["verify", "siete", "--tables", scratch.path()]).ok().contains("all agree"));

    generate(&["--threads=3"]).ok();
    assert!(
        fs::read(scratch.join("siete.bin")).unwrap() == crate::helpers::read("tables/siete.bin")
    );
}

#[test]
fn nonsense_under_a_valid_checksum_causes_no_panic_and_passes_verify_only_if_it_is_harmless() {
    let rules = Rules::SPANISH.with_swap(false).with_double(Double::Never);
    let gains = |solver: &Solver| {
        ["F F 1", "x F 2 / 3 F", "6"].map(|line| {
            let advice = solver.advise(rules, &line.parse().unwrap()).unwrap();
            advice.moves.iter().map(|it| it.share * it.gain).sum::<f64>()
        })
    };
    let open = |file| Solver::owning(Tables::from_bytes(file).unwrap());
    let (right, caught) = (gains(&open(all_fixtures()[4].1.clone()).unwrap()), AtomicU32::new(0));
    for_all(40, vec((any::<Index>(), 1..128u8), 1..3), |flips| {
        let file = forged(all_fixtures()[4].1.clone(), |file| {
            let length = file.len() - PAYLOAD;
            flips.iter().for_each(|(at, bits)| file[PAYLOAD + at.index(length)] ^= bits);
        });
        let Ok(solver) = open(file) else { return };
        let is_same = gains(&solver).iter().zip(right).all(|(a, b)| (a - b).abs() < 0.01);
        if flips[0].1 % 4 == 0 {
            solver.chart(rules).unwrap();
            let wrong = solver.verify(Selection::All, Work::default()).unwrap().wrong;
            assert!(wrong > 0 || is_same);
            caught.fetch_add((wrong > 0).into(), Ordering::Relaxed);
        }
    });
    assert!(caught.into_inner() > 0);
}

/// The most of the bet that a rule of the bank loses beside the advice, against one open card.
fn most_lost_by_the_chart(solver: &Solver, rules: Rules) -> f64 {
    let (chart, cards) = (solver.chart(rules).unwrap(), ["F", "1", "2", "3", "4", "5", "6", "7"]);
    let bets =
        if rules.max_bet() > 1 { vec![Some(Move::Min), Some(Move::Max)] } else { vec![None] };
    let starts = bets.into_iter().flat_map(|bet| [(bet, LastCard::Up), (bet, LastCard::Down)]);
    let mut most = 0.0f64;
    for ((bet, last), open) in starts.flat_map(|start| cards.map(|open| (start, open))) {
        let player = if last == LastCard::Up { format!("x {open}") } else { format!("{open} x") };
        let fits = |rule: &&BankRule| {
            rule.open == open.parse().unwrap_or(0.5)
                && rule.bet.or(bet) == bet
                && rule.last.unwrap_or(last) == last
        };
        for bank in cards.iter().flat_map(|card| [card.to_string(), format!("{card} F")]) {
            let line =
                format!("{} {player} / {bank}", bet.map(|it| it.to_string()).unwrap_or_default());
            let position: Position = line.parse().unwrap();
            let Ok(advice) = solver.advise(rules, &position) else { continue };
            let [rule] = Vec::from_iter(chart.bank.iter().filter(fits))[..] else {
                panic!("{rules}: {line}")
            };
            let Some(least) = rule.stands_on else { continue };
            assert_eq!(least, rule.best_total);
            let best = advice.moves.iter().map(|it| it.gain).fold(f64::MIN, f64::max);
            let ours = advice.moves[usize::from(advice.total < least)].gain;
            most = most.max((best - ours) / position.stake(rules));
        }
    }
    most
}

#[test]
fn no_rule_for_the_bank_loses_much_against_one_open_card_and_where_all_would_there_is_none() {
    let (solver, plain) = (Solver::embedded(), Rules::SPANISH.with_swap(false));
    let raised = |rules: Rules, bet| rules.with_max_bet(bet).unwrap();
    let thin = "--seen 1 2 2 3 4 4 4 5 5 F F F F F F";
    let others = [plain, raised(Rules::SPANISH, 10), raised(plain, 3), thin.parse().unwrap()];
    for rules in [Rules::SPANISH, Rules::ITALIAN].into_iter().chain(others) {
        assert!(most_lost_by_the_chart(&solver, rules) <= 0.15, "{rules}");
    }
    let chart = |flags: &str| run_line(&format!("advise siete {flags}"), "").ok();
    assert!(chart(&format!("{thin} --json")).contains("\"stands_on\": null"));
    let starred = solver.chart(thin.parse().unwrap()).unwrap().bank;
    for rule in starred.iter().filter(|rule| rule.stands_on.is_none()) {
        assert!(chart(thin).contains(&format!("{}*", rule.best_total)));
    }
    assert!(chart(thin).contains("depends on the cards"));
}

#[test]
fn cards_and_moves_are_read_as_their_players_name_them() {
    let advise = |flags: &str| run_line(&format!("advise siete --json {flags}"), "").ok();
    for (named, plain) in [
        ("7 de oros", "7"),
        ("12 bastos, xtres de copas 2", "F x3 2"),
        ("regina king 0.5 ½ 1/2", "F F F F F"),
        ("re di denari", "F"),
        ("re di coppe 10 de oros --wild yes", "F F --wild yes"),
    ] {
        assert_eq!(advise(&format!("--hand {named}")), advise(&format!("--hand {plain}")));
    }
    for wild in ["Re di Denari", "jolly", "10 denari", "12 de oros", "king of coins"] {
        let italian = |card| advise(&format!("--rules italian --against x 2 --bank {card}"));
        assert_eq!(italian(wild), italian("W"));
    }
    assert!("rey de oros".parse::<Position>().is_err());
    let game = |moves| run_line("play siete --seed 2", moves).ok();
    assert_eq!([game("Carta\nme planto\n"), game("h\nsto\n")], [game("h\ns\n"), game("h\ns\n")]);
}

#[test]
fn no_bet_between_the_least_and_the_largest_gains_more_than_they_do() {
    let (solver, whole) = (Solver::embedded(), Rules::SPANISH.with_max_bet(10).unwrap());
    let most = |card: &str| {
        let bets = solver.advise(whole, &card.parse().unwrap()).unwrap().moves;
        bets.iter().map(|it| it.gain).fold(f64::MIN, f64::max)
    };
    for bet in 2..10 {
        let gains = siete_oracle::standing_gains(&solver, whole, bet);
        for (card, gain) in ["F", "1", "2", "3", "4", "5", "6", "7"].into_iter().zip(gains) {
            assert!(
                gain <= most(card) + 1e-3,
                "{bet} on {card} gains {gain}, above {}",
                most(card)
            );
        }
    }
    // With few small cards, a best reply in the whole game is quick to find.
    let seen =
        Vec::from_iter("F F F F F F F F F F 1 1 1 2".split(' ').map(|it| it.parse().unwrap()));
    let short = whole.with_seen(&seen).unwrap();
    let gains = Vec::from_iter((1..=10).map(|bet| siete_oracle::best_gains(&solver, short, bet)));
    for (bet, own) in (1..).zip(&gains) {
        for card in 0..9 {
            let promised = gains[0][card].max(gains[9][card]);
            assert!(own[card] <= promised + 1e-9, "{bet} on {card} gains {}", own[card]);
        }
    }
}

#[test]
fn no_move_of_the_bank_is_advised_beside_figures_that_call_it_worse() {
    let (solver, rules) = (Solver::embedded(), Rules::ITALIAN.with_max_bet(10).unwrap());
    let cards = ["F", "1", "2", "3", "4", "5", "6"];
    let hands = cards.iter().flat_map(|a| ["", "F", "1", "3"].map(|b| format!("{a} {b}")));
    for (bet, bank) in hands.flat_map(|bank| (1..=10).map(move |bet| (bet, bank.clone()))) {
        for player in ["x", "x F", "x 2"] {
            let line = format!("bet {bet} {player} / {bank}");
            let Ok(advice) = solver.advise(rules, &line.parse().unwrap()) else { continue };
            let most = advice.moves.iter().map(|it| it.gain).fold(f64::MIN, f64::max);
            assert!(
                advice.moves.iter().all(|it| it.share == 0.0 || it.gain > most - 0.01),
                "{line}"
            );
        }
    }
}

#[test]
fn a_flag_that_would_do_nothing_and_a_bust_bank_are_named() {
    run_line("advise siete --hand 4 --stands-on 5", "").fails(2, &["--stands-on", "--hand"]);
    let bust = run_line("advise siete --against x --against x 2 --bank 7 7", "");
    assert!(
        bust.stderr.contains("the bank is bust") && !bust.stderr.contains("player"),
        "{bust:?}"
    );
    run_line("seven --live --cases --stats", "7 1 1 1 1 1 1 1 1").fails(0, &["0 from the table"]);
}

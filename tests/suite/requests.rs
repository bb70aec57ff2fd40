//! Requests: all five games with nothing but words.

use cardbase::request::reply::{Event, GameState, GameView, PointView};
use cardbase::request::{Failure, Reply};
use cardbase::whist::german;
use cardbase::{Random, siete, whist};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::helpers::json::{field, fields};
use crate::helpers::random::for_all;
use crate::helpers::run::run_line;

const GAMES: [&str; 9] = [
    "seven",
    "orko --ranks 3",
    "orko --second",
    "whist --tricks 5",
    "siete",
    "siete --bank --rules italian",
    "siete --bank --max-bet 3 --seen 7 7 F",
    "german --level easy",
    "german --level easy --second --score all",
];

fn ask(line: &str, input: &str) -> Result<Reply, Failure> {
    cardbase::request(&Vec::from_iter(line.split_whitespace()), input)
}

fn play(game: &str, seed: u64, moves: &[String]) -> GameState {
    let played = format!("--played={}", moves.join(" "));
    let start = format!("play {game} --seed {seed}");
    match cardbase::request(&Vec::from_iter(start.split(' ').chain([&*played])), "") {
        Ok(Reply::Game(state)) => *state,
        other => panic!("{start} {played}: {other:?}"),
    }
}

/// Every reply of a game, which `check` gets with its words and seed.
fn for_all_games(cases: u32, check: impl Fn(&str, u64, &[GameState])) {
    for game in GAMES {
        for_all(cases, (any::<u64>(), vec(any::<Index>(), 26)), |(seed, choices)| {
            let (mut states, mut choices) = (vec![play(game, seed, &[])], choices.iter().cycle());
            while let Some(last) = states.last().filter(|last| !last.over) {
                assert_eq!(last.result, None);
                let choice = choices.next().unwrap().get(&last.legal).clone();
                states.push(play(game, seed, &[&last.played[..], &[choice]].concat()));
            }
            let end = states.last().unwrap();
            assert!(end.result.is_some() && end.legal.is_empty() && end.position.is_none());
            check(game, seed, &states);
        });
    }
}

fn json(state: &GameState) -> String {
    cardbase::request::json(state)
}

#[test]
fn a_game_that_is_cut_short_anywhere_goes_on_in_the_same_way() {
    for_all_games(3, |game, seed, states| {
        let all = &states.last().unwrap().played;
        for moves in 0..=all.len() {
            let next = states.iter().find(|state| state.played.len() >= moves).unwrap();
            assert_eq!(json(&play(game, seed, &all[..moves])), json(next));
        }
    });
}

#[test]
fn no_reply_shows_a_hidden_card() {
    for_all_games(8, |game, seed, states| {
        for state in states.iter().filter(|state| !state.over) {
            if game.starts_with("german") {
                let mut round = german::Round::deal(&mut Random::new(seed));
                state.played.iter().for_each(|card| _ = round.play(card.parse().unwrap()).unwrap());
                let you =
                    if game.contains("second") { whist::Side::Against } else { whist::Side::Hand };
                let text = json(state);
                assert!(
                    round.view(you).unseen().cards().all(|card| !text.contains(&card.to_string()))
                );
            } else if let GameView::Points(table @ PointView { bank: true, .. }) = &state.table {
                let mut round = siete::Round::deal(table.rules.unwrap(), &mut Random::new(seed));
                state.played.iter().for_each(|play| round.play(play.parse().unwrap()).unwrap());
                let is_hidden = round.total(siete::Side::Player) < 7.5;
                assert_eq!(table.against[round.hidden_place()].is_none(), is_hidden);
                assert_eq!(table.totals[1].is_none(), is_hidden);
                assert_eq!(state.position.as_ref().unwrap().contains("x "), is_hidden);
                let his = table.events.iter().filter(|it| it.player == whist::Side::Against);
                let tells = |it: &Event| {
                    it.total.is_some() || it.play == siete::Move::Swap && it.card.is_some()
                };
                assert!(!is_hidden || !his.clone().any(tells), "{table:?}");
            }
        }
    });
}

#[test]
fn a_position_is_a_line_of_a_batch_and_the_hint_is_its_advice() {
    for_all_games(1, |game, seed, states| {
        let Some(state) = states.iter().rev().nth(1) else { return };
        let played = state.played.join(",");
        let hinted =
            ask(&format!("play {game} --seed {seed} --hint --played={played}"), "").unwrap();
        let (own, position) =
            (["--second", "--bank", "--tricks 5", "--level easy"], state.position.as_ref());
        let flags = own.iter().fold(game.to_owned(), |flags, flag| flags.replace(flag, ""));
        let advice = ask(&format!("advise {flags} --batch"), position.unwrap()).unwrap();
        assert!(hinted.to_string().contains(&format!("\"hint\": {advice}")), "{hinted}\n{advice}");
    });
}

/// People keep seeds in files and links.
#[test]
fn the_deal_of_a_seed_never_changes() {
    for (game, position) in [
        ("seven", "1 / 12 3 4 4 4 4 4 4"),
        ("orko", "R2 R4 R5 Y3 Y4 Y5 G2 G3 G4 B4 / R1 R3 Y1 Y2 G1 G5 B1 B2 B3 B5"),
        (
            "whist",
            "H / 9S 7S 3S 2S AH TH 4H 2H 7D 2D KC JC 9C / AS QS 4S QH 5H 3H AD TD 3D QC TC 6C 4C",
        ),
        ("whist --puzzle --tricks 5", "S / 5S 2H 5D JC 7C / 3S KH QD 7D 6D"),
        ("german", "3S AH TH 9H 5H 3H 2H 7D 3D 2D KC JC TC / 8S"),
    ] {
        assert_eq!(play(game, 7, &[]).position.unwrap(), position);
    }
    for (game, cards) in [("seven", "3 5"), ("siete", "F 5"), ("siete --rules italian", "F 5")] {
        assert_eq!(field(&json(&play(game, 2, &["hit".into()])), "hand"), cards);
    }
    assert_eq!(
        german::Round::deal(&mut Random::new(7)).to_string(),
        "9H 3S TC 7D AH 5H 3D TH 2H 2D 3H KC JC 9C TS JD 4S 4D 2C 6C 4C KH 8D 4H QC KS 8S KD 9S AD AC JH \
         7H 5D 7C 8C JS 6D 3C 2S 7S QD QH 8H TD 9D 6H 5S 5C 6S AS QS |"
    );
}

#[test]
fn no_words_or_moves_cause_a_panic() {
    let words = "--seed --played --hint --review --wait --next --hand --against --led --bank --bet --seen \
                 --record --batch --chart --puzzle --second --tricks --ranks --trump --deck --score --all \
                 --max-bet --json -- - 0 1 2 3 7 F W x x3 / S NT AS KH 2C R1 G2 hit stand swap min max all \
                 AJT5.A.AK.KQ9643 ? é \u{0} 99999999999999999999";
    let word = select(Vec::from_iter(words.split(' ')));
    let start = select(vec!["advise", "play", "review", "stats"]);
    let game = select(vec!["seven", "orko", "whist --tricks=3", "siete", "german --samples=2"]);
    for_all(
        3000,
        (start, game, vec(word.clone(), 0..7), vec(word, 0..9)),
        |(start, game, words, input)| {
            let reply = ask(&format!("{start} {game} {}", words.join(" ")), &input.join(" "));
            assert!(!reply.is_err_and(|failure| failure.to_string().is_empty()));
        },
    );
    for_all_games(2, |game, seed, states| {
        for (state, wrong) in
            states.iter().zip(["?", "AS", "R1", "max", "swap", "7"].iter().cycle())
        {
            let line =
                format!("play {game} --seed {seed} --played {} {wrong}", state.played.join(" "));
            match ask(&line, "") {
                Err(Failure::Move(number, _)) => assert_eq!(number, state.played.len() + 1),
                reply => assert!(reply.is_ok() && !state.over, "{line}"),
            }
        }
    });
}

#[test]
fn the_terminal_prints_the_reply_and_a_request_opens_no_file() {
    for (line, input) in [
        ("advise siete --against F x 2 --bank 5 --json", ""),
        ("play german --seed 7 --level easy --second --hint --review --json", ""),
        ("review orko --hand R1 R3 --against R2 G1 --played R1 R2 --json", ""),
        ("stats seven --json", ""),
        ("info --json", ""),
        ("advise seven --batch", "F 3\n5"),
        ("whist", "S / AH KH / 2H 2S"),
    ] {
        assert_eq!(format!("{}\n", ask(line, input).unwrap()), run_line(line, input).ok());
    }
    for line in ["seven Cargo.toml", "info --tables t", "play german --save x", "play --resume=x"] {
        assert!(ask(line, "").unwrap_err().to_string().contains("opens no file"), "{line}");
    }
    for line in ["seven Cargo.toml", "play german --save x", "verify", ""] {
        assert!(matches!(ask(line, ""), Err(Failure::Usage(_))), "{line}");
    }
}

#[test]
fn a_record_is_built_from_the_cards_that_can_come_next() {
    let GameView::Whist(table) = play("german", 3, &[]).table else { panic!() };
    let mut round = table.record.unwrap().deal(&mut Random::new(1));
    while let Some(card) = round.legal_cards().cards().last() {
        round.play(card).unwrap();
    }
    let whole = round.view(whist::Side::Hand).to_string();
    let next = |record: &str| {
        let words = ["advise", "german", "--next", "--samples=1", "--record", record];
        let Ok(Reply::GermanNext(next)) = cardbase::request(&words, "") else { panic!("{record}") };
        next
    };
    let mut record = String::new();
    for card in whole.split(' ').filter(|&word| word != "/") {
        let offered = next(&record).next;
        let taken = offered.into_iter().find(|it| it.card.to_string() == card).unwrap().record;
        assert_eq!(
            next(&next(&taken).undo.unwrap()).next.len(),
            next(&record).next.len(),
            "{taken}"
        );
        record = taken;
    }
    assert_eq!((next(&record).due, record), (None, whole));
}

#[test]
fn the_rounds_of_the_real_games_are_saved_and_read_back_and_refuse_an_illegal_move() {
    for_all(20, any::<u64>(), |seed| {
        let mut round =
            siete::Round::deal(siete::Rules::ITALIAN.with_royal(true), &mut Random::new(seed));
        assert!(round.play(siete::Move::Swap).is_err());
        while round.turn().is_some() {
            round.play(siete::Move::Hit).unwrap();
            assert_eq!(round.to_string().parse().as_ref(), Ok(&round));
        }
        assert!(
            round.play(siete::Move::Stand).is_err() && round.result(siete::Side::Bank).is_some()
        );

        let mut round = german::Round::deal(&mut Random::new(seed)).with_score(german::Score::All);
        while let Some(card) = round.legal_cards().cards().next() {
            round.play(card).unwrap();
            assert!(round.play(card).is_err());
            assert_eq!(
                bincode::deserialize(&bincode::serialize(&round).unwrap()).ok().as_ref(),
                Some(&round)
            );
        }
    });
}

#[test]
fn a_refused_move_of_the_other_side_tells_nothing_of_its_cards() {
    let cards = "SHDC"
        .chars()
        .flat_map(|suit| "23456789TJQKA".chars().map(move |it| format!("{it}{suit}")));
    let refusals = cards.chain(["Q".into(), "?".into()]).filter_map(|card| {
        Some(ask(&format!("play german --seed 1 --wait --played 2C {card}"), "").err()?.to_string())
    });
    let mut refusals = Vec::from_iter(refusals);
    refusals.dedup();
    assert_eq!(refusals, ["move 2: the other side cannot make that move"]);
}

#[test]
fn a_fresh_seed_has_64_bits() {
    let fresh =
        |_| field(&ask("play seven", "").unwrap().to_string(), "seed").parse::<u64>().unwrap();
    assert_eq!((0..64).map(fresh).fold(0, |all, seed| all | seed), u64::MAX);
}

#[test]
fn two_people_play_each_other_with_one_seed_and_one_list_of_moves() {
    for (game, other, all) in [("german", "--second", 13), ("siete", "--bank", 0)] {
        let mut played = Vec::new();
        let results = loop {
            let seats = ["--wait".into(), format!("--wait {other}")];
            let [first, second] =
                seats.map(|seat: String| play(&format!("{game} {seat}"), 5, &played));
            assert!(first.played == played && second.played == played);
            match (&first.legal[..], &second.legal[..]) {
                ([], []) => break [first.result.unwrap(), second.result.unwrap()],
                ([next, ..], []) | ([], [next, ..]) => played.push(next.clone()),
                _ => panic!("both are to move"),
            }
        };
        assert_eq!(results[0] + results[1], all);
    }
}

fn reply(line: &str, input: &str) -> String {
    cardbase::request(&Vec::from_iter(line.split_whitespace()), input).unwrap().to_string()
}

#[test]
fn an_earlier_card_of_a_record_can_be_corrected() {
    let start = "AS JS TS 5S AH AD KD KC QC 9C 6C 4C 3C / 3S";
    let line = format!("advise german --next --correct 15 --record {start} KH AH / 7H 3C");
    let json = reply(&line, "");
    let choices = Vec::from_iter(
        fields(&json, "next/*/record").into_iter().zip(fields(&json, "next/*/dropped")),
    );
    assert!(choices.contains(&(format!("{start} QH AH / 7H 3C"), "0".into())), "{choices:?}");
    // The ace of hearts does not follow a diamond.
    assert!(choices.contains(&(format!("{start} 2D"), "3".into())), "{choices:?}");
    // The trick is now lost, and the next face-up card is not the one that was drawn.
    let json = reply(&format!("advise german --next --correct 16 --record {start} 9C 8C / 7H"), "");
    assert!(fields(&json, "next/*/record").contains(&format!("{start} 9C TC")), "{json}");
}

fn evening(flags: &str, record: &str) -> Box<cardbase::request::reply::SieteNext> {
    match ask(&format!("advise siete --next {flags} --record {record}"), "") {
        Ok(Reply::SieteNext(next)) => next,
        other => panic!("{record}: {other:?}"),
    }
}

#[test]
fn a_real_hand_is_settled_as_far_as_its_cards_are_known() {
    let table = "--players 3 --seat bank --max-bet 5 --wait";
    let hand = "bet2 7 F bet3 5 over bet1 1 stand 6 stand";
    let won = |record: &str| Vec::from_iter(evening(table, record).seats.iter().map(|it| it.won));
    assert_eq!(won(hand), [Some(4), Some(-3), None, Some(-1)]);
    assert_eq!(won(&format!("{hand} 5")), [Some(4), Some(-3), Some(-1), Some(0)]);
    assert_eq!(won(&hand.replace("6 stand", "6 6"))[2], Some(1));
    let passed = evening(table, &format!("{hand} 6 pass"));
    assert_eq!(Vec::from_iter(passed.seats.iter().map(|it| it.balance)), [-3, 1, -2, 4]);
    assert_eq!(passed.seat, "3");
}

#[test]
fn a_real_hand_outlasts_a_fold_a_shuffle_of_the_discards_and_another_largest_bet() {
    let advised = evening("--players 2 --seat bank", "5 over 1 stand 4").hint.unwrap();
    assert_eq!(Vec::from_iter(advised.players.iter().map(|it| it.over)), [true, false]);
    let refilled = evening("--wait", "gone 7 4 F refill");
    assert_eq!((refilled.gone.len(), refilled.seats[0].total), (0, Some(4.5)));
    assert_eq!(evening("--wait", "4 gone 7").undo.unwrap(), "4");
    assert_eq!(evening("--max-bet 5 --wait", "4 F").seats[0].bet, Some(1));
    assert_eq!(evening("--wait", "7 bet4 7 next 4 bet1 F").seats[0].balance, -4);
    assert!(ask("advise siete --next --max-bet 3 --record 4 bet4", "").is_err());
}

#[test]
fn an_ending_is_settled_only_if_no_play_changes_it() {
    let play = |cards: &str| reply(&format!("play whist --seed 1 --trump NT {cards}"), "");
    assert_eq!(field(&play("--hand AH KH 2D --against 2H 3H 4H"), "settled"), "true");
    assert_eq!(field(&play("--hand AH QH 2D --against KH 3D 4D"), "settled"), "false");
    assert_eq!(field(&play("--hand AH KH 2D --against 2H 3H 4H --finish"), "result"), "3");
}

#[test]
fn an_output_is_graded_by_the_judges_rule() {
    for game in ["seven", "orko"] {
        let input = reply(&format!("grade {game} --input"), "");
        let right = reply(game, &input) + "\n";
        let grade = |output: &str, name| field(&reply(&format!("grade {game}"), output), name);
        assert_eq!(grade(&right, "judge"), "AC");
        assert_eq!(grade("", "mistake"), "silent");
        assert_eq!(grade(&format!("Cards?\n{right}"), "mistake"), "other-text");
        let cut = Vec::from_iter(right.lines().take(4)).join("\n");
        let fields = ["judge", "wrong/number", "right", "mistake"].map(|name| grade(&cut, name));
        assert_eq!(fields, ["WA", "5", "4", "short"]);
        assert_eq!(grade(&format!("{right}{}junk", "\n".repeat(2 << 20)), "judge"), "WA");
        assert_eq!(grade(&right.replacen([' ', '\n'], "\u{a0}", 1), "mistake"), "character");
        assert_eq!(
            reply(&format!("{game} --cases"), &input).lines().count(),
            right.lines().count()
        );
    }
    let right = reply("seven", &reply("grade seven --input", ""));
    assert_eq!(field(&reply("grade seven", &right.replace('%', "")), "mistake"), "percent");
}

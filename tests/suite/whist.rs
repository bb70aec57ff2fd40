//! Whist: its answers, its table, its library and its commands.

use cardbase::orko::Colour;
use cardbase::whist::{self, Coverage, Position, Round, Side, Solver};
use cardbase::{Selection, Tables, Work, orko};
use proptest::prelude::*;
use proptest::sample::select;

use crate::helpers::forge::{VERSION, forged};
use crate::helpers::json::{field, fields};
use crate::helpers::random::{as_whist, for_all, lopsided_positions, positions, whist_card};
use crate::helpers::run::{cardbase, feed, run_line};
use crate::helpers::{FIXTURES, all_fixtures, case_file};
use crate::support::scratch::Scratch;
use crate::support::tricks_oracle::Oracle;

#[test]
fn table_and_search_give_the_known_answers() {
    for name in ["whist-endings", "whist-led", "whist-larger"] {
        let (lines, answers) =
            (case_file(&format!("{name}.in")), case_file(&format!("{name}.out")));
        for source in ["--threads=2", "--live", "--tables=tests/fixtures/format-3"] {
            assert_eq!(feed(&["whist", source], &lines).ok(), answers, "{name} {source}");
        }
    }
    let stats =
        feed(&["whist", "--stats"], case_file("whist-led.in") + &case_file("whist-larger.in"));
    assert_eq!(stats.stderr, "cardbase: 100 from the table, 40 from search\n");
}

#[test]
fn the_table_agrees_with_search_on_lopsided_endings() {
    let (table, live) = (Solver::embedded(), Solver::live());
    for_all(2000, (lopsided_positions(7..=13), select(&Colour::ALL)), |(cards, trump)| {
        let ending = as_whist(&cards, Some(trump));
        assert_eq!(table.probe(&ending), Some(live.answer(&ending)), "{ending}");
    });
}

#[test]
fn every_card_gets_the_value_that_minimax_gives_it() {
    let solver = Solver::embedded();
    for_all(300, (positions(6), prop::option::of(select(&Colour::ALL))), |(cards, trump)| {
        let (mut oracle, ending) = (Oracle::with_trump(trump), as_whist(&cards, trump));
        let advice = solver.advise(&ending);
        let right = cards.hand().cards().map(|card| {
            (whist_card(card), oracle.tricks_after(cards.hand(), cards.against(), None, card))
        });
        assert!(advice.moves.iter().map(|option| (option.card, option.tricks)).eq(right));
        let line = advice.line.iter().flat_map(|trick| [trick.lead, trick.reply]);
        let round = Round::replay(ending, line).unwrap();
        assert_eq!(round.taken(Side::Hand), advice.tricks);
        assert_eq!(round.to_string().parse(), Ok(round.clone()));
        assert_eq!(round.position().to_string().parse(), Ok(round.position()));
    });
}

#[test]
fn with_no_trumps_it_is_orko_from_orkos_table() {
    let (whist, orko) = (Solver::embedded(), orko::Solver::embedded());
    for_all(300, positions(14), |cards| {
        let ending = as_whist(&cards, None);
        assert_eq!(whist.probe(&ending), orko.probe(&cards));
        assert_eq!(whist.answer(&ending), orko.answer(&cards));
    });
    let seven_tricks = "NT / AKQ.2.3.45 / JT9.A.A.AK\n";
    let stats = |tables| feed(&["whist", "--stats", tables], seven_tricks).stderr;
    assert!(stats("--threads=1").contains("1 from the table"));
    assert!(stats(&format!("--tables={FIXTURES}")).contains("1 from search"));
}

#[test]
fn a_small_table_verifies_and_a_wrong_value_in_it_is_found() {
    let [.., (_, sound), _] = all_fixtures();
    assert!(whist::generate(Coverage::new(6).unwrap(), Work::default()).bytes() == sound);
    let solver = Solver::owning(Tables::from_bytes(sound.clone()).unwrap()).unwrap();
    let report = solver.verify(Selection::All, Work::default()).unwrap();
    assert_eq!((report.checked, report.wrong), (solver.info().unwrap().entries, 0));
    assert_eq!(solver.probe(&"S / AKQJT98... / .AKQJT98..".parse().unwrap()), None);

    let scratch = Scratch::new();
    let last_chunk = sound.len() - 4 - 16;
    scratch.write("whist.bin", forged(sound.clone(), |file| file[last_chunk] ^= 1));
    let report =
        cardbase(&["verify", "whist", "--tables", scratch.path()]).fails(1, &["disagrees"]);
    assert!(report.contains("cardbase advise whist --trump "), "{report}");
    // Read as a format with no trumps, it would give Orko's answers.
    scratch.write("whist.bin", forged(sound, |file| file[VERSION] = 2));
    cardbase(&["whist", "--tables", scratch.path()]).fails(1, &["do not fit"]);
}

#[test]
fn advice_and_reviews_show_trumps_and_their_json_has_plain_cards() {
    let advise = "advise whist --trump s --hand ♥AT --against 2h 2♠";
    let text = run_line(advise, "").ok();
    for part in ["Trumps: ♠ spades", "♥  A 10   2", "A♥ 10♥", "won by a trump"] {
        assert!(text.contains(part), "{text}");
    }
    assert_eq!(text.matches("won by a trump").count(), 1);
    let json = run_line(&format!("{advise} --json"), "").ok();
    assert_eq!(
        (field(&json, "tricks"), fields(&json, "moves/*/card").join(" ")),
        ("1".into(), "TH AH".into())
    );
    assert_eq!(run_line("advise whist --batch", "S / AH TH / 2H 2S").ok(), json);

    let review = "review whist --trump S --hand AH 2S --against KH 3S --played 2S 3S KH AH";
    assert!(run_line(review, "").ok().contains("Trumps: ♠ spades"));
    let json =
        run_line("review whist --trump H --hand AH 2S --against KH 3D --played 2S KH --json", "");
    let json = json.ok();
    assert_eq!(fields(&json, "plays/*/best"), ["AH", "KH"]);
}

#[test]
fn cases_depend_on_their_seed_and_stats_counts_the_same_endings() {
    let lines = run_line("cases whist --count 500 --tricks 9 --seed 4", "").ok();
    let endings: Vec<Position> = lines.lines().map(|line| line.parse().unwrap()).collect();
    assert!(endings.iter().map(Position::to_string).eq(lines.lines()));
    assert!(endings.len() == 500 && endings.iter().all(|ending| ending.tricks() == 9));
    assert_ne!(lines, run_line("cases whist --count 500 --tricks 9", "").ok());
    assert!(
        run_line("cases whist --trump none", "").ok().lines().all(|line| line.starts_with("NT /"))
    );

    let answers = feed(&["whist"], &lines).ok();
    let count = |tricks: u8| answers.lines().filter(|line| *line == tricks.to_string()).count();
    let counts: Vec<String> = (0..=9).map(|tricks| count(tricks).to_string()).collect();
    let stats = run_line("stats whist --sample 500 --tricks 9 --seed 4 --json", "").ok();
    assert_eq!(field(&stats, "tricks"), counts.join(" "));
}

#[test]
fn a_time_limit_stops_at_its_line() {
    let hard = run_line("cases whist --tricks 26 --count 50", "").ok();
    let stopped = feed(&["whist", "--time-limit=1e-9"], format!("S / AS / KS\n{hard}"));
    assert!(stopped.fails(1, &["line ", "time limit"]).starts_with("1\n"));
}

#[test]
fn the_commands_for_judges_say_that_it_has_none() {
    for line in ["test whist -- true", "submission whist", "validate whist", "package whist"] {
        run_line(line, "").fails(2, &["not go with whist", "seven or orko"]);
    }
}

#[test]
fn many_positions_and_moves_get_the_answers_of_one_at_a_time() {
    let mut random = cardbase::Random::new(5);
    let mut positions = Vec::new();
    for number in 0..3000 {
        let trump = whist::Suit::ALL.get(number % 5).copied();
        let start = whist::Position::random(trump, (number % 16) as u8, &mut random).unwrap();
        let mut round = whist::Round::new(start);
        let lead = start.hand().cards().nth(number % 7);
        lead.inspect(|&card| _ = round.play(card).unwrap());
        positions.extend([start, round.position()]);
    }
    let old = ["format-1/orko.bin", "format-3/whist.bin"].map(|file| {
        let bytes = crate::helpers::read(&format!("tests/fixtures/{file}"));
        whist::Solver::owning(cardbase::Tables::from_bytes(bytes).unwrap()).unwrap()
    });
    let solver = whist::Solver::embedded();
    let answers = Vec::from_iter(positions.iter().map(|position| solver.answer(position)));
    assert_eq!(solver.answer_many(&positions), answers);
    for other in old.iter().chain([&whist::Solver::live()]) {
        assert_eq!(other.answer_many(&positions[..200]), answers[..200]);
    }
    for position in &positions[..200] {
        assert!(solver.moves(position).eq(solver.advise(position).moves));
        assert_eq!(whist::Hand::from_bits(position.hand().bits()), Ok(position.hand()));
    }
    assert!((0..64).all(|bit| whist::Hand::from_bits(1 << bit).is_ok() == (bit % 16 < 13)));
}

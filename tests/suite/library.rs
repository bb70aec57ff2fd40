//! What programs do with the library's values: print, parse, store, keep and stop them.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::str::FromStr;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use cardbase::{Control, Game, Input, Random, Selection, TableFault, Tables, Work, orko, seven};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::helpers::random::{for_all, positions};
use crate::helpers::{case_file, read};

fn convert<T: DeserializeOwned>(value: &impl Serialize) -> Result<T, bincode::Error> {
    bincode::deserialize(&bincode::serialize(value).unwrap())
}

#[track_caller]
fn is_stored<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) {
    assert_eq!(convert::<T>(&value).unwrap(), value);
}

#[track_caller]
fn comes_back<T>(value: T)
where
    T: Serialize + DeserializeOwned + PartialEq + Debug + Display + FromStr<Err: Debug>,
{
    assert_eq!(value.to_string().parse::<T>().unwrap(), value);
    is_stored(value);
}

#[test]
fn orkos_values_come_back_from_text_and_from_serde() {
    let solver = orko::Solver::embedded();
    for_all(100, positions(12), |start| {
        let mut round = orko::Round::new(start);
        while let Some(card) = round.legal_cards().into_iter().last() {
            round.play(card).unwrap();
            comes_back(card);
            comes_back(card.colour());
            comes_back(round.position());
            comes_back(round.position().against());
            comes_back(round.clone());
            let resumed = round.legal_cards().into_iter().take(1);
            comes_back(orko::Round::replay(round.position(), resumed).unwrap());
        }
        is_stored(solver.advise(&start));
        is_stored(solver.review(&round));
    });
    comes_back(orko::Ranks::MOST);
    comes_back(orko::Side::Against);
    is_stored(solver.survey(orko::Ranks::JUDGE, Selection::All, Control::default()).unwrap());
    Game::ALL.iter().copied().for_each(comes_back);
}

#[test]
fn sevens_values_come_back_from_text_and_from_serde() {
    let solver = seven::Solver::embedded();
    for case in seven::random_cases(seven::Deck::FULL, 1).unwrap().take(50) {
        let answer = solver.answer(&case);
        comes_back(case);
        comes_back(case.first);
        comes_back(case.deck);
        comes_back(answer);
        comes_back(answer.hit);
        is_stored(seven::advise(&case.first.into(), &case.deck));
    }
    let round: seven::Round = "F 3 | 2 stand F".parse().unwrap();
    comes_back(round.start().0);
    comes_back(seven::Move::Hit);
    comes_back(seven::Side::Dealer);
    is_stored(seven::review(&round));
    comes_back(round);
    is_stored(seven::chart(&seven::Deck::FULL).unwrap());
    is_stored(seven::strategy(&seven::Deck::FULL).unwrap());
    is_stored(solver.info());
}

#[test]
fn no_impossible_state_is_deserialised() {
    fn refuses<T: DeserializeOwned + Debug>(value: impl Serialize, cause: &str) {
        let message = convert::<T>(&value).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    refuses::<orko::Card>("R14", "not in the deck");
    refuses::<orko::Hand>("R1 R1", "twice");
    refuses::<orko::Ranks>(14u8, "1 to 13");
    refuses::<orko::Position>("R1 R2 / R3", "unequal");
    refuses::<orko::Round>("R1 R2 / R3 G1 | R1 G1", "does not follow");
    refuses::<seven::Card>("8", "a card");
    refuses::<seven::Hand>("7 1", "bust");
    refuses::<seven::Case>(("F", [u32::MAX; 8]), "a count");
    refuses::<seven::Round>("7 | 7 stand", "bust");
    refuses::<seven::Answer>([50u8, 101], "101%");
    refuses::<seven::Choice>((0.5, f64::NAN, 0u32), "a chance");
}

#[test]
fn the_iterators_give_the_cases_of_the_command() {
    let ranks = orko::Ranks::new(3).unwrap();
    let mut text = Vec::new();
    orko::write_random_cases(ranks, 9, 4, &mut text).unwrap();
    let written = str::from_utf8(&text).unwrap().lines().flat_map(|line| ranks.read_position(line));
    assert!(written.eq(orko::random_deals(ranks, 4).take(9)));
    assert_eq!(orko::all_deals(ranks).collect::<std::collections::HashSet<_>>().len(), 924);
    assert_eq!(seven::all_cases("2 0 0 1 0 0 0 0".parse().unwrap()).unwrap().count(), 7);

    let random = |tricks| orko::Position::random(ranks, tricks, &mut Random::new(1));
    assert_eq!(random(4).map(|position| position.against().len()), Ok(4));
    assert!(random(6) == random(6) && random(7).is_err());
}

#[test]
fn a_solver_keeps_a_table_that_came_as_bytes() {
    let owning = |bytes: Vec<u8>| orko::Solver::owning(Tables::from_bytes(bytes)?);
    let bytes = read("tests/fixtures/format-2/orko.bin");
    let solver = owning(bytes.clone()).unwrap();
    let size = std::thread::spawn(move || solver.info().unwrap().bytes).join().unwrap();
    assert_eq!(size, bytes.len() as u64);

    let mut flipped = bytes.clone();
    flipped[100] ^= 1;
    assert!(matches!(owning(flipped).unwrap_err().fault(), TableFault::Checksum));
    let cut = owning(bytes[..99].into()).unwrap_err();
    assert!(cut.to_string().starts_with("truncated"), "{cut}");
}

#[test]
fn a_search_that_is_stopped_gives_true_bounds_and_spoils_no_later_one() {
    let (solver, flag) = (orko::Solver::live(), AtomicBool::new(true));
    let past = Control::default().with_deadline(Instant::now());
    let mut stops = 0;
    for deal in orko::random_deals(orko::Ranks::new(8).unwrap(), 1).take(20) {
        let tricks = orko::Solver::embedded().answer(&deal);
        let led = orko::Round::replay(deal, solver.choose(&deal)).unwrap();
        for control in [past, Control::default().with_cancel(&flag)] {
            let Err(stopped) = solver.answer_with(&deal, control) else { continue };
            assert!((stopped.low..=stopped.high).contains(&tricks));
            let reply = solver.advise_with(&led.position(), control).unwrap_err();
            assert!((reply.low..=reply.high).contains(&(16 - tricks)));
            assert!(solver.review_with(&led, control).is_err());
            assert!(solver.choose_with(&deal, control).is_err());
            stops += 1;
        }
        assert_eq!(solver.answer_with(&deal, Control::default()), Ok(tricks));
    }
    assert!(stops > 20);
}

#[test]
fn a_running_search_is_stopped_with_what_it_has_proved() {
    let (deals, answers) = (case_file("orko-ranks-13.in"), case_file("orko-ranks-13.out"));
    let mut narrowed = 0;
    for (deal, tricks) in deals.lines().zip(answers.lines()).take(5) {
        let (deal, tricks) =
            (orko::Ranks::MOST.read_position(deal).unwrap(), tricks.parse().unwrap());
        let solver = orko::Solver::live();
        let within = |limit| solver.answer_with(&deal, Control::default().with_time_limit(limit));
        let at_once = within(Duration::ZERO).unwrap_err();
        // The limit grows until it suffices, so the machine's speed does not matter.
        let mut limit = Duration::from_micros(50);
        while let Err(stopped) = within(limit) {
            assert!((stopped.low..=stopped.high).contains(&tricks));
            narrowed += u32::from(stopped != at_once);
            limit += limit / 4;
        }
        assert_eq!(solver.answer(&deal), tricks);
    }
    assert!(narrowed > 0);
}

#[test]
fn errors_and_small_values_say_what_they_hold() {
    let absent = Tables::open("no-such-folder").unwrap_err();
    assert!(absent.source().and_then(Error::source).unwrap().is::<std::io::Error>());
    let faulty = seven::Solver::live().judge(Input::new(&b"7 1"[..]), Vec::new()).unwrap_err();
    assert!(faulty.source().unwrap().is::<cardbase::StateError>());

    let too_big = orko::Coverage::new(14).unwrap_err();
    assert!(too_big.entries() > too_big.bytes() && too_big.reason().contains("13 tricks"));
    let deck = "1 1 0 0 0 0 0 1".parse().unwrap();
    let file = seven::generate(seven::Coverage::new(deck).unwrap(), Work::default());
    let solver = seven::Solver::owning(Tables::from_bytes(file.bytes()).unwrap()).unwrap();
    assert_eq!(solver.coverage().unwrap().deck(), deck);

    let percent: seven::Percent = "7%".parse().unwrap();
    assert_eq!(format!("{percent:>4}|{percent:<4}|{percent:.1}"), "  7%|7%  |7%");
    assert_eq!(
        ("black".parse(), orko::Colour::BLACK),
        (Ok(orko::Colour::Blue), orko::Colour::Blue)
    );
    assert!(
        "chess"
            .parse::<Game>()
            .unwrap_err()
            .to_string()
            .contains("seven, orko, whist, siete or german")
    );
}

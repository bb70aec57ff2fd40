//! Hands as people type them.

use cardbase::orko::{Hand, Position, Ranks};
use proptest::prelude::*;

use crate::helpers::random::for_all;
use crate::helpers::run::{cardbase, run_line};

#[test]
fn every_form_of_a_hand_gives_the_same_cards() {
    let hand = "R1 R3 R5 G2".parse::<Hand>();
    for text in [
        "1R 3r 5R 2G",
        "R 1 3 5 G 2",
        "R 1 3 5 Y - G 2 B -",
        "r: 1,3,5\nG: 2",
        "red 1 3 5 2G",
        "G2 R 5 3 1",
    ] {
        assert_eq!(text.parse(), hand, "{text}");
    }
    assert_eq!("-".parse(), Ok(Hand::default()));
    assert_eq!("13B".parse::<Hand>(), "Black 13".parse());
}

#[test]
fn a_form_with_two_meanings_gets_a_message() {
    for (text, cause) in [
        ("1 G 3 G", "\"1\", whose colour is unclear"),
        ("1G 2 R3", "\"2\", whose colour is unclear"),
        ("R 1 G2 4", "\"4\", whose colour is unclear"),
        ("R - 1", "\"1\", whose colour is unclear"),
        ("R 1 3 G", "values after the colour \"G\""),
        ("R 1 G Y 2", "values after the colour \"G\""),
        ("R 135", "\"R135\" is not in the deck"),
        ("R 0", "found \"0\""),
    ] {
        let message = Ranks::JUDGE.read_hand(text).unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn flags_take_cards_and_counts_without_quotes() {
    for (loose, quoted) in [
        ("seven --hand F 3", &["seven", "--hand", "F 3"][..]),
        (
            "--hand=F 3 --deck 1 2 3 4 5 6 7 8 seven",
            &["seven", "--hand=F 3", "--deck=1 2 3 4 5 6 7 8"],
        ),
        (
            "orko --hand R 1 3 Y - --against 1G --led R 2",
            &["orko", "--hand=R1 R3", "--against=G1", "--led=R2"],
        ),
        ("--hand R1 --against - --led R2 orko", &["orko", "--hand=R1", "--against=", "--led=R2"]),
    ] {
        let clean = cardbase(&[&["advise"], quoted].concat()).ok();
        assert_eq!(run_line(&format!("advise {loose}"), "").ok(), clean);
    }
}

#[test]
fn no_text_makes_a_reader_panic() {
    let pieces =
        ["R", "b", "1", "13", "0", "7", "F", " ", " ", "/", "|", "-", ":", "é", "stand", "%"];
    for_all(20_000, prop::collection::vec(prop::sample::select(pieces.to_vec()), 0..9), |pieces| {
        let text = pieces.concat();
        if let Ok(position) = text.parse::<Position>() {
            assert_eq!(position.to_string().parse(), Ok(position));
        }
        if let Ok(round) = text.parse::<cardbase::seven::Round>() {
            assert_eq!(round.to_string().parse(), Ok(round));
        }
        if let Ok(round) = text.parse::<cardbase::orko::Round>() {
            assert_eq!(round.to_string().parse(), Ok(round));
        }
    });
}

#[test]
fn seven_and_a_half_takes_cards_as_printed_but_not_in_judge_input() {
    let advice = |hand| run_line(&format!("advise seven --json --hand {hand}"), "").ok();
    assert_eq!(advice("A as ASSO J q K 10 11 12"), advice("1 1 1 F F F F F F"));
    assert_eq!(advice("sota caballo Rey fante cavallo re"), advice("F F F F F F"));
    let review = |cards| run_line(&format!("review seven --played {cards}"), "").ok();
    assert_eq!(review("rey A"), review("F 1"));
    let scratch = crate::support::scratch::Scratch::new();
    for title in ["", "A list of hands\n"] {
        let batch = scratch.write("batch", format!("{title}sota rey\nK\n"));
        let replies = run_line(&format!("advise seven --batch {batch}"), "");
        let replies = if title.is_empty() { replies.ok() } else { replies.fails(0, &["title"]) };
        assert_eq!(replies, advice("F F") + &advice("F"));
    }
    run_line("advise seven --hand 13", "").fails(1, &["\"13\""]);
    for card in ["K", "A", "8", "10"] {
        run_line("seven", format!("1\n{card} 1 1 1 1 1 1 1 1")).fails(1, &["F or 1 to 7"]);
    }
}

#[test]
fn two_hands_of_orko_need_no_ranks_and_standard_cards_point_to_whist() {
    let advice = run_line("advise orko --json --hand R13 R11 --against R12 R2", "").ok();
    assert_eq!(run_line("advise orko --batch", "R13 R11 / R12 R2").ok(), advice);
    run_line("advise orko --ranks 5 --hand R13 --against R2", "").fails(1, &["--ranks"]);
    for hand in ["AS KH", "10♥", "♠AKQ", "AK.Q..2", "S AK"] {
        run_line(&format!("advise orko --hand {hand}"), "").fails(1, &["use whist"]);
    }
    run_line("orko", "S / AH KH / 2H 2S").fails(1, &["use whist"]);
    assert!(!run_line("advise orko --hand X1", "").stderr.contains("whist"));
}

//! `cardbase advise`. The README's test checks its text, and this its JSON and refusals.

use crate::helpers::run::{cardbase, run_line};

#[test]
fn seven_as_json() {
    // Whatever the player does, the dealer ends on 7 or 7.5: an exact tie of two lost moves.
    let hand =
        cardbase(&["advise", "seven", "--hand", "4 2", "--deck", "1 0 0 0 0 0 0 1", "--json"]);
    assert_eq!(
        hand.ok(),
        r#"{"total": 6.0, "hit": 0.0, "stand": 0.0, "best": "stand", "next": [{"card": "F", "chance": 0.5, "total": 6.5, "hit": 0.0, "stand": 0.0, "best": "stand"}, {"card": "7", "chance": 0.5, "total": 13.0, "hit": 0.0, "stand": 0.0, "best": "bust"}]}"#.to_owned() + "\n"
    );
    let chart = cardbase(&["advise", "seven", "--deck", "0 0 0 2 0 0 0 0", "--json"]);
    assert_eq!(
        chart.ok().trim_end(),
        r#"{"deck": [0, 0, 0, 2, 0, 0, 0, 0], "win": 1.0, "first": [{"card": "3", "chance": 1.0, "total": 3.0, "hit": 1.0, "stand": 1.0, "best": "stand"}]}"#
    );
}

#[test]
fn sevens_deck_is_the_full_one_less_the_hand() {
    let advise =
        |deck: &[&str]| cardbase(&[&["advise", "seven", "--hand", "f,3"], deck].concat()).ok();
    assert_eq!(advise(&[]), advise(&["--deck", "11 4 4 3 4 4 4 4"]));
}

#[test]
fn orko_as_json_leaves_out_the_card_led() {
    let advice = cardbase(&[
        "advise",
        "orko",
        "--hand",
        "R1 R3",
        "--against",
        "G1",
        "--led",
        "R2",
        "--json",
    ]);
    assert_eq!(
        advice.ok().trim_end(),
        r#"{"tricks": 2, "moves": [{"card": "R1", "tricks": 0}, {"card": "R3", "tricks": 2}], "line": ["R3", "R1", "G1"], "best": "R3"}"#
    );
}

#[test]
fn orkos_opponent_has_the_rest_less_the_card_led() {
    let advise = |against: &[&str]| {
        cardbase(&[&["advise", "orko", "--ranks=1", "--hand=R1 Y1", "--led=G1"], against].concat())
            .ok()
    };
    assert_eq!(advise(&[]), advise(&["--against=B1"]));
}

#[test]
fn an_impossible_position_is_told_from_a_mistyped_one() {
    for (args, cause) in [
        (&["seven", "--hand=7 1"][..], "bust"),
        (&["seven", "--hand="], "empty"),
        (&["seven", "--hand=1 1 1 1 1"], "the deck only 4"),
        (&["seven", "--deck=0 0 0 0 0 0 0 0"], "no first card"),
        (&["orko", "--hand=R1", "--against=R1"], "both hands"),
        (&["orko", "--hand=R1 R1"], "twice"),
        (&["orko", "--hand=R1 R2"], "unequal: 2 against 18"),
        (&["orko", "--hand=R1", "--against=R2", "--led=R3"], "unequal"),
        (&["orko", "--hand=R1", "--against=", "--led=R1"], "has been led"),
        (&["orko", "--hand=R1", "--against=R6", "--ranks=5"], "1 to 5"),
        (&["orko", "--hand=R1", "--against=", "--led=R6", "--ranks=5"], "1 to 5"),
    ] {
        cardbase(&[&["advise"], args].concat()).fails(1, &["impossible position", cause]);
    }
    for args in [["seven", "--hand=F 13"], ["seven", "--deck=1 2 3"], ["orko", "--hand=GI"]] {
        cardbase(&[&["advise"][..], &args].concat()).fails(1, &["cardbase: expected"]);
    }
}

#[test]
fn text_fits_80_columns_and_a_pipe_gets_no_colour() {
    let two_colours: String = (1..=13).map(|value| format!("R{value} G{value} ")).collect();
    for args in
        [&["seven"][..], &["seven", "--hand=F"], &["orko", "--ranks=13", "--hand", &two_colours]]
    {
        let text = cardbase(&[&["advise"], args].concat()).ok();
        assert!(
            text.lines().all(|line| line.chars().count() < 80 && !line.contains('\x1b')),
            "{text}"
        );
    }
}

#[test]
fn only_a_card_of_some_deck_gets_the_hint_at_ranks() {
    for line in
        ["advise orko --hand R14", "advise orko --hand R 99 --ranks 13", "play orko --hand 14G"]
    {
        let refusal = run_line(line, "");
        assert!(!refusal.stderr.contains("--ranks"), "{refusal:?}");
        refusal.fails(1, &["13 the highest"]);
    }
    assert!(!run_line("orko", "R14 R1").stderr.contains("--ranks"));
    run_line("advise orko --hand R13", "").fails(1, &["1 to 5", "--ranks"]);
}

#[test]
fn seven_says_that_a_table_does_not_choose_the_deck() {
    for line in [
        "stats seven",
        "advise seven",
        "advise seven --batch",
        "review seven --played 7",
        "play seven --seed 1",
    ] {
        let noted = run_line(&format!("{line} --tables tests/fixtures/format-1"), "");
        assert_eq!(
            noted.fails(0, &["--tables", "--deck chooses the deck"]),
            run_line(line, "").ok()
        );
    }
}

//! Whist's cards and lines, as people type them.

use cardbase::whist::{Hand, Position, Rank, Suit};
use proptest::collection::vec;
use proptest::sample::select;

use crate::helpers::case_file;
use crate::helpers::random::for_all;
use crate::helpers::run::{cardbase, feed, run_line};
use crate::support::scratch::Scratch;

#[test]
fn every_form_of_a_hand_gives_the_same_cards() {
    for text in [
        "AS KS 2S TH 9H 8C",
        "as,ks,2s; 10h 9H 8c",
        "A♠ K♤ 2♠\u{fe0f} 10♥\u{fe0f} 9♡ 8♣",
        "SA SK S2 HT H9 C8",
        "♠A ♠K ♠2 ♥10 ♥9 ♧8",
        "♠AK2 ♥T9 ♣8",
        "♠AK2♥109♦-♣8",
        "S AK2 H T9 D - C 8",
        "S: A K 2 H: 10 9 C: 8",
        "AK2.T9..8",
        " 2ka.910.-.8 ",
    ] {
        assert_eq!(text.parse::<Hand>().unwrap().to_string(), "AS KS 2S TH 9H 8C", "{text}");
    }
    for (trump, name) in
        [("h", "H"), ("♥\u{fe0f}", "H"), ("Clubs", "C"), ("nt", "NT"), ("None", "NT")]
    {
        let position: Position = format!("{trump}/AS/-/KS").parse().unwrap();
        assert_eq!(position.to_string(), format!("{name} / AS / - / KS"));
    }
    assert_eq!(("♦".parse(), "10".parse()), (Ok(Suit::Diamonds), Ok(Rank::Ten)));
}

#[test]
fn a_faulty_line_is_named_after_the_answers_before_it() {
    for (line, words) in [
        ("S / A S K H / 2S 3S", &["\"A\"", "suit is unclear"][..]),
        ("S / AS K / 2S 3S", &["\"K\"", "suit is unclear"]),
        ("S / S A K H / 2S 3S", &["\"H\"", "the rank before it"]),
        ("S / AKS / 2S 3S", &["\"AKS\"", "suit is unclear"]),
        ("S / 1S / 2S", &["\"1S\"", "no 1"]),
        ("S / AX / 2S", &["\"AX\"", "a card"]),
        ("S / A.K.Q / 2S 3S 4S", &["\"A.K.Q\"", "three dots"]),
        ("S / S:A... / 2S", &["\"S:A\"", "ranks of spades"]),
        ("X / AS / 2S", &["\"X\"", "the trump suit"]),
        ("AS KS / 2S 3S", &["\"AS KS\"", "the trump suit"]),
        ("S / AS", &["ends after \"AS\""]),
        ("S / AS / - / KS / 2S", &["fourth"]),
        ("S / AS AS / 2S 3S", &["\"AS\"", "twice"]),
        ("S / AS / AS", &["\"AS\"", "both hands"]),
        ("S / AS KS / 2S", &["unequal"]),
        ("S / AS KS / 2S / 3S 4S", &["one card"]),
        ("S / /", &["1 to 26"]),
    ] {
        let outcome = feed(&["whist"], format!("S / AH 2S / KH QH\n{line}\nS / AS / KS\n"));
        assert_eq!(outcome.fails(1, &[words, &["line 2"]].concat()), "2\n");
        // Nor is it taken for a title.
        feed(&["whist"], format!("{line}\nS / AS / KS\n")).fails(1, &["line 1"]);
    }
}

#[test]
fn titles_are_skipped_and_lines_with_no_digit_are_not() {
    let line = "spades / AKQ... / .AKQ..";
    for start in
        ["", "Endings of 12/05\n", "TRUMP / HAND / AGAINST\n", "Input: ", "\u{feff}# S / x\r\n"]
    {
        assert_eq!(feed(&["whist"], format!("{start}{line}\n{line}")).ok(), "3\n3\n", "{start}");
    }
    let scratch = Scratch::new();
    for start in ["", "Some endings\n"] {
        let file = scratch.write("batch", format!("{start}{line}\n{line}\n"));
        assert_eq!(cardbase(&["advise", "whist", "--batch", &file]).ok().lines().count(), 2);
    }
}

#[test]
fn a_large_file_of_clean_lines_and_others_keeps_its_order() {
    let clean = run_line("cases whist --count 9000", "").ok();
    let text = [&clean, &case_file("whist-led.in"), "NT / AS / KS\n", &clean.replace('\n', "\r\n")];
    let (scratch, text) = (Scratch::new(), text.concat());
    let general = feed(&["whist"], text.to_lowercase()).ok();
    assert_eq!(cardbase(&["whist", &scratch.write("lines", &text), "--threads=3"]).ok(), general);
    assert_eq!(general.lines().count(), 18_101);
}

#[test]
fn any_text_is_read_or_refused() {
    let pieces =
        ["S", "h", "♦", "\u{fe0f}", "A", "1", "0", "2", ".", "/", " ", "-", ":", "NT", "é"];
    for_all(5000, vec(select(pieces.to_vec()), 0..14), |pieces| {
        let text = pieces.concat();
        if let Ok(hand) = text.parse::<Hand>() {
            assert_eq!(hand.to_string().parse(), Ok(hand));
        }
        if let Ok(position) = format!("S/{text}").parse::<Position>() {
            assert_eq!(position.to_string().parse(), Ok(position));
        }
    });
}

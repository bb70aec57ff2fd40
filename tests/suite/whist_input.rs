//! Whist's cards and lines, as people type them.

use cardbase::whist::{Hand, Position, Rank, Suit};
use cardbase::{Game, Random};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::helpers::case_file;
use crate::helpers::random::for_all;
use crate::helpers::reader::{TITLES, judge};
use crate::helpers::run::{cardbase, feed, run_line};
use crate::support::scratch::Scratch;

const FORM: &str = "TRUMP / HAND / AGAINST";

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
        "AK2 T9 - 8",
        "SAK2HT9DC8",
        "♠AK2 ♥T9 ♦ ♣8",
        "Spades: A K 2 hearts T9 CLUB: 8",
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
        ("S / SA KHQ / 2S 3S 4S", &["\"KHQ\"", "suit is unclear"]),
        ("S / ♠AD2 ♥43 / ♠K3 ♥KD5", &["\"♠AD2\"", "queen"]),
        ("S / ♠A ♥D ♣2 / 2S 3S", &["\"♥D\"", "queen"]),
        ("S / Spades: A D 2 / 2S 3S", &["\"D\"", "queen"]),
        ("S / S 2H 3D 4C / 2S 3S 4S", &["\"S\"", "the rank before it"]),
        ("S / AK Q J / 2S 3S 4S 5S", &["\"AK\"", "suit is unclear"]),
        ("S|AH KH|2H 2S", &[FORM]),
        ("spades - AH KH - 2H 2S", &[FORM]),
        ("X / S AKQJ / H AKQJ", &[FORM]),
        ("X/H: A/H: K", &[FORM]),
        ("[Deal \"W:KQ.A.J.8 - A8.K.T.Q -\"]", &[FORM]),
        ("Trumps spades, I hold AK Q - J", &[FORM]),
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
fn titles_are_skipped_and_cases_are_not() {
    let (line, scratch) = ("spades / AKQ... / .AKQ..", Scratch::new());
    for title in ["Endings of 12/05", FORM, "Test data", "Endings as dealt"] {
        let outcome = feed(&["whist"], format!("{title}\n{line}\n{line}"));
        assert_eq!(outcome.fails(0, &["line 1 is skipped"]), "3\n3\n");
    }
    assert_eq!(feed(&["whist"], format!("\u{feff}# S / x\r\nInput: {line}")).ok(), "3\n");
    for (case, tricks) in [
        (line, "3"),
        ("S/H: A/H: K", "1"),
        ("S: / AH / KH", "1"),
        ("S / SAKHD2C3 / S2H34D5C", "3"),
        ("H / 9732 AT42 72 KJ9 / AQ4 Q53 AT3 QT64", "6"),
    ] {
        for flag in ["--threads=1", "--live"] {
            assert_eq!(
                feed(&["whist", flag], format!("{case}\n{line}")).ok(),
                format!("{tricks}\n3\n")
            );
        }
        let file = scratch.write("batch", format!("{case}\n{line}\n"));
        assert_eq!(cardbase(&["advise", "whist", "--batch", &file]).ok().lines().count(), 2);
    }
    let file = scratch.write("batch", format!("Trumps are spades: SAK against HAK\n{line}\n"));
    cardbase(&["advise", "whist", "--batch", &file]).fails(1, &["line 1", FORM]);
}

const NOTATIONS: usize = 11;

fn written(hand: Hand, notation: usize) -> String {
    let each = |write: fn(Rank, Suit) -> String| {
        Vec::from_iter(hand.cards().map(|card| write(card.rank(), card.suit()))).join(" ")
    };
    let by_suit = |heading: fn(Suit) -> String, within: &str, void: &str, between: &str| {
        let holdings = Suit::ALL.map(|suit| {
            let ranks =
                Vec::from_iter(hand.of_suit(suit).cards().map(|card| card.rank().to_string()));
            heading(suit) + &if ranks.is_empty() { void.into() } else { ranks.join(within) }
        });
        holdings.join(between)
    };
    match notation {
        0 => hand.to_string(),
        1 => hand.to_string().replace('T', "10").to_lowercase(),
        2 => each(|rank, suit| format!("{rank}{}\u{fe0f}", suit.symbol())),
        3 => each(|rank, suit| format!("{suit}{rank}")),
        4 => by_suit(|suit| suit.symbol().into(), "", "-", " "),
        5 => by_suit(|suit| format!("{suit}: "), " ", "-", " "),
        6 => by_suit(|suit| format!("{}: ", suit.name()), " ", "-", ", "),
        7 => by_suit(|_| String::new(), "", "", "."),
        8 => by_suit(|_| String::new(), "", "-", " "),
        9 => by_suit(|suit| suit.to_string(), "", "", ""),
        _ => by_suit(|suit| suit.symbol().into(), "", "", " "),
    }
}

#[test]
fn a_line_gives_the_same_first_as_second_or_a_note() {
    let added = select(vec!["", "X", ":", ": ", "|", " ", "/", ".", "-", "1", "D", "♠"]);
    let slips =
        vec((prop_oneof![Just(None), any::<Index>().prop_map(Some)], 0..3usize, added), 0..3);
    let form = (0..NOTATIONS, select(vec!["/", " / ", " / ", "|", " - "]));
    let cases = (any::<u64>(), 1..=13u8, 0..5usize, form, slips);
    for_all(4000, cases, |(seed, tricks, trump, (notation, slash), slips)| {
        let trump = Suit::ALL.get(trump).copied();
        let ending = Position::random(trump, tricks, &mut Random::new(seed)).unwrap();
        let [hand, against] = [ending.hand(), ending.against()].map(|hand| written(hand, notation));
        let parts = [trump.map_or("NT".into(), |suit| suit.to_string()), hand, against];
        assert_eq!(parts.join("/").parse(), Ok(ending));

        let mut line = Vec::from_iter(parts.join(slash).chars());
        for (at, removed, added) in &slips {
            // The start of a line decides what it is taken for.
            let at = at.map_or(0, |at| at.index(line.len() + 1));
            line.splice(at..line.len().min(at + removed), added.chars());
        }
        let line = String::from_iter(line);
        let run = |text: String| judge(Game::Whist, text.as_bytes(), usize::MAX);
        let second = run(format!("S / AS / KS\n{line}\nS / AS / KS\n"));
        let first = run(format!("{line}\nS / AS / KS\n"));
        if TITLES.take() == [1] {
            assert!(second.1.is_err() && !slips.is_empty(), "{line}");
        } else if first.1.is_ok() && second.1.is_err() {
            let (_label, rest) = line.trim_start().split_once(": ").expect(&line);
            assert_eq!(run(format!("{rest}\nS / AS / KS\n")), first, "{line}");
        } else {
            assert_eq!((&second.0[2..], second.1.is_ok()), (&*first.0, first.1.is_ok()), "{line}");
        }
    });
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

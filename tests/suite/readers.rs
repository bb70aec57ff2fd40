//! The clean-line path and the general reader agree on any input, wherever a read ends.

use cardbase::Game::{self, Orko, Seven, Whist};
use cardbase::{Random, orko, seven, whist};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::helpers::random::for_all;
use crate::helpers::reader::{judge, judge_every_way};

fn clean(game: Game, count: u64, seed: u64) -> Vec<u8> {
    let mut input = Vec::new();
    match game {
        Seven => seven::write_random_cases(count, seed, &mut input).unwrap(),
        Whist => {
            let mut random = Random::new(seed);
            for line in 0..count {
                let (trump, tricks) = (whist::Suit::ALL.get(line as usize % 5), line % 13 + 1);
                let ending = whist::Position::random(trump.copied(), tricks as u8, &mut random);
                input.extend(format!("{}\n", ending.unwrap()).bytes());
            }
        }
        _ => orko::write_random_cases(orko::Ranks::JUDGE, count, seed, &mut input).unwrap(),
    }
    input
}

fn bytes() -> impl Strategy<Value = u8> {
    prop_oneof![3 => select(&b"0123456789 \t\r\n\n,FfRYGBb*#:/SHAT.-"[..]), 1 => any::<u8>()]
}

#[test]
fn on_clean_input_with_a_few_slips() {
    let slips = vec((any::<Index>(), 0..2usize, prop::option::of(bytes())), 0..4);
    let count = prop_oneof![1..20u64, 500..700u64];
    for_all(
        400,
        (select(&[Seven, Orko, Whist]), count, any::<(u64, bool)>(), slips),
        |(game, count, (seed, crlf), slips)| {
            let mut input = clean(game, count, seed);
            if crlf {
                input = String::from_utf8(input).unwrap().replace('\n', "\r\n").into_bytes();
            }
            for (at, removed, added) in slips {
                let at = at.index(input.len());
                input.splice(at..at + removed, added);
            }
            let _ = judge_every_way(game, &input);
        },
    );
}

#[test]
fn on_every_byte_in_every_place_of_a_clean_line() {
    for (game, line) in [
        (Seven, "F 12 4 3 2 1 0 4 3\n"),
        (Seven, "7 9 0 1 2 3 4 0 1\r\n"),
        (Whist, "S / AH 2S TD / KH QH 3C\n"),
        (Whist, "nt/a.2../k.../3h\r\n"),
        (Orko, "G1 G3 B2 R2 Y1 R3 R5 Y2 Y3 G5\n"),
    ] {
        for (at, byte) in (0..line.len()).flat_map(|at| (0..=u8::MAX).map(move |byte| (at, byte))) {
            let mut input = line.repeat(4).into_bytes();
            input[line.len() + at] = byte;
            assert_eq!(
                judge(game, &input, usize::MAX),
                judge(game, &input, 1),
                "byte {byte} at {at}"
            );
        }
    }
}

#[test]
fn on_arbitrary_bytes_and_messages_stay_clean() {
    for_all(2000, (select(&[Seven, Orko, Whist]), vec(bytes(), 0..80)), |(game, input)| {
        let message = judge_every_way(game, &input).1.err().unwrap_or_default();
        assert!(!message.contains(char::is_control), "{message:?}");
    });
}

//! Damaged table files are refused by name and cause, and forged ones do no harm.

use cardbase::{Input, Selection, TableFault, Tables, Work, orko, seven, whist};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::helpers::forge::{COVERAGE, LENGTH, PAYLOAD, REVISION, VERSION, forged};
use crate::helpers::random::for_all;
use crate::helpers::run::{cardbase, feed};
use crate::helpers::{all_fixtures, case_file, fixture};
use crate::support::scratch::Scratch;

#[test]
#[ignore = "slow; .ci/run runs it"]
fn every_flipped_bit_and_every_truncation_is_noticed() {
    let coverage = seven::Coverage::new(seven::Deck::new([0; 8]).unwrap()).unwrap();
    let file = seven::generate(coverage, Work::default()).bytes().to_vec();
    let scratch = Scratch::new();
    let open = |bytes: &[u8]| {
        scratch.write("seven.bin", bytes);
        Tables::open(scratch.path())
    };
    open(&file).unwrap();
    for bit in 0..8 * file.len() {
        let mut flipped = file.clone();
        flipped[bit / 8] ^= 1 << (bit % 8);
        assert_eq!(open(&flipped).unwrap_err().path(), scratch.join("seven.bin"));
    }
    for length in 0..file.len() {
        assert!(matches!(open(&file[..length]).unwrap_err().fault(), TableFault::Truncated));
    }
}

#[test]
fn each_cause_has_its_own_message_in_every_command() {
    for (game, sound) in all_fixtures() {
        let other = if game == "seven" { "orko" } else { "seven" };
        let edited = |edit: fn(&mut Vec<u8>)| {
            let mut file = sound.clone();
            edit(&mut file);
            file
        };
        for (file, cause) in [
            (edited(|file| file[PAYLOAD + 99] ^= 4), "checksum"),
            (edited(|file| file.truncate(999)), "truncated"),
            (edited(|file| file[LENGTH].fill(0xFF)), "truncated"),
            (edited(|file| file.push(0)), "stray bytes"),
            (b"a text file".to_vec(), "not a cardbase table"),
            (fixture(other), "another game"),
            (forged(sound.clone(), |file| file[VERSION] = 7), "format version 7"),
            (forged(sound.clone(), |file| file[REVISION] = 0), "other rules or indexing"),
            (forged(sound.clone(), |file| file[COVERAGE..LENGTH.start].fill(0x3B)), "do not fit"),
            (forged(sound.clone(), |file| file[COVERAGE] += 1), "do not fit"),
            (forged(sound.clone(), |file| file.push(0)), "do not fit"),
        ] {
            let scratch = Scratch::new();
            let path = scratch.write(&format!("{game}.bin"), file);
            let has_judge = ["seven", "orko"].contains(&game);
            let lister = if has_judge { vec!["cases", game, "--all"] } else { vec!["stats", game] };
            let user = if game == "siete" { vec!["advise", game] } else { vec![game] };
            let (batch, play) = (["advise", game, "--batch"], ["play", game]);
            for args in [&user[..], &["verify"], &["info"], &lister, &batch, &play] {
                let printed = cardbase(&[args, &["--tables", scratch.path()]].concat())
                    .fails(1, &[&path, cause]);
                assert_eq!(printed, "");
            }
        }
    }
}

#[test]
fn a_link_that_leaves_its_section_is_refused_on_opening() {
    let [_, _, (_, orko), (_, whist), _] = all_fixtures();
    for (game, sound, openings, widths) in
        [("orko", orko, 26_180, [24; 4]), ("whist", whist, 0, [22, 25, 24, 19])]
    {
        let mut start = PAYLOAD + 16 + openings;
        for (section, bits) in widths.into_iter().enumerate() {
            let length = *sound[PAYLOAD + 4 * section..].first_chunk().unwrap();
            let length = u32::from_le_bytes(length) as usize;
            let links = (8 * (length - 4)).div_ceil(bits) + 1;
            for link in [0, 1, links / 3, links / 2, links - 1] {
                // The top bits of its target become 1110, so it is not the root of no shape.
                let file = forged(sound.clone(), |file| {
                    for (below, bit) in (1..=4).map(|below| (below, (link + 1) * bits - below)) {
                        file[start + bit / 8] &= !(1 << (bit % 8));
                        file[start + bit / 8] |= u8::from(below < 4) << (bit % 8);
                    }
                });
                let scratch = Scratch::new();
                scratch.write(&format!("{game}.bin"), &file);
                for tables in [Tables::open(scratch.path()), Tables::from_bytes(file)] {
                    let error = match game {
                        "orko" => orko::Solver::owning(tables.unwrap()).unwrap_err(),
                        _ => whist::Solver::owning(tables.unwrap()).unwrap_err(),
                    };
                    assert!(matches!(error.fault(), TableFault::Inconsistent), "{section} {link}");
                }
            }
            start += length;
        }
    }
}

#[test]
fn a_table_with_the_format_of_another_game_is_refused() {
    let [.., (_, whist), _] = all_fixtures();
    for version in [1, 2] {
        let tables = Tables::from_bytes(forged(whist.clone(), |file| file[VERSION] = version));
        let error = whist::Solver::owning(tables.unwrap()).unwrap_err();
        assert!(matches!(error.fault(), TableFault::Inconsistent));
    }
}

#[test]
fn a_folder_without_tables_is_an_error() {
    let scratch = Scratch::new();
    cardbase(&["seven", "--tables", scratch.path()])
        .fails(1, &[scratch.path(), "no seven.bin, orko.bin or other"]);
    cardbase(&["seven", "--tables", "absent"]).fails(1, &["absent", "cannot read"]);
    cardbase(&["seven", "--tables", "tables/seven.bin"])
        .fails(1, &["tables/seven.bin", "cannot read", "the folder"]);
    std::fs::create_dir(scratch.join("orko.bin")).unwrap();
    cardbase(&["orko", "--tables", scratch.path()]).fails(1, &["orko.bin", "cannot read"]);
}

#[test]
fn nonsense_under_a_valid_checksum_is_refused_or_answered_in_range() {
    let scribbles =
        vec((any::<Index>(), prop_oneof![1..9usize, 1..20_000usize], any::<u8>()), 1..4);
    let deal = case_file("orko-ranks-6.in").lines().next().unwrap().parse().unwrap();
    let deal = orko::Position::deal(orko::Ranks::new(6).unwrap(), deal, None).unwrap();
    let cases = "F 1 1 1 1 1 1 1 1\n7 5 2 2 1 1 1 1 2\n3 0 0 0 0 0 0 0 0\n".repeat(3);
    let right = feed(&["seven", "--live"], &cases).ok();
    for_all(300, (select(&[0, 1, 2, 3]), scribbles), |(which, scribbles)| {
        let (game, sound) = all_fixtures()[which].clone();
        let file = forged(sound, |file| {
            for (start, length, byte) in scribbles {
                let start = COVERAGE + start.index(file.len() - COVERAGE);
                file[start..].iter_mut().take(length).for_each(|old| *old = byte);
            }
        });
        let scratch = Scratch::new();
        scratch.write(&format!("{game}.bin"), file);
        let tables = Tables::open(scratch.path()).unwrap();
        if let Ok(solver) = seven::Solver::new(&tables) {
            let mut answers = Vec::new();
            solver.judge(Input::new(cases.as_bytes()), &mut answers).unwrap();
            let answers = String::from_utf8(answers).unwrap();
            assert_eq!(answers.lines().count(), 9);
            // Damage may change an answer, but only to the entry's own, which `verify` then sees.
            for (case, line) in cases.lines().zip(answers.lines()) {
                let answer = solver.answer(&case.parse().unwrap());
                assert!(answer.to_string() == line && answer.hit.max(answer.stand).get() <= 100);
            }
            if answers != right {
                assert_ne!(solver.verify(Selection::All, Work::default()).unwrap().wrong, 0);
            }
            let sample = Selection::Random { count: 200, seed: 0 };
            assert_eq!(solver.verify(sample, Work::default()).unwrap().checked, 200);
        }
        if game == "whist"
            && let Ok(solver) = whist::Solver::new(&tables)
        {
            let ending = "S / AQ2.K3.4.52 / KJ.A42.Q3.A".parse().unwrap();
            assert_eq!(solver.advise(&ending).line.len(), 8);
        }
        if let Ok(solver) = orko::Solver::new(&tables) {
            let advice = solver.advise(&deal);
            assert!(advice.tricks <= 12 && advice.line.len() == 12);
            let mut round = orko::Round::new(deal);
            while let Some(card) = solver.choose(&round.position()) {
                round.play(card).unwrap();
            }
            assert!(solver.review(&round).plays.iter().all(|play| play.tricks <= 12));
        }
    });
}

#[test]
fn arbitrary_bytes_are_never_a_table() {
    for_all(500, (0..=PAYLOAD, vec(any::<u8>(), 0..200)), |(kept, noise)| {
        let scratch = Scratch::new();
        scratch.write("seven.bin", [&fixture("seven")[..kept], &noise].concat());
        assert!(Tables::open(scratch.path()).is_err() && Tables::from_bytes(noise).is_err());
    });
}

//! Sound tables open and verify, and a wrong value is caught.

use std::fs;

use cardbase::{Selection, Tables, Work, orko, seven, whist};

use crate::helpers::forge::{PAYLOAD, forged};
use crate::helpers::run::{cardbase, command, feed, run};
use crate::helpers::{FIXTURES, all_fixtures, case_file, fixture, project, read};
use crate::support::CARDBASE;
use crate::support::scratch::Scratch;
use crate::support::seven_oracle::exact_answer;

#[test]
fn the_embedded_tables_are_the_committed_ones_and_verify() {
    let infos = [
        seven::Solver::embedded().info(),
        orko::Solver::embedded().info(),
        whist::Solver::embedded().info(),
    ]
    .map(Option::unwrap);
    for (info, entries) in infos.iter().zip([8_125_000, 47_630_025, 630_770_663]) {
        let file = read(&format!("tables/{}.bin", info.game));
        assert_eq!((info.entries, info.bytes), (entries, file.len() as u64));
        assert!(file.ends_with(&info.checksum.to_le_bytes()));
    }
    assert!(infos[0].bytes <= 3_800_000);
    assert!(infos[1].bytes <= 2_500_000);
    assert!(infos[2].bytes <= 10_000_000);
    let report = cardbase(&["verify", "--sample=20000", "--seed=3", "--threads=3"]).ok();
    assert_eq!(report.matches("20000 entries checked, all agree").count(), 3);
}

#[test]
fn files_of_format_version_1_open_and_answer_rightly() {
    let tables = Tables::open(project(FIXTURES)).unwrap();
    let (seven, orko) = (seven::Solver::new(&tables).unwrap(), orko::Solver::new(&tables).unwrap());
    let reports = [
        seven.verify(Selection::All, Work::default()),
        orko.verify(Selection::All, Work::default()),
    ];
    let counts = reports.map(|report| report.map(|report| (report.checked, report.wrong)));
    assert_eq!(counts, [Some((20_736, 0)), Some((26_484, 0))]);

    let answer = seven.probe(&"2 5 2 2 1 1 1 1 2".parse().unwrap()).unwrap();
    assert_eq!(answer.to_string(), exact_answer(2.0, [5, 2, 2, 1, 1, 1, 1, 2]));
    assert_eq!(seven.probe(&"2 6 2 2 1 1 1 1 2".parse().unwrap()), None);
    assert_eq!(
        feed(&["orko", "--tables", FIXTURES], case_file("orko-random.in")).ok(),
        case_file("orko-random.out")
    );
}

#[test]
fn a_file_of_format_version_2_opens_and_verifies() {
    let tables = Tables::open(project("tests/fixtures/format-2")).unwrap();
    let solver = orko::Solver::new(&tables).unwrap();
    let report = solver.verify(Selection::All, Work::default()).unwrap();
    assert_eq!((report.checked, report.wrong), (solver.info().unwrap().entries, 0));
}

#[test]
fn verify_catches_a_wrong_opening_and_a_wrong_chunk() {
    let [_, _, (_, sound), ..] = all_fixtures();
    let first_opening = (PAYLOAD + 16..).find(|&at| sound[at] != 0).unwrap();
    for at in [first_opening, sound.len() - 4 - 16] {
        let scratch = Scratch::new();
        scratch.write("orko.bin", forged(sound.clone(), |file| file[at] ^= 0x11));
        cardbase(&["verify", "orko", "--tables", scratch.path()]).fails(1, &["disagrees"]);
    }
}

#[test]
fn search_reads_a_table_of_format_version_1() {
    let deals = ["orko", "--ranks=8", "tests/cases/orko-ranks-8.in", "--tables", FIXTURES];
    assert_eq!(cardbase(&deals).ok(), case_file("orko-ranks-8.out"));
}

#[test]
fn a_game_with_no_file_in_the_folder_keeps_its_embedded_table() {
    let scratch = Scratch::new();
    let path = scratch.write("orko.bin", fixture("orko"));
    let info = cardbase(&["info", "--tables", scratch.path()]).ok();
    assert!(
        info.contains("seven (embedded)") && info.contains(&format!("orko ({path})")),
        "{info}"
    );
    scratch.write("whist.bin", &all_fixtures()[3].1);
    let verified = cardbase(&["verify", "--sample=9", "--tables", scratch.path()]);
    let whist = path.replace("orko.bin", "whist.bin");
    let [seven, siete] = ["seven", "siete"]
        .map(|game| format!("the embedded {game} table (the folder has no {game}.bin)"));
    let note = format!("{seven} and {path} and {whist} and {siete}\n");
    assert_eq!((verified.status, verified.stderr), (Some(0), format!("cardbase: checking {note}")));
}

#[test]
#[cfg(unix)]
fn info_as_json_escapes_a_path() {
    let scratch = Scratch::new();
    fs::create_dir(scratch.join("a\"\\\n")).unwrap();
    scratch.write("a\"\\\n/orko.bin", fixture("orko"));
    let json =
        run(command(CARDBASE, &["info", "--json", "--tables", "a\"\\\n"])
            .current_dir(scratch.path()))
        .ok();
    assert!(
        json.starts_with(r#"{"tables": [{"game": "seven", "path": null, "coverage": "#),
        "{json}"
    );
    assert!(json.contains(r#""path": "a\"\\\u000a/orko.bin""#), "{json}");
    assert!(
        json.contains(r#""entries": 26484, "bytes": 45456, "format_version": 1, "checksum": ""#),
        "{json}"
    );
}

#[test]
#[cfg(unix)]
fn verify_catches_one_wrong_value_and_gives_a_case_to_paste() {
    use crate::helpers::run::script;
    // Seven's last stored bit, which is before four bytes of padding, and an entry amid Orko's.
    let seven = forged(fixture("seven"), |file| *file.iter_mut().nth_back(4).unwrap() ^= 0x80);
    let orko = with_a_wrong_entry(40_000);
    for (game, file) in [("seven", seven), ("orko", orko)] {
        let scratch = Scratch::new();
        scratch.write(&format!("{game}.bin"), file);
        let verify = ["verify", game, "--tables", scratch.path()];
        let report = cardbase(&verify).fails(1, &[game, "disagrees"]);
        let [values, paste, count] = report.lines().collect::<Vec<_>>()[..] else {
            panic!("{report}")
        };
        assert!(count.ends_with(", 1 wrong"), "{report}");

        let [wrong, right] = [&format!("--tables '{}'", scratch.path()), "--live"].map(|source| {
            let printed = run(&mut script(&format!("{paste} {source}"))).ok();
            let tricks =
                printed.split_once("You take ").and_then(|(_, rest)| rest.split(' ').next());
            tricks.unwrap_or(printed.trim_end()).to_owned()
        });
        assert_eq!(values, format!("{game}: the table says {wrong} and live search {right} for"));

        let (reader, closed) = std::io::pipe().unwrap();
        drop(reader);
        run(command(CARDBASE, &verify).stdout(closed)).fails(1, &["disagrees"]);
    }
}

/// In format 1 each value has four bits of its own, and the entries go by their tricks. Only one
/// position of each class is read, so this changes the first such from that entry on.
fn with_a_wrong_entry(from: usize) -> Vec<u8> {
    let change = |entry: usize| {
        forged(fixture("orko"), |file| file[PAYLOAD + entry / 2] ^= 1 << (entry % 2 * 4))
    };
    let is_read = |file: &Vec<u8>| {
        let solver = orko::Solver::new(&Tables::from_bytes(&file[..]).unwrap()).unwrap();
        solver.verify(Selection::All, Work::default()).unwrap().wrong > 0
    };
    (from..).map(change).find(is_read).unwrap()
}

#[test]
fn verify_names_the_one_wrong_entry_of_any_layer() {
    let solver_of = |file: &[u8]| orko::Solver::owning(Tables::from_bytes(file).unwrap()).unwrap();
    let (live, mut layers) = (orko::Solver::live(), Vec::new());
    for entry in [1, 1000, 68_000] {
        let file = with_a_wrong_entry(entry);
        let scratch = Scratch::new();
        scratch.write("orko.bin", &file);
        for method in ["--threads=2", "--live"] {
            let verify = cardbase(&["verify", "orko", method, "--tables", scratch.path()]);
            let report = verify.fails(1, &["disagrees"]);
            let named: Vec<&str> = report.split('"').collect();
            let position: orko::Position = format!("{} / {}", named[1], named[3]).parse().unwrap();
            assert_ne!(solver_of(&file).probe(&position), Some(live.answer(&position)));
            assert!(report.ends_with("26484 entries checked, 1 wrong\n"), "{report}");
            layers.push(position.tricks());
        }
    }
    assert_eq!(layers, [1, 1, 5, 5, 10, 10]);
}

#[test]
fn a_sample_depends_on_its_seed_and_not_on_the_threads() {
    let scratch = Scratch::new();
    scratch.write("orko.bin", forged(fixture("orko"), |file| file[PAYLOAD..].fill(0)));
    let sample = |seed, threads| {
        cardbase(&["verify", "orko", "--sample=9000", seed, threads, "--tables", scratch.path()])
            .fails(1, &[])
    };
    assert_eq!(sample("--seed=1", "--threads=1"), sample("--seed=1", "--threads=3"));
    assert_ne!(sample("--seed=1", "--threads=1"), sample("--seed=2", "--threads=1"));
}

//! `cardbase-gen`: the same bytes every time, and never half a file.

use std::fs;

use cardbase::{Selection, Tables, Work, orko, seven};
use proptest::array::uniform8;
use proptest::prelude::*;

use crate::helpers::random::for_all;
use crate::helpers::run::{cardbase, command, feed, finish, generator, run_line};
use crate::helpers::{fixture, read};
use crate::support::GENERATOR;
use crate::support::scratch::Scratch;

const SMALL: [&str; 2] = ["--deck=6 2 2 2 2 2 2 2", "--endgame=0"];

fn with_old_tables() -> Scratch {
    let scratch = Scratch::new();
    for game in ["seven", "orko"] {
        scratch.write(&format!("{game}.bin"), fixture(game));
    }
    scratch
}

fn files(scratch: &Scratch) -> usize {
    fs::read_dir(scratch.path()).unwrap().count()
}

#[test]
fn regeneration_gives_the_committed_bytes() {
    let scratch = Scratch::new();
    scratch.write("seven.bin", "damaged");
    // Whist's table takes as long as many other tests together, so `.ci/run` checks its bytes.
    for game in ["seven", "orko"] {
        generator(&[game, "--out", scratch.path(), "--threads=3"]).ok();
        let name = &format!("{game}.bin");
        assert!(fs::read(scratch.join(name)).unwrap() == read(&format!("tables/{name}")), "{name}");
    }
    assert_eq!(files(&scratch), 2);
}

#[test]
fn check_compares_without_writing_and_threads_change_no_byte() {
    let scratch = with_old_tables();
    let generate =
        |flags: &[&str]| generator(&[&SMALL, flags, &["--out", scratch.path()]].concat());
    generate(&["--check"]).fails(1, &["seven.bin", "differs"]);
    assert!(fs::read(scratch.join("seven.bin")).unwrap() == fixture("seven"));
    generate(&["--threads=1"]).ok();
    generate(&["--check", "--threads=7"]).ok();
    fs::remove_file(scratch.join("orko.bin")).unwrap();
    generate(&["--check"]).fails(1, &["orko.bin", "cannot read"]);
    assert_eq!(files(&scratch), 3);
}

#[test]
fn the_weights_are_tuned_only_on_request_and_threads_change_no_byte() {
    let scratch = Scratch::new();
    let tune = |more: &[&str]| {
        generator(&[&["german", "--steps=2", "--out", scratch.path()], more].concat())
    };
    tune(&["--threads=1"]).ok();
    tune(&["--threads=3", "--check"]).ok();
    let ask = |tables: &str| {
        run_line(
            &format!(
                "advise german --json --samples 9 --record AJT5.A.AK.KQ9643 / 3S --tables {tables}"
            ),
            "",
        )
        .ok()
    };
    assert_ne!(ask(scratch.path()), ask("tables"));
    assert_eq!(ask(scratch.path()), ask("tests/fixtures/format-5"));
}

#[test]
fn a_table_of_any_small_deck_verifies() {
    let count = prop_oneof![4 => 0..2u32, 2 => 0..4u32, 1 => 0..18u32];
    let decks = uniform8(count).prop_filter("large", |counts| {
        counts.iter().map(|count| count + 1).product::<u32>() < 3000
    });
    for_all(25, decks, |counts| {
        let coverage = seven::Coverage::new(seven::Deck::new(counts).unwrap()).unwrap();
        let scratch = Scratch::new();
        seven::generate(coverage, Work::default()).save(scratch.path()).unwrap();
        let tables = Tables::open(scratch.path()).unwrap();
        let report =
            seven::Solver::new(&tables).unwrap().verify(Selection::All, Work::default()).unwrap();
        assert_eq!(report.examples, []);
    });
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_deck_with_24_faces_has_a_table() {
    let scratch = Scratch::new();
    generator(&["seven", "--deck", "24 4 4 4 4 4 4 4", "--out", scratch.path()]).ok();
    cardbase(&["verify", "seven", "--sample=30000", "--tables", scratch.path()]).ok();
    let cases = "F 24 4 4 4 4 4 4 4\n".repeat(3) + "F 25 4 4 4 4 4 4 4\n";
    let run = feed(&["seven", "--stats", "--tables", scratch.path()], &cases);
    assert_eq!(run.stderr, "cardbase: 3 from the table, 1 from search\n");
    assert_eq!(run.stdout, feed(&["seven", "--live"], &cases).ok());
}

#[test]
fn a_request_too_big_is_refused_with_its_size_and_writes_nothing() {
    let scratch = Scratch::new();
    for (flag, words) in [
        ("--endgame=14", &["entries", "MB", "at most 13 tricks"][..]),
        ("--endgame=26", &["entries", "GB"]),
        ("--deck=32 4 4 4 4 4 4 4", &["20625000 entries", "exactly"]),
        ("--deck=9 9 9 9 9 9 9 9", &["800000000 entries", "memory", "live search"]),
        (&format!("--deck={}", "1000000000 ".repeat(8)), &["8.0e72 entries", "memory"]),
    ] {
        generator(&[flag, "--out", scratch.path()]).fails(1, words);
    }
    generator(&["orko", "--ranks=6", "--out", scratch.path()]).fails(2, &["cardbase orko --ranks"]);
    assert_eq!(files(&scratch), 0);
    assert!(orko::Coverage::new(13).is_ok() && orko::Coverage::new(u8::MAX).is_err());
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn files_of_each_present_format_pass_the_check_and_older_ones_do_not() {
    let check = |folder: &str, flags: &[&str]| {
        generator(&[flags, &["--check", "--out", &format!("tests/fixtures/{folder}")]].concat())
    };
    check("format-1", &["seven", "--deck=5 2 2 1 1 1 1 2"]).ok();
    check("format-1", &["orko", "--endgame=6"]).fails(1, &["older format; generate it again"]);
    check("format-2", &["orko", "--endgame=6"]).ok();
    check("format-3", &["whist", "--endgame=6"]).ok();
    check("format-4", &["siete", "--double=never", "--swap=no"]).fails(1, &["older format"]);
    check("format-6", &["siete", "--double=never", "--swap=no"]).ok();
}

#[test]
fn check_names_both_coverages_and_the_flag_that_would_match() {
    let scratch = with_old_tables();
    let check =
        |flags: &[&str]| generator(&[flags, &["--check", "--out", scratch.path()]].concat());
    check(&["seven", SMALL[0]]).fails(1, &["deck 6 2 2 2", "use --deck \"5 2 2 1 1 1 1 2\""]);
    scratch.write("orko.bin", read("tests/fixtures/format-2/orko.bin"));
    check(&["orko", "--endgame=7"]).fails(1, &["6 tricks", "7 tricks", "use --endgame 6"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_kill_at_any_point_of_the_write_leaves_whole_tables_and_the_next_run_clears_up() {
    use crate::helpers::run::{run, script};
    let scratch = with_old_tables();
    let generate = "cardbase-gen seven --deck 1,1,1,1,1,1,1,1 --out .";
    // No process here has this number, but one in another container may.
    let running = scratch.write(".cardbase.1234-999999999.0.draft", "");
    let foreign = scratch.write(".notes.999999999.0.draft", "");
    // The system kills a process at the very byte that passes its limit of file size.
    for blocks in [0, 1, 2, 7, 15] {
        let killed = format!("ulimit -c 0; ulimit -f {blocks}; exec {generate}");
        assert_eq!(run(script(&killed).current_dir(scratch.path())).status, None);
        assert!(fs::read(scratch.join("seven.bin")).unwrap() == fixture("seven"));
        assert_eq!(files(&scratch), 5);
    }
    run(script(generate).current_dir(scratch.path())).ok();
    assert_eq!(files(&scratch), 4);
    assert!(fs::exists(running).unwrap() && fs::exists(foreign).unwrap());
}

#[test]
#[cfg(target_os = "linux")]
fn a_draft_stays_unless_its_writer_is_known_to_have_ended() {
    use crate::helpers::run::{run, script};
    let scratch = Scratch::new();
    let generate = |setup: &str| {
        let line = format!("{setup} exec cardbase-gen seven --deck 1,1,1,1,1,1,1,1 --out .");
        run(script(&line).current_dir(scratch.path()))
    };
    generate("ulimit -c 0; ulimit -f 0;");
    let dead = fs::read_dir(scratch.path()).unwrap().next().unwrap().unwrap().file_name();
    let (scope, _) = dead.to_str().unwrap().split_once('-').unwrap();
    let ours = format!("{scope}-{}.0.draft", std::process::id());
    let live = [&ours, ".cardbase.999999999.0.draft"].map(|name| scratch.write(name, ""));
    let old = fs::File::create(scratch.join(".cardbase.1-1.0.draft")).unwrap();
    old.set_modified(std::time::UNIX_EPOCH).unwrap();
    generate("").ok();
    assert!(live.iter().all(|draft| fs::exists(draft).unwrap()) && files(&scratch) == 3);
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_halfway_leaves_the_old_table() {
    use crate::helpers::run::{run, script};
    let scratch = with_old_tables();
    let limited = |setup: &str| {
        run(script(&format!("{setup}; ulimit -f 8; exec cardbase-gen orko --endgame 0 --out ."))
            .current_dir(scratch.path()))
    };
    limited("trap '' XFSZ").fails(1, &["orko.bin", "cannot write"]);
    assert_eq!(files(&scratch), 2);
    assert!(fs::read(scratch.join("orko.bin")).unwrap() == fixture("orko"));
    cardbase(&["verify", "orko", "--sample=100", "--tables", scratch.path()]).ok();
}

#[test]
fn a_folder_that_cannot_be_written_is_named() {
    let scratch = Scratch::new();
    let file = scratch.write("file", "");
    generator(&["--out", &file]).fails(1, &[&file, "cannot make the folder"]);
    fs::create_dir(scratch.join("orko.bin")).unwrap();
    // It is refused before Seven and a half is solved, so that table is not written either.
    generator(&["--out", scratch.path()]).fails(1, &["orko.bin", "cannot write"]);
    assert_eq!(files(&scratch), 2);
    // Permissions do not stop root, but this folder does.
    #[cfg(target_os = "linux")]
    generator(&["orko", "--endgame=0", "--out=/proc"])
        .fails(1, &["/proc/orko.bin", "cannot write"]);
}

#[test]
fn generators_at_once_show_readers_only_whole_tables() {
    let scratch = with_old_tables();
    let start = |endgame| {
        command(GENERATOR, &[SMALL[0], endgame, "--out", scratch.path()]).spawn().unwrap()
    };
    let mut children = ["--endgame=0", "--endgame=1", "--endgame=4", "--endgame=5"].map(start);
    while children.iter_mut().any(|child| child.try_wait().unwrap().is_none()) {
        Tables::open(scratch.path()).unwrap();
    }
    for child in children {
        finish(child, b"").ok();
    }
    assert_eq!(files(&scratch), 4);
    cardbase(&["verify", "--sample=5000", "--tables", scratch.path()]).ok();
}

//! Records of German whist in files: as people write them, and as `play --save` does.

use std::fs;

use cardbase::whist::Side;

use crate::german::{HAND, TRICKS, moves_of_a_whole_game};
use crate::helpers::json::field;
use crate::helpers::run::{Outcome, cardbase, feed, run, run_line, script};
use crate::support::scratch::Scratch;

fn play(file: &str, flags: &[&str], typed: &str) -> Outcome {
    feed(&[&["play", "german", "--seed=5", "--samples=2", "--save", file], flags].concat(), typed)
}

fn review(flags: &str) -> Outcome {
    run_line(&format!("review german --json --samples 9 {flags}"), "")
}

#[test]
fn a_file_is_read_as_people_write_it() {
    let advise = |text: &str| run_line("advise german --json --samples 9", text);
    let clean = advise(&format!("{HAND} / {TRICKS}")).ok();
    let (row, lines) = (HAND.replace(' ', ","), TRICKS.replace(" / ", "\r\n"));
    for (text, titles) in [
        (
            format!(
                "\u{feff}German whist\nGame with Dad, 29 December 2026\n# Sunday\n{HAND}\n{lines}"
            ),
            2,
        ),
        (format!("2026-12-29\nHand: {HAND}\n{lines}"), 1),
        (format!("My hand: [{HAND}]\n[3S] (KH, AH)\n['7H', '3C', '5C', '7S']\n\"4H\" \"2H\""), 0),
        (
            format!("Hand,{row}\nTrick,Up,Lead,Reply,Drawn\n1,3S,KH,AH,\n2,7H,3C,5C,7S\n3,4H,2H,,"),
            1,
        ),
        (format!("1,{row}\n2,3S,KH,AH\n3,7H,3C,5C,7S\n4,4H,2H"), 0),
        (format!("0\t{HAND}\n1\t3S KH AH\n2\t7H 3C 5C 7S\n3\t4H 2H"), 0),
    ] {
        let read = advise(&text);
        assert_eq!(
            (&read.stdout, read.stderr.matches("as a title").count()),
            (&clean, titles),
            "{read:?}"
        );
    }
    advise(&format!("\n{HAND}\n\n3S KH AH\n7H 3C ZZ"))
        .fails(1, &["standard input: line 5: trick 2", "ZZ"]);
    advise(&format!("{}\n{lines}", &HAND[3..])).fails(1, &["line 1", "13 cards, not 12"]);
    advise(&format!("{HAND}\n1,3S,KH,AH\n3,7H")).fails(1, &["line 3", "the number 2"]);
    advise(&format!("{HAND}\n{}", "2S 3S\n".repeat(100_000))).fails(1, &["line 2: trick 1"]);
    run_line("review whist game.txt", "").fails(2, &["unexpected argument"]);
}

#[test]
fn a_game_is_saved_at_every_turn_and_replaces_no_other_file() {
    let (scratch, (typed, round)) = (Scratch::new(), moves_of_a_whole_game(false));
    let (file, start) = (
        format!("{}/game.txt", scratch.path()),
        String::from_iter(typed.split_inclusive('\n').take(2)),
    );
    play(&file, &[], &format!("{start}undo\n")).ok();
    let record = fs::read_to_string(&file).unwrap();
    let parts = Vec::from_iter(record.lines().filter(|line| !line.starts_with('#')));
    assert!(
        parts.len() == 3 && format!("{:#}", round.view(Side::Hand)).starts_with(&parts.join("\n"))
    );
    assert_eq!(field(&review(&file).ok(), "plays/0/card"), typed.lines().next().unwrap());

    let letter = scratch.write("game-2.txt", "A letter");
    play(&file, &[], "").fails(0, &["game.txt exists", "saved as", "game-3.txt"]);
    assert_eq!([file, letter].map(|path| fs::read_to_string(path).unwrap()), [&record, "A letter"]);
    assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 3);
}

#[test]
fn a_saved_game_goes_on_as_if_it_had_never_stopped() {
    let (scratch, (typed, _)) = (Scratch::new(), moves_of_a_whole_game(false));
    let [whole, cut] = ["whole", "cut"].map(|name| format!("{}/{name}", scratch.path()));
    let (start, rest) = typed.split_at(7 * 3);
    play(&whole, &[], &typed).ok();
    play(&cut, &[], start).ok();
    let resume = |file: &str, typed| feed(&["play", "german", "--resume", file], typed);
    resume(&cut, rest).ok();
    let text = fs::read_to_string(&whole).unwrap();
    assert_eq!(
        (fs::read_to_string(&cut).unwrap(), fs::read_dir(scratch.path()).unwrap().count()),
        (text.clone(), 2)
    );
    resume("tests/fixtures/record-1.txt", "").fails(1, &["no deal to go on with"]);
    resume(&scratch.write("other", text.replace("--seed 5", "--seed 6")), "")
        .fails(1, &["other: ", "does not fit"]);
}

#[test]
fn a_save_that_fails_leaves_nothing_and_a_pipe_is_refused() {
    let scratch = Scratch::new();
    let after = |setup: &str| {
        run(script(&format!("{setup}; cardbase play german --save g")).current_dir(scratch.path()))
    };
    after("trap '' XFSZ; ulimit -f 0").fails(1, &["g: cannot write"]);
    assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 0);
    after("mkfifo g").fails(1, &["g: is no ordinary file"]);
}

#[test]
fn a_record_says_that_all_tricks_count_and_an_older_one_still_opens() {
    let (scratch, old) = (Scratch::new(), "tests/fixtures/record-1.txt");
    let file = format!("{}/game.txt", scratch.path());
    play(&file, &["--score=all"], moves_of_a_whole_game(false).0.lines().next().unwrap()).ok();
    assert_eq!(review(&file).ok(), review(&format!("{file} --score all")).ok());
    assert!(cardbase(&["review", "german", &file]).ok().contains("26 tricks"));
    review(&format!("{file} --score last")).fails(2, &["score all"]);
    assert_eq!(review(old).ok().matches("\"mistake\":").count(), 39);
    assert_ne!(review(old).ok(), review(&format!("{old} --score all")).ok());
}

#[test]
fn a_line_that_lacks_a_card_is_the_one_that_is_blamed() {
    for flags in ["", "--next"] {
        let advise = |text: String| run_line(&format!("advise german --samples 1 {flags}"), text);
        advise(format!("{}\n3S KH AH\n7H", &HAND[3..])).fails(1, &["line 1: ", "13 cards, not 12"]);
        advise(format!("{} / 3S AS 2S", &HAND[3..])).fails(1, &["line 1: ", "13 cards, not 12"]);
        advise(format!("{HAND}\n3S 3C 5C\n\n7H")).fails(1, &["line 2: trick 1", "that you drew"]);
        advise(format!("{HAND}\n3S KH\n7H")).fails(1, &["line 2: trick 1", "reply is missing"]);
    }
}

#[test]
fn a_resumed_file_keeps_its_link_its_mode_and_its_comments_however_it_was_saved() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let (scratch, (typed, _)) = (Scratch::new(), moves_of_a_whole_game(false));
    let [file, link] = ["game", "link"].map(|name| format!("{}/{name}", scratch.path()));
    play(&file, &[], &typed[..6]).ok();
    let saved = fs::read_to_string(&file).unwrap().replace(' ', "\u{a0}");
    let mut lines = Vec::from_iter(saved.lines().map(|line| line.as_bytes().to_vec()));
    lines[2].extend(b" # caf\xe9");
    lines.insert(0, "Sunday with Dad".into());
    lines.push("# so far so good".into());
    fs::write(&file, lines.join(&b'\r')).unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o600)).unwrap();
    symlink(&file, &link).unwrap();
    for more in [&typed[6..12], &typed[12..]] {
        feed(&["play", "german", "--resume", &link], more).ok();
    }
    let text = String::from_utf8_lossy(&fs::read(&file).unwrap()).into_owned();
    let lines = Vec::from_iter(text.lines());
    assert_eq!(
        [lines[1], lines[4], lines[7]],
        ["Sunday with Dad", "# caf\u{fffd}", "# so far so good"]
    );
    assert!(lines.len() == 31 && fs::symlink_metadata(&link).unwrap().is_symlink(), "{text}");
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o600);
}

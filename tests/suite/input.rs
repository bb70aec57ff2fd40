//! Input as people save it, and input that must be refused.

use cardbase::Game::{self, Orko, Seven, Whist};

use crate::helpers::case_file;
use crate::helpers::reader::{TITLES, judge_every_way};
use crate::helpers::run::feed;
use crate::support::scratch::Scratch;

const CASE: &str = "7 12 4 4 4 4 4 4 3";
const DEAL: &str = "G1 G3 B2 R2 Y1 R3 R5 Y2 Y3 G5";
const ENDING: &str = "S / AH 2S / KH QH";

fn expand(text: &str) -> String {
    text.replace("CASE", CASE).replace("DEAL", DEAL).replace("ENDING", ENDING)
}

#[track_caller]
fn assert_answers(game: Game, input: &str, expected: &str) {
    let (answers, ending) = judge_every_way(game, input.as_bytes());
    assert_eq!((&*answers, ending.err()), (expected, None), "{input:?}");
}

#[track_caller]
fn assert_refused(game: Game, input: &[u8], answered: usize, words: &[&str]) {
    let (answers, ending) = judge_every_way(game, input);
    let message = ending.unwrap_err();
    assert!(message.len() < 250 && !message.contains("--"), "{message}");
    let mut outcome = feed(&[&game.to_string()], input);
    for number in TITLES.take() {
        let (note, rest) = outcome.stderr.split_once('\n').unwrap();
        assert!(note.contains(&format!("line {number} is skipped as a title")), "{note}");
        outcome.stderr = rest.into();
    }
    let printed = outcome.fails(1, &[words, &["standard input", &message]].concat());
    assert_eq!((printed.lines().count(), &printed), (answered, &answers), "{message}");
}

#[test]
fn every_way_of_saving_gives_the_clean_files_answers() {
    for (game, name) in [
        (Seven, "seven-edges"),
        (Seven, "seven-sample-1"),
        (Orko, "orko-random"),
        (Whist, "whist-led"),
    ] {
        let clean = case_file(&format!("{name}.in"));
        let ends = [
            " # note, F 1\n",
            "\r\n",
            "\r",
            "\r\r\n",
            "\n\n \n",
            " \n\t",
            ",\r\n",
            if game == Whist { "\n" } else { " " },
            "\n# naïve remark\n",
        ];
        let separators = ["  ", "\t", "\u{a0}", "\u{3000}", "\u{2009}", ",", ";", " , "];
        let starts = [
            "\u{feff}",
            "\n\n",
            "Sample Input 1\n",
            "Input:\r\n",
            "Input: ",
            "Sample\n输入： ",
            "Input1\n입력\n输入 #1\n",
            "Note: 3 cases follow\nP97400 of 2026-12-26, set 2, part 1\n",
            "\u{feff}# F 1\nEntrée\n\nINPUT\n",
        ];
        let forms = ends
            .map(|end| clean.replace('\n', end))
            .into_iter()
            .chain(separators.map(|separator| clean.replace(' ', separator)))
            .chain(starts.map(|start| format!("{start}{clean}")))
            .chain(["", "\u{1a}", "\r\n\u{1a}"].map(|end| format!("{}{end}", clean.trim_end())))
            .chain(["```", "```text", "~~~"].map(|fence| format!("{fence}\n{clean}\n```\n")))
            .chain([clean.to_lowercase()]);
        forms.for_each(|form| assert_answers(game, &form, &case_file(&format!("{name}.out"))));
    }
}

#[test]
fn the_count_and_the_stars_are_optional() {
    for input in
        ["CASE\nCASE\n", "CASE CASE", "2 CASE\nCASE", "002\n07 012 04 4 4 4 4 4 0003\nCASE"]
    {
        assert_answers(Seven, &expand(input), "31% 83%\n31% 83%\n");
    }
    for input in ["DEAL\nDEAL", "DEAL DEAL *", "DEAL\nDEAL\n***********\n\n* *\n# end"] {
        assert_answers(Orko, &expand(input), "3\n3\n");
    }
    for (game, input) in [
        (Seven, ""),
        (Seven, "0\n"),
        (Seven, "\u{feff}\n"),
        (Seven, "Input\n0"),
        (Orko, ""),
        (Orko, "Input\n*"),
    ] {
        assert_answers(game, input, "");
    }
}

#[test]
fn a_faulty_line_is_named_and_only_earlier_lines_are_answered() {
    for (game, input, answered, words) in [
        (Seven, "2\nCASE\n8 1 1 1 1 1 1 1 1\n", 1, &["line 3", "\"8\"", "a card"][..]),
        (Seven, "CASE\nCASE 7 1 -1 1 1 1 1 1 1\n", 1, &["line 2", "\"-1\"", "a count"]),
        (Seven, "7 1.5 1 1 1 1 1 1 1", 0, &["line 1", "\"1.5\""]),
        (Seven, "7 +1 1 1 1 1 1 1 1", 0, &["\"+1\""]),
        (Seven, "7 1000000001 1 1 1 1 1 1 1", 0, &["\"1000000001\"", "1000000000"]),
        (Seven, "7 18446744073709551617 1 1 1 1 1 1 1", 0, &["\"18446744073709551617\""]),
        (Seven, "2\n7 1 1 1 1 1 1 2\n1 CASE\n", 0, &["line 2", "ends after \"2\"", "eight counts"]),
        (Seven, "3\nCASE\nCASE\n", 2, &["line 3", "says 3", "after 2"]),
        (Seven, "2\nCASE\nCASE\nCASE\nCASE\n", 2, &["line 4", "says 2", "\"7\""]),
        (Seven, "2\nCASE\nCASE CASE\n", 1, &["line 3", "says 2"]),
        (Seven, "-2\n", 0, &["\"-2\"", "number of cases"]),
        (Seven, "CASE\nSample Output\n", 1, &["line 2", "\"Sample\""]),
        (Seven, "Rey 11 4 4 4 4 4 4 4\nCASE\n", 0, &["line 1", "\"Rey\""]),
        (Seven, "2\nRey 11 4 4 4 4 4 4 4\nCASE\n", 0, &["line 2", "\"Rey\""]),
        (Seven, "F|12|4|4|4|4|4|4|4\nCASE\n", 0, &["line 1", "\"F|12|"]),
        (Seven, "Input: 7 12 4\nCASE\n", 0, &["line 1", "ends after \"4\""]),
        (Seven, "7 12 4 4 4 4 4 4 3#x\n", 0, &["\"3#x\""]),
        (Seven, "Not Found", 0, &["line 1", "no case was found", "\"Not\""]),
        (
            Orko,
            "\nTraceback (most recent call last):\n  File \"a.py\", line 3\n",
            0,
            &["line 2", "no case"],
        ),
        (Orko, "Input:\n```\n```\n", 0, &["no case was found"]),
        (Orko, "Red 1 Red 3 Red 5 Green 1 Green 2\nDEAL\n", 0, &["line 1", "\"Red\""]),
        (Orko, "Sample Input: DEAL\nDEAL\n", 0, &["line 1", "\"Sample\""]),
        (Orko, "```DEAL```\nDEAL\n", 0, &["line 1", "```G1"]),
        (Orko, "DEAL\nInput: DEAL\n", 1, &["line 2", "\"Input:\""]),
        (Orko, "GI G3 B2 R2 Y1 R3 R5 Y2 Y3 G5", 0, &["line 1", "\"GI\"", "a card"]),
        (Orko, "DEAL\nG1 G1 B2 R2 Y1 R3 R5 Y2 Y3 G5\nDEAL", 1, &["line 2", "\"G1\"", "twice"]),
        (Orko, "G6 G3 B2 R2 Y1 R3 R5 Y2 Y3 G5\n", 0, &["\"G6\"", "1 to 5", "(--ranks sets"]),
        (Orko, "G1 G3 B2 R2 Y1 R3 R5 Y2 Y3\nG5 DEAL\n", 0, &["line 1", "\"Y3\"", "card 10"]),
        (Orko, "DEAL R1\n", 0, &["line 1", "\"R1\"", "card 2"]),
        (Orko, "G1 G3 * *\n", 0, &["\"*\"", "card 3"]),
        (Orko, "DEAL\n*\nDEAL\nDEAL\n", 1, &["line 3", "\"G1\"", "after the stars"]),
        (Whist, "ENDING\nSample Output\n", 1, &["line 2", "TRUMP / HAND / AGAINST"]),
        (Whist, "ENDING\nENDING ENDING\n", 1, &["line 2", "fourth"]),
        (Whist, "Not Found", 0, &["line 1", "no case was found"]),
        (Orko, "DEAL * DEAL\n", 0, &["line 1", "after the stars"]),
    ] {
        assert_refused(game, expand(input).as_bytes(), answered, words);
    }
}

#[test]
fn each_title_gets_a_note_with_its_number() {
    let scratch = Scratch::new();
    for (game, case, line) in
        [("seven", CASE, "F 3"), ("orko", DEAL, DEAL), ("whist", ENDING, ENDING)]
    {
        let outcome = feed(&[game], format!("Test data\n\nInput:\n{case}\n"));
        let notes = "cardbase: line 1 is skipped as a title: \"Test data\"\n\
                     cardbase: line 3 is skipped as a title: \"Input:\"\n";
        assert_eq!((outcome.status, &*outcome.stderr), (Some(0), notes));
        assert_eq!(outcome.stdout, feed(&[game], case).ok());

        let file = scratch.write("batch", format!("\nTest data\n{line}\n"));
        let replies = feed(&["advise", game, "--batch", &file], "").fails(0, &["line 2", "title"]);
        assert_eq!(replies.lines().count(), 1);
    }
    let file = scratch.write("batch", "red - / green -\nR1 / R2\n");
    assert_eq!(feed(&["advise", "orko", "--batch", &file], "").ok().lines().count(), 2);
    let many = feed(&["orko"], "A long title\n".repeat(9000) + DEAL);
    assert_eq!((many.stderr.lines().count(), &*many.stdout), (9000, "3\n"));
}

#[test]
fn a_comment_may_hold_any_bytes() {
    for (game, case, answer) in
        [(Seven, CASE, "31% 83%\n"), (Orko, DEAL, "3\n"), (Whist, ENDING, "2\n")]
    {
        let input = [b"# a\xF1o\n", case.as_bytes(), b" #\xFF\0\n"].concat();
        assert_eq!(feed(&[&game.to_string()], input).ok(), answer);
    }
}

#[test]
fn a_mistyped_hand_of_a_tiny_deck_is_no_title() {
    feed(&["orko", "--ranks=1"], "GI R1\nR1 G1\n").fails(1, &["line 1", "\"GI\""]);
    assert_eq!(feed(&["orko", "--ranks=1"], "Sample Input 1\nR1 G1\n").fails(0, &["title"]), "2\n");
}

#[test]
fn a_row_of_short_words_is_no_title() {
    for (game, input, word) in [
        (Orko, "RA RK RQ RJ GA GK GQ GJ BA BK\nDEAL\n", "\"RA\""),
        (Orko, "Input: RA RK RQ RJ\nDEAL\n", "\"RA\""),
        (Orko, "Sample\nace,two,six,ten\nDEAL\n", "\"ace\""),
        (Seven, "J x x x x x x x x\nCASE\n", "\"J\""),
    ] {
        assert_refused(game, expand(input).as_bytes(), 0, &[word]);
    }
    feed(&["orko", "--ranks=2"], "Q1 K2 A3 J4\nR1 R2 G1 G2\n").fails(1, &["line 1", "\"Q1\""]);
    assert_answers(Orko, &expand("My top ten\nThe set of all deals\nDEAL\n"), "3\n");

    let scratch = Scratch::new();
    let file = scratch.write("batch", "ace two six ten\nF\n");
    feed(&["advise", "seven", "--batch", &file], "").fails(1, &["line 1"]);
}

#[test]
fn lines_are_counted_as_an_editor_shows_them() {
    for end in ["\n", "\r\n", "\r", "\r\r\n"] {
        let input = expand("DEAL\n\n\nDEAL\nDEAL\n\nX1\n").replace('\n', end);
        assert_refused(Orko, input.as_bytes(), 3, &["line 7:"]);
        let input = input.replace(DEAL, ENDING);
        assert_refused(Whist, input.as_bytes(), 3, &["line 7:"]);
    }
}

#[test]
fn binary_data_is_refused_with_advice() {
    for (game, text) in [(Seven, CASE), (Orko, DEAL), (Whist, ENDING)] {
        for mark in ["\u{feff}", ""] {
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                let input: Vec<u8> =
                    format!("{mark}{text}\r\n").encode_utf16().flat_map(order).collect();
                assert_refused(game, &input, 0, &["line 1", "save the file as UTF-8"]);
            }
        }
        assert_refused(game, &[text.as_bytes(), b"\n\x89PNG"].concat(), 1, &["line 2", "UTF-8"]);
    }
}

#[test]
fn messages_cut_long_words_and_spell_out_control_characters() {
    assert_refused(Orko, "é1".repeat(500).as_bytes(), 0, &["é1...\""]);
    assert_refused(
        Orko,
        "\x1b[2J\u{9b}\u{202e}\x07".as_bytes(),
        0,
        &[r"\u{1b}[2J\u{9b}\u{202e}\u{7}"],
    );
}

#[test]
fn a_line_may_have_one_mebibyte_and_no_more() {
    let padded = |length: usize| format!("{CASE}\n{}{CASE}\r\n", " ".repeat(length - CASE.len()));
    assert_answers(Seven, &padded(1 << 20), "31% 83%\n31% 83%\n");
    assert_refused(Seven, padded((1 << 20) + 1).as_bytes(), 1, &["line 2", "1 MiB"]);
}

#[test]
#[cfg(target_os = "linux")]
fn an_endless_line_is_refused_in_64_mb() {
    use crate::helpers::run::{run, script};
    for game in [Seven, Orko, Whist] {
        let endless =
            format!("ulimit -v 65536; tr '\\0' 1 < /dev/zero 2> /dev/null | cardbase {game}");
        run(&mut script(&endless)).fails(1, &["line 1", "1 MiB"]);
        run(&mut script(&format!("ulimit -v 65536; cardbase {game} /dev/zero")))
            .fails(1, &["UTF-8"]);
    }
}

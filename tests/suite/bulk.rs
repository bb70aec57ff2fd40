//! Many cases, shared among threads, give what one thread gives from a pipe.

use crate::helpers::run::{cardbase, command, feed, run};
use crate::support::CARDBASE;
use crate::support::scratch::Scratch;

/// Compares a file, a redirected file and a pipe, and returns the answers' number and the message.
#[track_caller]
fn every_way(args: &[&str], input: &str) -> (usize, String) {
    let scratch = Scratch::new();
    let path = scratch.write("standard input", input);
    let alone = feed(&[args, &["--stats", "--threads=1"]].concat(), input);
    let args = [args, &["--stats", "--threads=5"]].concat();
    let named = run(command(CARDBASE, &args).arg("standard input").current_dir(scratch.path()));
    let redirected = run(command(CARDBASE, &args).stdin(std::fs::File::open(path).unwrap()));
    for shared in [named, redirected, feed(&args, input)] {
        assert_eq!((shared.status, &shared.stderr), (alone.status, &alone.stderr));
        assert!(shared.stdout == alone.stdout);
    }
    (alone.stdout.lines().count(), alone.stderr)
}

fn with_line(input: &str, number: usize, line: &str) -> String {
    let mut lines: Vec<_> = input.lines().collect();
    lines.insert(number - 1, line);
    lines.join("\n")
}

#[test]
fn clean_lines_with_any_line_among_them() {
    for (game, first_case) in [("seven", 2), ("orko", 1), ("whist", 1)] {
        let mut args = vec!["cases", game, "--count=150000"];
        args.extend((game == "whist").then_some("--tricks=4"));
        let clean = cardbase(&args).ok();
        assert_eq!(every_way(&[game], &clean).0, 150_000);
        assert_eq!(every_way(&[game], &clean.replace('\n', "\r\n")).0, 150_000);
        let remarks =
            (1..9).fold(clean.clone(), |text, at| with_line(&text, 17_001 * at, "# note"));
        assert_eq!(every_way(&[game], &remarks).0, 150_000);
        let (_, message) = every_way(&[game], &with_line(&remarks, 140_000, "X"));
        assert!(message.contains("line 140000:"), "{message}");
        for number in [9000, 77_777, 149_999] {
            assert_eq!(every_way(&[game], &with_line(&clean, number, "X")).0, number - first_case);
        }
    }
}

#[test]
fn the_count_and_the_stars_hold_in_the_middle_of_a_file() {
    let seven = cardbase(&["cases", "seven", "--count=150000"]).ok().replacen("150000", "99999", 1);
    let (answers, message) = every_way(&["seven"], &seven);
    assert!(answers == 99_999 && message.contains("line 100001:"), "{message}");
    let orko = with_line(&cardbase(&["cases", "orko", "--count=90000"]).ok(), 50_001, "*");
    let (answers, message) = every_way(&["orko"], &orko);
    assert!(answers == 50_000 && message.contains("line 50002:"), "{message}");
}

#[test]
fn searches_keep_their_order_and_stop_at_a_faulty_line() {
    let mixed = cardbase(&["cases", "seven", "--count=9000"]).ok().replace(" 0\n", " 77\n");
    let deals = cardbase(&["cases", "orko", "--count=200", "--ranks=10"]).ok();
    let small = cardbase(&["cases", "orko", "--count=3000"]).ok();
    let endings = cardbase(&["cases", "whist", "--count=200"]).ok();
    let larger = cardbase(&["cases", "whist", "--count=100", "--tricks=16"]).ok() + &endings;
    for (args, input, answers) in [
        (&["seven"][..], &mixed, 9000),
        (&["seven", "--live"], &mixed, 9000),
        (&["orko", "--ranks=10"], &deals, 200),
        (&["whist"], &larger, 300),
        (&["whist", "--live"], &endings, 200),
        (&["orko", "--live"], &small, 3000),
    ] {
        assert_eq!(every_way(args, input).0, answers);
        let (answered, message) = every_way(args, &with_line(input, 150, "X"));
        assert!((148..150).contains(&answered) && message.contains("line 150:"), "{message}");
    }
}

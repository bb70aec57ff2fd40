//! The command line, used well and badly.

use crate::helpers::case_file;
use crate::helpers::run::{cardbase, feed, generator, run_line};

#[test]
fn every_command_has_help_with_an_example_and_a_version() {
    let commands = ",seven,orko,whist,advise,advise whist,advise orko,play,review,stats,cases,test,submission,validate,package,verify,info";
    let ask = |flag| {
        let args =
            move |words: &'static str| words.split_whitespace().chain([flag]).collect::<Vec<_>>();
        commands.split(',').map(move |words| cardbase(&args(words))).chain([generator(&[flag])])
    };
    for help in ask("--help").map(|outcome| outcome.ok()) {
        assert!(help.contains("Usage:") && help.contains("Example"), "{help}");
        assert!(help.lines().all(|line| line.chars().count() <= 80), "{help}");
    }
    for version in ask("--version").map(|outcome| outcome.ok()) {
        assert!(version.ends_with(concat!(" ", env!("CARGO_PKG_VERSION"), "\n")), "{version}");
    }
}

#[test]
fn flags_and_files_come_in_any_form_and_order() {
    let file = "tests/cases/orko-ranks-6.in";
    for args in [
        &["--ranks=6", file][..],
        &[file, "--ranks", "6"],
        &["--ranks", "6", "--", file],
        &["-", "--ranks=6"],
    ] {
        let answers = feed(&[&["orko"], args].concat(), case_file("orko-ranks-6.in")).ok();
        assert_eq!(answers, case_file("orko-ranks-6.out"));
    }
}

#[test]
fn wrong_usage_exits_2_and_says_what_to_do() {
    for (args, words) in [
        ("", &["expected a command"][..]),
        ("sevn", &["\"sevn\"", "seven, orko"]),
        ("generate", &["cardbase-gen"]),
        ("--live seven", &["expected a command"]),
        ("seven --liv", &["\"--liv\"", "--live"]),
        ("seven --ranks 5", &["\"--ranks\""]),
        ("seven --live=yes", &["--live takes no value"]),
        ("seven a b", &["\"b\""]),
        ("seven --tables=", &["--tables needs a folder"]),
        ("orko --ranks", &["--ranks needs a value"]),
        ("orko --ranks --live", &["--ranks needs a value"]),
        ("orko --ranks 14", &["1 to 13", "\"14\""]),
        ("orko --ranks 0", &["1 to 13"]),
        ("orko --ranks 5 --ranks 6", &["twice"]),
        ("orko --threads 0", &["--threads", "from 1"]),
        ("verify --threads 99999999", &["--threads", "1024"]),
        ("verify --sample 0", &["--sample"]),
        ("verify --seed -1", &["--seed", "\"-1\""]),
        ("verify chess", &["\"chess\"", "seven, orko, whist or siete"]),
        ("info seven", &["\"seven\""]),
        ("cases", &["seven, orko or whist"]),
        ("cases seven --all --count 3", &["--count", "--all"]),
        ("cases seven --ranks 6", &["--ranks", "seven"]),
        ("cases orko --all --ranks 13", &["--count"]),
        ("cases orko --judge --ranks 6", &["--judge", "--ranks"]),
        ("cases orko --suite x --count 3", &["--count", "--suite"]),
        ("submission orko --language rust", &["\"rust\"", "c or python"]),
        ("test orko", &["after --"]),
        ("test orko ./solution", &["put -- before"]),
        ("test seven --all -- true", &["--all", "seven"]),
        ("test orko --time-limit nan -- true", &["--time-limit", "\"nan\""]),
        ("test orko --ranks 6 --all -- true", &["--all", "too many"]),
        ("test orko --memory-limit lots -- true", &["--memory-limit", "\"lots\""]),
        ("package orko --out x", &["kattis, dmoj or jutge"]),
        ("package orko --format dmoj", &["--out"]),
        ("package orko --format dmoj --out x --ranks 8", &["--solution FILE"]),
        ("validate", &["seven or orko"]),
        ("advise orko", &["--hand"]),
        ("advise orko --hand R1 --ranks 1 stray", &["\"stray\""]),
        ("advise orko --batch --hand R1", &["--hand", "--batch"]),
        ("advise orko --chart", &["--chart", "orko"]),
        ("advise seven --chart --hand F", &["--hand", "--chart"]),
        ("advise seven --time-limit 1", &["--time-limit", "seven"]),
        ("play seven --second", &["--second", "seven"]),
        ("play orko --against R1", &["--hand"]),
        ("review orko --hand R1 --against R2", &["--played"]),
        ("review seven --hand F --played F", &["--hand", "seven"]),
        ("stats orko --ranks 7", &["--sample"]),
        ("stats orko --seed 1", &["--seed", "--sample"]),
        ("stats seven --sample 9", &["--sample", "seven"]),
        ("advise orko --trump S", &["--trump", "orko"]),
        ("advise whist --hand AS --against KS", &["--trump"]),
        ("advise whist --trump S --hand AS", &["--against"]),
        ("cases whist --all", &["--all", "whist"]),
        ("play whist --tricks 27", &["1 to 26"]),
        ("stats whist", &["--sample"]),
        ("advise seven --led R1", &["--led", "seven"]),
    ] {
        let printed = cardbase(&args.split_whitespace().collect::<Vec<_>>())
            .fails(2, &[words, &["--help"]].concat());
        assert_eq!(printed, "");
    }
    generator(&["seven", "--endgame=3"]).fails(2, &["--endgame", "seven"]);
    generator(&["orko", "--endgame=27"]).fails(2, &["0 to 26"]);
    generator(&["--threads=0"]).fails(2, &["--threads", "cardbase-gen --help"]);
}

#[test]
fn a_file_that_cannot_be_read_is_named() {
    cardbase(&["seven", "absent.in"]).fails(1, &["absent.in", "cannot read"]);
    cardbase(&["orko", "tests"]).fails(1, &["tests", "name a file"]);
    cardbase(&["orko", "\x1b[2J\n"]).fails(1, &[r"\u{1b}[2J\n"]);
    cardbase(&["orko", "tests/cases/seven-edges.in"])
        .fails(1, &["tests/cases/seven-edges.in: line 1"]);
}

#[test]
#[cfg(target_os = "linux")]
fn an_argument_need_not_be_utf8() {
    use crate::helpers::run::{run, script};
    let scratch = crate::support::scratch::Scratch::new();
    let with_name = |line: &str| {
        run(script(&format!("name=$(printf 'caf\\351'); {line}")).current_dir(scratch.path()))
    };
    with_name("cardbase-gen orko --endgame 0 --out=$name && echo R1 G1 > $name/$name").ok();
    assert_eq!(with_name("cardbase orko --ranks 1 --tables=$name $name/$name").ok(), "2\n");
    with_name("cardbase $name").fails(2, &["caf"]);
    with_name("cardbase orko --$name=$name").fails(2, &["unknown flag"]);
    with_name("cardbase orko --ranks $name").fails(2, &["--ranks"]);
    with_name("cardbase advise seven --hand $name").fails(1, &["a card"]);
}

#[test]
fn a_slip_gets_the_nearest_word_and_its_own_commands_help() {
    for (line, words) in [
        ("advice orko", &["did you mean advise?", "\"cardbase --help\""][..]),
        ("help reveiw", &["did you mean review?"]),
        ("play wist", &["did you mean whist?", "\"cardbase play --help\""]),
        ("advise --hnad R1 orko", &["did you mean --hand?", "\"cardbase advise --help\""]),
        ("whist -live", &["did you mean --live?", "\"cardbase whist --help\""]),
        ("stats orko --time 1", &["did you mean --time-limit?"]),
    ] {
        run_line(line, "").fails(2, words);
    }
    let far = run_line("advise orko --zebra", "").stderr;
    assert!(
        far.contains("--ranks")
            && !["mean", "--deck", "--trump"].iter().any(|word| far.contains(word))
    );
}

#[test]
fn help_for_a_game_has_its_part_alone() {
    assert!(run_line("help", "").ok().contains("cardbase-gen"));
    assert_eq!(run_line("help", "").ok(), run_line("--help", "").ok());
    let games = [("seven", "--deck"), ("orko", "--ranks"), ("whist", "--trump")];
    for command in ["advise", "play", "review", "stats", "cases"] {
        for (game, _) in games {
            let help = run_line(&format!("help {command} {game}"), "").ok();
            assert_eq!(help, run_line(&format!("{command} {game} --help"), "").ok());
            assert!(help.contains(&format!("Usage: cardbase {command} {game}")), "{help}");
            for (other, flag) in games {
                let is_shown =
                    [flag, &format!("{command} {other}")].map(|word| help.contains(word));
                assert_eq!(is_shown, [other == game; 2], "{help}");
            }
        }
    }
}

//! `review`, `stats`, `advise --chart`, `advise --batch` and `--time-limit`.

use crate::helpers::case_file;
use crate::helpers::json::{field, fields};
use crate::helpers::run::run_line;
use crate::support::scratch::Scratch;

const REVIEW: &str = "review orko --hand R1 R3 --against R2 G1 --played";

#[test]
fn an_orko_review_as_json() {
    let json = run_line(&format!("{REVIEW} R1 R2 G1 --json"), "").ok();
    let plays = ["card", "player", "tricks", "lost", "best", "size"]
        .map(|it| fields(&json, &format!("plays/*/{it}")).join(" "));
    assert_eq!(
        plays,
        ["R1 R2 G1", "hand against against", "0 0 0", "2 0 0", "R3 R2 G1", "blunder null null"]
    );
    assert_eq!(
        ["tricks", "start", "plays/0/threw_game"].map(|it| field(&json, it)),
        ["2", "R1 R3 / R2 G1", "true"]
    );
}

#[test]
fn a_seven_review_has_each_choice() {
    // Standing on 3 wins only if the dealer draws the 2 and then the 7.
    let review = run_line("review seven --deck 0 0 1 1 0 0 0 1 --played 3 7 --json", "").ok();
    let values = ["plays/0/total", "plays/0/chose", "plays/0/stand", "last"]
        .map(|name| field(&review, name));
    assert_eq!(values, ["3.0", "hit", "0.5", "0.0"]);

    let review = run_line("review seven --played 6 F --json", "").ok();
    assert_eq!(fields(&review, "plays/*/chose"), ["hit", "stand"]);
    assert_eq!(fields(&review, "plays/*/best"), ["stand", "stand"]);
    let advice = run_line("advise seven --hand 6 --json", "").ok();
    let [hit, stand] = ["hit", "stand"].map(|name| field(&advice, name).parse::<f64>().unwrap());
    assert_eq!(fields(&review, "plays/*/lost"), [(stand - hit).to_string(), "0.0".into()]);
}

#[test]
fn an_illegal_card_is_refused_with_its_place_and_the_reason() {
    for (played, words) in [
        ("R1 R3", ["card 2 (trick 1)", "the other hand"]),
        ("R1 G1", ["card 2 (trick 1)", "does not follow R1"]),
        ("R1 R2 R1", ["card 3 (trick 2)", "played already"]),
        ("R1 R9", ["card 2 (trick 1)", "neither hand"]),
        ("R1 R2 G1 R3 R3", ["card 5", "after the last trick"]),
    ] {
        assert_eq!(run_line(&format!("{REVIEW} {played}"), "").fails(1, &words), "");
    }
    run_line("review seven --played 7 1 F", "").fails(1, &["card 3", "bust with 8"]);
    run_line("review seven --played 1 1 1 1 1", "").fails(1, &["card 5", "no \"1\" left"]);
    run_line("review seven --played 1 --deck 1 0 0 0 0 0 0 0", "").fails(1, &["card 1"]);
    run_line("review seven --played=", "").fails(1, &["empty"]);
}

#[test]
fn stats_agree_with_counting_the_answers() {
    let all = (1..=6).map(|ranks| (ranks, "--all", ""));
    for (ranks, cases, sample) in all.chain([(8, "--count 300 --seed 3", "--sample 300 --seed 3")])
    {
        let deals = run_line(&format!("cases orko --ranks {ranks} {cases}"), "").ok();
        let mut counts = vec![0; 2 * ranks + 1];
        for answer in run_line(&format!("orko --ranks {ranks}"), deals).ok().lines() {
            counts[answer.parse::<usize>().unwrap()] += 1;
        }
        let stats = run_line(&format!("stats orko --json --ranks {ranks} {sample}"), "").ok();
        assert_eq!(field(&stats, "deals"), counts.iter().sum::<u64>().to_string());
        assert!(stats.contains(&format!("\"tricks\": {counts:?}")), "{stats}");
    }
}

#[test]
fn sevens_endings_add_up_to_every_game() {
    let stats = run_line("stats seven --json", "").ok();
    let endings = fields(&stats, "stand/*/chance").into_iter().chain(fields(&stats, "bust"));
    assert!(
        (endings.map(|chance| chance.parse::<f64>().unwrap()).sum::<f64>() - 1.0).abs() < 1e-12
    );
    assert_eq!(format!("{:.6}", field(&stats, "win").parse::<f64>().unwrap()), "0.444524");
}

#[test]
fn every_screen_fits_a_terminal() {
    let long = "--ranks 13 --hand R 1 2 3 4 5 6 7 8 9 10 11 12 13 Y 10 11 12 13 G 1 \
                --against B 1 2 3 4 5 6 7 8 9 10 11 12 13 G 9 10 11 12 13";
    for line in [
        "advise seven --chart",
        "advise seven --chart --deck 14 7 4 3 1 0 0 2",
        "stats seven --deck 1000000000 9 9 9 9 9 9 1000000000",
        "stats orko --ranks 6",
        "review seven --played F F F F F F F F F F F F 1 7",
        &format!("review orko {long} --played G1 G13"),
    ] {
        let text = run_line(line, "").ok();
        assert!(text.lines().count() < 32, "{text}");
        assert!(
            text.lines().all(|line| line.chars().count() < 80 && !line.contains('\x1b')),
            "{text}"
        );
    }
}

#[test]
fn a_batch_gives_the_usual_json_for_each_line() {
    for (game, line, flags) in [
        ("seven", "f,3", "--hand F 3"),
        ("seven", "7 / 1 2 3 4 5 6 7 8 # note", "--hand 7 --deck 1 2 3 4 5 6 7 8"),
        ("orko --ranks 1", "R1 G1", "--hand R1 G1"),
        ("orko --ranks 1", "R1 G1 / / B1", "--hand R1 G1 --led B1"),
        ("orko", "R 1 3 Y - / 2R G1", "--hand R1 R3 --against R2 G1"),
        ("orko", "R1/-/R2", "--hand R1 --against - --led R2"),
        ("orko", "R1 / / R2", "--hand R1 --against - --led R2"),
    ] {
        let json = run_line(&format!("advise {game} {flags} --json"), "").ok();
        let lines = format!("\u{feff}{line}\r\n\n{line}");
        assert_eq!(run_line(&format!("advise {game} --batch"), &lines).ok(), json.repeat(2));
        let scratch = Scratch::new();
        let file = scratch.write("titled", format!("Hand / Deck\n{lines}"));
        assert_eq!(
            run_line(&format!("advise {game} --batch {file}"), "").fails(0, &["title"]),
            json.repeat(2)
        );
    }
}

#[test]
fn a_long_batch_keeps_its_order() {
    let deals = run_line("cases orko --count 3000", "").ok().replace('*', "");
    let advice = run_line("advise orko --batch --threads 3", &deals).ok();
    let tricks: Vec<_> = advice.lines().map(|line| field(line, "tricks")).collect();
    assert!(tricks.iter().eq(run_line("orko", deals).ok().lines()));
}

#[test]
fn a_batch_answers_a_faulty_line_with_an_error_and_goes_on() {
    let lines = b"nonsense\nF\n\n7 7\n\xff\nF / 1 2\n3\n";
    let replies =
        run_line("advise seven --batch", lines).fails(1, &["line 1", "nonsense", "4 lines"]);
    assert_eq!(fields(&replies, "line"), ["1", "4", "5", "6"]);
    assert!(
        replies.lines().count() == 6 && replies.lines().last().unwrap().contains("\"total\": 3.0")
    );
    let endless = format!("F\n{}", "F ".repeat(1 << 20));
    let replies = run_line("advise seven --batch", endless).fails(1, &["line 2", "1 MiB"]);
    assert_eq!(replies.lines().count(), 1);
}

#[test]
fn a_search_that_runs_out_of_time_gives_its_bounds() {
    let (deals, answers) = (case_file("orko-ranks-13.in"), case_file("orko-ranks-13.out"));
    let (deal, tricks) = (deals.lines().next().unwrap(), answers.lines().next().unwrap());
    let hurried = |line: &str, input: &str| {
        run_line(&format!("{line} --ranks 13 --time-limit 0.000000001"), input)
    };
    let reply = hurried("advise orko --batch", deal).fails(1, &["line 1", "time limit"]);
    let [low, high] = ["low", "high"].map(|name| field(&reply, name).parse::<u8>().unwrap());
    assert!(low < high && (low..=high).contains(&tricks.parse().unwrap()));

    let words = ["time limit", &format!("from {low} to {high} tricks")];
    hurried(&format!("advise orko --hand {deal}"), "").fails(1, &words);
    hurried(&format!("review orko --hand {deal} --played="), "").fails(1, &words);
    assert!(
        hurried(&format!("play orko --hand {deal}"), "hint").fails(1, &words).contains("again")
    );
    hurried("stats orko --sample 50", "").fails(1, &["time limit"]);
    // This limit lets the search begin. No machine gives advice on 52 cards within it.
    let replies = run_line(
        "advise orko --batch --ranks 13 --live --time-limit 0.001",
        deals.replace('*', ""),
    );
    let replies = replies.fails(1, &["time limit"]);
    for (reply, tricks) in
        replies.lines().zip(answers.lines()).filter(|(reply, _)| reply.contains("low"))
    {
        let [low, high] = ["low", "high"].map(|name| field(reply, name).parse::<u8>().unwrap());
        assert!((low..=high).contains(&tricks.parse().unwrap()), "{reply}");
    }
    // Two whole colours need no search.
    let easy: String = (1..=13).map(|value| format!("R{value} G{value} ")).collect();
    let answered = hurried("orko", &format!("{easy}\n{deal}\n{easy}\n"));
    assert_eq!(answered.fails(1, &["line 2", words[1]]), "26\n");
    assert_eq!(run_line("orko --ranks 13 --time-limit 1000", &deals).ok(), answers);
}

#[test]
fn a_review_takes_its_leader_and_if_need_be_its_hands_from_the_cards() {
    let review = |flags: &str| run_line(&format!("review {flags} --json"), "").ok();
    let second = review("orko --hand R2 G1 --against R1 R3 --played R1 R2 G1 R3");
    assert_eq!(fields(&second, "plays/*/player"), ["against", "hand", "hand", "against"]);
    assert_eq!(
        [fields(&second, "tricks"), fields(&second, "plays/*/tricks")].concat(),
        ["0", "2", "2", "2", "2"]
    );
    assert_eq!(fields(&second, "plays/*/lost"), ["2", "0", "0", "0"]);

    let whole = review("whist --trump H --hand 2S TH --against 4S 5H --played 2S 4S 5H TH");
    for played in ["2S 4S 5H TH", "1. 2S-4S 2. 5H-10H", "1.2♠–4♠, 2) 5♥ 10♥"] {
        assert_eq!(review(&format!("whist --trump H --played {played}")), whole);
    }
    assert_eq!(
        fields(&review("orko --played 1. R1-R2 2. G1-R3"), "plays/*/lost"),
        ["2", "0", "0", "0"]
    );
    run_line("review whist --trump H --played 2S 4S 5H", "").fails(1, &["a whole game"]);
    run_line("review whist --trump H --played 2S 4H 5S 6S", "").fails(1, &["does not follow"]);
    assert_eq!(review("seven --played 8 9 Donna"), review("seven --played F F F"));
}

//! What a person at a terminal is shown.

use cardbase::whist::Side;
use cardbase::whist::german::Score;

use crate::helpers::run::{on_terminal, run_line};

/// The text less its colour codes.
fn plain(shown: &str) -> String {
    let mut pieces = shown.split('\x1b');
    let start = pieces.next().unwrap().to_owned();
    pieces.fold(start, |text, piece| text + piece.split_once('m').unwrap().1)
}

#[test]
fn colour_adds_nothing_but_colour_and_can_be_turned_off() {
    let advise = "cardbase advise orko --hand R1,G2 --against R2,G1";
    let Some(shown) = on_terminal(advise, "") else { return };
    assert!(shown.contains("\x1b[31mR1\x1b[0m") && shown.contains("\x1b[32mG2\x1b[0m"), "{shown}");
    for setting in ["NO_COLOR=1", "TERM=dumb"] {
        assert_eq!(on_terminal(&format!("{setting} {advise}"), "").unwrap(), plain(&shown));
    }
}

#[test]
fn progress_is_drawn_and_then_erased() {
    let Some(shown) = on_terminal("cardbase verify seven --sample 300000 --threads 1", "") else {
        return;
    };
    let [.., bar, "", blank, result] = shown.split('\r').collect::<Vec<_>>()[..] else {
        panic!("{shown:?}")
    };
    assert!(bar.starts_with("verifying seven [") && bar.len() < 80, "{bar}");
    assert!(bar.contains("%, ") && bar.contains(" s left"), "{bar}");
    assert_eq!(blank, " ".repeat(bar.trim_end().len()));
    assert_eq!(result, "seven: 300000 entries checked, all agree with live search\n");
}

#[test]
fn a_person_sees_percentages_and_a_prompt() {
    let Some(advice) = on_terminal("cardbase advise seven --hand F 3", "") else { return };
    assert!(advice.contains(" 30.58%") && !advice.contains("0.3058"), "{advice}");
    let game = on_terminal("cardbase play seven --hand 7", "stand\n").unwrap();
    assert!(game.contains("> ") && game.contains("The dealer drew"), "{game}");
}

/// What `line` shows with no colour, once it is known to fit the screen and have `parts` in order.
#[track_caller]
fn shows(line: &str, typed: &str, parts: &[&str]) -> String {
    let Some(shown) = on_terminal(&format!("export NO_COLOR=1; {line}"), typed) else {
        return String::new();
    };
    // What is typed ahead is echoed early, so a prompt is followed by the program's own text.
    let lines = shown.split(['\n', '\r']).map(|line| line.trim_start_matches("> "));
    assert!(
        lines.clone().all(|line| line.chars().count() <= 80 && !line.contains('\x1b')),
        "{shown}"
    );
    parts.iter().fold(&shown[..], |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in its place in {shown}")).1
    });
    shown
}

#[test]
fn two_games_of_seven_and_a_half() {
    let shown = shows(
        "cardbase play seven --seed 3",
        "?\n\nfold\nh\nh\nundo\ns\nyes\nS\nno\n",
        &[
            "over 7.5 you are bust",
            "the dealer sees your total",
            "F is a face card",
            "Card   F  1  2  3  4  5  6  7\nLeft  11  4  4  4  4  4  4  4",
            "Hit or stand?",
            "over 7.5 you are bust",
            "Hit or stand?",
            "Hit or stand?",
            "Expected hit or stand, found \"fold\"",
            "The dealer wins.\n\nYou made 1 mistake.",
            "hit?",
            "won 0 of 1 game",
            "taken back",
            "You win.\n\nYou made no mistakes.",
            "won 1 of 1 game, and given away no chances",
            "Game 2.",
            "won 1 of 2 games, and given away chances of 28.42%",
        ],
    );
    assert!(shown.matches("Seven and a half.").count() <= 2);
    let best = shows(
        "cardbase play seven --hand 7 K",
        "n\n",
        &["No total is better than 7.5.\nYou stood.", "Another game?"],
    );
    assert!(!best.contains("Hit or stand?"));
}

#[test]
fn two_hands_of_siete_y_media() {
    shows(
        "cardbase play siete --seed 2 --max-bet 3",
        "max\nundo\n1\nhint\nw\nh\ny\nmax\ns\nn\n",
        &[
            "A tie goes to the bank",
            "Do you bet 1 (min) or 3 (max)?",
            "taken back",
            "Swap. You lose 0.01 bets of 1 on average",
            "You win 2.",
            "With 5.5, to hit cost",
            "Your winnings are +2.",
            "Game 2.",
            "to bet the most cost",
            "of 2 games",
        ],
    );
}

#[test]
fn two_games_of_orko() {
    shows(
        "cardbase play orko --seed 1 --hand R3 G1 G5 --against G2 G3 G4 --second",
        "help\nR3\nG1\nundo\nG5\nR3\ny\nquit\n",
        &[
            "Take as many tricks",
            "G  [1 5]",
            "Which card do you play to the opponent's G",
            "Take as many tricks",
            "You must follow with G1 or G5.",
            "You have only one card to play.",
            "Outlook",
            "Another game?",
            "taken back",
            "You played G5.",
            " of 1 game",
            "Game 2.",
            "Trick 1 of 10",
            " of 1 game",
        ],
    );
}

#[test]
fn two_games_of_whist() {
    shows(
        "cardbase play whist --tricks 4 --seed 2",
        "help\nKS\n7h\n3♣\nundo\nad\n7d\nundo\n3c\nyes\nquit\n",
        &[
            "A trump beats",
            "Trumps: ♦ diamonds",
            "♦  [A 7]",
            "A trump beats",
            "You do not have KS.",
            "You have taken 0, and the opponent 1.",
            "taken back",
            "You played A♦. You took the trick with a trump.",
            "You win, by 3 tricks to 1.\n\nYou made no mistakes.",
            "taken back",
            "won 1 of 1 game, and given away 0 tricks",
            "Game 2.",
            "Which card do you lead?",
        ],
    );
    let spades = "--trump H --hand AKQJT98765432.A.. --against .KQJT98765432.AK. --second";
    shows(&format!("cardbase play whist {spades}"), "hint\nquit\n", &["If you play", " \\\n"]);
}

#[test]
fn a_whole_game_of_german_whist() {
    let (typed, round) = crate::german::moves_of_a_whole_game(true);
    let yours = round.view(Side::Hand).taken(Side::Hand, Score::Last);
    let shown = shows(
        "cardbase play german --seed 5 --samples 2",
        &format!("hint\n{}\nseen\nundo\n{typed}review\nno\n", typed.lines().next().unwrap()),
        &[
            "seven of them win",
            "Trick 1 of 26",
            "Stock: 26 cards",
            "are estimates",
            "beside the blind one",
            "The opponent holds",
            "taken back",
            "Trick 14 of 26",
            "The stock is gone",
            &format!("with {yours} of the 13 tricks that count"),
            "The costliest of your",
            "You held",
            "For every trick, type review.",
            "cardbase play german --seed 5 --samples 2",
            "of 1 game",
            "Outlook",
            "an estimated",
        ],
    );
    assert!(!shown.contains("Opponent") && !shown.contains("Expected"), "{shown}");
}

#[test]
fn a_person_is_told_what_the_numbers_are_and_a_pipe_gets_the_same_text() {
    let whose = "use siete in place of seven";
    for (line, parts) in [
        (
            "advise seven --hand 7 F",
            &["Your chance of winning", "every card takes you over", whose][..],
        ),
        (
            "advise seven --hand 5 --deck 999999999 1 1 1 1 1 1 1",
            &["Card  ", "Any other card", whose],
        ),
        ("advise seven", &["each first card", whose]),
        ("advise seven --chart", &["The best move with each total", whose]),
        ("stats seven", &["How often", whose]),
        ("review seven --played 5 F", &["marks a mistake"]),
        ("advise orko --hand R13 R11 --against R12 R2", &["that you end with", "One way"]),
        ("review orko --hand R1 --against R2 --played R1", &["The outlook is"]),
        ("stats whist --sample 9", &["In how many deals"]),
    ] {
        assert!(!shows(&format!("cardbase {line}"), "", parts).contains("bust\n"));
        let piped = run_line(line, "").ok();
        assert_eq!(
            on_terminal(&format!("NO_COLOR=1 cardbase {line}"), "").unwrap_or(piped.clone()),
            piped
        );
    }
    shows("cardbase advise orko --hnad R1", "", &["--hand?"]);
}

#[test]
fn a_person_is_spared_what_tells_nothing() {
    let review = "review whist --trump S --played AS 2S AH 3S";
    assert_eq!(run_line(review, "").ok().matches("won by a trump").count(), 1);
    shows("cardbase advise seven --chart --deck 0 0 0 0 0 0 0 4", "", &["Total  Move\n"]);
}

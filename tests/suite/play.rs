//! `cardbase play`, through a pipe.

use crate::helpers::run::{run, run_line, script};

const ENDGAME: &str = "play orko --hand R1 R3 G2 --against R2 G1 G3";

#[test]
fn a_mistake_is_punished_and_then_reviewed() {
    let game = run_line(ENDGAME, "r1\nG2\n3R\n").ok();
    for part in [
        "The opponent played R2. The opponent took the trick.",
        "You made 1 mistake.",
        "R1 cost you 2 tricks. Better: R3",
        "You took 0 of 3",
    ] {
        assert!(game.contains(part), "{game}");
    }
    assert!(run_line(&format!("{ENDGAME} --second"), "").ok().contains("\n\nThe opponent led G3."));
}

#[test]
fn a_bad_move_is_explained_and_asked_for_again() {
    let moves = b"undo\nR2\nR6\nB1\n\n\xff\n\x1b[2J\nR1 R3\nhint\nR1\nR3\nR1\nG2\nR3\n";
    let game = run_line(ENDGAME, moves).ok();
    let mut rest = &game[..];
    for reply in [
        "no move to take back",
        "R2 is the opponent's card",
        "You do not have R6",
        "You do not have B1",
        "Expected text",
        r"\u{1b}[2J",
        "Expected one card",
        "If you play",
        "You must follow with G2.",
        "played already",
        "You took",
    ] {
        rest = rest.split_once(reply).unwrap_or_else(|| panic!("no {reply} in {game}")).1;
    }
}

#[test]
fn undo_and_hints_leave_the_game_as_it_would_have_been() {
    let ending =
        |line, moves| run_line(line, moves).ok().split_once("Perfect play").unwrap().1.to_owned();
    assert_eq!(ending(ENDGAME, "R1\nG2\nundo\nUNDO\nhint\nR3\nR1\n"), ending(ENDGAME, "R3\nR1\n"));
    let seven = "play seven --seed 1 --hand F";
    assert_eq!(ending(seven, "hit\nundo\nhint\nHit\r\nstand\n"), ending(seven, "hit\nstand\n"));
    assert_eq!(ending(seven, "hit\nquit\nstand\n"), ending(seven, "hit\n"));
}

#[test]
fn the_last_line_replays_the_game() {
    let every_card = "R1\nR2\nY1\nY2\nG1\nG2\nB1\nB2\n".repeat(4);
    for (line, moves) in [
        ("play orko", ""),
        ("play orko --ranks 2 --second", &every_card[..]),
        ("play orko --ranks 9 --hand R9 G2 --against R2 G1 --second", &every_card),
        ("play whist", ""),
        ("play whist --trump ♥ --tricks 26 --second", ""),
        ("play whist --trump nt --hand A.2.. --against K.3..", "AS\n2H\n"),
        ("play seven", "hit\nstand\n"),
        ("play seven --deck 90 9 0 9 0 0 0 1", "hit\nhit\nstand\n"),
        ("play seven --hand F 1", "stand\n"),
        ("play seven --deck 0 0 1 0 0 0 0 0", ""),
    ] {
        let game = run_line(line, moves).ok();
        let again = format!("printf '{moves}' | {}", game.lines().last().unwrap());
        assert_eq!(run(&mut script(&again)).ok(), game);
        // The command is to be pasted, so it stays one line however long its seed is.
        assert!(game.lines().rev().skip(1).all(|line| line.chars().count() < 80), "{game}");
    }
}

#[test]
fn each_game_is_new_unless_it_has_a_seed() {
    let deals =
        |line| (0..4).map(|_| run_line(line, "").ok()).collect::<std::collections::HashSet<_>>();
    assert!(deals("play orko").len() > 1);
    assert_eq!(deals("play orko --seed 5").len(), 1);
}

#[test]
fn a_pipe_is_asked_for_every_move_of_one_game() {
    // The last two cards are forced, and what follows the game is not read.
    let game = run_line(ENDGAME, "R1\nG2\nR3\nundo\nyes\n").ok();
    assert_eq!(game.matches("Which card do you").count(), 3);
    assert!(!game.contains("taken back") && !game.contains("Another game"), "{game}");
    let best = run_line("play seven --hand 7 F", "h\n").ok();
    assert!(best.contains("over 7.5.\nThe dealer wins."), "{best}");
}

#[test]
fn a_bare_rank_plays_the_only_legal_card_that_has_it() {
    let whist = "play whist --trump S --hand QS 7H 7D --against 2S 2H 2D";
    let game = run_line(whist, "K\n7\nQ\nq\n7h\n7\n").ok();
    for part in
        ["no K that you may", "Which one? Type 7H or 7D.", "You led Q♠.", "no Q that", "You win"]
    {
        assert!(game.contains(part), "{game}");
    }
    let game = run_line(ENDGAME, "1\nq\n").ok();
    assert_eq!(game.matches("R1 cost you").count(), 1, "{game}");
}

//! What a person at a terminal is shown.

use crate::helpers::run::{cardbase, on_terminal};

/// The text less its colour codes.
fn plain(shown: &str) -> String {
    let mut pieces = shown.split('\x1b');
    let start = pieces.next().unwrap().to_owned();
    pieces.fold(start, |text, piece| text + piece.split_once('m').unwrap().1)
}

#[test]
fn colour_adds_nothing_but_colour_and_can_be_turned_off() {
    let advise = "cardbase advise orko --hand R1,G2 --against R2,G1";
    let piped = cardbase(&advise.split(' ').skip(1).collect::<Vec<_>>()).ok();
    let Some(shown) = on_terminal(advise, "") else { return };
    assert!(shown.contains("\x1b[31mR1\x1b[0m") && shown.contains("\x1b[32mG2\x1b[0m"), "{shown}");
    assert_eq!(plain(&shown), piped);
    for setting in ["NO_COLOR=1", "TERM=dumb"] {
        assert_eq!(on_terminal(&format!("{setting} {advise}"), "").unwrap(), piped);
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
    assert!(cardbase(&["advise", "seven", "--hand=F 3"]).ok().contains(" 0.30582531061542395\n"));
    let game = on_terminal("cardbase play seven --hand 7", "stand\n").unwrap();
    assert!(game.contains("> ") && game.contains("The dealer draws"), "{game}");
}

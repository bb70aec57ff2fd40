//! German whist: records, advice, reviews and play.

use std::fs;

use cardbase::Random;
use cardbase::whist::german::{Player, Round, Score, View};
use cardbase::whist::{Card, Position, Side, Solver};

use crate::helpers::json::{field, fields};
use crate::helpers::run::{cardbase, feed, run_line};
use crate::support::scratch::Scratch;

const HAND: &str = "AS JS TS 5S AH AD KD KC QC 9C 6C 4C 3C";
const TRICKS: &str = "3S KH AH / 7H 3C 5C 7S / 4H 2H";

fn first_legal(round: &Round) -> Card {
    round.legal_cards().cards().next().unwrap()
}

/// A game after so many cards, each the first that was legal.
fn game(seed: u64, cards: usize) -> Round {
    let mut round = Round::deal(&mut Random::new(seed));
    (0..cards).for_each(|_| _ = round.play(first_legal(&round)).unwrap());
    round
}

fn movers_view(round: &Round) -> &View {
    round.view(round.turn().unwrap())
}

/// What a person types to play the whole game of `play german --seed 5 --samples 2`, and that game.
pub fn moves_of_a_whole_game(is_terminal: bool) -> (String, Round) {
    let (solver, mut round, mut typed) = (Solver::embedded(), game(5, 0), String::new());
    let opponent = Player::new(&solver).with_seed(5).with_samples(2).unwrap();
    while let Some(side) = round.turn() {
        let card = match side {
            Side::Hand => first_legal(&round),
            Side::Against => opponent.advise(round.view(side)).unwrap().best,
        };
        if side == Side::Hand && !(is_terminal && round.legal_cards().len() == 1) {
            typed += &format!("{card}\n");
        }
        round.play(card).unwrap();
    }
    (typed, round)
}

#[test]
fn a_record_is_read_however_it_is_typed() {
    let clean: View = format!("{HAND} / {TRICKS}").parse().unwrap();
    assert_eq!(clean.hand(), "AJT753..AK.KQ964".parse().unwrap());
    assert_eq!((clean.known_against().to_string(), clean.stock()), ("7H".into(), 22));
    for typed in [
        "AJT5.A.AK.KQ9643 / 1. 3s kh ah / 2. 7h 3c-5c 7s / 3. 4h 2h /",
        "♠AJ105 ♥A ♦AK ♣KQ9643\r\n\r\nTrick 1: 3♠, K♥, A♥\r\nTrick 2: 7♥, 3♣, 5♣, 7♠\r\n3) H4 H2\r\n",
    ] {
        assert_eq!(typed.parse().as_ref(), Ok(&clean), "{typed}");
    }
}

#[test]
fn a_record_that_cannot_arise_is_refused_with_the_trick_the_card_and_the_cause() {
    for (tricks, cause) in [
        ("AS", "trick 1: \"AS\" is in your hand"),
        ("3S KH 3C", "trick 1: \"3C\" does not follow KH, though you hold AH"),
        ("3S KH 2H", "trick 1: \"2H\" is not in your hand"),
        ("3S 3S", "trick 1: \"3S\" is the face-up card"),
        ("3S AH AD", "trick 1: \"AD\" is in your hand, and it is the opponent's turn"),
        ("3S KH AH 2D", "trick 1: \"2D\" is a card too many: you won it"),
        ("3S 3C 5C / 2D", "trick 1: you lost it, so the card that you drew"),
        ("3S KH / 2D", "trick 1: the reply is missing"),
        ("3S KH AH / KH", "trick 2: \"KH\" has been played already"),
        ("3S 3C 5C 2D / 3S", "trick 2: \"3S\" has been won by the opponent"),
        (
            "3S 3C 5C 2D / 4D 3D AD / 4H AS 2H",
            "trick 3: \"2H\" does not follow AS, though the opponent holds 3S",
        ),
        (
            "3S 3C 2S 2D / 4D 5C",
            "trick 2: \"5C\" cannot be the opponent's: he has failed to follow clubs",
        ),
        ("3S KH AH / 3. 2D", "trick 2: expected the number 2"),
        ("3S KH ZZ", "trick 1: expected"),
        ("3S KH AH", "trick 2: the face-up card is missing"),
        ("3S AH", "trick 1: it is the opponent's turn"),
    ] {
        cardbase(&["advise", "german", "--record", &format!("{HAND} / {tricks}")])
            .fails(1, &[cause]);
    }
    run_line("advise german --record AS KS / 2S", "").fails(1, &["13 cards, not 2"]);
    let over = game(1, 52).view(Side::Hand).to_string();
    cardbase(&["advise", "german", "--record", &over]).fails(1, &["over"]);
    cardbase(&["advise", "german", "--record", &(over + " / 2S")])
        .fails(1, &["trick 27", "after the last"]);
    run_line("advise german --samples 0", "").fails(2, &["1 to 100000"]);
    run_line("play german --level hard", "").fails(2, &["easy, normal or best"]);
}

#[test]
fn a_failure_to_follow_is_refused_as_soon_as_too_few_cards_are_left() {
    // He still holds ten cards that are no spade or heart, and just ten such cards are unseen.
    let start = "AS AH 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC / KS AS 2D / KH AH 3D / 4D 2C KC 5D";
    let view = |more: &str| format!("{start} / {more}").parse::<View>();
    assert!(view("2S").is_ok());
    assert!(view("6D").unwrap_err().to_string().contains("trick 4: \"6D\" leaves too few cards"));
}

#[test]
fn advice_depends_on_the_record_the_seed_and_the_effort_alone() {
    let records = [3, 14, 25].map(|cards| movers_view(&game(2, cards)).to_string());
    let batch = |flags: &str, order: [usize; 3]| {
        let replies = run_line(
            &format!("advise german --batch --samples 90 {flags}"),
            order.map(|at| &*records[at]).join("\n"),
        );
        Vec::from_iter(replies.ok().lines().map(String::from))
    };
    let (forwards, mut backwards) =
        (batch("--threads 1", [0, 1, 2]), batch("--threads 3", [2, 1, 0]));
    backwards.reverse();
    assert_eq!(forwards, backwards);
    assert_ne!(forwards, batch("--seed 1", [0, 1, 2]));
    let alone =
        cardbase(&["advise", "german", "--json", "--samples=90", "--record", &records[1]]).ok();
    assert_eq!(alone.trim_end(), forwards[1]);
    assert_eq!([field(&alone, "exact"), field(&alone, "samples")], ["false", "90"]);
    assert_eq!(
        fields(&alone, "card").join(" "),
        Vec::from_iter(game(2, 14).legal_cards().cards().map(|it| it.to_string())).join(" ")
    );
}

#[test]
fn the_best_card_has_the_most_tricks_and_the_errors_are_as_large_as_the_noise() {
    let (solver, mut squares) = (Solver::embedded(), Vec::new());
    for (seed, score) in (0..24).zip([Score::Last, Score::All].into_iter().cycle()) {
        let (round, player) = (game(seed, seed as usize), Player::new(&solver).with_score(score));
        let [one, other] = [1, 2].map(|seed| {
            player.with_seed(seed).with_samples(96).unwrap().advise(movers_view(&round)).unwrap()
        });
        let best = one.moves.iter().find(|option| option.card == one.best).unwrap();
        for (a, b) in one.moves.iter().zip(&other.moves) {
            assert!(
                (0.0..=best.tricks).contains(&a.tricks)
                    && (0.0..=1.0).contains(&a.win)
                    && a.error > 0.0
            );
            squares.push((a.tricks - b.tricks).powi(2) / (a.error.powi(2) + b.error.powi(2)));
        }
    }
    let mean = squares.iter().sum::<f64>() / squares.len() as f64;
    assert!((0.5..1.7).contains(&mean), "{mean}");
}

#[test]
fn once_the_stock_is_gone_the_advice_is_the_tables() {
    let solver = Solver::embedded();
    for (seed, cards) in (0..26).zip(26..) {
        let (round, score) = (game(seed, cards), [Score::Last, Score::All][seed as usize / 2 % 2]);
        let view = movers_view(&round);
        let against = round.view(view.side().other()).hand();
        let ending = Position::new(Some(view.trump()), view.hand(), against, view.led()).unwrap();
        let advice = Player::new(&solver).with_score(score).advise(view).unwrap();
        assert!(
            advice.exact && advice.samples == 0 && advice.moves.len() == ending.legal_cards().len()
        );
        for (option, right) in advice.moves.iter().zip(solver.moves(&ending)) {
            let tricks = view.taken(view.side(), score) + right.tricks;
            let wins = tricks >= if score == Score::All { 14 } else { 7 };
            assert_eq!(
                (option.card, option.tricks, option.error, option.win),
                (right.card, tricks.into(), 0.0, wins.into())
            );
            assert!(option.card != advice.best || right.tricks == solver.answer(&ending));
        }
    }
}

#[test]
fn a_review_marks_only_clear_losses_and_judges_the_end_exactly() {
    let solver = Solver::embedded();
    let review = |record: &str| {
        Player::new(&solver).with_samples(200).unwrap().review(&record.parse().unwrap())
    };
    // The ace of trumps is thrown away on a trick that any trump takes.
    let thrown = review(&format!("{HAND} / 3S KH AH / 7H 3C 5C 7S / 4H 2H AS"));
    assert!(thrown[2].mistake && thrown[2].lost > 0.4 && !thrown[2].exact, "{thrown:?}");
    assert!(!thrown[0].mistake && thrown[0].lost == 0.0);

    let (round, you) = (game(3, 52), Side::Against);
    let plays = review(&round.view(you).to_string());
    let (early, late) = plays.split_at(13);
    assert!(
        early.iter().all(|it| !it.exact && it.player == you && (it.lost >= 0.1 || !it.mistake))
    );
    assert!(early.iter().any(|it| it.lost > 0.0 && !it.mistake));
    assert!(late.len() == 26 && late.iter().all(|it| it.exact && it.mistake == (it.lost > 0.0)));
    for pair in late.windows(2) {
        let lost = if pair[1].player == you { pair[1].lost } else { -pair[1].lost };
        assert_eq!(pair[0].tricks - lost, pair[1].tricks);
    }
    assert_eq!(late[25].tricks, round.view(you).taken(you, Score::Last).into());
}

#[test]
fn a_game_is_saved_as_a_record_that_review_reads() {
    let (scratch, (typed, round)) = (Scratch::new(), moves_of_a_whole_game(false));
    let file = scratch.write("game.txt", "");
    let play =
        |typed: &str| feed(&["play", "german", "--seed=5", "--samples=2", "--save", &file], typed);
    let start: String = typed.split_inclusive('\n').take(2).collect();
    play(&format!("{start}undo\n")).ok();
    let record = fs::read_to_string(&file).unwrap();
    assert!(
        record.lines().count() == 3
            && format!("{:#}", round.view(Side::Hand)).starts_with(record.trim_end())
    );

    let review = |text: String| feed(&["review", "german", "--json", "--samples=9"], text);
    let reviewed = cardbase(&["review", "german", "--json", "--samples=9", &file]).ok();
    assert_eq!(fields(&reviewed, "card"), [typed.lines().next().unwrap()]);
    let titled =
        review(format!("\u{feff}My game\r\n# Sunday\r\n{}", record.replace('\n', "\r\n\r\n")));
    assert_eq!(titled.fails(0, &["line 1 is skipped as a title"]), reviewed);
    review(record + &"2S 3S\n".repeat(100_000)).fails(1, &["standard input: trick"]);

    fs::write(&file, "A letter").unwrap();
    play("").fails(1, &["game.txt", "other than a record"]);
    assert_eq!(fs::read_to_string(&file).unwrap(), "A letter");
    run_line("review whist game.txt", "").fails(2, &["unexpected argument"]);
}

#[test]
fn a_puzzle_is_won_by_one_lead_alone() {
    let solver = Solver::embedded();
    for (seed, tricks) in [(1, 13), (2, 13), (1, 2), (1, 6)] {
        let shown =
            run_line(&format!("play whist --puzzle --seed {seed} --tricks {tricks} --trump H"), "")
                .ok();
        let rows = shown.lines().filter(|line| line.starts_with(['♠', '♥', '♦', '♣'])).take(4);
        let [hand, against] = [0, 1].map(|side| {
            let ranks = |row: &str| {
                row[3..]
                    .split("  ")
                    .filter(|it| !it.trim().is_empty())
                    .nth(side)
                    .unwrap()
                    .replace(['[', ']'], "")
            };
            Vec::from_iter(rows.clone().map(|row| format!("{} {}", &row[..3], ranks(row))))
                .join(" ")
        });
        let ending: Position = format!("H / {hand} / {against}").parse().unwrap();
        let winning = solver.moves(&ending).filter(|lead| 2 * lead.tricks > tricks);
        assert_eq!((ending.tricks(), winning.count()), (tricks, 1), "{shown}");
        assert!(shown.contains(&format!("play whist --puzzle --seed {seed}")));
    }
    run_line("play whist --puzzle --tricks 1", "").fails(2, &["at least 2"]);
    run_line("play whist --puzzle --second", "").fails(2, &["--second"]);
}

//! German whist: records, advice, reviews and play.

use cardbase::Random;
use cardbase::whist::german::{Player, Round, Score, View};
use cardbase::whist::{Card, Position, Side, Solver};

use crate::helpers::json::{field, fields};
use crate::helpers::run::{cardbase, run_line};

pub const HAND: &str = "AS JS TS 5S AH AD KD KC QC 9C 6C 4C 3C";
pub const TRICKS: &str = "3S KH AH / 7H 3C 5C 7S / 4H 2H";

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
            Side::Against => opponent.choose(round.view(side)).unwrap(),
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
        fields(&alone, "moves/*/card").join(" "),
        Vec::from_iter(game(2, 14).legal_cards().cards().map(|it| it.to_string())).join(" ")
    );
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
        }
        let best = solver.moves(&ending).find(|option| option.card == advice.best).unwrap();
        assert_eq!(best.tricks, solver.answer(&ending));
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
    assert!(early.iter().all(|it| !it.exact
        && it.player == you
        && (it.lost >= 0.1 || it.trick > 11 && it.lost_win > 0.0 || !it.mistake)));
    assert!(early.iter().any(|it| it.lost > 0.0 && !it.mistake));
    assert!(late.len() == 26 && late.iter().all(|it| it.exact && it.mistake == (it.lost > 0.0)));
    for pair in late.windows(2) {
        let lost = if pair[1].player == you { pair[1].lost } else { -pair[1].lost };
        assert_eq!(pair[0].tricks - lost, pair[1].tricks);
    }
    assert_eq!(late[25].tricks, f64::from(round.view(you).taken(you, Score::Last)));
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
        assert!(shown.contains(&format!("play whist --seed {seed} --puzzle")));
    }
    run_line("play whist --puzzle --tricks 16 --seed 1 --time-limit 0.000001", "")
        .fails(1, &["time limit"]);
    run_line("play whist --puzzle --tricks 1", "").fails(2, &["at least 2"]);
    run_line("play whist --puzzle --tricks 17", "").fails(2, &["at most 16"]);
    run_line("play whist --puzzle --second", "").fails(2, &["--second"]);
}

#[test]
fn a_puzzle_says_at_once_whether_the_lead_was_right_and_its_answer_is_seldom_obvious() {
    let ask = |seed: u64, more: &str| {
        let line = format!("play whist --puzzle --tricks 8 --hint --seed {seed} {more}");
        cardbase::request(&Vec::from_iter(line.split_whitespace()), "").unwrap().to_string()
    };
    let answers = Vec::from_iter((0..50).map(|seed| field(&ask(seed, ""), "hint/best")));
    assert!(answers.iter().filter(|card| card.starts_with(['A', 'K'])).count() < 10, "{answers:?}");
    let legal = field(&ask(0, ""), "legal");
    for lead in legal.split(' ') {
        let solved = field(&ask(0, &format!("--played {lead}")), "solved");
        assert_eq!(solved, (lead == answers[0]).to_string());
    }
    let wrong = legal.split(' ').find(|&lead| lead != answers[0]).unwrap();
    let told = run_line(
        "play whist --puzzle --tricks 8 --seed 0",
        format!("{wrong}\nundo\n{}\n", answers[0]),
    )
    .ok();
    assert!(told.split_once("undo for another try").unwrap().1.contains("right lead"), "{told}");
}

#[test]
fn a_face_up_card_has_its_worth() {
    let solver = Solver::embedded();
    let worth = |tricks: &str| {
        let view = format!("KS QS 5S 4S AH 9H 3H AD 8D 2D KC 7C 6C / {tricks}").parse().unwrap();
        Player::new(&solver).advise(&view).unwrap().worth.unwrap()
    };
    assert!(worth("AS") > 0.5 && worth("2S 2H AH / 2C") < -0.1);
}

#[test]
fn a_review_fits_a_screen_and_lists_every_trick_on_request() {
    let review = |flags: &str| {
        run_line(&format!("review german tests/fixtures/record-1.txt --samples 200 {flags}"), "")
            .ok()
    };
    let (short, all, json) = (review(""), review("--all"), review("--json"));
    assert!(
        short.lines().count() <= 24 && short.lines().all(|it| it.chars().count() <= 80),
        "{short}"
    );
    assert!(short.starts_with("You lost") && short.matches("You held").count() == 3, "{short}");
    assert!(!short.contains("Outlook") && all.contains("\n   26  "), "{all}");
    assert_eq!(fields(&json, "plays/*/sentence").len(), 39);
}

#[test]
fn the_figures_agree_with_each_other_and_their_errors_hold_at_every_effort() {
    let solver = Solver::embedded();
    let advise = |view, samples, seed| {
        Player::new(&solver).with_seed(seed).with_samples(samples)?.advise(view)
    };
    let scored = |seed: u64| {
        game(seed, seed as usize).with_score([Score::Last, Score::All][seed as usize / 2 % 2])
    };
    let views = Vec::from_iter((0..26).map(|seed| movers_view(&scored(seed)).clone()));
    let truths = Vec::from_iter(views.iter().map(|view| advise(view, 2000, 999).unwrap()));
    for (samples, repeats, most_bias) in [(1, 40, 0.25), (24, 30, 0.08), (200, 3, 0.06)] {
        // Of the best card, and of the others.
        let (mut biases, mut squares, mut chances) =
            ([Vec::new(), Vec::new()], Vec::new(), Vec::new());
        for (seed, (view, truth)) in
            views.iter().zip(&truths).cycle().take(26 * repeats).enumerate()
        {
            let advice = advise(view, samples, seed as u64).unwrap();
            let best = advice.moves.iter().find(|option| option.card == advice.best).unwrap();
            // The last trick of the stock is counted, and so is the same at every effort.
            if view.stock() == 2 {
                assert_eq!(advice.moves, truth.moves);
                continue;
            }
            for (option, right) in advice.moves.iter().zip(&truth.moves) {
                assert!(
                    (option.win, option.tricks) <= (best.win, best.tricks),
                    "{view}: {option:?}"
                );
                chances.push(option.win - right.win);
                let off = option.tricks - right.tricks;
                biases[usize::from(option.card != best.card)].push(off);
                squares.push(off * off / (option.error.powi(2) + right.error.powi(2)));
            }
        }
        let [best, others, squares, chance] = [&biases[0], &biases[1], &squares, &chances]
            .map(|all| all.iter().sum::<f64>() / all.len() as f64);
        assert!(best.abs().max(others.abs()) < most_bias, "{samples}: {best} {others}");
        assert!(chance.abs() < most_bias / 3.0, "{samples}: {chance}");
        assert!((0.3..1.5).contains(&squares), "{samples}: {squares}");
    }
}

/// Whether a card wins the game in this deal, whatever the opponent does.
fn wins_for_sure(solver: &Solver, round: &Round, you: Side, card: Card) -> bool {
    let mut after = round.clone();
    after.play(card).unwrap();
    let view = movers_view(&after);
    if view.stock() > 0 {
        return view.legal_cards().cards().all(|reply| wins_for_sure(solver, &after, you, reply));
    }
    let (score, against) = (view.score().unwrap_or_default(), view.known_against());
    let rest =
        solver.answer(&Position::new(Some(view.trump()), view.hand(), against, None).unwrap());
    2 * (view.taken(you, score) + if view.side() == you { rest } else { 13 - rest })
        > score.tricks()
}

#[test]
fn no_certain_win_is_given_up_at_the_last_trick_of_the_stock_and_a_review_marks_one_that_is() {
    let (solver, mut random, mut marked) = (Solver::embedded(), Random::new(1), 0);
    let player = Player::new(&solver).with_samples(2).unwrap();
    for seed in 0..80 {
        let score = [Score::Last, Score::All][seed as usize / 2 % 2];
        let round = game(seed, 24 + seed as usize % 2).with_score(score);
        let (view, mut deals) = (
            movers_view(&round),
            Vec::from_iter((0..300).map(|_| movers_view(&round).deal(&mut random))),
        );
        deals.sort_by_key(|deal| deal.view(view.side().other()).hand().bits());
        deals.dedup_by_key(|deal| deal.view(view.side().other()).hand());
        let advice = player.advise(view).unwrap();
        assert_eq!((advice.samples as usize, player.choose(view)), (deals.len(), Ok(advice.best)));
        let is_certain =
            |card| deals.iter().all(|deal| wins_for_sure(&solver, deal, view.side(), card));
        for option in &advice.moves {
            assert_eq!(option.win == 1.0, is_certain(option.card), "{view}: {option:?}");
            assert!(option.win < 1.0 || is_certain(advice.best), "{view}");
            if option.win < 1.0 && is_certain(advice.best) {
                let mut after = round.clone();
                after.play(option.card).unwrap();
                assert!(player.review(after.view(view.side()))[12].mistake, "{view}: {option:?}");
                marked += 1;
            }
        }
    }
    assert!(marked > 10, "{marked}");

    let record = "AS 8S 7S AH QH 5H KD QC JC 8C 7C 5C 4C / 6S 8H QH / 4H 4C 6C TS / 7H 4D KD / 9S JC 2S TH / \
                  9C 2D 5H 2C / 3S QD 6S / JD 5C 9C KC / 8D JS 7S 6D / 2H 4H 7H / AD QC 3H / 5D 2H JH 9H / QS 8D AD / TC";
    let advice = player.advise(&record.parse().unwrap()).unwrap();
    assert_eq!((advice.best.to_string(), advice.samples), ("6D".into(), 11));
}

#[test]
fn a_review_never_marks_the_card_that_the_advice_plays() {
    let solver = Solver::embedded();
    for (seed, samples) in (0..12).zip([1, 8, 40].into_iter().cycle()) {
        let (player, mut round) =
            (Player::new(&solver).with_samples(samples).unwrap(), game(seed, 0));
        while round.turn().is_some() {
            round.play(player.advise(movers_view(&round)).unwrap().best).unwrap();
        }
        let plays = player.review(round.view(Side::Hand));
        assert!(plays.iter().all(|it| !it.mistake && it.lost == 0.0 && it.best.contains(it.card)));
    }
}

#[test]
fn the_first_estimates_of_the_two_seats_add_up_to_all_the_tricks() {
    let solver = Solver::embedded();
    let player = Player::new(&solver).with_samples(24).unwrap();
    let both = |seed| {
        let mut round = game(seed, 0);
        [(); 2].map(|()| {
            let advice = player.advise(movers_view(&round)).unwrap();
            round.play(advice.best).unwrap();
            advice.moves.iter().find(|it| it.card == advice.best).unwrap().tricks
        })
    };
    // The standard error is about 0.06.
    let mean = (0..800).flat_map(both).sum::<f64>() / 800.0;
    assert!((mean - 13.0).abs() < 0.2, "{mean}");
}

/// A guard against a broken player, with a margin of many standard errors. The benchmark measures strength.
#[test]
fn the_player_takes_far_more_tricks_than_one_who_picks_at_random() {
    let (solver, mut taken) = (Solver::embedded(), 0);
    let player = Player::new(&solver).with_samples(8).unwrap();
    for (seed, seat) in (0..20).flat_map(|seed| [(seed, Side::Hand), (seed, Side::Against)]) {
        let (mut round, mut dice) = (game(seed, 0), seed);
        while let Some(side) = round.turn() {
            let (view, legal) = (round.view(side), round.legal_cards().listed());
            dice = dice.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let is_random = side != seat && view.stock() > 0;
            let card = if is_random {
                legal[(dice >> 33) as usize % legal.len()]
            } else {
                player.advise(view).unwrap().best
            };
            round.play(card).unwrap();
        }
        taken += u32::from(round.view(seat).taken(seat, Score::Last));
    }
    assert!(taken > 9 * 40, "{taken} of {}", 13 * 40);
}

#[test]
fn the_best_card_does_not_depend_on_the_question() {
    let solver = Solver::embedded();
    let record = "9S AH KH 9H JD 6D 5D 2D KC 9C 6C 3C 2C / 5H 9C JC 7C / 2S 5H AH / JS";
    let others = (0..30).map(|seed| (movers_view(&game(seed, seed as usize % 24)).clone(), 40));
    for (view, samples) in others.chain([(record.parse().unwrap(), Player::SAMPLES)]) {
        let player = Player::new(&solver).with_samples(samples).unwrap();
        let best = player.advise(&view).unwrap().best;
        for rival in view.legal_cards() {
            let advice = player.compare(&view, rival).unwrap();
            let win = |card| advice.moves.iter().find(|it| it.card == card).unwrap().win;
            assert!(advice.best == best && win(rival) <= win(best), "{view}: {rival}");
        }
    }
}

#[test]
fn the_answer_to_a_puzzle_is_clear_on_samples_that_did_not_choose_it() {
    let solver = Solver::embedded();
    for seed in 8..12 {
        let puzzle = run_line(&format!("advise german --puzzle --seed {seed} --json"), "").ok();
        let view: View = field(&puzzle, "table/record").parse().unwrap();
        let advice = Player::new(&solver).with_seed(99).advise(&view).unwrap();
        let most = advice.moves.iter().map(|it| it.tricks).fold(0.0, f64::max);
        assert_eq!(advice.best.to_string(), field(&puzzle, "best"));
        assert!(
            advice.moves.iter().all(|it| it.tricks == most || it.tricks < most - 0.15),
            "{view}"
        );
    }
}

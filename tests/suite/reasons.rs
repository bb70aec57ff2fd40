//! Every claim of a reason is held against the figures beside it.

use cardbase::Random;
use cardbase::tricks::{Fact, Topic, Trick};
use cardbase::whist::german::{Advice, Player, Reason, Round, Score};
use cardbase::whist::{Card, Position, Side, Solver, Suit, Whist};

use crate::helpers::json::{field, fields};
use crate::helpers::random::picker;
use crate::helpers::run::run_line;

/// A game after so many random cards.
fn game(seed: u64, cards: usize) -> Round {
    let mut pick = picker(seed);
    let mut round = Round::deal(&mut Random::new(seed))
        .with_score([Score::Last, Score::All][seed as usize % 2]);
    for _ in 0..cards {
        let legal = Vec::from_iter(round.legal_cards().cards());
        round.play(legal[pick(legal.len())]).unwrap();
    }
    round
}

/// Whether the words of a fact are true of the two lines.
fn lines_show(
    fact: &Fact<Whist>,
    reason: &Reason,
    trump: Suit,
    lines: &[Vec<Trick<Whist>>; 2],
) -> bool {
    let count = |holds: &dyn Fn(&Trick<Whist>) -> bool| {
        lines.each_ref().map(|line| line.iter().filter(|it| holds(it)).count() as f64)
    };
    let is_ruffed = |it: &Trick<Whist>| it.lead.suit() != trump && it.reply.suit() == trump;
    let own = |it: &Trick<Whist>| if it.leader == Side::Hand { it.lead } else { it.reply };
    let wins_with = |card| count(&|it| it.winner == Side::Hand && Some(own(it)) == card);
    let ruffs = |side| count(&|it| it.winner == side && is_ruffed(it));
    let ([best, rival], now) = ([fact.best, fact.rival], lines.each_ref().map(|it| it[0].winner));
    match fact.topic {
        Topic::Tricks | Topic::Level => count(&|it| it.winner == Side::Hand) == [best, rival],
        Topic::DrawsTrumps => {
            [lines[0][0].lead, lines[0][0].reply].map(Card::suit) == [trump; 2]
                && ruffs(Side::Against) == [best, rival]
                && best < rival
        }
        Topic::Ruffed => ruffs(Side::Against) == [best, rival] && best < rival,
        Topic::Ruffs => ruffs(Side::Hand) == [best, rival] && best > rival,
        Topic::Guard => {
            wins_with(fact.card) == [1.0, 0.0]
                && fact.card.map(Card::suit) == reason.rival.map(Card::suit)
        }
        Topic::Keeps => wins_with(reason.rival)[0] == 1.0,
        Topic::Exit => now == [Side::Against, Side::Hand] && best > rival,
        Topic::Takes => now == [Side::Hand, Side::Against],
        Topic::Suit => {
            best > rival
                && count(&|it| {
                    it.winner == Side::Hand && Some(own(it).suit()) == fact.card.map(Card::suit)
                }) == [best, rival]
        }
        topic => topic == Topic::Equal && reason.margin == 0.0,
    }
}

/// Whether the words of a fact are true of the estimates, and the figure that they must have.
fn figures_show(fact: &Fact<Whist>, Advice { reason, moves, .. }: &Advice) -> (bool, String) {
    let [best, rival] = [Some(reason.card), reason.rival]
        .map(|card| moves.iter().find(|it| Some(it.card) == card).unwrap());
    let (more, worth) = (fact.best - fact.rival, format!("{:.1} tricks", reason.worth.abs()));
    let means = format!("{:.1} against {:.1}", fact.best, fact.rival);
    let differ = format!("{:.1}", fact.best) != format!("{:.1}", fact.rival);
    match fact.topic {
        Topic::Equal => {
            (best.card.suit() == rival.card.suit() && best.tricks == rival.tricks, "equals".into())
        }
        Topic::Tricks => {
            (best.tricks - rival.tricks >= 0.05, format!("{:.1} tricks more", reason.margin))
        }
        Topic::Level => (!reason.clear && reason.margin < 0.1, "as well".into()),
        Topic::Wins => {
            (more > 0.0 && [best.win, rival.win] == [fact.best, fact.rival], "wins the game".into())
        }
        Topic::Fights => (more > 0.0 && reason.prize > 0.0, worth),
        Topic::Overpays => (more < 0.0 && reason.worth > 0.0 && reason.prize < 0.0, worth),
        Topic::Ducks => (more < 0.0 && reason.worth < 0.0 && reason.prize > 0.0, worth),
        Topic::Accepts => (more > 0.0 && reason.prize <= 0.0, "not for the sake".into()),
        Topic::Worthless => (more < 0.0 && reason.worth == 0.0, "not clearly".into()),
        Topic::SamePrize => (more.abs() < 0.15, "about the same".into()),
        Topic::Cheaper => (more.abs() < 0.15 && rival.card.beats(best.card, None), "lower".into()),
        Topic::Trumps | Topic::Masters | Topic::EarlyTricks => (more > 0.0 && differ, means),
        Topic::HisTrumps | Topic::HisMasters => (more < 0.0 && differ, means),
        topic => (topic == Topic::Void && more > 0.0, "void".into()),
    }
}

#[test]
fn each_fact_is_true_of_the_figures_and_the_lines() {
    let (solver, mut topics) = (Solver::embedded(), Vec::new());
    let player = Player::new(&solver).with_samples(60).unwrap();
    for seed in 0..260 {
        let round = game(seed, if seed < 80 { seed % 26 } else { 26 + seed % 20 } as usize);
        let view = round.view(round.turn().unwrap());
        for card in view.legal_cards().cards().step_by(if seed < 80 { 3 } else { 1 }) {
            let advice = player.compare(view, card).unwrap();
            let (reason, sentence) = (&advice.reason, advice.reason.sentence(|it| it.to_string()));
            assert!(
                reason.card == advice.best && (reason.rival == Some(card) || card == advice.best)
            );
            for fact in reason.facts.iter().filter(|_| reason.rival.is_some()) {
                let (holds, words) = match &reason.lines {
                    Some(lines) => {
                        (lines_show(fact, reason, view.trump(), lines), advice.best.to_string())
                    }
                    None => figures_show(fact, &advice),
                };
                assert!(holds && sentence.contains(&words), "{view}: {sentence} {fact:?}");
                topics.extend((!topics.contains(&fact.topic)).then_some(fact.topic));
            }
            assert_eq!(reason.lost_trick.is_some(), advice.exact && reason.clear, "{view}");
            assert!(!reason.clear || reason.facts.len() > 1, "{view}: {sentence}");
        }
    }
    assert_eq!(topics.len(), 25, "{topics:?}");
}

#[test]
fn every_mistake_has_a_reason_about_the_card_that_was_played() {
    let mut mistakes = 0;
    for seed in 0..4 {
        let record = game(seed, 52).view(Side::Hand).to_string();
        let json = run_line("review german --json --samples 60", record).ok();
        for play in json.split("{\"trick\": ").skip(1).filter(|it| field(it, "mistake") == "true") {
            assert_eq!(
                ["rival", "margin"].map(|it| field(play, it)),
                ["card", "lost"].map(|it| field(play, it))
            );
            assert!(field(play, "sentence").contains(&field(play, "card")), "{play}");
            mistakes += 1;
        }
    }
    assert!(mistakes > 20);
    for game in [
        "whist --trump NT --hand AH QH 2D --against KH 3D 4D --played QH",
        "orko --hand R5 R3 G1 --against R4 G2 G3 --played R3",
    ] {
        let json = run_line(&format!("review {game} --json"), "").ok();
        assert_eq!(field(&json, "rival"), game[game.len() - 2..]);
        assert_eq!([field(&json, "lost"), field(&json, "margin")], ["2", "2.0"]);
        assert!(field(&json, "sentence").contains("2 tricks more"), "{json}");
    }
}

#[test]
fn a_card_is_critical_where_every_other_costs_a_trick() {
    let solver = Solver::embedded();
    let mut marked = 0;
    for ending in run_line("cases whist --count 30 --tricks 5", "").ok().lines() {
        let [trump, hand, against] = ending.split('/').collect::<Vec<_>>()[..] else {
            panic!("{ending}")
        };
        let line =
            format!("advise whist --why --json --trump {trump} --hand {hand} --against {against}");
        let json = run_line(&line, "").ok();
        let mut round = cardbase::whist::Round::new(ending.parse::<Position>().unwrap());
        for card in field(&json, "line").split(' ') {
            let moves = Vec::from_iter(solver.moves(&round.position()));
            let most = moves.iter().map(|it| it.tricks).max();
            let is_critical =
                moves.len() > 1 && moves.iter().filter(|it| Some(it.tricks) == most).count() == 1;
            assert_eq!(field(&json, "critical").contains(card), is_critical, "{ending}: {card}");
            marked += usize::from(is_critical);
            round.play(card.parse().unwrap()).unwrap();
        }
    }
    assert!(marked > 10);
}

#[test]
fn a_puzzle_with_a_stock_has_one_clear_answer() {
    for seed in 0..3 {
        let json = run_line(&format!("advise german --puzzle --json --seed {seed}"), "").ok();
        let tricks = Vec::from_iter(
            fields(json.split("\"reason\"").next().unwrap(), "tricks")
                .iter()
                .map(|it| it.parse::<f64>().unwrap()),
        );
        let most = tricks.iter().copied().fold(0.0, f64::max);
        assert!(tricks.iter().all(|&it| it == most || it < most - 0.1), "{json}");
        assert_eq!([field(&json, "exact"), field(&json, "clear")], ["false", "true"]);
    }
}

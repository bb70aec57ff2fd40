//! Random games through the library's rules, and their reviews.

use cardbase::{Random, orko, seven};
use proptest::prelude::*;

use crate::helpers::random::{for_all, lopsided_positions, positions, whole_decks};

/// A game in which each side plays perfectly or, where `whims` has a number for it, at random.
fn orko_game(
    solver: &orko::Solver,
    start: orko::Position,
    whims: impl Fn(orko::Side, usize) -> Option<usize>,
) -> orko::Round {
    let mut round = orko::Round::new(start);
    while let Some(side) = round.turn() {
        let legal: Vec<_> = round.legal_cards().into_iter().collect();
        let card = whims(side, round.played().count()).map(|whim| legal[whim % legal.len()]);
        round.play(card.or_else(|| solver.choose(&round.position())).unwrap()).unwrap();
    }
    round
}

fn games() -> impl Strategy<Value = (orko::Position, Vec<usize>)> {
    (prop_oneof![positions(15), lopsided_positions(1..=15)], prop::collection::vec(0..99usize, 30))
}

#[test]
fn a_perfect_orko_player_never_ends_below_his_promise() {
    let solver = orko::Solver::embedded();
    for_all(150, games(), |(start, whims)| {
        let promised = solver.answer(&start);
        let taken = |careless: Option<orko::Side>| {
            let round =
                orko_game(&solver, start, |side, at| (Some(side) == careless).then_some(whims[at]));
            assert!(round.is_over() && round.tricks().len() == start.hand().len());
            round.taken(orko::Side::Hand)
        };
        assert!(taken(Some(orko::Side::Against)) >= promised);
        assert!(taken(Some(orko::Side::Hand)) <= promised);
        assert_eq!(taken(None), promised);
    });
}

#[test]
fn the_losses_of_an_orko_review_add_up() {
    use orko::Side::{Against, Hand};
    let solver = orko::Solver::embedded();
    for_all(200, games(), |(start, whims)| {
        let round = orko_game(&solver, start, |_, at| Some(whims[at]));
        let review = solver.review(&round);
        assert_eq!(
            review.tricks + review.lost_by(Against),
            round.taken(Hand) + review.lost_by(Hand)
        );
        assert_eq!(solver.review_with(&round, Default::default()).as_ref(), Ok(&review));
        let mut before = review.tricks;
        for play in &review.plays {
            assert_eq!(play.best.contains(play.card), play.lost == 0);
            let after = if play.player == Hand { before - play.lost } else { before + play.lost };
            assert_eq!(play.tricks, after);
            before = after;
        }
    });
}

#[test]
fn of_equal_leads_the_one_with_most_wrong_replies_is_chosen() {
    let solver = orko::Solver::embedded();
    let moves = |round: &orko::Round| solver.advise(&round.position());
    for_all(200, positions(8), |start| {
        let traps = |lead| {
            let replies = moves(&orko::Round::replay(start, [lead]).unwrap());
            replies.moves.iter().filter(|reply| reply.tricks < replies.tricks).count()
        };
        let (leads, chosen) = (solver.advise(&start), solver.choose(&start).unwrap());
        let best = || leads.moves.iter().filter(|lead| lead.tricks == leads.tricks);
        assert!(best().any(|lead| lead.card == chosen));
        assert_eq!(best().map(|lead| traps(lead.card)).max(), Some(traps(chosen)));
    });
}

#[test]
fn an_illegal_card_changes_nothing() {
    let mut round: orko::Round = "R1 R3 G2 / R2 G1 G3 | R3 R2 G2".parse().unwrap();
    let before = round.clone();
    for card in ["R1", "R3", "G2", "B5"] {
        assert!(round.play(card.parse().unwrap()).is_err());
    }
    assert_eq!(round, before);
}

/// Hits `hits` times if he can, and then lets the dealer play.
fn seven_game(deck: seven::Deck, hits: usize, seed: u64) -> seven::Round {
    let mut random = Random::new(seed);
    let mut round = seven::Round::deal(deck, &mut random).unwrap();
    for turn in 0..=hits {
        let option = if turn < hits { seven::Move::Hit } else { seven::Move::Stand };
        let is_legal = round.legal_moves().contains(&option);
        assert_eq!(round.play(option, &mut random).is_ok(), is_legal);
    }
    while round.dealer_draws(&mut random).is_some() {}
    round
}

#[test]
fn the_losses_and_luck_of_a_seven_review_add_up() {
    for_all(500, (whole_decks(), 0..5usize, any::<u64>()), |(deck, hits, seed)| {
        let round = seven_game(deck, hits, seed);
        assert!(round.is_over() && round.legal_moves().is_empty());
        assert_eq!(round.to_string().parse(), Ok(round.clone()));
        let review = seven::review(&round);
        let luck: f64 = review.plays.iter().map(|play| play.luck).sum();
        assert!((review.win - review.lost() + luck - review.last).abs() < 1e-12);
        assert!(review.plays.iter().all(|play| play.lost == 0.0 || play.chose != play.choice.best));
        let told = seven::Round::replay(deck, round.cards(seven::Side::Player)).unwrap();
        assert_eq!(seven::review(&told), review);
    });
}

/// The perfect player's chance over every way in which the round can go on, by its own rules.
/// Each of his endings is added to `endings`, by half points, with a bust at 0.
fn play_out(round: &seven::Round, reached: f64, endings: &mut [f64; 16]) -> f64 {
    use seven::Side::Player;
    let mut round = round.clone();
    let has_stood = round.to_string().contains("stand");
    let stands = round.advise().is_some_and(|advice| advice.choice.best == seven::Move::Stand);
    if stands || round.is_over() && !has_stood {
        let halves = if round.is_bust(Player) { 0.0 } else { 2.0 * round.total(Player) };
        endings[halves as usize] += reached;
    }
    if stands {
        round.stand().unwrap();
    }
    if let Some(winner) = round.winner() {
        return if winner == Player { reached } else { 0.0 };
    }
    let deck = round.deck();
    let next = seven::Card::ALL.into_iter().zip(deck.counts()).filter(|&(_, count)| count > 0);
    next.map(|(card, count)| {
        let mut next = round.clone();
        next.draw(card).unwrap();
        play_out(&next, reached * f64::from(count) / deck.size() as f64, endings)
    })
    .sum()
}

#[test]
fn a_perfect_seven_player_wins_as_often_as_promised_and_ends_as_the_strategy_says() {
    for_all(60, whole_decks().prop_filter("quick", |deck| deck.size() < 12), |deck| {
        let (mut win, mut endings) = (0.0, [0.0; 16]);
        for first in seven::chart(&deck).unwrap().first {
            let hand = first.card.into();
            let round = seven::Round::new(hand, deck.without(&hand).unwrap());
            win += play_out(&round, first.chance, &mut endings);
        }
        let strategy = seven::strategy(&deck).unwrap();
        let stands =
            strategy.rules.iter().map(|rule| (rule.stands, endings[(2.0 * rule.total) as usize]));
        for (said, found) in stands.chain([(strategy.win, win), (strategy.bust, endings[0])]) {
            assert!((said - found).abs() < 1e-12, "{deck}: {said} {found}");
        }
    });
}

#[test]
fn the_chart_has_the_advice_for_every_hand() {
    for_all(40, whole_decks(), |deck| {
        let rules = seven::strategy(&deck).unwrap().rules;
        let mut hands: Vec<seven::Hand> = seven::Card::ALL.map(Into::into).into();
        let mut seen = std::collections::HashSet::new();
        while let Some(hand) = hands.pop() {
            let Some(left) = deck.without(&hand).ok().filter(|_| seen.insert(hand)) else {
                continue;
            };
            let rule = rules.iter().find(|rule| rule.total == hand.total()).unwrap();
            let best = seven::advise(&hand, &left).choice.best;
            assert_eq!(rule.exceptions.contains(&hand), best != rule.best);
            hands.extend(seven::Card::ALL.into_iter().filter_map(|card| hand.with(card)));
        }
        assert_eq!(rules.iter().map(|rule| rule.hands).sum::<usize>(), seen.len());
    });
}

#[test]
fn drawing_empties_a_deck_and_favours_no_card() {
    let (mut random, mut firsts) = (Random::new(1), [0u32; 8]);
    for _ in 0..4000 {
        let mut deck = seven::Deck::FULL;
        let cards: Vec<_> = std::iter::from_fn(|| deck.draw(&mut random)).collect();
        assert_eq!(cards.len(), 40);
        firsts[cards[0].points() as usize] += 1;
    }
    for (seen, count) in firsts.into_iter().zip(seven::Deck::FULL.counts()) {
        assert!(seen.abs_diff(100 * count) < 100, "{firsts:?}");
    }
}

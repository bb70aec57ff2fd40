//! Deals that aim at the mistakes that solutions to Orko really make.

use super::deal::{Deal, MOST_DEALS, shuffled_openings, steer};
use super::pruning::PRUNING_RULES;
use crate::base::Random;
use crate::orko::cards::{Colour, Hand};
use crate::orko::position::Position;
use crate::orko::ranks::Ranks;
use crate::orko::solver::Solver;

const SAMPLE: &str = "G1 G3 B2 R2 Y1 R3 R5 Y2 Y3 G5";
/// Deals with voids take plain minimax longest, so most files have only this many.
const FILE: usize = 4;
/// In a large deck, the pruning rules are tried on so many deals.
const PRUNING_TRIES: usize = 60;

pub fn groups(ranks: Ranks, solver: &Solver, random: &mut Random) -> Vec<(String, Vec<Deal>)> {
    let pool =
        shuffled_openings(ranks, random).unwrap_or_else(|| varied_hands(ranks, solver, random));
    let such = |count: usize, is_wanted: &dyn Fn(Hand) -> bool| -> Vec<Hand> {
        pool.iter().copied().filter(|&hand| is_wanted(hand)).take(count).collect()
    };
    let whole = u32::from(ranks.get());
    let lengths = |hand: Hand| hand.suits().map(u16::count_ones);
    let has =
        |hand, length, colours| lengths(hand).iter().filter(|&&n| n == length).count() == colours;
    let is_balanced = |hand| lengths(hand).iter().all(|&length| (2 * length).abs_diff(whole) <= 1);
    let mut hands: Vec<(String, Vec<Hand>)> = vec![
        ("two-whole-colours".into(), such(1, &|hand| has(hand, whole, 2))),
        ("whole-colour".into(), such(3, &|hand| has(hand, whole, 1))),
        ("void".into(), such(FILE, &|hand| has(hand, 0, 1) && has(hand, whole, 0))),
        ("ten-deals".into(), such(MOST_DEALS, &is_balanced)),
    ];

    let mut results: Vec<_> =
        pool.iter().map(|&hand| (solver.answer(&Position::fresh(ranks, hand)), hand)).collect();
    results.sort_by_key(|&(tricks, _)| tricks);
    results.dedup_by_key(|&mut (tricks, _)| tricks);
    for file in results.chunks(FILE) {
        let name = format!("results-{}-to-{}", file[0].0, file[file.len() - 1].0);
        hands.push((name, file.iter().map(|&(_, hand)| hand).collect()));
    }
    hands.extend(solver.work.map(PRUNING_RULES.len(), |at| {
        let rule = &PRUNING_RULES[at];
        let refuting = if ranks <= Ranks::JUDGE {
            rule.refutations(ranks, &pool, FILE, solver)
        } else {
            let misleads = |&hand: &Hand| rule.misleads(Position::fresh(ranks, hand), solver);
            pool.iter().copied().take(PRUNING_TRIES).filter(misleads).take(FILE).collect()
        };
        (format!("not-{}", rule.name), refuting)
    }));

    let sample = match ranks {
        Ranks::JUDGE => Deal { ranks, cards: SAMPLE.split(' ').flat_map(str::parse).collect() },
        _ => Deal::random(ranks, random),
    };
    let mut groups = vec![
        ("sample".into(), vec![sample.clone()]),
        ("eleven-stars".into(), vec![sample.clone()]),
        ("card-order".into(), orders(Deal::random(ranks, random))),
        ("neighbours".into(), neighbours(sample, random)),
        ("neighbours".into(), neighbours(Deal::random(ranks, random), random)),
    ];
    for (name, hands) in hands {
        groups.push((
            name,
            hands.into_iter().map(|hand| Deal::disguised(ranks, hand, random)).collect(),
        ));
    }
    for colour in Colour::ALL {
        let pairs = (0..FILE / 2).flat_map(|_| differing_in(colour, ranks, solver, random));
        groups.push((format!("only-{colour}-differs").to_lowercase(), pairs.flatten().collect()));
    }
    groups.retain(|(_, deals)| !deals.is_empty());
    groups
}

/// Stands in for all deals of a large deck: random hands, balanced and lopsided ones, and one for
/// each result.
fn varied_hands(ranks: Ranks, solver: &Solver, random: &mut Random) -> Vec<Hand> {
    let whole = usize::from(ranks.get());
    let (half, third) = (whole / 2, 2 * whole / 3);
    let mut hands: Vec<Hand> =
        (0..PRUNING_TRIES / 2).map(|_| Deal::random(ranks, random).hand()).collect();
    for (count, [a, b, c]) in [
        (MOST_DEALS, [half, half, whole - half]),
        (3 * FILE, [0, third, third + 1]),
        (3 * FILE, [1, half, whole - 2]),
        (3, [whole, 1, half]),
        (1, [whole, whole, 0]),
    ] {
        let lengths = [a, b, c, 2 * whole - a - b - c];
        hands.extend(
            (0..count)
                .map(|_| Hand::from_suits(lengths.map(|length| holding(ranks, length, random)))),
        );
    }
    // Each result is a few exchanges from the one beside it.
    let start = Deal::sorted(ranks, hands[0]);
    let middle = solver.answer(&start.position());
    for results in [Vec::from_iter((0..middle).rev()), Vec::from_iter(middle + 1..=2 * ranks.get())]
    {
        let mut deal = start.clone();
        for tricks in results {
            deal = steer(deal.clone(), tricks, solver, random).unwrap_or(deal);
            hands.push(deal.hand());
        }
    }
    hands
}

/// So many random values of one colour, as bits.
fn holding(ranks: Ranks, length: usize, random: &mut Random) -> u16 {
    let mut values = Vec::from_iter(0..ranks.get());
    random.shuffle_first(length, &mut values);
    values[..length].iter().map(|value| 1 << value).sum()
}

/// Two deals with different results, which a memo confuses if its key leaves `colour` out.
fn differing_in(
    colour: Colour,
    ranks: Ranks,
    solver: &Solver,
    random: &mut Random,
) -> Option<[Deal; 2]> {
    (0..100).find_map(|_| {
        let deal = Deal::random(ranks, random);
        let mut colours = deal.hand().suits();
        let held = &mut colours[colour as usize];
        *held = holding(ranks, held.count_ones() as usize, random);
        let pair = [deal, Deal::shuffled(ranks, Hand::from_suits(colours), random)];
        (solver.answer(&pair[0].position()) != solver.answer(&pair[1].position())).then_some(pair)
    })
}

/// One deal as it is, rising, falling, and as it is again.
fn orders(deal: Deal) -> Vec<Deal> {
    let rising = Deal::sorted(deal.ranks, deal.hand());
    let mut falling = rising.clone();
    falling.cards.reverse();
    vec![deal.clone(), rising, falling, deal]
}

/// A deal, the same with one card exchanged, that with the hands exchanged, and the first renamed.
fn neighbours(deal: Deal, random: &mut Random) -> Vec<Deal> {
    let (ranks, mut next) = (deal.ranks, deal.clone());
    next.cards[ranks.hand_size() - 1] = random.pick(&Vec::from_iter(deal.position().against));
    let exchanged = Deal::sorted(ranks, next.position().against);
    let renamed = Deal::disguised(ranks, deal.hand(), random);
    vec![deal, next, exchanged, renamed]
}

//! Deals that aim at the mistakes that solutions to Orko really make.

use super::deal::{CARDS, Deal, MOST_DEALS, shuffled_openings};
use super::pruning::PRUNING_RULES;
use crate::base::random::Random;
use crate::orko::cards::Hand;
use crate::orko::position::Position;
use crate::orko::ranks::Ranks;
use crate::orko::solver::Solver;
use crate::tricks::limits::JUDGE_RANKS;

const SAMPLE: &str = "G1 G3 B2 R2 Y1 R3 R5 Y2 Y3 G5";
/// Deals with voids take plain minimax longest, so most files have only this many.
const FILE: usize = 4;

pub fn groups(solver: &Solver, random: &mut Random) -> Vec<(String, Vec<Deal>)> {
    let openings = shuffled_openings(random);
    let such = |count: usize, is_wanted: &dyn Fn(Hand) -> bool| -> Vec<Hand> {
        openings.iter().copied().filter(|&hand| is_wanted(hand)).take(count).collect()
    };
    let lengths = |hand: Hand| hand.suits().map(|held| held.count_ones() as usize);
    let has =
        |hand, length, colours| lengths(hand).iter().filter(|&&n| n == length).count() == colours;
    let tricks = |hand| usize::from(solver.answer(&Position::fresh(Ranks::JUDGE, hand)));
    let results: Vec<Hand> =
        (0..=CARDS).flat_map(|taken| such(1, &|hand| tricks(hand) == taken)).collect();

    let mut hands: Vec<(String, Vec<Hand>)> = vec![
        ("two-whole-colours".into(), such(1, &|hand| has(hand, JUDGE_RANKS, 2))),
        ("whole-colour".into(), such(3, &|hand| has(hand, JUDGE_RANKS, 1))),
        ("void".into(), such(FILE, &|hand| has(hand, 0, 1) && has(hand, JUDGE_RANKS, 0))),
        ("ten-deals".into(), such(MOST_DEALS, &|hand| has(hand, 2, 2) && has(hand, 3, 2))),
    ];
    for (least, hands_of) in (0..).step_by(FILE).zip(results.chunks(FILE)) {
        hands.push((format!("results-{least}-to-{}", least + hands_of.len() - 1), hands_of.into()));
    }
    let mut refuted = vec![Vec::new(); PRUNING_RULES.len()];
    solver.work.for_each(PRUNING_RULES.iter().zip(&mut refuted), |(rule, refuted)| {
        *refuted = rule.refutations(&openings, FILE, solver);
    });
    let refuted = PRUNING_RULES.iter().zip(refuted).filter(|(_, hands)| !hands.is_empty());
    hands.extend(refuted.map(|(rule, hands)| (format!("not-{}", rule.name), hands)));

    let sample: Vec<_> = SAMPLE.split(' ').flat_map(str::parse).collect();
    let sample = Deal(std::array::from_fn(|at| sample[at]));
    let mut groups = vec![
        ("sample".into(), vec![sample]),
        ("eleven-stars".into(), vec![sample]),
        ("card-order".into(), orders(Deal::random(random))),
        ("neighbours".into(), neighbours(sample, random)),
        ("neighbours".into(), neighbours(Deal::random(random), random)),
    ];
    let mut disguise =
        |hands: Vec<Hand>| hands.into_iter().map(|hand| Deal::disguised(hand, random)).collect();
    groups.extend(hands.into_iter().map(|(name, hands)| (name, disguise(hands))));
    groups
}

/// One deal as it is, rising, falling, and as it is again.
fn orders(deal: Deal) -> Vec<Deal> {
    let (rising, mut falling) = (Deal::sorted(deal.hand()), Deal::sorted(deal.hand()));
    falling.0.reverse();
    vec![deal, rising, falling, deal]
}

/// A deal, the same with one card exchanged, that with the hands exchanged, and the first renamed.
fn neighbours(deal: Deal, random: &mut Random) -> Vec<Deal> {
    let others: Vec<_> = Ranks::JUDGE.rest(deal.hand()).cards().collect();
    let mut next = deal;
    next.0[CARDS - 1] = random.pick(&others);
    vec![
        deal,
        next,
        Deal::sorted(Ranks::JUDGE.rest(next.hand())),
        Deal::disguised(deal.hand(), random),
    ]
}

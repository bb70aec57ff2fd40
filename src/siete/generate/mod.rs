//! Solves the game under one set of rules: each swap, from the most cards shown down, and then the bet.

mod mix;
mod nodes;
mod simplex;
mod solve;
mod standing;

use self::mix::Problem;
use self::nodes::{Nodes, Weights};
use self::solve::{Attempt, Solver, best_of, is_new};
use super::cards::{Hand, KINDS, dot, hands, times};
use super::rules::Rules;
use super::strategy::{Bounds, ROUNDING, Strategy, stored};
use crate::points::values::LIMIT;

/// Rounding spoils about one attempt in a thousand, and the next then takes another path.
const ATTEMPTS: [Attempt; 5] = [
    Attempt { pivots: 150, least_share: 1e-5 },
    Attempt { pivots: 100, least_share: 1e-4 },
    Attempt { pivots: 60, least_share: 1e-7 },
    Attempt { pivots: 30, least_share: 1e-3 },
    Attempt { pivots: 0, least_share: 1e-6 },
];

/// It uses only the four operations of arithmetic, in a fixed order, so every machine gets the same.
/// `None` if rounding has spoiled every attempt.
pub fn solve_rules(rules: Rules) -> Option<Strategy> {
    ATTEMPTS.into_iter().find_map(|attempt| solve(rules, attempt))
}

/// `None` unless the bounds are close, and the advice is sound in every position.
fn solve(rules: Rules, attempt: Attempt) -> Option<Strategy> {
    let (hands, mut nodes) = (hands(rules), Nodes::new(Solver::new(rules, attempt)));
    let mut swaps = vec![0; hands.len()];
    let can_be_swapped = |hand: &Hand| hand.total < LIMIT && hand.cards.can_be_dealt(rules);
    for shown in (1..hands.len()).rev().filter(|&it| rules.swap() && can_be_swapped(&hands[it])) {
        let (chances, ended) = nodes.solver.draw(shown);
        let [mut gain, mut kept, mut sure] = [ended; 3];
        if let Some(state) = nodes.solver.state(shown, &chances) {
            let limits = nodes.solver.solve(state, &chances)?.gains();
            let (node, worth) = nodes.make(state, Weights::new(chances), &limits)?;
            gain += dot(&chances, &worth.gains);
            kept += dot(&chances, &worth.kept);
            sure += chances.iter().sum::<f64>() * worth.sure;
            swaps[shown] = node;
        }
        (nodes.solver.showing[shown], nodes.after_swap[shown]) = (gain, [kept, sure]);
    }

    // The bet is a choice like any other, among copies of the game.
    let (chances, stakes) =
        (nodes.solver.draw(0).0, Vec::from_iter(rules.bets().iter().map(|bet| bet.1)));
    let root = nodes.solver.state(0, &chances)?;
    let mut plans = vec![nodes.solver.solve(root, &chances)?.gains()];
    let bets = loop {
        let (known, moves) = (plans.len(), stakes.iter().map(|&stake| (stake, plans.clone())));
        let bets = Problem::new(&nodes.solver.states[root].cards, 0).choose(
            &chances,
            &Vec::from_iter(moves),
            0,
        )?;
        let mut is_final = true;
        for weights in
            bets.iter().map(|bet| times(&chances, &bet.player)).filter(|all| *all != [0.0; KINDS])
        {
            let (solution, is_best) = nodes.solver.improve(root, &weights)?;
            let plan = solution.gains();
            is_final &= is_best;
            plans.extend(is_new(&plan, &weights, &plans).then_some(plan));
        }
        if is_final && plans.len() == known {
            break bets;
        }
    };
    let (mut roots, mut gains, mut sure) = (Vec::new(), Vec::new(), 0.0);
    let shares = Vec::from_iter(bets.iter().map(|bet| bet.player));
    let after = |bet| Weights::new(chances).after(&shares, bet, attempt.least_share);
    for (at, (bet, stake)) in bets.iter().zip(stakes).enumerate() {
        let weights = after(at).1;
        let (node, worth) = nodes.make(root, weights, &bet.blend(|plan| plans[plan]))?;
        roots.push(node);
        gains.push(worth.gains.map(|gain| stake * gain));
        sure += stake * weights.stored.iter().sum::<f64>() * worth.sure;
    }
    let rounding = ROUNDING * f64::from(rules.max_bet());
    let strategy = Strategy {
        rules,
        bounds: Bounds {
            low: sure - rounding,
            high: dot(&chances, &best_of(gains.into_iter())) + rounding,
        },
        raises: if bets.len() > 1 { after(1).0.map(stored) } else { [0; KINDS] },
        roots: [roots[0], roots[roots.len() - 1]],
        swaps,
        nodes: nodes.nodes,
    };
    strategy.is_sound().then_some(strategy)
}

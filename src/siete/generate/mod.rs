//! Solves the game under one set of rules: each swap, from the most cards shown down, and then the bet.

mod mix;
mod nodes;
mod simplex;
mod solve;
mod standing;

use self::mix::{blend, choose};
use self::nodes::Nodes;
use self::solve::{Solver, best_of, is_new};
use super::cards::{Hand, KINDS, dot, hands, times};
use super::rules::Rules;
use super::strategy::{Bounds, Strategy, stored};
use crate::points::values::LIMIT;

/// For each unit of the bet, rounding to whole numbers moves a bound by less than this.
const ROUNDING: f64 = 2e-8;

/// It uses only the four operations of arithmetic, in a fixed order, so every machine gets the same.
/// `None` if rounding has kept it from a solution whose bounds are close.
pub fn solve_rules(rules: Rules) -> Option<Strategy> {
    let (hands, mut nodes) = (hands(rules), Nodes::new(Solver::new(rules)));
    let mut swaps = vec![0; hands.len()];
    let can_be_swapped = |hand: &Hand| hand.total < LIMIT && hand.cards.can_be_dealt(rules);
    for shown in (1..hands.len()).rev().filter(|&it| rules.swap() && can_be_swapped(&hands[it])) {
        let (chances, ended) = nodes.solver.draw(shown);
        let (mut gain, mut sure) = (ended, ended);
        if let Some(state) = nodes.solver.state(shown, &chances) {
            let limits = nodes.solver.solve(state, &chances)?.gains;
            let made = nodes.make(state, &chances, &limits)?;
            gain += dot(&chances, &made.gains);
            sure += chances.iter().sum::<f64>() * made.sure;
            swaps[shown] = made.node;
        }
        (nodes.solver.showing[shown], nodes.sure_after_swap[shown]) = (gain, sure);
    }

    // The bet is a choice like any other, among copies of the game.
    let (chances, stakes) =
        (nodes.solver.draw(0).0, Vec::from_iter(rules.bets().iter().map(|bet| bet.1)));
    let root = nodes.solver.state(0, &chances)?;
    let mut plans = vec![nodes.solver.solve(root, &chances)?.gains];
    let bets = loop {
        let (known, moves) = (plans.len(), stakes.iter().map(|&stake| (stake, plans.clone())));
        let bets = choose(&chances, &Vec::from_iter(moves))?;
        for weights in
            bets.iter().map(|bet| times(&chances, &bet.player)).filter(|all| *all != [0.0; KINDS])
        {
            let plan = nodes.solver.solve(root, &weights)?.gains;
            plans.extend(is_new(&plan, &weights, &plans).then_some(plan));
        }
        if plans.len() == known {
            break bets;
        }
    };
    let (mut roots, mut gains, mut sure) = (Vec::new(), Vec::new(), 0.0);
    for (bet, stake) in bets.iter().zip(stakes) {
        let made = nodes.make(
            root,
            &times(&chances, &bet.player),
            &blend(&bet.bank, plans.iter().copied()),
        )?;
        roots.push(made.node);
        gains.push(made.gains.map(|gain| stake * gain));
        sure += stake * dot(&chances, &bet.player) * made.sure;
    }
    let rounding = ROUNDING * f64::from(rules.max_bet());
    let strategy = Strategy {
        rules,
        bounds: Bounds {
            low: sure - rounding,
            high: dot(&chances, &best_of(gains.into_iter())) + rounding,
        },
        raises: bets.get(1).map_or([0; KINDS], |bet| bet.player.map(stored)),
        roots: [roots[0], roots[roots.len() - 1]],
        swaps,
        nodes: nodes.nodes,
    };
    strategy.is_sound().then_some(strategy)
}

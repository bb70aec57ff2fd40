//! The table of siete y media, and its solver.

use std::fmt;
use std::sync::{Arc, Mutex};

use bincode::Options;

use super::advice::Advice;
use super::card::{Card, KINDS};
use super::chart::{Chart, FirstCard};
use super::generate::solve_rules;
use super::position::Position;
use super::rules::Rules;
use super::strategy::{Bounds, Strategy};
use super::verify;
use crate::base::text::joined;
use crate::base::{Result, Sealed, StateError, Work, lock};
use crate::solver::Solvable;
use crate::table::{Game, Stored, TableFile, TableInfo};
use crate::verify::{Report, Selection};

/// Enough to solve any rules.
const MEMORY: usize = 32 << 20;
/// A solver keeps so many of the rules that it has solved last.
const MOST_KEPT: usize = 16;

/// Stands for siete y media in generic code.
pub enum Siete {}

/// Gives advice from the table. Rules that it lacks are solved when first asked for, which seldom
/// takes a second, and then kept. Threads can share one.
pub type Solver = crate::solver::Solver<Siete>;

/// The rules that a table holds: by default the Spanish and the Italian ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Coverage(Option<Rules>);

pub struct Table {
    stored: Stored,
    coverage: Coverage,
    strategies: Vec<Arc<Strategy>>,
}

impl Coverage {
    /// Just these rules.
    pub fn new(rules: Rules) -> Self {
        Self(Some(rules))
    }

    /// Each set of rules that it has.
    pub fn rules(self) -> Vec<Rules> {
        self.0.map_or(vec![Rules::SPANISH, Rules::ITALIAN], |rules| vec![rules])
    }

    fn words(self) -> [u32; 8] {
        let words = |rules: Rules| {
            let seen: u64 = rules.seen().iter().map(|card| 1 << (4 * card.0)).sum();
            let [swap, wild, royal] = [rules.swap(), rules.wild(), rules.royal()].map(u32::from);
            let (bet, double) = (rules.max_bet().into(), rules.double() as u32);
            [bet, double, swap, wild, royal, seen as u32, (seen >> 32) as u32, 0]
        };
        self.0.map_or([0; 8], words)
    }
}

/// In words for people.
impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "both sides with {}", joined(self.rules(), " and "))
    }
}

/// Solves the rules that `coverage` names. The bytes depend on nothing else.
pub fn generate(coverage: Coverage, work: Work) -> TableFile {
    let rules = coverage.rules();
    let solved = work.leaving(MEMORY).map(rules.len(), |at| solve_rules(rules[at]));
    let strategies = Vec::from_iter(solved.into_iter().flatten());
    let payload =
        bincode::options().serialize(&strategies).expect("plain numbers always serialise");
    TableFile::new(Game::Siete, coverage.words(), &payload)
}

impl Sealed for Siete {}

impl Solvable for Siete {
    const GAME: Game = Game::Siete;
    type Coverage = Coverage;
    type Table = Table;
    type Search = Mutex<Vec<Arc<Strategy>>>;

    fn open(stored: Stored) -> Option<Table> {
        let mut strategies: Vec<Strategy> =
            bincode::options().deserialize(stored.payload()).ok()?;
        let (words, rules) = (stored.header.coverage, &mut strategies.first_mut()?.rules);
        let count = |kind: usize| words[5 + kind / 8] as usize >> (4 * (kind % 8)) & 15;
        let seen = Vec::from_iter((0..KINDS).flat_map(|kind| vec![Card(kind); count(kind)]));
        *rules = rules.with_royal(words[4] == 1).with_seen(&seen).ok()?;
        let first = *rules;
        let coverage = Coverage((strategies.len() == 1).then_some(first));
        // Format 4 differs only in that it has no small beliefs.
        let is_sound = matches!(stored.header.version, 4 | 6)
            && stored.header.coverage == coverage.words()
            && strategies.iter().map(|strategy| strategy.rules).eq(coverage.rules())
            && strategies.iter().all(Strategy::is_sound);
        is_sound.then(|| Table {
            stored,
            coverage,
            strategies: strategies.into_iter().map(Arc::new).collect(),
        })
    }

    fn coverage(table: &Table) -> Coverage {
        table.coverage
    }

    fn info(table: &Table) -> TableInfo {
        let entries =
            table.strategies.iter().flat_map(|it| it.nodes.iter().map(|node| it.entries(node)));
        table.stored.info(table.coverage.to_string(), entries.sum())
    }

    /// The whole check is so quick that no sample is taken.
    fn verify(table: &Table, _: Selection, work: Work) -> Option<Report> {
        Some(verify::verify(&table.strategies, work))
    }
}

impl Solver {
    /// The moves of the side to move: the player's bet or move, or the bank's move.
    ///
    /// # Errors
    ///
    /// The position cannot arise under these rules, or the hand is over.
    pub fn advise(&self, rules: Rules, position: &Position) -> Result<Advice> {
        position.check(rules)?;
        Ok(self.strategy(rules)?.advise(position))
    }

    /// Solves the rules now, unless it has them.
    ///
    /// # Errors
    ///
    /// Rounding has kept it from advice as sound as it promises. No such rules are known.
    pub fn solve(&self, rules: Rules) -> Result {
        self.strategy(rules).map(drop)
    }

    /// What the player gains on average. It fails as [`Self::solve`] does.
    pub fn bounds(&self, rules: Rules) -> Result<Bounds> {
        Ok(self.strategy(rules)?.bounds)
    }

    /// The best bet and move with each first card, and what the player gains with it. It fails as
    /// [`Self::solve`] does.
    pub fn first_cards(&self, rules: Rules) -> Result<Vec<FirstCard>> {
        Ok(self.strategy(rules)?.first_cards())
    }

    /// Rules that are simple enough to learn, and what they give away. It fails as [`Self::solve`] does.
    pub fn chart(&self, rules: Rules) -> Result<Chart> {
        Ok(self.strategy(rules)?.chart())
    }

    pub(super) fn strategy(&self, rules: Rules) -> Result<Arc<Strategy>> {
        let find = |all: &[Arc<Strategy>]| all.iter().find(|it| it.rules == rules).cloned();
        let solved = || lock(&self.search);
        let stored = self.table.as_ref().and_then(|table| find(&table.strategies));
        if let Some(known) = stored.or_else(|| find(&solved())) {
            return Ok(known);
        }
        let failed = || StateError::impossible(format!("{rules} cannot be solved closely enough"));
        let (strategy, mut solved) = (Arc::new(solve_rules(rules).ok_or_else(failed)?), solved());
        solved.insert(0, Arc::clone(&strategy));
        solved.truncate(MOST_KEPT);
        Ok(strategy)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::siete::cards::number;
    use crate::siete::strategy::Node;
    use crate::table::Tables;

    /// The report on a table in which the node of the first card has been changed.
    fn verified(change: impl FnOnce(&mut Node)) -> Report {
        let mut strategy = solve_rules(Rules::SPANISH).unwrap();
        change(&mut strategy.nodes[usize::from(strategy.roots[0])]);
        let payload = bincode::options().serialize(&vec![strategy]).unwrap();
        let file = TableFile::new(Game::Siete, Coverage::new(Rules::SPANISH).words(), &payload);
        let solver = Solver::owning(Tables::from_bytes(file.bytes()).unwrap()).unwrap();
        solver.verify(Selection::All, Work::default()).unwrap()
    }

    #[test]
    fn one_changed_choice_or_gain_fails_under_a_valid_checksum() {
        assert_eq!(verified(|_| ()).wrong, 0);
        // With a 4, a hit loses only 0.006 more, so the bounds alone can tell.
        let player = verified(|node| node.hidden[4].shares.swap(0, 1));
        assert!(player.examples.iter().any(|it| it.case == "--rules spanish"), "{player:?}");
        let bank = verified(|node| {
            let mut stands = node.stands();
            stands[number(Rules::SPANISH, &[Card(6)])] = 0.0;
            node.set_stands(&stands);
        });
        assert!(bank.examples.iter().any(|it| it.case.ends_with("x / 6")), "{bank:?}");
        let gain = verified(|node| node.hidden[7].gains[1] += 1 << 12);
        assert_eq!((gain.wrong, &*gain.examples[0].case), (1, "--rules spanish: x7"));
    }
}

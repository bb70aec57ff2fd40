//! Orko and whist against DDS, a solver written by others for another game.

use std::collections::HashSet;

use cardbase::orko::{Colour, Position, Solver};
use cardbase::whist;
use proptest::prelude::*;
use proptest::sample::select;

use crate::helpers::random::{as_whist, for_all, lopsided_positions, positions};
use crate::helpers::run::cardbase;
use crate::support::dds;

#[test]
fn all_8926_openings_agree() {
    let mut seen = HashSet::new();
    let solver = Solver::embedded();
    for deal in
        cardbase(&["cases", "orko", "--all"]).ok().lines().filter(|line| !line.starts_with('*'))
    {
        let position: Position = deal.parse().unwrap();
        let values = |colour| {
            position.hand().of_colour(colour).cards().map(|card| card.value()).collect::<Vec<_>>()
        };
        let mut opening = Colour::ALL.map(values);
        opening.sort();
        if seen.insert(opening) {
            assert_eq!(solver.probe(&position), dds::tricks(&position), "{deal}");
        }
    }
    assert_eq!(seen.len(), 8926);
}

#[test]
fn positions_of_up_to_13_tricks_agree() {
    let solvers = [Solver::embedded(), Solver::live()];
    for_all(2000, positions(13), |position| {
        assert_eq!(
            solvers.each_ref().map(|solver| solver.answer(&position)),
            [dds::tricks(&position).unwrap(); 2]
        );
    });
}

#[test]
fn the_table_agrees_from_9_to_12_tricks_with_uneven_and_void_colours() {
    let (solver, voids) = (Solver::embedded(), std::cell::Cell::new(0));
    for_all(3000, lopsided_positions(9..=12), |position| {
        assert_eq!(solver.probe(&position), dds::tricks(&position));
        let has_void =
            Colour::ALL.iter().any(|&colour| position.hand().of_colour(colour).is_empty());
        voids.set(voids.get() + u32::from(has_void));
    });
    assert!((500..2900).contains(&voids.get()), "{voids:?}");
}

#[test]
fn whist_agrees_on_over_5000_endings_of_which_many_are_lopsided() {
    let (table, live) = (whist::Solver::embedded(), whist::Solver::live());
    for endings in [positions(13).boxed(), lopsided_positions(9..=13).boxed()] {
        let played = std::cell::Cell::new(0);
        for_all(5000, (endings, select(&Colour::ALL)), |(cards, trump)| {
            let ending = as_whist(&cards, Some(trump));
            if let Some(tricks) = dds::tricks(&ending) {
                assert_eq!((table.probe(&ending), live.answer(&ending)), (Some(tricks), tricks));
                played.set(played.get() + 1);
            }
        });
        assert!(played.get() > 2500, "{played:?}");
    }
}

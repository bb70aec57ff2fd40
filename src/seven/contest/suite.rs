//! Cases that aim at the mistakes that solutions to Seven and a half really make.

use std::array::from_fn;

use super::statement::MOST_CASES as FILE;
use crate::base::Random;
use crate::seven::cards::{Card, HALVES, KINDS, LIMIT};
use crate::seven::cases::random_case;
use crate::seven::live;
use crate::seven::state::{Case, Deck};

/// The statement bounds no count. Unless a setter does, no trial sends more of a kind than this.
pub const MOST_SENT: u32 = 1_000_000;
/// Counts at which a field of a key, or a product, outgrows its bits.
const EDGES: [u32; 12] = [8, 10, 16, 32, 64, 128, 256, 1024, 32_768, 46_341, 65_536, MOST_SENT];

const SECOND_SAMPLE: &str = "\
7 4 2 1 1 3 1 0 1
4 4 2 1 1 3 1 0 1
F 4 2 1 1 3 1 0 1
7 6 0 0 0 0 0 0 1
F 6 0 0 0 0 0 0 1
1 6 0 0 0 0 0 0 1
F 3 1 1 1 0 0 0 0";

/// One file that shows every wrong answer of `tests/solutions/seven.rs`. The empty deck comes last,
/// since its answer is only our reading.
pub const MOST_TELLING: &str = "\
7 12 4 4 4 4 4 4 3
4 12 4 4 4 3 4 4 4
F 11 4 4 4 4 4 4 4
F 1 0 0 0 0 0 0 0
7 0 0 0 0 0 0 0 1
2 0 1 1 0 0 0 0 0
F 3 1 1 1 0 0 0 0
1 6 0 0 0 0 0 0 1
7 4 2 1 1 3 1 0 1
5 0 1 0 0 0 2 0 0
F 30 0 0 0 0 0 0 1
F 14 0 0 0 0 0 0 0
3 1 2 2 0 0 1 2 1
3 1 2 2 0 0 257 2 1
6 1 2 2 0 0 257 2 1
2 65536 3 0 32768 0 46341 3 0
1 289796 416427 228378 665921 507597 817901 164015 262406
F 1000000 1000000 0 0 0 0 0 3
F 0 0 0 0 0 0 0 0";

pub fn groups(most: Deck, random: &mut Random) -> Vec<(&'static str, Vec<Case>)> {
    let mut some = |count: usize, make: &dyn Fn(&mut Random) -> Case| -> Vec<Case> {
        (0..count).map(|_| allowed(most, random, make)).collect()
    };
    let mut groups = vec![
        ("sample-1", first_sample()),
        ("sample-2", parsed(SECOND_SAMPLE)),
        ("no-cases", Vec::new()),
        ("one-case", some(1, &|random| random_case(&Deck::FULL, random))),
        ("empty-deck", decks_of(0).flat_map(with_any_card).collect()),
        ("one-card", decks_of(1).flat_map(with_any_card).collect()),
        ("tiny-decks", some(3 * FILE, &tiny)),
        ("deck-runs-out", some(2 * FILE, &running_out)),
        ("ties", some(2 * FILE, &tying)),
        ("missing-kinds", some(2 * FILE, &missing_kinds)),
        ("many-faces", some(2 * FILE, &many_faces)),
        ("large-counts", some(3 * FILE, &large)),
        ("near-half-percent", some(2 * FILE, &|random| near_half(most, random))),
    ];
    groups.extend((0..3).map(|_| ("neighbours", neighbours(random))));
    groups.extend(EDGES.chunks(4).map(|edges| ("narrow-keys", colliding(edges, random))));
    for size in [2, 4, 40] {
        let pairs = (0..KINDS).flat_map(|kind| differing_in(kind, size, most, random));
        groups.push(("one-count-differs", pairs.flatten().collect()));
    }
    for (_, cases) in &mut groups {
        cases.iter_mut().for_each(|case| *case = clamped(*case, most));
        cases.retain(|case| !live::is_excluded(case));
    }
    groups
}

/// The case with no more of a card than `most` has.
pub fn clamped(case: Case, most: Deck) -> Case {
    Case { deck: Deck(from_fn(|kind| case.deck.0[kind].min(most.0[kind]))), ..case }
}

/// The first case from `make` that the judge may send, once it is within the bounds.
pub fn allowed(most: Deck, random: &mut Random, make: impl Fn(&mut Random) -> Case) -> Case {
    let found =
        (0..1000).map(|_| clamped(make(random), most)).find(|case| !live::is_excluded(case));
    found.unwrap_or(Case { first: Card::ALL[0], deck: Deck([0; KINDS]) })
}

/// Cases with every count at its bound or just below, which take a solution longest.
pub fn at_the_bounds(most: Deck, random: &mut Random) -> Vec<Case> {
    let full = with_any_card(most).into_iter().filter(|case| !live::is_excluded(case));
    let nearly = |random: &mut Random| {
        with_counts(random, |random, kind| most.0[kind].saturating_sub(random.pick(&[0, 0, 1])))
    };
    full.chain(std::iter::repeat_with(|| allowed(most, random, nearly))).take(FILE).collect()
}

/// Two cases with different answers, which a memo confuses if its key leaves one count out.
fn differing_in(kind: usize, size: u64, most: Deck, random: &mut Random) -> Option<[Case; 2]> {
    let make = |random: &mut Random| with_counts(random, |random, _| random.below(size + 1) as u32);
    (0..100).find_map(|_| {
        let mut pair = [allowed(most, random, make); 2];
        pair[1].deck.0[kind] = make(random).deck.0[kind].min(most.0[kind]);
        (!live::is_excluded(&pair[1]) && live::answer(&pair[0]) != live::answer(&pair[1]))
            .then_some(pair)
    })
}

/// A random first card, and a count for each kind.
pub fn with_counts(random: &mut Random, count: impl Fn(&mut Random, usize) -> u32) -> Case {
    Case { first: random.pick(&Card::ALL), deck: Deck(from_fn(|kind| count(random, kind))) }
}

pub fn with_any_card(deck: Deck) -> [Case; KINDS] {
    Card::ALL.map(|first| Case { first, deck })
}

/// Every deck of no cards, or of one.
pub fn decks_of(size: u32) -> impl Iterator<Item = Deck> {
    let kinds = if size == 0 { 1 } else { KINDS };
    (0..kinds).map(move |only| Deck(from_fn(|kind| if kind == only { size } else { 0 })))
}

fn first_sample() -> Vec<Case> {
    let less = |first: Card| from_fn(|kind| Deck::FULL.0[kind] - u32::from(kind == first.kind()));
    Card::ALL.into_iter().rev().map(|first| Case { first, deck: Deck(less(first)) }).collect()
}

/// The cases of a text that has one on each line.
pub fn parsed(text: &str) -> Vec<Case> {
    text.lines().flat_map(str::parse).collect()
}

fn tiny(random: &mut Random) -> Case {
    let mut case = with_counts(random, |_, _| 0);
    (0..2 + random.below(3)).for_each(|_| case.deck.0[random.below(KINDS as u64) as usize] += 1);
    case
}

/// Low cards, worth too little for both hands to bust.
fn running_out(random: &mut Random) -> Case {
    let mut case = with_counts(random, |_, _| 0);
    let mut points = 2 + random.below(2 * LIMIT as u64) as usize;
    while points > 0 {
        let kind = random.pick(&[0, 0, 0, 1, 1, 2, 3]);
        case.deck.0[kind] += 1;
        points = points.saturating_sub(HALVES[kind]);
    }
    case
}

/// The dealer is likely to draw level.
fn tying(random: &mut Random) -> Case {
    let mut case =
        with_counts(random, |random, kind| random.pick(&[0, 0, 0, 1]) * u32::from(kind != 1));
    case.deck.0[case.first.kind()] += random.pick(&[1, 2, 4]);
    case.deck.0[1] += random.pick(&[0, 0, 7]);
    case
}

fn missing_kinds(random: &mut Random) -> Case {
    with_counts(random, |random, kind| random.pick(&[0, 0, 1]) * Deck::FULL.0[kind])
}

/// The longest games draw 14 faces for the player and 15 for the dealer.
fn many_faces(random: &mut Random) -> Case {
    let mut case = with_counts(random, |random, _| random.pick(&[0, 0, 0, 0, 1, 2]));
    case.deck.0[0] = random.pick(&[13, 14, 15, 16, 17, 20, 28, 29, 30, 40, 100, 1000]);
    case.first = random.pick(&[case.first, Card::ALL[0]]);
    case
}

fn large(random: &mut Random) -> Case {
    let edge = random.pick(&EDGES);
    with_counts(random, |random, _| random.pick(&[0, 3, edge / 3, edge / 2, edge - 1, edge, edge]))
}

/// Walks the counts of a large deck until one chance is just outside what the statement excludes.
fn near_half(most: Deck, random: &mut Random) -> Case {
    let mut case = with_counts(random, |random, kind| random.below(most.0[kind].into()) as u32);
    let (side, offset) = (random.pick(&[0, 1]), random.pick(&[-2e-6, 2e-6]));
    let percent = |case: &Case| 100.0 * live::chances(case.first.halves(), &case.deck)[side];
    let goal = percent(&case).floor().min(99.0) + 0.5 + offset;
    let mut miss = (percent(&case) - goal).abs();
    let largest = f64::from(most.0.into_iter().fold(0, u32::max));
    for _ in 0..300 {
        // One card in millions moves a chance by a few millionths of a percent.
        let (mut next, reach) = (case, 1 + (miss * (largest / 5.0)) as u32);
        let kind = random.below(KINDS as u64) as usize;
        let count = &mut next.deck.0[kind];
        *count = (*count + random.below(2 * u64::from(reach) + 1) as u32)
            .saturating_sub(reach)
            .min(most.0[kind]);
        let next_miss = (percent(&next) - goal).abs();
        if next_miss < miss {
            (case, miss) = (next, next_miss);
        }
    }
    case
}

/// Each case differs from the one before in its first card, in one count, or not at all.
fn neighbours(random: &mut Random) -> Vec<Case> {
    let mut case = with_counts(random, |random, _| random.pick(&[0, 1, 1, 2]));
    let step = |turn: usize| {
        let count = &mut case.deck.0[turn / 2 % KINDS];
        match turn {
            17 => {}
            _ if turn.is_multiple_of(2) => {
                *count = if *count > 1 { *count - 1 } else { *count + 1 }
            }
            _ => case.first = random.pick(&Card::ALL),
        }
        case
    };
    (0..FILE).map(step).collect()
}

/// Pairs of cases that are equal in a key that keeps too few bits of each count.
fn colliding(edges: &[u32], random: &mut Random) -> Vec<Case> {
    let pair = |&edge: &u32| {
        let small = with_counts(random, |random, _| random.pick(&[0, 1, 2]));
        let mut large = small;
        let count = &mut large.deck.0[random.below(KINDS as u64) as usize];
        *count = MOST_SENT.min(*count + edge);
        [small, large]
    };
    edges.iter().chain(edges).flat_map(pair).collect()
}

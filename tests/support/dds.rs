//! Orko and whist as played by DDS, the bridge solver by Bo Haglund and Søren Hein.
//!
//! North and East get the highest cards of each suit in the game's order. Their partners get lower
//! ones, and no trumps, so they never win a trick and never lead.

#![allow(unsafe_code)]

use std::ffi::{c_int, c_uint};
use std::sync::{LazyLock, Mutex};

use cardbase::tricks::Position;
use cardbase::tricks::Variant;

#[repr(C)]
struct Deal {
    trump: c_int,
    first: c_int,
    current_trick: [[c_int; 3]; 2],
    /// By seat and suit, a bit for each rank from 2 to 14.
    hands: [[c_uint; 4]; 4],
}

#[repr(C)]
#[derive(Default)]
struct FutureTricks {
    nodes: c_int,
    cards: c_int,
    suit_rank_equals: [[c_int; 13]; 3],
    score: [c_int; 13],
}

#[link(name = "dds")]
unsafe extern "C" {
    fn SetMaxThreads(threads: c_int);
    fn SolveBoard(
        deal: Deal,
        target: c_int,
        solutions: c_int,
        mode: c_int,
        result: *mut FutureTricks,
        thread: c_int,
    ) -> c_int;
}

/// The leader's tricks in a position of 1 to 13 tricks, or `None` if the side suits have too few
/// cards left for the partners.
pub fn tricks<G: Variant>(position: &Position<G>) -> Option<u8> {
    static THREAD_ZERO: LazyLock<Mutex<()>> = LazyLock::new(|| {
        // SAFETY: called once, before any other function of the library.
        unsafe { SetMaxThreads(1) };
        Mutex::new(())
    });
    let (mut hands, mut spare) = ([[0; 4]; 4], Vec::new());
    for (suit, colour) in G::SUITS.into_iter().enumerate() {
        let seats = [position.hand(), position.against()].into_iter().enumerate();
        let mut cards: Vec<_> = seats
            .flat_map(|(seat, hand)| hand.of_suit(colour).cards().map(move |card| (card, seat)))
            .collect();
        cards.sort();
        for rank in (2..=14).rev() {
            match cards.pop() {
                Some((_, seat)) => hands[seat][suit] |= 1 << rank,
                None => spare.extend((position.trump() != Some(colour)).then_some((suit, rank))),
            }
        }
    }
    spare.get(2 * position.hand().len() - 1)?;
    for (partner, cards) in hands[2..].iter_mut().zip(spare.chunks(position.hand().len())) {
        cards.iter().for_each(|&(suit, rank)| partner[suit] |= 1 << rank);
    }

    let trump = position.trump().map_or(4, G::suit_number) as c_int;
    let deal = Deal { trump, first: 0, current_trick: [[0; 3]; 2], hands };
    let mut result = FutureTricks::default();
    let _only_user = THREAD_ZERO.lock().unwrap();
    // SAFETY: the structs have the layout of `dds/dll.h`, and the lock guards thread slot 0.
    let status = unsafe { SolveBoard(deal, -1, 1, 1, &raw mut result, 0) };
    assert_eq!(status, 1, "DDS refused {position:?}");
    Some(result.score[0] as u8)
}

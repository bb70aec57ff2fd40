//! A trick game on lists of real cards. It shares no code with the table or the search, and knows
//! neither patterns nor lemmas, so a fault in the canonical form cannot agree with itself.

/// A suit's number and a value.
pub type RealCard = (u8, u8);

/// The tricks that `leader` takes.
pub fn tricks(mut leader: Vec<RealCard>, mut follower: Vec<RealCard>, trump: Option<u8>) -> u8 {
    (1..=leader.len())
        .take_while(|&wanted| takes(&mut leader, &mut follower, trump, wanted))
        .count() as u8
}

/// Whether `leader` can take `wanted` tricks. The hands come back as they were.
fn takes(
    leader: &mut [RealCard],
    follower: &mut [RealCard],
    trump: Option<u8>,
    wanted: usize,
) -> bool {
    let left = leader.len();
    if wanted == 0 || wanted > left {
        return wanted == 0;
    }
    for_some_card(leader, |led, leader| {
        let must_follow = follower.iter().any(|card| card.0 == led.0);
        !for_some_card(follower, |reply, follower| match reply {
            _ if must_follow && reply.0 != led.0 => false,
            _ if must_follow && reply.1 > led.1 || !must_follow && Some(reply.0) == trump => {
                takes(follower, leader, trump, left - wanted)
            }
            _ => !takes(leader, follower, trump, wanted - 1),
        })
    })
}

/// Whether `holds` for some card and the rest of the hand.
fn for_some_card(
    hand: &mut [RealCard],
    mut holds: impl FnMut(RealCard, &mut [RealCard]) -> bool,
) -> bool {
    (0..hand.len()).any(|at| {
        hand.swap(0, at);
        let outcome = holds(hand[0], &mut hand[1..]);
        hand.swap(0, at);
        outcome
    })
}

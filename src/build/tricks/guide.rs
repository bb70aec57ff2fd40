//! Writes what the search knows about each sunk pattern, as the bytes of `tricks/live/guide.rs`.

use super::numbering::Numbering;
use super::order::Order;
use super::{moves, sure};
use crate::tricks::canonical::pattern::Pattern;

/// The facts and the leads. As literals they would take seconds to compile.
pub fn bytes(numbering: &Numbering) -> [Vec<u8>; 2] {
    let (sure, orders) = ([false, true].map(sure::of_every_pattern), [false, true].map(Order::new));
    let (mut facts, mut leads) = (Vec::new(), Vec::new());
    for &(pattern, is_trump) in &numbering.sunk {
        let (sure, order) = (&sure[usize::from(is_trump)], &orders[usize::from(is_trump)]);
        let sunk = |pattern: Option<Pattern>| {
            pattern.map_or(u16::MAX, |it| numbering.number(it, is_trump)).to_le_bytes()
        };
        let [leader, follower] = [pattern, pattern.flipped()].map(|side| sure[usize::from(side.0)]);
        let may_be_ruffed = is_trump && !sure::draws_all(pattern);
        let (own, is_void) = (moves::leads(pattern, numbering), pattern.follower() == 0);
        let discarded = moves::after_discard(pattern);
        let first_lead = u16::try_from(leads.len() / 8).expect("there are under 2^16 leads");
        facts.extend([leader.always, leader.on_lead, follower.always, may_be_ruffed.into()]);
        facts.extend(sunk(Some(pattern.flipped())));
        facts.extend(sunk(if is_trump { discarded.map(Pattern::flipped) } else { discarded }));
        facts.extend(first_lead.to_le_bytes());
        facts.extend([own.len() as u8, order.discard_score(pattern) as u8]);
        facts.extend([is_void.into(), is_trump.into(), 0, 0]);
        for lead in own {
            leads.extend(sunk(lead.won));
            leads.extend(sunk(if is_void { lead.won } else { lead.lost }.map(Pattern::flipped)));
            leads.extend([
                order.lead_score(pattern, lead) as u8,
                order.ducks_first(lead).into(),
                0,
                0,
            ]);
        }
    }
    [facts, leads]
}

//! Writes what the search knows about each sunk pattern, in the types of `tricks/live/guide.rs`.

use super::numbering::Numbering;
use super::order::Order;
use super::{moves, sure};
use crate::tricks::canonical::pattern::Pattern;

pub fn source(numbering: &Numbering) -> String {
    let (sure, orders) = ([false, true].map(sure::of_every_pattern), [false, true].map(Order::new));
    let (mut facts, mut leads) = (Vec::new(), Vec::new());
    for &(pattern, is_trump) in &numbering.sunk {
        let (sure, order) = (&sure[usize::from(is_trump)], &orders[usize::from(is_trump)]);
        let sunk = |pattern: Option<Pattern>| match pattern {
            Some(pattern) => format!("Sunk({})", numbering.number(pattern, is_trump)),
            None => "NO_MOVE".into(),
        };
        let [leader, follower] = [pattern, pattern.flipped()].map(|side| sure[usize::from(side.0)]);
        let may_be_ruffed = is_trump && !sure::draws_all(pattern);
        let (own, is_void) = (moves::leads(pattern, numbering), pattern.follower() == 0);
        let discarded = moves::after_discard(pattern);
        facts.push(format!(
            "Facts {{ sure: Sure({}), flipped: {}, discarded: {}, first_lead: {}, leads: {}, \
             discard_score: {}, follower_is_void: {is_void}, is_trump: {is_trump} }}",
            u32::from_le_bytes([
                leader.always,
                leader.on_lead,
                follower.always,
                may_be_ruffed.into()
            ]),
            sunk(Some(pattern.flipped())),
            sunk(if is_trump { discarded.map(Pattern::flipped) } else { discarded }),
            leads.len(),
            own.len(),
            order.discard_score(pattern),
        ));
        leads.extend(own.into_iter().map(|lead| {
            format!(
                "Lead {{ won: {}, lost: {}, score: {}, ducks_first: {} }}",
                sunk(lead.won),
                sunk(if is_void { lead.won } else { lead.lost }.map(Pattern::flipped)),
                order.lead_score(pattern, lead),
                order.ducks_first(lead),
            )
        }));
    }
    let list = |name: &str, element: &str, items: &[String]| {
        format!("static {name}: [{element}; {}] = [{}];\n", items.len(), items.join(",\n"))
    };
    list("FACTS", "Facts", &facts) + &list("LEADS", "Lead", &leads)
}

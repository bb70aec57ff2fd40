//! Writes what the search knows about each sunk pattern, in the types of `tricks/live/guide.rs`.

use super::numbering::Numbering;
use super::order::Order;
use super::{moves, sure};
use crate::tricks::canonical::pattern::Pattern;

pub fn source(numbering: &Numbering) -> String {
    let (sure, order) = (sure::of_every_pattern(), Order::new());
    let sunk = |pattern: Option<Pattern>| match pattern {
        Some(pattern) => format!("Sunk({})", numbering.number(pattern)),
        None => "NO_MOVE".into(),
    };
    let (mut facts, mut leads) = (Vec::new(), Vec::new());
    for &pattern in &numbering.sunk {
        let [leader, follower] = [pattern, pattern.flipped()].map(|side| sure[usize::from(side.0)]);
        let own = moves::leads(pattern, numbering);
        facts.push(format!(
            "Facts {{ sure: Sure({}), flipped: {}, discarded: {}, first_lead: {}, leads: {}, \
             discard_score: {}, follower_is_void: {} }}",
            u32::from_le_bytes([leader.always, leader.on_lead, follower.always, 0]),
            sunk(Some(pattern.flipped())),
            sunk(moves::after_discard(pattern)),
            leads.len(),
            own.len(),
            order.discard_score(pattern),
            pattern.follower() == 0,
        ));
        leads.extend(own.into_iter().map(|lead| {
            format!(
                "Lead {{ won: {}, lost: {}, score: {}, ducks_first: {} }}",
                sunk(lead.won),
                sunk(lead.lost.map(Pattern::flipped)),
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

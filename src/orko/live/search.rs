//! Null-window search: can the leader take so many tricks?

use super::cache::{Bounds, Cache, Key};
use super::guide::{Guide, distinct};
use super::moves::{Moves, Play};
use super::team::Team;
use crate::orko::layout::Layout;
use crate::orko::shape::COLOURS;
use crate::orko::table::Table;

/// Nearer the end than this, dividing the work costs more than it saves.
const LEAST_SHARED_TRICKS: u8 = 12;

/// The search ran out of nodes, or another thread finished it.
pub struct Stopped;

/// Whether the leader of `layout`, which has `tricks` left, can take `target` of them.
#[derive(Clone, Copy)]
struct Question {
    layout: Layout,
    tricks: u8,
    target: u8,
}

impl Question {
    /// The question at the next trick, and the answer to it that the present leader needs.
    #[inline(always)]
    fn after(self, lead: Play, reply: Play) -> (Question, bool) {
        let (layout, tricks) = (self.layout, self.tricks - 1);
        let led = layout.0[lead.colour()];
        if reply.colour() != lead.colour() {
            let discarded = layout.0[reply.colour()].without(reply.card());
            let layout = layout
                .with(lead.colour(), led.without(lead.card()))
                .with(reply.colour(), discarded);
            return (Question { layout, tricks, target: self.target - 1 }, true);
        }
        let layout = layout.with(lead.colour(), led.without_both(lead.card(), reply.card()));
        if reply.card() < lead.card() {
            (Question { layout, tricks, target: self.target - 1 }, true)
        } else {
            (
                Question { layout: layout.flipped(), tricks, target: self.tricks - self.target },
                false,
            )
        }
    }
}

#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub guide: &'a Guide,
    pub cache: &'a Cache,
    pub table: Option<&'a Table>,
    pub team: Option<&'a Team>,
    pub nodes_left: u64,
}

impl Search<'_> {
    /// The leader's tricks.
    pub fn value(&mut self, layout: Layout, tricks: u8) -> Result<u8, Stopped> {
        let Bounds { mut low, mut high } = self.guide.bounds(layout, tricks);
        while low < high {
            let target = (low + high).div_ceil(2);
            if self.reaches(Question { layout, tricks, target })? {
                low = target
            } else {
                high = target - 1
            }
        }
        Ok(low)
    }

    /// Sure tricks must have left the question open, so its target is from 1 to its tricks.
    fn reaches(&mut self, question: Question) -> Result<bool, Stopped> {
        let Question { layout, tricks, target } = question;
        if let Some(value) = self.probe(question) {
            return Ok(value >= target);
        }
        let key = Key::new(layout);
        let mut bounds = self.cache.get(key).unwrap_or(Bounds { low: 0, high: tricks });
        if let Some(known) = bounds.decide(target) {
            return Ok(known);
        }
        if self.nodes_left == 0 || self.team.is_some_and(|team| team.value.get().is_some()) {
            return Err(Stopped);
        }
        let nodes_before = self.nodes_left;
        self.nodes_left -= 1;

        let mut leads = Moves::default();
        for (colour, &pattern) in layout.0.iter().enumerate() {
            for card in distinct(pattern.leader()) {
                leads.add(Play::new(colour, card, self.guide.score(pattern, card)));
            }
        }
        let succeeds =
            |search: &mut Self, lead, mark| search.is_refuted(question, lead, mark).map(|is| !is);
        let found = self.any(&leads, tricks, key.0 << 8, succeeds)?;
        if found {
            bounds.low = target
        } else {
            bounds.high = target - 1
        }
        self.cache.put(key, bounds, nodes_before - self.nodes_left);
        Ok(found)
    }

    /// Whether some reply keeps the leader from his target.
    #[inline(always)]
    fn is_refuted(&mut self, question: Question, lead: Play, mark: u64) -> Result<bool, Stopped> {
        // Sure tricks settle many replies, so try them on all before searching any.
        let mut open = Moves::default();
        let led = question.layout.0[lead.colour()];
        let colours =
            if led.follower() == 0 { 0..COLOURS } else { lead.colour()..lead.colour() + 1 };
        for colour in colours {
            let pattern = question.layout.0[colour];
            for card in distinct(pattern.follower()) {
                let (next, needed) = question.after(lead, Play::new(colour, card, 0));
                match self.guide.bounds(next.layout, next.tricks).decide(next.target) {
                    Some(answer) if answer == needed => continue,
                    Some(_) => return Ok(true),
                    None => self.cache.prefetch(Key::new(next.layout)),
                }
                let score = if colour == lead.colour() {
                    self.guide.follow_score(pattern, lead.card(), card)
                } else {
                    self.guide.score(pattern, card)
                };
                open.add(Play::new(colour, card, score));
            }
        }
        self.any(&open, question.tricks, mark, |search, reply, _| {
            let (next, needed) = question.after(lead, reply);
            Ok(search.reaches(next)? != needed)
        })
    }

    /// Whether `holds` for one of the moves. Those that a teammate is in come last.
    #[inline(always)]
    fn any(
        &mut self,
        moves: &Moves,
        tricks: u8,
        node: u64,
        holds: impl Fn(&mut Self, Play, u64) -> Result<bool, Stopped>,
    ) -> Result<bool, Stopped> {
        let team = self.team.filter(|_| tricks >= LEAST_SHARED_TRICKS);
        let moves = moves.best_first();
        // A bit for each move still to try, and above it one for each that has been put off.
        let mut turns = (1u64 << moves.len()) - 1;
        while turns != 0 {
            let turn = turns.trailing_zeros() as usize;
            turns &= turns - 1;
            let (play, mark) = (moves[turn % 32], moves[turn % 32].mark(node));
            // The first move usually decides, so all threads help with it.
            if (1..32).contains(&turn) && team.is_some_and(|team| team.is_busy(mark)) {
                turns |= 1 << (32 + turn);
                continue;
            }
            team.inspect(|team| team.enter(mark));
            let outcome = holds(self, play, mark)?;
            team.inspect(|team| team.leave(mark));
            if outcome {
                return Ok(true);
            }
        }
        Ok(false)
    }

    #[inline(always)]
    fn probe(&self, question: Question) -> Option<u8> {
        self.table
            .filter(|table| question.tricks <= table.endgame)?
            .probe(question.layout, question.tricks)
    }
}

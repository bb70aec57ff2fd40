//! Null-window search: can the leader take so many tricks?
//!
//! Its moves and its sure tricks come from the guide, where the lemmas have been applied. A node
//! goes through its leads three times, the cheapest evidence first: sure tricks, then the table
//! or the cache, and only then search.

use super::bounds::Bounds;
use super::cache::{Cache, Key};
use super::guide::{Lead, NO_MOVE, Sure, facts};
use super::marks::Marks;
use crate::tricks::canonical::{Class, Sunk, sorted};
use crate::tricks::limits::{SUITS, each_suit};
use crate::tricks::table::diagram::Diagram;

/// How often a search asks whether to go on.
pub const NODES_PER_POLL: u64 = 256;
/// With fewer tricks, dividing the work costs more than it saves.
const LEAST_SHARED_TRICKS: u8 = 15;
/// Leads whose replies are all but settled are tried early. In the units of the guide's scores.
const OPEN_REPLY_COST: i16 = 16;

/// The search was told not to go on.
pub struct Interrupted;

/// Whether the leader of `class`, which has `tricks` left, can take `target` of them.
#[derive(Clone, Copy)]
pub struct Question {
    pub class: Class,
    pub tricks: u8,
    pub target: u8,
}

/// The question after a reply. The reply refutes its lead if the answer is `takes`.
#[derive(Clone, Copy)]
struct Reply {
    next: Question,
    /// Whether the reply takes the trick.
    takes: bool,
    key: Key,
}

/// A lead that is still in doubt, with its replies that are, the likeliest to refute it first.
#[derive(Clone, Copy)]
struct OpenLead {
    score: i16,
    first_reply: u16,
    replies: u16,
}

/// What a search works with.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub cache: &'a Cache,
    /// The search is 5% slower with a copy of it.
    pub table: Option<&'a Diagram<'a>>,
    /// The table has every class of this many tricks.
    pub endgame: u8,
    pub marks: Option<&'a Marks>,
    pub should_stop: &'a dyn Fn() -> bool,
}

pub struct Search<'a> {
    context: Context<'a>,
    pub nodes: u64,
    /// Stacks with the open moves of every node on the path.
    leads: Vec<OpenLead>,
    replies: Vec<Reply>,
}

impl<'a> Search<'a> {
    pub fn new(context: Context<'a>) -> Self {
        Self { context, nodes: 0, leads: Vec::with_capacity(64), replies: Vec::with_capacity(40) }
    }

    /// Answers a question that sure tricks have left open, so its target is from 1 to its tricks.
    pub fn reaches(&mut self, question: Question, key: Key) -> Result<bool, Interrupted> {
        let (Question { tricks, target, .. }, cache) = (question, self.context.cache);
        let bounds = cache.get(key).unwrap_or(Bounds { low: 0, high: tricks });
        if let Some(known) = bounds.decide(target) {
            return Ok(known);
        }
        let (nodes, leads, replies) = (self.nodes, self.leads.len(), self.replies.len());
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_POLL) && (self.context.should_stop)() {
            return Err(Interrupted);
        }
        let marks = self.context.marks.filter(|_| tricks >= LEAST_SHARED_TRICKS);
        marks.inspect(|marks| marks.enter(key.mark(target)));
        let found =
            self.list_leads(question) || self.look_up(leads) || self.search_leads(leads, marks)?;
        marks.inspect(|marks| marks.leave(key.mark(target)));
        self.leads.truncate(leads);
        self.replies.truncate(replies);
        cache.put(key, bounds.learning(target, found), self.nodes - nodes);
        Ok(found)
    }

    /// Stacks the leads that sure tricks leave open, unless they show that one succeeds.
    #[inline(always)]
    fn list_leads(&mut self, question: Question) -> bool {
        let Question { class, tricks, target } = question;
        let flipped = Class(each_suit(|suit| facts(class.0[suit]).flipped));
        let won = Outcome::new(Question { class, tricks: tricks - 1, target: target - 1 }, false);
        let lost = Question { class: flipped, tricks: tricks - 1, target: tricks - target };
        let outcomes = [won, Outcome::new(lost, true)];
        for suit in 0..SUITS {
            let facts = facts(class.0[suit]);
            for lead in facts.leads() {
                let first = self.replies.len();
                let is_refuted = match facts.follower_is_void {
                    true => self.list_discards(&outcomes, suit, lead),
                    false => self.list_follows(&outcomes, suit, lead),
                };
                let (first_reply, replies) = (first as u16, (self.replies.len() - first) as u16);
                match replies {
                    _ if is_refuted => self.replies.truncate(first),
                    0 => return true,
                    _ => {
                        self.leads.push(OpenLead { score: lead.score.into(), first_reply, replies })
                    }
                }
            }
        }
        false
    }

    #[inline(always)]
    fn list_follows(&mut self, outcomes: &[Outcome; 2], suit: usize, lead: Lead) -> bool {
        for takes in [!lead.ducks_first, lead.ducks_first] {
            let left = if takes { lead.lost } else { lead.won };
            if left != NO_MOVE && self.list_reply(outcomes[usize::from(takes)].with(suit, left)) {
                return true;
            }
        }
        false
    }

    #[inline(always)]
    fn list_discards(&mut self, [won, lost]: &[Outcome; 2], led: usize, lead: Lead) -> bool {
        let won = won.with(led, lead.won);
        let of = |suit: usize| facts(won.next.class.0[suit]);
        let scored =
            each_suit(|suit| suit as i16 - SUITS as i16 * i16::from(of(suit).discard_score));
        for scored in sorted(scored) {
            let suit = scored as usize % SUITS;
            let left = of(suit).discarded;
            let outcome = || if of(suit).is_trump { lost.with(led, lead.lost) } else { won };
            if left != NO_MOVE && self.list_reply(outcome().with(suit, left)) {
                return true;
            }
        }
        false
    }

    /// Whether sure tricks show that the reply refutes its lead. If they do not tell, it is stacked.
    #[inline(always)]
    fn list_reply(&mut self, Outcome { next, takes, sure }: Outcome) -> bool {
        let answer = sure.bounds(next.tricks).decide(next.target);
        if answer.is_none() {
            let key = Key::new(next.class);
            self.context.cache.prefetch(key);
            self.replies.push(Reply { next, takes, key });
        }
        answer == Some(takes)
    }

    /// Drops the moves that the table or the cache settles, unless they show that a lead succeeds.
    #[inline(always)]
    fn look_up(&mut self, first_lead: usize) -> bool {
        let mut kept = first_lead;
        'leads: for at in first_lead..self.leads.len() {
            let mut lead = self.leads[at];
            let replies = &mut self.replies[lead.first_reply.into()..][..lead.replies.into()];
            lead.replies = 0;
            for at in 0..replies.len() {
                match self.context.known(&replies[at]) {
                    Some(answer) if answer == replies[at].takes => continue 'leads,
                    Some(_) => continue,
                    None => replies[usize::from(lead.replies)] = replies[at],
                }
                lead.replies += 1;
                lead.score -= OPEN_REPLY_COST;
            }
            if lead.replies == 0 {
                return true;
            }
            self.leads[kept] = lead;
            kept += 1;
        }
        self.leads.truncate(kept);
        false
    }

    /// Whether search finds that an open lead succeeds.
    #[inline(always)]
    fn search_leads(&mut self, first: usize, marks: Option<&Marks>) -> Result<bool, Interrupted> {
        let end = self.leads.len();
        for turn in first..end {
            // The first lead usually decides, so all threads help with it.
            let marks = marks.filter(|_| turn > first);
            let worth = |at: usize| {
                let lead = self.leads[at];
                (!self.is_busy(lead.first_reply.into(), marks), lead.score)
            };
            let (mut best, mut most) = (turn, worth(turn));
            for (at, worth) in (turn + 1..end).map(|at| (at, worth(at))) {
                (best, most) = if worth > most { (at, worth) } else { (best, most) };
            }
            self.leads.swap(turn, best);
            if !self.is_refuted(self.leads[turn])? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether search finds a reply that keeps the leader from his target.
    #[inline(always)]
    fn is_refuted(&mut self, lead: OpenLead) -> Result<bool, Interrupted> {
        let (first, end) = (lead.first_reply.into(), usize::from(lead.first_reply + lead.replies));
        for turn in first..end {
            if turn > first && self.is_busy(turn, self.context.marks) {
                self.replies.swap(turn, end - 1);
            }
            let Reply { next, takes, key } = self.replies[turn];
            if self.reaches(next, key)? == takes {
                return Ok(true);
            }
        }
        Ok(false)
    }

    #[inline(always)]
    fn is_busy(&self, reply: usize, marks: Option<&Marks>) -> bool {
        let mark = |Reply { next, key, .. }: Reply| key.mark(next.target);
        marks.is_some_and(|marks| marks.is_busy(mark(self.replies[reply])))
    }
}

impl Context<'_> {
    /// The answer after a reply, if the table or the cache has it.
    #[inline(always)]
    fn known(&self, Reply { next, key, .. }: &Reply) -> Option<bool> {
        match &self.table {
            Some(table) if next.tricks <= self.endgame => {
                Some(table.probe(next.class, next.tricks)? >= next.target)
            }
            _ => self.cache.get(*key)?.decide(next.target),
        }
    }
}

/// The question after a trick, built up a suit at a time with its sure tricks.
#[derive(Clone, Copy)]
struct Outcome {
    next: Question,
    takes: bool,
    sure: Sure,
}

impl Outcome {
    #[inline(always)]
    fn new(next: Question, takes: bool) -> Self {
        Self { next, takes, sure: Sure::of(next.class) }
    }

    #[inline(always)]
    fn with(self, suit: usize, left: Sunk) -> Self {
        let next = Question { class: self.next.class.with(suit, left), ..self.next };
        Self { next, sure: self.sure.changed(self.next.class.0[suit], left), ..self }
    }
}

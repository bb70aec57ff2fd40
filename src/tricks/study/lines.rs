//! Compares two cards in an open position, by the best line after each.

use super::reason::{Fact, Reason, Topic, Why};
use crate::base::{Control, Stopped};
use crate::solver::Solver;
use crate::tricks::cards::Card;
use crate::tricks::notation::Notation;
use crate::tricks::position::Position;
use crate::tricks::round::{Round, Side, Trick};
use crate::tricks::solver::TrickGame;

/// A reason names at most so many ideas.
const MOST_IDEAS: usize = 2;

impl<G: TrickGame> Solver<G> {
    /// Why one legal card is at least as good as another. With no rival it is the only one.
    pub(crate) fn reason(
        &self,
        position: &Position<G>,
        card: Card<G>,
        rival: Option<Card<G>>,
        control: Control,
    ) -> Result<Reason<G>, Stopped> {
        let evaluator = self.engine().start(control);
        let lines = evaluator.in_time(position, |_| {
            [card, rival.unwrap_or(card)].map(|first| evaluator.line(position, Some(first)))
        })?;
        let pair = Pair { position, lines: &lines };
        let [most, least] = pair.count(|trick| trick.winner == Side::Hand);
        let facts = match rival {
            None => vec![Fact::new(Topic::Only, [0.0; 2])],
            Some(rival) if position.are_equal(card, rival) => {
                vec![Fact::new(Topic::Equal, [0.0; 2])]
            }
            Some(_) if most == least => vec![Fact::new(Topic::Level, [most, least])],
            Some(rival) => {
                [vec![Fact::new(Topic::Tricks, [most, least])], pair.ideas(card, rival)].concat()
            }
        };
        let mut replies = position.after(card).0.legal_cards().cards();
        let takes = position.led.map_or_else(
            || !replies.any(|it| it.beats(card, position.trump)),
            |led| card.beats(led, position.trump),
        );
        Ok(Reason {
            why: if rival.is_some() { Why::Exact } else { Why::Only },
            card,
            takes: takes.into(),
            up: None,
            worth: 0.0,
            error: 0.0,
            rival,
            margin: most - least,
            prize: 0.0,
            clear: most > least,
            facts,
            lost_trick: pair.lost_trick(),
            lines: rival.map(|_| lines),
        })
    }

    /// The cards of a line in whose place every other legal card, of which there is one, would cost a trick.
    pub(crate) fn critical(
        &self,
        position: &Position<G>,
        line: &[Card<G>],
        control: Control,
    ) -> Result<Vec<Card<G>>, Stopped> {
        let (evaluator, mut round) = (self.engine().start(control), Round::new(*position));
        let is_critical = |&card: &Card<G>| {
            let now = round.position();
            round.play_legal(card);
            let value = evaluator.value(&now);
            now.legal_cards().len() > 1
                && evaluator.moves(&now).all(|it| it.card == card || it.tricks < value)
        };
        evaluator.in_time(position, |_| line.iter().copied().filter(is_critical).collect())
    }
}

/// The lines after the best card and after its rival.
struct Pair<'a, G: Notation> {
    position: &'a Position<G>,
    lines: &'a [Vec<Trick<G>>; 2],
}

/// The card with which the player took a trick, if he did.
fn winner<G: Notation>(trick: &Trick<G>) -> Option<Card<G>> {
    (trick.winner == Side::Hand).then_some(if trick.leader == Side::Hand {
        trick.lead
    } else {
        trick.reply
    })
}

impl<G: Notation> Pair<'_, G> {
    fn count(&self, counts: impl Fn(&Trick<G>) -> bool) -> [f64; 2] {
        self.lines.each_ref().map(|line| line.iter().filter(|trick| counts(trick)).count() as f64)
    }

    fn lost_trick(&self) -> Option<usize> {
        let (mut ahead, mut lost) = (0, None);
        for (at, (best, rival)) in self.lines[0].iter().zip(&self.lines[1]).enumerate() {
            ahead += i32::from(best.winner == Side::Hand) - i32::from(rival.winner == Side::Hand);
            lost = lost.or(Some(at)).filter(|_| ahead > 0);
        }
        lost
    }

    /// Those that the lines show, from the most telling. The last always holds.
    fn ideas(&self, card: Card<G>, rival: Card<G>) -> Vec<Fact<G>> {
        let (Position { trump, hand, led, .. }, first) = (*self.position, self.lines[0][0]);
        let ruffs = |side| self.count(|trick| trick.winner == side && trick.is_ruffed(trump));
        let won_with = |card| self.count(|trick| winner(trick) == Some(card));
        let now = self.lines.each_ref().map(|line| f64::from(line[0].winner == Side::Hand));
        let more = |topic, [best, rival]: [f64; 2]| {
            (best > rival).then(|| Fact::new(topic, [best, rival]))
        };
        let naming = |card, fact: Option<Fact<G>>| fact.map(|it| Fact { card: Some(card), ..it });

        let is_trump = |card: Card<G>| Some(card.suit()) == trump;
        let draws = led.is_none() && is_trump(card) && is_trump(first.reply) && !is_trump(rival);
        let [ruffed, ruffed_else] = ruffs(Side::Against);
        let his_ruffs = Fact::new(
            if draws { Topic::DrawsTrumps } else { Topic::Ruffed },
            [ruffed, ruffed_else],
        );
        let is_discard = led.is_some_and(|led| led.suit() != rival.suit()) && !is_trump(rival);
        let guarded = hand
            .cards()
            .filter(|&it| is_discard && it.beats(rival, None) && won_with(rival)[0] == 0.0);
        let guard = guarded
            .filter(|it| it.suit() != card.suit())
            .find_map(|it| naming(it, more(Topic::Guard, won_with(it))));
        // To win with it later is no gain beside winning with it now, unless the other card wins now too.
        let keeps = more(Topic::Keeps, [won_with(rival)[0], 0.0]).filter(|_| now[0] >= now[1]);
        let led_in = self.lines.each_ref().map(|line| {
            line[1..]
                .iter()
                .filter(|it| it.leader == Side::Against && it.winner == Side::Hand)
                .count() as f64
        });
        let exit = more(Topic::Exit, led_in).filter(|_| now[0] < now[1]);
        let ideas = [
            (ruffed < ruffed_else).then_some(his_ruffs).filter(|_| draws),
            guard,
            more(Topic::Takes, now),
            exit,
            keeps,
            (ruffed < ruffed_else).then_some(his_ruffs).filter(|_| !draws),
            more(Topic::Ruffs, ruffs(Side::Hand)),
        ];
        let mut ideas = Vec::from_iter(ideas.into_iter().flatten().take(MOST_IDEAS));
        let in_suit = |card: Card<G>| {
            naming(
                card,
                more(
                    Topic::Suit,
                    self.count(|it| winner(it).is_some_and(|it| it.suit() == card.suit())),
                ),
            )
        };
        let winners = self.lines[0].iter().rev().filter_map(winner);
        ideas.extend(
            winners
                .filter_map(in_suit)
                .max_by_key(|it| it.card.map(|card| won_with(card)[1] == 0.0))
                .filter(|_| ideas.is_empty()),
        );
        ideas
    }
}

//! Deals the cards that a player has not seen, so that every deck which fits his view is equally
//! likely.
//!
//! The opponent's unseen cards lie in *places* of the deck: those that he was dealt, and those that
//! he has drawn face down. A card that he plays may have come from any place that allows it, and
//! which one it was decides what the rest can be. So the dealer first counts the decks that follow
//! from each such choice, and then chooses in proportion to the counts.

use std::collections::HashMap;

use super::state::{Deck, HELD, State, all_cards};
use super::view::View;
use crate::base::Random;
use crate::whist::cards::{Card, Hand};

/// What the view tells of the opponent's places, in order.
#[derive(Clone, Copy)]
enum Event {
    Plays(Card),
    /// He fails to follow the suit of these cards.
    Lacks(Hand),
    Draws(usize),
}

/// A moment at which he plays an unseen card, or the present.
struct Node {
    /// What each of his places can hold, oldest first. Each allows all that the one before does.
    held: Vec<Hand>,
    /// The node that follows if the card comes from each of them. It is empty for the present.
    next: Vec<Option<usize>>,
}

pub struct Dealer<'a> {
    pub view: &'a View,
    events: Vec<Event>,
    unseen: Vec<Card>,
    /// Each comes after those that follow from it, so the start of the game is the last.
    nodes: Vec<Node>,
    /// For each node and place, the decks in which the card comes from there.
    weights: Vec<Vec<f64>>,
}

fn events(view: &View) -> Vec<Event> {
    let face_up = Hand::from_iter((0..HELD).filter_map(|trick| view.up(trick)));
    let plays = |card: Card| (!face_up.contains(card)).then_some(Event::Plays(card));
    let mut events = Vec::new();
    for (number, trick) in view.tricks().iter().enumerate() {
        let he_replies = trick.leader == view.side();
        events.extend(plays(if he_replies { trick.reply } else { trick.lead }));
        if he_replies && trick.reply.suit() != trick.lead.suit() {
            events.push(Event::Lacks(all_cards().of_suit(trick.lead.suit())));
        }
        if trick.winner == view.side() && number < HELD {
            events.push(Event::Draws(2 * (HELD + number) + 1));
        }
    }
    let he_leads = view.leader() != view.side();
    events.extend(view.led().filter(|_| he_leads).and_then(plays));
    events
}

/// Removes and gives the place that has so many older ones.
#[inline(always)]
fn take_place(places: &mut u64, older: usize) -> usize {
    let place = (0..older).fold(*places, |left, _| left & (left - 1)).trailing_zeros();
    *places ^= 1 << place;
    place as usize
}

impl<'a> Dealer<'a> {
    pub fn new(view: &'a View) -> Self {
        let (events, unseen) = (events(view), Vec::from_iter(view.unseen));
        let mut dealer = Self { view, events, unseen, nodes: Vec::new(), weights: Vec::new() };
        dealer.node(0, vec![all_cards(); HELD], &mut HashMap::new());
        let decks = dealer.decks(Hand::default());
        let weights =
            |node: &Node| node.next.iter().map(|next| next.map_or(0.0, |at| decks[at])).collect();
        Self { weights: dealer.nodes.iter().map(weights).collect(), ..dealer }
    }

    /// The number of the node that he comes to from an event on, with these places.
    fn node(
        &mut self,
        event: usize,
        mut held: Vec<Hand>,
        known: &mut HashMap<(usize, Vec<Hand>), usize>,
    ) -> usize {
        let played = match self.events.get(event) {
            Some(&Event::Plays(card)) => Some(card),
            Some(&Event::Lacks(suit)) => {
                held.iter_mut().for_each(|can_be| *can_be = can_be.less(suit));
                return self.node(event + 1, held, known);
            }
            Some(Event::Draws(_)) => {
                held.push(all_cards());
                return self.node(event + 1, held, known);
            }
            None => None,
        };
        if let Some(&node) = known.get(&(event, held.clone())) {
            return node;
        }
        let mut next = Vec::new();
        for (at, can_be) in held.iter().enumerate().filter(|_| played.is_some()) {
            let rest = || [&held[..at], &held[at + 1..]].concat();
            next.push(match next.last() {
                Some(&same) if held[at - 1] == *can_be => same,
                _ => played
                    .filter(|&card| can_be.contains(card))
                    .map(|_| self.node(event + 1, rest(), known)),
            });
        }
        known.insert((event, held.clone()), self.nodes.len());
        self.nodes.push(Node { held, next });
        self.nodes.len() - 1
    }

    /// From each node on: the ways to fill his places, if he now holds none of the `barred` cards
    /// unseen. The order of the stock multiplies all alike, and is left out.
    fn decks(&self, barred: Hand) -> Vec<f64> {
        let (allowed, mut decks) = (self.view.unseen.less(barred), Vec::new());
        for Node { held, next } in &self.nodes {
            let choices = |(older, can_be): (usize, &Hand)| {
                Hand::of_bits(can_be.0 & allowed.0).len().saturating_sub(older) as f64
            };
            decks.push(match next[..] {
                [] => held.iter().enumerate().map(choices).product(),
                _ => next.iter().flatten().map(|&node| decks[node]).sum(),
            });
        }
        decks
    }

    /// The part of all decks in which he now holds none of these cards.
    fn chance_of_none(&self, barred: Hand) -> f64 {
        let all = |barred| self.decks(barred).last().copied().unwrap_or(0.0);
        match [self.view.known_against(), self.view.unseen()].map(|it| it.0 & barred.0 != 0) {
            [true, _] => 0.0,
            [_, true] => all(barred) / all(Hand::default()),
            _ => 1.0,
        }
    }

    /// The chance that a legal card takes the trick in play, if he beats it whenever he can.
    pub fn takes(&self, card: Card) -> f64 {
        let trump = self.view.trump();
        if let Some(led) = self.view.led() {
            return card.beats(led, Some(trump)).into();
        }
        let [suit, trumps] = [card.suit(), trump].map(|suit| all_cards().of_suit(suit));
        let higher = suit.cards().filter(|other| other.rank() > card.rank()).collect();
        let can_trump =
            self.chance_of_none(suit) - self.chance_of_none(Hand::of_bits(suit.0 | trumps.0));
        (self.chance_of_none(higher) - can_trump).clamp(0.0, 1.0)
    }

    /// The game so far, with a deck that fits.
    pub fn state(&self) -> State {
        let mut state = State::new(&self.deal(&mut Random::new(0)));
        self.view.played().for_each(|card| state.play(card));
        state
    }

    /// At the last trick of the stock: the game with each card that can lie face down, and its chance.
    pub fn last_deals(&self) -> impl Iterator<Item = (State, f64)> {
        let state = self.state();
        self.view.unseen().cards().filter_map(move |card| {
            let chance = self.chance_of_none(Hand::default().with(card));
            (chance > 0.0).then(|| (state.with_last_card(card), chance))
        })
    }

    /// A deck that gives the view.
    #[inline(always)]
    pub fn deal(&self, random: &mut Random) -> Deck {
        let (mut deck, mut node) = (self.view.deck, self.nodes.len() - 1);
        let first = HELD * self.view.side().other() as usize;
        // A bit for each of his places, which are oldest first in the deck too.
        let mut places = ((1u64 << HELD) - 1) << first;
        for event in &self.events {
            match *event {
                Event::Plays(card) => {
                    let at = random.weighted(&self.weights[node]);
                    deck[take_place(&mut places, at)] = card;
                    node = self.nodes[node].next[at].unwrap_or(node);
                }
                Event::Draws(place) => places |= 1 << place,
                Event::Lacks(_) => {}
            }
        }
        // The oldest places come first, so a card that fits is always left.
        let mut rest = self.unseen.clone();
        let stock = (self.view.next_place..deck.len()).map(|place| (place, all_cards()));
        let held = self.nodes[node].held.iter().map(|&can_be| (take_place(&mut places, 0), can_be));
        for (place, can_be) in held.chain(stock) {
            let mut at = random.below(rest.len() as u64) as usize;
            while !can_be.contains(rest[at]) {
                at = random.below(rest.len() as u64) as usize;
            }
            deck[place] = rest.swap_remove(at);
        }
        deck
    }
}

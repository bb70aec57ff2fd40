//! A record that is being entered, card by card.

use serde::Serialize;

use super::record::Record;
use super::state::{HELD, all_cards};
use super::view::{Due, View};
use crate::tricks::Side;
use crate::whist::cards::{Card, Hand};

/// What a card is in a record.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// One of the first 13.
    Hand,
    /// Turned up on the stock.
    Up,
    /// Played by the user.
    Play,
    /// Played by the opponent.
    Against,
    /// Drawn by the user after a lost trick.
    Drawn,
}

impl Record {
    /// What comes next.
    pub fn due(&self) -> Option<Role> {
        Some(match self.view.as_ref().map(|view| (view.due(), view.side())) {
            None if self.dealt.len() < HELD => Role::Hand,
            None | Some((Due::Up, _)) => Role::Up,
            Some((Due::Played(side), you)) if side == you => Role::Play,
            Some((Due::Played(_), _)) => Role::Against,
            Some((Due::Drawn, _)) => Role::Drawn,
            Some((Due::Nothing, _)) => return None,
        })
    }

    /// What this card is if it comes next. Either player may lead first.
    pub fn role(&self, card: Card) -> Option<Role> {
        self.before(card).due()
    }

    /// With the first leader that this card makes, if that is still open.
    fn before(&self, card: Card) -> Self {
        let leader = if self.dealt.contains(&card) { Side::Hand } else { Side::Against };
        self.led_by(leader).unwrap_or_else(|| self.clone())
    }

    /// Its cards in the order of the record.
    pub fn cards(&self) -> Vec<Card> {
        let Some(view) = &self.view else { return self.dealt.clone() };
        let tricks = (0..=view.tricks().len()).flat_map(|trick| view.part(trick));
        Hand::of_distinct(&self.dealt).listed().into_iter().chain(tricks).collect()
    }

    /// With this side as the first leader, if that is still open.
    pub fn led_by(&self, side: Side) -> Option<Self> {
        let view = self.view.as_ref().filter(|view| view.played().next().is_none())?;
        let mut record = self.clone();
        record.view = View::new(side, view.hand(), view.up(0)?).ok();
        Some(record.with_score(self.score))
    }

    /// With one more card, if that can come next. Either player may lead first.
    fn with(&self, card: Card) -> Option<Self> {
        let (hand, mut longer) = (Hand::of_distinct(&self.dealt), self.before(card));
        match &mut longer.view {
            Some(view) => view.see(card).ok()?,
            None if hand.contains(card) => return None,
            None if hand.len() < HELD => longer.dealt.push(card),
            None => longer.view = View::new(Side::Hand, hand, card).ok(),
        }
        Some(longer.with_score(self.score))
    }

    /// The record itself, before each of its cards.
    pub fn steps(&self) -> Vec<Self> {
        let start = Self::default().with_score(self.score);
        let after = |record: &mut Self, card| Some(std::mem::replace(record, record.with(card)?));
        self.cards().into_iter().scan(start, after).collect()
    }

    /// Each card that can come next, with the record that it makes if as many of the `later` cards
    /// follow as still fit in their roles. The first of those is the one that it replaces. That may
    /// have been mistaken for the new card throughout, and then the two are exchanged.
    pub fn next(&self, later: &[(Card, Option<Role>)]) -> Vec<(Card, Self)> {
        let made = |card: Card| {
            let start = self.with(card)?;
            let Some((&(old, _), rest)) = later.split_first() else { return Some((card, start)) };
            let exchanged = |it| [(old, card), (card, old)].into_iter().find(|pair| pair.0 == it);
            let both = [true, false].map(|exchanges| {
                let mut record = start.clone();
                for &(it, role) in rest {
                    let it = exchanged(it).filter(|_| exchanges).map_or(it, |(_, other)| other);
                    let Some(longer) = record.with(it).filter(|_| record.role(it) == role) else {
                        break;
                    };
                    record = longer;
                }
                record
            });
            Some((card, both.into_iter().max_by_key(|record| record.cards().len())?))
        };
        all_cards().listed().into_iter().filter_map(made).collect()
    }
}

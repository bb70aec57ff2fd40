//! What one player has seen, card by card, and whether that can arise.

use super::state::{Deck, HELD, Score, all_cards};
use crate::base::{Cause, Result, StateError};
use crate::tricks::{Side, Trick};
use crate::whist::cards::{Card, Hand, Position, Suit, Whist};

/// All that one player has seen of a game that can arise. [`Side::Hand`] led the first trick.
///
/// It is written as a record, `HAND / UP LEAD REPLY [DRAWN] / … / UP [LEAD]`: the cards that he was
/// dealt, and for each trick the face-up card, both cards played, and the card that he drew if he
/// lost it. From trick 14 on a part is `LEAD REPLY`. It starts with `score all` if all tricks
/// count. `{:#}` puts each part on a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    side: Side,
    score: Option<Score>,
    /// The places that he has not seen hold any card.
    pub(super) deck: Deck,
    /// How far the stock has been seen, or gone to the opponent.
    pub(super) next_place: usize,
    hand: Hand,
    /// The opponent's cards that were won face up.
    shown: Hand,
    /// What each of his others can be: no suit that he has failed to follow since he got it. The
    /// oldest is first, so each can be all that the one before can.
    pub(super) hidden: Vec<Hand>,
    pub(super) unseen: Hand,
    tricks: Vec<Trick<Whist>>,
    led: Option<Card>,
}

/// The kind of card that a view takes next.
#[derive(Clone, Copy, PartialEq)]
pub enum Due {
    Drawn,
    Up,
    Played(Side),
    Nothing,
}

impl View {
    /// The hand must have 13 cards.
    pub(super) fn new(side: Side, hand: Hand, up: Card) -> Result<Self> {
        let (mut deck, own) = ([up; 4 * HELD], HELD * side as usize);
        deck[own..].iter_mut().zip(hand).for_each(|(place, card)| *place = card);
        let mut view = Self {
            side,
            score: None,
            deck,
            next_place: 2 * HELD,
            hand,
            shown: Hand::default(),
            hidden: vec![all_cards(); HELD],
            unseen: all_cards().less(hand),
            tricks: Vec::new(),
            led: None,
        };
        view.see(up).map(|()| view)
    }

    /// Whose view it is.
    pub fn side(&self) -> Side {
        self.side
    }

    /// Which tricks count, if the record says. It then holds whatever a [`Player`](super::Player)
    /// has been told.
    pub fn score(&self) -> Option<Score> {
        self.score
    }

    pub(super) fn with_score(self, score: Option<Score>) -> Self {
        Self { score, ..self }
    }

    /// The trump suit.
    pub fn trump(&self) -> Suit {
        self.deck[2 * HELD].suit()
    }

    /// His cards now.
    pub fn hand(&self) -> Hand {
        self.hand
    }

    /// The cards that the opponent is known to hold: those that he won face up, and all of them
    /// once the stock is gone.
    pub fn known_against(&self) -> Hand {
        let is_all_known = self.next_place == self.deck.len();
        Hand::of_bits(self.shown.0 | if is_all_known { self.unseen.0 } else { 0 })
    }

    /// The cards that may be in the opponent's hand or in the stock.
    pub fn unseen(&self) -> Hand {
        self.unseen.less(self.known_against())
    }

    /// How many cards the opponent holds.
    pub fn cards_against(&self) -> usize {
        self.shown.len() + self.hidden.len()
    }

    /// The tricks that are complete.
    pub fn tricks(&self) -> &[Trick<Whist>] {
        &self.tricks
    }

    /// The card that has been led to the trick in play.
    pub fn led(&self) -> Option<Card> {
        self.led
    }

    /// The face-up card of a trick, counted from 0, if he has seen one.
    pub fn up(&self, trick: usize) -> Option<Card> {
        self.deck[2 * HELD..self.next_place].iter().step_by(2).nth(trick).copied()
    }

    /// The card that he drew face down after a trick, if he lost it.
    pub fn drawn(&self, trick: usize) -> Option<Card> {
        self.tricks.get(trick).filter(|trick| trick.winner != self.side)?;
        self.deck[..self.next_place].get(2 * (HELD + trick) + 1).copied()
    }

    /// The cards in the stock, the face-up one included.
    pub fn stock(&self) -> usize {
        2 * HELD.saturating_sub(self.tricks.len())
    }

    /// The tricks that count which a player has taken.
    pub fn taken(&self, side: Side, score: Score) -> u8 {
        let counting = self.tricks.iter().skip(2 * HELD - usize::from(score.tricks()));
        counting.filter(|trick| trick.winner == side).count() as u8
    }

    /// The cards that have been played, in order.
    pub fn played(&self) -> impl Iterator<Item = Card> {
        self.tricks.iter().flat_map(|trick| [trick.lead, trick.reply]).chain(self.led)
    }

    /// The cards of a trick, counted from 0, as a record has them.
    pub(super) fn part(&self, trick: usize) -> impl Iterator<Item = Card> {
        self.up(trick)
            .into_iter()
            .chain(self.played().skip(2 * trick).take(2))
            .chain(self.drawn(trick))
    }

    /// The cards that he may play, which are none unless it is his turn.
    pub fn legal_cards(&self) -> Hand {
        let hand = if self.due() == Due::Played(self.side) { self.hand } else { Hand::default() };
        Position { trump: None, hand, against: Hand::default(), led: self.led }.legal_cards()
    }

    /// Who leads the trick in play.
    pub fn leader(&self) -> Side {
        self.tricks.last().map_or(Side::Hand, |trick| trick.winner)
    }

    pub(crate) fn due(&self) -> Due {
        let leader = self.leader();
        // The places of the stock that play has reached: two for each trick, and the face-up card.
        match (2 * (HELD + self.tricks.len()) + 1).min(self.deck.len()) - self.next_place {
            0 if self.tricks.len() == 2 * HELD => Due::Nothing,
            0 => Due::Played(if self.led.is_some() { leader.other() } else { leader }),
            _ if self.next_place.is_multiple_of(2) => Due::Up,
            _ => Due::Drawn,
        }
    }

    /// Takes the card that is due. After an error the view is of no use.
    pub(super) fn see(&mut self, card: Card) -> Result {
        let refuse = |cause, words: &str| {
            Err(StateError::impossible(format!("\"{card}\" {words}")).because(cause, card))
        };
        let refusal = |words: &str| refuse(Cause::RuledOut, words);
        let due = self.due();
        let is_own = due == Due::Played(self.side);
        let held = match due {
            _ if is_own => self.hand,
            Due::Played(_) => Hand::of_bits(self.shown.0 | self.unseen.0),
            _ => self.unseen,
        };
        match self.led {
            _ if due == Due::Nothing => return refusal("comes after the last trick"),
            _ if self.played().any(|gone| gone == card) => {
                return refuse(Cause::Played, "has been played already");
            }
            _ if !is_own && self.hand.contains(card) => {
                let place = if matches!(due, Due::Played(_)) {
                    "it is the opponent's turn"
                } else {
                    "so not in the stock"
                };
                return refusal(&format!("is in your hand, and {place}"));
            }
            _ if is_own && !held.contains(card) => {
                return refuse(Cause::NotYours, "is not in your hand");
            }
            _ if self.up(self.tricks.len()) == Some(card) => return refusal("is the face-up card"),
            _ if !held.contains(card) => {
                return refusal("has been won by the opponent, and so is not in the stock");
            }
            Some(led) if led.suit() != card.suit() => {
                let (known, who) = if is_own {
                    (self.hand, "you hold")
                } else {
                    (self.shown, "the opponent holds")
                };
                let following = known.of_suit(led.suit());
                if !following.is_empty() {
                    let words = format!("does not follow {led}, though {who} {following}");
                    return refuse(Cause::MustFollow, &words);
                }
            }
            _ => {}
        }
        match due {
            _ if is_own => self.hand = self.hand.without(card),
            Due::Played(_) if self.shown.contains(card) => self.shown = self.shown.without(card),
            // The oldest card that it can be leaves the most freedom to the rest.
            Due::Played(_) => match self.hidden.iter().position(|it| it.contains(card)) {
                Some(at) => _ = self.hidden.remove(at),
                None => {
                    let suit = card.suit().name();
                    return refusal(&format!(
                        "cannot be the opponent's: he has failed to follow {suit}, and cannot have drawn it since"
                    ));
                }
            },
            _ => {
                (self.deck[self.next_place], self.next_place) = (card, self.next_place + 1);
                self.hand = if due == Due::Drawn { self.hand.with(card) } else { self.hand };
            }
        }
        self.unseen = self.unseen.without(card);
        if let Due::Played(side) = due {
            self.play(side, card);
        }
        // Hall's condition, which is simple since each card can be all that the older ones can.
        let has_room =
            |(older, it): (usize, &Hand)| Hand::of_bits(it.0 & self.unseen.0).len() > older;
        match self.hidden.iter().enumerate().all(has_room) {
            true => Ok(()),
            false => refusal(
                "leaves too few cards for the opponent's hand, given the suits that he has failed to follow",
            ),
        }
    }

    fn play(&mut self, side: Side, reply: Card) {
        let Some(lead) = self.led.take() else { return self.led = Some(reply) };
        if side != self.side && reply.suit() != lead.suit() {
            let void = all_cards().of_suit(lead.suit()).0;
            self.hidden.iter_mut().for_each(|it| it.0 &= !void);
        }
        let winner = if reply.beats(lead, Some(self.trump())) { side } else { side.other() };
        match self.up(self.tricks.len()) {
            Some(up) if winner == self.side => {
                self.hand = self.hand.with(up);
                self.hidden.push(all_cards());
                self.next_place += 1;
            }
            Some(up) => self.shown = self.shown.with(up),
            None => {}
        }
        self.tricks.push(Trick { leader: side.other(), lead, reply, winner });
    }
}

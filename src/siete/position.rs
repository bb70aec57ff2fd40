//! What the side to move can see, and whether that can arise.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize};

use super::cards::{Card, Cards, KINDS, WILD};
use super::moves::Move;
use super::rules::{NO_WILD, Rules, too_many};
use crate::base::error::StateError;
use crate::base::serial::{Text, parsed};
use crate::base::text::words::named;
use crate::points::names::{self, Named};
use crate::points::values::{LIMIT, in_points};

/// What the side to move can see. Written `[min|max] PLAYER [/ BANK]`, with the cards in the order
/// in which they came.
///
/// `x` marks the player's hidden card, which is otherwise his first: `4 F`, or `F x3 2` after a
/// swap. The bank sees only the mark, as in `F x 2 / 5`, unless he has shown 7½: `7 F / 6`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(into = "Text")]
pub struct Position {
    pub(super) bet: Option<Move>,
    /// The player's cards before the hidden one.
    pub(super) shown: Vec<Card>,
    pub(super) hidden: Option<Card>,
    pub(super) hit: Vec<Card>,
    /// It is the bank's turn if there are any.
    pub(super) bank: Vec<Card>,
}

fn refuse<T>(message: impl Into<String>) -> Result<T, StateError> {
    Err(StateError::impossible(message))
}

impl Position {
    /// With no card after those that swaps have shown.
    pub(super) fn start(bet: Option<Move>, shown: &[Card]) -> Self {
        Self { bet, shown: shown.into(), hidden: None, hit: Vec::new(), bank: Vec::new() }
    }

    /// Whether the bank is to move.
    pub fn is_banks_turn(&self) -> bool {
        !self.bank.is_empty()
    }

    /// Whether the other side has a card that the side to move cannot see.
    pub fn hides_a_card(&self) -> bool {
        self.hidden.is_none()
    }

    /// Whether the side to move is over 7½.
    pub(crate) fn is_bust(&self) -> bool {
        let own =
            if self.is_banks_turn() { self.bank.clone() } else { self.players_cards(self.hidden) };
        Cards::of(&own).total() > LIMIT
    }

    /// The bet, in least bets.
    pub fn stake(&self, rules: Rules) -> f64 {
        if self.bet == Some(Move::Max) { rules.max_bet().into() } else { 1.0 }
    }

    /// The player's cards in order, with this as the hidden one or with none.
    pub(super) fn players_cards(&self, hidden: Option<Card>) -> Vec<Card> {
        [&self.shown, hidden.as_slice(), &self.hit].concat()
    }

    /// The cards in sight, if these rules can deal them.
    pub(crate) fn check_cards(&self, rules: Rules) -> Result<Cards, StateError> {
        let known = self.players_cards(self.hidden);
        let (seen, deck) = (Cards::of(known.iter().chain(&self.bank)), Cards::deck(rules));
        match (0..KINDS).find(|&kind| seen.0[kind] > deck.0[kind]) {
            Some(WILD) if !rules.wild() => refuse(NO_WILD),
            Some(kind) => {
                let seen_before = rules.seen().iter().filter(|card| card.0 == kind).count();
                let [held, all] = [seen, deck].map(|cards| cards.0[kind] + seen_before);
                Err(too_many(Card(kind), held, all))
            }
            None if !rules.swap() && !self.shown.is_empty() => {
                refuse("these rules have no swap, so the hidden card is the first")
            }
            None => Ok(seen),
        }
    }

    /// Refuses a position that cannot arise, or in which the hand is over.
    pub(super) fn check(&self, rules: Rules) -> Result<(), StateError> {
        let (known, seen) = (self.players_cards(self.hidden), self.check_cards(rules)?);
        total_in_play("the bank", &self.bank)?;
        let fits = |kind: usize| {
            let total = total_in_play("", &self.players_cards(Some(Card(kind))));
            seen.rest(rules).0[kind] > 0 && total.is_ok_and(|total| total < LIMIT)
        };
        if self.hidden.is_none() && !(0..KINDS).any(fits) {
            total_in_play("the player", &self.shown)?;
            return refuse(
                "with any hidden card that is left, the player is bust or has shown 7.5",
            );
        }
        if self.hidden.is_some()
            && total_in_play("the player", &known)? < LIMIT
            && self.is_banks_turn()
        {
            return refuse("below 7.5 the bank does not see the hidden card; write x in its place");
        }
        match self.bet.is_none() && rules.max_bet() > 1 && (known.len() > 1 || self.is_banks_turn())
        {
            true => refuse("the bets differ, so say which was made: min or max"),
            false => Ok(()),
        }
    }
}

/// The total of cards that someone can have drawn in this order, and is not bust with.
fn total_in_play(who: &str, cards: &[Card]) -> Result<usize, StateError> {
    cards
        .iter()
        .try_fold(Cards::default(), |held, card| match held.with(card.0).total() {
            _ if held.total() == LIMIT => {
                refuse(format!("{who} stops at 7.5, so \"{card}\" cannot follow"))
            }
            ..=LIMIT => Ok(held.with(card.0)),
            total => {
                refuse(format!("{who} is bust with {}, so the hand is over", in_points(total)))
            }
        })
        .map(Cards::total)
}

impl Rules {
    /// Each kind of card that a position leaves some of.
    pub(crate) fn cards_left(self, position: Option<&Position>) -> Vec<Card> {
        let known = position.map(|it| [it.players_cards(it.hidden), it.bank.clone()].concat());
        let left = Cards::of(known.iter().flatten()).rest(self);
        (0..KINDS).filter(|&kind| left.0[kind] > 0).map(Card).collect()
    }

    /// Reads a position in which the king of coins may be named. It is the wild card, if there is one.
    ///
    /// # Errors
    ///
    /// It is mistyped.
    pub fn read_position(self, text: &str) -> Result<Position, StateError> {
        read_line(text, Some(self.wild()))
    }
}

impl FromStr for Position {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self, StateError> {
        read_line(text, None)
    }
}

fn read_line(text: &str, has_wild: Option<bool>) -> Result<Position, StateError> {
    let (player, bank) =
        text.split_once('/').map_or((text, None), |(player, bank)| (player, Some(bank)));
    read(None, player, bank, has_wild)
}

/// A bet may also come before the player's cards.
pub(crate) fn read(
    bet: Option<Move>,
    player: &str,
    bank: Option<&str>,
    has_wild: Option<bool>,
) -> Result<Position, StateError> {
    let mut cards = names::cards(player);
    let own = cards.first().and_then(|card| named(card.name, &[Move::Min, Move::Max]));
    let bet = bet.or_else(|| own.inspect(|_| _ = cards.remove(0)));
    let marks =
        Vec::from_iter((0..cards.len()).filter(|&at| cards[at].name.starts_with(['x', 'X'])));
    let (at, name) = match (&marks[..], cards.first()) {
        (_, None) => return Err(StateError::ends_early(player.trim(), "the player's cards")),
        ([], Some(first)) => (0, first.name),
        (&[at], _) => (at, &cards[at].name[1..]),
        _ => return refuse("only one card is hidden, so only one has an x"),
    };
    let read = |cards: &[Named]| {
        cards.iter().map(|card| Card::named(card, has_wild)).collect::<Result<Vec<_>, _>>()
    };
    let position = Position {
        bet,
        shown: read(&cards[..at])?,
        hidden: (!name.is_empty())
            .then(|| Card::named(&Named { name, ..cards[at] }, has_wild))
            .transpose()?,
        hit: read(&cards[at + 1..])?,
        bank: read(&names::cards(bank.unwrap_or("")))?,
    };
    match position.is_banks_turn() {
        false if bank.is_some() => Err(StateError::ends_early("/", "the bank's cards")),
        false if name.is_empty() => {
            Err(StateError::unexpected("x", "your hidden card right after the x, as in x3"))
        }
        _ => Ok(position),
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let names = |cards: &[Card]| Vec::from_iter(cards.iter().map(Card::to_string));
        let bet = Vec::from_iter(self.bet.map(|bet| bet.to_string()));
        let hidden = vec![format!("x{}", names(self.hidden.as_slice()).concat())];
        let slash = Vec::from_iter(self.is_banks_turn().then(|| "/".into()));
        f.pad(
            &[bet, names(&self.shown), hidden, names(&self.hit), slash, names(&self.bank)]
                .concat()
                .join(" "),
        )
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        parsed(source)
    }
}

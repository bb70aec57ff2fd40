//! What the side to move can see, and whether that can arise.

use std::fmt;
use std::str::FromStr;

use super::cards::{Card, Cards, KINDS, WILD};
use super::moves::Move;
use super::rules::{NO_WILD, Rules, too_many};
use crate::base::text::named;
use crate::base::{Result, StateError, as_text, refuse};
use crate::points::names::{self, Named};
use crate::points::values::{LIMIT, in_points};

/// What the side to move can see. Written `[min|max|bet N] PLAYER [/ BANK]`, with the cards in the order
/// in which they came.
///
/// `x` marks the player's hidden card, which is otherwise his first: `4 F`, or `F x3 2` after a
/// swap. The bank sees only the mark, as in `F x 2 / 5`, unless he has shown 7½: `7 F / 6`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) bet: Option<Move>,
    /// A bet that is written as a number, which only the rules can place.
    pub(super) amount: Option<u8>,
    /// The player's cards before the hidden one.
    pub(super) shown: Vec<Card>,
    pub(super) hidden: Option<Card>,
    pub(super) hit: Vec<Card>,
    /// It is the bank's turn if there are any.
    pub(super) bank: Vec<Card>,
}

impl Position {
    /// With no card after those that swaps have shown.
    pub(super) fn start(bet: Option<Move>, shown: &[Card]) -> Self {
        Self {
            bet,
            amount: None,
            shown: shown.into(),
            hidden: None,
            hit: Vec::new(),
            bank: Vec::new(),
        }
    }

    /// Whether the bank is to move.
    pub fn is_banks_turn(&self) -> bool {
        !self.bank.is_empty()
    }

    /// Whether the other side has a card that the side to move cannot see.
    pub fn hides_a_card(&self) -> bool {
        self.hidden.is_none()
    }

    /// The bet, in least bets.
    pub fn stake(&self, rules: Rules) -> f64 {
        self.amount.unwrap_or(if self.bet == Some(Move::Max) { rules.max_bet() } else { 1 }).into()
    }

    /// The position with the least bet and with the largest, each with the chance that this bet counts
    /// as it. One with no chance is left out.
    pub(super) fn by_bets(&self, rules: Rules) -> Vec<(f64, Self)> {
        let (stake, most) = (self.stake(rules), f64::from(rules.max_bet()));
        let with = |bet| Self { bet, amount: None, ..self.clone() };
        if self.amount.is_none() || most == 1.0 {
            return vec![(1.0, with(self.bet))];
        }
        let largest = most * (stake - 1.0) / (stake * (most - 1.0));
        let both = [(1.0 - largest, with(Some(Move::Min))), (largest, with(Some(Move::Max)))];
        both.into_iter().filter(|&(chance, _)| chance > 0.0).collect()
    }

    /// After a swap, which shows this as the card that was hidden.
    pub(super) fn swapped(&self, was: Option<Card>, is: Option<Card>) -> Self {
        Self { shown: self.players_cards(was), hidden: is, hit: Vec::new(), ..self.clone() }
    }

    /// His total with this as the hidden card, if he can have drawn them all. It may be bust.
    pub(super) fn total_with(&self, hidden: Option<Card>) -> Option<usize> {
        let cards = self.players_cards(hidden);
        let earlier = total_in_play("", &cards[..cards.len().saturating_sub(1)]);
        earlier.is_ok_and(|total| total < LIMIT).then(|| Cards::of(&cards).total())
    }

    /// Whether he can have stood with this as the hidden card.
    pub(super) fn can_hide(&self, kind: usize) -> bool {
        self.total_with(Some(Card(kind))).is_some_and(|total| total < LIMIT)
    }

    pub(super) fn lacks_bet(&self, rules: Rules) -> bool {
        self.bet.is_none() && self.amount.is_none() && rules.max_bet() > 1
    }

    /// The player's cards in order, with this as the hidden one or with none.
    pub(super) fn players_cards(&self, hidden: Option<Card>) -> Vec<Card> {
        [&self.shown, hidden.as_slice(), &self.hit].concat()
    }

    /// Those that the side to move can see.
    pub(super) fn known_cards(&self) -> Vec<Card> {
        self.players_cards(self.hidden)
    }

    /// The same cards as a set.
    pub(super) fn held(&self) -> Cards {
        Cards::of(&self.known_cards())
    }

    /// The player's cards that are face up.
    pub(super) fn open(&self) -> Cards {
        Cards::of(self.shown.iter().chain(&self.hit))
    }

    /// Whether the player has been seen to go over.
    pub(super) fn is_bust(&self) -> bool {
        self.hidden.is_some() && self.total_with(self.hidden) > Some(LIMIT)
    }

    /// Refuses a position that cannot arise, or in which the hand is over.
    pub(super) fn check(&self, rules: Rules) -> Result {
        let known = self.known_cards();
        let seen = rules.dealt(known.iter().chain(&self.bank))?;
        self.check_moves(rules)?;
        total_in_play("the bank", &self.bank)?;
        let fits = |kind: usize| seen.rest(rules).0[kind] > 0 && self.can_hide(kind);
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
        if self.lacks_bet(rules) && (known.len() > 1 || self.is_banks_turn()) {
            return refuse(
                "the bets differ, so say which was made: min or max, or bet and its amount",
            );
        }
        Ok(())
    }

    /// Refuses a swap or a bet that the rules do not have.
    pub(super) fn check_moves(&self, rules: Rules) -> Result {
        match self.amount.filter(|&amount| amount > rules.max_bet()) {
            Some(amount) => {
                refuse(format!("the bet is {amount}, and the largest is {}", rules.max_bet()))
            }
            None if !rules.swap() && !self.shown.is_empty() => {
                refuse("these rules have no swap, so the hidden card is the first")
            }
            None => Ok(()),
        }
    }
}

/// The total of cards that someone can have drawn in this order, and is not bust with.
pub(super) fn total_in_play(who: &str, cards: &[Card]) -> Result<usize> {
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
    /// These cards, if the deck has them all.
    pub(super) fn dealt<'a>(self, cards: impl IntoIterator<Item = &'a Card>) -> Result<Cards> {
        let (cards, deck) = (Cards::of(cards), Cards::deck(self));
        match (0..KINDS).find(|&kind| cards.0[kind] > deck.0[kind]) {
            Some(WILD) if !self.wild() => refuse(NO_WILD),
            Some(kind) => {
                let seen_before = self.seen().iter().filter(|card| card.0 == kind).count();
                let [held, all] = [cards, deck].map(|cards| cards.0[kind] + seen_before);
                Err(too_many(Card(kind), held, all))
            }
            None => Ok(cards),
        }
    }

    /// What the bank gains from a bet of 1, when it ends with these cards against a player who is not
    /// bust.
    pub(super) fn settle(self, bank: &[Card], player: &[Card]) -> f64 {
        let end = |cards: &[Card]| [Cards::of(cards).total(), cards.len()];
        self.banks_gain(end(bank), end(player))
    }

    /// Reads a position in which the king of coins may be named. It is the wild card, if there is one.
    ///
    /// # Errors
    ///
    /// It is mistyped.
    pub fn read_position(self, text: &str) -> Result<Position> {
        read_line(text, Some(self.wild()))
    }
}

impl FromStr for Position {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self> {
        read_line(text, None)
    }
}

fn read_line(text: &str, has_wild: Option<bool>) -> Result<Position> {
    let (player, bank) =
        text.split_once('/').map_or((text, None), |(player, bank)| (player, Some(bank)));
    read_player(player, has_wild)?.with_bank(bank, has_wild)
}

pub(super) fn read_cards(cards: &[Named], has_wild: Option<bool>) -> Result<Vec<Card>> {
    cards.iter().map(|card| Card::named(card, has_wild)).collect()
}

pub(super) fn read_amount(word: &str) -> Result<u8> {
    let amount = word.parse().ok().filter(|amount| (1..=100).contains(amount));
    amount.ok_or_else(|| StateError::unexpected(word, "a bet from 1 to 100"))
}

/// One player's bet and cards.
pub(super) fn read_player(player: &str, has_wild: Option<bool>) -> Result<Position> {
    let mut cards = names::cards(player);
    let bet = cards.first().and_then(|card| named(card.name, &[Move::Min, Move::Max]));
    let amount = match &cards[..] {
        [word, amount, ..] if word.name.eq_ignore_ascii_case("bet") => {
            Some(read_amount(amount.name)?)
        }
        _ => None,
    };
    cards.drain(..bet.iter().len() + 2 * amount.iter().len());
    let marks =
        Vec::from_iter((0..cards.len()).filter(|&at| cards[at].name.starts_with(['x', 'X'])));
    let (at, name) = match (&marks[..], cards.first()) {
        (_, None) => return Err(StateError::ends_early(player.trim(), "the player's cards")),
        ([], Some(first)) => (0, first.name),
        (&[at], _) => (at, &cards[at].name[1..]),
        _ => return refuse("only one card is hidden, so only one has an x"),
    };
    Ok(Position {
        bet,
        amount,
        shown: read_cards(&cards[..at], has_wild)?,
        hidden: (!name.is_empty())
            .then(|| Card::named(&Named { name, ..cards[at] }, has_wild))
            .transpose()?,
        hit: read_cards(&cards[at + 1..], has_wild)?,
        bank: Vec::new(),
    })
}

impl Position {
    /// With the bank's cards, if it is the bank's turn.
    pub(super) fn with_bank(self, bank: Option<&str>, has_wild: Option<bool>) -> Result<Self> {
        match read_cards(&names::cards(bank.unwrap_or("")), has_wild)? {
            none if none.is_empty() && bank.is_some() => {
                Err(StateError::ends_early("/", "the bank's cards"))
            }
            none if none.is_empty() && self.hidden.is_none() => {
                Err(StateError::unexpected("x", "your hidden card right after the x, as in x3"))
            }
            bank => Ok(Self { bank, ..self }),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let names = |cards: &[Card]| Vec::from_iter(cards.iter().map(Card::to_string));
        let bet = Vec::from_iter(
            self.amount.map(|it| format!("bet {it}")).or(self.bet.map(|bet| bet.to_string())),
        );
        let hidden = vec![format!("x{}", names(self.hidden.as_slice()).concat())];
        let slash = Vec::from_iter(self.is_banks_turn().then(|| "/".into()));
        f.pad(
            &[bet, names(&self.shown), hidden, names(&self.hit), slash, names(&self.bank)]
                .concat()
                .join(" "),
        )
    }
}

as_text!(Position);

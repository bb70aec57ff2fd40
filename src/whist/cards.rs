//! The suits, ranks, cards and positions of the 52-card deck.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::base::{Random, Result, Sealed};
use crate::table::Game;
use crate::tricks::Variant;
use crate::tricks::limits::{MOST_RANKS, SUITS};

pub const SUIT_LETTERS: [u8; SUITS] = *b"SHDC";
pub const RANK_LETTERS: [u8; MOST_RANKS] = *b"23456789TJQKA";

/// The suit of a card. Displayed as its letter; it also parses from its symbol or its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Suit {
    /// `S`
    Spades,
    /// `H`
    Hearts,
    /// `D`
    Diamonds,
    /// `C`
    Clubs,
}

impl Suit {
    /// Every suit, in the order `S H D C`.
    pub const ALL: [Suit; SUITS] = [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs];

    /// `♠`, `♥`, `♦` or `♣`.
    pub fn symbol(self) -> char {
        ['♠', '♥', '♦', '♣'][self as usize]
    }

    /// `spades`, `hearts`, `diamonds` or `clubs`.
    pub fn name(self) -> &'static str {
        ["spades", "hearts", "diamonds", "clubs"][self as usize]
    }
}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        char::from(SUIT_LETTERS[*self as usize]).fmt(f)
    }
}

/// The rank of a card, from the lowest. Displayed as one character, with `T` for the ten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Rank {
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
    Ace,
}

impl Rank {
    /// Every rank, from the two to the ace.
    pub const ALL: [Rank; MOST_RANKS] = {
        use Rank::*;
        [Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King, Ace]
    };
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        char::from(RANK_LETTERS[*self as usize]).fmt(f)
    }
}

/// Stands for whist in generic code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Whist;

impl Sealed for Whist {}

impl Variant for Whist {
    const GAME: Game = Game::Whist;
    const HAS_TRUMPS: bool = true;
    const LISTS_HIGHEST_FIRST: bool = true;
    const DEFAULT_ENDGAME: u8 = 13;
    const SUITS: [Suit; SUITS] = Suit::ALL;
    type Suit = Suit;

    fn suit_number(suit: Suit) -> usize {
        suit as usize
    }

    fn card_name(card: Card) -> String {
        format!("{}{}", card.rank(), card.suit)
    }
}

/// A card. Written `AS` or `TH`; it also parses from `10♥`, `SA` and the like.
pub type Card = crate::tricks::Card<Whist>;

/// A set of cards. Written `AS KS TH`; it also parses from `♠AK ♥T`, and from `AK.T..` in PBN.
pub type Hand = crate::tricks::Hand<Whist>;

impl Card {
    /// The card of this suit and rank.
    pub fn new(suit: Suit, rank: Rank) -> Self {
        Self { suit, value: rank as u8 + 1 }
    }

    /// Its rank.
    pub fn rank(self) -> Rank {
        Rank::ALL[usize::from(self.value) - 1]
    }
}

/// The trump suit, two hands seen by the player to move, and the card that he must answer, if any.
///
/// Written `TRUMP / HAND / AGAINST`, then `/ LED` if a card has been led. `NT` is no trumps.
pub type Position = crate::tricks::Position<Whist>;

impl Position {
    /// The position in which `hand` is to lead, or to answer `led`.
    ///
    /// # Errors
    ///
    /// A card is in two places, or the players have unequal numbers of cards,
    /// counting `led` as the opponent's.
    #[inline]
    pub fn new(trump: Option<Suit>, hand: Hand, against: Hand, led: Option<Card>) -> Result<Self> {
        Self::checked(trump, hand, against, led)
    }

    /// The start of a trick, with `tricks` random cards in each hand.
    ///
    /// # Errors
    ///
    /// There are more than 26 tricks.
    pub fn random(trump: Option<Suit>, tricks: u8, random: &mut Random) -> Result<Self> {
        Self::dealt(trump, Hand::deck(MOST_RANKS as u8), tricks, random)
    }
}

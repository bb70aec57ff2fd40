//! How each game's cards look on a screen.

use cardbase::orko::{Colour, Orko};
use cardbase::request::OpenGame;
use cardbase::tricks::Card;
use cardbase::whist::{Rank, Suit, Whist};

use crate::screens::paint::Ink;

pub trait Labels: OpenGame {
    const TITLE: &str;
    /// What the game calls a suit.
    const SUIT_WORD: &str;
    /// What the letters of a card stand for.
    const LEGEND: &str;

    fn ink(suit: Self::Suit) -> Ink;

    /// One column wide.
    fn suit_label(suit: Self::Suit) -> String;

    /// As in "You must follow green".
    fn suit_name(suit: Self::Suit) -> &'static str;

    fn rank_label(card: Card<Self>) -> String;

    /// At most three columns wide.
    fn card_label(card: Card<Self>) -> String;
}

impl Labels for Orko {
    const TITLE: &str = "Orko";
    const SUIT_WORD: &str = "colour";
    const LEGEND: &str = "R is red, Y yellow, G green and B blue.";

    fn ink(colour: Colour) -> Ink {
        [Ink::Red, Ink::Yellow, Ink::Green, Ink::Blue][colour as usize]
    }

    fn suit_label(colour: Colour) -> String {
        colour.to_string()
    }

    fn suit_name(colour: Colour) -> &'static str {
        ["red", "yellow", "green", "blue"][colour as usize]
    }

    fn rank_label(card: Card<Self>) -> String {
        card.value().to_string()
    }

    fn card_label(card: Card<Self>) -> String {
        card.to_string()
    }
}

impl Labels for Whist {
    const TITLE: &str = "Whist for two";
    const SUIT_WORD: &str = "suit";
    const LEGEND: &str = "S is ♠, H ♥, D ♦ and C ♣. The ace is high.";

    fn ink(suit: Suit) -> Ink {
        if matches!(suit, Suit::Hearts | Suit::Diamonds) { Ink::Red } else { Ink::Plain }
    }

    fn suit_label(suit: Suit) -> String {
        suit.symbol().into()
    }

    fn suit_name(suit: Suit) -> &'static str {
        suit.name()
    }

    fn rank_label(card: Card<Self>) -> String {
        if card.rank() == Rank::Ten { "10".into() } else { card.rank().to_string() }
    }

    fn card_label(card: Card<Self>) -> String {
        Self::rank_label(card) + &Self::suit_label(card.suit())
    }
}

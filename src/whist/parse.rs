//! Cards, hands and positions as card players type them.

use std::fmt;
use std::str::FromStr;

use super::cards::{Card, Hand, RANK_LETTERS, Rank, Suit, Whist};
use super::position::Position;
use crate::base::error::StateError;
use crate::base::quote::quote;
use crate::base::text::words::{is_separator, words};
use crate::tricks::notation::{Notation, VOIDS, only_card};

const LINE: &str = "TRUMP / HAND / AGAINST [/ LED]";
/// They ask for a symbol in colour, or as text.
const SELECTORS: [char; 2] = ['\u{fe0f}', '\u{fe0e}'];

/// What is trumps: a suit, or none. It parses from a letter, a symbol or a name, or from `NT`.
#[derive(Clone, Copy)]
pub struct Trump(pub Option<Suit>);

impl FromStr for Trump {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self, StateError> {
        let name: String = words(text).collect::<String>().to_lowercase();
        let singular = name.strip_suffix('s').unwrap_or(&name);
        let named =
            Suit::ALL.into_iter().find(|suit| suit.name().strip_suffix('s') == Some(singular));
        match (named, signs(&name).as_deref()) {
            (Some(suit), _) | (_, Some(&[Sign::Suit(suit)])) => Ok(Self(Some(suit))),
            _ if ["nt", "none"].contains(&&*name) || singular == "notrump" => Ok(Self(None)),
            _ => Err(StateError::unexpected(text.trim(), "the trump suit (S, H, D, C or NT)")),
        }
    }
}

impl fmt::Display for Trump {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.map_or("NT".into(), |suit| suit.to_string()).fmt(f)
    }
}

impl FromStr for Suit {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self, StateError> {
        let suit = text.parse().ok().and_then(|Trump(suit)| suit);
        suit.ok_or_else(|| StateError::unexpected(text, "a suit (S, H, D or C)"))
    }
}

impl FromStr for Rank {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self, StateError> {
        match signs(text.trim()).as_deref() {
            Some(&[Sign::Rank(rank)]) => Ok(rank),
            _ => Err(StateError::unexpected(text, "a rank (2 to 10, J, Q, K or A)")),
        }
    }
}

/// The least part of a word that means something.
#[derive(Clone, Copy)]
enum Sign {
    Suit(Suit),
    Rank(Rank),
    Void,
}

/// `None` if the word has anything else.
fn signs(word: &str) -> Option<Vec<Sign>> {
    let (mut signs, mut letters) = (Vec::new(), word.chars().map(|c| c.to_ascii_uppercase()));
    while let Some(letter) = letters.next() {
        let suit = ["S♠♤", "H♥♡", "D♦♢", "C♣♧"].iter().position(|forms| forms.contains(letter));
        let rank = RANK_LETTERS.iter().position(|&known| char::from(known) == letter);
        let follows_suit = matches!(signs.last(), Some(Sign::Suit(_)));
        signs.push(match (suit, rank) {
            (Some(suit), _) => Sign::Suit(Suit::ALL[suit]),
            (_, Some(rank)) => Sign::Rank(Rank::ALL[rank]),
            _ if letter == '1' && letters.next() == Some('0') => Sign::Rank(Rank::Ten),
            _ if VOIDS.contains(&letter) => Sign::Void,
            _ if follows_suit && (letter == ':' || SELECTORS.contains(&letter)) => continue,
            _ => return None,
        });
    }
    Some(signs)
}

/// Whether a word names at least one whole card, in any form.
pub fn has_card(word: &str) -> bool {
    Whist::read_cards(word).is_ok_and(|cards| !cards.is_empty())
}

fn unknown(word: &str) -> StateError {
    let has_one = word.replace("10", "").contains('1');
    let ranks = if has_one { "there is no 1: the ace is A" } else { "such as AS, 10h or ♠AKQ" };
    StateError::unexpected(word, format_args!("a card ({ranks})"))
}

/// Cards one by one or by suit.
fn read_words(text: &str) -> Result<Vec<Card>, StateError> {
    // The suit of the ranks that follow, and its word until one has.
    let (mut cards, mut heading, mut bare_suit) = (Vec::new(), None, None);
    let check_is_filled = |bare_suit: Option<&str>| match bare_suit {
        // In `S A K H`, the king may be a heart.
        Some(word) => Err(StateError::malformed(format!(
            "expected ranks after the suit in {}, which could also be that of the rank before it; \
             write AS KS or S AK, and S - for none",
            quote(word)
        ))),
        None => Ok(()),
    };
    for word in words(text) {
        let signs = signs(word).ok_or_else(|| unknown(word))?;
        let card = |pair: &[Sign]| match *pair {
            [Sign::Rank(rank), Sign::Suit(suit)] => Some(Card::new(suit, rank)),
            _ => None,
        };
        if let Some(whole) = signs.chunks(2).map(card).collect::<Option<Vec<_>>>() {
            check_is_filled(bare_suit)?;
            cards.extend(whole);
            heading = None;
            continue;
        }
        for sign in signs {
            match (sign, heading) {
                (Sign::Suit(suit), _) => {
                    check_is_filled(bare_suit.replace(word))?;
                    heading = Some(suit);
                }
                (Sign::Rank(rank), Some(suit)) => {
                    cards.push(Card::new(suit, rank));
                    bare_suit = None;
                }
                (Sign::Rank(_), None) => {
                    return Err(StateError::malformed(format!(
                        "expected a card, found {}, whose suit is unclear; write AS KS or S AK",
                        quote(word)
                    )));
                }
                (Sign::Void, _) => (heading, bare_suit) = (None, None),
            }
        }
    }
    check_is_filled(bare_suit).map(|()| cards)
}

/// A hand in Portable Bridge Notation: the ranks of each suit, with dots between the suits.
fn read_pbn(text: &str) -> Result<Vec<Card>, StateError> {
    if text.split('.').count() != Suit::ALL.len() {
        let expected = "exactly three dots, between spades, hearts, diamonds and clubs";
        return Err(StateError::unexpected(text.trim(), expected));
    }
    let mut cards = Vec::new();
    for (suit, holding) in Suit::ALL.into_iter().zip(text.split('.')) {
        let unknown =
            || StateError::unexpected(holding.trim(), format_args!("ranks of {}", suit.name()));
        let signs: Option<Vec<_>> = words(holding).map(signs).collect();
        let signs = signs.ok_or_else(unknown)?.concat();
        for sign in &signs {
            match sign {
                Sign::Rank(rank) => cards.push(Card::new(suit, *rank)),
                Sign::Void if signs.len() == 1 => {}
                _ => return Err(unknown()),
            }
        }
    }
    Ok(cards)
}

impl Notation for Whist {
    fn read_cards(text: &str) -> Result<Vec<Card>, StateError> {
        if text.contains('.') { read_pbn(text) } else { read_words(text) }
    }

    fn read_position(text: &str) -> Result<Position, StateError> {
        let parts: Vec<&str> = text.split('/').collect();
        let (trump, hand, against, led) = match parts[..] {
            [trump, hand, against] => (trump, hand, against, ""),
            [trump, hand, against, led] => (trump, hand, against, led),
            [_, _, _, _, ..] => {
                return Err(StateError::malformed(format!(
                    "expected {LINE}, found a fourth \"/\""
                )));
            }
            _ => {
                parts[0].parse::<Trump>()?;
                let last = words(text).last().unwrap_or("");
                return Err(StateError::ends_early(last, LINE));
            }
        };
        let (Trump(trump), hand, against) =
            (trump.parse()?, hand.parse::<Hand>()?, against.parse()?);
        let led = match &Self::read_cards(led)?[..] {
            [] => None,
            cards => Some(only_card(cards, led.trim_matches(is_separator))?),
        };
        Position::new(trump, hand, against, led)
    }

    fn flags(Position { trump, hand, against, .. }: &Position) -> String {
        format!("--trump {} --hand \"{hand}\" --against \"{against}\"", Trump(*trump))
    }
}

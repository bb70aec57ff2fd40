//! Reads the cards of a hand in every notation, in one pass and with no allocation.

use super::cards::{Card, Hand, Suit};
use super::signs::{Sign, Signs};
use crate::base::text::{is_separator, quote, words};
use crate::base::{Result, StateError};

/// Why a word makes no cards.
#[derive(Clone, Copy)]
enum Fault {
    Unknown,
    RankAlone,
    SuitAlone,
    Queen,
}

/// The cards in the order given.
pub fn read_cards(text: &str) -> Result<Vec<Card>> {
    let mut cards = Vec::new();
    read(text, |card| cards.push(card)).map(|()| cards)
}

#[inline(always)]
pub fn read_hand(text: &str) -> Result<Hand> {
    let (mut hand, mut count) = (Hand::default(), 0);
    read(text, |card| (hand, count) = (hand.with(card), count + 1))?;
    // Only a card that is given twice makes them differ, and then the list names it.
    if hand.len() == count { Ok(hand) } else { Hand::new(read_cards(text)?) }
}

#[inline(always)]
fn read(text: &str, mut add: impl FnMut(Card)) -> Result {
    let Err((fault, end)) = read_named(text, &mut add) else { return Ok(()) };
    // No card has been added unless a suit is named, and then this fails too.
    let has_dots = text.contains('.');
    read_in_order(text, has_dots, add).map_err(|suit| match has_dots {
        true => refuse_dots(text, suit),
        false => refuse(text, fault, end),
    })
}

/// The suits that have headed ranks so far, as in `S AK H Q`.
#[derive(Default)]
struct Headings {
    /// The suit of the ranks that follow, and whether it was a letter.
    present: Option<(Suit, bool)>,
    /// An octal digit for each heading, or all ones once a card has had a suit of its own.
    order: u32,
    /// Where the present heading ends, while it has no ranks.
    waiting: Option<usize>,
    /// Where the first heading ends that never got any.
    bare: Option<usize>,
}

impl Headings {
    /// The order of all four suits as LIN writes them.
    const ALL_IN_ORDER: u32 = 0o1234;

    #[inline(always)]
    fn open(&mut self, suit: Suit, is_letter: bool, end: usize) {
        self.present = Some((suit, is_letter));
        self.order = self.order.saturating_mul(8).saturating_add(suit as u32 + 1);
        (self.bare, self.waiting) = (self.bare.or(self.waiting), Some(end));
    }

    /// Adds the run of ranks that starts with `sign`, and gives the sign after it.
    #[inline(always)]
    fn add_ranks(
        &mut self,
        suit: Suit,
        mut sign: Sign,
        signs: &mut Signs,
        add: &mut impl FnMut(Card),
    ) -> Sign {
        while let Sign::Rank(rank) = sign {
            add(Card::new(suit, rank));
            (sign, self.waiting) = (signs.next(), None);
        }
        sign
    }

    /// A dash says that the present heading has no ranks.
    fn close_as_void(&mut self) {
        if self.present.take().is_some() {
            self.waiting = None;
        }
    }

    /// In `S A K H`, the king may be a heart. Among all four in order, a bare suit is a void.
    fn check(&self) -> Result<(), (Fault, usize)> {
        let bare = self.bare.or(self.waiting).filter(|_| self.order != Self::ALL_IN_ORDER);
        bare.map_or(Ok(()), |end| Err((Fault::SuitAlone, end)))
    }
}

/// Cards whose suits are named: one by one, or under a heading. A fault comes with a place just
/// past a sign of its word.
#[inline(always)]
fn read_named(text: &str, mut add: impl FnMut(Card)) -> Result<(), (Fault, usize)> {
    let (mut signs, mut headings) = (Signs::new(text), Headings::default());
    let mut sign = signs.past_gaps();
    loop {
        let end = signs.at;
        sign = match sign {
            Sign::Rank(rank) => match (signs.next(), headings.present) {
                // A card with its own suit: `AS`.
                (Sign::Suit(suit), _) => {
                    add(Card::new(suit, rank));
                    (headings.present, headings.order) = (None, u32::MAX);
                    match signs.next() {
                        Sign::Gap => signs.past_gaps(),
                        Sign::Suit(_) | Sign::Void => return Err((Fault::RankAlone, end)),
                        next => next,
                    }
                }
                (Sign::Other, _) => return Err((Fault::Unknown, end)),
                (_, None) => return Err((Fault::RankAlone, end)),
                // A word of ranks under a heading: `S AK`.
                (next, Some((suit, _))) => {
                    add(Card::new(suit, rank));
                    headings.waiting = None;
                    match headings.add_ranks(suit, next, &mut signs, &mut add) {
                        // In `S A KQH2`, the queen may be a heart.
                        Sign::Suit(_) => return Err((Fault::RankAlone, end)),
                        next => next,
                    }
                }
            },
            Sign::Suit(Suit::Diamonds)
                if signs.was_letter && matches!(headings.present, Some((_, false))) =>
            {
                return Err((Fault::Queen, end));
            }
            // A heading, with any ranks that touch it: `SAK`.
            Sign::Suit(suit) => {
                headings.open(suit, signs.was_letter, end);
                headings.add_ranks(suit, signs.next(), &mut signs, &mut add)
            }
            Sign::Void => {
                headings.close_as_void();
                signs.next()
            }
            Sign::Gap => signs.past_gaps(),
            Sign::Dot | Sign::Other => return Err((Fault::Unknown, end)),
            Sign::End => return headings.check(),
        };
    }
}

/// The ranks of each suit in turn: between dots as in PBN, or else as four words. A fault gives
/// the number of the suit that it had come to.
#[inline(always)]
fn read_in_order(text: &str, has_dots: bool, mut add: impl FnMut(Card)) -> Result<(), usize> {
    let mut signs = Signs::new(text);
    let mut sign = signs.past_gaps();
    for (number, suit) in Suit::ALL.into_iter().enumerate() {
        match sign {
            Sign::Void => sign = if has_dots { signs.past_gaps() } else { signs.next() },
            Sign::End if !has_dots => return Err(number),
            _ => {
                while let Sign::Rank(rank) = sign {
                    add(Card::new(suit, rank));
                    sign = if has_dots { signs.past_gaps() } else { signs.next() };
                }
            }
        }
        match (sign, has_dots) {
            (Sign::End, _) if suit == Suit::Clubs => {}
            (Sign::Dot, true) if suit != Suit::Clubs => sign = signs.past_gaps(),
            (Sign::Gap, false) => sign = signs.past_gaps(),
            _ => return Err(number),
        }
    }
    if sign == Sign::End { Ok(()) } else { Err(0) }
}

#[cold]
fn refuse_dots(text: &str, suit: usize) -> StateError {
    let holdings = Vec::from_iter(text.split('.'));
    if holdings.len() != Suit::ALL.len() {
        let expected = "exactly three dots, between spades, hearts, diamonds and clubs";
        return StateError::unexpected(text.trim(), expected);
    }
    StateError::unexpected(
        holdings[suit].trim(),
        format_args!("ranks of {}", Suit::ALL[suit].name()),
    )
}

#[cold]
fn refuse(text: &str, fault: Fault, end: usize) -> StateError {
    let start = text[..end].trim_end_matches(|c| !is_separator(c)).len();
    let word = words(&text[start..]).next().unwrap_or_default();
    let mut signs = Signs::new(word);
    let mut signs = std::iter::from_fn(|| Some(signs.next()).filter(|&sign| sign != Sign::End));
    let found = quote(word);
    StateError::malformed(
        match if signs.any(|sign| sign == Sign::Other) { Fault::Unknown } else { fault } {
            Fault::Unknown if word.replace("10", "").contains('1') => {
                format!("expected a card (there is no 1: the ace is A), found {found}")
            }
            Fault::Unknown => format!("expected a card (such as AS, 10h or ♠AKQ), found {found}"),
            Fault::RankAlone => {
                format!(
                    "expected a card, found {found}, whose suit is unclear; write AS KS or S AK"
                )
            }
            Fault::SuitAlone => format!(
                "expected ranks after the suit in {found}, which could also be that of the rank \
             before it; write AS KS or S AK, and S - for none"
            ),
            Fault::Queen => {
                format!("the D in {found} may be diamonds or a queen (Dame); write ♦ or Q for it")
            }
        },
    )
}

//! The pieces that the screens of a trick game share.

use cardbase::tricks::{Card, Hand, Position, Side};

use super::labels::Labels;
use crate::screens::paint::{Ink, paint};

/// Cards on a line, so that it fits 80 columns.
const CARDS_PER_LINE: usize = 13;

/// What is trumps, and a row for each suit, with the hand of the player to move on the left.
pub fn hands<G: Labels>(position: &Position<G>) -> Vec<String> {
    let trumps = G::HAS_TRUMPS.then(|| trumps::<G>(position.trump()));
    let columns = [("You", position.hand()), ("Opponent", position.against())];
    trumps.into_iter().chain(side_by_side(columns, Hand::default())).collect()
}

pub fn trumps<G: Labels>(trump: Option<G::Suit>) -> String {
    trump.map_or("No trumps".into(), |suit| {
        let label = format!("{} {}", G::suit_label(suit), G::suit_name(suit));
        format!("Trumps: {}", paint(G::ink(suit), label))
    })
}

/// Two sets of cards under their headings. One with no heading is left out. Brackets go round the
/// suits that have a card in `marked`.
pub fn side_by_side<G: Labels>(
    [left, right]: [(&str, Hand<G>); 2],
    marked: Hand<G>,
) -> Vec<String> {
    let ranks = |hand: Hand<G>, suit| {
        let ranks: Vec<_> = hand.of_suit(suit).listed().into_iter().map(G::rank_label).collect();
        if ranks.is_empty() { "-".into() } else { ranks.join(" ") }
    };
    let lefts = G::SUITS.map(|suit| match ranks(left.1, suit) {
        ranks if marked.is_empty() => ranks,
        ranks if marked.of_suit(suit).is_empty() => format!(" {ranks}"),
        ranks => format!("[{ranks}]"),
    });
    let width = lefts.iter().map(String::len).fold(left.0.len(), usize::max);
    let row = |label: &str, first: &str, second: &str| match right.0 {
        "" => format!("{label}  {first}"),
        _ => format!("{label}  {first:width$}   {second}"),
    };
    let rows = G::SUITS.into_iter().zip(&lefts).map(|(suit, first)| {
        paint(G::ink(suit), row(&G::suit_label(suit), first, &ranks(right.1, suit)))
    });
    [row(" ", left.0, right.0)].into_iter().chain(rows).collect()
}

/// What the screens call a player.
pub fn name(side: Side) -> &'static str {
    if side == Side::Hand { "you" } else { "opponent" }
}

/// The cards, on as many lines as they need.
pub fn card_lines<G: Labels>(cards: Hand<G>) -> Vec<String> {
    let cards: Vec<_> = cards.listed().into_iter().map(|card| painted(card, 0)).collect();
    cards.chunks(CARDS_PER_LINE).map(|line| line.join(" ")).collect()
}

pub fn painted<G: Labels>(card: Card<G>, width: usize) -> String {
    paint(G::ink(card.suit()), format!("{:width$}", G::card_label(card)))
}

/// The last column of a trick's row, and the mark of a trick that a trump has won.
pub fn row_end(number: u8, is_won_by_trump: bool) -> String {
    if is_won_by_trump { format!("{number:<2}  won by a trump") } else { number.to_string() }
}

/// The card in four columns, with a chess player's mark.
pub fn marked<G: Labels>(card: Card<G>, mark: &str) -> String {
    painted(card, 0)
        + &paint(Ink::Bold, format!("{mark:1}"))
        + if G::rank_label(card).len() < 2 { " " } else { "" }
}

//! What the policy may know of a trick of the first half, as numbers of rows of its weights.

use super::state::{HELD, State, all_cards};
use crate::tricks::hand::SUIT_BITS;
use crate::tricks::limits::SUITS;
use crate::tricks::many::replies_worth_trying;
use crate::whist::cards::{Card, Hand};

/// A block of rows, with one for each combination of some counts. A count has so many values, and
/// the last stands for any more.
struct Block<const N: usize> {
    start: usize,
    values: [usize; N],
}

impl<const N: usize> Block<N> {
    const fn next<const M: usize>(&self, values: [usize; M]) -> Block<M> {
        let (mut rows, mut at) = (1, 0);
        while at < N {
            (rows, at) = (rows * self.values[at], at + 1);
        }
        Block { start: self.start + rows, values }
    }

    #[inline(always)]
    fn row(&self, counts: [usize; N]) -> usize {
        let mut row = 0;
        for (count, values) in counts.into_iter().zip(self.values) {
            row = row * values + count.min(values - 1);
        }
        self.start + row
    }
}

// How many values the counts have that several blocks share.
/// Whether a suit is trumps, a card has been led, or a card is known to the opponent.
const FLAG: usize = 2;
/// Following with a lower card or a higher one, playing another suit, or leading, each with a trump or not.
const MOVES: usize = 8;
/// A card's place among those of its suit that are still in play, or a number of such cards.
const RANKS: usize = 13;

// A suit. The first count says whether it is trumps.
/// For each card in sight: whether it is mine, his or face up, and its place.
const PLACE: Block<3> = Block { start: 0, values: [FLAG, 3, RANKS] };
/// My cards, and the unseen ones.
const LENGTHS: Block<3> = PLACE.next([FLAG, 9, RANKS]);
/// My cards, and those that he is known to hold.
const KNOWN: Block<3> = LENGTHS.next([FLAG, 8, 6]);
/// The cards that he has drawn since he failed to follow, and whether he is known to hold one.
const VOID: Block<3> = KNOWN.next([FLAG, 6, FLAG]);
/// The trick, and whether a card has been led.
const TIME: Block<3> = VOID.next([FLAG, HELD, FLAG]);
pub const SUIT_ROWS: usize = TIME.next([]).start;

// The face-up card. The first count says whether it is a trump.
/// Its place, and my cards of its suit.
const PRIZE: Block<3> = Block { start: 0, values: [FLAG, RANKS, 6] };
/// The cards above it that are not mine, and the trick.
const PRIZE_TIME: Block<3> = PRIZE.next([FLAG, 8, HELD]);

// A card to play. The first count is its kind of move.
/// The unseen cards above it, and his known ones.
const ABOVE: Block<3> = PRIZE_TIME.next([MOVES, 8, 3]);
/// My cards above it and below it, and whether he knows of it.
const OWN: Block<4> = ABOVE.next([MOVES, 4, 5, FLAG]);
/// The unseen cards below it, his known ones, and whether the face-up card is of another suit, higher or lower.
const BELOW: Block<4> = OWN.next([MOVES, 6, 3, 3]);
/// Whether any card of its suit can beat it.
const OUTPUT: Block<2> = BELOW.next([MOVES, FLAG]);
pub const CARD_ROWS: usize = OUTPUT.next([]).start;

/// All that the player to move has seen, and no more. Sets of cards are bits.
pub struct Features {
    mine: u64,
    /// The opponent's cards that were won face up, and mine.
    his: u64,
    shown: u64,
    unseen: u64,
    up: Card,
    led: Option<Card>,
    trump: usize,
    trick: usize,
    drawn_since_void: [u8; SUITS],
    /// The cards that the policy chooses among.
    pub choices: Hand,
}

#[inline(always)]
fn count(cards: u64) -> usize {
    cards.count_ones() as usize
}

#[inline(always)]
fn of_suit(cards: u64, suit: usize) -> u64 {
    cards >> (SUIT_BITS * suit) & 0xFFFF
}

/// The cards of its suit that are below a card, and those above it.
#[inline(always)]
fn around(cards: u64, card: Card) -> [usize; 2] {
    let cards = of_suit(cards, card.suit() as usize);
    [count(cards & ((1 << (card.value - 1)) - 1)), count(cards >> card.value)]
}

/// The legal cards less each that is as good as the next lower one, since all between have gone.
#[inline(always)]
pub fn distinct_cards(state: &State) -> Hand {
    let led = state.position.led.map_or(0, |led| Hand::default().with(led).0);
    let (legal, gone) = (state.position.legal_cards().0, state.gone.0 & !led);
    // The carry runs from each card up through those that have gone.
    Hand::of_bits(legal & !((legal << 1) + gone))
}

/// The highest of `cards` that is of this card's suit, and not above it.
#[inline(always)]
pub fn next_down(cards: Hand, card: Card) -> Card {
    let lower = cards.of_suit(card.suit()).cards().take_while(|other| other.value <= card.value);
    lower.last().unwrap_or(card)
}

impl Features {
    /// `None` once the stock is gone.
    #[inline(always)]
    pub fn new(state: &State) -> Option<Self> {
        let (position, up, shown) = (&state.position, state.up()?, state.shown.0);
        Some(Self {
            mine: position.hand.0,
            his: shown & !state.gone.0 & !position.hand.0,
            shown,
            unseen: all_cards().without(up).0 & !(position.hand.0 | shown | state.gone.0),
            up,
            led: position.led,
            trump: state.trump() as usize,
            trick: state.tricks.into(),
            drawn_since_void: state.drawn_since_void[state.mover.other() as usize],
            // Lemma M is proved for open hands. With a stock, leaving the other replies out is a heuristic.
            choices: match position.led {
                Some(_) => replies_worth_trying(position),
                None => distinct_cards(state),
            },
        })
    }

    /// Calls `add` for each row that describes a suit.
    #[inline(always)]
    pub fn suit_rows(&self, suit: usize, mut add: impl FnMut(usize)) {
        let (mine, his) = (of_suit(self.mine, suit), of_suit(self.his, suit));
        let (unseen, up) =
            (of_suit(self.unseen, suit), of_suit(Hand::default().with(self.up).0, suit));
        let (trump, mut seen) = (usize::from(suit == self.trump), mine | his | up);
        add(LENGTHS.row([trump, count(mine), count(unseen)]));
        add(KNOWN.row([trump, count(mine), count(his)]));
        add(VOID.row([trump, self.drawn_since_void[suit].into(), count(his)]));
        add(TIME.row([trump, self.trick, self.led.is_some().into()]));
        while seen != 0 {
            let rank = seen.trailing_zeros();
            seen &= seen - 1;
            let holder = (his >> rank & 1) + 2 * (up >> rank & 1);
            add(PLACE.row([trump, holder as usize, count((seen | unseen) >> rank)]));
        }
    }

    #[inline(always)]
    pub fn prize_rows(&self) -> [usize; 2] {
        let trump = usize::from(self.up.suit() as usize == self.trump);
        let ([below, above], others) =
            (around(self.mine, self.up), around(self.his | self.unseen, self.up)[1]);
        [
            PRIZE.row([trump, above + others, below + above]),
            PRIZE_TIME.row([trump, others, self.trick]),
        ]
    }

    /// The rows that describe a card, and the row that sums it up.
    #[inline(always)]
    pub fn card_rows(&self, card: Card) -> ([usize; 3], usize) {
        let against = |other: Card| match card.suit() == other.suit() {
            true => 1 + usize::from(card.value > other.value),
            false => 0,
        };
        let kind =
            2 * self.led.map_or(3, against) + usize::from(card.suit() as usize == self.trump);
        let (mine, his, unseen) =
            (around(self.mine, card), around(self.his, card), around(self.unseen, card));
        let is_shown = Hand::of_bits(self.shown).contains(card);
        let rows = [
            ABOVE.row([kind, unseen[1], his[1]]),
            OWN.row([kind, mine[1], mine[0], is_shown.into()]),
            BELOW.row([kind, unseen[0], his[0], against(self.up)]),
        ];
        (rows, OUTPUT.row([kind, (unseen[1] + his[1]).min(1)]))
    }
}

//! Why one card is better than another: a habit, and its cause in the cards.

use serde::{Deserialize, Serialize};

use crate::base::as_name;
use crate::base::text::joined;
use crate::tricks::cards::Card;
use crate::tricks::hand::Hand;
use crate::tricks::notation::Notation;
use crate::tricks::round::Trick;

/// A way in which people lose tricks. The first six need a stock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Habit {
    /// Fighting for a poor card.
    PoorPrize,
    /// Leading a card that the opponent can duck.
    Duckable,
    /// Letting a good card go.
    LetGo,
    /// Paying too much for a good card.
    Overpay,
    /// Spending more than is needed.
    Overspend,
    /// Playing from the long suit.
    LongSuit,
    /// Opening a suit that the opponent should open.
    OpenSuit,
    /// Leading a card that he trumps.
    IntoRuff,
    /// Leaving his trumps alone.
    LeaveTrumps,
    /// Playing the wrong card of the right suit.
    WrongCard,
    /// Playing the wrong card to a suit that one lacks.
    Discard,
    /// Giving the lead up too soon, or keeping it too long.
    Timing,
}

impl Habit {
    /// All of them.
    pub const ALL: &[Self] = {
        use Habit::*;
        &[
            PoorPrize,
            Duckable,
            LetGo,
            Overpay,
            Overspend,
            LongSuit,
            OpenSuit,
            IntoRuff,
            LeaveTrumps,
            WrongCard,
            Discard,
            Timing,
        ]
    };
}

as_name!(Habit);

/// The name of a cause, and its words.
pub(crate) type Claim = (&'static str, &'static str);

const ONLY: Claim = ("only", "The {best} is the only card that you may play.");
const EQUAL: Claim =
    ("equal", "The {best} and the {rival} are equals: he can hold no card between them.");
const LEVEL: Claim = ("level", "The {rival} does as well as the {best}, or nearly.");
const WINS: Claim = ("wins", "Play the {best}: it wins you the game more often than the {rival}.");
const PLAIN: Claim = ("plain", "Play the {best}. No simple rule says why.");
/// A card that loses fewer tricks can only be a mistake for the games that it loses.
const LEAST_MARGIN: f64 = 0.05;

/// Why the best card, and not its rival.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct Reason<G: Notation> {
    /// The best card.
    pub card: Card<G>,
    /// The card that it is compared with, if there is another.
    pub rival: Option<Card<G>>,
    /// The tricks by which the best is ahead.
    pub margin: f64,
    /// Whether the rival would be a mistake.
    pub clear: bool,
    /// The habit behind that mistake, if the cards show one.
    pub habit: Option<Habit>,
    /// The name of the words, for a translation.
    pub cause: String,
    /// What to do and why, with `{best}`, `{rival}`, `{0}` and `{1}` for cards.
    pub words: String,
    /// The cards for `{0}` and `{1}`, from the highest.
    pub named: [Vec<Card<G>>; 2],
    /// With open hands, perfect play after each of the two cards.
    pub lines: Option<[Vec<Trick<G>>; 2]>,
    /// The trick of those, from 0, with which the rival falls behind for good.
    pub lost_trick: Option<usize>,
}

/// A habit, with its cause and the cards which that names.
pub(crate) type Finding<G> = (Habit, Claim, [Hand<G>; 2]);

impl<G: Notation> Reason<G> {
    /// `sort` is asked only about a mistake.
    pub(crate) fn new(
        (card, rival): (Card<G>, Option<Card<G>>),
        margin: f64,
        [clear, is_equal]: [bool; 2],
        sort: &dyn Fn(Card<G>) -> Option<Finding<G>>,
    ) -> Self {
        let found = rival.filter(|_| clear && margin >= LEAST_MARGIN).and_then(sort);
        let (cause, words) = match found {
            Some((_, claim, _)) => claim,
            None if rival.is_none() => ONLY,
            None if is_equal => EQUAL,
            None if !clear => LEVEL,
            None if margin < LEAST_MARGIN => WINS,
            None => PLAIN,
        };
        let named = found.map_or([Hand::default(); 2], |it| it.2);
        Self {
            card,
            rival,
            margin,
            clear,
            habit: found.map(|it| it.0),
            cause: cause.into(),
            words: if G::HAS_TRUMPS { words.into() } else { words.replace("suit", "colour") },
            named: named.map(|cards| Vec::from_iter(cards).into_iter().rev().collect()),
            lines: None,
            lost_trick: None,
        }
    }

    /// Its words and what the rival costs, with each card as `name` writes it.
    pub fn sentence(&self, name: impl Fn(Card<G>) -> String) -> String {
        let [best, rival] = [self.card, self.rival.unwrap_or(self.card)].map(&name);
        let [first, second] =
            self.named.each_ref().map(|all| joined(all.iter().copied().map(&name), "-"));
        let cost = match self.margin {
            margin if !self.clear || margin < LEAST_MARGIN => String::new(),
            1.0 => format!(" The {rival} costs you a trick."),
            margin if self.lines.is_some() => format!(" The {rival} costs you {margin} tricks."),
            margin => format!(" The {rival} costs you about {margin:.1} tricks."),
        };
        let words = self.words.replace("{best}", &best).replace("{rival}", &rival);
        words.replace("{0}", &first).replace("{1}", &second) + &cost
    }
}

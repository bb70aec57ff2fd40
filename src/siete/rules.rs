//! The house rules, with the cards that are out of the deck.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::card::{Card, KINDS, WILD};
use super::moves::Move;
use crate::base::cpu::array_of;
use crate::base::text::one_of;
use crate::base::{Cause, Result, StateError, as_name, refuse};
use crate::points::names;
use crate::points::values::{FULL_DECK, HALVES, LIMIT, in_points};

pub const NO_WILD: &str = "these rules have no wild card";

pub fn too_many(card: Card, named: usize, in_deck: usize) -> StateError {
    StateError::impossible(format!(
        "there are {named} cards \"{card}\", and the deck has only {in_deck}"
    ))
    .because(Cause::TooMany, card)
}

/// Which winning 7½ of the player's is paid double. Written `always`, `two-cards` or `never`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum Double {
    Always,
    TwoCards,
    Never,
}

/// The rules of one house, and its deck. They are displayed as the flags that ask for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Written", try_from = "Written")]
pub struct Rules {
    double: Double,
    swap: bool,
    wild: bool,
    max_bet: u8,
    royal: bool,
    /// How many of each kind are out of the deck.
    seen: [u8; KINDS],
}

#[derive(Serialize, Deserialize)]
struct Written {
    double: Double,
    swap: bool,
    wild: bool,
    max_bet: u8,
    #[serde(default)]
    royal: bool,
    #[serde(default)]
    seen: Vec<Card>,
}

impl From<Rules> for Written {
    fn from(rules @ Rules { double, swap, wild, max_bet, royal, .. }: Rules) -> Self {
        Self { double, swap, wild, max_bet, royal, seen: rules.seen() }
    }
}

impl TryFrom<Written> for Rules {
    type Error = StateError;

    fn try_from(Written { double, swap, wild, max_bet, royal, seen }: Written) -> Result<Self> {
        Self { double, swap, wild, royal, ..Self::SPANISH }.with_max_bet(max_bet)?.with_seen(&seen)
    }
}

impl Rules {
    /// The player may swap, and every winning 7½ of his is paid double.
    pub const SPANISH: Self = Self {
        double: Double::Always,
        swap: true,
        wild: false,
        max_bet: 1,
        royal: false,
        seen: [0; KINDS],
    };
    /// There is no swap, one face is wild, and a 7½ of two cards is paid double.
    pub const ITALIAN: Self =
        Self { double: Double::TwoCards, swap: false, wild: true, ..Self::SPANISH };

    /// With this rule for paying double.
    #[must_use]
    pub fn with_double(self, double: Double) -> Self {
        Self { double, ..self }
    }

    /// With or without the right to show the hidden card and take the next face down.
    #[must_use]
    pub fn with_swap(self, swap: bool) -> Self {
        Self { swap, ..self }
    }

    /// With or without the *matta*, a face that counts as whichever card is best.
    #[must_use]
    pub fn with_wild(mut self, wild: bool) -> Self {
        // As many faces are seen as before, and the wild one is among them if all are.
        let faces = self.seen[0] + self.seen[WILD];
        self.seen[WILD] = u8::from(wild && (self.seen[WILD] > 0 || faces == FULL_DECK[0] as u8));
        self.seen[0] = faces - self.seen[WILD];
        Self { wild, ..self }
    }

    /// With or without the royal 7½: the player's of two cards beats the bank's of three or more.
    #[must_use]
    pub fn with_royal(self, royal: bool) -> Self {
        Self { royal, ..self }
    }

    /// With just these cards out of the deck before the hand starts, as both sides know.
    ///
    /// # Errors
    ///
    /// The deck does not have them, or the rest add up to less than 15 and so could run out.
    pub fn with_seen(mut self, cards: &[Card]) -> Result<Self> {
        self.seen = [0; KINDS];
        for (kind, all) in self.deck().into_iter().enumerate() {
            match cards.iter().filter(|card| card.0 == kind).count() {
                seen if seen <= all.into() => self.seen[kind] = seen as u8,
                _ if all == 0 => return refuse(NO_WILD),
                seen => return Err(too_many(Card(kind), seen, all.into())),
            }
        }
        let halves = HALVES.into_iter().chain([1]);
        match self.deck().into_iter().zip(halves).map(|(left, it)| usize::from(left) * it).sum() {
            left if left < 2 * LIMIT => Err(StateError::impossible(format!(
                "the cards that are not seen add up to {}, and below 15 they could run out; shuffle",
                in_points(left)
            )).because(Cause::ShortDeck, "")),
            _ => Ok(self),
        }
    }

    /// With this largest bet. The least is always 1.
    ///
    /// # Errors
    ///
    /// It is not from 1 to 100.
    pub fn with_max_bet(self, max_bet: u8) -> Result<Self> {
        match max_bet {
            1..=100 => Ok(Self { max_bet, ..self }),
            _ => refuse(format!("the largest bet is from 1 to 100, not {max_bet}")),
        }
    }

    /// With what a flag says. `--rules` changes all that it names, so it must come first, and `--seen` last.
    pub(crate) fn with_flag(self, name: &str, value: &str) -> Result<Self> {
        let is_yes = || one_of(value, &["yes", "no"]).map(|word| word == "yes");
        let rules = match name {
            "--rules" => one_of(value, &["spanish", "italian"])
                .map(|it| if it == "italian" { Self::ITALIAN } else { Self::SPANISH }),
            "--double" => one_of(value, &[Double::Always, Double::TwoCards, Double::Never])
                .map(|it| self.with_double(it)),
            "--swap" => is_yes().map(|it| self.with_swap(it)),
            "--wild" => is_yes().map(|it| self.with_wild(it)),
            "--royal" => is_yes().map(|it| self.with_royal(it)),
            "--seen" => names::cards(value)
                .iter()
                .map(|card| Card::named(card, Some(self.wild)))
                .collect::<Result<Vec<_>, _>>()
                .and_then(|cards| self.with_seen(&cards)),
            "--max-bet" => value
                .trim()
                .parse()
                .map_err(|_| StateError::unexpected(value, "a whole number from 1 to 100"))
                .and_then(|it| self.with_max_bet(it)),
            _ => return Err(StateError::unexpected(name, "a flag of the house rules")),
        };
        rules.map_err(|error| error.at(name))
    }

    /// Which 7½ is paid double.
    pub fn double(self) -> Double {
        self.double
    }

    /// Whether the player may swap.
    pub fn swap(self) -> bool {
        self.swap
    }

    /// Whether one face is wild.
    pub fn wild(self) -> bool {
        self.wild
    }

    /// The largest bet.
    pub fn max_bet(self) -> u8 {
        self.max_bet
    }

    /// Whether the player's 7½ of two cards beats the bank's of more.
    pub fn royal(self) -> bool {
        self.royal
    }

    /// The cards that are out of the deck, from the faces up.
    pub fn seen(self) -> Vec<Card> {
        (0..KINDS).flat_map(|kind| vec![Card(kind); self.seen[kind].into()]).collect()
    }

    /// How many of each kind are left to deal.
    #[inline]
    pub(super) fn deck(self) -> [u8; KINDS] {
        let mut deck: [u8; KINDS] =
            array_of(|kind| FULL_DECK.get(kind).map_or(0, |&all| all as u8));
        (deck[0], deck[WILD]) = (deck[0] - u8::from(self.wild), self.wild.into());
        array_of(|kind| deck[kind] - self.seen[kind])
    }

    /// Whether the bank wins a tie at 7½, when the player and the bank hold so many cards.
    pub(super) fn bank_wins_tie(self, players: usize, banks: usize) -> bool {
        !(self.royal && players == 2 && banks > 2)
    }

    /// What the bank gains from a bet of 1, when it ends against a player who is not bust. Each side is
    /// given by its total and its number of cards.
    pub(super) fn banks_gain(self, [own, held]: [usize; 2], [his, he_holds]: [usize; 2]) -> f64 {
        let wins_tie = his < LIMIT || self.bank_wins_tie(he_holds, held);
        match his {
            _ if own <= LIMIT && (own > his || own == his && wins_tie) => 1.0,
            LIMIT => -self.prize(he_holds),
            _ => -1.0,
        }
    }

    /// The player's moves, once he has bet.
    pub(super) fn moves(self) -> &'static [Move] {
        &[Move::Stand, Move::Hit, Move::Swap][..2 + usize::from(self.swap)]
    }

    /// The least bet and the largest with their stakes, or just one if there is no choice.
    pub(crate) fn bets(self) -> Vec<(Option<Move>, f64)> {
        match self.max_bet {
            1 => vec![(None, 1.0)],
            most => vec![(Some(Move::Min), 1.0), (Some(Move::Max), most.into())],
        }
    }

    /// The bets that the player wins with a 7½ of so many cards.
    pub(super) fn prize(self, cards: usize) -> f64 {
        match (self.double, cards) {
            (Double::Always, _) | (Double::TwoCards, 2) => 2.0,
            _ => 1.0,
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [swap, wild] = [self.swap, self.wild].map(|has| if has { "yes" } else { "no" });
        match (Self { royal: false, seen: [0; KINDS], ..*self }) {
            Self::SPANISH => f.write_str("--rules spanish"),
            Self::ITALIAN => f.write_str("--rules italian"),
            Self { double, max_bet, .. } => {
                write!(f, "--double {double} --swap {swap} --wild {wild} --max-bet {max_bet}")
            }
        }?;
        f.write_str(if self.royal { " --royal yes" } else { "" })?;
        f.write_str(if self.seen == [0; KINDS] { "" } else { " --seen" })?;
        self.seen().iter().try_for_each(|card| write!(f, " {card}"))
    }
}

impl FromStr for Rules {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self> {
        format!(" {text}").split(" --").filter(|flag| !flag.trim().is_empty()).try_fold(
            Self::SPANISH,
            |rules, flag| {
                let (name, value) = flag.split_once([' ', '=']).unwrap_or((flag, ""));
                rules.with_flag(&format!("--{name}"), value)
            },
        )
    }
}

as_name!(Double);

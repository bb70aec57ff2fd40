//! The house rules, and the moves.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize};

use crate::base::error::StateError;
use crate::base::serial::checked;
use crate::base::text::words::one_of;
use crate::points::names::{HIT, STAND, is_one_of};

/// Which winning 7½ of the player's is paid double. Written `always`, `two-cards` or `never`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum Double {
    Always,
    TwoCards,
    Never,
}

/// The rules of one house. They are displayed as the flags that ask for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rules {
    double: Double,
    swap: bool,
    wild: bool,
    #[serde(deserialize_with = "largest_bet")]
    max_bet: u8,
}

fn largest_bet<'de, D: Deserializer<'de>>(source: D) -> Result<u8, D::Error> {
    checked(source, |bet| Rules::SPANISH.with_max_bet(bet).map(Rules::max_bet))
}

impl Rules {
    /// The player may swap, and every winning 7½ of his is paid double.
    pub const SPANISH: Self = Self { double: Double::Always, swap: true, wild: false, max_bet: 1 };
    /// There is no swap, one face is wild, and a 7½ of two cards is paid double.
    pub const ITALIAN: Self =
        Self { double: Double::TwoCards, swap: false, wild: true, max_bet: 1 };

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
    pub fn with_wild(self, wild: bool) -> Self {
        Self { wild, ..self }
    }

    /// With this largest bet. The least is always 1.
    ///
    /// # Errors
    ///
    /// It is not from 1 to 100.
    pub fn with_max_bet(self, max_bet: u8) -> Result<Self, StateError> {
        match max_bet {
            1..=100 => Ok(Self { max_bet, ..self }),
            _ => Err(StateError::impossible(format!(
                "the largest bet is from 1 to 100, not {max_bet}"
            ))),
        }
    }

    /// With what a flag says. `--rules` changes all that it names, so it must come first.
    pub(crate) fn with_flag(self, name: &str, value: &str) -> Result<Self, StateError> {
        let is_yes = || one_of(value, &["yes", "no"]).map(|word| word == "yes");
        let rules = match name {
            "--rules" => one_of(value, &["spanish", "italian"])
                .map(|it| if it == "italian" { Self::ITALIAN } else { Self::SPANISH }),
            "--double" => one_of(value, &[Double::Always, Double::TwoCards, Double::Never])
                .map(|it| self.with_double(it)),
            "--swap" => is_yes().map(|it| self.with_swap(it)),
            "--wild" => is_yes().map(|it| self.with_wild(it)),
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
        match *self {
            Self::SPANISH => f.write_str("--rules spanish"),
            Self::ITALIAN => f.write_str("--rules italian"),
            Self { double, max_bet, .. } => {
                write!(f, "--double {double} --swap {swap} --wild {wild} --max-bet {max_bet}")
            }
        }
    }
}

impl FromStr for Rules {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self, StateError> {
        format!(" {text}").split(" --").filter(|flag| !flag.trim().is_empty()).try_fold(
            Self::SPANISH,
            |rules, flag| {
                let (name, value) = flag.split_once([' ', '=']).unwrap_or((flag, ""));
                rules.with_flag(&format!("--{name}"), value)
            },
        )
    }
}

impl fmt::Display for Double {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(["always", "two-cards", "never"][*self as usize])
    }
}

/// What a side can do. It is written in small letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Move {
    /// Stop.
    Stand,
    /// Take a card face up.
    Hit,
    /// Show the hidden card, and take the next face down.
    Swap,
    /// Make the least bet.
    Min,
    /// Make the largest bet.
    Max,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(["stand", "hit", "swap", "min", "max"][*self as usize])
    }
}

/// Also from a first letter (`w` for a swap), and as players say it: `carta`, `sto`, `me planto`.
impl FromStr for Move {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self, StateError> {
        let all = [Self::Stand, Self::Hit, Self::Swap, Self::Min, Self::Max];
        let mut names = [STAND, HIT, "swap w cambio", "min", "max"].into_iter().zip(all);
        names
            .find(|(names, _)| is_one_of(text, names))
            .map_or_else(|| one_of(text, &all), |it| Ok(it.1))
    }
}

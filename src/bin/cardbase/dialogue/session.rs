//! What `play` needs of a game.

use crate::shell::failure::Failure;

/// A person's game against the program. A clone of it is a point to go back to.
pub trait Session: Clone {
    /// Whether `q` is a card, and not short for `quit`.
    const HAS_QUEENS: bool = false;

    /// The aim, the rules, and how to type a move.
    fn rules(&self) -> String;

    /// Makes the program's moves up to the person's turn, and tells of them and of the game's end.
    fn advance(&mut self) -> Result<(), Failure>;

    /// The person's turn, or `None` once the game is over.
    fn turn(&self) -> Option<Turn>;

    /// Makes the move that has been typed, and tells of it, or else says why it is none.
    fn make(&mut self, typed: &str) -> Result<String, String>;

    /// The reply to a word of the game's own that is no move.
    fn show(&self, _typed: &str) -> Option<String> {
        None
    }

    fn hint(&self) -> Result<String, Failure>;

    fn review(&self) -> Result<Reviewed, Failure>;

    /// A sum of [`Reviewed::given_away`], in words.
    fn describe_loss(given_away: f64) -> String;

    /// A sentence about a sum of [`Reviewed::gain`], if the game is played for stakes.
    fn describe_gain(_gain: f64) -> Option<String> {
        None
    }

    /// The words after `cardbase play` that deal this game again.
    fn replay(&self) -> String;
}

/// Which game of a run to deal.
#[derive(Clone, Copy)]
pub struct Deal {
    pub seed: u64,
    /// From 1.
    pub number: u64,
}

pub struct Turn {
    pub view: String,
    pub question: String,
    /// If there is no choice: the reason, and the move as it would be typed.
    pub forced: Option<(&'static str, String)>,
}

pub struct Reviewed {
    /// A line for each of the person's.
    pub mistakes: Vec<String>,
    pub text: String,
    pub is_won: bool,
    /// Chances, tricks or bets.
    pub given_away: f64,
    /// The bets won, less those lost.
    pub gain: f64,
}

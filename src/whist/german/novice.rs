//! Opponents who play by rules of thumb, as people do in their first games.

use super::player::Player;
use super::view::View;
use crate::base::StateError;
use crate::whist::cards::{Card, Rank};

/// A level below those of a [`Player`].
#[derive(Clone, Copy, Debug)]
pub struct Novice {
    /// He fights for a face-up trump, and for any other card from this rank on.
    least_prize: Rank,
}

impl Novice {
    /// The levels, from the weaker.
    pub const LEVELS: [(&str, Self); 2] = [
        ("beginner", Self { least_prize: Rank::Three }),
        ("casual", Self { least_prize: Rank::Seven }),
    ];

    /// His card. He wins or loses a trick as cheaply as he can, and at the end takes his sure tricks first.
    ///
    /// # Errors
    ///
    /// It is not his turn.
    pub fn choose(self, view: &View) -> Result<Card, StateError> {
        Player::check_turn(view)?;
        let (trump, legal, up) =
            (view.trump(), view.legal_cards().cards(), view.up(view.tricks().len()));
        let cost = |card: &Card| (card.suit() == trump, card.rank());
        let wants = up.is_none_or(|up| cost(&up) >= (false, self.least_prize));
        let is_top = |&card: &Card| view.known_against().cards().all(|it| !it.beats(card, None));
        let length = |card: &Card| {
            (
                card.suit() != trump,
                view.hand().of_suit(card.suit()).len(),
                std::cmp::Reverse(card.rank()),
            )
        };
        let tried = match view.led() {
            _ if !wants => None,
            Some(led) => legal.clone().filter(|it| it.beats(led, Some(trump))).min_by_key(cost),
            None if up.is_some() => legal.clone().max_by_key(|it| (it.suit() != trump, it.rank())),
            None => {
                legal.clone().filter(is_top).max_by_key(cost).or(legal.clone().max_by_key(length))
            }
        };
        tried.or(legal.min_by_key(cost)).ok_or_else(|| StateError::impossible("the game is over"))
    }
}

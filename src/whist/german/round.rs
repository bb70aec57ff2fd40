//! A game in progress, with the view of each player.

use super::state::{Deck, HELD, Score, State, shuffled};
use super::view::{Due, View};
use crate::base::error::StateError;
use crate::base::random::Random;
use crate::tricks::{Side, Trick};
use crate::whist::cards::{Card, Hand, Whist};

/// A game of German whist, in which [`Side::Hand`] leads first. To take a move back, keep a clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    deck: Deck,
    state: State,
    views: [View; 2],
}

impl Round {
    /// Shuffles, deals, and turns up the card that makes trumps.
    pub fn deal(random: &mut Random) -> Self {
        Self::new(shuffled(random))
    }

    pub(super) fn new(deck: Deck) -> Self {
        let state = State::new(&deck);
        let view = |side| {
            View::new(side, state.hand(side), deck[2 * HELD]).expect("a deck has each card once")
        };
        Self { deck, state, views: [Side::Hand, Side::Against].map(view) }
    }

    /// With these tricks to count. The views then say so, unless they are the usual last 13.
    #[must_use]
    pub fn with_score(mut self, score: Score) -> Self {
        self.views.iter_mut().for_each(|view| view.score = (score == Score::All).then_some(score));
        self
    }

    /// Who is to move, or `None` once the last trick is over.
    pub fn turn(&self) -> Option<Side> {
        (!self.legal_cards().is_empty()).then_some(self.state.mover)
    }

    /// The cards that may be played now.
    pub fn legal_cards(&self) -> Hand {
        self.state.position.legal_cards()
    }

    /// All that one player has seen.
    pub fn view(&self, side: Side) -> &View {
        &self.views[side as usize]
    }

    /// Plays a card for the player to move, and gives the trick that it completes, if any.
    ///
    /// # Errors
    ///
    /// The card is illegal. The message says why, and tells him nothing that he has not seen. The
    /// round is as it was.
    pub fn play(&mut self, card: Card) -> Result<Option<Trick<Whist>>, StateError> {
        let (mut views, mover) = (self.views.clone(), self.state.mover);
        for side in [mover, mover.other()] {
            let view = &mut views[side as usize];
            view.see(card)?;
            while let Due::Drawn | Due::Up = view.due() {
                view.see(self.deck[view.next_place])?;
            }
        }
        self.state.play(card);
        self.views = views;
        Ok(self.views[0].tricks().last().copied().filter(|trick| trick.reply == card))
    }
}

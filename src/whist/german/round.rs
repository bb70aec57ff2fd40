//! A game in progress, with the view of each player.

use std::fmt;
use std::str::FromStr;

use super::dealer::Dealer;
use super::state::{Deck, HELD, Score, State, shuffled};
use super::view::{Due, View};
use crate::base::{Random, Result, StateError, as_text};
use crate::tricks::notation::read_play;
use crate::tricks::{Side, Trick};
use crate::whist::cards::{Card, Hand, Whist};
use crate::whist::hands::read_cards;

/// A game of German whist, in which [`Side::Hand`] leads first. To take a move back, keep a clone.
///
/// It is written `[score all /] DECK | PLAYED`, with both hands and then the stock as the deck.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    deck: Deck,
    pub(super) state: State,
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
    pub fn with_score(self, score: Score) -> Self {
        Self {
            views: self.views.map(|it| it.with_score((score == Score::All).then_some(score))),
            ..self
        }
    }

    /// Who is to move, or `None` once the last trick is over.
    pub fn turn(&self) -> Option<Side> {
        (!self.legal_cards().is_empty()).then_some(self.state.mover)
    }

    /// The cards that may be played now.
    pub fn legal_cards(&self) -> Hand {
        self.state.position.legal_cards()
    }

    /// The tricks that count which a player has ended with, once the game is over.
    pub fn result(&self, side: Side) -> Option<u8> {
        let view = self.view(side);
        self.turn().is_none().then(|| view.taken(side, view.score().unwrap_or_default()))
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
    pub fn play(&mut self, card: Card) -> Result<Option<Trick<Whist>>> {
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

impl View {
    /// The start of a game that gives this view.
    pub(super) fn start(&self, random: &mut Random) -> Round {
        Round::new(Dealer::new(self).deal(random)).with_score(self.score().unwrap_or_default())
    }

    /// The view as it was before each card that has been played.
    pub(crate) fn earlier(&self) -> Vec<Self> {
        let mut round = self.start(&mut Random::new(0));
        self.played().map(|card| (round.view(self.side()).clone(), round.play(card)).0).collect()
    }

    /// A game that gives this view. Each such deal is equally likely.
    pub fn deal(&self, random: &mut Random) -> Round {
        let mut round = self.start(random);
        self.played().for_each(|card| _ = round.play(card));
        round
    }
}

impl fmt::Display for Round {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.views[0].score().iter().try_for_each(|score| write!(f, "score {score} / "))?;
        self.deck.iter().try_for_each(|card| write!(f, "{card} "))?;
        f.write_str("|")?;
        self.views[0].played().try_for_each(|card| write!(f, " {card}"))
    }
}

impl FromStr for Round {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self> {
        let (score, text) =
            text.strip_prefix("score all /").map_or((Score::Last, text), |it| (Score::All, it));
        let (deck, played) = text.split_once('|').unwrap_or((text, ""));
        let deck = Deck::try_from(read_cards(deck)?)
            .map_err(|_| StateError::impossible("a deck has 52 cards"))?;
        Hand::new(deck)?;
        let mut round = Self::new(deck).with_score(score);
        for card in read_play(played)? {
            round.play(card)?;
        }
        Ok(round)
    }
}

as_text!(Round);

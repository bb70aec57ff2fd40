//! Positions with a stock in which one choice is clearly right.

use super::advice::Move;
use super::player::Player;
use super::round::Round;
use super::state::Score;
use super::view::View;
use crate::base::{Random, StateError};
use crate::whist::cards::Card;

/// Every other card, but for the equals of the best, takes so many tricks fewer.
const CLEAR_TRICKS: f64 = 0.25;
/// There are at least so many such cards.
const WRONG_CARDS: usize = 2;
/// The effort of the play that leads there, and of the search for a clear choice.
const SAMPLES: [u32; 2] = [4, 100];

impl Player<'_> {
    /// The first such position after some cards of a random game.
    pub(crate) fn puzzle(&self, score: Score, random: &mut Random) -> Result<View, StateError> {
        let [quick, careful] = [self.with_samples(SAMPLES[0])?, self.with_samples(SAMPLES[1])?];
        let thorough = self.with_samples(Self::SAMPLES)?;
        loop {
            let mut round = Round::deal(random).with_score(score);
            for _ in 0..random.below(20) {
                round.play(quick.choose(round.view(round.state.mover))?)?;
            }
            let view = round.view(round.state.mover);
            // Of many positions, some look clear by luck, so fresh samples must agree.
            if let Some(best) = careful.clear_choice(view)?
                && thorough.with_seed(1).clear_choice(view)? == Some(best)
                && thorough.clear_choice(view)? == Some(best)
            {
                return Ok(view.clone());
            }
        }
    }

    fn clear_choice(&self, view: &View) -> Result<Option<Card>, StateError> {
        let advice = self.advise(view)?;
        let most = Move::of(&advice.moves, advice.best).tricks;
        let others = Vec::from_iter(advice.moves.iter().filter(|it| it.tricks != most));
        let is_clear = others.iter().all(|it| it.tricks <= most - CLEAR_TRICKS);
        Ok((is_clear && others.len() >= WRONG_CARDS).then_some(advice.best))
    }
}

//! Positions with a stock in which one choice is clearly right.

use super::advice::Move;
use super::player::Player;
use super::round::Round;
use super::state::Score;
use super::view::View;
use crate::base::{Random, Result};
use crate::tricks::Habit;
use crate::whist::cards::Card;

/// Every other card, but for the equals of the best, takes so many tricks fewer.
const CLEAR_TRICKS: f64 = 0.25;
/// There are at least so many such cards.
const WRONG_CARDS: usize = 2;
/// The effort of the play that leads there, and of the search for a clear choice.
const SAMPLES: [u32; 2] = [4, 100];

impl Player<'_> {
    /// A position, and with a habit the card that shows it.
    pub(crate) fn puzzle(
        &self,
        score: Score,
        habit: Option<Habit>,
        random: &mut Random,
    ) -> Result<(View, Option<Card>)> {
        let [quick, careful] = [self.with_samples(SAMPLES[0])?, self.with_samples(SAMPLES[1])?];
        let thorough = self.with_samples(Self::SAMPLES)?;
        let is_late = habit.is_some_and(|it| it as u8 >= Habit::OpenSuit as u8);
        loop {
            let mut round = Round::deal(random).with_score(score);
            for _ in 0..random.below(20) + if is_late { 26 } else { 0 } {
                round.play(quick.choose(round.view(round.state.mover))?)?;
            }
            let view = round.view(round.state.mover);
            // Of many positions, some look clear by luck, so fresh samples must agree.
            let fresh = [thorough.with_seed(1), thorough];
            let (best, wrong) = careful.sorted_out(view, habit.is_none())?;
            if wrong.len() < WRONG_CARDS {
                continue;
            }
            let card = if habit.is_some() { random.pick(&wrong) } else { best };
            let holds = |player: &Self| match habit {
                None => player
                    .sorted_out(view, true)
                    .is_ok_and(|it| it.0 == best && it.1.len() >= WRONG_CARDS),
                Some(_) => player
                    .compare(view, card)
                    .is_ok_and(|it| it.reason.habit == habit && it.reason.margin >= CLEAR_TRICKS),
            };
            if holds(&careful) && fresh.iter().all(holds) {
                return Ok((view.clone(), habit.map(|_| card)));
            }
        }
    }

    /// The best card, and those that are clearly worse. If it has to be `alone`, there are none unless all others are.
    fn sorted_out(&self, view: &View, alone: bool) -> Result<(Card, Vec<Card>)> {
        let advice = self.advise(view)?;
        let most = Move::of(&advice.moves, advice.best).tricks;
        let (wrong, close): (Vec<&Move>, _) =
            advice.moves.iter().partition(|it| it.tricks <= most - CLEAR_TRICKS);
        let is_clear = if alone {
            close.iter().all(|it| it.tricks == most)
        } else {
            wrong.len() >= close.len()
        };
        Ok((advice.best, wrong.iter().filter(|_| is_clear).map(|it| it.card).collect()))
    }
}

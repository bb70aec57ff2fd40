//! Compares two cards in an open position, by the best line after each.

use super::advice::best_of;
use super::habits;
use super::reason::Reason;
use crate::base::{Control, Stopped};
use crate::solver::Solver;
use crate::tricks::cards::Card;
use crate::tricks::position::Position;
use crate::tricks::round::{Round, Side};
use crate::tricks::solver::TrickGame;

impl<G: TrickGame> Solver<G> {
    /// Why one legal card is at least as good as another. With no rival it is the only one.
    pub(crate) fn reason(
        &self,
        position: &Position<G>,
        card: Card<G>,
        rival: Option<Card<G>>,
        control: Control,
    ) -> Result<Reason<G>, Stopped> {
        let evaluator = self.engine().start(control);
        evaluator.in_time(position, |_| {
            let lines =
                [card, rival.unwrap_or(card)].map(|first| evaluator.line(position, Some(first)));
            let (mut ahead, mut lost_trick) = (0, None);
            for (at, (best, rival)) in lines[0].iter().zip(&lines[1]).enumerate() {
                ahead +=
                    i32::from(best.winner == Side::Hand) - i32::from(rival.winner == Side::Hand);
                lost_trick = lost_trick.or(Some(at)).filter(|_| ahead > 0);
            }
            let sort = |rival| {
                let good = best_of(&Vec::from_iter(evaluator.moves(position))).1.collect();
                habits::sort(position, [card, rival], good, &lines)
            };
            let is_equal = rival.is_some_and(|rival| position.are_equal(card, rival));
            let reason = Reason::new((card, rival), ahead.into(), [ahead > 0, is_equal], &sort);
            Reason { lines: rival.map(|_| lines), lost_trick, ..reason }
        })
    }

    /// The cards of a line in whose place every other legal card, of which there is one, would cost a trick.
    pub(crate) fn critical(
        &self,
        position: &Position<G>,
        line: &[Card<G>],
        control: Control,
    ) -> Result<Vec<Card<G>>, Stopped> {
        let (evaluator, mut round) = (self.engine().start(control), Round::new(*position));
        let is_critical = |&card: &Card<G>| {
            let now = round.position();
            round.play_legal(card);
            let value = evaluator.value(&now);
            now.legal_cards().len() > 1
                && evaluator.moves(&now).all(|it| it.card == card || it.tricks < value)
        };
        evaluator.in_time(position, |_| line.iter().copied().filter(is_critical).collect())
    }
}

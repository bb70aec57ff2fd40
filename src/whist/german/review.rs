//! Goes over a record card by card.

use serde::{Deserialize, Serialize};

use super::advice::{Advice, Move};
use super::player::Player;
use super::view::View;
use crate::base::Random;
use crate::tricks::Side;
use crate::whist::cards::{Card, Hand};

/// A card that was played, beside those that should have been.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Play {
    /// The trick, from 1.
    pub trick: usize,
    /// The card.
    pub card: Card,
    /// Who played it.
    pub player: Side,
    /// Whether the stock was gone, so that nothing is an estimate.
    pub exact: bool,
    /// The tricks that count which the owner of the view could expect after it.
    pub tricks: f64,
    /// Their standard error.
    pub error: f64,
    /// The tricks that its player gave away. It is below 0 if the best card takes fewer, but wins
    /// more often.
    pub lost: f64,
    /// The chance of winning the game that he gave away.
    #[serde(default)]
    pub lost_win: f64,
    /// Whether either loss is clear of the noise.
    pub mistake: bool,
    /// The best card, or all of them if it is exact.
    #[serde(with = "crate::tricks::notation::as_list")]
    pub best: Hand,
}

impl Player<'_> {
    /// Judges the player's own cards in the first 13 tricks by what he knew at the time, and the
    /// cards of both exactly after that.
    pub fn review(&self, view: &View) -> Vec<Play> {
        self.review_in_full(view, &|_| ()).into_iter().map(|(play, ..)| play).collect()
    }

    /// The same, with what the player of each card saw, and the advice that he would have got.
    pub fn review_in_full(&self, view: &View, progress: &dyn Fn(f64)) -> Vec<(Play, View, Advice)> {
        // Any deck that fits gives his earlier views, and the opponent's hand once the stock is gone.
        let (you, score) = (view.side(), self.score_of(view));
        let mut round = view.start(&mut Random::new(0)).with_score(score);
        let (judge, mut plays) = (self.with_score(score), Vec::new());
        for (at, card) in view.played().enumerate() {
            let seen = round.view(round.turn().unwrap_or(you));
            if (seen.side() == you || seen.stock() == 0)
                && let Ok(advice) = judge.judge(seen, card)
            {
                let (own, best) =
                    (Move::of(&advice.moves, card), Move::of(&advice.moves, advice.best));
                let is_best =
                    |it: &&Move| it.card == best.card || advice.exact && it.tricks == best.tricks;
                let rest = f64::from(score.tricks()) - own.tricks;
                let play = Play {
                    trick: at / 2 + 1,
                    card,
                    player: seen.side(),
                    exact: advice.exact,
                    tricks: if seen.side() == you { own.tricks } else { rest },
                    error: own.error,
                    lost: best.tricks - own.tricks,
                    lost_win: best.win - own.win,
                    mistake: advice.reason.rival == Some(card) && advice.reason.clear,
                    best: advice.moves.iter().filter(is_best).map(|it| it.card).collect(),
                };
                plays.push((play, seen.clone(), advice));
            }
            progress(f64::min(1.0, at as f64 / 26.0));
            round.play(card).expect("an imagined deck allows the cards of its view");
        }
        plays
    }
}

//! What each card is worth, and the reason that those figures give for the best.

use serde::{Deserialize, Serialize};

use super::games::Estimate;
use super::view::View;
use crate::whist::cards::Card;

/// A smaller number of tricks would be written as 0.0.
const LEAST_TRICKS: f64 = 0.05;

/// A legal card and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Move {
    /// The card.
    pub card: Card,
    /// The tricks that count which its player can expect in all, those taken so far included.
    pub tricks: f64,
    /// Their standard error. It leaves out that both players may play otherwise than imagined.
    pub error: f64,
    /// His chance of taking more than half of them.
    pub win: f64,
    /// The chance that it takes the trick in play, if the opponent beats it whenever he can. That is
    /// counted over all deals that fit, and so has no error.
    pub takes: f64,
}

/// What to play now.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Advice {
    /// A card with the best chance of winning, and of those one with the most tricks.
    pub best: Card,
    /// Whether the stock is gone, so that nothing is an estimate.
    pub exact: bool,
    /// The deals that were imagined, or at trick 13 all that fit. It is 0 if the advice is exact.
    pub samples: u32,
    /// Every legal card.
    pub moves: Vec<Move>,
    /// Why the best card is best.
    pub reason: Reason,
}

impl Advice {
    /// The figures of a legal card.
    pub(crate) fn of(&self, card: Card) -> Move {
        *self.moves.iter().find(|it| it.card == card).unwrap_or(&self.moves[0])
    }
}

/// What the best card is after. A card is *likely* to take the trick if its chance is a half or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Why {
    /// No other card is legal.
    Only,
    /// The stock is gone. The rival is the best of the cards that take fewer tricks, if any does.
    Exact,
    /// It is the cheapest card that is likely to take the trick.
    Cheapest,
    /// It is likely to, and does better than the rival, which is the cheapest such card.
    Stronger,
    /// It is not likely to, and does better than the rival, which is the best card that is.
    Duck,
    /// No card is likely to, and this one is missed least.
    Spare,
    /// It wins the game more often than the rival, which takes more tricks.
    Safer,
}

/// The figures behind the best card.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reason {
    /// What it is after.
    pub why: Why,
    /// The best card.
    pub card: Card,
    /// Its chance of taking the trick in play.
    pub takes: f64,
    /// The face-up card.
    pub up: Option<Card>,
    /// The tricks that it is worth beyond the unseen card below it, or 0 if noise could explain them.
    pub worth: f64,
    /// Their standard error.
    pub error: f64,
    /// The card that it is compared with.
    pub rival: Option<Card>,
    /// The tricks by which it is ahead of that.
    pub margin: f64,
}

impl Reason {
    /// `moves` are all legal cards. There is a `worth` while the stock lasts.
    pub(super) fn new(view: &View, moves: &[Move], best: Card, worth: Option<Estimate>) -> Self {
        let best = *moves.iter().find(|it| it.card == best).unwrap_or(&moves[0]);
        let cost = |it: &&Move| (it.card.suit() == view.trump(), it.card.rank());
        let most = |a: &&Move, b: &&Move| a.tricks.total_cmp(&b.tricks).then(cost(b).cmp(&cost(a)));
        let likely = moves.iter().filter(|it| it.takes >= 0.5);
        let is_equal = |it: &&Move| (it.tricks, it.takes) == (best.tricks, best.takes);
        let (why, rival) = match worth {
            _ if moves.len() == 1 => (Why::Only, None),
            None => (Why::Exact, moves.iter().filter(|it| it.tricks < best.tricks).max_by(most)),
            _ if moves.iter().any(|it| it.tricks > best.tricks) => {
                (Why::Safer, moves.iter().max_by(most))
            }
            _ if best.takes < 0.5 => {
                likely.max_by(most).map_or((Why::Spare, None), |it| (Why::Duck, Some(it)))
            }
            _ => {
                match likely.min_by_key(cost).filter(|it| cost(it) < cost(&&best) && !is_equal(it))
                {
                    None => (Why::Cheapest, None),
                    cheapest => (Why::Stronger, cheapest),
                }
            }
        };
        let Estimate { mean, error } = worth.unwrap_or_default();
        Self {
            why,
            card: best.card,
            takes: best.takes,
            up: view.up(view.tricks().len()),
            worth: if mean.abs() < LEAST_TRICKS.max(2.0 * error) { 0.0 } else { mean },
            error,
            rival: rival.map(|it| it.card),
            margin: rival.map_or(0.0, |it| best.tricks - it.tricks),
        }
    }

    /// One sentence, with each card as `name` writes it.
    pub fn sentence(&self, name: impl Fn(Card) -> String) -> String {
        let (card, [up, rival]) =
            (name(self.card), [self.up, self.rival].map(|it| it.map(&name).unwrap_or_default()));
        let (percent, margin) = ((100.0 * self.takes).round().clamp(1.0, 99.0), self.margin);
        let gains = match margin < LEAST_TRICKS {
            true => "does about as well as".into(),
            false => format!("gains about {margin:.1} tricks over"),
        };
        let (likely, chance) = match self.takes {
            1.0 => ("sure", String::new()),
            _ => ("likely", format!(" ({percent}%)")),
        };
        let aim = match self.why {
            Why::Only => return format!("{card} is the only card that you may play."),
            Why::Exact if self.rival.is_none() => {
                return format!("With perfect play, every card takes as many tricks as {card}.");
            }
            Why::Exact => {
                let tricks = if margin == 1.0 { "trick" } else { "tricks" };
                let now = if self.takes == 1.0 { "wins" } else { "offers" };
                return format!(
                    "{card} {now} this trick, and with perfect play takes {margin} {tricks} more than {rival}."
                );
            }
            Why::Safer => {
                return format!("{card} wins the game more often than {rival}, with fewer tricks.");
            }
            Why::Cheapest => {
                format!("{card} is the cheapest card that is {likely} to win it{chance}")
            }
            Why::Stronger => {
                format!("{card}, which is {likely} to win it{chance}, {gains} the cheaper {rival}")
            }
            Why::Duck => format!(
                "offering the opponent the trick with {card} {gains} playing {rival} to win it"
            ),
            Why::Spare => {
                format!("no card of yours is likely to win it, so {card} is the one to give up")
            }
        };
        let worth = match self.worth {
            0.0 => "not clearly better or worse than".into(),
            ..0.0 => format!("worth about {:.1} tricks less than", -self.worth),
            _ => format!("worth about {:.1} tricks more than", self.worth),
        };
        let is_contrary = self.worth != 0.0 && (self.worth > 0.0) != (self.takes >= 0.5);
        let link = if is_contrary { "but" } else { "and" };
        format!("The face-up {up} is {worth} an unseen card, {link} {aim}.")
    }
}

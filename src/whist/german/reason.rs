//! Sorts a mistake while the stock lasts: is the prize worth the price?

use super::advice::Reason;
use super::trial::Trial;
use super::view::View;
use crate::tricks::Habit::*;
use crate::tricks::study::reason::{Claim, Finding};
use crate::whist::cards::{Card, Hand, Rank, Whist};

/// A face-up card is good if it is worth so many tricks more than the blind one.
const GOOD_PRIZE: f64 = 0.1;
/// Two cards differ in the chance of getting it by this much at least, or else by a little.
const MORE_OFTEN: [f64; 2] = [0.2, 0.08];

const POOR: Claim = (
    "poor",
    "Don't fight for the {0} with your {rival}. Play the {best}: the face-down card is likely to be at least as good.",
);
const UNSEEN: Claim = (
    "unseen",
    "The trumps {1} are still unseen, so the face-down card is likely to be as good as the {0}. Play the {best}, and don't fight.",
);
const MUST_WIN: Claim = (
    "must-win",
    "He may play under your {rival}. Lead the {best}: he holds the {1} and nothing below your lead, so he must take the poor {0}.",
);
const LOWEST: Claim = (
    "lowest",
    "He may play under your {rival}, and leave you the poor {0}. Lead the {best}: he has no lower card of that suit.",
);
const DUCK: Claim = (
    "duck",
    "He may play under your {rival}, and leave you the poor {0}. Lead the {best}, which he is more likely to win.",
);
const LOW_TRUMP: Claim = (
    "low-trump",
    "Don't win the poor {0} with your {rival}. Lead the {best}, though it is a trump, since he is more likely to win that.",
);
const FIGHT: Claim = (
    "fight",
    "Fight for the {0}, which is likely to be better than the face-down card. The {best} wins it more often.",
);
const LITTLE_LEFT: Claim = (
    "little-left",
    "Most unseen cards are even lower than the {0}, so fight for it. The {best} wins it more often.",
);
const PROMOTED: Claim = (
    "promoted",
    "He can hold few cards of its suit above the {0}, so it is worth a fight. The {best} wins it more often.",
);
const LENGTH: Claim = (
    "length",
    "The {0} adds to a long suit of yours, so it is worth a fight. The {best} wins it more often.",
);
const OVERPAY: Claim = (
    "overpay",
    "Winning the {0} gains you less than your {rival} is worth later. Keep that, and play the {best}.",
);
const KEEP_TRUMP: Claim =
    ("keep-trump", "Keep your trump, the {rival}, for later. The {best} is enough here.");
const CHEAPER: Claim = (
    "cheaper",
    "You need not spend your {rival} here. Play the {best}, and keep the higher card for later.",
);
const SHORT_SUIT: Claim = (
    "short-suit",
    "Play the {best}, from a shorter suit than the {rival}. Once that suit is gone, you can trump it.",
);

/// `worth` is that of the face-up card, and `takes` the chance that a card cannot be beaten.
pub fn reason(
    view: &View,
    trial: &Trial,
    rival: Option<Card>,
    worth: f64,
    takes: &dyn Fn(Card) -> f64,
) -> Reason {
    let (best, other) = (trial.best(), rival.unwrap_or(trial.best()));
    let [most, least] = [best, other].map(|card| trial.tricks(trial.of(card)).mean);
    let sort = |rival| {
        let more_often = trial.games.gets(rival) - trial.games.gets(best);
        let is_duckable = view.led().is_none() && takes(rival) < 0.5;
        let prize =
            by_prize(view, [best, rival], more_often > 0.0, worth >= GOOD_PRIZE, is_duckable);
        let [strong, weak] = MORE_OFTEN.map(|least| prize.filter(|_| more_often.abs() >= least));
        strong.or_else(|| by_price(view, best, rival)).or(weak)
    };
    let is_equal = trial.of(other).card == trial.of(best).card;
    Reason::new((best, rival), most - least, [trial.is_mistake(other), is_equal], &sort)
}

/// `fights` says whether it is the rival that gets the face-up card more often.
fn by_prize(
    view: &View,
    [best, rival]: [Card; 2],
    fights: bool,
    is_good: bool,
    is_duckable: bool,
) -> Option<Finding<Whist>> {
    let (up, trump, unseen) = (view.up(view.tricks().len())?, view.trump(), view.unseen());
    let cost = |card: Card| (card.suit() == trump, card.rank());
    let his = |card: Card| {
        unseen.of_suit(card.suit()).cards().chain(view.known_against().of_suit(card.suit()))
    };
    let found = |habit, claim, named: Hand| Some((habit, claim, [Hand::default().with(up), named]));
    let plain = |habit, claim| found(habit, claim, Hand::default());
    let better_trumps = Hand::from_iter(
        unseen.of_suit(trump).listed().into_iter().filter(|&it| cost(it) > cost(up)).take(3),
    );
    let held = view.known_against().of_suit(best.suit());
    match (fights, is_good) {
        (true, true) => plain(Overpay, OVERPAY).filter(|_| cost(rival) > cost(best)),
        // The guide says to fight for a trump, an ace or a king.
        (true, false) if cost(up) >= (false, Rank::King) && better_trumps.len() > 1 => {
            found(if is_duckable { Duckable } else { PoorPrize }, UNSEEN, better_trumps)
        }
        (true, false)
            if view.led().is_none()
                && best.suit() == trump
                && rival.suit() != trump
                && (held.is_empty() || !is_duckable) =>
        {
            plain(if is_duckable { Duckable } else { PoorPrize }, LOW_TRUMP)
        }
        (true, false) if !is_duckable => plain(PoorPrize, POOR),
        (true, false) if his(best).any(|it| it < best) => plain(Duckable, DUCK),
        (true, false) => found(Duckable, if held.is_empty() { LOWEST } else { MUST_WIN }, held),
        (false, true) => plain(
            LetGo,
            match up {
                _ if cost(up) > (false, Rank::Ten) => FIGHT,
                _ if 2 * unseen.cards().filter(|&it| cost(it) < cost(up)).count()
                    > unseen.len() =>
                {
                    LITTLE_LEFT
                }
                _ if his(up).filter(|&it| it > up).count() <= 2 => PROMOTED,
                _ if view.hand().of_suit(up.suit()).len() >= 4 => LENGTH,
                _ => FIGHT,
            },
        ),
        (false, false) => None,
    }
}

fn by_price(view: &View, best: Card, rival: Card) -> Option<Finding<Whist>> {
    let length = |suit| view.hand().of_suit(suit).len();
    let is_shorter = length(best.suit()) < length(rival.suit()) && length(view.trump()) > 0;
    let (habit, claim) = match [best, rival].map(|card| card.suit() == view.trump()) {
        [false, true] => (Overspend, KEEP_TRUMP),
        [true, false] => return None,
        _ if is_shorter && (rival.rank() < Rank::Jack || rival.rank() <= best.rank()) => {
            (LongSuit, SHORT_SUIT)
        }
        _ if rival.rank() > best.rank() => (Overspend, CHEAPER),
        _ => return None,
    };
    Some((habit, claim, [Hand::default(); 2]))
}

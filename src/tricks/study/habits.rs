//! Sorts a mistake with open hands. A cause is named only if the cards and the best lines show it.

use super::reason::Habit::*;
use super::reason::{Claim, Finding};
use crate::tricks::cards::Card;
use crate::tricks::hand::Hand;
use crate::tricks::notation::Notation;
use crate::tricks::position::Position;
use crate::tricks::round::{Side, Trick};

const RUFF: Claim = ("ruff", "You cannot follow suit, so trump this trick with the {best}.");
const SAVE_TRUMP: Claim = (
    "save-trump",
    "Don't trump this trick. Discard the {best}, keep your {rival}, and let him lead again.",
);
const GUARD: Claim = (
    "guard",
    "Keep the {rival} with your {0}: you need that length when he leads from his {1}. Discard the {best}.",
);
const WINNER: Claim =
    ("winner", "He has nothing above your {rival} in its suit, so keep it. Discard the {best}.");
const TAKE: Claim =
    ("take", "Win this trick with the {best}. The {rival} leaves him the trick and the lead.");
const HOLD_UP: Claim = (
    "hold-up",
    "Let him have this trick. Play the {best}, keep your {rival}, and he must lead again.",
);
const LOWER: Claim =
    ("lower", "The {best} does as much in this trick. Play it, and keep your {rival}.");
const LEAD_HIGH: Claim =
    ("lead-high", "His {1} can beat your {rival}, but not your {0}. Lead the {0}.");
const LEAD_LOW: Claim =
    ("lead-low", "Lead low, the {0}, and keep your {rival} to beat his {1} later.");
const TENACE: Claim = (
    "tenace",
    "You get more from your {0} if he has to lead from his {1}. Let him open that suit, and lead the {best}.",
);
const RUFFED: Claim =
    ("ruffed", "He has no card in the suit of your {rival}, so he can trump it. Lead the {best}.");
const DRAW: Claim = ("draw", "Lead the {best} to draw his {1}, before he trumps your other suits.");
const FORCE: Claim = (
    "force",
    "Lead the {best}. He has no card of that suit, so he must spend a trump or give you the trick.",
);
const CASH: Claim = (
    "cash",
    "Win a trick with your {best} now, while you have the lead. After the {rival} it may be too late.",
);
const EXIT: Claim = (
    "exit",
    "Give him the lead with the {best}, so that he has to lead to your other cards. After the {rival} you may keep it.",
);

/// The tricks in one suit for a player who has to lead every round of it.
fn by_leading<G: Notation>(own: Hand<G>, his: Hand<G>) -> usize {
    let after = |lead: Card<G>| {
        let replies = his.cards().take(1).chain(his.cards().find(|it| it.beats(lead, None)));
        let taken = |reply: Card<G>| {
            usize::from(lead > reply) + by_leading(own.without(lead), his.without(reply))
        };
        replies.map(taken).min()
    };
    own.cards().filter_map(after).max().unwrap_or(0)
}

/// The same for the player who never has to.
fn by_waiting<G: Notation>(own: Hand<G>, his: Hand<G>) -> usize {
    own.len().min(his.len()) - by_leading(his, own)
}

/// `good` has all the cards that do as well as the `best`, and `lines` are perfect play after the two.
pub fn sort<G: Notation>(
    &Position { trump, hand, against, led }: &Position<G>,
    [best, rival]: [Card<G>; 2],
    good: Hand<G>,
    lines: &[Vec<Trick<G>>; 2],
) -> Option<Finding<G>> {
    let (own, his, none) = (hand.of_suit(rival.suit), against.of_suit(rival.suit), Hand::default());
    let is_trump = |card: Card<G>| Some(card.suit) == trump;
    let above = |cards: Hand<G>| Hand::from_iter(cards.cards().filter(|&it| it > rival));
    let plain = |habit, claim| Some((habit, claim, [none; 2]));
    let count = |counts: &dyn Fn(&Trick<G>) -> bool| {
        lines.each_ref().map(|line| line.iter().filter(|it| counts(it)).count())
    };
    let [wins, rival_wins] = lines.each_ref().map(|line| line[0].winner == Side::Hand);
    if let Some(led) = led {
        return match [best, rival].map(|card| card.suit != led.suit && !is_trump(card)) {
            [true, true] if above(his).is_empty() => plain(Discard, WINNER),
            [true, true] => (by_waiting(own, his) > by_waiting(own.without(rival), his)
                && !above(own).is_empty())
            .then(|| (Discard, GUARD, [above(own), above(his)])),
            [false, true] => plain(Discard, RUFF),
            [true, false] => plain(Discard, SAVE_TRUMP),
            _ if wins == rival_wins => plain(WrongCard, LOWER),
            _ => plain(WrongCard, if wins { TAKE } else { HOLD_UP }),
        };
    }
    let same_suit = |other: Card<G>| {
        let between = his.cards().find(|&it| (it > rival) != (it > other))?;
        Some((
            WrongCard,
            if other > rival { LEAD_HIGH } else { LEAD_LOW },
            [other, between].map(|it| none.with(it)),
        ))
    };
    let his_trumps = trump.map_or(none, |suit| against.of_suit(suit));
    let is_ruffable =
        |card: Card<G>| against.of_suit(card.suit).is_empty() && !his_trumps.is_empty();
    let [ruffs, rival_ruffs] = count(&|it| it.winner == Side::Against && it.is_ruffed(trump));
    let [led_to, rival_led_to] = count(&|it| it.leader == Side::Against && it.winner == Side::Hand);
    let is_sure = !is_ruffable(best) && against.cards().all(|it| !it.beats(best, None));
    if best.suit == rival.suit {
        same_suit(best)
    } else if by_leading(own, his) < by_waiting(own, his) && good.of_suit(rival.suit).is_empty() {
        Some((OpenSuit, TENACE, [own, his]))
    } else if is_ruffable(rival) && !is_ruffable(best) && ruffs < rival_ruffs {
        plain(IntoRuff, RUFFED)
    } else if is_trump(best) && ruffs < rival_ruffs {
        Some((LeaveTrumps, DRAW, [none, his_trumps]))
    } else if is_ruffable(best) && !is_ruffable(rival) {
        plain(LeaveTrumps, FORCE)
    } else if let Some(other) = good.of_suit(rival.suit).cards().next() {
        same_suit(other)
    } else if is_ruffable(rival) && lines[1][0].is_ruffed(trump) && wins {
        plain(IntoRuff, RUFFED)
    } else if is_sure && !rival_wins {
        plain(Timing, CASH)
    } else {
        plain(Timing, EXIT).filter(|_| !wins && rival_wins && led_to > rival_led_to)
    }
}

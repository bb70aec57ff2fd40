//! Why one card is better than another, as a list of facts, and those facts in English.

use serde::{Deserialize, Serialize};

use crate::tricks::cards::Card;
use crate::tricks::notation::Notation;
use crate::tricks::round::Trick;

/// What the best card is after. A card is *likely* to take the trick if its chance is a half or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Why {
    /// No other card is legal.
    Only,
    /// All cards are open.
    Exact,
    /// It is the cheapest card that is likely to take the trick.
    Cheapest,
    /// It is likely to, and so is a cheaper card.
    Stronger,
    /// It is not likely to, and another card is.
    Duck,
    /// No card is likely to.
    Spare,
    /// It wins the game more often than a card that takes more tricks.
    Safer,
}

/// What a [`Fact`] is about, and what its two figures count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Topic {
    /// No other card is legal. It has no figures.
    Only,
    /// No card that is still in play tells the two apart. It has no figures.
    Equal,
    /// The tricks, of which the best card takes clearly more.
    Tricks,
    /// The tricks, which are not clearly different.
    Level,
    /// The chance of winning the game.
    Wins,
    /// The chance of getting the face-up card, which is worth having and which the best card gets more often.
    Fights,
    /// The same where the rival gets it more often, but pays too much.
    Overpays,
    /// The same where the card below is better, and the best card gets that more often.
    Ducks,
    /// The same where the best card gets it more often, but not for its sake.
    Accepts,
    /// The same where the rival gets it more often, and that is not clearly worth anything.
    Worthless,
    /// The same where both get it about as often.
    SamePrize,
    /// The same where, besides, the rival is a higher card of the same suit.
    Cheaper,
    /// The player's trumps when the stock ends, on average.
    Trumps,
    /// The opponent's.
    HisTrumps,
    /// The player's cards that cannot be beaten then.
    Masters,
    /// The opponent's.
    HisMasters,
    /// The chance that the player then lacks a suit which the opponent holds, and has a trump.
    Void,
    /// The tricks that the player takes while the stock lasts, where those count.
    EarlyTricks,
    /// In the two lines: the opponent's ruffs, where the best card is a trump lead that he follows.
    DrawsTrumps,
    /// The player's ruffs.
    Ruffs,
    /// The opponent's ruffs.
    Ruffed,
    /// The tricks that the fact's card takes after this one. The rival would discard from its suit.
    Guard,
    /// The tricks that the rival takes after this one.
    Keeps,
    /// The tricks that the opponent leads and loses, where only the best card gives him the lead.
    Exit,
    /// Whether the card takes the trick in play.
    Takes,
    /// The tricks that the player takes with the suit of the fact's card.
    Suit,
}

/// One figure, after the best card and after its rival.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct Fact<G: Notation> {
    /// What it is about.
    pub topic: Topic,
    /// After the best card.
    pub best: f64,
    /// After the rival.
    pub rival: f64,
    /// A third card that it names.
    pub card: Option<Card<G>>,
}

impl<G: Notation> Fact<G> {
    pub(crate) fn new(topic: Topic, [best, rival]: [f64; 2]) -> Self {
        Self { topic, best, rival, card: None }
    }
}

/// Why the best card, and not its rival.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct Reason<G: Notation> {
    /// What it is after.
    pub why: Why,
    /// The best card.
    pub card: Card<G>,
    /// Its chance of taking the trick in play.
    pub takes: f64,
    /// The face-up card.
    pub up: Option<Card<G>>,
    /// The tricks that it is worth beyond the unseen card below it, or 0 if noise could explain them.
    pub worth: f64,
    /// Their standard error.
    pub error: f64,
    /// The card that it is compared with, unless no other is legal.
    pub rival: Option<Card<G>>,
    /// The tricks by which it is ahead of that.
    pub margin: f64,
    /// The part of them that the face-up card brings.
    pub prize: f64,
    /// Whether the rival is clearly worse, and so would be a mistake.
    pub clear: bool,
    /// All that there is to say, in order.
    pub facts: Vec<Fact<G>>,
    /// Once all is open: perfect play after the best card and after the rival, with their player as
    /// [`Side::Hand`](crate::tricks::Side::Hand).
    pub lines: Option<[Vec<Trick<G>>; 2]>,
    /// The trick of those lines, from 0, with which the rival falls behind for good.
    pub lost_trick: Option<usize>,
}

impl<G: Notation> Reason<G> {
    /// A sentence for each fact, with each card as `name` writes it.
    pub fn sentence(&self, name: impl Fn(Card<G>) -> String) -> String {
        Vec::from_iter(self.facts.iter().map(|fact| self.words(fact, &name))).join(" ")
    }

    fn words(&self, fact: &Fact<G>, name: impl Fn(Card<G>) -> String) -> String {
        let [best, rival, up, card] = [Some(self.card), self.rival, self.up, fact.card]
            .map(|it| it.map(&name).unwrap_or_default());
        let tricks = |count: f64| match self.why {
            Why::Exact => format!("{count} {}", if count == 1.0 { "trick" } else { "tricks" }),
            _ => format!("about {:.1} tricks", count.abs()),
        };
        // A chance that is not certain is never rounded to look so.
        let percent = |it: f64| {
            if it.fract() == 0.0 { 100.0 * it } else { (100.0 * it).round().clamp(1.0, 99.0) }
        };
        let (a, b, worth) = (fact.best, fact.rival, tricks(self.worth));
        let (chances, means) =
            (format!("{}% against {}%", percent(a), percent(b)), format!("{a:.1} against {b:.1}"));
        let gets = format!("{}% against {}%", percent(a.max(b)), percent(a.min(b)));
        match fact.topic {
            Topic::Only => format!("{best} is the only card that may be played."),
            Topic::Equal => format!(
                "{best} and {rival} are equals: no card that is still in play lies between them."
            ),
            Topic::Tricks => format!("{best} takes {} more than {rival}.", tricks(self.margin)),
            Topic::Level if self.why == Why::Exact => {
                format!("With perfect play, {rival} takes as many tricks as {best}.")
            }
            Topic::Level => format!("{rival} does about as well as {best}."),
            Topic::Wins => format!("{best} wins the game more often than {rival}: {chances}."),
            Topic::Fights => format!(
                "{best} wins the {up} more often ({gets}), and that is worth {worth} more than an unseen card."
            ),
            Topic::Overpays => format!(
                "{rival} wins the {up} more often ({gets}), which is worth {worth} more than an unseen card, but the price is higher."
            ),
            Topic::Ducks => format!(
                "{rival} wins the {up} more often ({gets}), but the unseen card below it is worth {worth} more."
            ),
            Topic::Accepts => format!(
                "{best} wins the {up} more often ({gets}), but not for the sake of that card."
            ),
            Topic::Worthless => format!(
                "{rival} wins the {up} more often ({gets}), but that is not clearly better than an unseen card."
            ),
            Topic::SamePrize => format!(
                "The chance of winning the {up} is about the same ({gets}), so what counts is the card that you keep."
            ),
            Topic::Cheaper => format!(
                "The chance of winning the {up} is about the same ({gets}), so play the lower card and keep {rival}."
            ),
            Topic::Trumps => format!("With {best} you end the stock with more trumps: {means}."),
            Topic::HisTrumps => {
                format!("With {best} the opponent ends the stock with fewer trumps: {means}.")
            }
            Topic::Masters => format!(
                "With {best} you keep more cards that cannot be beaten for the end: {means}."
            ),
            Topic::HisMasters => format!(
                "With {best} the opponent has fewer cards that cannot be beaten at the end: {means}."
            ),
            Topic::Void => format!(
                "With {best} you more often end the stock with a void, where you can ruff: {chances}."
            ),
            Topic::EarlyTricks => {
                format!("With {best} you take more tricks while the stock lasts: {means}.")
            }
            Topic::DrawsTrumps => {
                format!("It draws trumps, so that the other side ruffs {} fewer.", tricks(b - a))
            }
            Topic::Ruffs => format!("It lets the hand ruff {} more.", tricks(a - b)),
            Topic::Ruffed => format!("After {rival} the other side ruffs {} more.", tricks(b - a)),
            Topic::Guard => {
                format!("It keeps {rival} as a guard for {card}, which then takes a trick.")
            }
            Topic::Keeps => format!("It keeps {rival}, which takes a later trick."),
            Topic::Exit => format!(
                "It gives up the lead, and the other side then has to lead {} into this hand.",
                tricks(a)
            ),
            Topic::Takes => format!("It takes this trick, and {rival} does not."),
            Topic::Suit => format!(
                "The gain is in the suit of {card}, which takes {} in place of {b}.",
                tricks(a)
            ),
        }
    }
}

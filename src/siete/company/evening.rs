//! Follows the hands of a real evening, one tap at a time. The list of taps is all that there is to keep.

use std::fmt;

use serde::Serialize;

use self::Action::*;
use super::lineup::{Lineup, MOST_PLAYERS, Model, Opponent, SeatAdvice};
use crate::base::text::{named, words};
use crate::base::{Cause, Result, StateError, as_name, refuse};
use crate::points::names;
use crate::points::values::{LIMIT, in_points};
use crate::siete::cards::{Card, Cards, KINDS};
use crate::siete::position::{Position, read_amount, read_cards};
use crate::siete::rules::Rules;
use crate::siete::solver::Solver;

/// A word of the record that is no card and no bet. The manual's page on requests explains each.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Action {
    Stand,
    Swap,
    Show,
    Over,
    Skip,
    Gone,
    Refill,
    Next,
    Shuffle,
    Pass,
}

const ACTIONS: [Action; 10] = [Stand, Swap, Show, Over, Skip, Gone, Refill, Next, Shuffle, Pass];

as_name!(Action);

/// One thing that happens in a hand.
#[derive(Clone, Copy, PartialEq)]
pub enum Tap {
    Card(Card),
    Bet(u8),
    Action(Action),
}

impl fmt::Display for Tap {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Card(card) => card.fmt(f),
            Self::Bet(amount) => write!(f, "bet{amount}"),
            Self::Action(name) => name.fmt(f),
        }
    }
}

impl Tap {
    pub fn read_all(text: &str) -> Result<Vec<Self>> {
        let read = |word: &str| match (named(word, &ACTIONS), word.strip_prefix("bet")) {
            (Some(action), _) => Ok(Self::Action(action)),
            (_, Some(amount)) => read_amount(amount).map(Self::Bet),
            _ => word.parse().map(Self::Card),
        };
        words(text).map(read).collect()
    }

    /// The taps that give the user's cards, or with a `bank` those of the players as that sees them.
    pub fn of_position(
        rules: Rules,
        bet: Option<&str>,
        players: &[String],
        bank: Option<&str>,
    ) -> Result<Vec<Self>> {
        let players = players
            .iter()
            .map(|it| Lineup::read_player(rules, bet, it))
            .collect::<Result<Vec<_>, _>>()?;
        let own = read_cards(&names::cards(bank.unwrap_or("")), Some(rules.wild()))?;
        let known = Vec::from_iter(players.iter().flat_map(Position::known_cards));
        rules.dealt(known.iter().chain(&own))?;
        let cards = |cards: &[Card]| Vec::from_iter(cards.iter().copied().map(Self::Card));
        let each = |action, cards: &[Card]| {
            Vec::from_iter(cards.iter().flat_map(|&it| [Self::Action(action), Self::Card(it)]))
        };
        let taps = players.iter().enumerate().flat_map(|(at, player)| {
            let has_bet =
                bank.is_some() || player.known_cards().len() > 1 || !player.lacks_bet(rules);
            let bet = Vec::from_iter(
                (rules.max_bet() > 1 && has_bet).then(|| Self::Bet(player.stake(rules) as u8)),
            );
            let held = [&player.shown, player.hidden.as_slice()].concat();
            if let (None, [first, later @ ..]) = (bank, &held[..]) {
                return [cards(&[*first]), bet, each(Swap, later), cards(&player.hit)].concat();
            }
            let end = match player.hidden {
                Some(card) if player.can_be_shown_only(rules) => cards(&[card]),
                Some(card) => each(Show, &[card]),
                None => Vec::from_iter(
                    (!own.is_empty() || at + 1 < players.len()).then_some(Self::Action(Stand)),
                ),
            };
            [bet, each(Show, &player.shown), cards(&player.hit), end].concat()
        });
        Ok(taps.chain(cards(&own)).collect())
    }
}

impl Position {
    /// Whether he has 7½ or more with any hidden card.
    fn can_be_shown_only(&self, rules: Rules) -> bool {
        !(0..KINDS).any(|kind| rules.deck()[kind] > 0 && self.can_hide(kind))
    }
}

/// What comes next in a real hand.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Due {
    /// The user's card that is face down: his first, or the one after a swap.
    Hidden,
    /// A player's bet.
    Bet,
    /// A card face up, or another move.
    Move,
    /// The card that another player has turned up.
    Shown,
    /// A card that is out of the deck.
    Gone,
    /// Once the bank has ended, a card that was still hidden.
    Reveal,
}

/// A player or the bank, as the user sees him.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Seat {
    /// In order. One that the user has not seen is `None`.
    pub cards: Vec<Option<Card>>,
    /// The place of the card that is face down.
    pub down: Option<usize>,
    /// His bet, if bets differ and he has made it.
    pub bet: Option<u8>,
    /// His total, if the user sees all his cards.
    pub total: Option<f64>,
    /// How his turn has ended.
    pub ended: Option<Ended>,
    /// What he has won in this hand, in least bets, once that is known.
    pub won: Option<i32>,
    /// Whether that was paid double.
    pub doubled: bool,
    /// All that he has won since the record began.
    pub balance: i32,
}

/// How a turn has ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Ended {
    /// Below 7½.
    Stood,
    /// Above 7½.
    Over,
    /// With 7½.
    Full,
}

/// A hand in progress. The players have the places from 0, and the bank has the next.
#[derive(Clone)]
pub struct Evening {
    /// With no card seen.
    rules: Rules,
    /// The cards of earlier hands, and others that are out of the deck.
    pub gone: Vec<Card>,
    pub you: usize,
    /// A skipped player has no position.
    players: Vec<Option<Position>>,
    bank: Vec<Card>,
    /// Past the bank once that has ended.
    turn: usize,
    /// What an action has made due.
    asked: Option<Due>,
    /// The players who have gone over and not shown their card.
    folded: Vec<usize>,
    /// Of each place, from earlier hands.
    balances: Vec<i32>,
}

impl Evening {
    /// With no seat, the user is the bank.
    pub fn new(rules: Rules, players: usize, seat: Option<usize>) -> Result<Self> {
        if !(1..=MOST_PLAYERS).contains(&players)
            || seat.is_some_and(|it| !(1..=players).contains(&it))
        {
            return refuse(format!(
                "there are 1 to {MOST_PLAYERS} players, and a seat is one of theirs or the bank"
            ));
        }
        let (you, gone) = (seat.map_or(players, |seat| seat - 1), rules.seen());
        Ok(Self::start(rules.with_seen(&[])?, you, gone, vec![0; players + 1]))
    }

    fn start(rules: Rules, you: usize, gone: Vec<Card>, balances: Vec<i32>) -> Self {
        let players = vec![Some(Position::start(None, &[])); balances.len() - 1];
        let (bank, folded) = (Vec::new(), Vec::new());
        Self { rules, gone, you, players, bank, turn: 0, asked: None, folded, balances }
    }

    /// The next hand, for which the bank moves on by so many places.
    fn next_hand(&self, gone: Vec<Card>, passed: usize) -> Self {
        let mut balances = Vec::from_iter(self.seats().iter().map(|seat| seat.balance));
        balances.rotate_left(passed);
        Self::start(
            self.rules,
            (self.you + balances.len() - passed) % balances.len(),
            gone,
            balances,
        )
    }

    /// The cards of this hand that the user knows, but for one player's.
    fn known(&self, but: Option<usize>) -> Vec<Card> {
        let players = self.players.iter().enumerate().filter(|&(at, _)| Some(at) != but);
        players
            .flat_map(|(_, it)| it)
            .flat_map(Position::known_cards)
            .chain(self.bank.clone())
            .collect()
    }

    /// Each kind of card that is neither gone nor in this hand.
    pub fn left(&self) -> Vec<Card> {
        let left = Cards::of(self.known(None).iter().chain(&self.gone)).rest(self.rules);
        (0..KINDS).filter(|&kind| left.0[kind] > 0).map(Card).collect()
    }

    /// What is due, and of which place. Nothing is once the hand is over.
    pub fn due(&self) -> Option<(Due, usize)> {
        let hides = |&at: &usize| {
            self.players[at].as_ref().is_some_and(|it| it.hidden.is_none())
                && !self.folded.contains(&at)
        };
        let due = match self.players.get(self.turn).and_then(Option::as_ref) {
            _ if self.asked.is_some() => self.asked?,
            Some(player) if self.turn == self.you && player.hidden.is_none() => Due::Hidden,
            Some(player) if player.lacks_bet(self.rules) => Due::Bet,
            Some(player) if player.hidden.is_none() && player.can_be_shown_only(self.rules) => {
                Due::Shown
            }
            _ if self.turn <= self.players.len() => Due::Move,
            _ => return Some((Due::Reveal, (0..self.players.len()).find(hides)?)),
        };
        Some((due, self.turn.min(self.players.len())))
    }

    pub fn after_all(self, taps: &[Tap]) -> Result<Self> {
        let evening = (1..).zip(taps).try_fold(self, |evening, (number, &tap)| {
            let refusal =
                || StateError::impossible(format!("word {number}: \"{tap}\" cannot come there"));
            evening.after_recorded(tap).ok_or_else(|| refusal().because(Cause::RuledOut, tap))
        })?;
        evening.players.iter().flatten().try_for_each(|it| it.check_moves(evening.rules))?;
        Ok(evening)
    }

    /// The largest bet may have changed during the evening, so a bet that is left out is the least.
    fn after_recorded(mut self, tap: Tap) -> Option<Self> {
        match (tap, self.due()) {
            (Tap::Bet(amount), Some((Due::Bet | Due::Move, at))) => {
                let player = self.players.get_mut(at)?.as_mut()?;
                player.amount.replace(amount).is_none().then_some(self)
            }
            _ => self.after(tap).or_else(|| self.after(Tap::Bet(1))?.after(tap)),
        }
    }

    /// After a tap, if that can come next.
    fn after(&self, tap: Tap) -> Option<Self> {
        let (rules, count, due) = (self.rules, self.players.len(), self.due());
        let all = || [self.gone.clone(), self.known(None)].concat();
        let is_started = self.turn > 0 || !self.known(None).is_empty();
        let (mut next, at) =
            (Self { asked: None, ..self.clone() }, due.map_or(count, |(_, at)| at));
        let (player, is_you) = (next.players.get_mut(at).and_then(Option::as_mut), at == self.you);
        match (tap, due.map(|(due, _)| due), player) {
            (Tap::Card(card), ..) if !self.left().contains(&card) => return None,
            (Tap::Action(Next), ..) if is_started => return Some(self.next_hand(all(), 0)),
            (Tap::Action(Pass), ..) => return Some(self.next_hand(all(), 1)),
            (Tap::Action(Shuffle), ..) if is_started || !self.gone.is_empty() => {
                return Some(self.next_hand(Vec::new(), 0));
            }
            (Tap::Action(Refill), ..) if is_started && !self.gone.is_empty() => {
                return Some(Self { gone: Vec::new(), ..self.clone() });
            }
            (Tap::Action(Over), Some(Due::Move | Due::Shown), Some(player))
                if !is_you
                    && self.left().iter().any(|&it| player.total_with(Some(it)) > Some(LIMIT)) =>
            {
                next.folded.push(at)
            }
            (Tap::Action(Gone), ..) if self.asked.is_none() => next.asked = Some(Due::Gone),
            (Tap::Card(card), Some(Due::Gone), _) => next.gone.push(card),
            (Tap::Action(Skip), Some(Due::Bet | Due::Move | Due::Shown), Some(player))
                if at < self.you && self.you < count =>
            {
                // His open cards are still seen.
                next.gone.extend(player.players_cards(None));
                next.players[at..self.you].fill(None);
                next.turn = self.you;
            }
            (Tap::Bet(amount), Some(Due::Bet), Some(player)) => player.amount = Some(amount),
            (Tap::Card(card), Some(Due::Hidden), Some(player)) if self.asked.is_some() => {
                *player = player.swapped(player.hidden, Some(card))
            }
            (Tap::Card(card), Some(Due::Hidden), Some(player)) => player.hidden = Some(card),
            (Tap::Card(card), Some(Due::Move), Some(player)) => player.hit.push(card),
            (Tap::Card(card), Some(Due::Move), None) => next.bank.push(card),
            (Tap::Card(card), Some(Due::Shown), Some(player)) => match player
                .total_with(Some(card))?
            {
                LIMIT.. => player.hidden = Some(card),
                _ => *player = Some(player.swapped(Some(card), None)).filter(|_| rules.swap())?,
            },
            (Tap::Card(card), Some(Due::Reveal), Some(player)) if player.can_hide(card.0) => {
                player.hidden = Some(card)
            }
            (Tap::Action(Stand), Some(Due::Move), player)
                if player.is_some() || !self.bank.is_empty() =>
            {
                next.turn += 1
            }
            (Tap::Action(Swap), Some(Due::Move), Some(_)) if is_you && rules.swap() => {
                next.asked = Some(Due::Hidden)
            }
            (Tap::Action(Show), Some(Due::Move), Some(_)) if !is_you => {
                next.asked = Some(Due::Shown)
            }
            _ => return None,
        }
        // A turn ends by itself at 7½ or above, and the bank has none if every player is over.
        let seats = next.seats();
        next.turn += usize::from(seats.get(next.turn).is_some_and(|seat| seat.ended.is_some()));
        next.turn += usize::from(
            next.turn == count && seats[..count].iter().all(|it| it.ended == Some(Ended::Over)),
        );
        // An action that no card can follow would be a dead end.
        let can_go_on = |&card: &Card| next.after(Tap::Card(card)).is_some();
        (next.asked.is_none() || next.left().iter().any(can_go_on)).then_some(next)
    }

    /// All that can come next.
    pub fn choices(&self) -> impl Iterator<Item = Tap> {
        let cards = (0..KINDS).map(|kind| Tap::Card(Card(kind)));
        let all =
            cards.chain((1..=self.rules.max_bet()).map(Tap::Bet)).chain(ACTIONS.map(Tap::Action));
        all.filter(|&tap| self.after(tap).is_some())
    }

    /// What a player has won for each least bet, if it is the same with every card that he can hide.
    fn prize(&self, at: usize, player: &Position) -> Option<f64> {
        if self.folded.contains(&at) || player.is_bust() {
            return Some(-1.0);
        }

        let unseen =
            self.left().into_iter().filter(|it| player.hidden.is_none() && player.can_hide(it.0));
        let mut prizes = unseen
            .chain(player.hidden)
            .map(|card| -self.rules.settle(&self.bank, &player.players_cards(Some(card))));
        prizes
            .next()
            .filter(|&first| self.turn > self.players.len() && prizes.all(|it| it == first))
    }

    /// The players in turn, and then the bank.
    pub fn seats(&self) -> Vec<Seat> {
        let seat = |at: usize, cards: Vec<Option<Card>>, won: Option<i32>| {
            let total =
                cards.iter().copied().collect::<Option<Vec<_>>>().filter(|it| !it.is_empty());
            let total = total.map(|cards| Cards::of(&cards).total());
            let ended = match total {
                Some(LIMIT) => Some(Ended::Full),
                _ if total > Some(LIMIT) || self.folded.contains(&at) => Some(Ended::Over),
                _ => (at < self.turn && !cards.is_empty()).then_some(Ended::Stood),
            };
            let (total, balance) = (total.map(in_points), self.balances[at] + won.unwrap_or(0));
            Seat { cards, down: None, bet: None, total, ended, won, doubled: false, balance }
        };
        let mut seats = Vec::from_iter(self.players.iter().enumerate().map(|(at, player)| {
            let Some(player) = player else { return seat(at, Vec::new(), None) };
            let mut cards = Vec::from_iter(player.players_cards(None).into_iter().map(Some));
            cards.insert(player.shown.len(), player.hidden);
            let prize = self.prize(at, player);
            let won = prize.map(|prize| (prize * player.stake(self.rules)) as i32);
            let (down, doubled) =
                (Some(player.shown.len()), prize.is_some_and(|it| it.abs() > 1.0));
            Seat { down, bet: player.amount, doubled, ..seat(at, cards, won) }
        }));
        let won = seats.iter().filter_map(|it| it.won).map(|won| -won).reduce(|a, b| a + b);
        seats.push(seat(seats.len(), self.bank.iter().copied().map(Some).collect(), won));
        seats
    }

    /// The rules with the deck that the hand began with. It fails if that is too short.
    pub fn rules(&self) -> Result<Rules> {
        self.rules.with_seen(&self.gone)
    }

    /// The user's advice, if he is to choose. The open cards of those whom he does not play against are
    /// taken as seen.
    pub fn advise(&self, solver: &Solver, model: Model) -> Option<Result<SeatAdvice>> {
        self.due().filter(|&(due, at)| at == self.you && matches!(due, Due::Bet | Due::Move))?;
        let (lineup, open) = match self.players.get(self.you) {
            Some(own) => (Vec::from_iter(own.clone()), self.known(Some(self.you))),
            None => {
                self.bank.first()?;
                let (mut lineup, mut open) = (Vec::new(), Vec::new());
                for (at, player) in self.players.iter().flatten().enumerate() {
                    match self.folded.contains(&at) {
                        true => open.extend(player.players_cards(None)),
                        false => {
                            lineup.push(Position { bank: self.bank.clone(), ..player.clone() })
                        }
                    }
                }
                (lineup, open)
            }
        };
        let rules = self.rules.with_seen(&[self.gone.clone(), open].concat());
        Some(rules.and_then(|rules| Lineup(lineup).advise(solver, rules, model)).map(
            |mut advice| {
                for &at in self.folded.iter().filter(|_| !self.bank.is_empty()) {
                    let bet = self.players[at].as_ref().map_or(1.0, |it| it.stake(self.rules));
                    advice
                        .players
                        .insert(at, Opponent { bet, over: true, hidden: Vec::new(), beats: 1.0 });
                }
                advice
            },
        ))
    }
}

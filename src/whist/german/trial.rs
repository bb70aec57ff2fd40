//! Tries each card in the same games, and spends most of them on the best cards.
//!
//! The plain average of a card would flatter the one that is picked, since it is picked for its
//! luck too, and wrong those that are dropped early. So a card's *edge* over the others starts at
//! what the policy expects, and each game moves it a little. That is its expected value given all
//! games so far, which no choice of what to try next can bias.

use super::features::{Features, distinct_cards, next_down};
use super::games::{Estimate, Games};
use super::policy::Shared;
use super::state::HELD;
use crate::whist::cards::Card;

/// So many of the best cards are tried in so many eighths of the games.
const STAGES: [(usize, usize); 4] = [(HELD, 1), (4, 2), (3, 4), (2, 8)];
/// Before so many tricks are over, a card's own wins are noise beside its tricks.
const EARLY_TRICKS: u8 = 11;
/// A loss is clear of the noise from so many standard errors on, and so many tricks or this chance.
const CLEAR_ERRORS: f64 = 3.0;
const CLEAR_TRICKS: f64 = 0.1;
const CLEAR_CHANCE: f64 = 0.03;

// `src/README.md` says how to fit these five again.
/// The tricks that a point of the policy's rating stands for, by the score.
const TRICKS_PER_POINT: [f64; 2] = [0.06, 0.075];
/// The policy's guess at an edge is as good as so many games.
pub const GAMES_IN_A_GUESS: f64 = 40.0;
/// The further a guess puts a card behind the best, the further it may be off, by this part.
const GUESS_ERROR: f64 = 0.6;
/// How far one game's result is from what the edge and the luck of its deck say, in tricks.
const NOISE: f64 = 0.9;
/// The points that a reply is guessed to lose beside a lower one which does the same job.
const WASTE: f64 = 3.5;

/// One of a run of equal cards.
pub struct Try {
    pub card: Card,
    /// The tricks that count, in the first so many games.
    pub results: Vec<u8>,
    edge: f64,
    /// The chance of winning the game.
    pub win: f64,
}

pub struct Trial<'a> {
    pub games: Games<'a>,
    /// As how many games the policy's guess counts.
    trust: f64,
    /// The best is first.
    tries: Vec<Try>,
    /// What each game gives a card that has no edge.
    levels: Vec<f64>,
    /// The results of one of the best cards, which has been in every game.
    usual: Vec<u8>,
}

impl<'a> Trial<'a> {
    /// Games that are counted need no guess, and every card is tried in them all.
    pub fn new(games: Games<'a>, trust: f64) -> Self {
        let (all, is_counted) = (games.all.len(), games.chances.is_some());
        let (levels, usual) = Default::default();
        let mut trial = Self { tries: guesses(&games), games, trust, levels, usual };
        if is_counted {
            trial.count();
            return trial;
        }
        for (cards, eighths) in STAGES {
            let is_still_in = |&at: &usize| trial.tries[at].results.len() == trial.levels.len();
            let best = Vec::from_iter((0..trial.tries.len()).filter(is_still_in).take(cards));
            trial.compare(&best, (all * eighths).div_ceil(8));
            trial.usual = trial.tries[best[0]].results.clone();
            trial.rank();
        }
        trial
    }

    fn count(&mut self) {
        let Self { games, tries, levels, .. } = self;
        *levels = vec![0.0; games.all.len()];
        for Try { card, results, edge, win } in tries {
            *results = games.tricks(*card, 0..levels.len());
            *edge = games.mean(results.iter().map(|&tricks| tricks.into())).mean;
            *win = games.mean(results.iter().map(|&it| games.score.wins(it).into())).mean;
        }
        self.sort();
    }

    /// Tries a card in the games that it was dropped from. A review must be sure of its loss.
    /// The best card must not depend on the question, so this one comes out level at most.
    pub fn finish(&mut self, card: Card) {
        let (at, games) = (self.place_of(card), self.levels.len());
        let done = self.tries[at].results.len();
        if done < games {
            let more = self.games.tricks(self.tries[at].card, done..games);
            self.tries[at].results.extend(more);
            self.move_edge(at, done);
            self.tries[at].win = self.win(at);
            let Try { edge, win, .. } = self.tries[0];
            if (self.tries[at].win, self.tries[at].edge) > (win, edge) {
                (self.tries[at].win, self.tries[at].edge) = (win, edge);
            }
        }
    }

    /// Tries some cards in more games, up to so many. That tells how they compare with each other,
    /// and so their mean edge stays.
    fn compare(&mut self, tried: &[usize], games: usize) {
        let (done, cards) = (self.levels.len(), tried.len() as f64);
        let mean_edge = tried.iter().map(|&at| self.tries[at].edge).sum::<f64>() / cards;
        for &at in tried {
            let more = self.games.tricks(self.tries[at].card, done..games);
            self.tries[at].results.extend(more);
        }
        for game in done..games {
            let tricks = tried.iter().map(|&at| f64::from(self.tries[at].results[game]));
            self.levels.push(tricks.sum::<f64>() / cards - mean_edge);
        }
        tried.iter().for_each(|&at| self.move_edge(at, done));
    }

    /// By how much a card's results since the first `done` differ from what was expected of it.
    fn move_edge(&mut self, at: usize, done: usize) {
        let Try { edge, results, .. } = &mut self.tries[at];
        let games = results.iter().zip(&self.levels).skip(done);
        let surprise: f64 = games.map(|(&tricks, level)| f64::from(tricks) - level - *edge).sum();
        *edge += surprise / (self.trust + results.len() as f64);
    }

    fn rank(&mut self) {
        (0..self.tries.len()).for_each(|at| self.tries[at].win = self.win(at));
        self.sort();
    }

    /// A card's chance of winning is first that of the usual card, if that took this card's tricks
    /// on average. Late in the stock, a card that wins more or less often than that in its own games
    /// gets the difference too.
    fn win(&self, at: usize) -> f64 {
        let (own, tricks) = (&self.tries[at].results, self.tricks(&self.tries[at]).mean);
        let mut win = self.chance(&self.usual, tricks);
        if self.is_late() {
            let (mean, games) = (mean_of(own), own.len() as f64);
            let difference = self.chance(own, mean) - self.chance(&self.usual[..own.len()], mean);
            win += difference * games / (games + self.trust);
        }
        self.possible(win, tricks)
    }

    fn sort(&mut self) {
        self.tries.sort_by(|a, b| b.win.total_cmp(&a.win).then(b.edge.total_cmp(&a.edge)));
    }

    fn is_late(&self) -> bool {
        self.games.all[0].state.tricks >= EARLY_TRICKS
    }

    /// The tricks that win the game.
    fn needed(&self) -> f64 {
        f64::from(self.games.score.tricks() / 2 + 1)
    }

    /// The part of these results that win, once all are moved alike so that they have this mean.
    /// A result that is then a fraction of a trick short is a win by the rest of that trick.
    fn chance(&self, results: &[u8], mean: f64) -> f64 {
        let shift = mean - mean_of(results) - self.needed() + 1.0;
        let wins = results.iter().map(|&tricks| (f64::from(tricks) + shift).clamp(0.0, 1.0));
        wins.sum::<f64>() / results.len() as f64
    }

    /// The nearest chance of winning that so many tricks on average allow. It is lowest if each win
    /// has all the tricks that are left and each loss is by one, and highest the other way round.
    fn possible(&self, win: f64, tricks: f64) -> f64 {
        let ([least, most], needed) = (self.range(), self.needed());
        if most < needed || least >= needed {
            return f64::from(least >= needed);
        }
        let lowest = (tricks - needed + 1.0) / (most - needed + 1.0);
        win.max(lowest).min((tricks - least) / (needed - least)).clamp(0.0, 1.0)
    }

    /// The least and the most tricks that count which the player can still end with.
    fn range(&self) -> [f64; 2] {
        let (game, score) = (&self.games.all[0], self.games.score);
        let [own, his] = [game.side, game.side.other()].map(|side| game.state.taken(side, score));
        [own, score.tricks() - his].map(f64::from)
    }

    fn place_of(&self, card: Card) -> usize {
        let like = next_down(distinct_cards(&self.games.all[0].state), card);
        self.tries.iter().position(|tried| tried.card == like).unwrap_or(0)
    }

    /// What stands for a legal card.
    pub fn of(&self, card: Card) -> &Try {
        &self.tries[self.place_of(card)]
    }

    /// The variance that is left in an edge.
    fn doubt(&self, tried: &Try) -> f64 {
        let games = self.trust + tried.results.len() as f64;
        let guessed = GUESS_ERROR * (self.tries[0].edge - tried.edge) * self.trust / games;
        if self.games.chances.is_some() { 0.0 } else { NOISE * NOISE / games + guessed * guessed }
    }

    /// The tricks that count after a card.
    pub fn tricks(&self, own: &Try) -> Estimate {
        let (level, [least, most]) = (self.games.mean(self.levels.iter().copied()), self.range());
        let error = (level.error * level.error + self.doubt(own)).sqrt();
        Estimate { mean: (level.mean + own.edge).clamp(least, most), error }
    }

    /// Whether a card clearly gives away tricks, or late in the stock a chance of winning.
    pub fn is_mistake(&self, card: Card) -> bool {
        let (own, best) = (self.of(card), &self.tries[0]);
        let wins = |&tricks: &u8| f64::from(self.games.score.wins(tricks));
        let pairs = best.results.iter().zip(&own.results).map(|(a, b)| wins(a) - wins(b));
        let (chance, noise) = (best.win - own.win, CLEAR_ERRORS * self.games.mean(pairs).error);
        let error = (self.doubt(own) + self.doubt(best)).sqrt();
        best.edge - own.edge >= CLEAR_TRICKS.max(CLEAR_ERRORS * error)
            || self.is_late() && chance > noise && chance >= CLEAR_CHANCE.min(1.0 - best.win)
    }

    /// Of equal cards, it is one that the opponent knows of, so that playing it tells him least.
    pub fn best(&self) -> Card {
        let game = &self.games.all[0].state;
        let equal = game.position.legal_cards().cards().filter(|&card| self.place_of(card) == 0);
        equal.min_by_key(|&card| !game.shown.contains(card)).unwrap_or(self.tries[0].card)
    }
}

fn mean_of(results: &[u8]) -> f64 {
    results.iter().map(|&tricks| f64::from(tricks)).sum::<f64>() / results.len() as f64
}

/// Each distinct card with the edge that the policy expects of it, from the best down.
fn guesses(Games { all, policy, score, .. }: &Games) -> Vec<Try> {
    let Some(features) = Features::new(&all[0].state) else { return Vec::new() };
    let mut shared = Shared::ZERO;
    policy.prepare(&features, &mut shared);
    let rating = |card| f64::from(policy.rate(&features, &shared, card).1);
    let mut tries = Vec::from_iter(distinct_cards(&all[0].state).cards().map(|card| {
        let choice = next_down(features.choices, card);
        let points = rating(choice) - if choice == card { 0.0 } else { WASTE };
        Try {
            card,
            edge: TRICKS_PER_POINT[*score as usize] * points,
            results: Vec::new(),
            win: 0.0,
        }
    }));
    tries.sort_by(|a, b| b.edge.total_cmp(&a.edge));
    tries
}

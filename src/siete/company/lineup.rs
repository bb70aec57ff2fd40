//! The players and the bank of one line, and the advice for them.

use serde::Serialize;

use super::worlds::{Stake, Worlds};
use crate::base::{Random, Result, refuse};
use crate::points::values::{LIMIT, in_points};
use crate::siete::advice::{Advice, Belief, Choice};
use crate::siete::cards::{ByCard, Card, Cards, KINDS, by_card, certainly, dot, number};
use crate::siete::moves::Move;
use crate::siete::position::{Position, read_amount, read_player, total_in_play};
use crate::siete::rules::Rules;
use crate::siete::solver::Solver;

pub const MOST_PLAYERS: usize = 8;
/// A player who stands on a total makes the other choice this often.
const SLIP: f64 = 0.1;
/// No card's odds are smaller, so that those of eight players multiply to more than 0.
const LEAST_ODDS: f64 = 1e-30;

/// How the players are taken to play: by our advice, or up to a total in half points.
#[derive(Clone, Copy, Default)]
pub struct Model(Option<usize>);

impl Model {
    /// From a total in points: `5.5`, `5,5` or `5½`.
    pub fn read(text: &str) -> Option<Self> {
        let points = text.trim().replace('½', ".5").replace(',', ".").parse::<f64>();
        (1..=LIMIT).find(|&halves| points == Ok(in_points(halves))).map(|it| Self(Some(it)))
    }

    /// The total on which the players stand, unless they are experts.
    pub fn stands_on(self) -> Option<f64> {
        self.0.map(in_points)
    }
}

/// How sure advice is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Sure {
    /// No opponent can gain against it.
    Equilibrium,
    /// It is exact if the players play as the model says.
    BestReply,
}

/// A player as the bank sees him.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Opponent {
    /// His bet.
    pub bet: f64,
    /// Whether he has gone over, and so has lost already.
    pub over: bool,
    /// Each card that his hidden one can be.
    pub hidden: Vec<Belief>,
    /// The chance that the bank beats him by standing now.
    pub beats: f64,
}

/// The advice for a player, or for the bank against any number.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct SeatAdvice {
    /// The bank's gains are added over the players who are still in.
    #[serde(flatten)]
    pub advice: Advice,
    /// The rules that it is for.
    #[serde(skip)]
    pub rules: Rules,
    /// How sure that is.
    pub sure: Sure,
    /// How many of the cards that you have not seen would take you over, and all of those cards.
    pub risk: [usize; 2],
    /// For the bank, each player in turn.
    pub players: Vec<Opponent>,
}

/// One position for each player, all with the same cards of the bank.
pub struct Lineup(pub(super) Vec<Position>);

impl From<Position> for Lineup {
    fn from(alone: Position) -> Self {
        Self(vec![alone])
    }
}

impl Lineup {
    /// A `bet` serves a player who is alone.
    pub fn read(
        rules: Rules,
        bet: Option<&str>,
        players: &[&str],
        bank: Option<&str>,
    ) -> Result<Self> {
        if players.len() > MOST_PLAYERS {
            return refuse(format!(
                "there are at most {MOST_PLAYERS} players, not {}",
                players.len()
            ));
        }
        let read =
            |text: &&str| Self::read_player(rules, bet, text)?.with_bank(bank, Some(rules.wild()));
        let mut all = players.iter().map(read).collect::<Result<Vec<_>, _>>()?;
        // Among several players, a bet that is left out is the least.
        let unnamed = all.iter_mut().filter(|it| players.len() > 1 && it.lacks_bet(rules));
        unnamed.for_each(|player| player.amount = Some(1));
        Ok(Self(all))
    }

    pub(super) fn read_player(rules: Rules, bet: Option<&str>, text: &str) -> Result<Position> {
        let player = read_player(text, Some(rules.wild()))?;
        Ok(match bet.map(|word| (word, word.parse())) {
            None => player,
            Some(_) if player.bet.is_some() || player.amount.is_some() => {
                return refuse("the bet is given twice");
            }
            Some((_, Ok(bet @ (Move::Min | Move::Max)))) => Position { bet: Some(bet), ..player },
            Some((word, _)) => Position { amount: Some(read_amount(word)?), ..player },
        })
    }

    pub fn read_line(rules: Rules, line: &str) -> Result<Self> {
        match &Vec::from_iter(line.split('/'))[..] {
            [players @ .., bank] if !players.is_empty() => {
                Self::read(rules, None, players, Some(bank))
            }
            alone => Self::read(rules, None, alone, None),
        }
    }

    pub fn advise(&self, solver: &Solver, rules: Rules, model: Model) -> Result<SeatAdvice> {
        let (players, bank) = (&self.0, &self.0[0].bank);
        let open = Vec::from_iter(players.iter().flat_map(Position::known_cards));

        let (advice, sure, hidden) = match &players[..] {
            [alone] if model.0.is_none() || bank.is_empty() || alone.is_bust() => {
                let advice = solver.advise(rules, alone)?;
                let hidden = Vec::from_iter((!bank.is_empty()).then(|| advice.hidden.clone()));
                (advice, Sure::Equilibrium, hidden)
            }
            _ => {
                let unseen = rules.dealt(open.iter().chain(bank))?.rest(rules);
                total_in_play("the bank", bank)?;
                for (number, player) in (1..).zip(players) {
                    let checked = if player.is_bust() {
                        player.check_moves(rules)
                    } else {
                        player.check(rules)
                    };
                    checked.map_err(|error| error.at(format_args!("player {number}")))?;
                }
                let still_in = players.iter().filter(|it| !it.is_bust());
                let stakes = still_in
                    .map(|it| model.stake(solver, rules, it))
                    .collect::<Result<Vec<_>, _>>()?;
                let (advice, chances) = best_reply(rules, unseen, &stakes, bank)?;
                let mut chances = chances.into_iter();
                let hidden = Vec::from_iter(players.iter().map(|player| {
                    let own =
                        (!player.is_bust()).then(|| chances.next()).flatten().unwrap_or_default();
                    Belief::all(&player.hidden.map_or(own, |shown| certainly(shown.0)))
                }));
                let alone = if let [only] = &hidden[..] { only.clone() } else { Vec::new() };
                (Advice { hidden: alone, ..advice }, Sure::BestReply, hidden)
            }
        };
        let opponent = |(player, hidden): (&Position, Vec<Belief>)| {
            let is_beaten = |it: &&Belief| {
                player.is_bust() || rules.settle(bank, &player.players_cards(Some(it.card))) > 0.0
            };
            let beats = hidden.iter().filter(is_beaten).fold(0.0, |sum, it| sum + it.chance);
            Opponent { bet: player.stake(rules), over: player.is_bust(), hidden, beats }
        };
        let (unseen, own) = (
            Cards::of(open.iter().chain(bank)).rest(rules),
            Cards::of(if bank.is_empty() { &open } else { bank }),
        );
        let over =
            (0..KINDS).filter(|&kind| own.with(kind).total() > LIMIT).map(|kind| unseen.0[kind]);
        Ok(SeatAdvice {
            risk: [over.sum(), unseen.len()],
            rules,
            advice,
            sure,
            players: players.iter().zip(hidden).map(opponent).collect(),
        })
    }
}

/// With the chances of each player's hidden card.
fn best_reply(
    rules: Rules,
    unseen: Cards,
    stakes: &[Stake],
    bank: &[Card],
) -> Result<(Advice, Vec<ByCard>)> {
    if stakes.is_empty() {
        return refuse("every player is bust, so the hand is over");
    }
    let Some(worlds) = Worlds::new(rules, unseen, stakes) else {
        return refuse("the cards that are left cannot give every player a hidden one");
    };
    let (own, total) = (number(rules, bank), in_points(total_in_play("the bank", bank)?));
    let (stand, hit) = worlds.outcomes(own).gains(own, None);
    let moves = [Move::Stand, Move::Hit].into_iter().zip([stand].into_iter().chain(hit));
    let moves = moves.map(|(play, gain)| Choice { play, share: 0.0, gain }).collect();
    Ok((Advice::new(total, moves, Vec::new()).unmixed(), worlds.chances))
}

impl Model {
    /// Of a player who has stood, or shown 7½.
    pub(super) fn stake(self, solver: &Solver, rules: Rules, player: &Position) -> Result<Stake> {
        let (bet, open) = (player.stake(rules), player.held());
        let odds = match self.0 {
            _ if player.hidden.is_some() => return Ok(Stake { bet, open, odds: None }),
            Some(least) => by_card(|card| {
                let cards = player.players_cards(Some(Card(card)));
                let choices = (player.shown.len() + 1..=cards.len()).map(|held| {
                    let is_usual =
                        (Cards::of(&cards[..held]).total() >= least) == (held == cards.len());
                    if is_usual { 1.0 - SLIP } else { SLIP }
                });
                choices.product()
            }),
            None => {
                let (strategy, left) = (solver.strategy(rules)?, open.rest(rules).0);
                player.by_bets(rules).iter().fold([0.0; KINDS], |odds, (chance, it)| {
                    let belief = strategy.node(it.bet, it).belief();
                    let each = chance / dot(&belief, &[1.0; KINDS]).max(LEAST_ODDS);
                    by_card(|card| odds[card] + each * belief[card] / left[card].max(1) as f64)
                })
            }
        };
        let odds =
            by_card(|card| if player.can_hide(card) { odds[card].max(LEAST_ODDS) } else { 0.0 });
        Ok(Stake { bet, open, odds: Some(odds) })
    }

    /// What such a player does now.
    pub(super) fn choose(
        self,
        solver: &Solver,
        rules: Rules,
        player: &Position,
        random: &mut Random,
    ) -> Result<Move> {
        let Some(least) = self.0 else { return Ok(solver.advise(rules, player)?.pick(random)) };
        let stands =
            (player.total_with(player.hidden) >= Some(least)) == (random.fraction() >= SLIP);
        Ok(if stands { Move::Stand } else { Move::Hit })
    }
}

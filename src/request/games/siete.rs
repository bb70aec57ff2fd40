//! Siete y media.

use crate::base::error::StateError;
use crate::base::random::Random;
use crate::base::text::words::choices;
use crate::points::names::may_be_hand;
use crate::request::batch::Batch;
use crate::request::context::{Request, Streams};
use crate::request::failure::Failure;
use crate::request::grammar::Args;
use crate::request::grammar::flag::{AGAINST, AS_BANK, BANK, BATCH, BET, CHART, HAND, NEXT};
use crate::request::play::{InProgress, user_if};
use crate::request::reply::*;
use crate::siete::{self, Move, Position, Round, Rules, Siete, Solver};
use crate::table::Game;
use crate::tricks::Side;

/// A smaller loss, in least bets, is no mistake.
const LEAST_LOSS: f64 = 0.0005;

/// The rules that the flags ask for. They are solved only once a position has passed its check.
fn house(request: Request<'_>) -> Result<(Rules, &Solver<'static>), Failure> {
    Ok((request.args.rules()?.unwrap_or(Rules::SPANISH), request.solver::<Siete>()?))
}

fn advice((rules, solver): (Rules, &Solver), position: Position) -> Result<SieteAdvice, Failure> {
    Ok(SieteAdvice { advice: solver.advise(rules, &position)?, position })
}

fn position(args: &Args, rules: Rules) -> Result<Option<Position>, Failure> {
    let (player, bank) = match args.text(HAND) {
        Some(hand) => {
            args.forbid(&[AGAINST, BANK, CHART], "--hand").map(|()| (hand.into(), None))?
        }
        None if args.has(AGAINST) || args.has(BANK) => {
            args.forbid(&[CHART], "cards")?;
            (args.cards(AGAINST)?, Some(args.cards(BANK)?))
        }
        None => return args.forbid(&[BET], "the chart; give the cards too").map(|()| None),
    };
    let bet = args.choice(BET, &[Move::Min, Move::Max])?;
    Ok(Some(siete::position::read(bet, &player, bank.as_deref(), Some(rules.wild()))?))
}

pub fn advise(request @ Request { args, .. }: Request, streams: Streams) -> Result<Reply, Failure> {
    let house @ (rules, solver) = house(request)?;
    if args.has(BATCH) {
        args.forbid(&[HAND, AGAINST, BANK, BET, CHART, NEXT], "--batch")?;
        solver.solve(rules)?;
        let advise =
            &|line: &str| Ok(Reply::SieteAdvice(advice(house, rules.read_position(line)?)?));
        return Batch { lines_per_job: 256, may_be_position: may_be_hand, advise }
            .answer(request, streams);
    }
    let position = position(args, rules)?;
    if args.has(NEXT) {
        position.iter().try_for_each(|it| it.check_cards(rules).map(drop))?;
        let bust = position.as_ref().is_some_and(Position::is_bust);
        let next = rules.cards_left(position.as_ref());
        let hint = position.filter(|_| !bust).map(|it| solver.advise(rules, &it)).transpose()?;
        return Ok(Reply::SieteNext(SieteNext { rules, next, bust, hint }));
    }
    Ok(match position {
        Some(position) => Reply::SieteAdvice(advice(house, position)?),
        None => Reply::SieteChart(SieteChart { rules, chart: solver.chart(rules)? }),
    })
}

pub fn stats(request: Request, _: Streams) -> Result<Reply, Failure> {
    let (rules, solver) = house(request)?;
    let (bounds, first) = (solver.bounds(rules)?, solver.first_cards(rules)?);
    Ok(Reply::SieteStats(SieteStats { rules, gain: bounds.gain(), bounds, first }))
}

#[derive(Clone)]
struct Session {
    you: siete::Side,
    /// Decides between the moves of a mix.
    random: Random,
    round: Round,
    events: Vec<Event>,
    choices: Vec<(Position, Move)>,
}

pub fn deal(args: &Args, seed: u64) -> Result<impl InProgress + use<>, Failure> {
    let you = if args.has(AS_BANK) { siete::Side::Bank } else { siete::Side::Player };
    let mut random = Random::new(seed);
    let round = Round::deal(args.rules()?.unwrap_or(Rules::SPANISH), &mut random);
    Ok(Session { you, random, round, events: Vec::new(), choices: Vec::new() })
}

impl Session {
    /// Whether the user sees all cards of a side.
    fn sees(&self, side: siete::Side) -> bool {
        side == self.you || self.round.view().is_none() || !self.round.hides(side)
    }

    fn tell(&mut self, side: siete::Side, play: Move) {
        let is_seen = side == self.you || !self.round.hides(side);
        let is_shown = play == Move::Hit || play == Move::Swap && is_seen;
        let card = self.round.cards(side).pop().filter(|_| is_shown);
        let total = is_seen.then(|| self.round.total(side));
        self.events.push(Event { player: user_if(side == self.you), play, card, total });
    }

    fn advice(&self, request: Request) -> Result<SieteAdvice, Failure> {
        advice(
            house(request)?,
            self.round.view().ok_or_else(|| StateError::impossible("the hand is over"))?,
        )
    }
}

impl InProgress for Session {
    type Move = Move;
    const GAME: Game = Game::Siete;

    fn turn(&self) -> Option<Side> {
        self.round.turn().map(|side| user_if(side == self.you))
    }

    fn legal(&self) -> Vec<Move> {
        self.round.legal_moves().into()
    }

    fn position(&self) -> String {
        self.round.view().iter().map(Position::to_string).collect()
    }

    fn read(&self, typed: &str) -> Result<Move, StateError> {
        let bet =
            self.round.rules().bets().into_iter().find(|&(_, stake)| typed.parse() == Ok(stake));
        let play = bet.and_then(|(bet, _)| bet).or(typed.parse().ok());
        play.ok_or_else(|| match self.round.legal_moves() {
            [] => StateError::impossible("the hand is over"),
            legal => StateError::unexpected(typed, choices(legal)),
        })
    }

    fn play(&mut self, play: Move) -> Result<(), StateError> {
        let (side, view) = (self.round.turn().unwrap_or(self.you), self.round.view());
        self.round.play(play)?;
        match side == self.you {
            true => self.choices.extend(view.map(|view| (view, play))),
            // Each of the program's moves has used one throw of the dice.
            false => _ = self.random.fraction(),
        }
        self.tell(side, play);
        if side == siete::Side::Player && !self.round.cards(siete::Side::Bank).is_empty() {
            self.tell(siete::Side::Bank, Move::Hit);
        }
        Ok(())
    }

    fn choose(&self, request: Request) -> Result<Move, Failure> {
        Ok(self.advice(request)?.advice.pick(&mut self.random.clone()))
    }

    fn result(&self) -> [i32; 2] {
        [self.round.result(self.you).unwrap_or(0); 2]
    }

    fn table(&self) -> Table {
        let (other, down) = (self.you.other(), self.round.hidden_place());
        let cards = self.round.cards(other).into_iter().enumerate();
        Table::Points(PointTable {
            hand: self.round.cards(self.you),
            against: cards
                .map(|(at, card)| (at != down || self.sees(other)).then_some(card))
                .collect(),
            totals: [self.you, other].map(|side| self.sees(side).then(|| self.round.total(side))),
            events: self.events.clone(),
            bank: self.you == siete::Side::Bank,
            down: Some(down),
            deck: None,
            rules: Some(self.round.rules()),
        })
    }

    fn hint(&self, request: Request) -> Result<Reply, Failure> {
        self.advice(request).map(Reply::SieteAdvice)
    }

    fn review(&self, request: Request) -> Result<(Reply, Vec<f64>), Failure> {
        let ((rules, solver), mut plays) = (house(request)?, Vec::new());
        for &(ref position, chose) in &self.choices {
            let siete::Advice { total, best, moves, .. } = solver.advise(rules, position)?;
            let gain = |play| moves.iter().find(|it| it.play == play).map_or(0.0, |it| it.gain);
            let lost = Some(gain(best) - gain(chose)).filter(|&lost| lost >= LEAST_LOSS);
            plays.push(SietePlay { total, chose, best, lost: lost.unwrap_or(0.0) });
        }
        let losses = plays.iter().map(|play| play.lost).filter(|&lost| lost > 0.0).collect();
        Ok((Reply::SieteReview(SieteReview { plays }), losses))
    }
}

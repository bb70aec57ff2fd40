//! Siete y media.

use crate::base::text::{choices, joined};
use crate::base::{Cause, Random, StateError};
use crate::points::names::may_be_hand;
use crate::request::batch::Batch;
use crate::request::context::{Request, Streams};
use crate::request::failure::Result;
use crate::request::grammar::Args;
use crate::request::grammar::flag::*;
use crate::request::play::{InProgress, user_if};
use crate::request::reply::*;
use crate::siete::company::{Evening, Lineup, MOST_PLAYERS, Model, Tap};
use crate::siete::{self, Move, Position, Round, Rules, SeatAdvice, Siete, Solver};
use crate::table::Game;
use crate::tricks::Side;

/// A smaller loss, in least bets, is no mistake.
const LEAST_LOSS: f64 = 0.0005;

/// The rules that the flags ask for. They are solved only once a position has passed its check.
fn house(request: Request<'_>) -> Result<(Rules, &Solver)> {
    Ok((request.args.rules()?.unwrap_or(Rules::SPANISH), request.solver::<Siete>()?))
}

/// The players' cards, and the bank's if it is the bank that asks.
type Cards = (Vec<String>, Option<String>);

fn cards(args: &Args) -> Result<Option<Cards>> {
    let players = args.texts(AGAINST).join(" / ").replace("1/2", "½");
    let players =
        Vec::from_iter(players.split('/').filter(|_| args.has(AGAINST)).map(String::from));
    if players.len() > 1 {
        args.forbid(&[BET], "several players; write bet N before each one's cards")?;
    }
    Ok(match args.text(HAND) {
        Some(hand) => {
            args.forbid(&[AGAINST, BANK, CHART, STANDS_ON], "--hand")?;
            Some((vec![hand.into()], None))
        }
        None if args.has(AGAINST) || args.has(BANK) => {
            args.forbid(&[CHART], "cards")?;
            // A position that is being entered may still lack either.
            let [first, bank] = [(AGAINST, "x"), (BANK, "")].map(|(flag, none)| {
                args.cards(flag)
                    .or_else(|it| if args.has(NEXT) { Ok(none.into()) } else { Err(it) })
            });
            Some((if players.is_empty() { vec![first?] } else { players }, Some(bank?)))
        }
        None if args.has(NEXT) => None,
        None => args.forbid(&[BET], "the chart; give the cards too").map(|()| None)?,
    })
}

pub fn advise(request @ Request { args, .. }: Request, streams: Streams) -> Result<Reply> {
    if args.has(NEXT) && !args.has(BATCH) {
        return follow(request);
    }
    let ((rules, solver), model) = (house(request)?, args.model()?);
    let advise = |lineup: Lineup| Ok(Reply::SieteAdvice(lineup.advise(solver, rules, model)?));
    args.forbid(&[RECORD, PLAYERS, SEAT, WAIT], "advice; add --next")?;
    if args.has(BATCH) {
        args.forbid(&[HAND, AGAINST, BANK, BET, CHART, NEXT], "--batch")?;
        solver.solve(rules)?;
        let advise = &|line: &str| advise(Lineup::read_line(rules, line)?);
        return Batch { lines_per_job: 256, may_be_position: may_be_hand, advise }
            .answer(request, streams);
    }
    let Some((players, bank)) = cards(args)? else {
        let (chart, tables) = (solver.chart(rules)?, model.rules_for_companies(solver, rules)?);
        return Ok(Reply::SieteChart(SieteChart {
            rules,
            chart,
            tables,
            players_stand_on: model.stands_on(),
        }));
    };
    let players = Vec::from_iter(players.iter().map(String::as_str));
    advise(Lineup::read(rules, args.text(BET).as_deref(), &players, bank.as_deref())?)
}

/// `--next`.
fn follow(request @ Request { args, .. }: Request) -> Result<Reply> {
    let (rules, model, cards) =
        (args.rules()?.unwrap_or(Rules::SPANISH), args.model()?, cards(args)?);
    let solver = (!args.has(WAIT)).then(|| request.solver::<Siete>()).transpose()?;
    let (mut taps, mut players) =
        (Vec::new(), args.number(PLAYERS, 1..=MOST_PLAYERS)?.unwrap_or(1));
    let mut is_bank = args.text(SEAT).is_some_and(|seat| seat.eq_ignore_ascii_case("bank"));
    if let Some((all, bank)) = &cards {
        args.forbid(&[RECORD, PLAYERS], "cards")?;
        (players, is_bank) = (all.len(), bank.is_some());
        taps = Tap::of_position(rules, args.text(BET).as_deref(), all, bank.as_deref())?;
    }
    taps.extend(Tap::read_all(&args.text(RECORD).unwrap_or_default())?);
    let seat = (!is_bank)
        .then(|| args.number(SEAT, 1..=players))
        .transpose()?
        .map(|seat| seat.unwrap_or(1));
    let evening = Evening::new(rules, players, seat)?.after_all(&taps)?;
    let line = |taps: &[Tap]| joined(taps, " ");
    let (record, seats) = (line(&taps), evening.seats());
    let hint = solver.and_then(|solver| evening.advise(solver, model));
    let choice = |tap: Tap| NextTap {
        card: if let Tap::Card(card) = tap { Some(card) } else { None },
        bet: if let Tap::Bet(amount) = tap { Some(amount) } else { None },
        action: if let Tap::Action(name) = tap { Some(name) } else { None },
        record: format!("{record} {tap}").trim_start().into(),
    };
    let failure = hint.as_ref().map_or(evening.rules().err(), |hint| hint.as_ref().err().cloned());
    let (due, turn) = evening.due().unzip();
    Ok(Reply::SieteNext(Box::new(SieteNext {
        rules,
        next: evening.left(),
        bust: seats[evening.you].ended == Some(siete::Ended::Over),
        hint: hint.and_then(Result::ok),
        trouble: failure.map(|it| {
            if matches!(it.cause(), Some((Cause::ShortDeck, _))) { "short" } else { "impossible" }
        }),
        due,
        turn,
        you: evening.you,
        choices: evening.choices().map(choice).collect(),
        last: taps.last().map(|&tap| NextTap { record: record.clone(), ..choice(tap) }),
        undo: match &taps[..] {
            [before @ .., Tap::Action(siete::Action::Gone), _] | [before @ .., _] => {
                Some(line(before))
            }
            [] => None,
        },
        seat: if evening.you == players { "bank".into() } else { (evening.you + 1).to_string() },
        gone: evening.gone,
        seats,
        record,
    })))
}

pub fn stats(request: Request, _: Streams) -> Result<Reply> {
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

pub fn deal(args: &Args, seed: u64) -> Result<impl InProgress + use<>> {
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

    fn advice(&self, request: Request) -> Result<SeatAdvice> {
        let (rules, solver) = house(request)?;
        let view = self.round.view().ok_or_else(|| StateError::impossible("the hand is over"))?;
        Ok(Lineup::from(view).advise(solver, rules, Model::default())?)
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

    fn choose(&self, request: Request) -> Result<Move> {
        Ok(self.advice(request)?.advice.pick(&mut self.random.clone()))
    }

    fn result(&self) -> [i32; 2] {
        [self.round.result(self.you).unwrap_or(0); 2]
    }

    fn table(&self) -> GameView {
        let (other, down) = (self.you.other(), self.round.hidden_place());
        let cards = self.round.cards(other).into_iter().enumerate();
        GameView::Points(PointView {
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
            ending: self.round.ending(),
            doubled: self.round.is_doubled(),
        })
    }

    fn hint(&self, request: Request) -> Result<Reply> {
        self.advice(request).map(Reply::SieteAdvice)
    }

    fn review(&self, request: Request) -> Result<(Reply, Vec<f64>)> {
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

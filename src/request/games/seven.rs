//! Seven and a half. Its chances are given unrounded, so they come from no table.

use crate::base::{Random, StateError};
use crate::points::names::may_be_hand;
use crate::request::batch::Batch;
use crate::request::context::{Request, Streams};
use crate::request::failure::{Failure, Result};
use crate::request::grammar::flag::{BATCH, CHART, DECK, HAND, PLAYED, TABLES, WHY};
use crate::request::play::{InProgress, user_if};
use crate::request::reply::*;
use crate::seven::{self, Card, Deck, Hand, Move, Round, Seven, Side, Strategy};
use crate::table::Game;
use crate::{siete, tricks};

/// The deck before the first card.
fn whole_deck(request: Request) -> Result<Deck> {
    if request.args.has(TABLES) {
        request.solver::<Seven>()?;
        request.note("these chances do not depend on --tables; --deck chooses the deck");
    }
    Ok(request.args.parsed(DECK)?.unwrap_or(Deck::FULL))
}

fn advice(request: Request, (hand, deck): (Hand, Deck)) -> Reply {
    let seven::Advice { choice, next } = seven::advise(&hand, &deck);
    let dealer = request.args.has(WHY).then(|| seven::dealer_endings(&hand, &deck));
    Reply::SevenAdvice(SevenAdvice {
        position: (hand, deck),
        total: hand.total(),
        choice,
        next,
        dealer,
    })
}

pub fn advise(request @ Request { args, .. }: Request, streams: Streams) -> Result<Reply> {
    let deck = whole_deck(request)?;
    if args.has(BATCH) {
        args.forbid(&[HAND, DECK, CHART], "--batch")?;
        let advise = &|line: &str| Ok(advice(request, seven::read_position(line)?));
        return Batch { lines_per_job: 32, may_be_position: may_be_hand, advise }
            .answer(request, streams);
    }
    if args.has(CHART) {
        args.forbid(&[HAND], "--chart")?;
        let Strategy { win, rules, .. } = seven::strategy(&deck)?;
        return Ok(Reply::SevenChart(SevenChart { deck, win, totals: rules }));
    }
    let Some(position) = args.hand_and_deck()? else {
        let seven::Chart { win, first } = seven::chart(&deck)?;
        return Ok(Reply::SevenFirst(SevenFirst { deck, win, first }));
    };
    Ok(advice(request, position))
}

fn reviewed(round: Round) -> SevenReview {
    let seven::Review { win, plays, last } = seven::review(&round);
    SevenReview { win, last, plays, round }
}

pub fn review(request: Request, _: Streams) -> Result<Reply> {
    let round = Round::replay(whole_deck(request)?, Card::read_all(&request.args.cards(PLAYED)?)?);
    let round = round.map_err(|error| Failure::Fault(format!("impossible game: {error}")))?;
    Ok(Reply::SevenReview(reviewed(round)))
}

pub fn stats(request: Request, _: Streams) -> Result<Reply> {
    let deck = whole_deck(request)?;
    let Strategy { win, bust, rules } = seven::strategy(&deck)?;
    let stand = rules.iter().map(|rule| Standing { total: rule.total, chance: rule.stands });
    Ok(Reply::SevenStats(SevenStats { deck, win, bust, stand: stand.collect() }))
}

#[derive(Clone)]
struct Session {
    random: Random,
    round: Round,
    events: Vec<Event>,
}

pub fn deal(request: Request, seed: u64) -> Result<impl InProgress + use<>> {
    let mut random = Random::new(seed);
    let deck = whole_deck(request)?;
    let round = match request.args.hand_and_deck()? {
        Some((hand, deck)) => Round::new(hand, deck),
        None => Round::deal(deck, &mut random)?,
    };
    Ok(Session { random, round, events: Vec::new() })
}

impl Session {
    fn held(&self) -> (Hand, Deck) {
        (self.round.choosing().unwrap_or(self.round.start().0), self.round.deck())
    }
}

impl InProgress for Session {
    type Move = Move;
    const GAME: Game = Game::Seven;

    fn turn(&self) -> Option<tricks::Side> {
        self.round.turn().map(|side| user_if(side == Side::Player))
    }

    fn legal(&self) -> Vec<Move> {
        self.round.legal_moves().into()
    }

    fn position(&self) -> String {
        format!("{} / {}", self.held().0, self.round.deck())
    }

    fn read(&self, typed: &str) -> Result<Move, StateError> {
        typed.parse()
    }

    fn play(&mut self, option: Move) -> Result<(), StateError> {
        let side = self.round.turn().unwrap_or(Side::Player);
        let card = self.round.play(option, &mut self.random)?.map(Into::into);
        let play = if option == Move::Hit { siete::Move::Hit } else { siete::Move::Stand };
        let (player, total) = (user_if(side == Side::Player), Some(self.round.total(side)));
        self.events.push(Event { player, play, card, total });
        Ok(())
    }

    fn choose(&self, _: Request) -> Result<Move> {
        Ok(Move::Hit)
    }

    fn result(&self) -> [i32; 2] {
        if self.round.winner() == Some(Side::Player) { [1, 1] } else { [0, -1] }
    }

    fn table(&self) -> GameView {
        let cards = |side| self.round.cards(side).into_iter().map(siete::Card::from);
        GameView::Points(PointView {
            hand: cards(Side::Player).collect(),
            against: cards(Side::Dealer).map(Some).collect(),
            totals: [Side::Player, Side::Dealer].map(|side| Some(self.round.total(side))),
            events: self.events.clone(),
            deck: Some(self.round.deck()),
            ending: self.round.winner().map(|winner| match winner {
                _ if self.round.is_bust(Side::Player) || self.round.is_bust(Side::Dealer) => "bust",
                Side::Dealer => "higher",
                Side::Player => "deck",
            }),
            ..PointView::default()
        })
    }

    fn hint(&self, request: Request) -> Result<Reply> {
        Ok(advice(request, self.held()))
    }

    fn review(&self, _: Request) -> Result<(Reply, Vec<f64>)> {
        let review = reviewed(self.round.clone());
        let losses = review.plays.iter().map(|play| play.lost).filter(|&lost| lost > 0.0).collect();
        Ok((Reply::SevenReview(review), losses))
    }
}

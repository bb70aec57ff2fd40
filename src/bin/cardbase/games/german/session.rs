//! A game of German whist against the program.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;

use cardbase::Random;
use cardbase::whist::german::{Player, Round, Score, View};
use cardbase::whist::{Card, Side};

use crate::dialogue::save::Saved;
use crate::dialogue::session::{Deal, Reviewed, Session, Turn};
use crate::screens::german::{advice, play, review, standing};
use crate::screens::tricks;
use crate::shell::failure::Failure;
use crate::shell::output::{say, shown};

/// What all games of a run share.
pub struct Setting<'a> {
    pub opponent: Player<'a>,
    /// Gives hints and reviews, which an easy opponent must not make worse.
    pub adviser: Player<'a>,
    pub score: Score,
    pub is_second: bool,
    pub save: Option<&'a Path>,
    /// Those that a replay needs, each after a space.
    pub flags: String,
}

#[derive(Clone)]
pub struct GermanSession<'a> {
    setting: &'a Setting<'a>,
    seed: u64,
    file: Option<Rc<RefCell<Saved>>>,
    you: Side,
    round: Round,
}

impl<'a> GermanSession<'a> {
    pub fn new(setting: &'a Setting<'a>, Deal { seed, .. }: Deal) -> Result<Self, Failure> {
        let file = setting.save.map(Saved::new).transpose()?.map(|it| Rc::new(it.into()));
        let you = if setting.is_second { Side::Against } else { Side::Hand };
        let round = Round::deal(&mut Random::new(seed)).with_score(setting.score);
        let session = Self { setting, seed, file, you, round };
        session.save().map(|()| session)
    }

    fn view(&self) -> &View {
        self.round.view(self.you)
    }

    fn save(&self) -> Result<(), Failure> {
        let Some(file) = &self.file else { return Ok(()) };
        file.borrow_mut().write(format!("{:#}\n", self.view()))
    }

    fn taken(&self) -> [u8; 2] {
        [self.you, self.you.other()].map(|side| self.view().taken(side, self.setting.score))
    }

    fn play(&mut self, player: Side, card: Card) -> Result<String, cardbase::StateError> {
        let trick = self.round.play(card)?;
        let report = tricks::play::report(Some(self.view().trump()), player, card, trick, self.you);
        Ok(report + &trick.map(|_| play::draws(self.view())).unwrap_or_default())
    }
}

impl Session for GermanSession<'_> {
    const HAS_QUEENS: bool = true;

    fn rules(&self) -> String {
        play::rules(self.setting.score)
    }

    fn advance(&mut self) -> Result<(), Failure> {
        let (opponent, side) = (self.setting.opponent.with_seed(self.seed), self.you.other());
        while self.round.turn() == Some(side) {
            let gap = if self.view().led().is_none() { "\n" } else { "" };
            let card = opponent.choose(self.round.view(side))?;
            say(format_args!("{gap}{}", self.play(side, card)?))?;
        }
        self.save()?;
        self.round.turn().map_or_else(|| say(tricks::play::result(self.taken())), |_| Ok(()))
    }

    fn turn(&self) -> Option<Turn> {
        self.round.turn()?;
        let legal = self.round.legal_cards();
        Some(Turn {
            view: standing(self.view(), self.setting.score),
            question: tricks::play::question(self.view().led()),
            forced: tricks::play::forced(legal),
        })
    }

    fn make(&mut self, typed: &str) -> Result<String, String> {
        let card = tricks::play::meant(self.round.legal_cards(), typed)?;
        self.play(self.you, card).map_err(|refusal| format!("{refusal}."))
    }

    fn show(&self, typed: &str) -> Option<String> {
        typed.eq_ignore_ascii_case("seen").then(|| play::seen(self.view()))
    }

    fn hint(&self) -> Result<String, Failure> {
        Ok(advice::moves(&self.setting.adviser.advise(self.view())?, self.setting.score))
    }

    fn review(&self) -> Result<Reviewed, Failure> {
        let (plays, [yours, theirs]) = (self.setting.adviser.review(self.view()), self.taken());
        let mistakes = plays.iter().filter(|play| play.mistake && play.player == self.you);
        let mut text = review::text(self.view(), self.setting.score, &plays, false);
        let file = self.file.as_ref().and_then(|file| file.borrow().own.clone());
        text.extend(file.map(|(file, _)| format!("\nThe record is in {}.", shown(file))));
        Ok(Reviewed {
            mistakes: mistakes
                .clone()
                .map(|it| format!("In trick {}, {}", it.trick, review::remark(it, self.you)))
                .collect(),
            text,
            is_won: yours > theirs,
            given_away: mistakes.map(|play| play.lost).sum(),
            gain: 0.0,
        })
    }

    fn describe_loss(tricks: f64) -> String {
        format!("about {:.1} tricks", tricks.abs())
    }

    fn replay(&self) -> String {
        let second = if self.setting.is_second { " --second" } else { "" };
        format!("german --seed {}{}{second}", self.seed, self.setting.flags)
    }
}

//! A hand of siete y media against the program.

use cardbase::Random;
use cardbase::games::SieteRound;
use cardbase::siete::{Advice, Move, Position, Rules, Solver};

use crate::dialogue::session::{Reviewed, Session, Turn};
use crate::screens::siete::{advice, play};
use crate::shell::failure::Failure;
use crate::shell::output::say;

/// A smaller loss, in least bets, would be shown as nothing.
const LEAST_LOSS: f64 = 0.0005;

#[derive(Clone)]
pub struct SieteSession<'a> {
    solver: &'a Solver<'a>,
    rules: Rules,
    is_bank: bool,
    seed: u64,
    round: SieteRound,
    /// Each choice that cost something, with what it cost.
    mistakes: Vec<(String, f64)>,
}

impl<'a> SieteSession<'a> {
    pub fn new(solver: &'a Solver<'a>, rules: Rules, is_bank: bool, seed: u64) -> Self {
        let round = SieteRound::deal(rules, Random::new(seed));
        Self { solver, rules, is_bank, seed, round, mistakes: Vec::new() }
    }

    /// What the side to move sees, which is all that the program decides by.
    fn advice(&self) -> Option<(Position, Advice)> {
        let view = self.round.view()?;
        self.solver.advise(self.rules, &view).ok().map(|advice| (view, advice))
    }

    fn play(&mut self, view: &Position, play: Move) -> String {
        self.round.play(play);
        play::report(self.rules, &self.round, view.is_banks_turn(), play, self.is_bank)
    }

    fn gain(&self) -> Option<f64> {
        self.round.gain().map(|gain| if self.is_bank { -gain } else { gain })
    }
}

impl Session for SieteSession<'_> {
    fn rules(&self) -> String {
        play::rules(self.rules, self.is_bank)
    }

    fn advance(&mut self) -> Result<(), Failure> {
        let mut gap = if self.is_bank { "\n" } else { "" };
        while let Some((view, advice)) = self.advice()
            && view.is_banks_turn() != self.is_bank
        {
            let play = self.round.pick(&advice);
            say(format_args!("{}{}", std::mem::take(&mut gap), self.play(&view, play)))?;
        }
        self.gain().map_or(Ok(()), |gain| say(play::result(gain)))
    }

    fn turn(&self) -> Option<Turn> {
        let (_, advice) = self.advice()?;
        let view = play::cards(&self.round, self.is_bank, !self.is_bank);
        Some(Turn { view, question: play::question(self.rules, &advice), forced: None })
    }

    fn make(&mut self, typed: &str) -> Result<String, String> {
        let (view, advice) = self.advice().ok_or("The hand is over.")?;
        let choice = play::meant(self.rules, &advice, typed)?;
        let best = advice.moves.iter().find(|choice| choice.play == advice.best);
        let loss = best.map_or(0.0, |best| best.gain - choice.gain);
        if loss >= LEAST_LOSS {
            self.mistakes.push((play::mistake(&advice, choice.play, loss), loss));
        }
        Ok(self.play(&view, choice.play))
    }

    fn hint(&self) -> Result<String, Failure> {
        let verdict = |(view, advice)| advice::verdict(self.rules, &view, &advice);
        Ok(self.advice().map(verdict).unwrap_or_default())
    }

    fn review(&self) -> Result<Reviewed, Failure> {
        let (mistakes, losses): (_, Vec<f64>) = self.mistakes.iter().cloned().unzip();
        let (gain, given_away) = (self.gain().unwrap_or(0.0), losses.iter().sum());
        let text = play::cards(&self.round, self.is_bank, true);
        Ok(Reviewed { mistakes, text, is_won: gain > 0.0, given_away, gain })
    }

    fn describe_loss(loss: f64) -> String {
        if loss > 0.0 { format!("{loss:.3} on average") } else { "nothing".into() }
    }

    fn describe_gain(gain: f64) -> Option<String> {
        Some(match gain {
            0.0 => "You are even.".into(),
            ..0.0 => format!("You are behind by {}.", -gain),
            _ => format!("You are ahead by {gain}."),
        })
    }

    fn replay(&self) -> String {
        let bank = if self.is_bank { " --bank" } else { "" };
        format!("siete --seed {} {}{bank}", self.seed, self.rules)
    }
}

//! What the statement of Seven and a half allows in a file.

use crate::base::StateError;
use crate::base::text::{joined, whole_number, words};
use crate::contest::{Description, Statement};
use crate::seven::cards::Card;
use crate::seven::live;
use crate::seven::state::{Case, Deck};

pub const MOST_CASES: usize = 19;

pub fn description(most: Deck) -> Description {
    let bounds = match most.0 {
        [first, others @ ..] if others.iter().all(|&other| other == first) => {
            format!("No count is above {first}.")
        }
        _ => format!("In that order, the counts are at most {}.", joined(most.0, ", ")),
    };
    Description {
        title: "Seven and a half",
        source: "problem P97400 of Jutge.org, by Omer Giménez",
        story: "You play a card game against a dealer. A numbered card, from 1 to 7, counts its number, \
                and a face card counts one half.\n\n\
                You start with one card, and may draw more from the shuffled deck, one at a time. If \
                your total goes above seven and a half, you lose at once. Otherwise you stand when \
                you like. The dealer then draws from the same deck, starting from zero, and stops \
                as soon as the total is above yours, so a tie means another card. You lose if the \
                dealer stops on seven and a half or less, and you win if the dealer goes above it. \
                If the deck runs out before either of you has lost, you win.\n\n\
                You know your first card and which cards are left, but not their order. What is \
                your chance of winning if you draw now and then play as well as possible, and what \
                is it if you stand now?"
            .into(),
        input: format!(
            "The first line has the number of cases, from 0 to {MOST_CASES}. Each case is a line with your \
             first card, written F for a face or as its number, and then eight counts of the cards \
             left in the deck: faces, and then 1 to 7. {bounds} The deck may be empty, and \
             then both chances are 100%.\n\n\
             No chance, in percent, is within 0.000001 of a whole number and a half."
        ),
        output: "For each case, print a line with the chance by drawing and the chance by standing, with \
                 one space between them. Round each to the nearest whole percent, and put % after it.",
    }
}

pub struct Checker {
    most: Deck,
    announced: Option<u64>,
    cases: u64,
}

impl Checker {
    pub fn new(most: Deck) -> Self {
        Self { most, announced: None, cases: 0 }
    }
}

impl Statement for Checker {
    fn line(&mut self, line: &str) -> Result<(), String> {
        let case = line.parse::<Case>();
        if self.announced.is_none() && self.cases == 0 {
            let (first, most) = (words(line).next().unwrap_or(""), MOST_CASES as u64);
            self.announced = whole_number(first).filter(|_| words(line).count() == 1);
            self.cases = case.is_ok().into();
            return match self.announced {
                Some(count) if count <= most => Ok(()),
                Some(count) => Err(format!("{count} cases are too many; the most is {most}")),
                None => {
                    Err(StateError::unexpected(line.trim(), "the number of cases alone")
                        .to_string())
                }
            };
        }
        self.cases += 1;
        if let Some(count) = self.announced.filter(|&count| count.saturating_add(1) == self.cases) {
            return Err(format!("more cases than the {count} that the count line says"));
        }
        let case = case.map_err(|error| error.to_string())?;
        let mut counts = Card::ALL.into_iter().zip(case.deck.0).zip(self.most.0);
        if let Some(((card, count), most)) = counts.find(|&((_, count), most)| count > most) {
            return Err(format!("{count} cards \"{card}\" are too many; the most is {most}"));
        }
        if live::is_excluded(&case) {
            return Err("a chance is within 0.000001 of a half percent".into());
        }
        Ok(())
    }

    fn end(&self) -> Result<u64, String> {
        match self.announced {
            None if self.cases == 0 => {
                Err("expected the number of cases, but the file ends".into())
            }
            Some(count) if count > self.cases => Err(format!(
                "the count line says {count} cases, but the file ends after {}",
                self.cases
            )),
            _ => Ok(self.cases),
        }
    }
}

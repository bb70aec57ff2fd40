//! What the statement of Seven and a half allows in a file.

use crate::base::error::StateError;
use crate::base::text::words::{whole_number, words};
use crate::contest::Statement;
use crate::seven::live;
use crate::seven::state::Case;

pub const MOST_CASES: usize = 19;

#[derive(Default)]
pub struct Checker {
    announced: Option<u64>,
    cases: u64,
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
        if live::is_excluded(&case.map_err(|error| error.to_string())?) {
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

//! `cardbase seven` and `cardbase orko`.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal, Write};

use cardbase::games::{Job, dispatch};
use cardbase::{Game, Input, JudgeError, Stats};

use crate::front::Front;
use crate::options::Solvers;
use crate::shell::args::{Args, Operands, Syntax};
use crate::shell::failure::{Failure, hint, out_of_time};
use crate::shell::progress::Progress;
use crate::shell::tell;
use crate::source::Source;

pub const SEVEN: Syntax = Syntax {
    help: "\
Answers Seven and a half: the chance of winning by drawing, and by standing.

Usage: cardbase seven [FILE] [OPTIONS]

With no FILE, or -, it reads standard input: the number of cases (optional),
then for each a first card (F or 1 to 7) and the counts of F and 1 to 7 left.

  --threads N   Share many cases among N threads (default: all cores)
  --live        Use no table
  --stats       Say on standard error how many cases the table answered
  --tables DIR  Use the tables in DIR

Example:
  echo \"7 12 4 4 4 4 4 4 3\" | cardbase seven",
    flags: &["--threads=", "--live", "--stats", "--tables="],
    operands: Operands::One,
};

pub const ORKO: Syntax = Syntax {
    help: "\
Answers Orko: the tricks that the leader takes.

Usage: cardbase orko [FILE] [OPTIONS]

With no FILE, or -, it reads standard input: a line with the leader's half of
the deck for each deal, then a line of stars (optional).

  --ranks N     Each colour has the values 1 to N, at most 13 (default: 5)
  --threads N   Share many deals, or a hard one, among N threads
                (default: all cores)
  --time-limit SECONDS
                Stop at a deal whose search takes longer, and give its bounds
  --live        Use no table
  --stats       Say on standard error how many cases the table answered
  --tables DIR  Use the tables in DIR

Example:
  echo \"G1 G3 B2 R2 Y1 R3 R5 Y2 Y3 G5\" | cardbase orko",
    flags: &["--ranks=", "--threads=", "--time-limit=", "--live", "--stats", "--tables="],
    operands: Operands::One,
};

pub fn run(game: Game, words: impl Iterator<Item = OsString>) -> Result<(), Failure> {
    dispatch(game, Answer(words))
}

struct Answer<W>(W);

impl<G: Front, W: Iterator<Item = OsString>> Job<G, Result<(), Failure>> for Answer<W> {
    fn run(self) -> Result<(), Failure> {
        let args = &Args::parse(&G::JUDGE, self.0)?;
        let variant = G::variant(args)?;
        let solvers = Solvers::open(args)?;
        let solver = solvers.get::<G>()?;
        answer(args, |input, typed| {
            if typed || !G::is_slow(variant) {
                return G::judge(&solver, variant, input, io::stdout().lock());
            }
            let output = Counting { progress: Progress::new("solving".into()), answered: 0 };
            G::judge(&solver, variant, input, output)
        })
    }
}

/// Opens the input for `judge`, which also learns whether a person is typing it.
fn answer(
    args: &Args,
    judge: impl FnOnce(Input<File>, bool) -> Result<Stats, JudgeError>,
) -> Result<(), Failure> {
    let source = Source::new(args.operand());
    let file = source.open().map_err(|error| source.unreadable(&error))?;
    let typed = source.is_standard_input() && file.is_terminal();
    let input = if typed { Input::typed(file) } else { Input::file(file) };
    let stats = judge(input, typed).map_err(|error| failure(source, error))?;
    if args.has("--stats") {
        tell(format_args!(
            "{} from the table, {} from search",
            stats.from_table, stats.from_search
        ));
    }
    Ok(())
}

pub fn failure(source: Source, error: JudgeError) -> Failure {
    match error {
        JudgeError::Write(error) => Failure::Output(error),
        JudgeError::Read(error) => source.unreadable(&error),
        JudgeError::Line { ref cause, .. } => {
            Failure::Fault(format!("{source}: {error}{}", hint(cause)))
        }
        JudgeError::Stopped { number, cause, .. } => {
            Failure::Fault(format!("{source}: line {number}: {}", out_of_time(cause)))
        }
        _ => Failure::Fault(format!("{source}: {error}")),
    }
}

/// Standard output, with a line of progress kept below the answers.
struct Counting {
    progress: Progress,
    answered: usize,
}

impl Write for Counting {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.answered += bytes.split(|&byte| byte == b'\n').count() - 1;
        let state = format!("deal {}", self.answered + 1);
        self.progress.around(|| io::stdout().write_all(bytes).map(|()| state))?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

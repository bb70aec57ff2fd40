//! Hands a request its input, and prints the reply.

use std::ffi::OsStr;
use std::io::{self, IsTerminal, Write};

use cardbase::request::commands::{Command, PLAY};
use cardbase::request::grammar::flag::{
    BATCH, EVERY_TRICK, INPUT, JSON, PUZZLE, RANKS, RECORD, WHY,
};
use cardbase::request::grammar::{Args, Operands, unexpected};
use cardbase::request::{Reply, Result, Streams};
use cardbase::{Game, Input, JudgeError};

use crate::shell::output::say;
use crate::shell::progress::Progress;
use crate::terminal::{Terminal, open, within};
use crate::{dialogue, screens};

pub fn ask(command: &Command, mut args: Args) -> Result {
    let run = args.handler(command)?;
    if command.name == PLAY.name {
        return dialogue::play(args);
    }
    // The text always explains as much as it can.
    args.flags.extend((!args.has(JSON) && !args.has(BATCH)).then(|| (WHY.name, "".into())));
    let terminal = Terminal::new(args)?;
    let (args, path) = (&terminal.args, input_file(command, &terminal.args)?);
    let file = open(path).map_err(|error| within(path, JudgeError::Read(error)))?;
    let is_typed = path.is_none() && file.is_terminal();
    let is_whole = args.has(BATCH) && file.metadata().is_ok_and(|facts| facts.is_file());
    let input = if is_typed { Input::typed(file) } else { Input::file(file) }.boxed();
    let reply = match (command.name, &mut io::stdout()) {
        (name, _) if (name == "whist" || name == "orko" && args.has(RANKS)) && !is_typed => {
            let output = &mut Counting { progress: Progress::new("solving"), answered: 0 };
            run(terminal.request(&|_| ()), Streams { input, is_whole, output })
        }
        // A person may be typing, or the lines are too quick for progress.
        (_, output) if reads_input(command, args) => {
            run(terminal.request(&|_| ()), Streams { input, is_whole, output })
        }
        (_, output) => terminal.solve(|request| run(request, Streams { input, is_whole, output })),
    };
    match reply.map_err(|failure| within(path, failure))? {
        Reply::Written => Ok(()),
        reply if args.has(JSON) => say(reply),
        reply => {
            let more = screens::on_request(&reply, args.has(EVERY_TRICK), "give --all");
            say(screens::text(&reply) + &more.map_or(String::new(), |more| format!("\n\n{more}")))
        }
    }
}

/// Whether the command reads input with these flags.
fn reads_input(command: &Command, args: &Args) -> bool {
    let has_record = command.operands == Operands::GameAndFile
        && matches!(args.game(Game::ALL), Ok(Some(Game::German)));
    let is_graded = command.name == "grade" && !args.has(INPUT);
    command.whole.is_some()
        || args.has(BATCH)
        || is_graded
        || has_record && !args.has(RECORD) && !args.has(PUZZLE)
}

/// The file that the words name as the input. `-` names none.
fn input_file<'a>(command: &Command, args: &'a Args) -> Result<Option<&'a OsStr>> {
    match args.operands.get(usize::from(command.whole.is_none())) {
        Some(file) if !reads_input(command, args) => Err(unexpected(file)),
        file => Ok(file.filter(|&file| file != "-").map(AsRef::as_ref)),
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

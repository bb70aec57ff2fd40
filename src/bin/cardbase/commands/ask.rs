//! Hands a request its input, and prints the reply.

use std::io::{self, IsTerminal, Write};

use cardbase::JudgeError;
use cardbase::request::commands::{self, Command, PLAY};
use cardbase::request::grammar::Args;
use cardbase::request::grammar::flag::{EVERY_TRICK, JSON, RANKS, SAVE};
use cardbase::request::{Failure, Reply, Source, Streams};

use crate::shell::output::say;
use crate::shell::progress::Progress;
use crate::terminal::{Terminal, open, within};
use crate::{dialogue, screens};

pub fn ask(command: &Command, args: Args) -> Result<(), Failure> {
    let (run, (args, resumed)) = (args.handler(command)?, dialogue::resumed(args)?);
    let terminal = Terminal::new(args)?;
    let (args, path) = (&terminal.args, commands::file(command, &terminal.args)?);
    if command.name == PLAY.name && !args.has(JSON) {
        return dialogue::play(terminal, resumed);
    }
    args.forbid(&[SAVE], "--json")?;
    let file = open(path).map_err(|error| within(path, JudgeError::Read(error)))?;
    let is_typed = path.is_none() && file.is_terminal();
    let input = if is_typed { Source::Typed(file) } else { Source::File(file) };
    let reply = match (command.name, &mut io::stdout()) {
        (name, _) if (name == "whist" || name == "orko" && args.has(RANKS)) && !is_typed => {
            let output = &mut Counting { progress: Progress::new("solving".into()), answered: 0 };
            run(terminal.request(&|_| ()), Streams { input, output })
        }
        // A person may be typing, or the lines are too quick for progress.
        (_, output) if commands::reads_input(command, args) => {
            run(terminal.request(&|_| ()), Streams { input, output })
        }
        (_, output) => terminal.solve(|request| run(request, Streams { input, output })),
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

//! What a command accepts, read from its help, and the part of that which is about one game.

use cardbase::Game;

/// What a command accepts.
pub struct Syntax {
    /// It also declares the flags: each starts a line, followed by a name for its value if any.
    /// A heading such as `orko, whist:` keeps the lines below it, up to a blank one, to those games.
    pub help: &'static str,
    pub operands: Operands,
}

/// What a command takes besides its flags.
#[derive(Clone, Copy, PartialEq)]
#[allow(dead_code, reason = "the generator takes one operand")]
pub enum Operands {
    One,
    GameAndFile,
    GameAndFiles,
    /// All words after `--` are the command.
    GameAndCommand,
}

impl Syntax {
    /// Each flag, with the name of its value, or "" if it takes none.
    pub fn flags(&self, game: Option<Game>) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.lines(game).filter(|line| line.starts_with("  --")).map(|line| {
            let mut words = line[2..].split(' ');
            (words.next().unwrap_or(""), words.next().unwrap_or(""))
        })
    }

    /// The help, less all that is only about other games.
    pub fn help_for(&self, game: Option<Game>) -> String {
        let Some(game) = game.filter(|game| self.knows(*game)) else { return self.help.into() };
        let mut lines = Vec::new();
        for line in self.lines(Some(game)) {
            let line = match (heading(line), games_in_command(line)) {
                (Some((_, "")), _) => continue,
                (_, Some(games)) if !games.contains(&game.to_string()) => continue,
                (_, Some(games)) => line.replacen(games, &game.to_string(), 1),
                _ => line.to_owned(),
            };
            lines.push(line);
        }
        // The first line of the usage may have been another game's.
        let help = lines.join("\n");
        help.replacen("\n\n       cardbase", "\n\nUsage: cardbase", 1)
    }

    /// Whether the command is for this game.
    pub fn knows(&self, game: Game) -> bool {
        self.help.contains(&game.to_string())
    }

    fn lines(&self, game: Option<Game>) -> impl Iterator<Item = &'static str> {
        let (game, mut is_shown) = (game.filter(|game| self.knows(*game)), true);
        self.help.lines().filter(move |line| {
            is_shown = match heading(line).zip(game) {
                Some(((games, _), game)) => games.contains(&game.to_string()),
                None => is_shown || line.is_empty(),
            };
            is_shown
        })
    }
}

/// The games that a heading names, and what follows its colon.
fn heading(line: &str) -> Option<(&str, &str)> {
    let is_game = |name: &str| name == name.trim() && name.parse::<Game>().is_ok();
    line.split_once(':').filter(|(games, _)| games.split(", ").all(is_game))
}

/// The word that names games, such as `seven|orko`, if the line shows a command.
fn games_in_command(line: &str) -> Option<&str> {
    let is_games = |word: &&str| {
        word.trim_matches(['[', ']']).split('|').all(|name| name.parse::<Game>().is_ok())
    };
    line.split_once("cardbase")?.1.split(' ').find(is_games)
}

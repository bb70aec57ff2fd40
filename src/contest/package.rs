//! Lays out a whole problem for a judge system.

use std::time::Duration;

use super::problem::{Description, MEGABYTE, Problem};
use super::save::{Files, test_files};

/// The layout that a judge system takes.
#[derive(Clone, Copy, PartialEq)]
pub enum PackageFormat {
    /// Kattis, and the systems that read its packages.
    Kattis,
    /// DMOJ.
    Dmoj,
    /// Jutge.
    Jutge,
}

/// All that goes into a problem.
pub struct Package<P> {
    /// What is asked.
    pub problem: P,
    /// On the processor time of a run.
    pub time_limit: Duration,
    /// In bytes.
    pub memory_limit: Option<u64>,
    /// Each test's name, input and right output. The samples are named so.
    pub tests: Vec<(String, [String; 2])>,
    /// The name of an accepted solution's file, and its bytes.
    pub solution: (String, Vec<u8>),
    /// The setter's name, if it was given.
    pub author: Option<String>,
    /// The setter's address, if it was given.
    pub email: Option<String>,
}

impl<P: Problem> Package<P> {
    /// The files, by their paths within the problem's folder.
    pub fn files(self, format: PackageFormat) -> Files {
        let texts = match format {
            PackageFormat::Kattis => self.kattis(),
            PackageFormat::Dmoj => self.dmoj(),
            PackageFormat::Jutge => self.jutge(),
        };
        let mut files: Files =
            texts.into_iter().map(|(path, text)| (path.into(), text.into())).collect();
        let (name, source) = self.solution;
        let [own, ours] = match format {
            PackageFormat::Kattis => {
                [&name, "plain.c"].map(|it| format!("submissions/accepted/{it}"))
            }
            PackageFormat::Dmoj => [&name, "plain.c"].map(|it| format!("solutions/{it}")),
            PackageFormat::Jutge => ["solution.cc", "plain.cc"].map(String::from),
        };
        if let Some((plain, flaws)) = self.problem.plain() {
            let is_shown =
                |name: &str| name.starts_with("wrong") || self.time_limit <= P::TIME_LIMIT;
            for (name, changes) in
                flaws.iter().filter(|it| format == PackageFormat::Kattis && is_shown(it.0))
            {
                let start = format!("/* It fails on purpose: {name}. */\n{plain}");
                let spoilt = changes.iter().fold(start, |it, [old, new]| it.replace(old, new));
                files.push((format!("submissions/{name}.c"), spoilt.into()));
            }
            files.extend((own != ours && source != plain.as_bytes()).then(|| (ours, plain.into())));
        }
        files.push((own, source));
        for (name, texts) in self.tests {
            let (name, extensions) = match (format, is_sample(&name)) {
                (PackageFormat::Kattis, true) => (format!("data/sample/{name}"), ["in", "ans"]),
                (PackageFormat::Kattis, false) => (format!("data/secret/{name}"), ["in", "ans"]),
                (PackageFormat::Dmoj, _) => (name, ["in", "out"]),
                (PackageFormat::Jutge, true) => {
                    (name.trim_start_matches(|c| c != 's').into(), ["inp", "cor"])
                }
                (PackageFormat::Jutge, false) => (name, ["inp", "cor"]),
            };
            if let (PackageFormat::Jutge, Some(bytes)) = (format, self.memory_limit) {
                files.push((
                    format!("{name}.ops"),
                    format!("--maxmem={}\n", bytes / MEGABYTE).into(),
                ));
            }
            files.extend(test_files(&name, extensions, texts));
        }
        files
    }

    fn kattis(&self) -> Vec<(&'static str, String)> {
        let Description { title, source, .. } = self.problem.description();
        let mut settings = format!("name: {title}\nsource: {}\n", yaml(source));
        settings.extend(self.author.as_deref().map(|name| format!("author: {}\n", yaml(name))));
        settings.extend(
            self.memory_limit.map(|bytes| format!("limits:\n  memory: {}\n", bytes / MEGABYTE)),
        );
        let [story, input, output] = self.sections().map(|text| tex(&text));
        let statement = format!(
            "\\problemname{{{title}}}\n\n{story}\n\n\\section*{{Input}}\n\n{input}\n\n\\section*{{Output}}\n\n{output}\n"
        );
        vec![
            ("problem.yaml", settings),
            (".timelimit", format!("{}\n", self.time_limit.as_secs_f64())),
            ("problem_statement/problem.en.tex", statement),
            ("input_validators/validator.c", self.problem.validator()),
        ]
    }

    fn dmoj(&self) -> Vec<(&'static str, String)> {
        let mut settings = format!("# Set on the site: {}\ntest_cases:\n", self.limits());
        let (title, [story, input, output]) = (self.problem.description().title, self.sections());
        let mut statement =
            format!("# {title}\n\n{story}\n\n## Input\n\n{input}\n\n## Output\n\n{output}\n");
        for (name, [input, output]) in &self.tests {
            let points = u8::from(!is_sample(name));
            settings += &format!("- {{in: {name}.in, out: {name}.out, points: {points}}}\n");
            if is_sample(name) {
                statement += &format!(
                    "\n## Sample input\n\n```\n{input}```\n\n## Sample output\n\n```\n{output}```\n"
                );
            }
        }
        vec![("init.yml", settings), ("statement.md", statement)]
    }

    fn jutge(&self) -> Vec<(&'static str, String)> {
        let (title, [story, input, output]) =
            (self.problem.description().title, self.sections().map(|text| tex(&text)));
        let [author, email] =
            [&self.author, &self.email].map(|text| yaml(text.as_deref().unwrap_or("")));
        let statement = format!(
            "\\Problem{{{title}}}\n\n\\Statement\n\n{story}\n\n\\Input\n\n{input}\n\n\\Output\n\n{output}\n\n\\Sample\n"
        );
        // Jutge allows twice the solution's time, and this much more in each class of language.
        let seconds = self.time_limit.as_secs_f64();
        vec![
            (
                "handler.yml",
                format!(
                    "handler: std\nsource_modifier: none\ntime_constant: [{seconds}, {seconds}, {seconds}]\n"
                ),
            ),
            ("problem.en.yml", format!("title: {title}\nauthor: {author}\nemail: {email}\n")),
            ("problem.en.tex", statement),
        ]
    }

    /// The story with its credit and limits, the input and the output.
    fn sections(&self) -> [String; 3] {
        let Description { source, story, input, output, .. } = self.problem.description();
        let story = format!(
            "{story}\n\nYour program may take {}.\n\nThis problem retells {source}.",
            self.limits()
        );
        [story, input, output.into()]
    }

    fn limits(&self) -> String {
        let memory =
            self.memory_limit.map(|bytes| format!(" and {} MB of memory", bytes / MEGABYTE));
        format!(
            "{} s of processor time{}",
            self.time_limit.as_secs_f64(),
            memory.unwrap_or_default()
        )
    }
}

fn is_sample(name: &str) -> bool {
    name.contains("sample")
}

fn tex(text: &str) -> String {
    text.replace('%', "\\%").replace('é', "\\'e")
}

/// A string that stays one, whatever it holds.
fn yaml(text: &str) -> String {
    format!("'{}'", text.replace(char::is_control, " ").replace('\'', "''"))
}

//! Builds a solution with the template of its language.

use std::fs;
use std::io::{self, ErrorKind};
use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

use super::case::Exercise;
use super::crash::Crash;
use super::process::{AnswerOn, Event, Process, cannot_start};
use super::source::Source;
use crate::failure::{Failure, Outcome};
use crate::output::excerpt;

/// Starts each answer of a template.
const MARK: &str = "queenside-answer:";
const BUILD_LIMIT: Duration = Duration::from_secs(60);
const MAX_ERROR_LINES: usize = 30;

/// A solution that is ready to run, in a folder that is removed with it.
pub struct Build {
    pub source: Source,
    folder: TempDir,
}

impl Build {
    /// Builds the solution, and sees that it loads within `limit`.
    pub fn new(source: Source, limit: Duration) -> Outcome<Self> {
        let folder = save(&source).map_err(|error| {
            Failure::bad_input(format_args!("cannot write to the temporary folder: {error}"))
        })?;
        let (language, place) = (source.language, format!("{}:", source.name));
        // No other build can mend an error at a place in the learner's own code.
        let is_final = |why: &str| !language.has_editions && why.contains(&place);
        let (build, mut commands) = (Self { source, folder }, language.builds.iter().peekable());
        loop {
            let compiled = commands.next().map_or(Ok(()), |command| build.compile(command));
            match compiled.and_then(|()| build.load(limit)) {
                Err(Failure::BadInput(why)) if commands.peek().is_some() && !is_final(&why) => {}
                outcome => return outcome.map(|()| build),
            }
        }
    }

    pub fn start(&self, input: &str) -> Outcome<Process> {
        self.launch(self.source.language.run, input, marked_answer)
    }

    /// Runs a command of the language's row. Whatever it writes, temporary files too, stays in
    /// the folder.
    fn launch(&self, command: &str, input: &str, answer_on: AnswerOn) -> Outcome<Process> {
        let (names, arguments) = command.split_once(' ').unwrap_or((command, ""));
        let folder = self.folder.path();
        for name in names.split('|') {
            let program = name.strip_prefix("./").map_or(name.into(), |built| folder.join(built));
            let mut command = Command::new(program);
            command.args(arguments.split_whitespace()).current_dir(folder).env("TMPDIR", folder);
            match Process::start(command, input, answer_on) {
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                started => return started.map_err(|error| cannot_start(name, &error)),
            }
        }
        let (language, names) = (self.source.language.name, names.replace('|', " or "));
        Err(self.refusal(&format!("is {language}, which needs {names}, and PATH has none")))
    }

    fn compile(&self, command: &str) -> Outcome {
        let mut compiler = self.launch(command, "", |_| None)?;
        let Event::Ended(status) = compiler.next(Instant::now() + BUILD_LIMIT)? else {
            return Err(self.refusal(&format!("was not built after {BUILD_LIMIT:?}")));
        };
        let prints = compiler.stop();
        let errors = || self.in_own_terms(&(prints.stdout + &prints.stderr));
        if status.success() {
            Ok(())
        } else {
            Err(self.refusal(&format!("does not compile:{}", errors())))
        }
    }

    /// Starts the solution with no case, which shows errors outside its method.
    fn load(&self, limit: Duration) -> Outcome {
        let mut process = self.start("")?;
        let why = match process.next(Instant::now() + limit)? {
            Event::Answer(..) => return Ok(()),
            Event::Late => format!("the code outside its method still ran after {limit:?}"),
            Event::Ended(status) => {
                let mut stderr = process.stop().stderr;
                let crash = Crash::new(status, &mut stderr, Some(&self.source));
                let hint =
                    format!("\nIs {} a method of a class named Solution?", self.source.method);
                let hint = if crash.frames.is_empty() && stderr.is_empty() { &hint } else { "" };
                format!("{crash}{}{hint}", self.in_own_terms(&stderr))
            }
        };
        Err(self.refusal(&format!("cannot be started: {why}")))
    }

    /// The first lines of a tool's messages, with the learner's own file name, each after a break.
    fn in_own_terms(&self, messages: &str) -> String {
        let (saved_name, [before, after]) =
            (self.source.saved_name(), self.source.language.wrapper);
        // A message about the first line quotes the wrapper too, and points so much further right.
        let messages = messages.replace(before, "").replace(&" ".repeat(before.len()), "");
        let messages = messages.replace(after, "").replace(&format!("./{saved_name}"), &saved_name);
        let lines = messages.trim().lines().filter(|line| !line.starts_with("In file included"));
        let lines = Vec::from_iter(lines.take(MAX_ERROR_LINES));
        let [template, _] = self.source.language.template;
        let note = (lines.iter().any(|line| line.contains(&format!("{template}:"))))
            .then(|| format!("{template} is our code, which calls your method."));
        let lines = lines.iter().map(|line| excerpt(line).replace(&saved_name, &self.source.name));
        lines.chain(note).map(|line| format!("\n{line}")).collect()
    }

    fn refusal(&self, predicate: &str) -> Failure {
        Failure::BadInput(format!("{} {predicate}", self.source.name))
    }
}

/// What is no JSON after the mark is still an answer, and a wrong one.
fn marked_answer(line: &[u8]) -> Option<Value> {
    let answer = String::from_utf8_lossy(line.strip_prefix(MARK.as_bytes())?.trim_ascii_end());
    // A board of C++ or Java that was never filled has zeros, which JSON must have escaped.
    let answer = answer.replace('\0', r"\u0000").replace(r"\0", r"\u0000");
    Some(serde_json::from_str(&answer).unwrap_or(Value::String(answer)))
}

/// Writes the solution and its template into a new folder.
fn save(source: &Source) -> io::Result<TempDir> {
    let (language, folder) = (source.language, TempDir::with_prefix("queenside-judge-")?);
    let lines = source.text.lines().map(|line| {
        let renamed = language.renamed.iter().find(|it| line.trim_start().starts_with(it[0]));
        renamed.map_or_else(|| line.into(), |[old, new]| line.replacen(old, new, 1)) + "\n"
    });
    let [before, after] = language.wrapper;
    let text = format!("{before}{}{after}", String::from_iter(lines));
    fs::write(folder.path().join(source.saved_name()), text)?;

    let [name, template] = language.template;
    let owner = if source.has_class() { language.owner } else { "" };
    let template = template
        .replace("__MARK__", MARK)
        .replace("__READ__", if source.exercise == Exercise::Rook { "board" } else { "size" })
        .replace("__METHOD__", &source.method)
        .replace("__CALL__", &format!("{owner}{}", source.method));
    fs::write(folder.path().join(name), template)?;
    Ok(folder)
}

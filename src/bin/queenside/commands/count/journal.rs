//! `queenside count --journal`, for a whole count or a shard.

use std::path::Path;

use queenside::Control;
use queenside::formats::printable;
use queenside::journal::{Journal, Shard, Subtotal};
use queenside::queens::{Options, Problem};

use crate::failure::{Failure, Outcome, note, warn_of};
use crate::output::TextOrJson;
use crate::progress::with_progress;
use crate::signals::cancel_on_signals;

pub struct JournalledCount<'a> {
    pub problem: &'a Problem,
    pub path: &'a Path,
    pub shard: Option<Shard>,
    pub unique: bool,
    pub options: &'a Options,
    pub control: &'a Control,
    pub format: TextOrJson,
}

impl JournalledCount<'_> {
    pub fn run(&self) -> Outcome {
        cancel_on_signals(self.control)?;
        let mut journal = Journal::open(self.path, self.problem, self.options)
            .map_err(|error| explain(error.into(), None))?;
        warn_of(journal.tally().warnings());
        let warned = journal.tally().warnings().len();

        let shard = self.shard.unwrap_or(Shard::WHOLE);
        let before = journal.subtotal(shard, self.options);
        let before = before.map_err(|error| explain(error.into(), None))?;
        if before.recorded() > 0 {
            note(format_args!("resuming: {}", progress(before)));
        }
        let ran = with_progress(self.control, || journal.run(shard, self.options));
        warn_of(&journal.tally().warnings()[warned..]);
        let after = journal.subtotal(shard, self.options)?;
        ran.map_err(|error| explain(error.into(), Some(after)))?;

        if self.shard.is_some() {
            let unique = if self.unique { " --unique" } else { "" };
            note(format_args!(
                "For the total, give every shard's journal to `queenside merge{unique}`."
            ));
            return self.format.print(after, after);
        }
        let total = journal.tally().total(self.options);
        let total = total.map_err(|error| explain(error.into(), Some(after)))?;
        self.format.print_count(None, "", &total)
    }
}

fn progress(subtotal: Subtotal) -> String {
    format!("the journal holds {} of {} pieces", subtotal.recorded(), subtotal.tasks())
}

/// Adds how to go on. `reached` is how far the count came, if its journal was read.
fn explain(failure: Failure, reached: Option<Subtotal>) -> Failure {
    let with_advice = |cause: &str| {
        let reached = reached.map(|reached| format!("; {}", progress(reached))).unwrap_or_default();
        format!("{cause}{reached}\nTo resume, run the same command again:\n  {}", command_line())
    };
    match failure {
        Failure::Interrupted(_) => Failure::Interrupted(with_advice("interrupted")),
        Failure::TimedOut(cause) => Failure::TimedOut(with_advice(&cause)),
        Failure::BadInput(cause) if reached.is_some() => Failure::BadInput(with_advice(&cause)),
        // Here the records are input, and not the question as they are for `merge`.
        Failure::No(cause) => Failure::BadInput(cause),
        other => other,
    }
}

/// This program's arguments, quoted for a POSIX shell.
fn command_line() -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "-_./=:+,@".contains(c);
    let words = std::env::args_os().map(|word| {
        let word = printable(word);
        if word.chars().all(is_plain) { word } else { format!("'{}'", word.replace('\'', r"'\''")) }
    });
    words.collect::<Vec<_>>().join(" ")
}

//! `queenside count --journal`, for a whole count or a shard.

use std::path::Path;

use queenside::Control;
use queenside::journal::{Journal, Shard, Subtotal};
use queenside::queens::{Options, Problem};
use serde_json::json;

use super::answer::CountFormat;
use super::print_warnings;
use crate::failure::{Failure, Outcome, note};
use crate::progress::with_progress;
use crate::signals::cancel_on_signals;

pub struct JournalledCount<'a> {
    pub problem: &'a Problem,
    pub path: &'a Path,
    pub shard: Option<Shard>,
    pub unique: bool,
    pub options: &'a Options,
    pub control: &'a Control,
    pub format: CountFormat,
}

impl JournalledCount<'_> {
    pub fn run(&self) -> Outcome {
        cancel_on_signals(self.control)?;
        let mut journal = Journal::open(self.path, self.problem, self.options)
            .map_err(|error| explain(error.into(), None))?;
        print_warnings(journal.tally().warnings());
        let warned = journal.tally().warnings().len();

        let shard = self.shard.unwrap_or(Shard::WHOLE);
        let before = journal.subtotal(shard, self.options);
        let before = before.map_err(|error| explain(error.into(), None))?;
        if before.recorded() > 0 {
            note(format_args!("resuming: {}", progress(before)));
        }
        let ran = with_progress(self.control, || journal.run(shard, self.options));
        print_warnings(&journal.tally().warnings()[warned..]);
        let after = journal.subtotal(shard, self.options)?;
        ran.map_err(|error| explain(error.into(), Some(after)))?;

        if self.shard.is_some() {
            return self.write_partial(shard, after);
        }
        let total = journal.tally().total(self.options);
        let total = total.map_err(|error| explain(error.into(), Some(after)))?;
        self.format.write_count(self.problem.size(), total, true)
    }

    /// Neither form can pass for the answer: the text is no bare number, and JSON has no `count`.
    fn write_partial(&self, shard: Shard, subtotal: Subtotal) -> Outcome {
        let (n, pieces, twelfths) = (self.problem.size(), subtotal.pieces(), subtotal.twelfths());
        let unique = if self.unique { " --unique" } else { "" };
        note(format_args!(
            "For the total, give every shard's journal to `queenside merge{unique}`."
        ));
        self.format.write(
            format_args!("partial: shard {shard} of n = {n} has the subtotal {twelfths}/12"),
            json!({
                "n": n, "shard": shard.to_string(), "partial": true, "complete": false,
                "pieces": pieces, "twelfths": twelfths.to_string(),
            }),
        )
    }
}

fn progress(subtotal: Subtotal) -> String {
    format!("the journal holds {} of {} pieces", subtotal.recorded(), subtotal.pieces())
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
        let word = word.to_string_lossy().replace(char::is_control, "\u{fffd}");
        if word.chars().all(is_plain) { word } else { format!("'{}'", word.replace('\'', r"'\''")) }
    });
    words.collect::<Vec<_>>().join(" ")
}

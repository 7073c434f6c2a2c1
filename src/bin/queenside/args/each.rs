//! `--each`: many puzzles in one input, and a result for each.

use clap::Args;
use queenside::formats::{Entry, decode, is_image};
use queenside::queens::Problem;
use serde_json::json;

use super::problem::{MAX_INPUT_BYTES, ProblemSource};
use crate::failure::{Failure, Outcome, note};
use crate::input::Input;
use crate::output::{Id, TextOrJson, print};

#[derive(Args)]
pub struct EachArgs {
    /// The input holds many puzzles: one a line, JSON Lines, a table, or grids parted by empty lines. Each
    /// gets a result, which is ? if it cannot be read
    #[arg(long = "each", id = "each")]
    pub is_wanted: bool,
}

/// What stands in for a result that there is not.
#[derive(Clone, Copy, PartialEq)]
pub enum Filler {
    /// `?`, or `none` where the answer is no.
    Line,
    /// As `Line`, with an empty line between results.
    Paragraph,
    /// A paragraph beside a solution that is a grid. Otherwise a line.
    BySolution,
    /// An object with the `line` and the `error`.
    Json,
    /// The results go into one document.
    Nothing,
}

impl Filler {
    pub fn of(format: TextOrJson) -> Self {
        if format == TextOrJson::Json { Self::Json } else { Self::Line }
    }
}

impl ProblemSource {
    /// Has `answer` write the result of each puzzle, which comes with its id and its first line.
    pub fn for_each(
        &self,
        filler: Filler,
        mut answer: impl FnMut(&Problem, Id, usize) -> Outcome,
    ) -> Outcome {
        let for_queens =
            "--each reads puzzles for queens and stars, and takes no --pieces or --torus";
        let is_grid = |problem: &Problem| !problem.has_one_queen_a_row();
        let bytes = self.input.read_watched(MAX_INPUT_BYTES, true, |_| Ok(()))?;
        if is_image(&bytes) {
            return answer(&self.parse(&bytes)?, None, 1);
        }
        let text = decode(&bytes).map_err(|error| self.input.refused(error))?;
        let entries =
            self.reader.clone().each(&text).map_err(|_| Failure::bad_input(for_queens))?;
        let entries = entries.inspect(|entry| {
            let lines = entry.value.as_ref().ok().and_then(Problem::passed_over);
            let place = |lines| format!("in the puzzle from line {}, {lines}", entry.line);
            self.input.note_reading(lines.map(place));
        });
        answer_each(&self.input, entries, filler, is_grid, answer)
    }
}

/// Has `answer` write the result of each entry. One that fails does not stop the others, and the
/// worst failure gives the exit code. A failure without a message has written its own result.
pub fn answer_each<T>(
    input: &Input,
    entries: impl Iterator<Item = Entry<T>>,
    filler: Filler,
    is_grid: impl Fn(&T) -> bool,
    mut answer: impl FnMut(&T, Id, usize) -> Outcome,
) -> Outcome {
    let (mut worst, mut last_is_tall) = (None::<Failure>, None);
    for Entry { line, id, value, .. } in entries {
        let is_tall = filler == Filler::Paragraph
            || (filler == Filler::BySolution && value.as_ref().is_ok_and(&is_grid));
        if last_is_tall.replace(is_tall).is_some_and(|last_is_tall| last_is_tall || is_tall) {
            print("")?;
        }
        let (is_read, id) = (value.is_ok(), id.as_ref());
        let mut failure = match value
            .map_err(|it| input.refused(it))
            .and_then(|it| answer(&it, id, line))
        {
            Ok(()) => continue,
            Err(failure @ (Failure::ClosedPipe | Failure::Interrupted(_))) => return Err(failure),
            Err(failure) => failure,
        };
        let message = failure.take_message();
        if !message.is_empty() {
            let format = if filler == Filler::Json { TextOrJson::Json } else { TextOrJson::Text };
            let text = if matches!(failure, Failure::No(_)) { "none" } else { "?" };
            if filler != Filler::Nothing {
                format.print_for(id, text, json!({"line": line, "error": message}))?;
            }
            note(if is_read {
                input.describe(format_args!("line {line}: {message}"))
            } else {
                message
            });
        }
        worst = worst.into_iter().chain([failure]).max_by_key(gravity);
    }
    last_is_tall.ok_or_else(|| input.invalid("found no puzzle"))?;
    worst.map_or(Ok(()), Err)
}

fn gravity(failure: &Failure) -> u8 {
    match failure {
        Failure::No(_) => 0,
        Failure::TimedOut(_) => 1,
        _ => 2,
    }
}

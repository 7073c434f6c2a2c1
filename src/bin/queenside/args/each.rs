//! `--each`: many puzzles in one input, and a result for each.

use clap::Args;
use queenside::formats::decode;
use queenside::queens::Problem;
use serde_json::json;

use super::problem::{MAX_INPUT_BYTES, ProblemSource};
use crate::failure::{Failure, Outcome, note};
use crate::output::{TextOrJson, print, print_json};

#[derive(Args)]
pub struct EachArgs {
    /// The input holds many puzzles: one a line, JSON Lines, or grids parted by empty lines. Each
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
}

impl Filler {
    pub fn of(format: TextOrJson) -> Self {
        if format == TextOrJson::Json { Self::Json } else { Self::Line }
    }
}

impl ProblemSource {
    /// Has `answer` write the result of each puzzle. One that fails does not stop the others, and
    /// the worst failure gives the exit code.
    pub fn for_each(&self, filler: Filler, mut answer: impl FnMut(&Problem) -> Outcome) -> Outcome {
        let input = &self.input;
        let bytes = input.read(MAX_INPUT_BYTES)?;
        let text = decode(&bytes).map_err(|error| input.invalid(error))?;
        let (mut worst, mut last_is_tall) = (None::<Failure>, None);
        let for_queens =
            "--each reads puzzles for queens and stars, and takes no --pieces or --torus";
        let entries =
            self.reader.clone().each(&text).map_err(|_| Failure::bad_input(for_queens))?;
        let mut entries = entries.peekable();
        entries.peek().ok_or_else(|| input.invalid("found no puzzle"))?;
        for (line, problem) in entries {
            let is_grid = problem.as_ref().is_ok_and(|problem| !problem.has_one_queen_a_row());
            let is_tall = filler == Filler::Paragraph || (filler == Filler::BySolution && is_grid);
            if last_is_tall.replace(is_tall).is_some_and(|last_is_tall| last_is_tall || is_tall) {
                print("")?;
            }
            let is_read = problem.is_ok();
            let mut failure = match problem.map_err(|e| input.refused(e)).and_then(|p| answer(&p)) {
                Ok(()) => continue,
                Err(failure @ (Failure::ClosedPipe | Failure::Interrupted(_))) => {
                    return Err(failure);
                }
                Err(failure) => failure,
            };
            let message = failure.take_message();
            match (filler, &failure) {
                (Filler::Json, _) => print_json(json!({"line": line, "error": message})),
                (_, Failure::No(_)) => print("none"),
                _ => print("?"),
            }?;
            note(if is_read {
                input.describe(format_args!("line {line}: {message}"))
            } else {
                message
            });
            worst = worst.into_iter().chain([failure]).max_by_key(gravity);
        }
        worst.map_or(Ok(()), Err)
    }
}

fn gravity(failure: &Failure) -> u8 {
    match failure {
        Failure::No(_) => 0,
        Failure::TimedOut(_) => 1,
        _ => 2,
    }
}

//! The PROBLEM argument.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use clap::Args;
use queenside::formats::ReadErrorKind::Text;
use queenside::formats::queens::{
    ProblemFormat, ReadError, read_problem, read_problem_as, read_regions, read_regions_as,
};
use queenside::formats::text::TextErrorKind::TooLarge;
use queenside::formats::text::decode;
use queenside::queens::{MAX_PUZZLE_SIZE, Problem};

use crate::failure::{Outcome, note};
use crate::input::{Input, format_names};

/// Room for the largest puzzle as a grid with quotes and commas, and for the largest placement.
pub const MAX_INPUT_BYTES: usize = 2_000_000_000;

#[derive(Args)]
pub struct ProblemArgs {
    /// A board size, such as 8 or "n = 8", or a puzzle: a file, the text itself, or - for
    /// standard input. A puzzle is a grid of Q . x, FEN, JSON, CSV, an Essence .param file, or
    /// ASP facts
    #[arg(allow_negative_numbers = true)]
    problem: Option<OsString>,

    /// The puzzle is a grid of regions: one queen in each row, column and region, none touching
    #[arg(long)]
    regions: bool,

    /// Read the problem as this format, with no guessing
    #[arg(long, value_name = "FORMAT", value_parser = format_names::<ProblemFormat>())]
    from: Option<ProblemFormat>,
}

impl ProblemArgs {
    /// Reads the problem, and says so if its given queens leave no solution.
    pub fn read(&self) -> Outcome<Problem> {
        let problem = self.read_silently()?;
        if let Some(fault) = problem.contradiction() {
            note(format_args!("no solution: {fault}"));
        }
        Ok(problem)
    }

    /// The argument as it was typed, unless it names a file or options say how to read it.
    pub fn bare_text(&self) -> Option<&str> {
        let argument = self.problem.as_ref().filter(|_| !self.regions && self.from.is_none())?;
        argument.to_str().filter(|text| !Path::new(text).exists())
    }

    pub fn read_silently(&self) -> Outcome<Problem> {
        read_as(self.problem.as_deref(), self.regions, self.from)
    }
}

pub fn read(argument: Option<&OsStr>, regions: bool) -> Outcome<Problem> {
    read_as(argument, regions, None)
}

fn read_as(
    argument: Option<&OsStr>,
    regions: bool,
    format: Option<ProblemFormat>,
) -> Outcome<Problem> {
    let input = Input::size_or_new(argument);
    let parse = |text: &str| match (regions, format) {
        (false, None) => read_problem(text),
        (false, Some(format)) => read_problem_as(text, format),
        (true, None) => read_regions(text),
        (true, Some(format)) => read_regions_as(text, format),
    };
    let mut is_start = true;
    let bytes = input.read_watched(MAX_INPUT_BYTES, |start| {
        if !std::mem::take(&mut is_start) {
            return Ok(());
        }
        // Too many lines stay too many, unless they are in brackets that are yet to close.
        let start = String::from_utf8_lossy(start);
        let may_be_too_high =
            start.lines().count() > MAX_PUZZLE_SIZE && !start.contains(['[', '{', '(']);
        match may_be_too_high.then(|| parse(&start)) {
            Some(Err(error @ ReadError { kind: Text(TooLarge(_)), .. })) => {
                Err(input.refused(error))
            }
            _ => Ok(()),
        }
    })?;
    let text = decode(&bytes).map_err(|error| input.invalid(error))?;
    parse(&text).map_err(|error| input.refused(error))
}

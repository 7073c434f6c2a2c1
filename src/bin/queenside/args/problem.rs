//! The PROBLEM argument.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use clap::Args;
use queenside::formats::{
    ProblemFormat, ProblemReader, ReadError, ReadErrorKind, decode, is_image,
};
use queenside::pieces::Kind;
use queenside::queens::Problem;

use super::board::BoardArgs;
use super::one_of;
use crate::failure::{Failure, Outcome, note};
use crate::input::Input;

/// Room for the largest puzzle as a grid with quotes and commas, and for the largest placement.
pub const MAX_INPUT_BYTES: usize = 2_000_000_000;

#[derive(Args)]
pub struct ProblemArgs {
    /// A board size, such as 8 or "n = 8", or a puzzle: a file, the text itself, or - for
    /// standard input. A puzzle is a grid of regions or of Q . x, a screenshot (PNG, JPEG or WebP),
    /// FEN, JSON, CSV, a puzz.link address, an Essence .param file, or ASP facts
    #[arg(allow_negative_numbers = true)]
    problem: Option<OsString>,

    #[command(flatten)]
    rules: RuleArgs,

    /// Read the problem as this format, with no guessing
    #[arg(long, value_name = "FORMAT", value_parser = one_of::<ProblemFormat>())]
    from: Option<ProblemFormat>,
}

/// What the text of a problem may leave unsaid.
#[derive(Args, Default, PartialEq)]
pub struct RuleArgs {
    /// The grid is one of regions, even if it could be something else: one queen in each row,
    /// column and region, none touching
    #[arg(long)]
    regions: bool,

    /// The puzzle is a Star Battle: a grid of regions, with K stars in each row, column and region
    #[arg(long, value_name = "K")]
    stars: Option<usize>,

    /// Exclude only the first D diagonals that an Essence file lists, as CSPLib 079 does
    #[arg(long, value_name = "D", conflicts_with_all = ["regions", "stars"])]
    diagonals: Option<usize>,
}

impl RuleArgs {
    fn reader(&self) -> ProblemReader {
        ProblemReader::new().regions(self.regions).stars(self.stars).diagonals(self.diagonals)
    }

    pub fn for_queens(&self, input: Input, format: Option<ProblemFormat>) -> ProblemSource {
        ProblemSource { input, reader: self.reader().format(format), may_add_pieces: false }
    }

    /// For a command that takes other pieces and boards.
    pub fn source(&self, argument: Option<&OsStr>, board: &BoardArgs) -> ProblemSource {
        let reader = self.reader().pieces(board.pieces.clone()).torus(board.torus);
        let may_add_pieces = board.pieces.is_none() && !self.regions && self.stars.is_none();
        ProblemSource { input: Input::size_or_new(argument), reader, may_add_pieces }
    }
}

impl ProblemArgs {
    pub fn source(&self, board: &BoardArgs) -> ProblemSource {
        let source = self.rules.source(self.problem.as_deref(), board);
        ProblemSource { reader: source.reader.format(self.from), ..source }
    }

    /// For `hint`, `grade` and `mend`, which take only small boards and no other pieces.
    pub fn for_hints(&self) -> ProblemSource {
        self.rules.for_queens(Input::size_or_new(self.problem.as_deref()), self.from).for_hints()
    }

    /// The argument as it was typed, unless it names a file or options say how to read it.
    pub fn bare_text(&self) -> Option<&str> {
        let is_bare = self.rules == RuleArgs::default() && self.from.is_none();
        let argument = self.problem.as_ref().filter(|_| is_bare)?;
        argument.to_str().filter(|text| !Path::new(text).exists())
    }
}

/// Where problems come from, and how they are read.
pub struct ProblemSource {
    pub input: Input,
    pub reader: ProblemReader,
    /// Whether `--pieces` could mend a grid that is refused.
    may_add_pieces: bool,
}

impl ProblemSource {
    /// Refuses a huge puzzle before it is read.
    pub fn for_hints(self) -> Self {
        Self { reader: self.reader.for_hints(true), ..self }
    }

    /// Reads the problem, and says so if its given pieces leave no solution.
    pub fn read(&self) -> Outcome<Problem> {
        let problem = self.read_quietly()?;
        if problem.contradiction().is_some() {
            note(problem.why_no_solution());
        }
        Ok(problem)
    }

    pub fn read_quietly(&self) -> Outcome<Problem> {
        let mut is_start = true;
        let watch = |part: &[u8]| match std::mem::take(&mut is_start) {
            true => self.refuse_too_many_lines(&String::from_utf8_lossy(part)),
            false => Ok(()),
        };
        self.parse(&self.input.read_watched(MAX_INPUT_BYTES, true, watch)?)
    }

    /// The problem in the bytes of the input, which are a text or a screenshot.
    pub fn parse(&self, bytes: &[u8]) -> Outcome<Problem> {
        let problem = match is_image(bytes) {
            true => self.reader.read_image(bytes),
            false => decode(bytes).and_then(|text| self.reader.read(&text)),
        };
        let problem = problem.map_err(|error| self.refused(error))?;
        self.input.note_reading(problem.passed_over());
        self.input.note_reading(problem.how_read());
        Ok(problem)
    }

    /// Too many lines at the start stay too many, unless they are in brackets that are yet to
    /// close.
    fn refuse_too_many_lines(&self, start: &str) -> Outcome {
        let may_be_too_high =
            start.lines().count() > Problem::MAX_PUZZLE_SIZE && !start.contains(['[', '{', '(']);
        match may_be_too_high.then(|| self.reader.read(start)) {
            Some(Err(error @ ReadError { kind: ReadErrorKind::TooLarge(_), .. })) => {
                Err(self.refused(error))
            }
            _ => Ok(()),
        }
    }

    fn refused(&self, error: ReadError) -> Failure {
        let is_letter = |found: &str| found.parse().ok().and_then(Kind::from_letter).is_some();
        let advice = match &error.kind {
            ReadErrorKind::NotSquare { .. } => Some("or add --pieces queen for a rectangle"),
            ReadErrorKind::UnknownCell { found, .. } if is_letter(found) => Some("or add --pieces"),
            _ => None,
        };
        match advice.filter(|_| self.may_add_pieces) {
            Some(advice) => self.input.invalid(format_args!("{error}, {advice}")),
            None => self.input.refused(error),
        }
    }
}

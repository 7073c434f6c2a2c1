//! The PROBLEM argument.

use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::path::Path;

use clap::Args;
use queenside::formats::ReadErrorKind::{NotSquare, Text};
use queenside::formats::pieces::Question;
use queenside::formats::queens::{ProblemFormat, ProblemReader, ReadError};
use queenside::formats::text::TextErrorKind::{TooLarge, UnknownCell};
use queenside::formats::text::decode;
use queenside::pieces::Kind;
use queenside::queens::{MAX_PUZZLE_SIZE, Problem};

use super::board::BoardArgs;
use crate::failure::{Outcome, note};
use crate::input::{Input, format_names};

/// Room for the largest puzzle as a grid with quotes and commas, and for the largest placement.
pub const MAX_INPUT_BYTES: usize = 2_000_000_000;

#[derive(Args)]
pub struct ProblemArgs {
    /// A board size, such as 8 or "n = 8", or a puzzle: a file, the text itself, or - for
    /// standard input. A puzzle is a grid of Q . x, FEN, JSON, CSV, a puzz.link address, an
    /// Essence .param file, or ASP facts
    #[arg(allow_negative_numbers = true)]
    problem: Option<OsString>,

    #[command(flatten)]
    rules: RuleArgs,

    /// Read the problem as this format, with no guessing
    #[arg(long, value_name = "FORMAT", value_parser = format_names::<ProblemFormat>())]
    from: Option<ProblemFormat>,
}

/// What the text of a problem may leave unsaid.
#[derive(Args, Default, PartialEq)]
pub struct RuleArgs {
    /// The puzzle is a grid of regions: one queen in each row, column and region, none touching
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
    pub fn source<'a>(&self, argument: Option<&'a OsStr>) -> Source<'a> {
        let has_regions = self.regions || self.stars.is_some();
        Source { argument, reader: self.reader(), has_regions }
    }

    pub fn reader(&self) -> ProblemReader {
        ProblemReader::new().regions(self.regions).stars(self.stars).diagonals(self.diagonals)
    }
}

impl ProblemArgs {
    /// Reads the problem, and says so if its given pieces leave no solution.
    pub fn read(&self, board: &BoardArgs) -> Outcome<Question> {
        let question = self.source().read_question(board)?;
        match &question {
            Question::Queens(problem) => note_contradiction(problem.contradiction()),
            Question::Pieces(problem) => note_contradiction(problem.contradiction()),
        }
        Ok(question)
    }

    pub fn source(&self) -> Source<'_> {
        let source = self.rules.source(self.problem.as_deref());
        Source { reader: source.reader.format(self.from), ..source }
    }

    /// For a command that is mostly about regions, so that a grid of them needs no option.
    pub fn taking_regions(&self) -> Source<'_> {
        let source = self.source();
        Source { reader: source.reader.or_regions(), ..source }
    }

    pub fn is_on_stdin(&self) -> bool {
        matches!(self.source().input(), Input::Stdin)
    }

    /// The argument as it was typed, unless it names a file or options say how to read it.
    pub fn bare_text(&self) -> Option<&str> {
        let is_bare = self.rules == RuleArgs::default() && self.from.is_none();
        let argument = self.problem.as_ref().filter(|_| is_bare)?;
        argument.to_str().filter(|text| !Path::new(text).exists())
    }
}

/// Where problems come from, and how they are read.
pub struct Source<'a> {
    argument: Option<&'a OsStr>,
    reader: ProblemReader,
    has_regions: bool,
}

impl Source<'_> {
    pub fn input(&self) -> Input {
        Input::size_or_new(self.argument)
    }

    /// Reads a problem for queens or stars, and says so if those given leave no solution.
    pub fn read(&self) -> Outcome<Problem> {
        let read = |text: &str| self.reader.read(text).map_err(|error| self.input().refused(error));
        self.read_with(read).inspect(|problem| note_contradiction(problem.contradiction()))
    }

    /// Reads a problem for any pieces.
    pub fn read_question(&self, board: &BoardArgs) -> Outcome<Question> {
        self.read_with(|text| {
            board.reader(self.reader).read(text).map_err(|error| {
                let is_letter =
                    |found: &str| Kind::ALL.iter().any(|kind| found.chars().eq([kind.letter()]));
                let advice = match &error.kind {
                    _ if board.names_pieces() || self.has_regions => None,
                    NotSquare { .. } => Some("or add --pieces queen for a rectangle"),
                    Text(UnknownCell { found, .. }) if is_letter(found) => Some("or add --pieces"),
                    _ => None,
                };
                match advice {
                    Some(advice) => self.input().invalid(format_args!("{error}, {advice}")),
                    None => self.input().refused(error),
                }
            })
        })
    }

    fn read_with<T>(&self, read: impl FnOnce(&str) -> Outcome<T>) -> Outcome<T> {
        let input = self.input();
        let mut is_start = true;
        let bytes = input.read_watched(MAX_INPUT_BYTES, |start| {
            if !std::mem::take(&mut is_start) {
                return Ok(());
            }
            // Too many lines stay too many, unless they are in brackets that are yet to close.
            let start = String::from_utf8_lossy(start);
            let may_be_too_high =
                start.lines().count() > MAX_PUZZLE_SIZE && !start.contains(['[', '{', '(']);
            match may_be_too_high.then(|| self.reader.read(&start)) {
                Some(Err(error @ ReadError { kind: Text(TooLarge(_)), .. })) => {
                    Err(input.refused(error))
                }
                _ => Ok(()),
            }
        })?;
        read(&decode(&bytes).map_err(|error| input.invalid(error))?)
    }

    /// The problems of a text, each with its first line.
    pub fn entries(&self, text: &str) -> impl Iterator<Item = (usize, Result<Problem, ReadError>)> {
        self.reader.each(text)
    }
}

fn note_contradiction(fault: Option<impl Display>) {
    if let Some(fault) = fault {
        note(format_args!("no solution: {fault}"));
    }
}

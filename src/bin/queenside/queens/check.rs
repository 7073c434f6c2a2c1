//! `queenside check`

use std::ffi::OsString;

use clap::{ArgGroup, Args};
use queenside::formats::pieces::Question;
use queenside::formats::queens::{AnswerFormat, ReadError};
use queenside::formats::text::decode;
use queenside::queens::{self, Error, Options};
use queenside::render::Picture;
use queenside::{formats, pieces};

use super::base::BaseArgs;
use super::board::BoardArgs;
use super::problem::{MAX_INPUT_BYTES, RuleArgs};
use super::search::TimeoutArgs;
use super::verdict::{Verdict, VerdictFormat};
use crate::failure::{Failure, Outcome};
use crate::input::{Input, format_names};

/// A line for each queen of the largest placement, and room for titles.
const MAX_LINES: usize = 101_000_000;

/// Judge the output of any program, and say what is wrong with it (exit code 1)
#[derive(Args)]
#[command(after_help = "\
Without --base, columns count from 1 if a list holds n and no 0, and otherwise from 0.

Examples:
  queenside check '1 3 0 2'
  queenside check '1 3 5 0 4 2' --format board
  queenside check '[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]]'
  python my_queens.py | queenside check --problem 8 --all
  queenside check 92 --problem 8
  queenside check K.K/.../.R. --pieces king=2,rook=1
  queenside export 8 --format dimacs | cadical | queenside check --problem 8
  queenside check answer.txt --problem regions.txt --regions
  queenside check answer.txt --problem regions.txt --stars 2")]
#[command(group = ArgGroup::new("ruled").args(["regions", "stars", "diagonals"]).multiple(true).requires("problem"))]
pub struct Check {
    /// Lists of columns, drawn boards, a count or the like: a file, the text itself, or - for
    /// standard input
    answer: Option<OsString>,

    /// The size or puzzle that the answer is for [default: the plain board of the size that the
    /// answer states or has]
    #[arg(long, allow_negative_numbers = true)]
    problem: Option<OsString>,

    #[command(flatten)]
    rules: RuleArgs,

    #[command(flatten)]
    board: BoardArgs,

    /// The answer must hold every solution once, in any order
    #[arg(long)]
    all: bool,

    /// Read only what the answer has in this format
    #[arg(long, value_name = "FORMAT", value_parser = format_names::<AnswerFormat>())]
    from: Option<AnswerFormat>,

    #[command(flatten)]
    base: BaseArgs,

    /// How to write the verdict
    #[arg(long, default_value = "text")]
    format: VerdictFormat,

    #[command(flatten)]
    timeout: TimeoutArgs,
}

impl Check {
    pub fn run(self) -> Outcome {
        let input = Input::new(self.answer.as_deref());
        if matches!(input, Input::Stdin) && self.problem.as_ref().is_some_and(|name| name == "-") {
            return Err(Failure::bad_input(
                "the problem and the answer cannot share standard input",
            ));
        }
        let source = self.problem.as_deref().map(|text| self.rules.source(Some(text)));
        match source.map(|source| source.read_question(&self.board)).transpose()? {
            Some(Question::Queens(problem)) => self.check_queens(&input, Some(&problem)),
            Some(Question::Pieces(problem)) => self.check_pieces(&input, Some(problem)),
            None if self.board.are_given() => self.check_pieces(&input, None),
            None => self.check_queens(&input, None),
        }
    }

    fn check_queens(&self, input: &Input, problem: Option<&queens::Problem>) -> Outcome {
        let reader = formats::queens::AnswerReader::new().format(self.from).base(self.base.given());
        let reading = read(input, |text| reader.problem(problem).read(text))?;
        let judge = if self.all { queens::check_all } else { queens::check };
        let report =
            judge(problem, &reading.answer, &self.options()).map_err(|error| match error {
                Error::NothingToCheck => Failure::bad_input(format!("{error}; add --problem")),
                _ => error.into(),
            })?;
        let pictures = Picture::verdict(problem, &reading.answer, &report);
        Verdict::on_queens(&reading, &report, self.all)
            .deliver(self.format, pictures.map(|picture| Ok(picture?)))
    }

    fn check_pieces(&self, input: &Input, problem: Option<pieces::Problem>) -> Outcome {
        let reader = formats::pieces::AnswerReader::new().format(self.from).base(self.base.given());
        let (problem, reading) = read(input, |text| match problem {
            Some(problem) => reader.read(text, &problem).map(|reading| (problem, reading)),
            None => reader.read_alone(text, self.board.army()),
        })?;
        let problem = &problem.on_torus(self.board.is_torus());
        let judge = if self.all { pieces::check_all } else { pieces::check };
        let report = judge(problem, &reading.answer, &self.options())?;
        let pictures = Picture::verdict_on_pieces(problem, &reading.answer, &report);
        Verdict::on_pieces(problem, &reading, &report, self.all)
            .deliver(self.format, pictures.map(Ok))
    }

    fn options(&self) -> Options {
        Options::new().control(self.timeout.start())
    }
}

fn read<T>(input: &Input, reader: impl FnOnce(&str) -> Result<T, ReadError>) -> Outcome<T> {
    let bytes = read_within_limits(input)?;
    let text = decode(&bytes).map_err(|error| input.invalid(error))?;
    reader(&text).map_err(|error| input.refused(error))
}

fn read_within_limits(input: &Input) -> Outcome<Vec<u8>> {
    let mut lines = 0;
    input.read_watched(MAX_INPUT_BYTES, |part| {
        lines += memchr::memchr_iter(b'\n', part).count();
        if lines > MAX_LINES {
            let millions = MAX_LINES / 1_000_000;
            return Err(input.invalid(format_args!(
                "the answer is over the limit of {millions} million lines; check it in parts"
            )));
        }
        Ok(())
    })
}

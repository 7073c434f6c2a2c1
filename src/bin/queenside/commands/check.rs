//! `queenside check`

use std::ffi::OsString;

use clap::{ArgGroup, Args, ValueEnum};
use queenside::formats::{AnswerFormat, AnswerReader};
use queenside::queens::{self, Answer, Base, Options, Problem, Report};
use queenside::render::Picture;

use crate::args::board::BoardArgs;
use crate::args::each::{Filler, answer_each};
use crate::args::one_of;
use crate::args::problem::{MAX_INPUT_BYTES, RuleArgs};
use crate::args::search::TimeoutArgs;
use crate::failure::{Failure, Outcome, note, yes_or_no};
use crate::gallery::Medium;
use crate::input::Input;
use crate::output::{Id, TextOrJson, print, print_json};
use crate::progress::with_progress;

/// A line for each queen of the largest placement, and room for titles.
const MAX_LINES: usize = 101_000_000;

/// Judge the output of any program, and say what is wrong with it (exit code 1)
#[derive(Args)]
#[command(after_help = "\
Without --base, columns count from 1 if the answer holds n and no 0, and otherwise from 0.

Examples:
  queenside check '1 3 0 2'
  queenside check '1 3 5 0 4 2' --format board
  queenside check '[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]]'
  python my_queens.py | queenside check --problem 8 --all
  queenside check 92 --problem 8
  queenside check answers.jsonl --each --format json
  queenside check K.K/.../.R. --pieces king=2,rook=1
  queenside export 8 --format dimacs | cadical | queenside check --problem 8
  queenside check answer.txt --problem screenshot.png
  queenside check answer.txt --problem regions.txt --stars 2")]
#[command(group = ArgGroup::new("ruled").args(["regions", "stars", "diagonals"]).multiple(true).requires("posed"))]
#[command(group = ArgGroup::new("posed").args(["problem", "each"]).multiple(true))]
pub struct CheckCommand {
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

    /// The input is JSON Lines of {"problem":…,"answer":…}. Each gets a verdict on one line, which
    /// is ? if it cannot be read
    #[arg(long)]
    each: bool,

    /// Read only what the answer has in this format
    #[arg(long, value_name = "FORMAT", value_parser = one_of::<AnswerFormat>())]
    from: Option<AnswerFormat>,

    /// The number that the answer gives its first column
    #[arg(long, value_name = "0|1", value_parser = one_of::<Base>(), hide_possible_values = true)]
    base: Option<Base>,

    /// How to write the verdict
    #[arg(long, default_value = "text")]
    format: VerdictFormat,

    #[command(flatten)]
    timeout: TimeoutArgs,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum VerdictFormat {
    /// The verdict, a diagnosis, and a few of the faults
    Text,
    /// One JSON object
    Json,
    /// Drawn boards, in colour on a terminal unless NO_COLOR is set, then the verdict
    Board,
    /// A picture, of at most 100 boards
    Svg,
}

impl CheckCommand {
    pub fn run(self) -> Outcome {
        let input = Input::new(self.answer.as_deref());
        if matches!(input, Input::Stdin) && self.problem.as_ref().is_some_and(|name| name == "-") {
            return Err(Failure::bad_input(
                "the problem and the answer cannot share standard input",
            ));
        }
        let source = self.problem.as_deref().map(|text| self.rules.source(Some(text), &self.board));
        let problem = source.map(|source| source.read_quietly()).transpose()?;
        let problem = problem.as_ref();
        let reader = AnswerReader::new().format(self.from).base(self.base).problem(problem);
        let reader = reader.pieces(self.board.pieces.clone()).torus(self.board.torus);
        if self.each {
            return self.run_each(&input, reader);
        }
        let answer = Self::read(&input, &reader)?;
        self.judge(problem, &answer, |report| self.write(problem, &answer, report))
    }

    fn run_each(&self, input: &Input, reader: AnswerReader) -> Outcome {
        let format = match self.format {
            VerdictFormat::Text => TextOrJson::Text,
            VerdictFormat::Json => TextOrJson::Json,
            _ => return Err(Failure::bad_input("--each writes a line a verdict, as text or json")),
        };
        let problems = self.rules.source(None, &self.board).reader;
        let write = |answer: &Answer, id: Id, _| {
            self.judge(None, answer, |report| {
                let diagnosis = report.diagnosis().map(|diagnosis| format!("; {diagnosis}"));
                format.print_for(id, report.headline() + &diagnosis.unwrap_or_default(), report)
            })
        };
        input.read_text(
            MAX_INPUT_BYTES,
            |_| Ok(()),
            |text| {
                answer_each(
                    input,
                    reader.each(problems, text),
                    Filler::of(format),
                    |_| false,
                    write,
                )
            },
        )
    }

    /// Has the verdict written, and fails if it is not `valid`.
    fn judge(
        &self,
        problem: Option<&Problem>,
        answer: &Answer,
        write: impl FnOnce(&Report) -> Outcome,
    ) -> Outcome {
        let judge = if self.all { queens::check_all } else { queens::check };
        let control = self.timeout.start();
        let judge = || judge(problem, answer, &Options::new().control(control.clone()));
        let report = if self.each { judge() } else { with_progress(&control, judge) }?;
        yes_or_no(report.is_valid(), write(&report))
    }

    fn read(input: &Input, reader: &AnswerReader) -> Outcome<Answer> {
        let mut lines = 0;
        let watch = |part: &[u8]| {
            lines += memchr::memchr_iter(b'\n', part).count();
            if lines > MAX_LINES {
                let millions = MAX_LINES / 1_000_000;
                return Err(input.invalid(format_args!(
                    "the answer is over the limit of {millions} million lines; check it in parts"
                )));
            }
            Ok(())
        };
        input.read_text(MAX_INPUT_BYTES, watch, |text| {
            reader.read(text).map_err(|it| input.refused(it))
        })
    }

    fn write(&self, problem: Option<&Problem>, answer: &Answer, report: &Report) -> Outcome {
        let how = report.how_read().filter(|_| self.format != VerdictFormat::Json);
        how.into_iter().chain(report.share()).for_each(note);
        let more = if report.is_truncated() { "; not every fault is shown" } else { "" };
        let pictures = Picture::verdict(problem, answer, report).map(|picture| Ok(picture?));
        let draw = |medium: Medium| medium.show_all(pictures, |_| report.headline() + more);
        match self.format {
            VerdictFormat::Text => print(report),
            VerdictFormat::Json => print_json(report),
            VerdictFormat::Board => {
                let diagnosis = report.diagnosis().map(|diagnosis| format!("; {diagnosis}"));
                draw(Medium::Text)?;
                print(report.headline() + more + &diagnosis.unwrap_or_default())
            }
            VerdictFormat::Svg => draw(Medium::Svg),
        }
    }
}

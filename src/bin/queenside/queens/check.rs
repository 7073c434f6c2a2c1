//! `queenside check`

use std::ffi::OsString;
use std::io::{self, Write};

use clap::{ArgGroup, Args, ValueEnum};
use queenside::formats::NamedFormat;
use queenside::formats::queens::{AnswerFormat, AnswerReader, AnswerReading};
use queenside::formats::text::decode;
use queenside::queens::{self, Answer, Error, Fault, FaultKind, Options, Problem, Report};
use queenside::render::Picture;
use serde_json::{Value, json};

use super::base::BaseArgs;
use super::problem::{MAX_INPUT_BYTES, RuleArgs};
use super::search::TimeoutArgs;
use crate::failure::{Failure, Outcome, note};
use crate::gallery::Medium;
use crate::input::{Input, format_names};

/// A line for each queen of the largest placement, and room for titles.
const MAX_LINES: usize = 101_000_000;
/// The most faults that the text shows: in all, and of one sort if it cannot show every fault.
const MAX_EXAMPLES: usize = 10;
const MAX_EXAMPLES_OF_A_SORT: usize = 5;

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

#[derive(Clone, Copy, ValueEnum)]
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

impl Check {
    pub fn run(self) -> Outcome {
        let (problem, reading) = self.read()?;
        let options = Options::new().control(self.timeout.start());
        let judge = if self.all { queens::check_all } else { queens::check };
        let report =
            judge(problem.as_ref(), &reading.answer, &options).map_err(|error| match error {
                Error::NothingToCheck => Failure::bad_input(format!("{error}; add --problem")),
                _ => error.into(),
            })?;
        let written = self.write(problem.as_ref(), &reading, &report);
        if report.is_valid() { written } else { Err(Failure::No(String::new()).after(written)) }
    }

    fn write(
        &self,
        problem: Option<&Problem>,
        reading: &AnswerReading,
        report: &Report,
    ) -> Outcome {
        let answer = &reading.answer;
        if !matches!(self.format, VerdictFormat::Json) {
            note(how_read(reading));
        }
        let print = |text: String| Ok(writeln!(io::stdout().lock(), "{text}")?);
        let draw = |medium: Medium| -> Outcome<String> {
            let more = if report.is_truncated() { "; not every fault is shown" } else { "" };
            let verdict = self.verdict(answer, report) + more;
            let pictures = Picture::verdict(problem, answer, report).map(|picture| Ok(picture?));
            medium.show_all(pictures, |_| verdict.clone())?;
            Ok(verdict)
        };
        match self.format {
            VerdictFormat::Text => print(self.text(answer, report)),
            VerdictFormat::Json => print(self.json(reading, report).to_string()),
            VerdictFormat::Board => {
                let diagnosis = report.diagnosis().map(|diagnosis| format!("; {diagnosis}"));
                print(draw(Medium::Text)? + &diagnosis.unwrap_or_default())
            }
            VerdictFormat::Svg => draw(Medium::Svg).map(drop),
        }
    }

    fn read(&self) -> Outcome<(Option<Problem>, AnswerReading)> {
        let input = Input::new(self.answer.as_deref());
        if matches!(input, Input::Stdin) && self.problem.as_ref().is_some_and(|name| name == "-") {
            return Err(Failure::bad_input(
                "the problem and the answer cannot share standard input",
            ));
        }
        let source = self.problem.as_deref().map(|text| self.rules.source(Some(text)));
        let problem = source.map(|source| source.read_silently()).transpose()?;
        let bytes = read_within_limits(&input)?;
        let text = decode(&bytes).map_err(|error| input.invalid(error))?;
        let reader = AnswerReader::new().format(self.from).base(self.base.given());
        let reading = reader.problem(problem.as_ref()).read(&text);
        Ok((problem, reading.map_err(|error| input.refused(error))?))
    }

    fn verdict(&self, answer: &Answer, report: &Report) -> String {
        let verdict = if report.is_valid() { "valid" } else { "invalid" };
        format!("{verdict}: {}", self.summary(answer, report))
    }

    fn text(&self, answer: &Answer, report: &Report) -> String {
        let mut lines = vec![self.verdict(answer, report)];
        lines.extend(report.diagnosis().map(ToString::to_string));
        let examples = examples(report.faults());
        lines.extend(examples.iter().map(|fault| format!("- {fault}")));
        if report.is_truncated() || examples.len() < report.faults().len() {
            lines.push("- and more".to_owned());
        }
        lines.join("\n")
    }

    fn json(&self, reading: &AnswerReading, report: &Report) -> Value {
        let answer = &reading.answer;
        let mut object = json!({
            "valid": report.is_valid(),
            "faults": Value::from_iter(report.faults().iter().map(fault_json)),
            "truncated": report.is_truncated(),
            "placements": answer.len().to_string(),
            "message": self.summary(answer, report),
            "read_as": reading.read_as.name(),
            "passed_over": reading.passed_over,
        });
        if let Some(diagnosis) = report.diagnosis() {
            object["diagnosis"] = json!(diagnosis.to_string());
        }
        object
    }

    /// What was read, and how.
    fn summary(&self, answer: &Answer, report: &Report) -> String {
        let Some(first) = answer.get(0) else {
            let truth = if report.is_valid() { "like the problem" } else { "unlike the problem" };
            return match answer.claimed_count() {
                Some(1) => format!("the answer counts 1 solution, {truth}"),
                Some(count) => format!("the answer counts {count} solutions, {truth}"),
                None => format!("the answer has no solution, {truth}"),
            };
        };
        let noun = if report.is_valid() { "solution" } else { "placement" };
        let plural = if answer.len() == 1 { "" } else { "s" };
        let size = match answer.iter().all(|attempt| attempt.size() == first.size()) {
            true => format!("for n = {}", first.size()),
            false => "of several sizes".to_owned(),
        };
        let origin = match answer.iter().all(|attempt| attempt.origin() == first.origin()) {
            true => first.origin().to_string(),
            false => "0 in some and from 1 in others".to_owned(),
        };
        let whole = if self.all && report.is_valid() { "the full set of " } else { "" };
        format!("{whole}{} {noun}{plural} {size}, with columns counted from {origin}", answer.len())
    }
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

/// As in `read as columns; passed over lines 1, 4-6`.
fn how_read(reading: &AnswerReading) -> String {
    let (format, lines) = (reading.read_as.name(), &reading.passed_over);
    let mut runs = lines.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    let shown = Vec::from_iter(runs.by_ref().take(MAX_EXAMPLES)).join(", ");
    match (lines.len(), runs.next()) {
        (0, _) => format!("read as {format}"),
        (1, _) => format!("read as {format}; passed over line {shown}"),
        (_, None) => format!("read as {format}; passed over lines {shown}"),
        (all, _) => format!("read as {format}; passed over lines {shown} and more, {all} in all"),
    }
}

/// Every fault, if they are few. Otherwise, one fault each of the first wrong, the first repeated
/// and the first missing placements.
fn examples(faults: &[Fault]) -> Vec<&Fault> {
    if faults.len() <= MAX_EXAMPLES {
        return faults.iter().collect();
    }
    let sort = |fault: &Fault| [FaultKind::Repeated, FaultKind::Missing].map(|k| k == fault.kind());
    let same_placement = |a: &Fault, b: &Fault| a.index().is_some() && a.index() == b.index();
    let sorts = faults.chunk_by(|a, b| sort(a) == sort(b));
    let share = (MAX_EXAMPLES / sorts.clone().count()).min(MAX_EXAMPLES_OF_A_SORT);
    let placements = sorts.flat_map(|faults| faults.chunk_by(same_placement).take(share));
    placements.filter_map(<[Fault]>::first).collect()
}

fn fault_json(fault: &Fault) -> Value {
    let mut object = json!({ "kind": fault.kind().name(), "message": fault.to_string() });
    if let Some(index) = fault.index() {
        object["placement"] = json!(index + 1);
    }
    if !fault.squares().is_empty() {
        object["squares"] = fault.squares().iter().map(|s| json!([s.row, s.column])).collect();
    }
    if let Some(solution) = fault.missing() {
        object["solution"] = json!(solution.columns());
    }
    object
}

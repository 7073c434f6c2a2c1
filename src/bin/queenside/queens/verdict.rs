//! What `queenside check` writes, for any pieces.

use std::fmt::Display;
use std::io::{self, Write};

use clap::ValueEnum;
use queenside::formats::queens::AnswerFormat;
use queenside::formats::{self, NamedFormat};
use queenside::pieces;
use queenside::queens::{self, FaultKind, Square};
use queenside::render::Picture;
use serde_json::{Value, json};

use crate::failure::{Failure, Outcome, note};
use crate::gallery::Medium;

/// The most faults that the text shows: in all, and of one sort if it cannot show every fault.
const MAX_EXAMPLES: usize = 10;
const MAX_EXAMPLES_OF_A_SORT: usize = 5;

#[derive(Clone, Copy, ValueEnum)]
pub enum VerdictFormat {
    /// The verdict, a diagnosis, and a few of the faults
    Text,
    /// One JSON object
    Json,
    /// Drawn boards, in colour on a terminal unless NO_COLOR is set, then the verdict
    Board,
    /// A picture, of at most 100 boards
    Svg,
}

pub struct Verdict<'a> {
    /// What was read, and how.
    summary: String,
    diagnosis: Option<String>,
    faults: Vec<Fault>,
    is_truncated: bool,
    placements: usize,
    read_as: AnswerFormat,
    passed_over: &'a [usize],
}

struct Fault {
    kind: FaultKind,
    index: Option<usize>,
    message: String,
    squares: Vec<Square>,
    solution: Option<Value>,
}

impl<'a> Verdict<'a> {
    pub fn on_queens(
        reading: &'a formats::queens::AnswerReading,
        report: &queens::Report,
        all: bool,
    ) -> Self {
        let answer = &reading.answer;
        let boards = answer.get(0).map(|first| {
            let size = match answer.iter().all(|attempt| attempt.size() == first.size()) {
                true => format!("for n = {}", first.size()),
                false => "of several sizes".to_owned(),
            };
            let origin = match answer.iter().all(|attempt| attempt.origin() == first.origin()) {
                true => first.origin().to_string(),
                false => "0 in some and from 1 in others".to_owned(),
            };
            format!("{size}, with columns counted from {origin}")
        });
        let faults = report.faults().iter().map(|fault| Fault {
            kind: fault.kind(),
            index: fault.index(),
            message: fault.to_string(),
            squares: fault.squares().to_vec(),
            solution: fault.missing().map(|solution| json!(solution.columns())),
        });
        Self {
            summary: match boards {
                Some(boards) => placed(answer.len(), &boards, report.is_valid(), all),
                None => claimed(answer.claimed_count(), report.is_valid()),
            },
            diagnosis: report.diagnosis().map(ToString::to_string),
            faults: faults.collect(),
            is_truncated: report.is_truncated(),
            placements: answer.len(),
            read_as: reading.read_as,
            passed_over: &reading.passed_over,
        }
    }

    pub fn on_pieces(
        problem: &pieces::Problem,
        reading: &'a formats::pieces::AnswerReading,
        report: &pieces::Report,
        all: bool,
    ) -> Self {
        let solution = |found: &pieces::Arrangement| match problem.has_one_queen_a_row() {
            true => found.pieces().map(|(_, square)| square.column).collect(),
            false => found
                .pieces()
                .map(|(kind, s)| json!({"piece": kind.name(), "square": [s.row, s.column]}))
                .collect(),
        };
        let faults = report.faults().iter().map(|fault| Fault {
            kind: fault.kind(),
            index: fault.index(),
            message: fault.to_string(),
            squares: fault.squares().to_vec(),
            solution: fault.missing().map(solution),
        });
        let placements = reading.answer.arrangements().len();
        Self {
            summary: match placements {
                0 => claimed(reading.answer.claimed_count(), report.is_valid()),
                _ => placed(placements, &format!("for {problem}"), report.is_valid(), all),
            },
            diagnosis: report.diagnosis(),
            faults: faults.collect(),
            is_truncated: report.is_truncated(),
            placements,
            read_as: reading.read_as,
            passed_over: &reading.passed_over,
        }
    }

    /// Writes it, and fails if the answer is wrong.
    pub fn deliver(
        &self,
        format: VerdictFormat,
        pictures: impl Iterator<Item = Outcome<Picture>>,
    ) -> Outcome {
        let written = self.write(format, pictures);
        if self.faults.is_empty() {
            written
        } else {
            Err(Failure::No(String::new()).after(written))
        }
    }

    fn write(
        &self,
        format: VerdictFormat,
        pictures: impl Iterator<Item = Outcome<Picture>>,
    ) -> Outcome {
        if !matches!(format, VerdictFormat::Json) {
            note(how_read(self.read_as.name(), self.passed_over));
        }
        let print = |text: String| Ok(writeln!(io::stdout().lock(), "{text}")?);
        let more = if self.is_truncated { "; not every fault is shown" } else { "" };
        let draw = |medium: Medium| medium.show_all(pictures, |_| self.headline() + more);
        match format {
            VerdictFormat::Text => print(self.text()),
            VerdictFormat::Json => print(self.json().to_string()),
            VerdictFormat::Board => {
                let diagnosis = self.diagnosis.as_ref().map(|diagnosis| format!("; {diagnosis}"));
                draw(Medium::Text)?;
                print(self.headline() + more + &diagnosis.unwrap_or_default())
            }
            VerdictFormat::Svg => draw(Medium::Svg),
        }
    }

    fn headline(&self) -> String {
        format!("{}: {}", if self.faults.is_empty() { "valid" } else { "invalid" }, self.summary)
    }

    fn text(&self) -> String {
        let mut lines = vec![self.headline()];
        lines.extend(self.diagnosis.clone());
        let examples = examples(&self.faults);
        lines.extend(examples.iter().map(|fault| format!("- {}", fault.message)));
        if self.is_truncated || examples.len() < self.faults.len() {
            lines.push("- and more".to_owned());
        }
        lines.join("\n")
    }

    fn json(&self) -> Value {
        let mut object = json!({
            "valid": self.faults.is_empty(),
            "faults": Value::from_iter(self.faults.iter().map(Fault::json)),
            "truncated": self.is_truncated,
            "placements": self.placements.to_string(),
            "message": self.summary,
            "read_as": self.read_as.name(),
            "passed_over": self.passed_over,
        });
        if let Some(diagnosis) = &self.diagnosis {
            object["diagnosis"] = json!(diagnosis);
        }
        object
    }
}

impl Fault {
    fn json(&self) -> Value {
        let mut object = json!({ "kind": self.kind.name(), "message": self.message });
        if let Some(index) = self.index {
            object["placement"] = json!(index + 1);
        }
        if !self.squares.is_empty() {
            object["squares"] = self.squares.iter().map(|s| json!([s.row, s.column])).collect();
        }
        if let Some(solution) = &self.solution {
            object["solution"] = solution.clone();
        }
        object
    }
}

/// The summary of an answer with so many placements on these `boards`.
fn placed(placements: usize, boards: &str, is_valid: bool, all: bool) -> String {
    let noun = if is_valid { "solution" } else { "placement" };
    let plural = if placements == 1 { "" } else { "s" };
    let whole = if all && is_valid { "the full set of " } else { "" };
    format!("{whole}{placements} {noun}{plural} {boards}")
}

/// The summary of an answer without placements.
fn claimed(count: Option<impl Display>, is_valid: bool) -> String {
    let truth = if is_valid { "like the problem" } else { "unlike the problem" };
    match count.map(|count| count.to_string()).as_deref() {
        Some("1") => format!("the answer counts 1 solution, {truth}"),
        Some(count) => format!("the answer counts {count} solutions, {truth}"),
        None => format!("the answer has no solution, {truth}"),
    }
}

/// As in `read as columns; passed over lines 1, 4-6`.
fn how_read(format: &str, lines: &[usize]) -> String {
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
    let sort = |fault: &Fault| [FaultKind::Repeated, FaultKind::Missing].map(|k| k == fault.kind);
    let same_placement = |a: &Fault, b: &Fault| a.index.is_some() && a.index == b.index;
    let sorts = faults.chunk_by(|a, b| sort(a) == sort(b));
    let share = (MAX_EXAMPLES / sorts.clone().count()).min(MAX_EXAMPLES_OF_A_SORT);
    let placements = sorts.flat_map(|faults| faults.chunk_by(same_placement).take(share));
    placements.filter_map(<[Fault]>::first).collect()
}

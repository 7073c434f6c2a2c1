//! The verdict on an answer, in words and as JSON.

use std::fmt;

use serde::Serialize;

use super::findings::Findings;
use super::{MAX_COUNTED_PLAIN_SIZE, quick_total};
use crate::base::Control;
use crate::base::words::passed_over;
use crate::model::{Answer, AnswerFormat, Fault, FaultKind, Problem, as_text};

/// The most faults that the text shows: in all, and of one sort if it cannot show every fault.
const MAX_EXAMPLES: usize = 10;
const MAX_EXAMPLES_OF_A_SORT: usize = 5;

/// The verdict on an answer. It displays as its headline, its diagnosis and a few of its faults,
/// and serialises as `check --format json` prints it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Report {
    valid: bool,
    faults: Vec<Fault>,
    truncated: bool,
    #[serde(serialize_with = "as_text")]
    placements: usize,
    /// What the answer was taken to be.
    message: String,
    read_as: Option<AnswerFormat>,
    passed_over: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    diagnosis: Option<String>,
    /// The problem, if it is small and the answer may have only some of its solutions.
    #[serde(skip)]
    partly_listed: Option<Problem>,
}

impl Report {
    /// `is_whole` tells whether the answer had to hold every solution.
    pub(super) fn new(
        problem: Option<&Problem>,
        answer: &Answer,
        Findings { faults, is_truncated, diagnosis }: Findings,
        is_whole: bool,
    ) -> Self {
        let valid = faults.is_empty();
        let size = answer.get(0).map(|first| first.size()).filter(|&size| {
            valid
                && !is_whole
                && size <= MAX_COUNTED_PLAIN_SIZE
                && answer.iter().all(|it| it.size() == size)
        });
        Self {
            valid,
            faults,
            truncated: is_truncated,
            placements: answer.len(),
            message: summary(problem, answer, valid, is_whole),
            read_as: answer.read_as(),
            passed_over: answer.passed_over().to_vec(),
            diagnosis: (!valid).then(|| diagnosis.to_string()),
            partly_listed: size.map(|size| problem.cloned().unwrap_or_else(|| Problem::new(size))),
        }
    }

    /// Whether the answer is right.
    pub fn is_valid(&self) -> bool {
        self.valid
    }

    /// The faults: of wrong placements first, then of repeated ones, then of missing ones. It
    /// names up to 100 placements of each sort, with up to 10 faults each.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    /// Whether there are more faults than it names.
    pub fn is_truncated(&self) -> bool {
        self.truncated
    }

    /// What is wrong with the whole answer, which points to the bug behind it, such as
    /// `79 of 83 are wrong, all along / diagonals; 88 of 92 are missing`. A right answer has none.
    ///
    /// The diagonals `/` and `\` are those of a board drawn with row 0 at the top. A placement
    /// counts once for each rule that it breaks.
    pub fn diagnosis(&self) -> Option<&str> {
        self.diagnosis.as_deref()
    }

    /// One line, such as `valid: 1 solution for n = 4, with columns counted from 0`.
    pub fn headline(&self) -> String {
        format!("{}: {}", if self.valid { "valid" } else { "invalid" }, self.message)
    }

    /// How the answer was read, if it came from text: `read as columns; passed over lines 1, 4-6`.
    pub fn how_read(&self) -> Option<String> {
        let lines = passed_over(&self.passed_over).map(|lines| format!("; {lines}"));
        Some(format!("read as {}{}", self.read_as?, lines.unwrap_or_default()))
    }

    /// `this is 1 of the 2 solutions`, if a right answer has only some. It counts them, and so says
    /// nothing where that would not be quick.
    pub fn share(&self) -> Option<String> {
        let total = quick_total(self.partly_listed.as_ref()?, &Control::default()).ok()??;
        let (some, verb) =
            (self.placements, if self.placements == 1 { "this is" } else { "these are" });
        (some < total).then(|| format!("{verb} {some} of the {total} solutions"))
    }

    /// Every fault, if they are few. Otherwise, one fault each of the first wrong, the first
    /// repeated and the first missing placements.
    fn examples(&self) -> Vec<&Fault> {
        if self.faults.len() <= MAX_EXAMPLES {
            return self.faults.iter().collect();
        }
        let sort = |it: &Fault| [FaultKind::Repeated, FaultKind::Missing].map(|k| k == it.kind());
        let sorts = self.faults.chunk_by(|a, b| sort(a) == sort(b));
        let share = (MAX_EXAMPLES / sorts.clone().count()).min(MAX_EXAMPLES_OF_A_SORT);
        let placements = sorts.flat_map(|sort| sort.chunk_by(Fault::shares_placement).take(share));
        placements.filter_map(<[Fault]>::first).collect()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let examples = self.examples();
        let has_more = self.truncated || examples.len() < self.faults.len();
        f.write_str(&self.headline())?;
        self.diagnosis.iter().try_for_each(|diagnosis| write!(f, "\n{diagnosis}"))?;
        examples.iter().try_for_each(|fault| write!(f, "\n- {fault}"))?;
        f.write_str(if has_more { "\n- and more" } else { "" })
    }
}

fn summary(problem: Option<&Problem>, answer: &Answer, is_valid: bool, is_whole: bool) -> String {
    let Some(first) = answer.get(0) else {
        let claim = match answer.claimed_count() {
            Some(count) => format!("counts {count} solution{}", if count == 1 { "" } else { "s" }),
            None => "has no solution".into(),
        };
        return format!(
            "the answer {claim}, {} the problem",
            if is_valid { "like" } else { "unlike" }
        );
    };
    let boards = match problem.filter(|problem| !problem.is_n_queens()) {
        Some(problem) => problem.in_title(),
        None => {
            let size = match answer.iter().all(|attempt| attempt.size() == first.size()) {
                true => format!("for n = {}", first.size()),
                false => "of several sizes".to_owned(),
            };
            let origin = match answer.iter().all(|attempt| attempt.origin() == first.origin()) {
                true => first.origin().to_string(),
                false => "0 in some and from 1 in others".to_owned(),
            };
            format!("{size}, with columns counted from {origin}")
        }
    };
    let whole = if is_whole && is_valid { "the full set of " } else { "" };
    let noun = if is_valid { "solution" } else { "placement" };
    format!("{whole}{} {noun}{} {boards}", answer.len(), if answer.len() == 1 { "" } else { "s" })
}

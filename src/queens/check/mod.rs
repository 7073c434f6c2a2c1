//! Judges someone's answer.

mod attempt;
mod fault;
mod rules;

pub use attempt::{Answer, Attempt};
pub use fault::{Fault, FaultKind};
pub(super) use rules::solves;

use super::{Error, MAX_PLACEMENT_SIZE, Options, Placement, Problem, solutions, solve};
use crate::Control;

/// The most faults named for one placement.
const MAX_FAULTS_EACH: usize = 10;
/// The most placements named as wrong, as repeated and as missing.
const MAX_NAMED: usize = 100;
/// The most columns of a placement that a message spells out.
const MAX_COLUMNS_SHOWN: usize = 64;
const PLACEMENTS_BETWEEN_CHECKS: usize = 256;

/// The verdict on an answer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    faults: Vec<Fault>,
    truncated: bool,
}

impl Report {
    /// Whether the answer is right.
    pub fn is_valid(&self) -> bool {
        self.faults.is_empty()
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

    /// Names the wrong placements, and returns the indices of the right ones.
    fn judge_each(
        &mut self,
        problem: Option<&Problem>,
        answer: &Answer,
        control: &Control,
    ) -> Result<Vec<usize>, Error> {
        let mut right = Vec::new();
        for (index, attempt) in answer.iter().enumerate() {
            if index.is_multiple_of(PLACEMENTS_BETWEEN_CHECKS) {
                control.check()?;
            }
            Error::unless_within("checking a placement", attempt.size(), MAX_PLACEMENT_SIZE)?;
            let is_named = index - right.len() < MAX_NAMED;
            let most = if is_named { MAX_FAULTS_EACH } else { 0 };
            let plain = Problem::new(attempt.size());
            let faults = rules::faults(problem.unwrap_or(&plain), attempt, most + 1, control)?;
            if faults.is_empty() {
                right.push(index);
            }
            self.truncated |= faults.len() > most;
            self.faults.extend(faults.into_iter().take(most).map(|f| locate(f, answer, index)));
        }
        Ok(right)
    }

    /// Sorts the indices by their placements, and names and drops the repeats.
    fn drop_repeats(&mut self, answer: &Answer, indices: &mut Vec<usize>) {
        let columns = |index: usize| answer.attempt(index).columns;
        indices.sort_by_key(|&index| columns(index));
        let mut repeats = Vec::new();
        indices.dedup_by(|&mut later, &mut first| {
            let is_repeat = columns(later) == columns(first);
            repeats.extend(is_repeat.then_some((later, first)));
            is_repeat
        });
        repeats.sort_unstable();
        self.truncated |= repeats.len() > MAX_NAMED;
        for (later, first) in repeats.into_iter().take(MAX_NAMED) {
            let origin = answer.attempt(later).origin();
            let shown = spell(columns(later).iter().map(|c| c.cast_unsigned()), origin);
            let message = format!("{shown} repeats {}", title(answer, first));
            self.faults.push(locate(Fault::new(FaultKind::Repeated, &[], message), answer, later));
        }
    }

    fn add_missing(&mut self, solution: Placement, origin: usize) {
        let shown = spell(solution.columns().iter().copied(), origin);
        let message = format!("the solution {shown} is missing, counting from {origin}");
        let fault = Fault::new(FaultKind::Missing, &[], message);
        self.faults.push(Fault { missing: Some(solution), ..fault });
    }
}

/// Judges each placement of `answer`, in linear time. Without a `problem`, each is judged on the
/// plain board of its own size. An empty answer is right if the problem has no solution.
///
/// ```
/// use queenside::queens::{self, Answer, FaultKind, Options, Square};
///
/// let mut answer = Answer::new();
/// answer.push(&[1, 3, 0, 2]);
/// assert!(queens::check(None, &answer, &Options::new())?.is_valid());
///
/// answer.push(&[1, 3, 2, 0]);
/// let report = queens::check(None, &answer, &Options::new())?;
/// let fault = &report.faults()[0];
/// assert_eq!((fault.kind(), fault.index()), (FaultKind::Attack, Some(1)));
/// assert_eq!(fault.squares(), [Square::new(1, 3), Square::new(2, 2)]);
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
/// If there is neither a placement nor a problem, a placement has over 10⁸ rows, or the job is
/// stopped. Of the options, only [`Options::control`] matters.
pub fn check(
    problem: Option<&Problem>,
    answer: &Answer,
    options: &Options,
) -> Result<Report, Error> {
    let mut report = Report::default();
    report.judge_each(problem, answer, &options.control)?;
    if answer.is_empty() {
        let options = Options::new().control(options.control.clone());
        if let Some(solution) = solve(problem.ok_or(Error::NothingToCheck)?, &options)? {
            report.add_missing(solution, 0);
        }
    }
    Ok(report)
}

/// Judges whether `answer` holds every solution once, in any order, and nothing else. Without a
/// `problem`, it is the plain board of the first placement's size.
///
/// The search ends soon after it has gone through as many solutions as the answer has.
///
/// # Errors
/// As for [`check()`] and [`solutions`].
pub fn check_all(
    problem: Option<&Problem>,
    answer: &Answer,
    options: &Options,
) -> Result<Report, Error> {
    let first = answer.get(0);
    let implied = first.map(|attempt| Problem::new(attempt.size()));
    let problem = problem.or(implied.as_ref()).ok_or(Error::NothingToCheck)?;
    let expected = solutions(problem, &Options::new().control(options.control.clone()))?;

    let mut report = Report::default();
    let mut right = report.judge_each(Some(problem), answer, &options.control)?;
    report.drop_repeats(answer, &mut right);
    let mut given = right.into_iter().map(|index| answer.attempt(index).columns).peekable();
    let mut missing = 0;
    for solution in expected {
        let solution = solution?;
        let columns = solution.columns().iter().map(|column| column.cast_signed());
        if given.next_if(|given| given.iter().copied().eq(columns)).is_some() {
            continue;
        }
        if missing == MAX_NAMED {
            report.truncated = true;
            break;
        }
        missing += 1;
        report.add_missing(solution, first.map_or(0, |attempt| attempt.origin()));
    }
    Ok(report)
}

/// Ties a fault to its placement. The only placement of an answer needs no name.
fn locate(fault: Fault, answer: &Answer, index: usize) -> Fault {
    let message = match answer.len() {
        1 => fault.message,
        _ => format!("{}: {}", title(answer, index), fault.message),
    };
    Fault { message, index: Some(index), ..fault }
}

fn title(answer: &Answer, index: usize) -> String {
    match answer.attempt(index).line() {
        Some(line) => format!("placement {} (line {line})", index + 1),
        None => format!("placement {}", index + 1),
    }
}

fn spell(columns: impl ExactSizeIterator<Item = u32>, origin: usize) -> String {
    let ending = if columns.len() > MAX_COLUMNS_SHOWN { " ..." } else { "" };
    let shown = columns.take(MAX_COLUMNS_SHOWN).map(|c| (c as usize + origin).to_string());
    format!("[{}{ending}]", shown.collect::<Vec<_>>().join(" "))
}

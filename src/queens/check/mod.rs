//! Judges someone's answer.
//!
//! The referee tells which rules each placement breaks, and `diagnosis.rs` tallies that. For the
//! first few that are wrong, the referee then finds the queens at fault.

mod diagnosis;

pub use diagnosis::Diagnosis;

use super::referee::{self, Answer, Fault, FaultKind, Inspector};
use super::{Error, MAX_PLACEMENT_SIZE, Options, Placement, Problem, count, solutions, solve};
use crate::base::{Control, memory};
use diagnosis::{Missing, Wrong};

/// The most faults named for one placement.
pub(crate) const MAX_FAULTS_EACH: usize = 10;
/// The most placements named as wrong, as repeated and as missing.
pub(crate) const MAX_NAMED: usize = 100;
/// The most columns of a placement that a message spells out.
const MAX_COLUMNS_SHOWN: usize = 64;
/// The largest plain board, and the largest puzzle, whose solutions take milliseconds to count.
const MAX_COUNTED_PLAIN_SIZE: usize = 14;
const MAX_COUNTED_PUZZLE_SIZE: usize = 9;
const PLACEMENTS_BETWEEN_CHECKS: usize = 256;

/// The verdict on an answer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    faults: Vec<Fault>,
    truncated: bool,
    diagnosis: Diagnosis,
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

    /// What is wrong with the whole answer, and not only with the placements that it names. A right
    /// answer has none.
    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        (!self.is_valid()).then_some(&self.diagnosis)
    }

    /// Tallies and names the wrong placements, and returns the indices of the right ones.
    fn judge_each(
        &mut self,
        problem: Option<&Problem>,
        answer: &Answer,
        control: &Control,
    ) -> Result<Vec<usize>, Error> {
        let (mut right, mut wrong) = (Vec::new(), Wrong::none_of(answer.len()));
        let mut inspector = Inspector::new(control);
        for (index, attempt) in answer.iter().enumerate() {
            if index.is_multiple_of(PLACEMENTS_BETWEEN_CHECKS) {
                control.check()?;
            }
            Error::unless_within("checking a placement", attempt.size(), MAX_PLACEMENT_SIZE)?;
            let plain = Problem::new(attempt.size());
            let problem = problem.unwrap_or(&plain);
            let breaches = inspector.breaches(problem, attempt)?;
            if breaches.is_empty() {
                memory::push(&mut right, index)?;
                continue;
            }
            wrong.add(breaches);
            if wrong.count() <= MAX_NAMED {
                let faults = referee::faults(problem, attempt, MAX_FAULTS_EACH + 1, control)?;
                debug_assert!(!faults.is_empty(), "no fault is named for {breaches:?}");
                self.truncated |= faults.len() > MAX_FAULTS_EACH;
                let named = faults.into_iter().take(MAX_FAULTS_EACH);
                self.faults.extend(named.map(|fault| locate(fault, answer, index)));
            }
        }
        self.truncated |= wrong.count() > MAX_NAMED;
        self.diagnosis.wrong = (wrong.count() > 0).then_some(wrong);
        Ok(right)
    }

    /// Sorts the indices by their placements, and names and drops the repeats.
    fn drop_repeats(&mut self, answer: &Answer, indices: &mut Vec<usize>) {
        let order = |a: usize, b: usize| answer.attempt(a).order(answer.attempt(b));
        indices.sort_by(|&a, &b| order(a, b));
        let mut repeats = Vec::new();
        indices.dedup_by(|&mut later, &mut first| {
            let is_repeat = order(later, first).is_eq();
            repeats.extend(is_repeat.then_some((later, first)));
            is_repeat
        });
        repeats.sort_unstable();
        self.diagnosis.repeats = repeats.len();
        self.truncated |= repeats.len() > MAX_NAMED;
        for (later, first) in repeats.into_iter().take(MAX_NAMED) {
            let attempt = answer.attempt(later);
            let shown = spell(attempt.columns(), attempt.size(), attempt.origin());
            let message = format!("{shown} repeats {}", title(answer, first));
            self.faults.push(locate(Fault::new(FaultKind::Repeated, &[], message), answer, later));
        }
    }

    fn add_missing(&mut self, solution: Placement, origin: usize) {
        let shown = spell(solution.columns().iter().copied(), solution.size(), origin);
        let message = format!("the solution {shown} is missing, counting from {origin}");
        let fault = Fault::new(FaultKind::Missing, &[], message);
        self.faults.push(Fault { missing: Some(solution), ..fault });
    }
}

/// Judges each placement of `answer`, in linear time. Without a `problem`, each is judged on the
/// plain board of the [stated size](Answer::stated_size), or else of its own. An empty answer is
/// right if the problem has no solution, and a [claimed count](Answer::claimed_count) is judged by
/// counting.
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
/// assert_eq!(report.diagnosis().unwrap().to_string(), "1 of 2 is wrong, along / diagonals");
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
    let stated = answer.stated_size().map(Problem::new);
    let problem = problem.or(stated.as_ref());
    if let Some(claimed) = answer.claimed_count() {
        return check_count(problem.ok_or(Error::NothingToCheck)?, claimed, &options.control);
    }
    let mut report = Report::default();
    report.judge_each(problem, answer, &options.control)?;
    if answer.is_empty() {
        let options = Options::new().control(options.control.clone());
        if let Some(solution) = solve(problem.ok_or(Error::NothingToCheck)?, &options)? {
            report.add_missing(solution, 0);
            report.diagnosis.missing = Some(Missing::AtLeast(1));
        }
    }
    Ok(report)
}

/// Judges whether `answer` holds every solution once, in any order, and nothing else. Without a
/// `problem`, it is the plain board of the stated size, or else of the first placement's.
///
/// The search ends soon after it has gone through as many solutions as the answer has. If over 100
/// are missing, the diagnosis therefore says how many only for a small board.
///
/// # Errors
/// As for [`check()`] and [`solutions`].
pub fn check_all(
    problem: Option<&Problem>,
    answer: &Answer,
    options: &Options,
) -> Result<Report, Error> {
    if answer.claimed_count().is_some() {
        return check(problem, answer, options);
    }
    let first = answer.get(0);
    let implied = answer.stated_size().or(first.map(|attempt| attempt.size())).map(Problem::new);
    let problem = problem.or(implied.as_ref()).ok_or(Error::NothingToCheck)?;
    let expected = solutions(problem, &Options::new().control(options.control.clone()))?;

    let mut report = Report::default();
    let mut right = report.judge_each(Some(problem), answer, &options.control)?;
    // Sorting them, and noting the repeats.
    memory::expect(4 * size_of_val(&right[..]))?;
    report.drop_repeats(answer, &mut right);
    let found = right.len();
    let mut given = right.into_iter().map(|index| answer.attempt(index)).peekable();
    let mut missing = 0;
    for solution in expected {
        let solution = solution?;
        if given.next_if(|given| given.columns().eq(solution.columns().iter().copied())).is_some() {
            continue;
        }
        if missing == MAX_NAMED {
            let total = quick_total(problem, &options.control)?;
            report.diagnosis.missing = Some(match total {
                Some(total) => Missing::Exactly { count: total - found, total },
                None => Missing::AtLeast(missing + 1),
            });
            report.truncated = true;
            return Ok(report);
        }
        missing += 1;
        report.add_missing(solution, first.map_or(0, |attempt| attempt.origin()));
    }
    let total = found + missing;
    report.diagnosis.missing = (missing > 0).then_some(Missing::Exactly { count: missing, total });
    Ok(report)
}

fn check_count(problem: &Problem, claimed: u128, control: &Control) -> Result<Report, Error> {
    let total = count(problem, &Options::new().control(control.clone()))?.solutions();
    let mut report = Report::default();
    if claimed != total {
        let message = format!("the answer counts {claimed}, and the problem has {total}");
        report.faults.push(Fault::new(FaultKind::Count, &[], message));
        report.diagnosis.miscount = Some([claimed, total]);
    }
    Ok(report)
}

/// The number of solutions, if counting them is sure to be quick.
pub(crate) fn quick_total(problem: &Problem, control: &Control) -> Result<Option<usize>, Error> {
    let largest = if problem.is_plain() { MAX_COUNTED_PLAIN_SIZE } else { MAX_COUNTED_PUZZLE_SIZE };
    if problem.size() > largest {
        return Ok(None);
    }
    let total = count(problem, &Options::new().threads(1).control(control.clone()))?;
    Ok(total.solutions().try_into().ok())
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
    placement_title(index, answer.attempt(index).line())
}

pub(crate) fn placement_title(index: usize, line: Option<usize>) -> String {
    match line {
        Some(line) => format!("placement {} (line {line})", index + 1),
        None => format!("placement {}", index + 1),
    }
}

/// The columns of so many rows. Commas join those of one row, as in `[1,3 5,7 ...]`.
fn spell(columns: impl ExactSizeIterator<Item = u32>, rows: usize, origin: usize) -> String {
    let ending = if columns.len() > MAX_COLUMNS_SHOWN { " ..." } else { "" };
    let stars = (columns.len() / rows.max(1)).max(1);
    let shown = columns.take(MAX_COLUMNS_SHOWN).map(|c| (c as usize + origin).to_string());
    let rows = Vec::from_iter(Vec::from_iter(shown).chunks(stars).map(|row| row.join(",")));
    format!("[{}{ending}]", rows.join(" "))
}

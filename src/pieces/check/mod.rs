//! Judges someone's answer.

mod referee;
mod report;

use std::collections::HashMap;

use super::{Arrangement, Error, Natural, Problem, count, settle, solutions, solve};
use crate::base::memory;
use crate::base::words::{in_thousands, listed};
use crate::queens::{FaultKind, MAX_FAULTS_EACH, MAX_NAMED, Options, placement_title};

pub use report::{Answer, Fault, Report};

/// The most pieces that a message spells out.
const MAX_PIECES_SHOWN: usize = 32;

pub(super) fn solves(problem: &Problem, found: &Arrangement) -> bool {
    referee::faults(problem, found).next().is_none()
}

/// Judges each arrangement of `answer`. An empty answer is right if the problem has no solution,
/// and a [claimed count](Answer::claimed_count) is judged by counting.
///
/// ```
/// use queenside::pieces::{self, Answer, Arrangement, Kind, Problem};
/// use queenside::queens::{FaultKind, Options, Square};
///
/// let problem = Problem::new(2, 3, "king=1,knight=1".parse()?)?;
/// let pieces = [(Kind::King, Square::new(0, 0)), (Kind::Knight, Square::new(1, 2))];
/// let answer = Answer::from_iter([Arrangement::new(2, 3, pieces)]);
/// let report = pieces::check(&problem, &answer, &Options::new())?;
/// assert_eq!(report.faults()[0].kind(), FaultKind::Attack);
/// # Ok::<(), pieces::Error>(())
/// ```
///
/// # Errors
/// As for [`count`]. Of the options, only [`Options::control`] matters.
pub fn check(problem: &Problem, answer: &Answer, options: &Options) -> Result<Report, Error> {
    judge(problem, answer, false, options)
}

/// Judges whether `answer` holds every solution once, in any order, and nothing else. The search
/// ends once it has found over 100 that are missing.
///
/// # Errors
/// As for [`check()`].
pub fn check_all(problem: &Problem, answer: &Answer, options: &Options) -> Result<Report, Error> {
    judge(problem, answer, true, options)
}

fn judge(
    problem: &Problem,
    answer: &Answer,
    all: bool,
    options: &Options,
) -> Result<Report, Error> {
    let options = &Options::new().control(options.control.clone());
    let mut report = Report::default();
    if let Some(claimed) = &answer.count {
        report.compare(claimed, count(problem, options)?.solutions());
        return Ok(report);
    }
    let problem = &settle(problem, options)?.problem;
    let right = report.judge_each(problem, answer, options)?;
    if all {
        report.find_gaps(problem, answer, &right, options)?;
    } else if answer.arrangements.is_empty()
        && let Some(solution) = solve(problem, options)?
    {
        report.add_missing(solution);
        report.findings.push("at least 1 is missing".into());
    }
    Ok(report)
}

impl Report {
    fn compare(&mut self, claimed: &Natural, total: &Natural) {
        if claimed != total {
            let message = format!("the answer counts {claimed}, and the problem has {total}");
            self.faults.push(Fault::new(FaultKind::Count, &[], message));
            self.findings
                .push(format!("the count is too {}", if claimed < total { "low" } else { "high" }));
        }
    }

    /// Names the wrong arrangements, and returns the indices of the right ones.
    fn judge_each(
        &mut self,
        problem: &Problem,
        answer: &Answer,
        options: &Options,
    ) -> Result<Vec<usize>, Error> {
        let mut right = Vec::new();
        for (index, found) in answer.arrangements.iter().enumerate() {
            if index.is_multiple_of(64) {
                options.control.check()?;
            }
            let mut faults = referee::faults(problem, found).peekable();
            if faults.peek().is_none() {
                memory::push(&mut right, index)?;
                continue;
            }
            let named = if index - right.len() < MAX_NAMED { MAX_FAULTS_EACH } else { 0 };
            self.faults
                .extend(faults.by_ref().take(named).map(|fault| locate(fault, answer, index)));
            self.truncated |= faults.next().is_some();
        }
        let all = answer.arrangements.len();
        self.note(all - right.len(), Some(all), "wrong");
        Ok(right)
    }

    /// Names what is repeated among the `right` arrangements, and what is missing.
    fn find_gaps(
        &mut self,
        problem: &Problem,
        answer: &Answer,
        right: &[usize],
        options: &Options,
    ) -> Result<(), Error> {
        memory::expect(5 * size_of_val(right))?;
        let (mut firsts, mut repeats) = (HashMap::with_capacity(right.len()), 0);
        for &index in right {
            let first = *firsts.entry(&answer.arrangements[index]).or_insert(index);
            repeats += usize::from(first != index);
            if first != index && repeats <= MAX_NAMED {
                let fault = Fault::new(
                    FaultKind::Repeated,
                    &[],
                    format!("it repeats {}", title(answer, first)),
                );
                self.faults.push(locate(fault, answer, index));
            }
        }
        self.truncated |= repeats > MAX_NAMED;
        self.note(repeats, None, "repeated");
        let mut missing = 0;
        for solution in solutions(problem, options)? {
            let solution = solution?;
            if firsts.contains_key(&solution) {
                continue;
            } else if missing == MAX_NAMED {
                self.truncated = true;
                self.findings.push(format!("at least {} are missing", missing + 1));
                return Ok(());
            }
            missing += 1;
            self.add_missing(solution);
        }
        self.note(missing, Some(firsts.len() + missing), "missing");
        Ok(())
    }

    fn add_missing(&mut self, solution: Arrangement) {
        let shown = solution.pieces().take(MAX_PIECES_SHOWN);
        let mut shown = Vec::from_iter(
            shown.map(|(kind, s)| format!("{} ({}, {})", kind.letter(), s.row, s.column)),
        );
        shown.extend((solution.pieces().len() > MAX_PIECES_SHOWN).then(|| "more".into()));
        let pieces = if shown.is_empty() { "no piece".into() } else { listed(&shown) };
        let message = format!("the solution with {pieces} is missing, counting from 0");
        self.faults.push(Fault {
            missing: Some(solution),
            ..Fault::new(FaultKind::Missing, &[], message)
        });
    }

    /// Adds words such as "2 of 5 are wrong" to the diagnosis, unless there are none.
    fn note(&mut self, number: usize, of: Option<usize>, what: &str) {
        let of = of.map(|all| format!(" of {}", in_thousands(all))).unwrap_or_default();
        let verb = if number == 1 { "is" } else { "are" };
        self.findings
            .extend((number > 0).then(|| format!("{}{of} {verb} {what}", in_thousands(number))));
    }
}

/// Ties a fault to its arrangement. The only one of an answer needs no name.
fn locate(fault: Fault, answer: &Answer, index: usize) -> Fault {
    let message = match answer.arrangements.len() {
        1 => fault.message,
        _ => format!("{}: {}", title(answer, index), fault.message),
    };
    Fault { message, index: Some(index), ..fault }
}

fn title(answer: &Answer, index: usize) -> String {
    placement_title(index, answer.lines.get(index).copied())
}

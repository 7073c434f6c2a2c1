//! Is this answer right?
//!
//! The referee judges each placement. `findings.rs` gathers the faults, `diagnosis.rs` tallies
//! them, and `report.rs` words the verdict.

mod diagnosis;
mod findings;
mod report;

pub use report::Report;

use super::{count, settled, solutions, solve};
use crate::base::{Control, memory};
use crate::model::{Answer, Error, Fault, FaultKind, Natural, Options, Problem};
use diagnosis::Missing;
use findings::{Findings, MAX_NAMED};

/// The largest plain board, and the largest puzzle, whose solutions take milliseconds to count.
const MAX_COUNTED_PLAIN_SIZE: usize = 14;
const MAX_COUNTED_PUZZLE_SIZE: usize = 9;

/// Judges each placement of `answer`: queens in linear time, and other pieces pair by pair. Without
/// a `problem`, it takes [that of the answer](Answer::problem), or else the plain board of each
/// placement's own size. An empty answer is right if the problem has no solution, and a
/// [claimed count](Answer::claimed_count) is judged by counting.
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
/// assert_eq!(report.diagnosis(), Some("1 of 2 is wrong, along / diagonals"));
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
/// If there is neither a placement nor a problem, a placement has over 10⁸ rows, an option is set
/// that only a count, a list or a solution takes, or the job is stopped.
pub fn check(
    problem: Option<&Problem>,
    answer: &Answer,
    options: &Options,
) -> Result<Report, Error> {
    options.allow_only("a check", &[])?;
    let (problem, mut findings) = (problem.or(answer.problem()), Findings::default());
    if !answer.is_empty() {
        let settled = problem.map(|problem| settled(problem, options)).transpose()?;
        findings.judge_each(settled.as_deref(), answer, &options.control)?;
        return Ok(Report::new(problem, answer, findings, false));
    }
    let problem = problem.ok_or(Error::NothingToCheck)?;
    if let Some(claimed) = answer.claimed_count() {
        compare(claimed, count(problem, options)?.solutions(), &mut findings);
    } else if let Some(solution) = solve(problem, options)? {
        findings.add_missing(problem, solution, 0);
        findings.diagnosis.missing = Some(Missing::AtLeast(1));
    }
    Ok(Report::new(Some(problem), answer, findings, false))
}

/// Judges whether `answer` holds every solution once, in any order, and nothing else. Without a
/// `problem`, it takes that of the answer, or else the plain board of the first placement's size.
///
/// The search ends once it has found over 100 solutions that are missing. The diagnosis then says
/// how many are missing only for a small board.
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
    options.allow_only("a check", &[])?;
    let (first, control) = (answer.get(0), &options.control);
    let plain = first.map(|attempt| Problem::new(attempt.size()));
    let asked = problem.or(answer.problem()).or(plain.as_ref()).ok_or(Error::NothingToCheck)?;
    let problem = &*settled(asked, options)?;
    let expected = solutions(problem, options)?;

    let mut findings = Findings::default();
    let mut right = findings.judge_each(Some(problem), answer, control)?;
    // Sorting them and noting the repeats takes this much more.
    memory::expect(4 * size_of_val(&right[..]))?;
    findings.drop_repeats(problem, answer, &mut right);

    let (mut next, mut missing) = (0, 0);
    for solution in expected {
        let solution = solution?;
        // Queens come in the order of their keys, which spares them the search.
        let place = solution.as_attempt(|wanted| {
            let order = |&index: &usize| answer.attempt(index).key().cmp(&wanted.key());
            let is_next = right.get(next).is_some_and(|index| order(index).is_eq());
            if is_next { Ok(next) } else { right.binary_search_by(order) }
        });
        if let Ok(place) = place {
            next = place + 1;
            continue;
        }
        missing += 1;
        if missing > MAX_NAMED {
            break;
        }
        findings.add_missing(problem, solution, first.map_or(0, |attempt| attempt.origin()));
    }
    let is_cut = missing > MAX_NAMED;
    let total = if is_cut { quick_total(problem, control)? } else { Some(right.len() + missing) };
    findings.is_truncated |= is_cut;
    findings.diagnosis.missing = (missing > 0).then(|| match total {
        Some(total) => Missing::Exactly { count: total - right.len(), total },
        None => Missing::AtLeast(missing),
    });
    Ok(Report::new(Some(asked), answer, findings, true))
}

fn compare(claimed: Natural, total: Natural, findings: &mut Findings) {
    if claimed != total {
        let message = format!("the answer counts {claimed}, and the problem has {total}");
        findings.faults.push(Fault::new(FaultKind::Count, &[], message));
        findings.diagnosis.miscount = Some([claimed, total]);
    }
}

/// The number of solutions, if counting them is sure to be quick.
pub fn quick_total(problem: &Problem, control: &Control) -> Result<Option<usize>, Error> {
    let largest = if problem.is_plain() { MAX_COUNTED_PLAIN_SIZE } else { MAX_COUNTED_PUZZLE_SIZE };
    if problem.size() > largest || !problem.is_n_queens() {
        return Ok(None);
    }
    let total = count(problem, &Options::new().threads(1).control(control.clone()))?;
    Ok(total.solutions().to_u128().and_then(|total| total.try_into().ok()))
}

//! Is this answer right?
//!
//! The referee judges each placement. `findings.rs` gathers the faults, `claims.rs` judges the
//! totals, `diagnosis.rs` tallies all that, and `report.rs` words the verdict.

mod claims;
mod diagnosis;
mod findings;
mod report;

pub use report::Report;

use super::{count, require_stars, settled, solutions};
use crate::base::{Control, memory};
use crate::model::{Answer, Error, Options, Problem};
use diagnosis::Missing;
use findings::{Findings, MAX_NAMED};

/// The largest plain board, and the largest puzzle, whose solutions take milliseconds to count.
const MAX_COUNTED_PLAIN_SIZE: usize = 14;
const MAX_COUNTED_PUZZLE_SIZE: usize = 9;
/// Other pieces are that quick on a board this small, as long as their solutions are few.
const MAX_COUNTED_SIDE: usize = 6;
const MAX_COUNTED_SOLUTIONS: u128 = 1_000_000;

/// Judges each placement of `answer`: queens in linear time, and other pieces pair by pair. Without
/// a `problem`, it takes [that of the answer](Answer::problem), or else the plain board of each
/// placement's own size. An empty answer is right if the problem has no solution, and a
/// [claimed count](Answer::claimed_count) is judged by counting. A repeat is a fault, and so is a
/// total that is neither the number of placements nor the problem's count. The output in a judge's
/// panel is judged as by [`check_all`].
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
    if answer.is_whole && answer.claimed_count().is_none() {
        return check_all(problem, answer, options);
    }
    options.allow_only("a check", &[])?;
    let (problem, mut findings) = (problem.or(answer.problem()), Findings::default());
    if !answer.is_empty() {
        problem.iter().try_for_each(|problem| require_stars(problem, &options.control))?;
        let settled = problem.map(|problem| settled(problem, options)).transpose()?;
        let mut right = findings.judge_each(settled.as_deref(), answer, &options.control)?;
        if findings::may_repeat(answer, &right)? {
            findings.drop_repeats(problem.is_none_or(Problem::is_n_queens), answer, &mut right);
        }
    }
    findings.judge_claims(problem, answer, options)?;
    Ok(Report::new(problem, answer, findings, false))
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
    findings.drop_repeats(problem.is_n_queens(), answer, &mut right);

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
    if !answer.claims.is_empty() || answer.failure.is_some() {
        findings.judge_claims(Some(asked), answer, options)?;
    }
    Ok(Report::new(Some(asked), answer, findings, true))
}

/// The number of solutions, if counting them is sure to be quick.
fn quick_total(problem: &Problem, control: &Control) -> Result<Option<usize>, Error> {
    let options = Options::new().threads(1).control(control.clone());
    let total = match problem.size().max(problem.width()) {
        ..=MAX_COUNTED_PLAIN_SIZE if problem.is_plain() => count(problem, &options)?,
        ..=MAX_COUNTED_PUZZLE_SIZE if problem.is_n_queens() => count(problem, &options)?,
        ..=MAX_COUNTED_SIDE => count(problem, &options.limit(MAX_COUNTED_SOLUTIONS))?,
        _ => return Ok(None),
    };
    let whole = total.solutions().to_u128().filter(|_| total.is_complete());
    Ok(whole.and_then(|total| total.try_into().ok()))
}

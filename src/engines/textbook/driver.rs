//! Gives the textbook searches what the tuned one has: options, progress and a lazy iterator.

use std::ops::ControlFlow::{self, Break, Continue};

use super::meter::Meter;
use super::{
    DEFAULT_SEED, TextbookBoard, admit, backtrack, backtrack_within, forward, min_conflicts,
};
use crate::base::Stopped;
use crate::engines::construct;
use crate::engines::listing::Batch;
use crate::model::{Error, Method, Options, Pick, Problem, Solution, Stats};

/// Hands each solution to `take` as a batch of one, with its encoding.
pub(crate) fn each_batch<T>(
    problem: &Problem,
    options: &Options,
    encode: impl Fn(&Batch) -> T,
    mut take: impl FnMut(Batch, T) -> ControlFlow<()>,
) -> Result<(), Stopped> {
    let visit = |queens: &[u32]| {
        let batch = Batch::of_one(queens);
        let encoded = encode(&batch);
        take(batch, encoded)
    };
    for_each(&TextbookBoard::new(problem), options, visit).map(drop)
}

/// The number of solutions up to the limit, and the work that they took.
pub(crate) fn count(problem: &Problem, options: &Options) -> Result<(u128, Stats), Stopped> {
    if options.limit == Some(0) {
        return Ok((0, Stats::default()));
    }
    let mut found = 0;
    let stats = for_each(&TextbookBoard::new(problem), options, |_| {
        found += 1;
        if options.limit == Some(found) { Break(()) } else { Continue(()) }
    })?;
    Ok((found, stats))
}

/// The first solution that the method meets.
pub(crate) fn solve(problem: &Problem, options: &Options) -> Result<Option<Solution>, Error> {
    let method = options.method;
    let refuse = |job, instead| Err(Error::method_cannot(method, job, instead));
    match (method, options.pick) {
        (Method::Forward | Method::MinConflicts, Pick::First) => {
            return refuse(
                "find the lexicographically first solution",
                "use bitmask, or no method",
            );
        }
        (Method::MinConflicts, _) | (_, Pick::Any | Pick::First) => admit(problem, method)?,
        (_, Pick::Random(_)) => return refuse("use a seed", "use min-conflicts, or no method"),
    }
    let (board, mut found) = (TextbookBoard::new(problem), None);
    if method == Method::MinConflicts && plainly_has_no_solution(&board)? {
        return Ok(None);
    }
    for_each(&board, options, |columns| {
        found = Some(Solution::from_columns(columns.to_vec()));
        Break(())
    })?;
    match found {
        None if method == Method::MinConflicts => Err(Error::GaveUp),
        _ => Ok(found),
    }
}

/// Whether the problem can be seen to have no solution without a search.
fn plainly_has_no_solution(board: &TextbookBoard<'_>) -> Result<bool, Error> {
    Ok(if board.problem.is_plain() {
        construct(board.size())?.is_none()
    } else {
        (0..board.size()).any(|row| board.open_squares(row).next().is_none())
    })
}

/// The solutions of a plain board. A recursive search cannot pause, so for each one it starts
/// again, and goes straight down to where it left off.
pub(crate) fn solutions(
    size: usize,
    options: &Options,
) -> impl Iterator<Item = Result<Solution, Stopped>> + Send + use<> {
    let options = options.clone().control(options.control.child());
    let mut last = None::<Solution>;
    std::iter::from_fn(move || {
        let next = options.control.guard(|| next_after(last.as_ref(), size, &options));
        let next = next.transpose()?;
        Some(next.inspect(|found| last = Some(found.clone())))
    })
}

fn next_after(
    last: Option<&Solution>,
    size: usize,
    options: &Options,
) -> Result<Option<Solution>, Stopped> {
    let last = last.map(Solution::columns);
    let open = |queens: &[u32]| match last.and_then(|last| last.strip_prefix(queens)) {
        Some([column, ..]) => u32::MAX << column,
        _ => u32::MAX,
    };
    let mut next = None;
    let mut meter = Meter::new(size, options, |queens: &[u32]| {
        if last == Some(queens) {
            return Continue(());
        }
        next = Some(Solution::from_columns(queens.to_vec()));
        Break(())
    });
    // Progress resumes at the last solution, so that going back down to it does not lower it.
    meter.check(last.unwrap_or_default());
    meter.outcome?;
    let _ = backtrack_within(
        options.method,
        &TextbookBoard::new(&Problem::new(size)),
        &open,
        &mut meter,
    );
    meter.outcome.map(|()| next)
}

fn for_each(
    board: &TextbookBoard<'_>,
    options: &Options,
    visit: impl FnMut(&[u32]) -> ControlFlow<()>,
) -> Result<Stats, Stopped> {
    let mut meter = Meter::new(board.size(), options, visit);
    let seed = if let Pick::Random(seed) = options.pick { seed } else { DEFAULT_SEED };
    let ended = match options.method {
        Method::Forward => forward(board, &mut meter),
        Method::MinConflicts => min_conflicts(board, seed, &mut meter),
        method => backtrack(method, board, &mut meter),
    };
    meter.outcome?;
    // A search that is cut short ends on a solution, and any other on the empty board.
    let standing = if ended.is_break() { board.size() as u64 } else { 0 };
    let Meter { placed, tested, .. } = meter;
    Ok(Stats { placed, taken_back: placed.saturating_sub(standing), tested })
}

//! The textbook methods, one in each file. docs/guide/textbook.md teaches them.
//!
//! | File | Job |
//! |---|---|
//! | `scan`, `sets`, `bitmask` | Backtracking from the top row down, with three kinds of record |
//! | `forward`, `min_conflicts` | The methods that choose their own row |
//! | `board`, `queens` | What a puzzle leaves open, and the conflicts of the queens that stand |
//! | `observer` | How a caller watches |
//! | `driver`, `meter` | Counting, listing and solving, and the work that they take |

mod bitmask;
mod board;
mod driver;
mod forward;
mod meter;
mod min_conflicts;
mod observer;
mod queens;
mod scan;
mod sets;

use std::ops::ControlFlow;

use crate::model::{Error, MAX_PLAIN_SIZE, Method, Problem, Variant};

pub(crate) use board::TextbookBoard;
pub(crate) use driver::{count, each_batch, solutions, solve};
pub(crate) use forward::search as forward;
pub(crate) use min_conflicts::search as min_conflicts;
pub(crate) use observer::{MoveObserver, Observer, Snapshot, Work};

/// Each level of forward checking has its own copy of the squares left, which makes n³ in all.
const MAX_FORWARD_SIZE: usize = 200;
/// The first placement of min-conflicts tests n² squares.
const MAX_MIN_CONFLICTS_SIZE: usize = 100_000;

/// The seed of min-conflicts, unless one is given. With 0, eight queens would show no repair.
pub(crate) const DEFAULT_SEED: u64 = 1;

/// Given the queens above a row, the columns that a search may try there, as bits. It is how a
/// puzzle closes squares, and how a search resumes.
trait Open: Fn(&[u32]) -> u32 {}
impl<F: Fn(&[u32]) -> u32> Open for F {}

/// Fails unless `method` can search `problem`.
pub(crate) fn admit(problem: &Problem, method: Method) -> Result<(), Error> {
    let refuse = |job, instead| Err(Error::method_cannot(method, job, instead));
    match (problem.variant(), method) {
        (Variant::Pieces, _) => Err(Error::queens_only("a textbook method")),
        (Variant::Stars, _) => Err(Error::Unsupported(
            "the textbook methods place one queen in a row, and this puzzle has several stars; \
             solve or count it with no method, or follow its hints"
                .into(),
        )),
        (Variant::Regions, Method::Sets | Method::Bitmask) => refuse(
            "search regions, where the diagonals that it keeps do not attack",
            "use scan or forward",
        ),
        (Variant::Plain | Variant::Conditions | Variant::Regions, _) => {
            let (job, limit) = match method {
                Method::Forward => ("forward checking", MAX_FORWARD_SIZE),
                Method::MinConflicts => ("min-conflicts", MAX_MIN_CONFLICTS_SIZE),
                _ => ("scan, sets and bitmask", MAX_PLAIN_SIZE),
            };
            Error::unless_within(job, problem.size(), limit)
        }
    }
}

/// Runs `scan`, `sets` or `bitmask`, which meet the solutions in lexicographic order.
pub(crate) fn backtrack(
    method: Method,
    board: &TextbookBoard<'_>,
    observer: &mut impl Observer,
) -> ControlFlow<()> {
    if board.problem.is_plain() {
        return backtrack_within(method, board, &|_: &[u32]| u32::MAX, observer);
    }
    let rows = board.open_words();
    let open = |queens: &[u32]| rows.get(queens.len()).copied().unwrap_or(0);
    backtrack_within(method, board, &open, observer)
}

fn backtrack_within(
    method: Method,
    board: &TextbookBoard<'_>,
    open: &impl Open,
    observer: &mut impl Observer,
) -> ControlFlow<()> {
    match method {
        Method::Scan => scan::search(board, open, observer),
        Method::Sets => sets::search(board.size(), open, observer),
        _ => bitmask::search(board.size(), open, observer),
    }
}

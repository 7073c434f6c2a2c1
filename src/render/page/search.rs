//! The page that replays a search for N queens.

use serde_json::{Map, Value, json};

use super::forward_trace::ForwardTrace;
use super::trace::Trace;
use super::{Page, repair_trace, scripts};
use crate::base::words::counted;
use crate::board::Role;
use crate::queens::textbook::{self, Board};
use crate::queens::{Error, MAX_PLAIN_SIZE, Method, Problem, Square};
use crate::render::picture::Picture;

/// A page replays at most this many steps of a search: all of it up to n = 9.
pub const MAX_REPLAY_STEPS: usize = 20_000;

/// The [`replay_page`] of the plain board of `size`.
///
/// ```
/// let page = queenside::render::search_page(8, queenside::queens::Method::Bitmask)?;
/// assert!(page.starts_with("<!doctype html>") && page.contains("finds 92 solutions"));
/// # Ok::<(), queenside::queens::Error>(())
/// ```
///
/// # Errors
/// If `size` is over [`MAX_PLAIN_SIZE`].
pub fn search_page(size: usize, method: Method) -> Result<String, Error> {
    replay_page(&Problem::new(size), method)
}

/// One HTML file that replays the search for the solutions of `problem` by every textbook method
/// that can take it, and works offline. It opens on `method`, or on `scan` for [`Method::Tuned`].
/// Of a search longer than [`MAX_REPLAY_STEPS`] it replays the beginning, and says so.
///
/// ```
/// use queenside::queens::{Method, Problem, Square};
///
/// let puzzle = Problem::new(6).with_queens([Square::new(0, 0)])?;
/// let page = queenside::render::replay_page(&puzzle, Method::Forward)?;
/// assert!(page.contains("There is no solution"));
/// # Ok::<(), queenside::queens::Error>(())
/// ```
///
/// # Errors
/// If the board is over [`MAX_PLAIN_SIZE`] or has several stars in a row, or if it has regions and
/// `method` is `Sets` or `Bitmask`.
pub fn replay_page(problem: &Problem, method: Method) -> Result<String, Error> {
    seeded_replay_page(problem, method, textbook::DEFAULT_SEED)
}

/// The [`replay_page`] on which min-conflicts makes the choices of this seed, as it does for
/// [`Pick::Random`](crate::queens::Pick::Random).
///
/// # Errors
/// As for [`replay_page`].
pub fn seeded_replay_page(problem: &Problem, method: Method, seed: u64) -> Result<String, Error> {
    let size = problem.size();
    let method = if method == Method::Tuned { Method::Scan } else { method };
    Error::unless_within("replaying a search", size, MAX_PLAIN_SIZE)?;
    textbook::admit(problem, method)?;
    let board = &Board::new(problem);

    // The step after the last tells whether the search goes on, and with which queen.
    let backtrack = |method| Trace::record(method, board, MAX_REPLAY_STEPS + 1);
    let scan = backtrack(Method::Scan);
    let steps = scan.moves.len() - 1;
    let (last, complete) = (steps.min(MAX_REPLAY_STEPS), steps <= MAX_REPLAY_STEPS);
    let solutions: Vec<_> = scan.solutions.iter().filter(|&&step| step <= last).collect();
    let mut traces = Map::from_iter([(Method::Scan.to_string(), scan.rows.into())]);
    for other in [Method::Sets, Method::Bitmask] {
        if textbook::admit(problem, other).is_ok() {
            traces.insert(other.to_string(), backtrack(other).rows.into());
        }
    }
    let forward = ForwardTrace::record(board, MAX_REPLAY_STEPS);

    let has_none = forward.proves_no_solution() || (complete && solutions.is_empty());
    let extent = match problem.contradiction() {
        Some(fault) => format!("There is no solution: {fault}."),
        None if has_none => "There is no solution: the search rules out every placement.".into(),
        None => extent(last, complete, solutions.len()),
    };
    let page = Page {
        title: &format!("The search for {}", counted(size, "queen")),
        summary: &format!("{} {extent}", rules(problem)),
        goal: "solution",
        board: &picture(problem),
        panels: include_str!("search.html"),
        script: &scripts::joined(scripts::SEARCH),
        record: json!({
            "size": size,
            "method": method.to_string(),
            "puzzle": (!problem.is_plain()).then(|| conditions(board)),
            "last": last,
            "complete": complete,
            "moves": scan.moves,
            "solutions": solutions,
            "traces": traces,
            "forward": forward.to_json(),
            "repair": repair_trace::record(board, seed),
        }),
    };
    Ok(page.html())
}

fn rules(problem: &Problem) -> &'static str {
    if problem.has_regions() {
        "One queen in each row, column and region, and no two touching."
    } else {
        "One queen in each row, and no two on a column or diagonal."
    }
}

/// How much of backtracking the page holds.
fn extent(last: usize, complete: bool, solutions: usize) -> String {
    let (steps, found) = (counted(last, "step"), counted(solutions, "solution"));
    if complete {
        format!("Backtracking takes {steps} and finds {found}.")
    } else {
        format!(
            "Backtracking is too long to replay in full: this page holds only its beginning, the \
             first {steps}, with {found}."
        )
    }
}

fn picture(problem: &Problem) -> String {
    let mut picture = Picture::problem(problem).expect("a board that is replayed fits a picture");
    // The summary has these words.
    picture.notes.clear();
    picture.svg_for_page("The board", &[Role::Queen])
}

/// What the script must know of a puzzle to draw on it. types.d.ts describes it.
fn conditions(board: &Board<'_>) -> Value {
    let (problem, size) = (board.problem, board.size());
    let indexes = |is_wanted: &dyn Fn(Square) -> bool| {
        Vec::from_iter((0..).zip(Square::all(size)).filter(|it| is_wanted(it.1)).map(|it| it.0))
    };
    let regions = || Vec::from_iter(Square::all(size).map(|square| problem.region(square)));
    json!({
        "open": board.open_words(),
        "given": indexes(&|square| problem.queens().contains(&square)),
        "blocked": indexes(&|square| problem.is_blocked(square)),
        "regions": problem.has_regions().then(regions),
    })
}

//! The page that replays a search for N queens.

use serde_json::{Map, Value, json};

use super::forward_trace::ForwardTrace;
use super::trace::Trace;
use super::{Page, repair_trace, scripts};
use crate::base::words::counted;
use crate::board::Role;
use crate::engines::textbook::{self, TextbookBoard};
use crate::model::{Error, MAX_PLAIN_SIZE, Method, Options, Pick, Problem, Setting, Square};
use crate::render::picture::Picture;

/// A page replays at most this many steps of a search: all of it up to n = 9.
const MAX_REPLAY_STEPS: usize = 20_000;

/// One HTML file that replays the search for the solutions of `problem` by every textbook method
/// that can take it, and works offline. Of a search longer than 20,000 steps it replays the
/// beginning, and says so.
///
/// It opens on the [method](Options::method) of `options`, or else on `scan`. Min-conflicts makes
/// the choices that it does in [`solve`](crate::queens::solve), with the seed of [`Pick::Random`].
///
/// ```
/// use queenside::queens::{Method, Options, Problem};
///
/// let options = Options::new().method(Method::Bitmask);
/// let page = queenside::render::replay_page(&Problem::new(8), &options)?;
/// assert!(page.starts_with("<!doctype html>") && page.contains("finds 92 solutions"));
/// # Ok::<(), queenside::queens::Error>(())
/// ```
///
/// # Errors
/// For other pieces or boards, a board over 32 × 32, several stars in a row, regions with `Sets` or
/// `Bitmask`, and any other option.
pub fn replay_page(problem: &Problem, options: &Options) -> Result<String, Error> {
    let (taken, seed) = match options.pick {
        Pick::Random(seed) => (&[Setting::Method, Setting::Pick][..], seed),
        _ => (&[Setting::Method][..], textbook::DEFAULT_SEED),
    };
    options.allow_only("a replay", taken)?;
    problem.require_n_queens("a replay")?;
    let size = problem.size();
    let method = if options.method == Method::Tuned { Method::Scan } else { options.method };
    Error::unless_within("replaying a search", size, MAX_PLAIN_SIZE)?;
    textbook::admit(problem, method)?;
    let board = &TextbookBoard::new(problem);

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
fn conditions(board: &TextbookBoard<'_>) -> Value {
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

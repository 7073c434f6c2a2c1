//! The page that replays a search for N queens.

use serde_json::json;

use super::Page;
use super::trace::Trace;
use crate::board::Role;
use crate::queens::{Error, MAX_PLAIN_SIZE, Method};
use crate::render::picture::{Coordinates, Picture};
use crate::words::counted;

/// A page replays at most this many steps of a search: all of it up to n = 9.
pub const MAX_REPLAY_STEPS: usize = 20_000;

/// One HTML file that replays the search for `size` queens by all three textbook methods, and
/// works offline. It opens on `method`, or on `scan` for [`Method::Tuned`]. Of a search longer
/// than [`MAX_REPLAY_STEPS`] it replays the beginning, and says so.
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
    Error::unless_within("replaying a search", size, MAX_PLAIN_SIZE)?;
    // The step after the last tells whether the search goes on, and with which queen.
    let [scan, sets, bitmask] = [Method::Scan, Method::Sets, Method::Bitmask]
        .map(|method| Trace::record(method, size, MAX_REPLAY_STEPS + 1));
    let steps = scan.moves.len() - 1;
    let (last, complete) = (steps.min(MAX_REPLAY_STEPS), steps <= MAX_REPLAY_STEPS);
    let solutions: Vec<_> = scan.solutions.iter().filter(|&&step| step <= last).collect();

    let found = counted(solutions.len(), "solution");
    let extent = if complete {
        format!("The whole search takes {} and finds {found}.", counted(last, "step"))
    } else {
        format!(
            "The search is too long to replay in full: this page holds only its beginning, the \
             first {}, with {found}.",
            counted(last, "step")
        )
    };
    let board = Picture::empty(size, Coordinates::From(0));
    let page = Page {
        title: &format!("The search for {}", counted(size, "queen")),
        summary: &format!("One queen in each row, and no two on a column or diagonal. {extent}"),
        goal: "solution",
        board: &board.svg_for_page("The board", &[Role::Queen]),
        panels: include_str!("search.html"),
        script: concat!(include_str!("states.js"), "\n", include_str!("search.js")),
        record: json!({
            "size": size,
            "method": match method {
                Method::Tuned | Method::Scan => "scan",
                Method::Sets => "sets",
                Method::Bitmask => "bitmask",
            },
            "last": last,
            "complete": complete,
            "moves": scan.moves,
            "solutions": solutions,
            "traces": { "scan": scan.rows, "sets": sets.rows, "bitmask": bitmask.rows },
        }),
    };
    Ok(page.html())
}

//! How a caller watches a textbook search.
//!
//! Each search is compiled once for each observer, so a hook that is left empty costs nothing.

use std::ops::ControlFlow;

use super::sets::Lines;

/// Watches a search, and ends it by returning `Break`.
pub(crate) trait Observer {
    /// The search has queens in these columns of the top rows.
    fn reached(&mut self, queens: &[u32]) -> ControlFlow<()>;

    /// Every row has its queen.
    fn solved(&mut self, queens: &[u32]) -> ControlFlow<()>;

    /// What the method knows of the row under `queens`: on arrival, and each time it comes back.
    fn holds(&mut self, _queens: &[u32], _state: State<'_>) {}

    /// The method did one unit of work.
    fn did(&mut self, _work: Work) {}
}

/// A method's own record of the squares under attack.
#[derive(Clone, Copy)]
pub(crate) enum State<'a> {
    /// `scan`: which columns of this row are attacked.
    Marks(&'a [bool]),
    /// `sets`: the lines in use.
    Lines(&'a Lines),
    /// `bitmask`: the three words, and the safe columns not yet tried.
    Words { columns: u32, left: u32, right: u32, free: u32 },
}

/// The work in which the methods differ.
#[derive(Clone, Copy)]
pub(crate) enum Work {
    /// Went back over a queen already placed.
    Rescan,
    /// Looked at one square of the row.
    Look,
}

//! How a caller watches a textbook search.
//!
//! Each search is compiled once for each observer, so a hook that is left empty costs nothing.

use std::ops::ControlFlow;

use super::sets::UsedLines;
use crate::model::Square;

/// Watches a search from the top row down, and ends it by returning `Break`.
pub(crate) trait Observer {
    /// The search has queens in these columns of the top rows.
    fn reached(&mut self, queens: &[u32]) -> ControlFlow<()>;

    /// Every row has its queen.
    fn solved(&mut self, queens: &[u32]) -> ControlFlow<()>;

    /// What the method knows of the row under `queens`: on arrival, and each time it comes back.
    fn holds(&mut self, _queens: &[u32], _state: Snapshot<'_>) {}

    /// The method did one unit of work.
    fn did(&mut self, _work: Work) {}
}

/// Watches a method that chooses its own row, and ends it by returning `Break`.
pub(crate) trait MoveObserver {
    /// The method tested a square, and found it in conflict with so many queens.
    fn tested(&mut self, square: Square, conflicts: u32);

    /// A queen now stands here, after the tests that belong to that step.
    fn placed(&mut self, queen: Square) -> ControlFlow<()>;

    /// The queen has left this square.
    fn took_back(&mut self, queen: Square);

    /// Every row has its queen, in these columns, and none attacks another.
    fn solved(&mut self, columns: &[u32]) -> ControlFlow<()>;

    /// Forward checking will fill this row next.
    fn chose(&mut self, _row: usize) {}
}

/// A method's own record of the squares under attack.
#[derive(Clone, Copy)]
pub(crate) enum Snapshot<'a> {
    /// `scan`: which columns of this row are attacked.
    Marks(&'a [bool]),
    /// `sets`: the lines in use.
    Lines(&'a UsedLines),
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

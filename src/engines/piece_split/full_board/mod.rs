//! Semiqueens, one in each row and column.
//!
//! The sum is that of plain queens: each choice of the light pieces' lines adds the light
//! placements times the dark ones. But with one direction of diagonals, many placements of a class
//! hold the same set of them. So one class of a colour is a short list of such sets, and the other
//! a table of the placements that avoid each set.
//!
//! | File | Job |
//! |---|---|
//! | `terms` | The choices of lines, their weights, and the tasks |
//! | `task` | The products of one task |
//! | `diagonals` | The sets of diagonals |
//! | `avoiding`, `lists` | The table; the lists, and the cells that the two make |
//! | `cost` | The time and the memory of a task |

mod avoiding;
mod cost;
mod diagonals;
mod lists;
mod task;
mod terms;
#[cfg(test)]
mod tests;

pub use cost::Sizes;
pub use task::Worker;
pub use terms::{Layer, layers};

/// Up to this side, the placements of a class on given lines surely number under 2³².
pub const MAX_SIDE: usize = 26;

//! The parts of the count that whole small boards do not reach.

mod conditions;
mod tables;
mod tasks;

use super::budget::Budget;

/// Lists in many rounds, nothing kept, and families of one.
const MEAGRE: Budget = Budget { entries: 200, blocks: 0, cells: 0 };

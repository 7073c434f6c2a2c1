//! The parts of the count that whole small boards do not reach.

mod conditions;
mod reflections;
mod tables;
mod tasks;

use super::budget::Budget;

/// A budget so small that lists take many rounds, nothing is kept, and a family has one B.
const MEAGRE: Budget = Budget { entries: 200, blocks: 0, cells: 0 };

//! Any number of queens or semiqueens, for every number at once.
//!
//! Rows and columns may stay empty, so the colours need only disjoint lines. The class with the
//! most pieces leads, and a task fixes its rows. The other colour then has few pieces and few rows
//! left, so each task can afford to make that colour's tables anew.
//!
//! | File | Job |
//! |---|---|
//! | `terms` | The sizes of the classes, their weights, and the tasks |
//! | `task` | The sums and products of one task |
//! | `join` | A colour's table |
//! | `cost` | The time and the memory of a task |

mod cost;
mod join;
mod task;
mod terms;

pub use cost::costs;
pub use task::Worker;
pub use terms::{Layer, layers};

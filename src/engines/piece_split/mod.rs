//! The colour split for the queen's nearest problems. docs/development/algorithm.md gives the two
//! sums.
//!
//! As in `colour_split`, pieces on different colours never share a diagonal, and a colour is two
//! classes: the squares whose row and column have given parities.
//!
//! | File | Job |
//! |---|---|
//! | `any_number` | Any number of queens or semiqueens |
//! | `full_board` | Semiqueens, one in each row and column |
//! | `board`, `lines` | The classes and their placements; sets of rows or columns |
//! | `cells` | The cells of the tables, and the guard on their size |
//! | `task`, `tasks`, `run` | The tasks of either method; computing them on all threads |
//! | `question` | What is counted, and the checks of its totals |
//! | `estimate` | The time of a count, from a sample of tasks |

mod any_number;
mod board;
mod cells;
mod estimate;
mod full_board;
mod lines;
mod question;
mod run;
mod task;
mod tasks;
#[cfg(test)]
mod tests;

pub use board::Board;
pub use question::Question;
pub use tasks::Tasks;

//! N-Queens: count the solutions, list them, find one, or check an answer. Each takes a
//! [`Problem`]: a plain board, or a puzzle.
//!
//! ```
//! use queenside::queens::{self, Options, Problem};
//!
//! let eight = Problem::new(8);
//! assert_eq!(queens::count(&eight, &Options::new())?.solutions(), 92);
//!
//! let first = queens::solutions(&eight, &Options::new())?.next().unwrap()?;
//! assert_eq!(first.columns(), [0, 4, 7, 5, 2, 6, 1, 3]);
//! # Ok::<(), queens::Error>(())
//! ```

mod base;
pub(crate) mod by_square;
mod check;
pub(crate) mod classic;
mod construct;
pub(crate) mod count;
mod engine;
mod error;
pub(crate) mod list;
mod lower;
mod options;
mod placement;
#[cfg(any(test, feature = "playground"))]
pub(crate) mod portions;
mod problem;
mod puzzle;
mod referee;
mod scatter;
mod solve;
mod stars;
mod symmetry;
#[cfg(test)]
mod tests;
pub(crate) mod textbook;
mod total;

pub use base::Base;
pub use by_square::{BySquare, count_by_square};
pub use check::{Diagnosis, Report, check, check_all};
pub(crate) use check::{MAX_FAULTS_EACH, MAX_NAMED, placement_title, quick_total};
#[doc(hidden)]
pub use classic::require_collectable;
pub use construct::construct;
#[doc(hidden)]
pub use construct::staircases;
#[cfg(feature = "replay")]
#[doc(hidden)]
pub use count::replay::Recording;
pub use count::{Estimate, estimate};
pub(crate) use engine::stream;
pub use engine::{Count, Solutions, count, count_with_stats, solutions};
pub use error::Error;
pub use options::{Method, Options, Pick};
pub use placement::Placement;
pub(crate) use problem::Kind;
pub use problem::Problem;
pub use referee::{Answer, Attempt, Fault, FaultKind};
pub use solve::solve;
pub(crate) use symmetry::Symmetry;
pub use textbook::Stats;

pub use crate::rules::{Diagonal, Square};

/// The largest plain board that can be counted or listed: a row must fit a 32-bit word.
pub const MAX_PLAIN_SIZE: usize = 32;
/// The largest board with conditions.
pub const MAX_PUZZLE_SIZE: usize = 10_000;
/// The largest board with several stars in a row.
pub const MAX_STARS_SIZE: usize = 100;
/// The largest placement that is held in memory, to be checked or drawn at random.
pub(crate) const MAX_PLACEMENT_SIZE: usize = 100_000_000;
const MAX_CONSTRUCTED_SIZE: usize = 1_000_000_000;
const MAX_FIRST_SIZE: usize = 64;

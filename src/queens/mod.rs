//! N-Queens: count the solutions, or list them.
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

mod answer;
pub(crate) mod classic;
pub(crate) mod count;
mod error;
pub(crate) mod list;
mod options;
mod placement;
mod problem;
pub(crate) mod textbook;

pub(crate) use answer::stream;
pub use answer::{Count, Solutions, count, solutions};
pub use error::Error;
pub use options::{Method, Options};
pub use placement::Placement;
pub use problem::Problem;

/// The largest plain board that can be counted or listed: a row must fit a 32-bit word.
pub const MAX_PLAIN_SIZE: usize = 32;

//! Other pieces and other boards: count the ways to place an [`Army`] so that no piece attacks
//! another, list them, find one, or check an answer.
//!
//! ```
//! use queenside::pieces::{self, Problem};
//! use queenside::queens::Options;
//!
//! let mix = Problem::new(7, 7, "king=2,queen=2,bishop=2,knight=1".parse()?)?;
//! assert_eq!(pieces::count(&mix, &Options::new())?.solutions().to_string(), "3063828");
//!
//! let knights = Problem::new(8, 8, "knight=most".parse()?)?;
//! assert_eq!(pieces::count(&knights, &Options::new())?.placed(), Some(32));
//! # Ok::<(), pieces::Error>(())
//! ```

// | File | Job |
// |---|---|
// | `kind`, `army`, `shape`, `problem` | The question |
// | `arrangement`, `natural` | The answers |
// | `lower` | What the rules are |
// | `model` | The rules in the form that the methods use |
// | `means` | The back end, the threads and the control of a job |
// | `count`, `list`, `find` | The methods |
// | `engine` | The public questions, which settle `most` and choose the methods |
// | `portions` | A count for workers that share no memory |
// | `check` | Judges answers, and reads no rule from `lower` |

mod army;
mod arrangement;
mod check;
mod count;
mod engine;
mod error;
mod find;
mod kind;
mod list;
mod lower;
mod means;
mod model;
mod natural;
#[cfg(any(test, feature = "playground"))]
pub(crate) mod portions;
mod problem;
mod shape;
#[cfg(test)]
mod tests;

pub use army::{Amount, Army};
pub use arrangement::Arrangement;
pub(crate) use arrangement::Post;
pub use check::{Answer, Fault, Report, check, check_all};
pub use engine::{Count, Solutions, count, most, solutions, solve};
pub(crate) use engine::{settle, stream};
pub use error::Error;
pub use kind::Kind;
pub use natural::Natural;
pub use problem::Problem;

/// The most rows, and the most columns.
pub const MAX_SIDE: usize = 32;

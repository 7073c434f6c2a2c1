//! Other pieces, and mixes of them. Give an [`Army`] to a [`Problem`](crate::queens::Problem), and
//! ask the questions of [`queens`](crate::queens).
//!
//! ```
//! use queenside::queens::{self, Options, Problem};
//!
//! let mix = Problem::new(7).with_pieces("king=2,queen=2,bishop=2,knight=1".parse()?)?;
//! assert_eq!(queens::count(&mix, &Options::new())?.solutions(), 3_063_828);
//!
//! let knights = Problem::new(8).with_pieces("knight=most".parse()?)?;
//! assert_eq!(queenside::pieces::most(&knights, &Options::new())?, Some(32));
//! # Ok::<(), queens::Error>(())
//! ```

pub use crate::ask::most;
pub use crate::model::{Amount, Army, Kind};

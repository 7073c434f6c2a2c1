//! Durable records of finished work, for counts that take days.
//!
//! A count is a sum of [`Piece`]s. A [`Journal`] records each one as it is finished, so that a
//! stopped count goes on where it was. A [`Shard`] is a fixed part of the pieces, and a [`Tally`]
//! adds the journals of such parts. docs/long-runs.md gives the file format.
//!
//! ```
//! use queenside::journal::{Journal, Shard, Tally};
//! use queenside::queens::{Options, Problem};
//!
//! # let folder = tempfile::tempdir()?;
//! # let folder = folder.path();
//! let (problem, options) = (Problem::new(12), Options::new());
//! let paths = [folder.join("0.journal"), folder.join("1.journal")];
//! for (index, path) in (0..).zip(&paths) {
//!     Journal::open(path, &problem, &options)?.run(Shard::new(index, 2)?, &options)?;
//! }
//! assert_eq!(Tally::read(&paths, &options)?.total(&options)?, 14_200);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod audit;
mod compute;
mod error;
mod estimate;
mod file;
mod findings;
mod line;
mod read;
mod record;
mod resume;
mod shard;
mod syncer;
mod system;
mod tally;

pub use audit::Recheck;
pub use compute::{compute, compute_journal};
pub use error::{Error, Refusal};
pub use findings::Warning;
pub use record::{Piece, Record};
pub use resume::Journal;
pub use shard::Shard;
pub use tally::{Subtotal, Tally};

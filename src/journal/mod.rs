//! Durable records of finished work, for counts that take days.
//!
//! A count is a sum of [`Task`]s. A [`Journal`] records each one as it is finished, so that a
//! stopped count goes on where it was. A [`Shard`] is a fixed part of the tasks, and a [`Tally`]
//! adds the journals of such parts. docs/development/journal-format.md gives the file format.
//!
//! The manual calls a task a piece of work. In the code, a piece is a chessman.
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
//! assert_eq!(Tally::read(&paths, &options)?.total(&options)?.solutions(), 14_200);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod audit;
mod compute;
mod estimate;
mod file;
mod findings;
mod header;
mod line;
mod read;
mod record;
mod refusal;
mod resume;
mod shard;
mod subtotal;
mod syncer;
mod system;
mod tally;
mod tasks;
mod twelfths;
mod warning;

pub use audit::Recheck;
use header::Header;
pub use record::{Record, Task};
use refusal::{Refusal, no_journal};
pub use resume::Journal;
pub use shard::Shard;
pub use subtotal::Subtotal;
pub use tally::Tally;
use tasks::Tasks;
use twelfths::Twelfths;

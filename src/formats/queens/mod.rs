//! Queens problems and placements as text.

mod placements;

pub use placements::{Format, WriteError, write_solutions};

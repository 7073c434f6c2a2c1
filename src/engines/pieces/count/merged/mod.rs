//! Counts by merging states: placements that leave the same choices for the rest go on as one.
//!
//! | File | Job |
//! |---|---|
//! | `sweep` | Goes square by square. A state is the later squares that are closed |
//! | `plan` | The order of those squares, and a bit for each |
//! | `parts` | Cuts the states of a sweep into parts that fit a cache |
//! | `crossings` | Goes line by line, for rooks and bishops. A state is the crossing lines taken |
//! | `counts` | The states, each with its numbers of ways |

mod counts;
mod crossings;
mod parts;
mod plan;
mod sweep;

pub use crossings::Crossings;
pub use sweep::Sweep;

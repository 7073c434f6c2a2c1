//! Judges one placement by the rules, which it states for itself.
//!
//! It takes from a problem only what the user gave: the size, the stars, the regions and the
//! conditions. It shares no rule with `crate::rules` or the searches, so it can catch them out.
//!
//! | File | Job |
//! |---|---|
//! | `attempt` | What someone claims |
//! | `breach` | Which rules a placement breaks, quickly |
//! | `judge`, `stars` | Where it breaks them: with one queen in a row, and with several stars |
//! | `fault` | What is said about that |

mod attempt;
mod breach;
mod fault;
mod judge;
mod stars;

pub use attempt::{Answer, Attempt};
pub(super) use breach::{Breach, Inspector, StarRule};
pub use fault::{Fault, FaultKind};
pub(super) use judge::{faults, solves};

const QUEENS_BETWEEN_CHECKS: usize = 1 << 16;

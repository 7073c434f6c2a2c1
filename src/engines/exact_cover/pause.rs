//! How a search pauses.

/// The work between two pauses of a search. A unit of work is about a nanosecond.
pub const SLICE: isize = 1 << 19;

/// Why a search returned. It can go on unless it is `Exhausted`.
#[derive(Clone, Copy, PartialEq)]
pub enum Event {
    Solution,
    Paused,
    Exhausted,
}

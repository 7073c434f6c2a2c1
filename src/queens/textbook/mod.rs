//! The three textbook searches, one in each file. docs/methods.md teaches them.

mod bitmask;
mod driver;
mod observer;
mod scan;
mod sets;

use std::ops::ControlFlow;

pub(crate) use driver::{in_order, placements};
pub(crate) use observer::{Observer, State, Work};

use super::Method;

/// Searches a board of at most 32 rows, in lexicographic order.
pub(crate) fn search(method: Method, n: usize, observer: &mut impl Observer) -> ControlFlow<()> {
    match method {
        Method::Scan => scan::search(n, observer),
        Method::Sets => sets::search(n, observer),
        Method::Bitmask | Method::Tuned => bitmask::search(n, observer),
    }
}

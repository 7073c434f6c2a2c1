//! The three textbook searches, one in each file. docs/methods.md teaches them.

mod bitmask;
mod driver;
mod scan;
mod sets;

use std::ops::ControlFlow;

pub(crate) use driver::{in_order, placements};

use super::Method;

/// Watches a search, and ends it by returning `Break`.
pub(crate) trait Observer {
    /// The search has queens in these columns of the top rows.
    fn reached(&mut self, queens: &[u32]) -> ControlFlow<()>;

    /// Every row has its queen.
    fn solved(&mut self, queens: &[u32]) -> ControlFlow<()>;
}

/// Searches a board of at most 32 rows, in lexicographic order.
pub(crate) fn search(method: Method, n: usize, observer: &mut impl Observer) -> ControlFlow<()> {
    match method {
        Method::Scan => scan::search(n, observer),
        Method::Sets => sets::search(n, observer),
        Method::Bitmask | Method::Tuned => bitmask::search(n, observer),
    }
}

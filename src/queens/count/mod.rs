//! The tuned count of a plain board.

use super::{Error, Options, Problem, stream};

pub(crate) fn plain(size: usize, options: &Options) -> Result<u128, Error> {
    stream(&Problem::new(size), options, |_| (), |()| Ok(())).map(|count| count.solutions())
}

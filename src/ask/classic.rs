//! The signatures of LeetCode 51 and 52, for comparing with your own answers.

use super::{count, solutions};
use crate::base::memory;
use crate::model::{Error, Options, Problem};

/// The boards of n = 15 already take over a gigabyte as strings.
const MAX_COLLECTED_SIZE: usize = 15;
/// A `String`, and the smallest block that holds its text.
const ROW_BYTES: usize = 24 + 32;

/// Every solution for `n` queens, each as rows of `.` and `Q`.
///
/// ```
/// let boards = queenside::solve_n_queens(4)?;
/// assert_eq!(boards, [[".Q..", "...Q", "Q...", "..Q."], ["..Q.", "Q...", "...Q", ".Q.."]]);
/// # Ok::<(), queenside::queens::Error>(())
/// ```
///
/// # Errors
/// If `n` is over 15, or the answer outgrows memory. [`solutions`] streams larger boards.
pub fn solve_n_queens(n: usize) -> Result<Vec<Vec<String>>, Error> {
    Error::unless_within("holding every solution in memory", n, MAX_COLLECTED_SIZE)?;
    let (problem, options) = (Problem::new(n), Options::new());
    let boards = count(&problem, &options)?.of_queens() as usize;
    memory::expect(boards * (n + 1) * ROW_BYTES)?;
    let mut all = Vec::with_capacity(boards);
    for found in solutions(&problem, &options)? {
        all.push(found?.rows().collect());
    }
    Ok(all)
}

/// The number of solutions for `n` queens.
///
/// ```
/// assert_eq!(queenside::total_n_queens(8), Ok(92));
/// ```
///
/// # Errors
/// If `n` is over 32, or the count would not fit this machine's memory.
pub fn total_n_queens(n: usize) -> Result<u128, Error> {
    Ok(count(&Problem::new(n), &Options::new())?.of_queens())
}

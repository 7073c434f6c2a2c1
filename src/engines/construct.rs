//! One solution of a plain board, by formula.
//!
//! Queens a knight's move apart fill the odd columns and then the even ones. When n leaves 2 or
//! 3 on division by 6, the two staircases would share a diagonal, so a few queens change places.

use std::iter::StepBy;
use std::ops::Range;

use crate::model::Error;

const MAX_CONSTRUCTED_SIZE: usize = 1_000_000_000;

/// One solution for `size` queens in constant memory: its columns, top row first, as a few runs
/// that each go up by two. Sizes 2 and 3 have none.
///
/// ```
/// let runs = queenside::queens::construct(1_000_000_000)?.unwrap();
/// assert!(runs.into_iter().flatten().take(3).eq([1, 3, 5]));
/// # Ok::<(), queenside::queens::Error>(())
/// ```
///
/// # Errors
/// If `size` is over 10⁹.
pub fn construct(size: usize) -> Result<Option<Vec<StepBy<Range<u32>>>>, Error> {
    Error::unless_within("solving a plain board", size, MAX_CONSTRUCTED_SIZE)?;
    let n = size as i64;
    let columns: &[(i64, i64)] = match n % 6 {
        _ if n == 2 || n == 3 => return Ok(None),
        2 => &[(1, n), (2, 3), (0, 1), (6, n), (4, 5)],
        3 => &[(3, n), (1, 2), (4, n), (0, 3)],
        _ => &[(1, n), (0, n)],
    };
    let stairs = Stair::stack(columns);
    if !is_solution(&stairs, n) {
        return Err(Error::Unverified);
    }
    Ok(Some(stairs.into_iter().map(Stair::columns).collect()))
}

/// Queens in consecutive rows, each two columns right of the one above.
#[derive(Clone, Copy)]
struct Stair {
    row: i64,
    column: i64,
    queens: i64,
}

impl Stair {
    /// A stair for each range of columns, one below the other.
    fn stack(ranges: &[(i64, i64)]) -> Vec<Self> {
        let mut next_row = 0;
        let stair = |&(column, end): &(i64, i64)| {
            let stair = Self { row: next_row, column, queens: (end - column + 1) / 2 };
            next_row += stair.queens;
            stair
        };
        ranges.iter().map(stair).filter(|stair| stair.queens > 0).collect()
    }

    fn columns(self) -> StepBy<Range<u32>> {
        (self.column as u32..(self.column + 2 * self.queens) as u32).step_by(2)
    }

    /// Along a stair, the column and the two diagonals each advance by a fixed step. Two such
    /// progressions meet if they are in phase and their ranges overlap.
    fn attacks(self, other: Self) -> bool {
        [0, 1, -1].into_iter().any(|slope| {
            let step = 2 + slope;
            let [a, b] = [self, other].map(|stair| stair.column + slope * stair.row);
            (a - b) % step == 0 && a < b + step * other.queens && b < a + step * self.queens
        })
    }
}

/// Whether the stairs make a solution. It compares whole stairs, so it takes constant time.
fn is_solution(stairs: &[Stair], size: i64) -> bool {
    let fits = |stair: &Stair| stair.column + 2 * (stair.queens - 1) < size;
    let is_safe = |index: usize| stairs[..index].iter().all(|above| !above.attacks(stairs[index]));
    stairs.iter().map(|stair| stair.queens).sum::<i64>() == size
        && stairs.iter().all(fits)
        && (0..stairs.len()).all(is_safe)
}

#[cfg(test)]
mod tests {
    use super::{Stair, is_solution};

    #[test]
    fn the_proof_rejects_two_plain_stairs_exactly_where_they_fail() {
        for n in 2..100 {
            let accepted = is_solution(&Stair::stack(&[(1, n), (0, n)]), n);
            assert_eq!(accepted, !matches!(n % 6, 2 | 3), "n = {n}");
        }
    }
}

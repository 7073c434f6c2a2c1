//! Tells the formats of problems apart.

use super::{ReadError, ReadErrorKind, asp, drawn, essence, size};
use crate::formats::text::fold;
use crate::queens::Problem;

/// Reads a board size, a grid of `Q`, `.` and `x`, Essence parameters or ASP facts.
///
/// ```
/// use queenside::formats::queens::read_problem;
/// use queenside::queens::Problem;
///
/// assert_eq!(read_problem("n = 8")?, Problem::new(8));
///
/// let drawn = read_problem(". x . .\n. . . .\n. . . .\n. Q . .")?;
/// assert_eq!(drawn, read_problem("letting n = 4 letting init = [[3,1]] blocks = [[1,2]]")?);
/// assert_eq!(drawn, read_problem("num(1..4). block(1,2). queen(4,2).")?);
/// # Ok::<(), queenside::formats::queens::ReadError>(())
/// ```
///
/// # Errors
/// If the text is none of these, a grid is not square, or a square is off the board.
pub fn read_problem(text: &str) -> Result<Problem, ReadError> {
    let folded = fold(text);
    if let Some(size) = size::read(&folded) {
        size.map(Problem::new)
    } else if essence::recognises(&folded) {
        essence::read(&folded)
    } else if asp::recognises(&folded) {
        asp::read(&folded)
    } else {
        drawn::read_puzzle(text)
    }
}

/// Reads a board size, such as `8` or `n = 8`. Gives `None` if the text is something else.
///
/// # Errors
/// If the number is negative, fractional or too large for any board.
pub fn read_size(text: &str) -> Result<Option<usize>, ReadError> {
    size::read(&fold(text)).transpose()
}

/// Reads a region puzzle: a grid of letters or numbers. A row without separators has one
/// character a cell.
///
/// ```
/// use queenside::formats::queens::read_regions;
///
/// let letters = read_regions("AABB\nAABB\nCCDD\nCCDD")?;
/// assert_eq!(letters, read_regions("[[7,7,10,10],[7,7,10,10],[2,2,0,0],[2,2,0,0]]")?);
/// # Ok::<(), queenside::formats::queens::ReadError>(())
/// ```
///
/// # Errors
/// If there is no square grid, or it has more or fewer regions than rows.
pub fn read_regions(text: &str) -> Result<Problem, ReadError> {
    match size::read(&fold(text)) {
        // `1` means the same as a size and as a grid.
        Some(Ok(0 | 2..)) => {
            Err(ReadErrorKind::NotFound("grid of regions, only a board size").into())
        }
        _ => drawn::read_regions(text),
    }
}

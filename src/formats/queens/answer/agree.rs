//! A program may print each solution in two formats. They must then say the same.

use std::collections::HashSet;

use super::format::Found;
use crate::model::{Attempt, ReadError, ReadErrorKind};

/// The finding with the most placements, if it has those of all the others.
pub(super) fn agree(mut found: Vec<Found>) -> Result<Option<Found>, ReadError> {
    let most = found.iter().map(|found| found.answer.len()).max();
    let Some(index) = found.iter().position(|found| Some(found.answer.len()) == most) else {
        return Ok(None);
    };
    let main = found.remove(index);
    if found.is_empty() {
        return Ok(Some(main));
    }
    let known: HashSet<_> = main.answer.iter().map(|attempt| image(attempt, 0)).collect();
    for other in found {
        // A list may give each column's row, or count rows from the bottom.
        let agrees = |symmetry| other.answer.iter().all(|a| known.contains(&image(a, symmetry)));
        if !(0..8).any(agrees) {
            let line = |found: &Found| found.answer.get(0).and_then(|first| first.line());
            let kind =
                ReadErrorKind::Ambiguous { first: main.format.name(), second: other.format.name() };
            return Err(kind.on_line(line(&main).max(line(&other)).unwrap_or(1)));
        }
    }
    Ok(Some(main))
}

/// The size and the queens of a placement, after one of the board's eight symmetries.
fn image(attempt: Attempt<'_>, symmetry: u8) -> (usize, Vec<[usize; 2]>) {
    let size = attempt.size();
    let flip = |index: usize, bit: u8| if symmetry & bit > 0 { size - 1 - index } else { index };
    let moved = attempt.queens().map(|queen| {
        let [row, column] = [flip(queen.row, 1), flip(queen.column, 2)];
        if symmetry & 4 > 0 { [column, row] } else { [row, column] }
    });
    let mut queens: Vec<_> = moved.collect();
    queens.sort_unstable();
    (size, queens)
}

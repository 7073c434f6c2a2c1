//! Queens that are given by row and column, in any order.

use crate::formats::queens::{ReadError, ReadErrorKind};
use crate::queens::{Answer, Base};

/// A row and a column, as written.
pub(super) type Pair = [i32; 2];

/// Adds one placement, or several if the pairs fill their board several times over.
pub(super) fn push_pairs(
    answer: &mut Answer,
    pairs: &mut [Pair],
    line: usize,
    base: Option<Base>,
) -> Result<(), ReadError> {
    let origin = match base {
        Some(base) => base.first().cast_signed(),
        None => i32::from(!pairs.as_flattened().contains(&0)),
    };
    let largest = pairs.as_flattened().iter().max().map_or(0, |&largest| i64::from(largest));
    let size = usize::try_from(largest + 1 - i64::from(origin)).unwrap_or(0);
    let fills = |pairs: &[Pair], axis: usize| {
        let mut lines: Vec<_> = pairs.iter().map(|pair| pair[axis]).collect();
        lines.sort_unstable();
        lines.into_iter().eq((origin..).take(size))
    };
    let are_several = size > 3
        && pairs.len() > size
        && pairs.chunks(size).all(|pairs| fills(pairs, 0) || fills(pairs, 1));
    let length = if are_several { size } else { pairs.len().max(1) };
    pairs.chunks_mut(length).try_for_each(|pairs| push_one(answer, pairs, line, origin))
}

fn push_one(
    answer: &mut Answer,
    pairs: &mut [Pair],
    line: usize,
    origin: i32,
) -> Result<(), ReadError> {
    // Queens may be missing, but one wild number must not make a huge board.
    let index = |number: i32| number.checked_sub(origin).and_then(|n| usize::try_from(n).ok());
    let mut size = pairs.len();
    for &pair in &*pairs {
        match pair.map(|number| index(number).filter(|&index| index < 2 * pairs.len())) {
            [Some(row), Some(column)] => size = size.max(row.max(column) + 1),
            _ => {
                let ([row, column], size, origin) =
                    (pair.map(i64::from), pairs.len(), origin.into());
                return Err(ReadErrorKind::OffBoard { row, column, size, origin }.on_line(line));
            }
        }
    }
    pairs.sort_unstable();
    let mut rows = pairs.chunk_by(|a, b| a[0] == b[0]).peekable();
    let queens = (0..size).map(|row| {
        let pairs = rows.next_if(|pairs| index(pairs[0][0]) == Some(row)).unwrap_or_default();
        pairs.chunk_by(|a, b| a == b).filter_map(|same| index(same[0][1]))
    });
    answer.push_board(queens, line, origin as u8);
    Ok(())
}

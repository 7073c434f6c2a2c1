//! Queens that are given by row and column, in any order.

use super::format::Context;
use crate::model::{Answer, ReadError, ReadErrorKind};

/// A row and a column, as written.
pub(super) type Pair = [i32; 2];

/// Adds one placement, or several if the pairs fill their board several times over.
pub(super) fn push_pairs(
    answer: &mut Answer,
    pairs: &mut [Pair],
    line: usize,
    context: &Context,
) -> Result<(), ReadError> {
    let origin = match context.base {
        Some(base) => base as i32,
        None => i32::from(!pairs.as_flattened().contains(&0)),
    };
    if let Some((size, stars)) = context.stars() {
        let length =
            if pairs.len().is_multiple_of(size * stars) { size * stars } else { pairs.len() };
        let push = |pairs| push_on_board(answer, pairs, line, origin, size);
        return pairs.chunks_mut(length).try_for_each(push);
    }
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
    require_on_board(pairs, line, origin, 2 * pairs.len(), pairs.len())?;
    let last = pairs.as_flattened().iter().max().map_or(0, |last| (last - origin) as usize + 1);
    push_on_board(answer, pairs, line, origin, last.max(pairs.len()))
}

/// Refuses a pair with a line from `end` on, as being off the board of `size`.
fn require_on_board(
    pairs: &[Pair],
    line: usize,
    origin: i32,
    end: usize,
    size: usize,
) -> Result<(), ReadError> {
    let lines = i64::from(origin)..i64::from(origin) + end as i64;
    let mut pairs = pairs.iter().map(|pair| pair.map(i64::from));
    match pairs.find(|pair| !pair.iter().all(|number| lines.contains(number))) {
        Some([row, column]) => {
            Err(ReadErrorKind::OffBoard { row, column, size, origin: origin.into() }.on_line(line))
        }
        None => Ok(()),
    }
}

/// Adds one placement on a board of `size`.
pub(super) fn push_on_board(
    answer: &mut Answer,
    pairs: &mut [Pair],
    line: usize,
    origin: i32,
    size: usize,
) -> Result<(), ReadError> {
    require_on_board(pairs, line, origin, size, size)?;
    let index = |number: i32| usize::try_from(number - origin).ok();
    pairs.sort_unstable();
    let mut rows = pairs.chunk_by(|a, b| a[0] == b[0]).peekable();
    let queens = (0..size).map(|row| {
        let pairs = rows.next_if(|pairs| index(pairs[0][0]) == Some(row)).unwrap_or_default();
        pairs.chunk_by(|a, b| a == b).filter_map(|same| index(same[0][1]))
    });
    answer.push_board(queens, line, origin as u8);
    Ok(())
}

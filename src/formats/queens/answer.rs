//! Tells the formats of answers apart.

use super::drawn::{Cell, QUEEN_SYMBOLS, columns, expand_fen, require_square};
use super::{ReadError, ReadErrorKind, lists};
use crate::formats::text::{Alphabet, fold, read_grids};
use crate::queens::Answer;

/// Reads the output of anyone's program: drawn boards, LeetCode answers, lists of columns, JSON
/// Lines or matrices of 0 and 1. Where it has both boards and lists, the boards count.
///
/// ```
/// use queenside::formats::queens::read_answer;
///
/// assert_eq!(read_answer("1 3 0 2\n2 0 3 1")?.len(), 2);
/// assert_eq!(read_answer(r#"Output: [[".Q..","...Q","Q...","..Q."]]"#)?.len(), 1);
/// assert!(read_answer("[]")?.is_empty());
/// # Ok::<(), queenside::formats::queens::ReadError>(())
/// ```
///
/// # Errors
/// If a placement is unreadable, or the text has none and does not say so.
pub fn read_answer(text: &str) -> Result<Answer, ReadError> {
    let folded = fold(text);
    let mut answer = Answer::new();
    if draws_a_queen(&folded) {
        for grid in read_grids::<Cell>(&expand_fen(text))? {
            // Boards that are printed with no line between them read as one tall grid.
            let size = grid.row(0).len().max(1);
            if !grid.height().is_multiple_of(size) || grid.rows().any(|row| row.len() != size) {
                require_square(&grid)?;
            }
            for top in (0..grid.height()).step_by(size) {
                let rows = (top..top + size).map(|row| columns(grid.row(row), Cell::Queen));
                answer.push_board(rows, grid.place(top).line);
            }
        }
    }
    if answer.is_empty() {
        answer = lists::read(&folded)?;
    }
    if answer.is_empty() { read_nothing(&folded) } else { Ok(answer) }
}

/// Whether a queen stands alone as a cell does, and not in a word or as a name.
fn draws_a_queen(text: &str) -> bool {
    let is_of_a_word = |symbol: char| symbol.is_alphabetic() && Cell::symbol(symbol).is_none();
    let mut queens = QUEEN_SYMBOLS.into_iter().flat_map(|symbol| text.match_indices(symbol));
    queens.any(|(start, queen)| {
        let after = &text[start + queen.len()..];
        !text[..start].ends_with(is_of_a_word)
            && !after.starts_with(is_of_a_word)
            && !after.trim_start_matches(' ').starts_with(['=', ':', '[', '('])
    })
}

/// The ways to say that there is no solution, or only that of n = 0.
fn read_nothing(text: &str) -> Result<Answer, ReadError> {
    let packed = text.split_whitespace().collect::<String>().to_lowercase();
    let mut answer = Answer::new();
    if packed.ends_with("[[]]") || packed.contains(r#""columns":[]"#) {
        answer.push(&[]);
    } else if !(packed.is_empty() || packed.ends_with("[]") || packed.contains("nosolution")) {
        let wanted = "placement: expected lists of columns, or boards of `.` and `Q`";
        return Err(ReadErrorKind::NotFound(wanted).into());
    }
    Ok(answer)
}

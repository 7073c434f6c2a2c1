//! Tells the formats of answers apart.

use std::borrow::Cow;

use super::drawn::{Cell, QUEEN_SYMBOLS, columns, require_square};
use super::{ReadError, ReadErrorKind, fen, numbers, terminal};
use crate::formats::text::{Alphabet, Grid, fold, read_grids};
use crate::queens::Answer;

/// Reads the output of anyone's program: drawn boards, LeetCode answers, lists of columns or of
/// squares, JSON Lines or matrices of 0 and 1. Where it has both boards and lists, the boards count.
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
    let folded = terminal::flatten(&folded);
    refuse_empty_items(&folded)?;
    let mut answer = if draws_a_queen(&folded) { read_boards(&folded)? } else { Answer::new() };
    if answer.is_empty() {
        answer = numbers::read(&folded)?;
    }
    if answer.is_empty() { read_nothing(&folded) } else { Ok(answer) }
}

fn read_boards(text: &str) -> Result<Answer, ReadError> {
    let mut answer = Answer::new();
    let grids = read_grids::<Cell>(&fen::expand(&with_dots(text)))?;
    refuse_stray_rows(text, &grids)?;
    for grid in grids {
        // Boards that are printed with no line between them read as one tall grid.
        let size = grid.row(0).len().max(1);
        if !grid.height().is_multiple_of(size) || grid.rows().any(|row| row.len() != size) {
            require_square(&grid)?;
        }
        for top in (0..grid.height()).step_by(size) {
            let rows = (top..top + size).map(|row| columns(grid.row(row), Cell::Queen));
            answer.push_board(rows, grid.place(top).line, 0);
        }
    }
    Ok(answer)
}

/// A line of cells with a queen must not pass for prose, since its board would go unjudged.
fn refuse_stray_rows(text: &str, grids: &[Grid<Cell>]) -> Result<(), ReadError> {
    let rows = grids.iter().flat_map(|grid| (0..grid.height()).map(|row| grid.place(row).line));
    let mut read = rows.peekable();
    for (line, content) in (1..).zip(text.split('\n')) {
        while read.next_if(|&row| row < line).is_some() {}
        let is_cells = || {
            content.contains('Q')
                && content.matches(['.', '_']).count() > 2
                && content.bytes().all(|byte| b"Q._| \t0123456789".contains(&byte))
        };
        if read.peek() != Some(&line) && is_cells() {
            let found = "a row that belongs to none".to_owned();
            return Err(ReadErrorKind::Unexpected { expected: "whole boards", found }.on_line(line));
        }
    }
    Ok(())
}

/// Programs also draw free squares as `*` or `0`, which elsewhere are bullets and labels.
fn with_dots(text: &str) -> Cow<'_, str> {
    const FILLERS: [char; 2] = ['*', '0'];
    if !text.contains(FILLERS) {
        return text.into();
    }
    let lines = text.split_inclusive('\n').map(|line| {
        let cells = || line.chars().filter(|symbol| !" \t\n,[]'\"".contains(*symbol));
        let is_row =
            line.contains('Q') && cells().all(|cell| cell == 'Q' || FILLERS.contains(&cell));
        if is_row { Cow::Owned(line.replace(FILLERS, ".")) } else { line.into() }
    });
    lines.collect::<String>().into()
}

/// The readers would pass over the `[]` in `[[1,3,0,2],[]]`, and make a wrong answer right.
fn refuse_empty_items(text: &str) -> Result<(), ReadError> {
    let is_empty_item = |&start: &usize| {
        let Some(after) = text[start + 1..].trim_start().strip_prefix(']') else { return false };
        let before = text[..start].trim_end();
        before.ends_with(',') || (before.ends_with('[') && after.trim_start().starts_with(','))
    };
    let Some(start) = text.match_indices('[').map(|found| found.0).find(is_empty_item) else {
        return Ok(());
    };
    let kind = ReadErrorKind::Unexpected { expected: "a placement", found: "`[]`".to_owned() };
    Err(kind.on_line(1 + text[..start].matches('\n').count()))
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

/// An answer without queens: the solution of n = 0, a claim that there is none, or empty boards.
fn read_nothing(text: &str) -> Result<Answer, ReadError> {
    let packed = text.split_whitespace().collect::<String>().to_lowercase();
    let is_denial = ["nosolution", "doesnotexist"].iter().any(|words| packed.contains(words));
    let mut answer = Answer::new();
    if packed.ends_with("[[]]") || packed.contains(r#""columns":[]"#) {
        answer.push(&[]);
    } else if !(packed.is_empty() || packed.ends_with("[]") || is_denial) {
        let wanted = "placement: expected lists of columns, or boards of `.` and `Q`";
        let are_boards = |answer: &Answer| {
            answer.get(0).is_some_and(|board| board.size() > 1) && !text.contains(['x', 'X', '#'])
        };
        answer =
            read_boards(text).ok().filter(are_boards).ok_or(ReadErrorKind::NotFound(wanted))?;
    }
    Ok(answer)
}

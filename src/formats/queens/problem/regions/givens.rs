//! The grid of `Q` or `*`, `.` and `x` that may stand beside a grid of regions.

use crate::formats::queens::drawn::{Cell, QUEEN_SYMBOLS, STAR_SYMBOLS};
use crate::formats::queens::problem::{board, vocabulary};
use crate::formats::text::{Alphabet, Grid, after_label};
use crate::model::{ReadError, ReadErrorKind};

/// The lines of a folded text that draw such a grid, with `Q` for each star, and with all other
/// lines left empty.
pub fn find(text: &str) -> Option<String> {
    let has_free = |line: &&str| after_label(line).contains(['.', '_']);
    if !text.contains('.') && !text.contains('_') {
        return None;
    }
    let mut lines: Vec<&str> = text.split('\n').collect();
    for group in lines.chunk_by_mut(|a, b| is_drawn(a) && is_drawn(b)) {
        if !(is_drawn(group[0]) && group.iter().any(has_free)) {
            group.fill("");
        }
    }
    lines.iter().any(|line| !line.is_empty()).then(|| lines.join("\n").replace(STAR_SYMBOLS, "Q"))
}

/// The grid that was found in `text`, unless it gives nothing.
pub fn grid(givens: &str, text: &str) -> Result<Option<Grid<Cell>>, ReadError> {
    let gives = |line: &str| {
        let cells = after_label(line);
        cells.contains(QUEEN_SYMBOLS) || cells.contains(['x', 'X', '#', '×'])
    };
    if !givens.lines().any(gives) {
        return Ok(None);
    }
    let grid = board::grid(givens)?;
    // A solution that is printed under its puzzle is no part of it. One of stars is passed over.
    let first = grid.place(0).line;
    let above: Vec<_> =
        (1..=first).zip(text.split('\n')).filter(|(_, line)| !line.trim().is_empty()).collect();
    let heads_a_solution =
        |line: &str| line.split(|c: char| !c.is_alphabetic()).any(vocabulary::names_a_solution);
    match above.iter().rev().take(2).find(|(_, line)| heads_a_solution(line)) {
        Some(_)
            if !text.split('\n').skip(first - 1).any(|row| row.contains(QUEEN_SYMBOLS))
                && givens.contains('Q') =>
        {
            Ok(None)
        }
        Some(&(number, line)) => {
            Err(ReadErrorKind::unread(line, "a solution or givens").on_line(number))
        }
        None => Ok(Some(grid)),
    }
}

/// Whether a line has nothing but cells.
pub fn is_drawn(line: &str) -> bool {
    let mut symbols = after_label(line).chars().filter(|&symbol| !board::is_punctuation(symbol));
    symbols.clone().next().is_some()
        && symbols.all(|symbol| Cell::symbol(symbol).is_some() || STAR_SYMBOLS.contains(&symbol))
}

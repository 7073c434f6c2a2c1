//! The many ways to draw a board, rewritten as the one that the grid reader knows.

use std::borrow::Cow;
use std::collections::HashMap;

use super::format::Context;
use crate::formats::queens::drawn::Cell;
use crate::formats::text::{Alphabet, split_lines};
use crate::model::{AnswerFormat, Problem, ReadError, ReadErrorKind, Square};

/// What may stand between the cells of a row.
pub(super) const SEPARATORS: &str = " \t,|[]{}'\"";
/// What programs draw for a queen if not `Q`, and for a free square beside a `Q`.
const OTHER_QUEENS: [char; 8] = ['X', 'x', '#', '*', '@', 'O', 'o', '♚'];
const OTHER_FREE: [char; 5] = ['*', '0', 'o', 'O', '+'];

fn cells(line: &str) -> impl Iterator<Item = char> + Clone {
    line.trim_end_matches('\n').chars().filter(|symbol| !SEPARATORS.contains(*symbol))
}

fn rewrite_rows<'a>(text: &'a str, row: impl Fn(&str) -> Option<String>) -> Cow<'a, str> {
    if split_lines(text).all(|line| row(line).is_none()) {
        return text.into();
    }
    let lines =
        text.split_inclusive('\n').map(|line| row(line).map_or(Cow::Borrowed(line), Cow::Owned));
    lines.collect::<String>().into()
}

/// Free squares as `*` or `0`, which elsewhere are bullets and labels.
pub(super) fn with_dots(text: &str) -> Cow<'_, str> {
    if !OTHER_FREE.iter().any(|&free| text.contains(free)) {
        return text.into();
    }
    rewrite_rows(text, |line| {
        let is_row = cells(line).all(|cell| cell == 'Q' || OTHER_FREE.contains(&cell))
            && line.contains('Q')
            && line.contains(OTHER_FREE);
        is_row.then(|| line.replace(OTHER_FREE, "."))
    })
}

/// Queens as `X`, `#` or the like among free squares, in a text that draws no other.
pub(super) fn with_queens(text: &str) -> Option<String> {
    if text.is_ascii() && memchr::memchr3(b'.', b'_', b'-', text.as_bytes()).is_none() {
        return None;
    }
    let is_free = |cell: char| Cell::symbol(cell) == Some(Cell::Free);
    let redrawn = |mark: char| {
        let is_row = |line: &str| {
            // Numbers may label the row.
            let row = line.trim_matches(|c: char| c.is_ascii_digit() || c.is_whitespace());
            cells(row).all(|cell| cell == mark || is_free(cell))
                && row.contains(mark)
                && cells(row).nth(2).is_some()
        };
        let is_sure = |line: &&str| is_row(line) && line.contains(is_free);
        split_lines(text).filter(is_sure).nth(1)?;
        Some(rewrite_rows(text, |line| is_row(line).then(|| line.replace(mark, "Q"))).into_owned())
    };
    OTHER_QUEENS.into_iter().filter(|&mark| text.contains(mark)).find_map(redrawn)
}

/// Rows of 0 and 1 with a wide gap in them, which may be those of several boards.
pub(super) fn with_ones(text: &str) -> Option<String> {
    let row = |line: &str| {
        let is_row = line.bytes().all(|byte| matches!(byte, b'0' | b'1' | b' ' | b'\t' | b'|'))
            && cells(line).nth(7).is_some()
            && (line.trim().contains("  ") || line.contains(['\t', '|']));
        is_row.then(|| line.replace('0', ".").replace('1', "Q"))
    };
    split_lines(text).find_map(row)?;
    Some(Vec::from_iter(split_lines(text).map(|line| row(line).unwrap_or(line.into()))).join("\n"))
}

/// The grid of the problem's regions, with a mark in place of the label under each queen.
pub(super) fn over_regions(text: &str, problem: &Problem) -> Option<String> {
    const MARKS: [char; 7] = ['#', '*', '♛', '♕', '👑', '@', 'Q'];
    let size = problem.size();
    let is_row = |line: &&str| cells(line).count() == size;
    let redrawn = |rows: &[&str]| {
        let mark = MARKS.into_iter().find(|&mark| rows.iter().any(|row| row.contains(mark)))?;
        let (mut regions, mut board) = (HashMap::new(), String::new());
        for (row, line) in rows.iter().enumerate() {
            for (column, cell) in cells(line).enumerate() {
                let region = problem.region(Square::new(row, column));
                if cell != mark
                    && region.is_some()
                    && *regions.entry(cell).or_insert(region) != region
                {
                    return None;
                }
                board.push(if cell == mark { 'Q' } else { '.' });
            }
            board.push('\n');
        }
        (regions.len() > 1).then_some(board)
    };
    let lines: Vec<&str> = text.split('\n').collect();
    let (mut result, mut has_changed) = (String::new(), false);
    for block in lines.chunk_by(|a, b| is_row(a) == is_row(b)) {
        for rows in block.chunks(size.max(1)) {
            let board = (rows.len() == size && is_row(&rows[0])).then(|| redrawn(rows)).flatten();
            has_changed |= board.is_some();
            result += &board.unwrap_or_else(|| rows.join("\n") + "\n");
        }
    }
    has_changed.then_some(result)
}

/// Boards beside each other become lists of strings, all on the line of their top rows.
pub(super) fn apart(text: &str, context: &Context) -> Result<Option<String>, ReadError> {
    if context.names(AnswerFormat::Boards)
        || memchr::memchr3(b' ', b'\t', b'|', text.as_bytes()).is_none()
    {
        return Ok(None);
    }
    let is_gap = |symbol: char| matches!(symbol, ' ' | '\t' | '|');
    let width = |line: &str| {
        let mut cells = line.chars().filter(|&symbol| !is_gap(symbol));
        cells.try_fold(0, |count, cell| Cell::symbol(cell).map(|_| count + 1)).unwrap_or(0)
    };
    let lines: Vec<(&str, usize)> = split_lines(text).map(|line| (line, width(line))).collect();
    let (mut result, mut has_changed, mut top) = (String::new(), false, 1);
    for block in lines.chunk_by(|a, b| a.1 == b.1) {
        let (size, count) = (block.len(), block[0].1 / block.len());
        let rows = || block.iter().map(|(line, _)| cut_row(line, size, is_gap)).collect();
        let rows: Option<Vec<Vec<String>>> = (size > 1 && count > 1).then(rows).flatten();
        match rows {
            Some(rows) => {
                // As many words as lines, with single spaces, may as well be a board a line.
                let is_tight = block[0].0.trim().split(' ').count() == size
                    && !block[0].0.contains(['\t', '|']);
                if count == size && is_tight && context.format.is_none() {
                    let (first, second) =
                        (AnswerFormat::SideBySide.name(), AnswerFormat::Boards.name());
                    return Err(ReadErrorKind::Ambiguous { first, second }.on_line(top));
                }
                for board in 0..count {
                    let quoted = rows.iter().map(|row| format!("\"{}\",", row[board]));
                    result += &format!("[{}]", quoted.collect::<String>());
                }
                result += &"\n".repeat(size);
                has_changed = true;
            }
            None => block.iter().for_each(|(line, _)| result.extend([line, "\n"])),
        }
        top += size;
    }
    Ok(has_changed.then_some(result))
}

/// The rows of `size` cells in a line, if each is further from the next than its own cells are.
fn cut_row(line: &str, size: usize, is_gap: impl Fn(char) -> bool) -> Option<Vec<String>> {
    let (mut rows, mut cells) = (Vec::<String>::new(), 0);
    let (mut gap, mut widest_inside, mut narrowest_between) = (0, 0, usize::MAX);
    for symbol in line.chars() {
        if is_gap(symbol) {
            gap += if symbol == '\t' { 4 } else { 1 };
            continue;
        }
        if cells % size > 0 {
            widest_inside = widest_inside.max(gap);
        } else {
            narrowest_between = if cells == 0 { usize::MAX } else { narrowest_between.min(gap) };
            rows.push(String::new());
        }
        rows.last_mut()?.push(symbol);
        (cells, gap) = (cells + 1, 0);
    }
    (cells % size == 0 && narrowest_between > widest_inside).then_some(rows)
}

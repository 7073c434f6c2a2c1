//! `boards` and `side-by-side`: drawn boards, as diagrams, as FEN or in a program's literals.

use std::collections::HashMap;

use super::found::Found;
use crate::formats::grid::{Cell, Grid, Marks, each_grid};
use crate::formats::problem::regions;
use crate::formats::text::{Source, first_byte_but, refuse, without_selectors};
use crate::model::AnswerFormat::{self, Boards, SideBySide};
use crate::model::{Kind, Problem, ReadError, ReadErrorKind, Square};

const QUEEN: Cell = b'Q' as Cell;

pub fn read(source: &mut Source, found: &mut Found) -> Result<(), ReadError> {
    let is_no_cell = |it: u8| b"._-Q*#|/".iter().fold(it < 0x80, |all, &mark| all & (it != mark));
    let has_cells = source.parts().iter().any(|part| first_byte_but(part, is_no_cell).is_some());
    if found.is_for_queens() && !has_cells {
        return Ok(());
    }
    let mut marks = Marks { has_pieces: !found.is_for_queens(), is_for_answers: true };
    let (text, mut spans, mut mark) = (source.text, Vec::new(), None);
    each_grid(source, &mut marks, false, |grid| {
        let columns = grid.row(0).len();
        let first = &text[grid.span_of_row(0)];
        let part = grid.part_width(text);
        let part = part.filter(|&it| columns.is_multiple_of(it) && grid.row_labels.is_none());
        // Prose leaves scraps such as `...`, so a board of one row needs a sign.
        let is_one_row = || match found.board() {
            Some(sides) => (sides[0] == 1 || sides == [columns, 1]) && !first.starts_with("---"),
            None => bare(text) == bare(first) || grid.has(b'Q') && grid.is_listed,
        };
        let is_flat = part.is_some_and(|it| it > 2 && it * it == columns);
        let is_board = grid.height() > 1 || is_flat || is_one_row();
        if is_board && grid.rows().flatten().any(|&cell| !b"0+".contains(&(cell as u8))) {
            spans.push(grid.span.clone());
            push(grid, part, &mut mark, found)?;
        }
        Ok(())
    })?;
    let regions = found.reader.problem.filter(|it| it.has_regions() && spans.is_empty());
    spans.into_iter().for_each(|span| source.take(span));
    regions.map_or(Ok(()), |problem| over_regions(source, problem, found))
}

fn bare(text: &str) -> &str {
    text.trim_matches([' ', '\t', '\n', '[', ']', '"', '\''])
}

/// Adds the boards of a grid. They may stand under each other or, `part` cells wide, side by side.
/// `mark` is what drew the pieces of the boards above.
fn push(
    grid: &Grid,
    part: Option<usize>,
    mark: &mut Option<Cell>,
    found: &mut Found,
) -> Result<(), ReadError> {
    let (rows, columns) = (grid.height(), grid.width()?);
    let known = found.board().filter(|_| !found.is_for_queens());
    let width = if known == Some([columns, 1]) { 1 } else { part.unwrap_or(columns) };
    let height =
        known.map(|it| it[0]).or(found.is_for_queens().then_some(width)).unwrap_or(rows).max(1);
    let is_tall = rows.is_multiple_of(height) && (rows == 1 || width > 1 || known.is_some());
    let are_lines =
        height > 1 && width * height == columns && (!is_tall || width == 1 || found.names(Boards));
    // The rows of a list are one board, however many they are.
    let height = if is_tall && (height == 1 || !grid.is_listed) { height } else { rows };
    if found.is_for_queens() && !are_lines && !is_tall {
        return Err(ReadErrorKind::NotSquare { rows, columns: width }.on_line(grid.place(0).line));
    }
    let format =
        if width < columns && !are_lines || found.names(SideBySide) { SideBySide } else { Boards };
    let mut board = Vec::new();
    for top in (0..rows).step_by(if are_lines { 1 } else { height }) {
        for left in (0..columns).step_by(if are_lines { columns } else { width.max(1) }) {
            board.clear();
            match are_lines {
                true => board.extend(grid.row(top).chunks(width)),
                false => {
                    board.extend((top..top + height).map(|row| &grid.row(row)[left..][..width]))
                }
            }
            let (own, line) = (piece_mark(&board, found), grid.place(top).line);
            if own.is_some_and(|own| *mark.get_or_insert(own) != own) {
                return refuse(line, "this board has other marks than those above; remove it");
            }
            push_board(&board, own, line, format, found)?;
        }
    }
    Ok(())
}

/// What stands for a piece: `Q` if there are letters, and otherwise a star or the rarest mark.
fn piece_mark(rows: &[&[Cell]], found: &Found) -> Option<Cell> {
    let cells = || rows.iter().copied().flatten().map(|&cell| cell as u8);
    if cells().any(|cell| cell.is_ascii_uppercase() && cell != b'O') {
        return Some(QUEEN);
    }
    let count = |mark: u8| cells().filter(|&cell| cell == mark).count();
    let has_stars = found.reader.problem.is_some_and(Problem::has_regions) && count(b'*') > 0;
    let marks = b"*x#@oO".iter().copied().filter(|&it| (1..cells().count()).contains(&count(it)));
    let mark = marks.min_by_key(|&mark| if has_stars { 0 } else { count(mark) });
    mark.filter(|_| found.kind_in_rows().is_some()).map(Cell::from)
}

fn push_board(
    rows: &[&[Cell]],
    mark: Option<Cell>,
    line: usize,
    format: AnswerFormat,
    found: &mut Found,
) -> Result<(), ReadError> {
    let [height, width] = [rows.len(), rows[0].len()];
    if found.is_for_queens() && height == width {
        let queens = rows.iter().map(|row| (0..width).filter(move |&it| Some(row[it]) == mark));
        found.answer(format).push_board(queens, line, 0);
        return Ok(());
    }
    let piece = |at: Square| match rows[at.row][at.column] {
        cell if Some(cell) == mark && cell != QUEEN => Some((found.kind()?, at)),
        cell => Some((Kind::from_letter((cell as u8).into())?, at)),
    };
    let squares = (0..height * width).map(|index| Square::new(index / width, index % width));
    let pieces = Vec::from_iter(squares.filter_map(piece));
    // Programs for one kind of piece often draw it as `Q`, or a knight as `K`.
    if let Some(wanted) = found.kind()
        && let Some(&(drawn, _)) = pieces.first().filter(|it| it.0 != wanted)
        && (drawn == Kind::Queen || (drawn, wanted) == (Kind::King, Kind::Knight))
        && pieces.iter().all(|piece| piece.0 == drawn)
    {
        let (letter, own) = (drawn.letter(), wanted.letter());
        return refuse(line, format!("`{letter}` is a {drawn}; write a {wanted} as `{own}`"));
    }
    found.push_pieces(format, [height, width], pieces, line)
}

/// The grid of the problem's regions, with a mark in place of the label under each queen.
fn over_regions(
    source: &mut Source,
    problem: &Problem,
    found: &mut Found,
) -> Result<(), ReadError> {
    let Ok((grids, labels)) = regions::grids(source) else { return Ok(()) };
    let (size, label) = (problem.size(), |cell| without_selectors(labels.spelling(cell)));
    for grid in grids.iter().filter(|grid| grid.height() == size && grid.width() == Ok(size)) {
        let squares = || grid.squares().filter(|it| problem.region(it.1).is_some());
        let is_drawn = |mark: &&str| squares().any(|it| label(it.0) == *mark);
        let Some(mark) = ["♛", "♕", "👑", "★", "*", "#", "@", "Q"].into_iter().find(is_drawn)
        else {
            continue;
        };
        let (mut regions, mut queens, line) = (HashMap::new(), Vec::new(), grid.place(0).line);
        for (cell, at) in squares() {
            if label(cell) == mark {
                queens.push((Kind::Queen, at));
            } else if *regions.entry(cell).or_insert(problem.region(at)) != problem.region(at) {
                return refuse(line, "these regions are not those of the problem");
            }
        }
        found.push_pieces(Boards, [size; 2], queens, line)?;
        source.take(grid.span.clone());
    }
    Ok(())
}

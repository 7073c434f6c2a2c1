//! The `scan` method: for each row, rescan the queens already placed. O(n) work a row.

use std::ops::ControlFlow;

use super::{Observer, Open, Snapshot, TextbookBoard, Work};
use crate::model::Square;

pub fn search(
    board: &TextbookBoard<'_>,
    open: &impl Open,
    observer: &mut impl Observer,
) -> ControlFlow<()> {
    fill_row(board, &mut Vec::new(), open, observer)
}

/// `queens` holds the column of the queen in each row above.
fn fill_row(
    board: &TextbookBoard<'_>,
    queens: &mut Vec<u32>,
    open: &impl Open,
    observer: &mut impl Observer,
) -> ControlFlow<()> {
    observer.reached(queens)?;
    let (row, n) = (queens.len(), board.size());
    if row == n {
        return observer.solved(queens);
    }

    let mut attacked = vec![false; n];
    for (earlier_row, &column) in queens.iter().enumerate() {
        observer.did(Work::Rescan);
        let queen = Square::new(earlier_row, column as usize);
        if board.problem.has_regions() {
            mark_by_regions(board, queen, row, &mut attacked);
        } else {
            mark(queen, row, &mut attacked);
        }
    }
    observer.holds(queens, Snapshot::Marks(&attacked));

    for column in 0..n {
        observer.did(Work::Look);
        if attacked[column] || open(queens) & 1 << column == 0 {
            continue;
        }
        queens.push(column as u32);
        fill_row(board, queens, open, observer)?;
        queens.pop();
        observer.holds(queens, Snapshot::Marks(&attacked));
    }
    ControlFlow::Continue(())
}

/// A diagonal moves one column to the side for each row down.
fn mark(queen: Square, row: usize, attacked: &mut [bool]) {
    let (column, distance) = (queen.column, row - queen.row);
    attacked[column] = true;
    if column >= distance {
        attacked[column - distance] = true;
    }
    if column + distance < attacked.len() {
        attacked[column + distance] = true;
    }
}

/// A region has any shape, so each square must be asked.
fn mark_by_regions(board: &TextbookBoard<'_>, queen: Square, row: usize, attacked: &mut [bool]) {
    for (column, is_attacked) in attacked.iter_mut().enumerate() {
        *is_attacked |= board.attacks(queen, Square::new(row, column));
    }
}

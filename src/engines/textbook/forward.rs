//! The `forward` method: each queen strikes out the squares that she attacks in the empty rows,
//! and the row with the fewest squares left is filled next.

use std::ops::ControlFlow;

use super::{MoveObserver, TextbookBoard};
use crate::model::Square;

/// A row that has no queen yet.
struct EmptyRow {
    number: usize,
    /// The columns that no queen attacks.
    left: Vec<u32>,
}

pub fn search(board: &TextbookBoard<'_>, observer: &mut impl MoveObserver) -> ControlFlow<()> {
    let open = |row| board.open_squares(row).map(|square| square.column as u32).collect();
    let rows =
        Vec::from_iter((0..board.size()).map(|number| EmptyRow { number, left: open(number) }));
    fill_a_row(board, &rows, &mut vec![0; board.size()], observer)
}

fn fill_a_row(
    board: &TextbookBoard<'_>,
    empty: &[EmptyRow],
    columns: &mut [u32],
    observer: &mut impl MoveObserver,
) -> ControlFlow<()> {
    // A row with no square left is chosen at once, and is a dead end. Ties go to the top row.
    let Some(row) = empty.iter().min_by_key(|row| row.left.len()) else {
        return observer.solved(columns);
    };
    observer.chose(row.number);

    for &column in &row.left {
        let queen = Square::new(row.number, column as usize);
        columns[row.number] = column;
        // The rows are copied, so taking the queen back needs no undoing.
        let others = empty.iter().filter(|other| other.number != row.number);
        let rest = Vec::from_iter(others.map(|other| strike(board, queen, other, observer)));
        observer.placed(queen)?;
        fill_a_row(board, &rest, columns, observer)?;
        observer.took_back(queen);
    }
    ControlFlow::Continue(())
}

/// `row` without the squares that `queen` attacks.
fn strike(
    board: &TextbookBoard<'_>,
    queen: Square,
    row: &EmptyRow,
    observer: &mut impl MoveObserver,
) -> EmptyRow {
    let mut left = row.left.clone();
    left.retain(|&column| {
        let square = Square::new(row.number, column as usize);
        let is_attacked = board.attacks(queen, square);
        observer.tested(square, is_attacked.into());
        !is_attacked
    });
    EmptyRow { number: row.number, left }
}

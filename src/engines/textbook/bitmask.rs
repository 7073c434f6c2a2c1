//! The `bitmask` method: three words hold every attack on the current row. Bit c is column c.

use std::ops::ControlFlow;

use super::{Observer, Open, Snapshot, Work};

pub fn search(n: usize, open: &impl Open, observer: &mut impl Observer) -> ControlFlow<()> {
    // The shift is done in 64 bits, since `1u32 << 32` overflows.
    let board = ((1u64 << n) - 1) as u32;
    fill_row(board, 0, 0, 0, &mut Vec::new(), open, observer)
}

/// `left` and `right` hold the squares attacked by diagonals that run down to that side.
fn fill_row(
    board: u32,
    columns: u32,
    left: u32,
    right: u32,
    queens: &mut Vec<u32>,
    open: &impl Open,
    observer: &mut impl Observer,
) -> ControlFlow<()> {
    observer.reached(queens)?;
    let mut free = board & open(queens) & !(columns | left | right);
    observer.holds(queens, Snapshot::Words { columns, left, right, free });
    if columns == board {
        return observer.solved(queens);
    }

    while free != 0 {
        let queen = free & free.wrapping_neg(); // x & -x keeps the lowest bit
        free &= free - 1; // x & (x - 1) clears it
        observer.did(Work::Look);

        queens.push(queen.trailing_zeros());
        // One row down, each diagonal has moved one column.
        let (next_left, next_right) = ((left | queen) >> 1, (right | queen) << 1);
        fill_row(board, columns | queen, next_left, next_right, queens, open, observer)?;
        queens.pop();
        observer.holds(queens, Snapshot::Words { columns, left, right, free });
    }
    ControlFlow::Continue(())
}

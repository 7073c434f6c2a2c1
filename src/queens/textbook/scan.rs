//! The `scan` method: for each row, rescan the queens already placed. O(n) work a row.

use std::ops::ControlFlow;

use super::{Observer, State, Work};

pub fn search(n: usize, observer: &mut impl Observer) -> ControlFlow<()> {
    fill_row(n, &mut Vec::new(), observer)
}

/// `queens` holds the column of the queen in each row above.
fn fill_row(n: usize, queens: &mut Vec<u32>, observer: &mut impl Observer) -> ControlFlow<()> {
    observer.reached(queens)?;
    let row = queens.len();
    if row == n {
        return observer.solved(queens);
    }

    let mut attacked = vec![false; n];
    for (earlier_row, &column) in queens.iter().enumerate() {
        observer.did(Work::Rescan);
        // A diagonal moves one column to the side for each row down.
        let (column, distance) = (column as usize, row - earlier_row);
        attacked[column] = true;
        if column >= distance {
            attacked[column - distance] = true;
        }
        if column + distance < n {
            attacked[column + distance] = true;
        }
    }
    observer.holds(queens, State::Marks(&attacked));

    for column in 0..n {
        observer.did(Work::Look);
        if attacked[column] {
            continue;
        }
        queens.push(column as u32);
        fill_row(n, queens, observer)?;
        queens.pop();
        observer.holds(queens, State::Marks(&attacked));
    }
    ControlFlow::Continue(())
}

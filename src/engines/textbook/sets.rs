//! The `sets` method: remember the lines in use, so that testing a square is O(1).

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::{Observer, Open, Snapshot, Work};

#[derive(Default)]
pub struct UsedLines {
    pub columns: Vec<bool>,
    /// Along a `\` diagonal, column − row stays the same.
    pub differences: HashSet<i32>,
    /// Along a `/` diagonal, column + row stays the same.
    pub sums: HashSet<i32>,
}

pub fn search(n: usize, open: &impl Open, observer: &mut impl Observer) -> ControlFlow<()> {
    let mut used = UsedLines { columns: vec![false; n], ..UsedLines::default() };
    fill_row(&mut used, &mut Vec::new(), open, observer)
}

fn fill_row(
    used: &mut UsedLines,
    queens: &mut Vec<u32>,
    open: &impl Open,
    observer: &mut impl Observer,
) -> ControlFlow<()> {
    observer.reached(queens)?;
    observer.holds(queens, Snapshot::Lines(used));
    let (row, n) = (queens.len(), used.columns.len());
    if row == n {
        return observer.solved(queens);
    }

    for column in 0..n {
        observer.did(Work::Look);
        let (difference, sum) = (column as i32 - row as i32, (column + row) as i32);
        if used.columns[column]
            || used.differences.contains(&difference)
            || used.sums.contains(&sum)
            || open(queens) & 1 << column == 0
        {
            continue;
        }
        queens.push(column as u32);
        used.columns[column] = true;
        used.differences.insert(difference);
        used.sums.insert(sum);

        fill_row(used, queens, open, observer)?;

        queens.pop();
        used.columns[column] = false;
        used.differences.remove(&difference);
        used.sums.remove(&sum);
        observer.holds(queens, Snapshot::Lines(used));
    }
    ControlFlow::Continue(())
}

//! Tells a grid of regions from the words around it, which are made of labels too.

use std::collections::HashSet;

use super::label::RegionLabel;
use crate::formats::text::Grid;

/// Whether a grid is about square, with about as many labels as rows.
pub fn is_plausible(grid: &Grid<RegionLabel>) -> bool {
    let (height, cells) = (grid.height(), grid.rows().map(<[_]>::len).sum::<usize>());
    height > 1
        && cells.abs_diff(height * height) <= height
        && labels(grid.rows()).len() <= height + (height / 3).min(2)
}

/// Removes the spare rows at the top and bottom that are titles, headers or footers. Each has a
/// line of its own, where it is examined with the other text around the grid.
pub fn without_titles(mut grid: Grid<RegionLabel>) -> Grid<RegionLabel> {
    let width = grid.row(grid.height() / 2).len();
    // The bound keeps a long list of words from being examined once for each.
    for _ in 0..8 {
        let last = grid.height() - 1;
        if last < width.max(1) {
            break;
        }
        let is_title = |&index: &usize| {
            let row = grid.row(index);
            let is_foreign = || {
                let others = grid.rows().enumerate().filter(|other| other.0 != index);
                let known = labels(others.map(|other| other.1));
                // With one new label, it may be the last row of a grid that has lost a column.
                labels([row].into_iter()).difference(&known).count() > 1
            };
            let is_header = index == 0
                && row.len() <= 3
                && row.first().is_some_and(|first| first.character().is_none());
            grid.place(index).line != grid.place(last / 2).line
                && (row.len().abs_diff(width) > 1 || is_header || is_foreign())
        };
        let Some(index) = [0, last].into_iter().find(is_title) else { break };
        grid.remove_row(index);
    }
    grid
}

fn labels<'a>(rows: impl Iterator<Item = &'a [RegionLabel]>) -> HashSet<RegionLabel> {
    // Neighbours mostly share a region, and need not be hashed again.
    rows.flat_map(|row| row.chunk_by(PartialEq::eq)).map(|run| run[0]).collect()
}

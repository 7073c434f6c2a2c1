//! A grid of regions by its shape alone: n lines, or n lists within a list, each of n words or of
//! one word of n symbols. Nothing else in the text is examined here, so this also finds a grid in
//! the midst of prose or code.

use super::label::{RegionLabel, Spellings};
use super::shape::{is_plausible, without_titles};
use crate::formats::queens::drawn::require_square;
use crate::formats::text::{Grid, Run, read_runs};
use crate::model::{MAX_PUZZLE_SIZE, ReadError, ReadErrorKind};

/// More lines than this are not pasted among prose, and would be slow to read symbol by symbol.
const MAX_PASTED_ROWS: usize = 200;

/// The grid in a folded text, if it has one or comes near to it.
pub fn grid(text: &str, spellings: &mut Spellings) -> Result<Option<Grid<RegionLabel>>, ReadError> {
    let lines = text.split('\n').map(|line| line.split_once("//").map_or(line, |(code, _)| code));
    let text = lines.collect::<Vec<_>>().join("\n");
    let runs = read_runs(&text, MAX_PUZZLE_SIZE, |word| spellings.label(word.trim()))?;

    let are_neighbours = |a: &Run<RegionLabel>, b: &Run<RegionLabel>| {
        (a.list, a.depth) == (b.list, b.depth) && a.cells.len().abs_diff(b.cells.len()) <= 1
    };
    let mut grids = Vec::new();
    for rows in runs.chunk_by(are_neighbours) {
        match rows {
            [list] if list.depth > 0 => {
                let strings = list.cells.iter().map(|&string| (list.line, string));
                grids.push(of_strings(strings, spellings));
            }
            [first, ..] if first.depth == 0 && rows[rows.len() / 2].cells.len() == 1 => {
                if rows.len() > MAX_PASTED_ROWS {
                    continue;
                }
                let lines = rows.iter().filter(|row| row.cells.len() == 1);
                let strings = lines.map(|row| (row.line, row.cells[0]));
                grids.push(without_titles(of_strings(strings, spellings)));
            }
            _ => {
                let rows = rows.iter().map(|row| (row.line, row.cells.clone()));
                grids.push(without_titles(Grid::of_rows(rows.collect())));
            }
        }
    }
    grids.retain(|grid| {
        is_plausible(grid)
            && (grid.height() > 2 || require_square(grid).is_ok())
            && grid.rows().flatten().all(|&label| spellings.is_name(label))
    });
    let (square, others): (Vec<_>, Vec<_>) =
        grids.into_iter().partition(|grid| require_square(grid).is_ok());
    if let Some(second) = square.get(1) {
        return Err(ReadErrorKind::SecondGrid.at(second.place(0)));
    }
    Ok(square.into_iter().chain(others).next())
}

/// Strings, each with its line, taken as a row each.
fn of_strings(
    strings: impl Iterator<Item = (usize, RegionLabel)>,
    spellings: &mut Spellings,
) -> Grid<RegionLabel> {
    let row = |(line, string)| (line, spellings.row(&spellings.spell(string)));
    Grid::of_rows(strings.map(row).collect())
}

//! A grid of regions: n rows of n labels, with `@` or `#` for a hole. All n² labels may also stand
//! on one line. Titles are made of labels too, so a grid is known by its shape.

use std::collections::HashSet;

use crate::formats::grid::{Cell, Grid, Labels, Marks, read_grids};
use crate::formats::text::Source;
use crate::model::{Problem, ReadError, ReadErrorKind};

type Found = Result<(Vec<Grid>, Labels), ReadError>;

/// The grids of labels in `source`, with those labels. Words are rows of symbols, unless they give
/// a larger square as labels.
pub fn grids(source: &mut Source) -> Found {
    let rank = |found: &Found| {
        let grids = found.iter().flat_map(|found| &found.0);
        grids.map(|grid| (grid.require_square().is_ok(), grid.height())).max()
    };
    let symbols = plausible_grids(source, false);
    let own = rank(&symbols).or(symbols.is_err().then_some((false, usize::MAX)));
    if matches!(own, Some((true, 4..))) {
        return symbols;
    }
    let words = plausible_grids(source, true);
    if own.is_none() || rank(&words) > own { words } else { symbols }
}

fn plausible_grids(source: &mut Source, has_words: bool) -> Found {
    let mut labels = Labels::new(has_words);
    labels.is_one_line = !has_words && !source.text.trim().contains(['\n', '/', '[']);
    let mut grids = Vec::from_iter(read_grids(source, &mut labels)?.into_iter().map(unflattened));
    // `1` means the same as a size and as a grid.
    let letters = source.text.trim_matches([' ', '\n', '[', ']', '"', '\'']);
    let is_lone_cell = letters.len() == 1 && !("2"..="9").contains(&letters);
    grids.retain(|grid| is_lone_cell || is_plausible(grid));
    // A small grid of words beside a square one is prose.
    let size = grids.iter().filter(|it| it.require_square().is_ok()).map(Grid::height).max();
    grids.retain(|grid| size.is_none_or(|size| grid.height() + 1 >= size));
    Ok((grids, labels))
}

/// Whether a text has a grid of labels, of which several are no cells of a drawn board.
pub fn is_in(source: &mut Source) -> bool {
    let is_own = |label: &&str| Marks::QUEENS.mark(label).is_none() && !"KRN".contains(label);
    grids(source).is_ok_and(|(grids, labels)| {
        let cells = grids.iter().flat_map(Grid::rows).take(100).flatten();
        let own = HashSet::<_>::from_iter(cells.map(|&cell| labels.spelling(cell)).filter(is_own));
        own.len() > 1
            && grids.iter().any(|it| it.width().is_ok() && it.height() > 2 || it.height() > 4)
    })
}

/// Takes the one grid of regions of `source`, if it has any, and gives its first line too.
pub fn read(source: &mut Source) -> Result<Option<(Problem, usize)>, ReadError> {
    let (grids, labels) = grids(source)?;
    let Some(grid) = grids.first() else { return Ok(None) };
    let problem = problem(grid, &labels)?;
    source.take(grid.span.clone());
    let second = grids.get(1).map(|second| ReadErrorKind::SecondGrid.at(second.place(0)));
    second.map_or(Ok(Some((problem, grid.place(0).line))), Err)
}

pub fn problem(grid: &Grid, labels: &Labels) -> Result<Problem, ReadError> {
    grid.require_square()?;
    let name = |&cell: &Cell| Some(labels.spelling(cell)).filter(|it| !["@", "#"].contains(it));
    let problem =
        Problem::from_labels(&Vec::from_iter(grid.rows()), |it| name(it).map(String::from));
    let is_faulty = |label: &str| label == "*" || label.contains(char::REPLACEMENT_CHARACTER);
    let may_be_faulty = labels.written.iter().any(|label| is_faulty(label));
    let mut squares = grid.squares().take_while(|_| may_be_faulty);
    let Some((cell, at)) = squares.find(|it| is_faulty(labels.spelling(it.0))) else {
        return Ok(problem?);
    };
    let (found, expected) = (labels.spelling(cell).into(), "a label; draw stars in a second grid");
    let kind = if found == "*" {
        ReadErrorKind::UnknownCell { found, expected }
    } else {
        ReadErrorKind::Encoding
    };
    Err(kind.at(grid.place(at.row).in_cell(at.column)))
}

/// One row of n² labels, for n from 4, as n rows.
fn unflattened(grid: Grid) -> Grid {
    let (length, size) = (grid.row(0).len(), grid.row(0).len().isqrt());
    if grid.height() == 1 && size > 3 && size * size == length { grid.folded(size) } else { grid }
}

/// Whether a grid is about square, with about as many labels as rows.
fn is_plausible(grid: &Grid) -> bool {
    let (height, cells) = (grid.height(), grid.rows().map(<[_]>::len).sum::<usize>());
    // Neighbours mostly share a region, and need not be hashed again.
    let runs = grid.rows().flat_map(|row| row.chunk_by(PartialEq::eq));
    let labels = || HashSet::<Cell>::from_iter(runs.map(|run| run[0])).len();
    height > 1
        && cells.abs_diff(height * height) <= height + 1
        && labels() <= height + (height / 2).min(3)
}

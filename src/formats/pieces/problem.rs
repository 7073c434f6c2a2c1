//! A grid of any shape, with a letter for each given piece.

use super::around;
use super::grid::{self, Cell};
use crate::formats::queens::drawn;
use crate::formats::text::{Grid, fold, numbered};
use crate::model::{Army, Kind, Problem, ReadError, ReadErrorKind};

/// Reads a flat board for `army`. `read_for_queens` knows more spellings, so it has every board
/// that it can take. Unless one `is_torus`, a text that speaks of a torus is refused.
pub fn read_grid(
    text: &str,
    army: &Army,
    is_torus: bool,
    read_for_queens: impl FnOnce() -> Result<Problem, ReadError>,
) -> Result<Problem, ReadError> {
    let folded = fold(text);
    if !is_torus {
        around::refuse_torus(&folded)?;
    }
    let own = grid::grids(&folded);
    let is_new = |grid: &Grid<Cell>| {
        let has_others = grid::pieces(grid.rows()).any(|piece| piece.0 != Kind::Queen);
        grid.height() > 1 && (has_others || grid.row(0).len() != grid.height())
    };
    let refusal = match own.as_deref() {
        Ok([grid]) if is_new(grid) => None,
        _ => match read_for_queens() {
            Ok(board) => {
                let has_others = |line: &&str| {
                    line.contains(|c| Kind::from_letter(c).is_some_and(|k| k != Kind::Queen))
                };
                let mut lines =
                    numbered(&folded).filter(|line| has_others(&line.1) && !board.has_regions());
                lines.try_for_each(|(number, line)| grid::refuse_row(number, line))?;
                return Ok(board.with_pieces(army.clone())?);
            }
            Err(refusal) => Some(refusal),
        },
    };
    let is_of_cells = |refusal: &ReadError| {
        use ReadErrorKind::{LooksLikeRegions, NotFound, NotSquare, Ragged, UnknownCell};
        matches!(
            refusal.kind,
            UnknownCell { .. } | NotSquare { .. } | Ragged { .. } | NotFound(_) | LooksLikeRegions
        )
    };
    match (own, refusal) {
        (_, Some(refusal)) if !is_of_cells(&refusal) => Err(refusal),
        (Ok(grids), Some(refusal)) if grids.is_empty() => Err(refusal),
        (Ok(grids), _) if grids.len() > 1 => Err(ReadErrorKind::SecondGrid.at(grids[1].place(0))),
        (grids, _) => problem(&grids?[0], army, &folded),
    }
}

fn problem(grid: &Grid<Cell>, army: &Army, text: &str) -> Result<Problem, ReadError> {
    let (height, width) = (grid.height(), drawn::require_rectangle(grid)?);
    let problem = Problem::rectangle(height, width)?.with_pieces(army.clone())?;
    if text.contains('*') && !grid.rows().any(|row| row.contains(&Cell::Free)) {
        return Err(drawn::star_in_doubt(grid));
    }
    around::check(grid, text, [height, width])?;
    let blocked = grid::cells(grid.rows()).filter(|cell| cell.0 == Cell::Blocked);
    let problem = problem.with_blocked(blocked.map(|cell| cell.1))?;
    grid::pieces(grid.rows()).try_fold(problem, |problem, piece| {
        let place = grid.place(piece.1.row).in_cell(piece.1.column);
        problem.with_given([piece]).map_err(|error| ReadErrorKind::Problem(error).at(place))
    })
}

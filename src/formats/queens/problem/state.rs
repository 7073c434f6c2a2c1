//! A player's marks: a drawn board on which `*` is a star too.

use super::aside::Aside;
use super::board;
use crate::formats::queens::drawn::{Cell, STAR_SYMBOLS};
use crate::formats::queens::{ReadError, ReadErrorKind, fen};
use crate::formats::text::read_grids;
use crate::regions::State;

const WANTED: &str = "grid of marks: expected rows of `Q` or `*`, `x` and `.`";

pub(super) fn read(text: &str, size: usize) -> Result<State, ReadError> {
    let text = text.replace(STAR_SYMBOLS, "Q");
    let grid = board::only(read_grids::<Cell>(&fen::expand(&text))?, &text, WANTED)?;
    if grid.height() != size {
        let rows = grid.height();
        let message = format!("the marks have n = {rows}, and the puzzle has n = {size}");
        return Err(ReadErrorKind::Inconsistent(message).on_line(grid.place(0).line));
    }
    Aside::of(&board::problem(&grid)?).check(&text, &grid.lines())?;
    Ok(State::new(board::squares(&grid, Cell::Queen), board::squares(&grid, Cell::Blocked)))
}

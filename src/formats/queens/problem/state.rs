//! A player's marks: a drawn board on which `*` is a star too.

use super::board;
use super::surroundings::Surroundings;
use crate::formats::queens::drawn::{Cell, STAR_SYMBOLS};
use crate::formats::queens::fen;
use crate::formats::text::{fold, read_grids};
use crate::model::{ReadError, ReadErrorKind};
use crate::regions::State;

const WANTED: &str = "grid of marks: expected rows of `Q` or `*`, `x` and `.`";

impl State {
    /// Reads a player's marks on a board of `size`: a grid with `Q` or `*` for a star, `x` for a
    /// square that is crossed out, and `.` elsewhere.
    ///
    /// ```
    /// use queenside::queens::Square;
    /// use queenside::regions::State;
    ///
    /// assert_eq!(State::read("x*../..../..../....", 4)?.stars(), [Square::new(0, 1)]);
    /// # Ok::<(), queenside::queens::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the text has no such grid, or one of another size.
    pub fn read(text: &str, size: usize) -> Result<Self, ReadError> {
        let text = fold(text).replace(STAR_SYMBOLS, "Q");
        let grid = board::only(read_grids::<Cell>(&fen::expand(&text))?, &text, WANTED)?;
        if grid.height() != size {
            let rows = grid.height();
            let message = format!("the marks have n = {rows}, and the puzzle has n = {size}");
            return Err(ReadErrorKind::Inconsistent(message).on_line(grid.place(0).line));
        }
        Surroundings::of(&board::problem(&grid)?).check(&text, &grid.lines())?;
        Ok(Self::new(board::squares(&grid, Cell::Queen), board::squares(&grid, Cell::Blocked)))
    }
}

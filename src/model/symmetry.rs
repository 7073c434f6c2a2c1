//! The turns and mirrors that map a problem onto itself.

use super::{Problem, Square};

/// One of the eight ways to lay a board onto itself.
#[derive(Clone, Copy)]
pub(crate) struct Symmetry {
    transposes: bool,
    flips_rows: bool,
    flips_columns: bool,
}

impl Symmetry {
    /// Left for right, and top for bottom.
    pub const MIRRORS: [Self; 2] = [Self::numbered(1), Self::numbered(2)];

    /// Through half a circle, and through a quarter.
    pub const TURNS: [Self; 2] = [Self::numbered(3), Self::numbered(5)];

    const fn numbered(bits: u8) -> Self {
        Self { transposes: bits & 4 != 0, flips_rows: bits & 2 != 0, flips_columns: bits & 1 != 0 }
    }

    /// Whether a diagonal `/` stays one.
    pub fn keeps_diagonals(self) -> bool {
        self.flips_rows == self.flips_columns
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self::numbered)
    }

    /// Those that fit a board of this height and width.
    pub fn of_board(sides: [usize; 2]) -> impl Iterator<Item = Self> {
        Self::all().filter(move |symmetry| symmetry.fits(sides))
    }

    pub fn fits(self, [height, width]: [usize; 2]) -> bool {
        height == width || !self.transposes
    }

    pub fn image(self, square: Square, size: usize) -> Square {
        self.image_on(square, [size; 2])
    }

    pub fn image_on(self, square: Square, [height, width]: [usize; 2]) -> Square {
        let Square { row, column } = square;
        let (row, column) = if self.transposes { (column, row) } else { (row, column) };
        let flipped =
            |line: usize, lines: usize, flips| if flips { lines - 1 - line } else { line };
        Square::new(
            flipped(row, height, self.flips_rows),
            flipped(column, width, self.flips_columns),
        )
    }

    /// Whether it keeps the given queens and the blocked squares of a board without regions.
    pub fn keeps(self, problem: &Problem) -> bool {
        let (size, queens) = (problem.size(), problem.queens());
        let stays_blocked =
            |square| problem.is_blocked(square) == problem.is_blocked(self.image(square, size));
        !problem.has_regions()
            && queens.iter().all(|&queen| queens.binary_search(&self.image(queen, size)).is_ok())
            && Square::all(size).all(stays_blocked)
    }
}

//! Places on a board of any size.

use serde::{Serialize, Serializer};

/// So many rows down and columns to the right.
pub type Leap = (isize, isize);

/// A square of a problem's board. Squares sort in reading order, and serialise as `[row, column]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// From 0, top row first.
    pub row: usize,
    /// From 0, left to right.
    pub column: usize,
}

impl Square {
    /// The square in this row and column, both counted from 0 at the top left.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// Every square of a board, in reading order.
    pub(crate) fn all(size: usize) -> impl Iterator<Item = Self> {
        (0..size).flat_map(move |row| (0..size).map(move |column| Self::new(row, column)))
    }

    /// The two diagonals through a square that is on a board of `size`.
    pub(crate) fn diagonals(self, size: usize) -> [Diagonal; 2] {
        [
            Diagonal::Rising(self.row + self.column),
            Diagonal::Falling(self.row + size - 1 - self.column),
        ]
    }

    /// Whether the two are the same, or share an edge or a corner.
    pub(crate) fn touches(self, other: Self) -> bool {
        self.row.abs_diff(other.row) <= 1 && self.column.abs_diff(other.column) <= 1
    }

    /// The square a leap away, if that is on a board of `size`.
    pub(crate) fn after(self, (down, right): Leap, size: usize) -> Option<Self> {
        let moved = |line: usize, by| line.checked_add_signed(by).filter(|&line| line < size);
        Some(Self::new(moved(self.row, down)?, moved(self.column, right)?))
    }

    /// Words such as `row 4, column 1`, with the numbers counted from `origin`.
    pub(crate) fn describe(self, origin: usize) -> String {
        format!("row {}, column {}", self.row + origin, self.column + origin)
    }
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        [self.row, self.column].serialize(json)
    }
}

/// A diagonal. Each direction has 2n − 1, numbered from 0 as in CSPLib.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Diagonal {
    /// The squares where row + column is this number. Number 0 is the top left corner.
    Rising(usize),
    /// The squares where row − column + n − 1 is this number. Number 0 is the top right corner.
    Falling(usize),
}

impl Diagonal {
    pub(crate) fn number(self) -> usize {
        let (Self::Rising(number) | Self::Falling(number)) = self;
        number
    }

    /// A number below 4n that no other diagonal has.
    pub(crate) fn index(self, size: usize) -> usize {
        match self {
            Self::Rising(number) => number,
            Self::Falling(number) => 2 * size + number,
        }
    }

    /// Its squares, from the top down.
    pub(crate) fn squares(self, size: usize) -> impl Iterator<Item = Square> {
        let number = self.number();
        ((number + 1).saturating_sub(size)..size.min(number + 1)).map(move |row| match self {
            Self::Rising(_) => Square::new(row, number - row),
            Self::Falling(_) => Square::new(row, row + size - 1 - number),
        })
    }
}

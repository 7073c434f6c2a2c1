//! One of the 64 squares.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use super::Direction;
use crate::model::Error;

/// A square of the chessboard. Squares sort as their names do: a1, a2, ..., h8.
///
/// ```
/// use queenside::board::Square;
///
/// let square: Square = "d5".parse()?;
/// assert_eq!((square.row(), square.column()), (3, 3));
/// assert_eq!(Square::at(0, 7).unwrap().to_string(), "h8");
/// # Ok::<(), queenside::queens::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square in a row and column of a grid, both from 0. Row 0 is rank 8, at the top.
    pub const fn at(row: usize, column: usize) -> Option<Self> {
        if row < 8 && column < 8 { Some(Self::from_index(column * 8 + 7 - row)) } else { None }
    }

    /// Every square, as one reads a grid: a8, b8, ..., h1.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..64).filter_map(|index| Self::at(index / 8, index % 8))
    }

    /// Its row from the top: 0 on rank 8, and 7 on rank 1.
    pub const fn row(self) -> usize {
        7 - self.index() % 8
    }

    /// Its column from the left: 0 on the a-file.
    pub const fn column(self) -> usize {
        self.index() / 8
    }

    /// The neighbouring square, unless the board ends there.
    pub const fn step(self, direction: Direction) -> Option<Self> {
        self.offset(direction.offset())
    }

    pub(crate) const fn offset(self, (rows, columns): (isize, isize)) -> Option<Self> {
        Self::at(self.row().wrapping_add_signed(rows), self.column().wrapping_add_signed(columns))
    }

    /// Squares are numbered file by file, so that the bits of a set come out sorted by name.
    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u8 % 64)
    }

    pub(crate) const fn index(self) -> usize {
        // The remainder spares every table a bounds check.
        self.0 as usize % 64
    }

    pub(crate) const fn from_name([file, rank]: [u8; 2]) -> Option<Self> {
        let column = file.to_ascii_lowercase().wrapping_sub(b'a');
        Self::at(b'8'.wrapping_sub(rank) as usize, column as usize)
    }

    pub(crate) const fn name(self) -> [u8; 2] {
        [b'a' + self.0 / 8, b'1' + self.0 % 8]
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(str::from_utf8(&self.name()).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Square {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let wanted = "a square is a letter from a to h and a number from 1 to 8, such as f7";
        let square = name.trim().as_bytes().try_into().ok().and_then(Self::from_name);
        square.ok_or_else(|| Error::Invalid(wanted.into()))
    }
}

/// Its name, such as `"f7"`.
impl Serialize for Square {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        json.collect_str(self)
    }
}

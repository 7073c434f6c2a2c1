//! The eight ways to slide.

use std::fmt;

/// A way to slide, as White sees the board: up leads to rank 8, and right to the h-file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards rank 8.
    Up,
    /// Towards the h-file.
    Right,
    /// Towards rank 1.
    Down,
    /// Towards the a-file.
    Left,
    /// As from a1 to h8.
    UpRight,
    /// As from a8 to h1.
    DownRight,
    /// As from h8 to a1.
    DownLeft,
    /// As from h1 to a8.
    UpLeft,
}

impl Direction {
    /// The directions of a rook, clockwise.
    pub const STRAIGHT: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];
    /// The directions of a bishop, clockwise.
    pub const DIAGONAL: [Self; 4] = [Self::UpRight, Self::DownRight, Self::DownLeft, Self::UpLeft];

    /// What one step adds to the row and to the column. Rows count from the top.
    pub const fn offset(self) -> (isize, isize) {
        match self {
            Self::Up => (-1, 0),
            Self::Right => (0, 1),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::UpRight => (-1, 1),
            Self::DownRight => (1, 1),
            Self::DownLeft => (1, -1),
            Self::UpLeft => (-1, -1),
        }
    }
}

/// `up`, `down-left` and so on.
impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Up => "up",
            Self::Right => "right",
            Self::Down => "down",
            Self::Left => "left",
            Self::UpRight => "up-right",
            Self::DownRight => "down-right",
            Self::DownLeft => "down-left",
            Self::UpLeft => "up-left",
        })
    }
}

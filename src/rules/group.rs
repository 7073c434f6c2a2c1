//! Sets of squares that hold a limited number of pieces.

/// A way to part the squares into groups.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Rows,
    Columns,
    Regions,
    Rising,
    Falling,
}

impl Family {
    /// Its number of groups on a board of `size`.
    pub fn len(self, size: usize) -> usize {
        match self {
            Self::Rows | Self::Columns | Self::Regions => size,
            Self::Rising | Self::Falling => (2 * size).saturating_sub(1),
        }
    }
}

/// How many pieces a group holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quota {
    Exactly(usize),
    AtMost(usize),
}

impl Quota {
    pub fn least(self) -> usize {
        match self {
            Self::Exactly(pieces) => pieces,
            Self::AtMost(_) => 0,
        }
    }

    pub fn most(self) -> usize {
        let (Self::Exactly(pieces) | Self::AtMost(pieces)) = self;
        pieces
    }
}

/// A row, a column, a region or a diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    pub family: Family,
    /// Its place in its family, from 0.
    pub number: usize,
    pub quota: Quota,
}

//! Where the numbers of the columns start.

/// The number of the first column in a list of columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Base {
    /// As most programs count: `1 3 0 2`.
    #[default]
    Zero,
    /// As most books count: `2 4 1 3`.
    One,
}

impl Base {
    /// The number of the first column.
    pub(crate) fn first(self) -> u32 {
        match self {
            Self::Zero => 0,
            Self::One => 1,
        }
    }
}

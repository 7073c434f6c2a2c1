//! The question: a board and its conditions.

/// A board on which to place queens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    size: usize,
}

impl Problem {
    /// The plain board of `size` rows and columns.
    pub fn new(size: usize) -> Self {
        Self { size }
    }

    /// The number of rows, columns and queens.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Whether the board has no conditions.
    pub fn is_plain(&self) -> bool {
        true
    }
}

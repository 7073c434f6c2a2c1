//! What a cell may hold.

/// The cells of one kind of grid.
pub(crate) trait Alphabet {
    type Cell: Copy + PartialEq;

    /// Ends the sentence "expected ..." in an error.
    const EXPECTED: &'static str;
    /// Unreadable lines that are shorter than this are prose, however many there are.
    const MIN_SIDE: usize = 1;
    /// The most rows in a grid, and the most cells in a row.
    const MAX_SIDE: usize;
    /// The cell with nothing on it, which `" "` or an empty field of a table also spells.
    const EMPTY: Option<Self::Cell>;

    /// The cell that one character spells. If `#` is a cell, it starts no comment.
    fn symbol(symbol: char) -> Option<Self::Cell>;

    /// The cell that a number of several digits spells, in a row with separators.
    fn number(_number: u32) -> Option<Self::Cell> {
        None
    }
}

//! The work that a textbook method did.

/// The work that a textbook method did, which is the same on every run and machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub(crate) placed: u64,
    pub(crate) taken_back: u64,
    pub(crate) tested: u64,
}

impl Stats {
    /// How often a queen was put on the board. Given queens are placed as the others are.
    pub fn queens_placed(&self) -> u64 {
        self.placed
    }

    /// How often one was taken off again. A search that runs to its end takes back every one.
    pub fn queens_taken_back(&self) -> u64 {
        self.taken_back
    }

    /// How often a square was looked at. `scan` and `sets` test all of each row that they enter,
    /// `bitmask` meets only the safe squares, and `forward` tests each queen against the squares
    /// that the empty rows have left.
    pub fn squares_tested(&self) -> u64 {
        self.tested
    }
}

//! The answer: one queen in each row.

/// One queen in each row of a board. Placements sort in the order in which they are listed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placement {
    columns: Vec<u32>,
}

impl Placement {
    pub(crate) fn from_columns(columns: Vec<u32>) -> Self {
        Self { columns }
    }

    /// The number of rows.
    pub fn size(&self) -> usize {
        self.columns.len()
    }

    /// Each row's column, counted from 0, top row first.
    pub fn columns(&self) -> &[u32] {
        &self.columns
    }

    /// The rows as text, such as `.Q..`, top row first.
    pub fn rows(&self) -> impl Iterator<Item = String> + '_ {
        self.columns.iter().map(|&queen| {
            (0..self.size())
                .map(|column| if column == queen as usize { 'Q' } else { '.' })
                .collect()
        })
    }
}

//! The answer: one queen in each row, or the same number of stars.

use super::Square;

/// The queens or stars of a solution. Placements sort in the order in which they are listed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placement {
    columns: Vec<u32>,
    stars: usize,
}

impl Placement {
    pub(crate) fn from_columns(columns: Vec<u32>) -> Self {
        Self { columns, stars: 1 }
    }

    /// Takes its columns as those of so many `stars` in each row.
    pub(crate) fn with_stars(self, stars: usize) -> Self {
        Self { stars, ..self }
    }

    /// The number of rows.
    pub fn size(&self) -> usize {
        self.columns.len() / self.stars
    }

    /// The number of queens or stars in each row.
    pub fn stars(&self) -> usize {
        self.stars
    }

    /// Each row's column, counted from 0, top row first. A row with several [stars](Self::stars)
    /// has as many entries; [`squares`](Self::squares) is then the easier view.
    pub fn columns(&self) -> &[u32] {
        &self.columns
    }

    /// The squares of the queens or stars, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> + Clone + '_ {
        let rows = self.columns.chunks(self.stars).enumerate();
        rows.flat_map(|(row, own)| own.iter().map(move |&column| Square::new(row, column as usize)))
    }

    /// The rows as text, such as `.Q..`, top row first.
    pub fn rows(&self) -> impl Iterator<Item = String> + '_ {
        self.columns.chunks(self.stars).map(|own| {
            let cell = |column| if own.contains(&column) { 'Q' } else { '.' };
            (0..self.size() as u32).map(cell).collect()
        })
    }
}

//! A problem as the textbook methods see it: which squares are open, and which attack each other.

use super::queens::Queens;
use crate::model::{Problem, Square};

/// A board with one queen to a row.
pub struct TextbookBoard<'a> {
    pub problem: &'a Problem,
    given: Queens<'a>,
    is_plain: bool,
    is_contradictory: bool,
}

impl<'a> TextbookBoard<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        let mut given = Queens::none(problem);
        problem.queens().iter().for_each(|&queen| given.place(queen));
        let (is_plain, is_contradictory) = (problem.is_plain(), problem.contradiction().is_some());
        Self { problem, given, is_plain, is_contradictory }
    }

    pub fn size(&self) -> usize {
        self.problem.size()
    }

    /// Whether queens on these squares of two rows exclude each other.
    pub fn attacks(&self, a: Square, b: Square) -> bool {
        if self.problem.has_regions() {
            a.column == b.column || a.touches(b) || self.problem.region(a) == self.problem.region(b)
        } else {
            a.column == b.column || a.column.abs_diff(b.column) == a.row.abs_diff(b.row)
        }
    }

    /// The squares of a row that the puzzle leaves before any search. A given queen leaves only
    /// her own in her row, so every method places her as it does the others. Given queens that
    /// break a rule leave none.
    pub fn open_squares(&self, row: usize) -> impl Iterator<Item = Square> {
        let given = self.given.in_row(row);
        let is_free =
            |square| !self.problem.is_blocked(square) && self.given.conflicts(square) == 0;
        let columns = match given {
            _ if self.is_contradictory => 0..0,
            Some(queen) => queen.column..queen.column + 1,
            None => 0..self.size(),
        };
        let squares = columns.map(move |column| Square::new(row, column));
        squares.filter(move |&square| self.is_plain || is_free(square))
    }

    /// The open squares of each row, as a word whose bit c is column c. The size is at most 32.
    pub fn open_words(&self) -> Vec<u32> {
        let word = |row| self.open_squares(row).fold(0, |word, square| word | 1 << square.column);
        (0..self.size()).map(word).collect()
    }
}

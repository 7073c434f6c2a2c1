//! Queens that stand on a board, with a count for each line, so that testing a square is O(1).

use crate::model::{Problem, Square};

/// At most one queen in each row. They may attack each other.
pub struct Queens<'a> {
    problem: &'a Problem,
    columns: Vec<Option<usize>>,
    /// The queens on each column, and then on each diagonal or in each region.
    on_line: Vec<u32>,
}

impl<'a> Queens<'a> {
    pub fn none(problem: &'a Problem) -> Self {
        let n = problem.size();
        Self { problem, columns: vec![None; n], on_line: vec![0; 5 * n] }
    }

    pub fn in_row(&self, row: usize) -> Option<Square> {
        Some(Square::new(row, (*self.columns.get(row)?)?))
    }

    /// From the top row down.
    pub fn iter(&self) -> impl Iterator<Item = Square> {
        (0..self.columns.len()).filter_map(|row| self.in_row(row))
    }

    pub fn place(&mut self, queen: Square) {
        self.columns[queen.row] = Some(queen.column);
        self.lines(queen).into_iter().flatten().for_each(|line| self.on_line[line] += 1);
    }

    pub fn take_back(&mut self, queen: Square) {
        self.columns[queen.row] = None;
        self.lines(queen).into_iter().flatten().for_each(|line| self.on_line[line] -= 1);
    }

    /// The queens of other rows that attack `square`. One counts once for each rule that it breaks.
    #[inline]
    pub fn conflicts(&self, square: Square) -> u32 {
        let own = self.in_row(square.row).map_or([None; 3], |queen| self.lines(queen));
        let others = |(line, own): (Option<usize>, _)| {
            line.map_or(0, |number| self.on_line[number] - u32::from(line == own))
        };
        self.lines(square).into_iter().zip(own).map(others).sum::<u32>() + self.at_corners(square)
    }

    #[inline]
    fn lines(&self, square: Square) -> [Option<usize>; 3] {
        let (n, column) = (self.columns.len(), Some(square.column));
        if self.problem.has_regions() {
            return [column, self.problem.region(square).map(|region| n + region), None];
        }
        let [rising, falling] = square.diagonals(n).map(|diagonal| Some(n + diagonal.index(n)));
        [column, rising, falling]
    }

    /// Among regions, a diagonal attacks for one step only.
    #[inline]
    fn at_corners(&self, square: Square) -> u32 {
        if !self.problem.has_regions() {
            return 0;
        }
        let beside = [square.row.wrapping_sub(1), square.row + 1].map(|row| self.in_row(row));
        let touches = |queen: &Square| queen.column.abs_diff(square.column) == 1;
        beside.into_iter().flatten().filter(touches).count() as u32
    }
}

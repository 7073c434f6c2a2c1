//! What someone claims: placements that may break any rule, or a number of solutions.

use super::attempt::NO_QUEEN;
use super::{AnswerFormat, Attempt, Base, Kind, MAX_SIDE, Natural, PlacedPiece, Problem};
use super::{Solution, Square};

/// The placements in someone's answer, right or wrong, for [`check`](crate::queens::check) to
/// judge. It parses from the output of any program, and collects from solutions.
///
/// All placements share two flat lists, so that one may have 10⁸ queens, or there may be as many.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answer {
    /// The first queen of each row of each placement that is held by rows, counted from 0.
    columns: Vec<i32>,
    /// The further queens of those, and every piece of the other placements.
    extras: Vec<PlacedPiece>,
    entries: Vec<StoredPlacement>,
    /// Its totals. That there is no solution is a total of 0.
    pub(crate) claims: Vec<Claim>,
    /// The line that says that its program failed.
    pub(crate) failure: Option<usize>,
    /// Whether it must hold every solution, as the output in a judge's panel must.
    pub(crate) is_whole: bool,
    pub(crate) problem: Option<Problem>,
    pub(crate) read_as: Option<AnswerFormat>,
    pub(crate) passed_over: Vec<usize>,
}

/// A number of solutions that an answer states.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    pub count: Natural,
    pub line: usize,
    /// The plain board that it is for, in an answer for several sizes.
    pub size: Option<usize>,
    /// Whether it may be the number up to symmetry, as after `Distinct solutions:`.
    pub may_be_unique: bool,
}

impl Claim {
    pub fn new(count: Natural, line: usize) -> Self {
        Self { count, line, size: None, may_be_unique: false }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct StoredPlacement {
    columns_end: usize,
    extras_end: usize,
    /// The height and the width, of a placement that is not held by rows.
    sides: [u32; 2],
    is_in_rows: bool,
    /// 0 if it came from no text.
    line: u32,
    origin: u8,
}

impl Answer {
    /// An answer without placements, which claims that there is no solution.
    pub fn new() -> Self {
        Self::default()
    }

    /// An answer without placements, which claims that there are so many solutions.
    pub fn of_count(count: impl Into<Natural>) -> Self {
        Self { claims: vec![Claim::new(count.into(), 0)], ..Self::default() }
    }

    /// The number of solutions that it claims, if it has that in place of placements.
    pub fn claimed_count(&self) -> Option<Natural> {
        let is_count = self.is_empty() && self.read_as != Some(AnswerFormat::NoSolution);
        self.claims.first().filter(|_| is_count).map(|claim| claim.count.clone())
    }

    /// The problem that it is judged by if none is given: that of a size which its text states, as
    /// in `n = 8`, or of the pieces that it was read for.
    pub fn problem(&self) -> Option<&Problem> {
        self.problem.as_ref()
    }

    /// The format of its text, if it was read from one.
    pub fn read_as(&self) -> Option<AnswerFormat> {
        self.read_as
    }

    /// The lines of its text, counted from 1, that have words but no part in the answer.
    pub fn passed_over(&self) -> &[usize] {
        &self.passed_over
    }

    /// Adds a placement as each row's column, top row first. The columns count from 1 if the
    /// list holds its own length and no 0, and otherwise from 0.
    pub fn push(&mut self, columns: &[i32]) {
        self.push_list(columns, 0, None);
    }

    /// Adds a placement as its pieces, in any order, on `height` rows and `width` columns.
    pub fn push_pieces(
        &mut self,
        height: usize,
        width: usize,
        pieces: impl IntoIterator<Item = (Kind, Square)>,
    ) {
        self.push_arrangement([height, width], pieces, 0);
    }

    pub(crate) fn push_list(&mut self, columns: &[i32], line: usize, base: Option<Base>) {
        let holds_length = || i32::try_from(columns.len()).is_ok_and(|n| columns.contains(&n));
        let origin =
            base.map_or_else(|| (holds_length() && !columns.contains(&0)).into(), |it| it as u8);
        self.columns.extend(columns.iter().map(|column| column.saturating_sub(origin.into())));
        self.end_entry(None, line, origin);
    }

    /// Adds a drawn board, as the columns of the queens of each row, counted from 0.
    pub(crate) fn push_board(
        &mut self,
        rows: impl Iterator<Item = impl Iterator<Item = usize>>,
        line: usize,
        origin: u8,
    ) {
        for (row, mut queens) in rows.enumerate() {
            self.columns.push(queens.next().map_or(NO_QUEEN, |column| column as i32));
            self.extras.extend(queens.map(|column| PlacedPiece::queen(Square::new(row, column))));
        }
        self.end_entry(None, line, origin);
    }

    /// Adds any pieces. Queens on a square board are held by rows, so that equal placements are
    /// held alike however they were written.
    pub(crate) fn push_arrangement(
        &mut self,
        [height, width]: [usize; 2],
        pieces: impl IntoIterator<Item = (Kind, Square)>,
        line: usize,
    ) {
        let pieces = PlacedPiece::sorted(pieces);
        let fits =
            |(kind, at): (Kind, Square)| kind == Kind::Queen && at.row.max(at.column) < width;
        // A huge board with few queens must not take memory for each of its rows.
        let is_dense = height == width && height <= pieces.len().max(MAX_SIDE);
        if is_dense && pieces.iter().all(|it| fits(it.pair())) && pieces.is_sorted_by(|a, b| a < b)
        {
            return self.push_queens(
                height,
                &Vec::from_iter(pieces.iter().map(|it| it.square())),
                line,
            );
        }
        self.extras.extend(pieces);
        self.end_entry(Some([height, width]), line, 0);
    }

    /// Adds queens that are on a board of `size`, in reading order and without repeats.
    pub(crate) fn push_queens(&mut self, size: usize, mut queens: &[Square], line: usize) {
        let row = |row| {
            let own;
            (own, queens) = queens.split_at(queens.iter().take_while(|it| it.row == row).count());
            own.iter().map(|queen| queen.column)
        };
        self.push_board((0..size).map(row), line, 0);
    }

    /// Notes that the author of the last placement counted from this number.
    pub(crate) fn set_last_origin(&mut self, origin: u8) {
        self.entries
            .last_mut()
            .filter(|it| it.is_in_rows)
            .into_iter()
            .for_each(|it| it.origin = origin);
    }

    fn end_entry(&mut self, sides: Option<[usize; 2]>, line: usize, origin: u8) {
        let narrow = |number: usize| number.try_into().unwrap_or(u32::MAX);
        self.entries.push(StoredPlacement {
            columns_end: self.columns.len(),
            extras_end: self.extras.len(),
            sides: sides.unwrap_or_default().map(narrow),
            is_in_rows: sides.is_none(),
            line: narrow(line),
            origin,
        });
    }

    /// The number of placements.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether it has no placement.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The placement at `index`, counted from 0.
    pub fn get(&self, index: usize) -> Option<Attempt<'_>> {
        (index < self.len()).then(|| self.attempt(index))
    }

    /// The placements, in the order given.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Attempt<'_>> {
        (0..self.len()).map(|index| self.attempt(index))
    }

    pub(crate) fn attempt(&self, index: usize) -> Attempt<'_> {
        let before =
            index.checked_sub(1).map_or_else(StoredPlacement::default, |i| self.entries[i]);
        let entry = self.entries[index];
        Attempt {
            columns: &self.columns[before.columns_end..entry.columns_end],
            extras: &self.extras[before.extras_end..entry.extras_end],
            sides: (!entry.is_in_rows).then_some(entry.sides),
            line: entry.line,
            origin: entry.origin,
        }
    }
}

impl FromIterator<Solution> for Answer {
    fn from_iter<I: IntoIterator<Item = Solution>>(solutions: I) -> Self {
        let mut answer = Self::new();
        for solution in solutions {
            answer.push_pieces(solution.size(), solution.width(), solution.pieces());
        }
        answer
    }
}

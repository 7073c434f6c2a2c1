//! What someone claims: placements that may break any rule.

use std::cmp::Ordering;

use crate::queens::{Base, Placement, Square};

/// Marks a row of a drawn board that has no queen.
const NO_QUEEN: i32 = i32::MIN;

/// The placements in someone's answer, right or wrong, for [`check`](crate::queens::check()) to judge.
///
/// [`read_answer`](crate::formats::queens::read_answer) makes one from text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answer {
    /// The first queen of each row of each placement, counted from 0.
    columns: Vec<i32>,
    /// The further queens of rows that have several.
    extras: Vec<Square>,
    entries: Vec<Entry>,
    stated_size: Option<usize>,
    claimed_count: Option<u128>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Entry {
    columns_end: usize,
    extras_end: usize,
    /// 0 if it came from no text.
    line: usize,
    origin: u8,
}

impl Answer {
    /// An answer without placements, which claims that there is no solution.
    pub fn new() -> Self {
        Self::default()
    }

    /// An answer without placements, which claims that there are so many solutions.
    pub fn of_count(count: u128) -> Self {
        Self { claimed_count: Some(count), ..Self::default() }
    }

    /// The number of solutions that it claims, if it has that in place of placements.
    pub fn claimed_count(&self) -> Option<u128> {
        self.claimed_count.filter(|_| self.is_empty())
    }

    /// The size that its text states, as in `n = 8`. Where no problem is given, it is judged on the
    /// plain board of this size.
    pub fn stated_size(&self) -> Option<usize> {
        self.stated_size
    }

    pub(crate) fn state_size(&mut self, size: usize) {
        self.stated_size = Some(size);
    }

    /// Adds a placement as each row's column, top row first. The columns count from 1 if the
    /// list holds its own length and no 0, and otherwise from 0.
    pub fn push(&mut self, columns: &[i32]) {
        self.push_list(columns, 0, None);
    }

    pub(crate) fn push_list(&mut self, columns: &[i32], line: usize, base: Option<Base>) {
        let holds_length = i32::try_from(columns.len()).is_ok_and(|n| columns.contains(&n));
        let origin =
            u8::from(base.map_or(holds_length && !columns.contains(&0), |b| b == Base::One));
        self.columns.extend(columns.iter().map(|column| column.saturating_sub(origin.into())));
        self.end_entry(line, origin);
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
            self.extras.extend(queens.map(|column| Square::new(row, column)));
        }
        self.end_entry(line, origin);
    }

    fn end_entry(&mut self, line: usize, origin: u8) {
        let (columns_end, extras_end) = (self.columns.len(), self.extras.len());
        self.entries.push(Entry { columns_end, extras_end, line, origin });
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

    pub(in crate::queens) fn attempt(&self, index: usize) -> Attempt<'_> {
        let before = index.checked_sub(1).map_or_else(Entry::default, |i| self.entries[i]);
        let entry = self.entries[index];
        Attempt {
            columns: &self.columns[before.columns_end..entry.columns_end],
            extras: &self.extras[before.extras_end..entry.extras_end],
            line: entry.line,
            origin: entry.origin,
        }
    }
}

impl FromIterator<Placement> for Answer {
    fn from_iter<I: IntoIterator<Item = Placement>>(placements: I) -> Self {
        let mut answer = Self::new();
        for placement in placements {
            let rows = placement.columns().chunks(placement.stars());
            answer.push_board(rows.map(|own| own.iter().map(|&column| column as usize)), 0, 0);
        }
        answer
    }
}

/// One placement of an [`Answer`]. A row may have no queen, or several.
#[derive(Clone, Copy, Debug)]
pub struct Attempt<'a> {
    columns: &'a [i32],
    extras: &'a [Square],
    line: usize,
    origin: u8,
}

impl<'a> Attempt<'a> {
    /// The number of rows.
    pub fn size(&self) -> usize {
        self.columns.len()
    }

    /// The queens that are on the board, counted from 0.
    pub fn queens(&self) -> impl Iterator<Item = Square> + Clone + use<'a> {
        let size = self.size();
        let firsts = self.columns.iter().enumerate().filter_map(move |(row, &column)| {
            usize::try_from(column).ok().filter(|&c| c < size).map(|c| Square::new(row, c))
        });
        firsts.chain(self.extras.iter().copied())
    }

    /// The line on which it starts, from 1, if it was read from text.
    pub fn line(&self) -> Option<usize> {
        Some(self.line).filter(|&line| line > 0)
    }

    /// The number that its author gave the first column: 0 or 1.
    pub fn origin(&self) -> usize {
        self.origin.into()
    }

    /// The columns of a right placement, as [`Placement::columns`] has them.
    pub(in crate::queens) fn columns(self) -> impl ExactSizeIterator<Item = u32> + use<'a> {
        let stars = 1 + self.extras.len() / self.size().max(1);
        (0..self.size() * stars).map(move |index| match (stars, index % stars) {
            (1, _) => self.columns[index].cast_unsigned(),
            (_, 0) => self.columns[index / stars].cast_unsigned(),
            _ => self.extras[index - index / stars - 1].column as u32,
        })
    }

    /// The order in which right placements are listed.
    pub(in crate::queens) fn order(self, other: Self) -> Ordering {
        match self.extras {
            [] => self.columns.cmp(other.columns),
            _ => self.columns().cmp(other.columns()),
        }
    }

    /// The rows with no queen on the board, each with the column that was written for it, if any.
    pub(crate) fn gaps(&self) -> impl Iterator<Item = (usize, Option<i64>)> {
        let is_off = |column: i32| !usize::try_from(column).is_ok_and(|c| c < self.size());
        let gaps = self.columns.iter().enumerate().filter(move |&(_, &column)| is_off(column));
        gaps.map(|(row, &column)| {
            (row, (column != NO_QUEEN).then(|| i64::from(column) + i64::from(self.origin)))
        })
    }

    pub(super) fn has_queen(&self, square: Square) -> bool {
        usize::try_from(self.columns[square.row]) == Ok(square.column)
            || self.extras.binary_search(&square).is_ok()
    }
}

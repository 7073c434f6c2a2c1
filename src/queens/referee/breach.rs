//! Which rules a placement breaks, without the cost of finding where or of wording it.

use super::{Attempt, FaultKind, QUEENS_BETWEEN_CHECKS, judge};
use crate::base::{BitSet, Control, Stopped};
use crate::queens::{Problem, Square};

/// A way for a placement to be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Breach {
    /// Two queens have the same row + column. With row 0 at the top, that line is a `/`.
    RisingDiagonal,
    /// Two queens have the same row − column, on a `\`.
    FallingDiagonal,
    Column,
    Row,
    Region,
    /// Two queens of a region puzzle meet at a corner. At an edge, they share a row or a column.
    Touch,
    Blocked,
    Excluded,
    Given,
    EmptyRow,
    OffBoard,
    Size,
    /// A rule of Star Battle.
    Stars(StarRule),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum StarRule {
    Touch,
    Row,
    Column,
    Region,
    Blocked,
    Given,
}

/// Tries every rule, and keeps its memory from one placement to the next.
pub struct Inspector<'a> {
    control: &'a Control,
    taken: BitSet,
    breaches: Vec<Breach>,
}

impl<'a> Inspector<'a> {
    pub fn new(control: &'a Control) -> Self {
        Self { control, taken: BitSet::default(), breaches: Vec::new() }
    }

    /// Every way in which `attempt` is wrong, once each.
    pub fn breaches(
        &mut self,
        problem: &Problem,
        attempt: Attempt<'_>,
    ) -> Result<&[Breach], Stopped> {
        self.breaches.clear();
        if attempt.size() != problem.size() {
            return Ok(&[Breach::Size]);
        }
        if problem.stars() > 1 {
            return self.stars(problem, attempt);
        }
        self.gaps(attempt);
        self.lines(problem, attempt)?;
        if problem.has_regions() {
            self.note(Breach::Touch, attempt.queens().any(|queen| touches_below(attempt, queen)));
        }
        if !problem.is_plain() {
            self.conditions(problem, attempt);
        }
        Ok(&self.breaches)
    }

    /// Such boards are small enough to find and word every fault.
    fn stars(&mut self, problem: &Problem, attempt: Attempt<'_>) -> Result<&[Breach], Stopped> {
        let faults = judge::faults(problem, attempt, usize::MAX, self.control)?;
        self.breaches.extend(faults.iter().map(|fault| match fault.kind() {
            FaultKind::Attack => Breach::Stars(StarRule::Touch),
            FaultKind::Row => Breach::Stars(StarRule::Row),
            FaultKind::Column => Breach::Stars(StarRule::Column),
            FaultKind::Region => Breach::Stars(StarRule::Region),
            FaultKind::Given => Breach::Stars(StarRule::Given),
            FaultKind::OffBoard => Breach::OffBoard,
            _ => Breach::Stars(StarRule::Blocked),
        }));
        self.breaches.sort_unstable();
        self.breaches.dedup();
        Ok(&self.breaches)
    }

    fn note(&mut self, breach: Breach, is_found: bool) {
        if is_found {
            self.breaches.push(breach);
        }
    }

    fn gaps(&mut self, attempt: Attempt<'_>) {
        let (mut is_empty, mut is_off_board) = (false, false);
        for (_, column) in attempt.gaps() {
            is_empty |= column.is_none();
            is_off_board |= column.is_some();
        }
        self.note(Breach::EmptyRow, is_empty);
        self.note(Breach::OffBoard, is_off_board);
    }

    /// Finds the kinds of line that two queens share, in one pass with a bit for each line.
    fn lines(&mut self, problem: &Problem, attempt: Attempt<'_>) -> Result<(), Stopped> {
        let size = problem.size();
        self.taken.reset(6 * size)?;
        let mut is_taken = |line| !self.taken.insert(line);
        let [mut row, mut column, mut region, mut rising, mut falling] = [false; 5];
        for (index, queen) in attempt.queens().enumerate() {
            if (index + 1).is_multiple_of(QUEENS_BETWEEN_CHECKS) {
                self.control.check()?;
            }
            row |= is_taken(queen.row);
            column |= is_taken(size + queen.column);
            if let Some(number) = problem.region(queen) {
                region |= is_taken(2 * size + number);
            } else {
                rising |= is_taken(2 * size + queen.row + queen.column);
                falling |= is_taken(5 * size + queen.row - queen.column);
            }
        }
        self.note(Breach::Row, row);
        self.note(Breach::Column, column);
        self.note(Breach::Region, region);
        self.note(Breach::RisingDiagonal, rising);
        self.note(Breach::FallingDiagonal, falling);
        Ok(())
    }

    fn conditions(&mut self, problem: &Problem, attempt: Attempt<'_>) {
        let mut trespassers = attempt.queens().filter(|&queen| problem.is_blocked(queen));
        self.note(Breach::Blocked, trespassers.clone().any(|queen| !problem.is_excluded(queen)));
        self.note(Breach::Excluded, trespassers.any(|queen| problem.is_excluded(queen)));
        self.note(Breach::Given, problem.queens().iter().any(|&given| !attempt.has_queen(given)));
    }
}

/// Whether another queen meets one of this queen's lower corners.
fn touches_below(attempt: Attempt<'_>, queen: Square) -> bool {
    let (row, size) = (queen.row + 1, attempt.size());
    let is_taken = |column| column < size && attempt.has_queen(Square::new(row, column));
    row < size && (queen.column.checked_sub(1).is_some_and(is_taken) || is_taken(queen.column + 1))
}

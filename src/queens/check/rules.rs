//! The rules, for one placement, in linear time. They share no code with the searches' tables.

use super::{Attempt, Fault, FaultKind};
use crate::queens::bits::BitSet;
use crate::queens::problem::Conflict;
use crate::queens::{Placement, Problem, Square};
use crate::{Control, Stopped};

pub(super) const QUEENS_BETWEEN_CHECKS: usize = 1 << 16;

impl Problem {
    /// Why the given queens alone leave no solution, if they do: two of them attack each other,
    /// or one is on a blocked square.
    pub fn contradiction(&self) -> Option<Fault> {
        if self.queens().is_empty() {
            return None;
        }
        let mut judge = Judge { noun: "given queen", ..Judge::new(self, 0, 1) };
        judge.queens(self.queens().iter().copied(), &Control::new()).ok()?;
        let mut fault = judge.faults.pop()?;
        fault.message += ", counting from 0";
        Some(fault)
    }
}

/// Whether an engine's placement is a solution.
pub fn solves(problem: &Problem, found: &Placement, control: &Control) -> Result<bool, Stopped> {
    let (size, columns) = (problem.size(), found.columns());
    if columns.len() != size || columns.iter().any(|&column| column as usize >= size) {
        return Ok(false);
    }
    let mut judge = Judge::new(problem, 0, 1);
    let queens = columns.iter().enumerate().map(|(row, &c)| Square::new(row, c as usize));
    judge.queens(queens, control)?;
    judge.givens(|given| columns[given.row] as usize == given.column);
    Ok(judge.faults.is_empty())
}

/// The first `most` faults of a placement.
pub(super) fn faults(
    problem: &Problem,
    attempt: Attempt<'_>,
    most: usize,
    control: &Control,
) -> Result<Vec<Fault>, Stopped> {
    let size = problem.size();
    if attempt.size() != size {
        let message = format!("it has n = {}, and the problem has n = {size}", attempt.size());
        return Ok(vec![Fault::new(FaultKind::Size, &[], message)]);
    }
    let mut judge = Judge::new(problem, attempt.origin(), most);
    attempt.gaps().take(most).for_each(|(row, column)| judge.gap(row, column));
    judge.queens(attempt.queens(), control)?;
    judge.givens(|given| attempt.has_queen(given));
    for fault in &mut judge.faults {
        fault.message += [", counting from 0", ", counting from 1"][attempt.origin()];
    }
    Ok(judge.faults)
}

struct Judge<'a> {
    problem: &'a Problem,
    origin: usize,
    noun: &'static str,
    most: usize,
    faults: Vec<Fault>,
}

impl<'a> Judge<'a> {
    fn new(problem: &'a Problem, origin: usize, most: usize) -> Self {
        Self { problem, origin, noun: "queen", most, faults: Vec::new() }
    }

    fn is_full(&self) -> bool {
        self.faults.len() >= self.most
    }

    fn report(&mut self, kind: FaultKind, squares: &[Square], message: String) {
        if !self.is_full() {
            self.faults.push(Fault::new(kind, squares, message));
        }
    }

    fn name(&self, square: Square) -> String {
        square.describe(self.problem.size(), self.origin)
    }

    fn gap(&mut self, row: usize, column: Option<i64>) {
        let row = row + self.origin;
        match column {
            None => self.report(FaultKind::EmptyRow, &[], format!("row {row} has no queen")),
            Some(column) => {
                let last = self.problem.size() - 1 + self.origin;
                let message =
                    format!("row {row} has column {column}, off a board that ends at {last}");
                self.report(FaultKind::OffBoard, &[], message);
            }
        }
    }

    /// A bit for each line tells that a queen is attacked. Only then is her attacker sought.
    fn queens(
        &mut self,
        queens: impl Iterator<Item = Square> + Clone,
        control: &Control,
    ) -> Result<(), Stopped> {
        let (problem, size) = (self.problem, self.problem.size());
        let mut taken = BitSet::try_new(6 * size)?;
        let mut previous: Option<Square> = None;
        for (index, queen) in queens.clone().enumerate() {
            if self.is_full() {
                break;
            }
            if (index + 1).is_multiple_of(QUEENS_BETWEEN_CHECKS) {
                control.check()?;
            }
            let mut is_safe = taken.insert(queen.row) & taken.insert(size + queen.column);
            if problem.has_regions() {
                is_safe &=
                    problem.region(queen).is_none_or(|region| taken.insert(2 * size + region));
                is_safe &= !previous.replace(queen).is_some_and(|above| above.touches(queen));
            } else {
                for diagonal in queen.diagonals(size) {
                    is_safe &= taken.insert(2 * size + diagonal.index(size));
                }
            }
            if !is_safe {
                self.attack(queens.clone().take(index), queen);
            }
            if problem.is_blocked(queen) {
                self.trespass(queen);
            }
        }
        Ok(())
    }

    fn attack(&mut self, earlier: impl Iterator<Item = Square>, queen: Square) {
        let problem = self.problem;
        for (other, conflict) in earlier.filter_map(|q| Some((q, problem.conflict(q, queen)?))) {
            let (kind, verb) = match conflict {
                Conflict::Row => (FaultKind::Attack, "attack each other along a row"),
                Conflict::Column => (FaultKind::Attack, "attack each other along a column"),
                Conflict::Diagonal => (FaultKind::Attack, "attack each other along a diagonal"),
                Conflict::Touch => (FaultKind::Attack, "touch"),
                Conflict::Region => (FaultKind::Region, "are in the same region"),
            };
            let (noun, first, second) = (self.noun, self.name(other), self.name(queen));
            let mut message = format!("the {noun}s on {first} and {second} {verb}");
            if let Some(label) = problem.short_label(queen).filter(|_| kind == FaultKind::Region) {
                message += &format!(", `{label}`");
            }
            self.report(kind, &[other, queen], message);
            if self.is_full() {
                break;
            }
        }
    }

    fn trespass(&mut self, queen: Square) {
        let (kind, place) = match self.problem.is_excluded(queen) {
            true => (FaultKind::Diagonal, "an excluded diagonal"),
            false if self.problem.is_hole(queen) => (FaultKind::Blocked, "a hole"),
            false => (FaultKind::Blocked, "a blocked square"),
        };
        let message = format!("the {} on {} is on {place}", self.noun, self.name(queen));
        self.report(kind, &[queen], message);
    }

    fn givens(&mut self, has_queen: impl Fn(Square) -> bool) {
        let absent = self.problem.queens().iter().filter(|&&given| !has_queen(given));
        for &given in absent.take(self.most) {
            let message = format!("the given queen on {} is not there", self.name(given));
            self.report(FaultKind::Given, &[given], message);
        }
    }
}

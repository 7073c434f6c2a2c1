//! Finds the queens at fault in one placement, in linear time.

use super::{Attempt, Fault, FaultKind, QUEENS_BETWEEN_CHECKS, stars};
use crate::base::{BitSet, Control, Stopped};
use crate::queens::{Placement, Problem, Square};

impl Problem {
    /// Why the given queens alone leave no solution, if they do: two of them attack each other,
    /// a line has too many stars, or one is on a blocked square.
    pub fn contradiction(&self) -> Option<Fault> {
        if self.queens().is_empty() {
            return None;
        }
        let mut judge = Judge { are_all: false, ..Judge::new(self, 0, 1) };
        judge.queens(self.queens().iter().copied(), &Control::new()).ok()?;
        let mut fault = judge.faults.pop()?;
        fault.message += ", counting from 0";
        Some(fault)
    }

    /// The rules that a player has broken with these queens, which need not be all.
    #[cfg(feature = "playground")]
    pub(crate) fn broken_rules(&self, mut queens: Vec<Square>) -> Vec<Fault> {
        queens.sort_unstable();
        queens.dedup();
        let mut judge = Judge { are_all: false, ..Judge::new(self, 1, usize::MAX) };
        let judged = judge.queens(queens.into_iter(), &Control::new());
        judged.map_or(Vec::new(), |()| judge.faults)
    }
}

/// Whether an engine's placement is a solution.
pub fn solves(problem: &Problem, found: &Placement, control: &Control) -> Result<bool, Stopped> {
    let (size, columns) = (problem.size(), found.columns());
    let has_shape = found.stars() == problem.stars() && columns.len() == size * found.stars();
    if !has_shape || columns.iter().any(|&column| column as usize >= size) {
        return Ok(false);
    }
    let mut judge = Judge::new(problem, 0, 1);
    judge.queens(found.squares(), control)?;
    let row = |row: usize| &columns[row * found.stars()..][..found.stars()];
    judge.givens(|given| row(given.row).contains(&(given.column as u32)));
    Ok(judge.faults.is_empty())
}

/// The first `most` faults of a placement.
pub fn faults(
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
    // With several stars, the tally of the rows names an empty one.
    let gaps = attempt.gaps().filter(|(_, column)| column.is_some() || problem.stars() == 1);
    gaps.take(most).for_each(|(row, column)| judge.gap(row, column));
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
    /// False for the given queens alone.
    are_all: bool,
    most: usize,
    faults: Vec<Fault>,
}

impl<'a> Judge<'a> {
    fn new(problem: &'a Problem, origin: usize, most: usize) -> Self {
        Self { problem, origin, are_all: true, most, faults: Vec::new() }
    }

    fn noun(&self) -> String {
        format!("{}{}", if self.are_all { "" } else { "given " }, self.problem.noun())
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
        if problem.stars() > 1 {
            self.stars(queens.collect());
            return Ok(());
        }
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
                is_safe &= !previous.replace(queen).is_some_and(|above| touch(above, queen));
            } else {
                is_safe &= taken.insert(2 * size + queen.row + queen.column);
                is_safe &= taken.insert(5 * size + queen.row - queen.column);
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

    fn stars(&mut self, mut stars: Vec<Square>) {
        let problem = self.problem;
        stars.sort_unstable();
        // A star that comes twice must not count as two.
        stars.dedup();
        stars.iter().filter(|&&star| problem.is_blocked(star)).for_each(|&s| self.trespass(s));
        self.faults.extend(stars::faults(problem, &stars, self.are_all, self.origin));
        self.faults.truncate(self.most);
    }

    fn attack(&mut self, earlier: impl Iterator<Item = Square>, queen: Square) {
        let problem = self.problem;
        let clashes = earlier.filter_map(|other| Some((other, clash(problem, other, queen)?)));
        for (other, (kind, verb)) in clashes {
            let (noun, first, second) = (self.noun(), self.name(other), self.name(queen));
            let mut message = format!("the {noun}s on {first} and {second} {verb}");
            let region = problem.region(queen).filter(|_| kind == FaultKind::Region);
            if let Some(label) = region.and_then(|region| problem.short_label(region)) {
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
        let message = format!("the {} on {} is on {place}", self.noun(), self.name(queen));
        self.report(kind, &[queen], message);
    }

    fn givens(&mut self, has_queen: impl Fn(Square) -> bool) {
        let absent = self.problem.queens().iter().filter(|&&given| !has_queen(given));
        for &given in absent.take(self.most) {
            let message =
                format!("the given {} on {} is not there", self.problem.noun(), self.name(given));
            self.report(FaultKind::Given, &[given], message);
        }
    }
}

/// The rule that keeps queens from standing on both squares, and how to say so.
fn clash(problem: &Problem, a: Square, b: Square) -> Option<(FaultKind, &'static str)> {
    let (rows, columns) = (a.row.abs_diff(b.row), a.column.abs_diff(b.column));
    if rows == 0 {
        Some((FaultKind::Attack, "attack each other along a row"))
    } else if columns == 0 {
        Some((FaultKind::Attack, "attack each other along a column"))
    } else if !problem.has_regions() {
        (rows == columns).then_some((FaultKind::Attack, "attack each other along a diagonal"))
    } else if problem.region(a) == problem.region(b) && !problem.is_hole(a) {
        Some((FaultKind::Region, "are in the same region"))
    } else {
        touch(a, b).then_some((FaultKind::Attack, "touch"))
    }
}

fn touch(a: Square, b: Square) -> bool {
    a.row.abs_diff(b.row) <= 1 && a.column.abs_diff(b.column) <= 1
}

//! One way to mend a puzzle, verified and graded.

use std::fmt;

use super::layout::{Move, square};
use super::{Diagnosis, Mending};
use crate::base::words::listed;
use crate::model::{Error, Options, Problem, Square};
use crate::regions::{Grade, grade_alone, split_regions};

/// Changes of regions that leave exactly one solution, with every region connected. It displays as
/// `Move r3c2 to B. The puzzle is then medium.`, and serialises as `mend --format json` prints it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mend {
    before: Diagnosis,
    changes: Vec<(Square, usize)>,
    problem: Problem,
    grade: Grade,
    is_smallest: bool,
    /// As [`Mending::is_exhaustive`], for its line of JSON.
    pub(crate) is_of_exhaustive_search: bool,
}

impl Mend {
    pub(super) fn verified(mending: &Mending, moves: &[Move]) -> Result<Self, Error> {
        let Mending { diagnosis, control, least, is_exhaustive, .. } = mending;
        control.check()?;
        let changes = Vec::from_iter(moves.iter().map(|step| (square(step.square), step.to)));
        let problem = changed(diagnosis.problem(), &changes)?;
        let grade = match grade_alone(&problem, &Options::new().control(control.clone())) {
            Ok(grade) if split_regions(&problem).is_empty() => grade,
            Ok(_) | Err(Error::NoSolution | Error::SeveralSolutions) => Err(Error::Unverified)?,
            Err(error) => return Err(error),
        };
        Ok(Self {
            before: diagnosis.clone(),
            changes,
            grade,
            problem,
            is_smallest: moves.len() == *least,
            is_of_exhaustive_search: *is_exhaustive,
        })
    }

    /// What was wrong with the puzzle.
    pub fn before(&self) -> &Diagnosis {
        &self.before
    }

    /// Each square that changes, in reading order, with its new region as the puzzle numbered it
    /// [before](Self::before). A sound puzzle has no changes.
    pub fn changes(&self) -> &[(Square, usize)] {
        &self.changes
    }

    /// The mended puzzle, with the labels, given stars and blocked squares that it had.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// The grade of the mended puzzle.
    pub fn grade(&self) -> Grade {
        self.grade
    }

    /// Whether it is proved that no fewer changes mend the puzzle.
    pub fn is_smallest(&self) -> bool {
        self.is_smallest
    }
}

impl fmt::Display for Mend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = |&(Square { row, column }, to): &(Square, usize)| {
            format!("r{}c{} to {}", row + 1, column + 1, self.before.problem().region_name(to))
        };
        let doubt = if self.is_smallest { "" } else { " (not proved smallest)" };
        match &Vec::from_iter(self.changes.iter().map(words))[..] {
            [] => write!(f, "The puzzle is {}.", self.grade),
            moves => write!(f, "Move {}{doubt}. The puzzle is then {}.", listed(moves), self.grade),
        }
    }
}

fn changed(problem: &Problem, changes: &[(Square, usize)]) -> Result<Problem, Error> {
    let squares = || Square::all(problem.size());
    let change = |square| changes.iter().find(|change| change.0 == square).map(|change| change.1);
    let regions = Vec::from_iter(squares().map(|square| change(square).or(problem.region(square))));
    let rows = Vec::from_iter(regions.chunks(problem.size()));
    Problem::from_labels(&rows, |region| region.map(|region| problem.label(region)))?
        .with_stars(problem.stars())?
        .with_queens(problem.queens().iter().copied())?
        .with_blocked(squares().filter(|&square| problem.is_blocked(square)))
}

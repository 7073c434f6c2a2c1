//! One way to mend a puzzle, verified and graded.

use std::fmt;

use super::layout::{Move, square};
use super::{Diagnosis, Mending, label, name};
use crate::base::words::listed;
use crate::model::{Error, Problem, Square};
use crate::regions::Grade;
use crate::regions::board::HintBoard;
use crate::regions::deduce::simplest;
use crate::regions::marked::{MarkedBoard, Marks};
use crate::regions::oracle::solutions_up_to_two;
use crate::regions::split::split_regions;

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
        if solutions_up_to_two(&problem, control)? != 1 || !split_regions(&problem).is_empty() {
            return Err(Error::Unverified);
        }
        Ok(Self {
            before: diagnosis.clone(),
            changes,
            grade: grade(&problem)?,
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
            format!("r{}c{} to {}", row + 1, column + 1, name(self.before.problem(), to))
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
    Problem::from_labels(&rows, |region| region.map(|region| label(problem, region)))?
        .with_stars(problem.stars())?
        .with_queens(problem.queens().iter().copied())?
        .with_blocked(squares().filter(|&square| problem.is_blocked(square)))
}

/// The grade of a puzzle with one solution. It is expert as soon as the other rules are stuck, so
/// the expert steps, which are slow to find, are never needed.
fn grade(problem: &Problem) -> Result<Grade, Error> {
    let board = HintBoard::<4>::new(&problem.rules()?)?;
    let stars = board.set(problem.queens().iter().copied());
    let open = board.set(Square::all(problem.size()).filter(|&it| !problem.is_blocked(it)));
    let (mut at, mut grade) =
        (MarkedBoard::new(&board, Marks { stars, free: open - stars }), Grade::Easy);
    while !at.is_solved() {
        let Some((rule, finding)) = simplest(&at, Grade::Hard) else { return Ok(Grade::Expert) };
        at.apply(finding.decision);
        grade = grade.max(rule.grade());
    }
    Ok(grade)
}

//! The rules of queens on a square board. A placement may have 10⁸, so one pass judges it.

use super::{Breach, Claim, Referee, Ruling, stars};
use crate::base::Stopped;
use crate::base::words::counted;
use crate::model::{Attempt, Fault, FaultKind, Problem, Square};

const QUEENS_BETWEEN_CHECKS: usize = 1 << 16;

/// One placement under judgement, with what its faults need for their words.
pub(super) struct Case<'a> {
    pub problem: &'a Problem,
    pub attempt: Attempt<'a>,
    pub claim: Claim,
}

impl Case<'_> {
    pub fn noun(&self) -> String {
        format!("{}{}", if self.claim == Claim::Given { "given " } else { "" }, self.problem.noun())
    }

    pub fn name(&self, square: Square) -> String {
        square.describe(self.attempt.origin())
    }

    pub fn fault(&self, kind: FaultKind, squares: &[Square], message: String) -> Fault {
        Fault::new(kind, squares, format!("{message}, counting from {}", self.attempt.origin()))
    }
}

impl Referee<'_> {
    pub(super) fn judge_queens(
        &mut self,
        problem: &Problem,
        attempt: Attempt<'_>,
        claim: Claim,
        ruling: &mut Ruling,
    ) -> Result<(), Stopped> {
        let (case, own, wanted) =
            (&Case { problem, attempt, claim }, attempt.shape(), problem.shape());
        if own != wanted {
            let message = || format!("it has {own}, and the problem has {wanted}");
            ruling.add(Breach::Size, || Fault::new(FaultKind::Size, &[], message()));
            return Ok(());
        } else if !attempt.is_in_rows() {
            let queens = || counted(problem.size() * problem.stars(), problem.noun());
            let message =
                || format!("its pieces are not {} on as many squares of the board", queens());
            ruling.add(Breach::Pieces, || Fault::new(FaultKind::Pieces, &[], message()));
            return Ok(());
        }
        if claim == Claim::Solution {
            gaps(case, ruling);
        }
        if problem.stars() == 1 {
            self.attacks(case, ruling)?;
        } else {
            let mut stars = Vec::from_iter(attempt.queens());
            stars.sort_unstable();
            stars.iter().for_each(|&star| trespass(case, star, ruling));
            stars::judge(case, &stars, ruling);
        }
        for &given in problem.queens().iter().filter(|&&given| !attempt.has_queen(given)) {
            let message =
                || format!("the given {} on {} is not there", case.noun(), case.name(given));
            ruling.add(Breach::Given, || case.fault(FaultKind::Given, &[given], message()));
        }
        Ok(())
    }

    /// A bit for each line tells that a queen is attacked. Only then is her attacker sought.
    fn attacks(&mut self, case: &Case, ruling: &mut Ruling) -> Result<(), Stopped> {
        let Case { problem, attempt, .. } = *case;
        let has_conditions = problem.has_conditions();
        self.taken.reset(6 * problem.size())?;
        for (index, queen) in attempt.queens().enumerate() {
            if (index + 1).is_multiple_of(QUEENS_BETWEEN_CHECKS) {
                self.control.check()?;
            }
            let mut is_attacked = false;
            each_line(problem, queen, |breach, line| {
                if !self.taken.insert(line) {
                    is_attacked = true;
                    ruling.note(breach);
                }
            });
            if corners(problem, queen).any(|corner| attempt.has_queen(corner)) {
                is_attacked = true;
                ruling.note(Breach::Touch);
            }
            if is_attacked && ruling.has_room() {
                name_attackers(case, index, queen, ruling);
            }
            if has_conditions {
                trespass(case, queen, ruling);
            }
        }
        Ok(())
    }
}

/// Visits each line through `square` that may hold only one queen, as the breach that two would
/// be and a number below 6n. A region puzzle has no diagonals, and a hole has no region.
#[inline(always)]
fn each_line(problem: &Problem, square: Square, mut visit: impl FnMut(Breach, usize)) {
    let (size, Square { row, column }) = (problem.size(), square);
    visit(Breach::Row, row);
    visit(Breach::Column, size + column);
    if !problem.has_regions() {
        visit(Breach::RisingDiagonal, 2 * size + row + column);
        visit(Breach::FallingDiagonal, 5 * size + row - column);
    } else if let Some(region) = problem.region(square) {
        visit(Breach::Region, 2 * size + region);
    }
}

/// The squares that a queen of a region puzzle touches, other than along her lines.
fn corners(problem: &Problem, queen: Square) -> impl Iterator<Item = Square> {
    let leaps: &[_] =
        if problem.has_regions() { &[(-1, -1), (-1, 1), (1, -1), (1, 1)] } else { &[] };
    leaps.iter().filter_map(move |&leap| queen.after(leap, problem.size()))
}

/// Adds a fault for each of the `earlier` queens that attacks `queen`.
#[cold]
fn name_attackers(case: &Case, earlier: usize, queen: Square, ruling: &mut Ruling) {
    let (problem, mut own_lines) = (case.problem, Vec::new());
    each_line(problem, queen, |_, line| own_lines.push(line));
    for other in case.attempt.queens().take(earlier) {
        let mut shared = None;
        each_line(problem, other, |breach, line| {
            shared = shared.or(own_lines.contains(&line).then_some(breach));
        });
        let touch = || corners(problem, queen).any(|at| at == other).then_some(Breach::Touch);
        if let Some(breach) = shared.or_else(touch) {
            ruling.add(breach, || attack(case, breach, [other, queen]));
        }
    }
}

pub(super) fn attack(case: &Case, breach: Breach, [first, second]: [Square; 2]) -> Fault {
    let label = case.problem.region(first).and_then(|region| case.problem.short_label(region));
    let (kind, verb) = match (breach, label) {
        (Breach::Region, None) => (FaultKind::Region, "are in the same region"),
        (Breach::Region, Some(it)) => {
            (FaultKind::Region, &*format!("are in the same region, `{it}`"))
        }
        (Breach::Row, _) => (FaultKind::Attack, "attack each other along a row"),
        (Breach::Column, _) => (FaultKind::Attack, "attack each other along a column"),
        (Breach::Touch, _) => (FaultKind::Attack, "touch"),
        _ => (FaultKind::Attack, "attack each other along a diagonal"),
    };
    let (noun, one, other) = (case.noun(), case.name(first), case.name(second));
    case.fault(kind, &[first, second], format!("the {noun}s on {one} and {other} {verb}"))
}

fn gaps(case: &Case, ruling: &mut Ruling) {
    let origin = case.attempt.origin();
    for (row, column) in case.attempt.gaps() {
        let (row, last) = (row + origin, case.problem.size() - 1 + origin);
        match column {
            Some(column) => ruling.add(Breach::OffBoard, || {
                let message =
                    format!("row {row} has column {column}, off a board that ends at {last}");
                case.fault(FaultKind::OffBoard, &[], message)
            }),
            // With several stars, the count of each row names an empty one.
            None if case.problem.stars() > 1 => {}
            None => ruling.add(Breach::EmptyRow, || {
                case.fault(FaultKind::EmptyRow, &[], format!("row {row} has no queen"))
            }),
        }
    }
}

fn trespass(case: &Case, queen: Square, ruling: &mut Ruling) {
    let problem = case.problem;
    let (breach, kind, place) = if !problem.is_blocked(queen) {
        return;
    } else if problem.is_excluded(queen) {
        (Breach::Excluded, FaultKind::Diagonal, "an excluded diagonal")
    } else if problem.has_regions() && problem.region(queen).is_none() {
        (Breach::Blocked, FaultKind::Blocked, "a hole")
    } else {
        (Breach::Blocked, FaultKind::Blocked, "a blocked square")
    };
    let message = || format!("the {} on {} is on {place}", case.noun(), case.name(queen));
    ruling.add(breach, || case.fault(kind, &[queen], message()));
}

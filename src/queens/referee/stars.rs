//! The rules of a Star Battle. Its boards are small, so each is tested in the plainest way.

use super::{Fault, FaultKind};
use crate::base::words::counted;
use crate::queens::{Problem, Square};

/// The faults of these stars but for the problem's conditions. Unless they claim to be all, only
/// too many in a line are a fault. Lines are numbered from `origin`.
pub fn faults(problem: &Problem, stars: &[Square], are_all: bool, origin: usize) -> Vec<Fault> {
    let (size, wanted) = (problem.size(), problem.stars());
    let noun = if are_all { "star" } else { "given star" };
    let mut faults = Vec::new();
    for &first in stars {
        let later = [(0, 1), (1, -1), (1, 0), (1, 1)].map(|(down, right)| {
            Square::new(first.row + down, first.column.wrapping_add_signed(right))
        });
        for second in later.into_iter().filter(|square| stars.binary_search(square).is_ok()) {
            let [a, b] = [first, second].map(|square| square.describe(size, origin));
            let message = format!("the {noun}s on {a} and {b} touch");
            faults.push(Fault::new(FaultKind::Attack, &[first, second], message));
        }
    }
    for kind in [FaultKind::Row, FaultKind::Column, FaultKind::Region] {
        let mut held = vec![Vec::new(); size];
        for &star in stars {
            let line = match kind {
                FaultKind::Row => Some(star.row),
                FaultKind::Column => Some(star.column),
                _ => problem.region(star),
            };
            line.into_iter().for_each(|line| held[line].push(star));
        }
        for (line, own) in held.iter().enumerate() {
            if own.len() > wanted || (are_all && own.len() < wanted) {
                let (name, found) = (name(problem, kind, line, origin), counted(own.len(), noun));
                faults.push(Fault::new(kind, own, format!("{name} has {found}, not {wanted}")));
            }
        }
    }
    faults
}

fn name(problem: &Problem, kind: FaultKind, line: usize, origin: usize) -> String {
    if kind != FaultKind::Region {
        return format!("{} {}", kind.name(), line + origin);
    }
    let by_square = || {
        let first =
            Square::all(problem.size()).find(|&square| problem.region(square) == Some(line));
        let first = first.expect("a region has a square").describe(problem.size(), origin);
        format!("the region of {first}")
    };
    problem.short_label(line).map_or_else(by_square, |label| format!("region `{label}`"))
}

//! The rules of a Star Battle. Its boards are small, so each is tested in the plainest way.

use super::queens::{Case, attack};
use super::{Breach, Claim, Ruling};
use crate::base::words::counted;
use crate::model::{FaultKind, Square};

/// Judges whether these `stars`, in reading order, touch, and how many each line has.
pub(super) fn judge(case: &Case, stars: &[Square], ruling: &mut Ruling) {
    let (problem, wanted) = (case.problem, case.problem.stars());
    for &first in stars {
        let later = [(0, 1), (1, -1), (1, 0), (1, 1)].map(|leap| first.after(leap, problem.size()));
        for second in later.into_iter().flatten().filter(|at| stars.binary_search(at).is_ok()) {
            ruling.add(Breach::Touch, || attack(case, Breach::Touch, [first, second]));
        }
    }
    for (kind, breach) in [
        (FaultKind::Row, Breach::StarsInRow),
        (FaultKind::Column, Breach::StarsInColumn),
        (FaultKind::Region, Breach::StarsInRegion),
    ] {
        let mut held = vec![Vec::new(); problem.size()];
        for &star in stars {
            let line = match kind {
                FaultKind::Row => Some(star.row),
                FaultKind::Column => Some(star.column),
                _ => problem.region(star),
            };
            line.into_iter().for_each(|line| held[line].push(star));
        }
        for (line, own) in held.iter().enumerate() {
            if own.len() > wanted || (case.claim == Claim::Solution && own.len() < wanted) {
                ruling.add(breach, || {
                    let (name, found) = (name(case, kind, line), counted(own.len(), &case.noun()));
                    case.fault(kind, own, format!("{name} has {found}, not {wanted}"))
                });
            }
        }
    }
}

fn name(case: &Case, kind: FaultKind, line: usize) -> String {
    if kind != FaultKind::Region {
        return format!("{kind} {}", line + case.attempt.origin());
    }
    let by_square = || {
        let first =
            case.problem.shape().squares().find(|&at| case.problem.region(at) == Some(line));
        format!("the region of {}", case.name(first.expect("a region has a square")))
    };
    case.problem.short_label(line).map_or_else(by_square, |label| format!("region `{label}`"))
}

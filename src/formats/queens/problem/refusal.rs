//! The refusals that several formats share.

use crate::base::words::excerpt;
use crate::model::{Problem, ReadErrorKind};

pub(super) fn other_size(stated: impl ToString, size: usize) -> ReadErrorKind {
    let stated = excerpt(&stated.to_string());
    ReadErrorKind::Inconsistent(format!(
        "this states a size of {stated}, but the board has n = {size}; correct or remove one of them"
    ))
}

pub(super) fn other_stars(stated: impl ToString, problem: &Problem) -> ReadErrorKind {
    let stated = excerpt(&stated.to_string());
    let asks = format!("this asks for {stated} stars in each row, column and region");
    ReadErrorKind::Inconsistent(match problem.stated_stars() {
        Some(stars) => format!("{asks}, and the puzzle also states {stars}; correct one of them"),
        None if problem.has_regions() => {
            let size = problem.size();
            format!("{asks}, which cannot be meant for n = {size}; state the stars of one row")
        }
        None => format!("{asks}, but the board has no regions; give a grid of regions"),
    })
}

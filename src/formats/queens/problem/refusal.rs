//! The refusals that several formats share.

use crate::formats::queens::ReadErrorKind;
use crate::formats::text::excerpt;

pub(super) fn other_size(stated: impl ToString, size: usize) -> ReadErrorKind {
    let stated = excerpt(&stated.to_string());
    ReadErrorKind::Inconsistent(format!(
        "this states a size of {stated}, but the board has n = {size}; correct or remove one of them"
    ))
}

pub(super) fn other_stars(stars: impl ToString) -> ReadErrorKind {
    let stars = excerpt(&stars.to_string());
    ReadErrorKind::Inconsistent(format!(
        "this asks for {stars} stars in each row, column and region, and only 1 is supported; \
         give a puzzle with one star"
    ))
}

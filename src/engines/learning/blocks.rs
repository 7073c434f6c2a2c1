//! The rule that pieces may not touch, in the form in which players use it.
//!
//! A block of 2 × 2 squares holds at most one piece. Two neighbouring rows of a Star Battle need
//! nearly as many stars as they have blocks:
//!
//! ```text
//!     | * . | . . | . . | . * | . . |      five blocks, four stars:
//!     | . . | * . | . . | . . | . * |      exactly one block is empty
//! ```
//!
//! So each block gets a variable for "it is empty", and each two lines a quota of those.

use super::limits::Limits;
use super::trail::Literal;
use crate::model::Square;
use crate::rules::{Family, Quota, Rules};

pub fn add(rules: &Rules, limits: &mut Limits) {
    let size = rules.size;
    // A block is known by its lower right square, which may be off the board.
    let lines = |last: usize| last.saturating_sub(1)..size.min(last + 1);
    let mut empty = Vec::new();
    for corner in Square::all(size + 1) {
        let squares =
            lines(corner.row).flat_map(|r| lines(corner.column).map(move |c| r * size + c));
        let is_empty = limits.new_variable();
        limits.require(Quota::Exactly(1), squares.map(Literal::taken).chain([is_empty]));
        empty.push(is_empty);
    }
    for &(family, quota) in &rules.quotas {
        let (Family::Rows | Family::Columns, Quota::Exactly(each @ 2..)) = (family, quota) else {
            continue;
        };
        let (across, along) = if family == Family::Rows { (size + 1, 1) } else { (1, size + 1) };
        for (line, first) in (1..size).flat_map(|line| [(line, 0), (line, 1)]) {
            let blocks =
                (first..=size).step_by(2).map(|place| empty[line * across + place * along]);
            limits.require(Quota::Exactly(2 * each), blocks.map(|is_empty| !is_empty));
        }
    }
}

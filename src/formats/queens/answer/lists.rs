//! Lists of numbers, before it is known what they mean.

use std::ops::Range;

use super::role::LabelRole;
use crate::model::{Error, MAX_PLACEMENT_SIZE, ReadError, ReadErrorKind};

/// The most lists of numbers in one answer.
const MAX_LISTS: usize = 100_000_000;

#[derive(Default)]
pub(super) struct Lists {
    pub numbers: Vec<i32>,
    pub lists: Vec<List>,
}

#[derive(Clone)]
pub(super) struct List {
    /// Its part of [`Lists::numbers`].
    pub numbers: Range<usize>,
    /// Its part of the text.
    pub span: Range<usize>,
    pub line: usize,
    /// Lists have the same group if they share the bracket around them or, without one, a line.
    pub group: usize,
    pub shape: ListShape,
    pub role: LabelRole,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ListShape {
    /// `1 3 0 2`
    Line,
    /// Each number alone on its line.
    Upright,
    /// `[1, 3, 0, 2]`
    Bracketed,
    /// `queen(1, 2)` or `board[3]`, which may be code.
    Call,
}

impl List {
    pub fn len(&self) -> usize {
        self.numbers.len()
    }

    pub fn of<'a>(&self, numbers: &'a [i32]) -> &'a [i32] {
        &numbers[self.numbers.clone()]
    }
}

impl Lists {
    pub fn push(&mut self, list: List) -> Result<(), ReadError> {
        if self.lists.len() == MAX_LISTS {
            let message =
                format!("the answer is over the limit of {MAX_LISTS} lists; check it in parts");
            return Err(ReadErrorKind::Inconsistent(message).on_line(list.line));
        }
        self.lists.push(list);
        Ok(())
    }
}

/// Refuses a list as soon as it is longer than any placement may be.
pub(super) fn require_checkable(length: usize, line: usize) -> Result<(), ReadError> {
    Error::unless_within("checking a placement", length, MAX_PLACEMENT_SIZE)
        .map_err(|error| ReadErrorKind::Problem(error).on_line(line))
}

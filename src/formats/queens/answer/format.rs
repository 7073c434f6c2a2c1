//! What each reader is given and gives back.

use crate::ask::check;
use crate::model::{Answer, AnswerFormat, Base, Options, Problem};

/// What is known about an answer before it is read.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Context<'a> {
    pub format: Option<AnswerFormat>,
    pub base: Option<Base>,
    pub problem: Option<&'a Problem>,
    /// The size of the problem, or else one that the text states at its top.
    pub size: Option<usize>,
    /// The size of the placements that an earlier reader found.
    pub found_size: Option<usize>,
}

impl Context<'_> {
    pub fn names(&self, format: AnswerFormat) -> bool {
        self.format == Some(format)
    }

    /// The size and the stars of the problem, if it has several in a row.
    pub fn stars(&self) -> Option<(usize, usize)> {
        self.problem.map(|problem| (problem.size(), problem.stars())).filter(|&(_, k)| k > 1)
    }

    /// Two ways to read a text are only worth telling apart if one of them is right.
    pub fn is_right(&self, answer: &Answer) -> bool {
        check(self.problem, answer, &Options::new()).is_ok_and(|report| report.is_valid())
    }
}

/// The placements that a text has in one format.
pub(super) struct Found {
    pub format: AnswerFormat,
    pub answer: Answer,
}

/// The work of a reader that met its format.
pub(super) struct Taken {
    pub found: Vec<Found>,
    /// The text, with marks for what was taken from it.
    pub rest: String,
}

impl Taken {
    pub fn new(format: AnswerFormat, answer: Answer, rest: String) -> Self {
        let found = if answer.is_empty() { Vec::new() } else { vec![Found { format, answer }] };
        Self { found, rest }
    }
}

//! The formats of answers, and what each reader is given and gives back.

use crate::formats::named::named_formats;
use crate::queens::{self, Answer, Base, Options, Problem};

named_formats! {
    /// A way to write an answer.
    pub enum AnswerFormat {
        /// Each row's column, a list for each placement: 1 3 0 2
        Columns = "columns",
        /// Lists of columns, each after its serial number
        Table = "table",
        /// A row and a column for each queen: (0,1) (1,3) (2,0) (3,2)
        Pairs = "pairs",
        /// Squares by name or in words: b4 d3 a2 c1, {0: 1, 1: 3, ...}, row 0 column 1
        Squares = "squares",
        /// Boards of 0 and 1
        Matrix = "matrix",
        /// Drawn boards, one under another or in a literal: .Q.. ...Q Q... ..Q.
        Boards = "boards",
        /// Drawn boards beside each other
        SideBySide = "side-by-side",
        /// JSON or JSON Lines that hold lists of columns, pairs, matrices or boards
        Json = "json",
        /// A record for each placement, queen or row, perhaps under a header
        Csv = "csv",
        /// The models of an ASP solver: queen(1,2) queen(2,4) ...
        Asp = "asp",
        /// The models of a SAT solver, for the formula that export writes
        Dimacs = "dimacs",
        /// The number of solutions
        Count = "count",
        /// A claim that there is no solution: [], No solution, UNSAT
        NoSolution = "none",
    }
}

/// What is known about an answer before it is read.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Hints<'a> {
    pub format: Option<AnswerFormat>,
    pub base: Option<Base>,
    pub problem: Option<&'a Problem>,
    /// The size of the problem, or else one that the text states at its top.
    pub size: Option<usize>,
    /// The size of the placements that an earlier reader found.
    pub found_size: Option<usize>,
}

impl Hints<'_> {
    pub fn names(&self, format: AnswerFormat) -> bool {
        self.format == Some(format)
    }

    /// The size and the stars of the problem, if it has several in a row.
    pub fn stars(&self) -> Option<(usize, usize)> {
        self.problem.map(|problem| (problem.size(), problem.stars())).filter(|&(_, k)| k > 1)
    }

    /// Two ways to read a text are only worth telling apart if one of them is right.
    pub fn is_right(&self, answer: &Answer) -> bool {
        queens::check(self.problem, answer, &Options::new()).is_ok_and(|report| report.is_valid())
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

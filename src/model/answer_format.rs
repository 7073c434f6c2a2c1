//! The formats in which an answer may be written.

use crate::base::named_enum;

named_enum! {
    /// A way to write an answer.
    #[non_exhaustive]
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

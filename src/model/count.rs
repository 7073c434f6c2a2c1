//! A number of solutions, and the work that it took.

use std::fmt;

use serde::Serialize;

use super::{Natural, Problem, Shape, as_text};

/// A number of solutions. It serialises as `{"n":8,"count":"92","complete":true}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Count {
    #[serde(flatten)]
    shape: Shape,
    #[serde(rename = "count")]
    solutions: Natural,
    complete: bool,
    /// Absent unless the problem asks for the most of some kind or for a range, and null if nothing fits.
    #[serde(skip_serializing_if = "Option::is_none")]
    placed: Option<Option<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    half_turn: Option<Natural>,
    #[serde(skip_serializing_if = "Option::is_none")]
    quarter_turn: Option<Natural>,
    #[serde(skip)]
    by_number: Vec<Count>,
}

impl Count {
    /// The count of a search that stops as soon as it reaches `limit`.
    pub(crate) fn new(problem: &Problem, solutions: Natural, limit: Option<u128>) -> Self {
        let complete = limit.is_none_or(|limit| solutions < limit);
        let placed = problem.kind_of_most().map(|_| None);
        let (half_turn, quarter_turn, by_number) = Default::default();
        Self {
            shape: problem.shape(),
            solutions,
            complete,
            placed,
            half_turn,
            quarter_turn,
            by_number,
        }
    }

    /// The count of a range of pieces, from that of each number.
    pub(crate) fn of_range(problem: &Problem, counts: Vec<(usize, Self)>) -> Self {
        let by_number = Vec::from_iter(counts.into_iter().map(|(number, it)| it.placing(number)));
        let sum = Natural(by_number.iter().map(|count| &count.solutions.0).sum());
        let complete = by_number.iter().all(Self::is_complete);
        Self { complete, by_number, ..Self::new(problem, sum, None) }
    }

    pub(crate) fn placing(self, number: usize) -> Self {
        Self { placed: Some(Some(number)), ..self }
    }

    pub(crate) fn with_turns(self, [half_turn, quarter_turn]: [Option<Natural>; 2]) -> Self {
        Self { half_turn, quarter_turn, ..self }
    }

    pub(crate) fn with_placed(self, placed: Option<usize>) -> Self {
        Self { placed: self.placed.map(|_| placed), ..self }
    }

    /// The number of solutions found.
    pub fn solutions(&self) -> Natural {
        self.solutions.clone()
    }

    /// The number, for a problem of queens or stars. Their engines count in 128 bits.
    pub(crate) fn of_queens(&self) -> u128 {
        self.solutions.to_u128().expect("a count of queens was made from a u128")
    }

    /// False if the search stopped at its [limit](super::Options::limit), so there may be more.
    pub fn is_complete(&self) -> bool {
        self.complete
    }

    /// What [`most`](crate::pieces::most) gives for the problem, or the number of pieces in one
    /// line of a [table](Self::by_number).
    pub fn placed(&self) -> Option<usize> {
        self.placed.flatten()
    }

    /// For a [range](crate::pieces::Amount::Between) of pieces, the count of each number in it.
    /// This count is then their sum. For any other problem it is empty.
    ///
    /// ```
    /// use queenside::queens::{self, Options, Problem};
    ///
    /// let problem = Problem::new(4).with_pieces("queen=2..4".parse()?)?;
    /// let table = queens::count(&problem, &Options::new())?;
    /// assert_eq!(Vec::from_iter(table.by_number().iter().map(|it| it.solutions())), [44, 24, 2]);
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn by_number(&self) -> &[Self] {
        &self.by_number
    }

    /// In a whole count of [unique](super::Options::unique) solutions, how many of all solutions a
    /// half turn leaves as they are.
    pub fn half_turn(&self) -> Option<Natural> {
        self.half_turn.clone()
    }

    /// Like [`half_turn`](Self::half_turn), if a quarter turn keeps the board and the moves.
    pub fn quarter_turn(&self) -> Option<Natural> {
        self.quarter_turn.clone()
    }
}

/// The work that a textbook method did, which is the same on every run and machine. It displays as
/// a line for each figure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Stats {
    #[serde(rename = "queens_placed", serialize_with = "as_text")]
    pub(crate) placed: u64,
    #[serde(rename = "queens_taken_back", serialize_with = "as_text")]
    pub(crate) taken_back: u64,
    #[serde(rename = "squares_tested", serialize_with = "as_text")]
    pub(crate) tested: u64,
}

impl Stats {
    /// How often a queen was put on the board. Given queens are placed as the others are.
    pub fn queens_placed(&self) -> u64 {
        self.placed
    }

    /// How often a queen was taken off again. A search that runs to its end takes back every one.
    pub fn queens_taken_back(&self) -> u64 {
        self.taken_back
    }

    /// How often a square was looked at. `scan` and `sets` test all of each row that they enter,
    /// `bitmask` meets only the safe squares, and `forward` tests each queen against the squares
    /// that the empty rows have left.
    pub fn squares_tested(&self) -> u64 {
        self.tested
    }
}

impl fmt::Display for Stats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { placed, taken_back, tested } = self;
        write!(
            f,
            "queens placed: {placed}\nqueens taken back: {taken_back}\nsquares tested: {tested}"
        )
    }
}

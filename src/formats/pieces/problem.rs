//! A board for other pieces: `7x9`, a grid of any shape, or any board that queens can have.

use super::around::{self, sides};
use super::grid::{self, Cell};
use crate::formats::queens::{self, ProblemFormat, ReadError, ReadErrorKind};
use crate::formats::text::{Grid, TextErrorKind, fold, numbered};
use crate::pieces::{Amount, Army, Error, Kind, Problem};

/// A problem, for the module that answers it best.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// One for [`crate::queens`], which has the larger limits, the journals and the regions.
    Queens(crate::queens::Problem),
    /// Any other.
    Pieces(Problem),
}

/// Reads a flat board for `army`: a size such as `8` or `7x9`, a grid of any shape with a letter
/// for each given piece, or a board in any [format for queens](ProblemFormat).
///
/// ```
/// use queenside::formats::pieces::read_problem;
///
/// let problem = read_problem("K..x/..../....", "king=2,rook=1".parse()?)?;
/// assert_eq!((problem.height(), problem.width(), problem.given().len()), (3, 4, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the text is none of these, the board is too large, or a given piece is not in the army.
pub fn read_problem(text: &str, army: Army) -> Result<Problem, ReadError> {
    let reader = ProblemReader::new(queens::ProblemReader::new()).pieces(army.clone());
    match reader.read(text)? {
        Question::Queens(board) => Ok(Problem::on_board_of(&board, army)?),
        Question::Pieces(problem) => Ok(problem),
    }
}

/// Reads a problem with the options that the program has for other pieces and boards.
#[derive(Clone, Debug)]
#[must_use]
pub struct ProblemReader {
    queens: queens::ProblemReader,
    army: Option<Army>,
    is_torus: bool,
}

impl ProblemReader {
    /// A reader that does as `queens` does, and also reads `7x9`.
    pub fn new(queens: queens::ProblemReader) -> Self {
        Self { queens, army: None, is_torus: false }
    }

    /// Places this army. Without one, a grid must be square, so that a slip in it is caught.
    pub fn pieces(self, army: impl Into<Option<Army>>) -> Self {
        Self { army: army.into(), ..self }
    }

    /// Joins opposite edges.
    pub fn torus(self, is_torus: bool) -> Self {
        Self { is_torus, ..self }
    }

    /// Reads one problem.
    ///
    /// # Errors
    /// As for [`read_problem`].
    pub fn read(&self, text: &str) -> Result<Question, ReadError> {
        use ProblemFormat::{Csv, Fen, Grid, Json, Size};
        let sides = (text.len() < 100 && self.queens.may_read(&[Size])).then(|| sides(&fold(text)));
        let problem = match sides.flatten() {
            Some([height, width]) if height == width => {
                return self.on(crate::queens::Problem::new(width));
            }
            Some([height, width]) => Problem::new(height, width, self.army())?,
            None if self.army.is_none() || !self.queens.may_read(&[Grid, Fen, Json, Csv]) => {
                return self.on(self.queens.read(text)?);
            }
            None => match self.read_any_grid(text)? {
                Question::Pieces(problem) => problem,
                queens => return Ok(queens),
            },
        };
        Ok(Question::Pieces(problem.on_torus(self.is_torus)))
    }

    fn army(&self) -> Army {
        self.army.clone().unwrap_or_default()
    }

    fn on(&self, board: crate::queens::Problem) -> Result<Question, ReadError> {
        let army = self.army();
        let usual = [Amount::Side, Amount::Exactly(board.size())].map(|all| [(Kind::Queen, all)]);
        if !self.is_torus && usual.iter().any(|usual| army.parts() == usual) {
            return Ok(Question::Queens(board));
        }
        Ok(Question::Pieces(Problem::on_board_of(&board, army)?.on_torus(self.is_torus)))
    }

    /// The reader for queens knows more spellings, so it has every board that it can.
    fn read_any_grid(&self, text: &str) -> Result<Question, ReadError> {
        let folded = fold(text);
        if !self.is_torus {
            around::refuse_torus(&folded)?;
        }
        let own = grid::grids(&folded);
        let is_new = |grid: &Grid<Cell>| {
            let has_others = grid::pieces(grid.rows()).any(|piece| piece.0 != Kind::Queen);
            grid.height() > 1 && (has_others || grid.row(0).len() != grid.height())
        };
        let refusal = match own.as_deref() {
            Ok([grid]) if is_new(grid) => None,
            _ => match self.queens.read(text) {
                Ok(board) => {
                    let has_others = |line: &&str| {
                        line.contains(|c| Kind::from_letter(c).is_some_and(|k| k != Kind::Queen))
                    };
                    let mut lines = numbered(&folded)
                        .filter(|line| has_others(&line.1) && !board.has_regions());
                    lines.try_for_each(|(number, line)| grid::refuse_row(number, line))?;
                    return self.on(board);
                }
                Err(refusal) => Some(refusal),
            },
        };
        let is_of_cells = |refusal: &ReadError| {
            use ReadErrorKind::{LooksLikeRegions, NotFound, NotSquare, Ragged, Text};
            matches!(
                refusal.kind,
                Text(TextErrorKind::UnknownCell { .. })
                    | NotSquare { .. }
                    | Ragged { .. }
                    | NotFound(_)
                    | LooksLikeRegions
            )
        };
        match (own, refusal) {
            (_, Some(refusal)) if !is_of_cells(&refusal) => Err(refusal),
            (Ok(grids), Some(refusal)) if grids.is_empty() => Err(refusal),
            (Ok(grids), _) if grids.len() > 1 => {
                Err(ReadErrorKind::SecondGrid.at(grids[1].place(0)))
            }
            (grids, _) => self.drawn(&grids?[0], &folded).map(Question::Pieces),
        }
    }

    fn drawn(&self, grid: &Grid<Cell>, text: &str) -> Result<Problem, ReadError> {
        let (height, width) = (grid.height(), queens::drawn::require_rectangle(grid)?);
        let problem = Problem::new(height, width, self.army())?;
        if text.contains('*') && !grid.rows().any(|row| row.contains(&Cell::Free)) {
            return Err(queens::drawn::star_in_doubt(grid));
        }
        around::check(grid, text, [height, width])?;
        let blocked = grid::cells(grid.rows()).filter(|cell| cell.0 == Cell::Blocked);
        let problem = problem.with_blocked(blocked.map(|cell| cell.1))?;
        grid::pieces(grid.rows()).try_fold(problem, |problem, piece| {
            let place = grid.place(piece.1.row).in_cell(piece.1.column);
            problem.with_given([piece]).map_err(|error| ReadErrorKind::Pieces(error).at(place))
        })
    }
}

impl From<Error> for ReadError {
    fn from(error: Error) -> Self {
        ReadErrorKind::Pieces(error).into()
    }
}

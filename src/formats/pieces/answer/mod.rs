//! Answers about other pieces and boards.
//!
//! | File | Format |
//! |---|---|
//! | `json` | The objects that this crate writes |
//! | `boards` | Grids of letters |
//! | `terminal` | Boards as `--format board` draws them |
//! | `numbers` | A count, a SAT solver's models, and lists of columns |
//!
//! Where each row of a square board has one piece, every format for queens is read too.

mod boards;
mod json;
mod numbers;
mod terminal;

use crate::formats::ReadErrorKind::Text;
use crate::formats::queens::{self, AnswerFormat, ReadError, ReadErrorKind};
use crate::formats::text::TextErrorKind::UnknownCell;
use crate::formats::text::{after_label, fold, numbered};
use crate::pieces::{Answer, Army, Arrangement, Kind, Natural, Problem};
use crate::queens::{Base, Square};

const WANTED: &str = "placement; write a grid with a letter for each piece, such as `K.N/.../R..`";

/// Reads the output of anyone's program.
///
/// ```
/// use queenside::formats::pieces::AnswerReader;
/// use queenside::pieces::Problem;
///
/// let problem = Problem::new(1, 3, "king=1,knight=1".parse()?)?;
/// let reading = AnswerReader::new().read("K.N\n\nN.K", &problem)?;
/// assert_eq!(reading.answer.arrangements().len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct AnswerReader {
    format: Option<AnswerFormat>,
    base: Option<Base>,
}

/// An answer, and how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AnswerReading {
    /// What the text claims.
    pub answer: Answer,
    /// The format that it is in.
    pub read_as: AnswerFormat,
    /// The lines, counted from 1, that have text but no part in the answer.
    pub passed_over: Vec<usize>,
}

/// Arrangements, each with its first line.
type Found = Vec<(usize, Arrangement)>;

impl AnswerReading {
    fn of_count(count: Natural) -> Self {
        Self {
            answer: Answer::of_count(count),
            read_as: AnswerFormat::Count,
            passed_over: Vec::new(),
        }
    }

    /// `is_read` tells the lines that have a part in the answer.
    fn new(
        found: Found,
        read_as: AnswerFormat,
        text: &str,
        is_read: impl Fn(usize) -> bool,
    ) -> Self {
        let others = numbered(text)
            .filter(|&(number, line)| !is_read(number) && line.contains(char::is_alphanumeric));
        Self {
            answer: Answer::of_lines(found),
            read_as,
            passed_over: others.map(|line| line.0).collect(),
        }
    }
}

impl AnswerReader {
    /// A reader that tells the format from the text.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads only what is in this format.
    pub fn format(self, format: impl Into<Option<AnswerFormat>>) -> Self {
        Self { format: format.into(), ..self }
    }

    /// Counts columns from this number. Without it, they count from 1 if some list holds the width
    /// of the board and none holds 0.
    pub fn base(self, base: impl Into<Option<Base>>) -> Self {
        Self { base: base.into(), ..self }
    }

    /// Reads an answer to `problem`.
    ///
    /// # Errors
    /// If a line could be a placement or a row but cannot be read as one, or if the text has no
    /// placement and does not say so.
    pub fn read(&self, text: &str, problem: &Problem) -> Result<AnswerReading, ReadError> {
        self.read_for(&fold(text), problem.army(), Some(problem))
    }

    /// Reads an answer whose first placement tells the board, and gives `army` on that flat board
    /// too.
    ///
    /// # Errors
    /// As for [`AnswerReader::read`], and if there is no placement or its board is too large.
    pub fn read_alone(
        &self,
        text: &str,
        army: Army,
    ) -> Result<(Problem, AnswerReading), ReadError> {
        let reading = self.read_for(&fold(text), &army, None)?;
        let first = reading.answer.arrangements().first().ok_or(match reading.read_as {
            AnswerFormat::Count => ReadErrorKind::CountWithoutProblem,
            _ => ReadErrorKind::Problem(crate::queens::Error::NothingToCheck),
        })?;
        Ok((Problem::new(first.height(), first.width(), army)?, reading))
    }

    fn read_for(
        &self,
        text: &str,
        army: &Army,
        problem: Option<&Problem>,
    ) -> Result<AnswerReading, ReadError> {
        use AnswerFormat::{Boards, Columns, Count, Dimacs, Json, SideBySide};
        let may_be =
            |formats: &[AnswerFormat]| self.format.is_none_or(|own| formats.contains(&own));
        let only_kind = if let [(kind, _)] = army.parts() { Some(*kind) } else { None };
        let in_each_row = problem.map_or(only_kind, Problem::kind_in_each_row);
        let is_square = problem.is_none_or(|problem| problem.height() == problem.width());
        let rows = problem.map(Problem::height);

        let mut reading = None;
        if may_be(&[Json]) {
            reading = json::read(text, in_each_row, problem, self.base)?;
        }
        if let Some(problem) = problem.filter(|_| reading.is_none()) {
            // One digit cannot name every column of a larger board.
            let may_be_list =
                |&rows: &usize| in_each_row.is_some() && (rows == 1 || (is_square && rows <= 10));
            let digits_of_list = rows.filter(may_be_list).filter(|_| self.format != Some(Count));
            reading = numbers::count(text, digits_of_list).filter(|_| may_be(&[Count]));
            if reading.is_none() && may_be(&[Dimacs]) {
                reading = numbers::models(text, problem)?;
            }
        }
        let is_for_queens = is_square && problem.is_some_and(Problem::has_one_queen_a_row);
        if reading.is_none() && !is_for_queens && may_be(&[Boards, SideBySide, Json]) {
            reading = boards::read(text, rows).or_else(|error| match &error.kind {
                // Lists of numbers look like a board in the wrong alphabet.
                Text(UnknownCell { .. })
                    if error.place.is_some_and(|place| is_numbers(text, place.line)) =>
                {
                    Ok(None)
                }
                _ => Err(error),
            })?;
        }
        if let (None, Some(kind), Some(problem)) = (&reading, in_each_row, problem)
            && !is_square
            && may_be(&[Columns, Json])
        {
            reading = numbers::lists(text, kind, problem, self.base)?;
        }
        reading
            .map_or_else(|| self.read_as_queens(text, rows, in_each_row.filter(|_| is_square)), Ok)
    }

    /// A claim in words or, if each row has a piece of this `kind`, placements in any format.
    fn read_as_queens(
        &self,
        text: &str,
        rows: Option<usize>,
        kind: Option<Kind>,
    ) -> Result<AnswerReading, ReadError> {
        let board = rows.map(crate::queens::Problem::new);
        let reader = queens::AnswerReader::new().format(self.format).base(self.base);
        let queens::AnswerReading { answer, read_as, passed_over } = match reader
            .problem(board.as_ref())
            .read(text)
        {
            Ok(reading) if kind.is_some() || reading.answer.is_empty() => reading,
            Err(error) if kind.is_some() || error.kind == ReadErrorKind::CountWithoutProblem => {
                return Err(error);
            }
            _ => return Err(ReadErrorKind::NotFound(WANTED).into()),
        };
        let found = answer.iter().map(|attempt| {
            let outside = attempt.gaps().filter_map(|(row, written)| {
                Some(Square::new(
                    row,
                    usize::try_from(written?).ok()?.checked_sub(attempt.origin())?,
                ))
            });
            let pieces = kind.into_iter().cycle().zip(attempt.queens().chain(outside));
            (attempt.line().unwrap_or(1), Arrangement::new(attempt.size(), attempt.size(), pieces))
        });
        let counted = answer.claimed_count().map(|count| Answer::of_count(count.into()));
        Ok(AnswerReading {
            answer: counted.unwrap_or_else(|| Answer::of_lines(found.collect())),
            read_as,
            passed_over,
        })
    }
}

/// Whether a line of `text` has digits, and nothing that is drawn.
fn is_numbers(text: &str, number: usize) -> bool {
    let line = numbered(text).nth(number - 1).map_or("", |line| after_label(line.1));
    line.contains(char::is_numeric)
        && !line.contains(|c: char| c.is_alphabetic() || "._".contains(c))
}

//! Reads answers with the help of what the caller knows.

use std::str::FromStr;

use super::{pieces, queens};
use crate::formats::text::fold;
use crate::model::{Answer, AnswerFormat, Army, Base, Error, Problem, ReadError};

/// Reads the output of anyone's program, in any of the [formats](AnswerFormat).
///
/// ```
/// use queenside::formats::{AnswerFormat, AnswerReader};
/// use queenside::queens::Problem;
///
/// let answer = AnswerReader::new().read("Solution:\nb4 d3 a2 c1")?;
/// assert_eq!((answer.read_as(), answer.passed_over()), (Some(AnswerFormat::Squares), &[1][..]));
///
/// let answer = AnswerReader::new().problem(&Problem::new(8)).read("92")?;
/// assert_eq!(answer.claimed_count(), Some(92.into()));
/// # Ok::<(), queenside::queens::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct AnswerReader<'a> {
    pub(super) format: Option<AnswerFormat>,
    pub(super) base: Option<Base>,
    pub(super) problem: Option<&'a Problem>,
    pub(super) army: Option<Army>,
    pub(super) is_torus: bool,
}

impl<'a> AnswerReader<'a> {
    /// A reader that tells the format from the text.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads only what is in this format, and passes over the rest.
    pub fn format(self, format: impl Into<Option<AnswerFormat>>) -> Self {
        Self { format: format.into(), ..self }
    }

    /// Counts rows and columns from this number. Without it, a list counts from 1 if it holds the
    /// width of the board and no 0, and pairs count from 1 if they hold no 0.
    pub fn base(self, base: impl Into<Option<Base>>) -> Self {
        Self { base: base.into(), ..self }
    }

    /// The problem that the answer is for. It gives the pieces and the board, and tells a count
    /// from a list of digits.
    pub fn problem(self, problem: impl Into<Option<&'a Problem>>) -> Self {
        Self { problem: problem.into(), ..self }
    }

    /// Without a [problem](Self::problem), the answer is for this army on the board of its first
    /// placement. [`Answer::problem`] then has that.
    pub fn pieces(self, army: impl Into<Option<Army>>) -> Self {
        Self { army: army.into(), ..self }
    }

    /// Without a [problem](Self::problem), the board of the first placement is a torus.
    pub fn torus(self, is_torus: bool) -> Self {
        Self { is_torus, ..self }
    }

    /// Reads one answer.
    ///
    /// # Errors
    /// If a line could be a placement, a row, a condition or a size but cannot be read as one, if
    /// two formats disagree, or if the text has no placement and does not say so.
    pub fn read(&self, text: &str) -> Result<Answer, ReadError> {
        let text = &fold(text);
        if self.problem.map_or(self.army.is_some() || self.is_torus, |it| !it.is_n_queens()) {
            return pieces::read_answer(text, self);
        }
        let object = pieces::read_own_json(text, self)?;
        object.map_or_else(|| queens::read_answer(text, self.format, self.base, self.problem), Ok)
    }
}

/// Reads as an [`AnswerReader`] without options does.
///
/// ```
/// use queenside::queens::Answer;
///
/// assert_eq!("1 3 0 2\n2 0 3 1".parse::<Answer>()?.len(), 2);
/// assert!("[]".parse::<Answer>()?.is_empty());
/// # Ok::<(), queenside::queens::Error>(())
/// ```
impl FromStr for Answer {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(AnswerReader::new().read(text)?)
    }
}

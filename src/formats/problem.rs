//! Reads problems with the help of what the caller knows.

use std::str::FromStr;

use super::queens::each::entries;
use super::queens::{read_board, read_regions, read_with_diagonals};
use super::text::fold;
use super::{ProblemFormat, pieces};
use crate::base::words::counted;
use crate::model::{Army, Error, Problem, ReadError, ReadErrorKind};

/// Reads one problem or many, in any of the [formats](ProblemFormat). A size may be a rectangle,
/// such as `7x9`.
///
/// ```
/// use queenside::formats::ProblemReader;
///
/// let text = "AABB/AABB/CCDD/CCDD\nAABB/ABBB/CCDD\n4x1.AAAABBBBCCCCDDDD";
/// let puzzles = Vec::from_iter(ProblemReader::new().stars(1).each(text)?);
/// assert!(puzzles[0].1.is_ok() && puzzles[1].1.is_err() && puzzles[2].1.is_ok());
/// assert!(ProblemReader::new().stars(2).read("4x1.AAAABBBBCCCCDDDD").is_err());
/// # Ok::<(), queenside::queens::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ProblemReader {
    format: Option<ProblemFormat>,
    regions: bool,
    or_regions: bool,
    stars: Option<usize>,
    diagonals: Option<usize>,
    army: Option<Army>,
    is_torus: bool,
}

impl ProblemReader {
    /// A reader that tells the format from the text, and takes a grid for `Q`, `.` and `x`.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads this format, with no guessing.
    pub fn format(self, format: impl Into<Option<ProblemFormat>>) -> Self {
        Self { format: format.into(), ..self }
    }

    /// Reads a grid as regions, whose labels are letters, numbers, emoji, words or colour codes.
    pub fn regions(self, regions: bool) -> Self {
        Self { regions, ..self }
    }

    /// Reads a grid as regions if it can be nothing else.
    pub fn or_regions(self) -> Self {
        Self { or_regions: true, ..self }
    }

    /// Reads regions with so many stars each. A text that states another number is refused.
    pub fn stars(self, stars: impl Into<Option<usize>>) -> Self {
        Self { stars: stars.into(), ..self }
    }

    /// Excludes only the first so many diagonals of an Essence file. A file of CSPLib problem 079
    /// is a longest list, and each of its beginnings is an instance.
    pub fn diagonals(self, diagonals: impl Into<Option<usize>>) -> Self {
        Self { diagonals: diagonals.into(), ..self }
    }

    /// Places this army, and takes a grid of any shape with a letter for each given piece. Without
    /// an army, a grid must be square, so that a slip in it is caught.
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
    /// If the text is in none of the formats, a line that could change the answer is no part of its
    /// format, an option contradicts the text, or the problem is not allowed.
    pub fn read(&self, text: &str) -> Result<Problem, ReadError> {
        use ProblemFormat::{Csv, Fen, Grid, Json, Size};
        let army = self.army.clone().unwrap_or_default();
        let sides =
            (text.len() < 100 && self.may_read(&[Size])).then(|| pieces::sides(&fold(text)));
        let flat = match sides.flatten() {
            Some([height, width]) => Problem::rectangle(height, width)?.with_pieces(army)?,
            None if self.army.is_some() && self.may_read(&[Grid, Fen, Json, Csv]) => {
                pieces::read_grid(text, &army, self.is_torus, || self.read_for_queens(text))?
            }
            None => self.read_for_queens(text)?.with_pieces(army)?,
        };
        Ok(flat.on_torus(self.is_torus)?)
    }

    /// Whether its options leave room for a board without regions in one of these formats.
    fn may_read(&self, formats: &[ProblemFormat]) -> bool {
        let is_bare = !self.regions && self.stars.is_none() && self.diagonals.is_none();
        is_bare && self.format.is_none_or(|format| formats.contains(&format))
    }

    fn read_for_queens(&self, text: &str) -> Result<Problem, ReadError> {
        let refuse = |message: String| Err(ReadErrorKind::Inconsistent(message).into());
        let problem = match (self.regions || self.stars.is_some(), self.format, self.diagonals) {
            (false, format, None) => read_board(text, format),
            (true, format, None) => read_regions(text, format),
            (false, None | Some(ProblemFormat::Essence), Some(d)) => read_with_diagonals(text, d),
            (.., Some(_)) => refuse("only an Essence file has diagonals to choose from".into()),
        };
        let problem = match problem {
            Err(error) if self.or_regions && !self.regions => {
                let is_sure = error.kind == ReadErrorKind::LooksLikeRegions;
                self.clone()
                    .regions(true)
                    .read_for_queens(text)
                    .map_err(|own| if is_sure { own } else { error })?
            }
            problem => problem?,
        };
        match (self.stars, problem.stated_stars()) {
            (Some(asked), Some(stated)) if asked != stated => refuse(format!(
                "the puzzle states {}, but is asked for with {asked}; correct one of them",
                counted(stated, "star")
            )),
            (Some(asked), _) => Ok(problem.with_stars(asked)?),
            (None, _) => Ok(problem),
        }
    }

    /// Reads many: one a line, JSON Lines, or grids parted by empty lines. Each comes with the
    /// number of its first line, from 1. A heading such as `2 stars` holds for those below it that
    /// state none.
    ///
    /// # Errors
    /// With an army or a torus, whose grids could not be told from lists of boards.
    pub fn each(
        self,
        text: &str,
    ) -> Result<impl Iterator<Item = (usize, Result<Problem, ReadError>)>, Error> {
        if self.army.is_some() || self.is_torus {
            let cause =
                "a text of many puzzles is for queens and stars, and takes no pieces or torus";
            return Err(Error::Unsupported(cause.into()));
        }
        Ok(entries(text, |part| self.read(part).ok()).into_iter().map(move |entry| {
            let problem = match (self.read(entry.text), entry.stars) {
                (Ok(problem), Some(stars)) if problem.has_regions() => {
                    self.under_heading(problem, stars)
                }
                (problem, _) => problem,
            };
            (entry.line, problem.map_err(|error| error.in_part_from(entry.line)))
        }))
    }

    fn under_heading(&self, problem: Problem, stars: usize) -> Result<Problem, ReadError> {
        match self.stars {
            Some(asked) if asked != stars => Err(ReadErrorKind::Inconsistent(format!(
                "the heading above states {}, but the puzzle is asked for with {asked}",
                counted(stars, "star")
            ))
            .into()),
            _ if problem.stated_stars().is_some() => Ok(problem),
            _ => Ok(problem.with_stars(stars)?),
        }
    }
}

/// Reads a size or a puzzle in any format. A grid is regions if it can be nothing else.
///
/// ```
/// use queenside::queens::Problem;
///
/// assert_eq!("n = 8".parse(), Ok(Problem::new(8)));
/// assert_eq!("7x9".parse(), Problem::rectangle(7, 9));
/// assert!("AABB/AABB/CCDD/CCDD".parse::<Problem>()?.has_regions());
///
/// let drawn = ". x . .\n. . . .\n. . . .\n. Q . .".parse::<Problem>()?;
/// assert_eq!(drawn, "num(1..4). block(1,2). queen(4,2).".parse()?);
/// # Ok::<(), queenside::queens::Error>(())
/// ```
impl FromStr for Problem {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(ProblemReader::new().or_regions().read(text)?)
    }
}

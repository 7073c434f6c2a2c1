//! Reads problems with the help of what the caller knows.

use super::problem::each::entries;
use super::problem::read_with_diagonals;
use super::{ProblemFormat, ReadError, ReadErrorKind};
use super::{read_problem, read_problem_as, read_regions, read_regions_as};
use crate::base::words::counted;
use crate::queens::Problem;

/// Reads one problem or many, with the options that the program has for that.
///
/// ```
/// use queenside::formats::queens::ProblemReader;
///
/// let text = "AABB/AABB/CCDD/CCDD\nAABB/ABBB/CCDD\n4x1.AAAABBBBCCCCDDDD";
/// let puzzles = Vec::from_iter(ProblemReader::new().stars(1).each(text));
/// assert!(puzzles[0].1.is_ok() && puzzles[1].1.is_err() && puzzles[2].1.is_ok());
/// assert!(ProblemReader::new().stars(2).read("4x1.AAAABBBBCCCCDDDD").is_err());
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct ProblemReader {
    format: Option<ProblemFormat>,
    regions: bool,
    or_regions: bool,
    stars: Option<usize>,
    diagonals: Option<usize>,
}

impl ProblemReader {
    /// A reader that does as [`read_problem`] does.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads this format, with no guessing.
    pub fn format(self, format: impl Into<Option<ProblemFormat>>) -> Self {
        Self { format: format.into(), ..self }
    }

    /// Reads a grid as regions, as [`read_regions`] does.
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

    /// Whether its options leave room for a board without regions in one of these formats.
    pub(crate) fn may_read(&self, formats: &[ProblemFormat]) -> bool {
        let is_bare = !self.regions && self.stars.is_none() && self.diagonals.is_none();
        is_bare && self.format.is_none_or(|format| formats.contains(&format))
    }

    /// Reads one problem.
    ///
    /// # Errors
    /// As for [`read_problem`] and [`read_regions`], and if an option contradicts the text.
    pub fn read(&self, text: &str) -> Result<Problem, ReadError> {
        let refuse = |message: String| Err(ReadErrorKind::Inconsistent(message).into());
        let problem = match (self.regions || self.stars.is_some(), self.format, self.diagonals) {
            (false, None, None) => read_problem(text),
            (false, Some(format), None) => read_problem_as(text, format),
            (true, None, None) => read_regions(text),
            (true, Some(format), None) => read_regions_as(text, format),
            (false, None | Some(ProblemFormat::Essence), Some(d)) => read_with_diagonals(text, d),
            (.., Some(_)) => refuse("only an Essence file has diagonals to choose from".into()),
        };
        let problem = match problem {
            Err(error) if self.or_regions && !self.regions => {
                let is_sure = error.kind == ReadErrorKind::LooksLikeRegions;
                self.regions(true).read(text).map_err(|own| if is_sure { own } else { error })?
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
    pub fn each(self, text: &str) -> impl Iterator<Item = (usize, Result<Problem, ReadError>)> {
        entries(text, |part| self.read(part).ok()).into_iter().map(move |entry| {
            let problem = match (self.read(entry.text), entry.stars) {
                (Ok(problem), Some(stars)) if problem.has_regions() => {
                    self.under_heading(problem, stars)
                }
                (problem, _) => problem,
            };
            (entry.line, problem.map_err(|error| error.in_part_from(entry.line)))
        })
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

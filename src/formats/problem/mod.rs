//! Problems. The file of each format states its grammar.
//!
//! | File | Job |
//! |---|---|
//! | `essence`, `asp` | The formats of those names |
//! | `link`, `line` | Region puzzles that are one word, and puzz.link's saved files |
//! | `drawn`, `regions` | Grids of pieces and blocked squares, and grids of labels |
//! | `statement` | Gathers what the options, the data and its captions state |
//! | `text`, `fields` | A problem in a text, and one in the fields of JSON or CSV |
//! | `remarks` | The lines around the data |
//! | `screenshot` | A problem in pixels |
//! | `each` | Parts a text into its problems |

mod asp;
mod drawn;
mod each;
mod essence;
mod fields;
mod line;
pub(super) mod link;
pub(super) mod regions;
mod remarks;
mod screenshot;
mod statement;
mod text;

use std::str::FromStr;

pub use each::Entry;

use super::json;
use super::names::Name;
use super::text::{LineCounter, advised, refuse};
use crate::base::named_enum;
use crate::model::{Army, Error, Problem, ReadError, ReadErrorKind};
use crate::regions::MAX_HINT_SIZE;
use statement::Statement;

const MAX_HINT_BYTES: usize = 1 << 20;

named_enum! {
    /// A way to write a problem.
    #[non_exhaustive]
    pub enum ProblemFormat {
        /// A board size, such as 8 or n = 8
        Size = "size",
        /// Rows of cells or of regions, drawn or as a literal of a program
        Grid = "grid",
        /// Rows with numbers for runs of free squares, such as x3/3Q/4/1x2
        Fen = "fen",
        /// A list of rows, or an object with a size or a grid and any conditions
        Json = "json",
        /// A table with a field for each square
        Csv = "csv",
        /// An Essence parameter file, with n, init, blocks or diags
        Essence = "essence",
        /// The ASP facts num, block and queen
        Asp = "asp",
        /// A puzz.link address or saved file of a Star Battle
        Link = "link",
        /// A Star Battle's size, stars and labels, such as 4x1.AABBAABBCCDDCCDD
        Line = "line",
    }
}

/// Reads one problem or many, in any of the [formats](ProblemFormat). A size may be a rectangle,
/// such as `7x9`.
///
/// ```
/// use queenside::formats::ProblemReader;
///
/// let text = "AABB/AABB/CCDD/CCDD\nAABB/ABBB/CCDD\n4x1.AAAABBBBCCCCDDDD";
/// let puzzles = Vec::from_iter(ProblemReader::new().stars(1).each(text)?.map(|it| it.value));
/// assert!(puzzles[0].is_ok() && puzzles[1].is_err() && puzzles[2].is_ok());
/// assert!(ProblemReader::new().stars(2).read("4x1.AAAABBBBCCCCDDDD").is_err());
/// # Ok::<(), queenside::queens::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ProblemReader {
    format: Option<ProblemFormat>,
    regions: bool,
    stars: Option<usize>,
    diagonals: Option<usize>,
    army: Option<Army>,
    is_torus: bool,
    is_for_hints: bool,
}

impl ProblemReader {
    /// A reader that tells the format from the text. A grid is regions if it can be nothing else.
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

    /// Refuses a puzzle of over 1 MB of text at once. No board that hints, grades and mends take
    /// needs so much, and reading a huge one would take seconds.
    pub fn for_hints(self, is_for_hints: bool) -> Self {
        Self { is_for_hints, ..self }
    }

    /// Reads one problem. [`Problem::passed_over`] tells the lines that had no part in it.
    ///
    /// # Errors
    /// If the text is in none of the formats, a line or a key that could change the answer is no
    /// part of its format, an option contradicts the text, or the problem is not allowed.
    pub fn read(&self, text: &str) -> Result<Problem, ReadError> {
        if self.is_for_hints && text.len() > MAX_HINT_BYTES {
            let cause =
                "the puzzle is too large, at over 1 MB of text: the limit for hints and grades";
            return refuse(0, format!("{cause} is n = {MAX_HINT_SIZE}"));
        }
        let mut statement = Statement::new(self);
        let mut lines = LineCounter::new(text, 1);
        let is_json = self.format == Some(ProblemFormat::Json);
        let problem = match json::values(text).as_deref() {
            Ok([value]) if json::holds_objects(value) && (is_json || self.format.is_none()) => {
                fields::read(fields::flatten(value, Name::Unknown, 0, &mut lines)?, &mut statement)
            }
            Ok([first, second, ..]) if json::holds_objects(first) => {
                Err(ReadErrorKind::SecondGrid.on_line(lines.line_of(second)))
            }
            Ok([list])
                if self.wants_regions() && self.format.is_none() && self.diagonals.is_none() =>
            {
                fields::lists_of_labels(list).map_or_else(|| text::read(text, &mut statement), Ok)
            }
            Err(error) if is_json => Err(error.clone()),
            // A literal of a program may be no JSON, and still hold a grid.
            Err(error) if text.trim_start().starts_with("{\"") => {
                text::read(text, &mut statement).map_err(|_| error.clone())
            }
            _ => text::read(text, &mut statement),
        };
        problem.and_then(|problem| statement.finish(problem)).map_err(|error| advised(error, text))
    }

    fn wants_regions(&self) -> bool {
        self.regions || self.stars.is_some()
    }
}

/// Reads a size or a puzzle as [`ProblemReader::new`] does.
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
        Ok(ProblemReader::new().read(text)?)
    }
}

//! Problems. Each format has a reader, whose file states its grammar.
//!
//! | File | Job |
//! |---|---|
//! | `size`, `essence`, `asp`, `csv` | The formats of those names |
//! | `one_line`, `link` | Region puzzles that are one word |
//! | `json`, `fields` | JSON: what its keys mean, and how it is taken apart |
//! | `board`, `regions` | Grids of queens and blocked squares, also as FEN, and grids of regions |
//! | `state` | A player's marks |
//! | `each` | Parts a text into puzzles |
//! | `aside` | Judges the text around a grid |
//! | `vocabulary`, `refusal` | The words that announce a condition, and the messages that refuse one |
//! | `mistaken` | Words the refusal of a text that has none of the formats |

mod aside;
mod asp;
mod board;
mod csv;
pub(super) mod each;
mod essence;
mod fields;
mod json;
pub(super) mod link;
mod mistaken;
mod one_line;
mod refusal;
mod regions;
mod size;
mod state;
mod vocabulary;

use super::{ReadError, ReadErrorKind, fen};
use crate::formats::NamedFormat;
use crate::formats::named::named_formats;
use crate::formats::text::fold;
use crate::queens::Problem;
use crate::regions::State;
use aside::Aside;

named_formats! {
    /// A way to write a problem.
    pub enum ProblemFormat {
        /// A board size, such as 8 or n = 8
        Size = "size",
        /// Rows of cells or of regions, drawn or as a literal of a program
        Grid = "grid",
        /// Rows with numbers for runs of free squares, such as x3/3Q/4/1x2
        Fen = "fen",
        /// A list of rows, or an object that holds one or a size
        Json = "json",
        /// A table with a field for each square
        Csv = "csv",
        /// An Essence parameter file, with n, init, blocks or diags
        Essence = "essence",
        /// The ASP facts num, block and queen
        Asp = "asp",
        /// A puzz.link address of a Star Battle
        Link = "link",
        /// A Star Battle's size, stars and labels, such as 4x1.AABBAABBCCDDCCDD
        Line = "line",
    }
}

/// Only a small table can make sense by chance both as CSV and as a drawing.
const MAX_AMBIGUOUS_SIZE: usize = 100;

/// Reads a problem in any [`ProblemFormat`]. JSON with the key `regions` is a region puzzle, and
/// so are an address and a line such as `4x1.AABBAABBCCDDCCDD`.
///
/// ```
/// use queenside::formats::queens::read_problem;
/// use queenside::queens::Problem;
///
/// assert_eq!(read_problem("n = 8")?, Problem::new(8));
///
/// let drawn = read_problem(". x . .\n. . . .\n. . . .\n. Q . .")?;
/// assert_eq!(drawn, read_problem("letting n = 4 letting init = [[3,1]] blocks = [[1,2]]")?);
/// assert_eq!(drawn, read_problem("num(1..4). block(1,2). queen(4,2).")?);
/// # Ok::<(), queenside::formats::queens::ReadError>(())
/// ```
///
/// # Errors
/// If the text is none of these, a grid is not square, a square is off the board, or a line that
/// could change the answer is no part of the format.
pub fn read_problem(text: &str) -> Result<Problem, ReadError> {
    let folded = fold(text);
    if let Some(plain) = size::problem(&folded) {
        size_or_drawing(plain?, &folded)
    } else if let Some(problem) = try_json(text, false) {
        problem
    } else if let Some(problem) = one_line::read(&folded, None) {
        problem
    } else if essence::recognises(&folded) {
        essence::read(&folded, None)
    } else if asp::recognises(&folded) {
        asp::read(&folded)
    } else {
        let drawing = || read_drawing(&fen::expand(&folded), &folded);
        table_or_drawing(text, csv::read_board, drawing)
            .map_err(|error| mistaken::problem(text, error))
    }
}

/// Reads a problem in one format, with no guessing.
///
/// ```
/// use queenside::formats::queens::{ProblemFormat, read_problem_as};
///
/// assert_eq!(read_problem_as("x3/3Q/4/1x2", ProblemFormat::Fen)?.size(), 4);
/// assert!(read_problem_as("x3/3Q/4/1x2", ProblemFormat::Json).is_err());
/// # Ok::<(), queenside::formats::queens::ReadError>(())
/// ```
///
/// # Errors
/// As for [`read_problem`], and if the text has another format.
pub fn read_problem_as(text: &str, format: ProblemFormat) -> Result<Problem, ReadError> {
    let folded = fold(text);
    let missing = |wanted| Err(ReadErrorKind::NotFound(wanted).into());
    match format {
        ProblemFormat::Size => size::problem(&folded)
            .unwrap_or_else(|| missing("board size alone; write it like `8` or `n = 8`")),
        ProblemFormat::Grid => read_drawing(&folded, &folded),
        ProblemFormat::Fen => match fen::expand(&folded) {
            rows if rows != folded || folded.contains('/') => read_drawing(&rows, &folded),
            _ => missing("FEN; write it like `x3/3Q/4/1x2`"),
        },
        ProblemFormat::Json => read_json(text, false),
        ProblemFormat::Csv => csv::read_board(text),
        ProblemFormat::Essence => essence::read(&folded, None),
        ProblemFormat::Asp => asp::read(&folded),
        ProblemFormat::Link => one_line::read(&folded, Some(format))
            .unwrap_or_else(|| missing("address that ends in `starbattle/W/H/STARS/WALLS`")),
        ProblemFormat::Line => one_line::read(&folded, Some(format))
            .or_else(|| one_line::read_bare(&folded))
            .unwrap_or_else(|| missing("line such as `4x1.AABBAABBCCDDCCDD`")),
    }
}

/// Reads a board size, such as `8` or `n = 8`. Gives `None` if the text is something else.
///
/// # Errors
/// If the number is negative, fractional or too large for any board.
pub fn read_size(text: &str) -> Result<Option<usize>, ReadError> {
    size::read(&fold(text)).transpose()
}

/// Reads a region puzzle: a grid of labels, which are letters, numbers, emoji, words or colour
/// codes. A row without separators has one symbol a cell. `@` and `#` are holes. A second grid, of
/// `Q` or `*`, `.` and `x`, gives queens and blocks squares. A line such as `10 10 2` or `2 stars`
/// states the stars.
///
/// ```
/// use queenside::formats::queens::read_regions;
///
/// let letters = read_regions("AABB\nAABB\nCCDD\nCCDD")?;
/// assert_eq!(letters, read_regions("[[7,7,10,10],[7,7,10,10],[2,2,0,0],[2,2,0,0]]")?);
/// # Ok::<(), queenside::formats::queens::ReadError>(())
/// ```
///
/// # Errors
/// If there is no square grid, it has more or fewer regions than rows, or a line around it could
/// change the answer.
pub fn read_regions(text: &str) -> Result<Problem, ReadError> {
    let missing = |wanted| Err(ReadErrorKind::NotFound(wanted).into());
    let folded = fold(text);
    // `1` means the same as a size and as a grid.
    if let Some(Ok(0 | 2..)) = size::read(&folded).filter(|_| !text.contains('#')) {
        return missing("grid of regions, only a board size; give the grid");
    }
    if asp::opens_with_fact(text) {
        return missing("grid of regions, only ASP facts; write the regions as rows of labels");
    }
    if let Some(problem) = try_json(text, true) {
        return problem;
    }
    match table_or_drawing(text, csv::read_regions, || regions::read(text)) {
        Ok(grid) => one_line::beside(grid, &folded),
        Err(error) => one_line::read(&folded, None)
            .or_else(|| one_line::read_bare(&folded))
            .unwrap_or_else(|| Err(mistaken::regions(text, error))),
    }
}

/// Reads a region puzzle in one format, with no guessing.
///
/// # Errors
/// As for [`read_regions`], and if the text has another format. A size, FEN, Essence and ASP cannot
/// hold regions.
pub fn read_regions_as(text: &str, format: ProblemFormat) -> Result<Problem, ReadError> {
    match format {
        ProblemFormat::Grid => one_line::beside(regions::read(text)?, &fold(text)),
        ProblemFormat::Json => read_json(text, true),
        ProblemFormat::Csv => csv::read_regions(text),
        ProblemFormat::Link | ProblemFormat::Line => read_problem_as(text, format),
        _ => {
            let name = format.name();
            let message =
                format!("the format `{name}` has no regions; use grid, json, csv, link or line");
            Err(ReadErrorKind::Inconsistent(message).into())
        }
    }
}

/// Reads a parameter file, of whose diagonals only the first so many count.
pub(super) fn read_with_diagonals(text: &str, diagonals: usize) -> Result<Problem, ReadError> {
    let folded = fold(text);
    if !essence::recognises(&folded) {
        let wanted = "list of diagonals to choose from; give an Essence file with `diags`";
        return Err(ReadErrorKind::NotFound(wanted).into());
    }
    essence::read(&folded, Some(diagonals))
}

/// Reads a player's marks on a board of `size`: a grid with `Q` or `*` for a star, `x` for a square
/// that is crossed out, and `.` elsewhere.
///
/// ```
/// use queenside::formats::queens::read_state;
/// use queenside::queens::Square;
///
/// let state = read_state("x*../..../..../....", 4)?;
/// assert_eq!(state.stars(), [Square::new(0, 1)]);
/// # Ok::<(), queenside::formats::queens::ReadError>(())
/// ```
///
/// # Errors
/// If the text has no such grid, or one of another size.
pub fn read_state(text: &str, size: usize) -> Result<State, ReadError> {
    state::read(&fold(text), size)
}

/// Refuses what could put a condition on a board of `size`, whose rows are on these lines.
pub(crate) fn check_aside(text: &str, size: usize, rows: &[usize]) -> Result<(), ReadError> {
    Aside::of(&Problem::new(size)).check(text, rows)
}

/// Reads the board in `rows`, which has the lines of `text` with any FEN written out.
fn read_drawing(rows: &str, text: &str) -> Result<Problem, ReadError> {
    let grid = board::grid(rows)?;
    let problem = board::problem(&grid)?;
    Aside::of(&problem).check(text, &grid.lines())?;
    Ok(problem)
}

fn read_json(text: &str, wants_regions: bool) -> Result<Problem, ReadError> {
    json::read(&fields::read(text)??, wants_regions)?.ok_or_else(|| {
        // The reader of grids can say what is wrong with one.
        let drawing = if wants_regions { regions::read(text) } else { read_problem(text) };
        drawing.err().unwrap_or_else(|| {
            ReadErrorKind::NotFound("grid in the JSON; give a list of rows").into()
        })
    })
}

/// `None` if the text is no JSON, or holds no problem as JSON.
fn try_json(text: &str, wants_regions: bool) -> Option<Result<Problem, ReadError>> {
    fields::read(text).ok()?.and_then(|fields| json::read(&fields, wants_regions)).transpose()
}

/// Rows in the comments beside a size may be an example, or the board that is meant.
fn size_or_drawing(plain: Problem, text: &str) -> Result<Problem, ReadError> {
    let has_output = size::read(text).is_none();
    match board::grid(text).and_then(|grid| board::problem(&grid)) {
        Ok(drawn) if drawn != plain && !has_output => {
            Err(ambiguous(ProblemFormat::Size, ProblemFormat::Grid))
        }
        _ => Ok(plain),
    }
}

/// A table may be CSV, a drawing with commas, or both. Its faults are those of the drawing.
fn table_or_drawing(
    text: &str,
    read_table: fn(&str) -> Result<Problem, ReadError>,
    read_drawing: impl Fn() -> Result<Problem, ReadError>,
) -> Result<Problem, ReadError> {
    match csv::recognises(text).then(|| read_table(text)) {
        Some(Ok(table)) if table.size() > MAX_AMBIGUOUS_SIZE => Ok(table),
        Some(Ok(table)) if read_drawing().is_ok_and(|drawing| drawing != table) => {
            Err(ambiguous(ProblemFormat::Csv, ProblemFormat::Grid))
        }
        Some(Ok(table)) => Ok(table),
        _ => read_drawing(),
    }
}

fn ambiguous(first: ProblemFormat, second: ProblemFormat) -> ReadError {
    ReadErrorKind::Ambiguous { first: first.name(), second: second.name() }.into()
}

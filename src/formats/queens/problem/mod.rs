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
//! | `surroundings` | Judges the text around a grid |
//! | `vocabulary`, `refusal` | The words that announce a condition, and the messages that refuse one |
//! | `mistaken` | Words the refusal of a text that has none of the formats |

mod asp;
mod board;
mod csv;
pub mod each;
mod essence;
mod fields;
mod json;
pub mod link;
mod mistaken;
mod one_line;
mod refusal;
mod regions;
mod size;
mod state;
mod surroundings;
mod vocabulary;

use super::fen;
use crate::base::named_enum;
use crate::formats::text::fold;
use crate::model::{Problem, ReadError, ReadErrorKind};
use surroundings::Surroundings;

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

/// Reads a problem in one `format`, or else in any. JSON with the key `regions` is a region puzzle,
/// and so are an address and a line such as `4x1.AABBAABBCCDDCCDD`.
pub fn read_board(text: &str, format: Option<ProblemFormat>) -> Result<Problem, ReadError> {
    let folded = fold(text);
    let missing = |wanted| Err(ReadErrorKind::NotFound(wanted).into());
    let Some(format) = format else { return recognise_board(text, &folded) };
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

fn recognise_board(text: &str, folded: &str) -> Result<Problem, ReadError> {
    if let Some(plain) = size::problem(folded) {
        size_or_drawing(plain?, folded)
    } else if let Some(problem) = try_json(text, false) {
        problem
    } else if let Some(problem) = one_line::read(folded, None) {
        problem
    } else if essence::recognises(folded) {
        essence::read(folded, None)
    } else if asp::recognises(folded) {
        asp::read(folded)
    } else {
        let drawing = || read_drawing(&fen::expand(folded), folded);
        table_or_drawing(text, csv::read_board, drawing)
            .map_err(|error| mistaken::problem(text, error))
    }
}

/// Reads a grid of labels, which are letters, numbers, emoji, words or colour codes. A row without
/// separators has one symbol a cell. `@` and `#` are holes. A second grid, of `Q` or `*`, `.` and
/// `x`, gives queens and blocks squares. A line such as `10 10 2` or `2 stars` states the stars.
pub fn read_regions(text: &str, format: Option<ProblemFormat>) -> Result<Problem, ReadError> {
    let Some(format) = format else { return recognise_regions(text) };
    match format {
        ProblemFormat::Grid => one_line::beside(regions::read(text)?, &fold(text)),
        ProblemFormat::Json => read_json(text, true),
        ProblemFormat::Csv => csv::read_regions(text),
        ProblemFormat::Link | ProblemFormat::Line => read_board(text, Some(format)),
        _ => {
            let message =
                format!("the format `{format}` has no regions; use grid, json, csv, link or line");
            Err(ReadErrorKind::Inconsistent(message).into())
        }
    }
}

fn recognise_regions(text: &str) -> Result<Problem, ReadError> {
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

/// Reads a parameter file, of whose diagonals only the first so many count.
pub fn read_with_diagonals(text: &str, diagonals: usize) -> Result<Problem, ReadError> {
    let folded = fold(text);
    if !essence::recognises(&folded) {
        let wanted = "list of diagonals to choose from; give an Essence file with `diags`";
        return Err(ReadErrorKind::NotFound(wanted).into());
    }
    essence::read(&folded, Some(diagonals))
}

/// Refuses what could put a condition on a board of `size`, whose rows are on these lines.
pub(crate) fn check_surroundings(text: &str, size: usize, rows: &[usize]) -> Result<(), ReadError> {
    Surroundings::of(&Problem::new(size)).check(text, rows)
}

/// Reads the board in `rows`, which has the lines of `text` with any FEN written out.
fn read_drawing(rows: &str, text: &str) -> Result<Problem, ReadError> {
    let grid = board::grid(rows)?;
    let problem = board::problem(&grid)?;
    Surroundings::of(&problem).check(text, &grid.lines())?;
    Ok(problem)
}

fn read_json(text: &str, wants_regions: bool) -> Result<Problem, ReadError> {
    json::read(&fields::read(text)??, wants_regions)?.ok_or_else(|| {
        // The reader of grids can say what is wrong with one.
        let drawing = if wants_regions { regions::read(text) } else { read_board(text, None) };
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

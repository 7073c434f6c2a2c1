//! One JSON value: a size, a grid, or an object that holds one of them at any depth.
//!
//! A grid is a list of rows, each a string or a list of cells. Under the key `regions` it is a
//! region puzzle. Beside it, `n` and `size` must agree with it, `stars` counts its stars, and a key
//! such as `givens` or `blocked` must be empty or hold a drawn board. Other keys are passed over.

use std::borrow::Cow;

use super::fields::Field;
use super::regions::{self, RegionLabel, Spellings};
use super::surroundings::Surroundings;
use super::vocabulary::{BARS, starts_like};
use super::{board, one_line, refusal, size};
use crate::base::words::excerpt;
use crate::formats::queens::drawn::{Cell, STAR_SYMBOLS, columns, require_square};
use crate::formats::queens::fen;
use crate::formats::raw_json::items;
use crate::formats::text::{Alphabet, Grid, LineCounter, fold};
use crate::model::{MAX_PUZZLE_SIZE, Place, Problem, ReadError, ReadErrorKind};

const SIZES: [&str; 11] = [
    "n",
    "size",
    "boardsize",
    "board_size",
    "gridsize",
    "grid_size",
    "rows",
    "cols",
    "columns",
    "width",
    "height",
];
/// What may stand beside a size that has no grid.
const TITLES: [&str; 7] = ["id", "name", "title", "count", "solutions", "complete", "stars"];

/// The problem in the fields of a value, if they hold one.
pub(super) fn read(fields: &[Field], wants_regions: bool) -> Result<Option<Problem>, ReadError> {
    let declared =
        fields.iter().find(|field| field.key() == "regions" && field.json.starts_with('['));
    let (home, mut problem) = match declared {
        Some(field) => (field, region_puzzle(field).map_err(|error| field.locate(error))?),
        None => match only_grid(fields, wants_regions)? {
            Some(found) => found,
            None if wants_regions => return Ok(None),
            None => return only_size(fields),
        },
    };
    let others = || fields.iter().filter(|&f| !std::ptr::eq(f, home) && !f.is_solution());
    let stated = |field: &Field| field.json.trim_matches('"').parse::<f64>().ok();
    let mut stars = others().filter(|field| counts_stars(field) && problem.has_regions());
    if let Some((field, stars)) = stars.find_map(|field| Some((field, stated(field)?))) {
        let refusal = refusal::other_stars(stars, &problem).on_line(field.line);
        problem = problem.with_stars(stars as usize).or(Err(refusal))?;
    }
    for field in others() {
        check_numbers(field, home, &problem)?;
        if field.is_condition() && !field.is_empty() && !repeats_size(field, &problem) {
            let givens = drawn_givens(&problem, field).map_err(|_| field.unread())?;
            problem = board::with_drawn(problem, &givens).map_err(|error| field.locate(error))?;
        } else if field.key() == "regions" && declared.is_some() {
            return Err(ReadErrorKind::SecondGrid.on_line(field.line));
        } else if let Some(givens) = givens_for(&problem, field) {
            problem = board::with_drawn(problem, &givens).map_err(|error| field.locate(error))?;
        } else if declared.is_none() && could_be_a_condition(field, &problem) {
            return Err(field.unread());
        }
    }
    Ok(Some(problem))
}

/// A board under any key that is drawn beside regions, unless it is a whole solution.
fn givens_for(problem: &Problem, field: &Field) -> Option<Grid<Cell>> {
    let is_drawn = problem.has_regions() && field.json.contains('.');
    let grid = is_drawn.then(|| drawn_givens(problem, field).ok())??;
    let has_short_row = grid.rows().any(|row| columns(row, Cell::Queen).count() < problem.stars());
    (grid.height() == problem.size() && has_short_row).then_some(grid)
}

/// With one queen in a row, `*` is a blocked square, as on any drawn board.
fn drawn_givens(problem: &Problem, field: &Field) -> Result<Grid<Cell>, ReadError> {
    let drawn = fold(field.json);
    let has_stars = problem.stars() > 1 && !starts_like(field.key(), &BARS);
    board::grid(&if has_stars { drawn.replace(STAR_SYMBOLS, "Q").into() } else { drawn })
}

/// Squares, a column for each row, or a sentence about them.
fn could_be_a_condition(field: &Field, problem: &Problem) -> bool {
    let is_line = |number: &i64| (-1..=problem.size() as i64).contains(number);
    if let Ok(pairs) = serde_json::from_str::<Vec<[i64; 2]>>(field.json) {
        !pairs.is_empty() && pairs.as_flattened().iter().all(is_line)
    } else if let Ok(list) = serde_json::from_str::<Vec<Option<i64>>>(field.json) {
        [2, problem.size()].contains(&list.len())
            && list.iter().flatten().all(is_line)
            && list != [Some(problem.size() as i64); 2]
    } else if let Ok(number) = field.json.parse() {
        ["row", "r", "x"].contains(&field.key()) && is_line(&number)
    } else {
        let line = field.json.split_whitespace().collect::<Vec<_>>().join(" ");
        line.contains([' ', '[']) && Surroundings::of(problem).check_line(&line, false).is_err()
    }
}

/// `"queens": 8` is the size of the board over again.
fn repeats_size(field: &Field, problem: &Problem) -> bool {
    field.json.parse() == Ok(problem.size())
}

fn counts_stars(field: &Field) -> bool {
    field.key().starts_with("stars")
        || ["starcount", "numstars", "nstars"].contains(&&*field.key().replace('_', ""))
}

/// Sizes and stars must be those of the board.
fn check_numbers(field: &Field, home: &Field, problem: &Problem) -> Result<(), ReadError> {
    let written = field.json.trim_matches('"');
    let number = written.parse::<f64>().ok();
    let kind = if counts_stars(field) && number != Some(problem.stars() as f64) && written != "null"
    {
        refusal::other_stars(written, problem)
    } else if SIZES.contains(&field.key())
        && field.is_beside(home)
        && number.is_some_and(|number| number != problem.size() as f64)
    {
        refusal::other_size(written, problem.size())
    } else {
        return Ok(());
    };
    Err(kind.on_line(field.line))
}

fn only_grid<'a, 'b>(
    fields: &'a [Field<'b>],
    wants_regions: bool,
) -> Result<Option<(&'a Field<'b>, Problem)>, ReadError> {
    let has_rows = |field: &&Field| field.json.starts_with('[') || field.json.contains(['/', '\\']);
    let mut grids =
        fields.iter().filter(has_rows).filter(|field| !field.is_solution()).filter_map(|field| {
            let problem =
                if wants_regions { region_puzzle(field) } else { drawn_board(field) }.ok()?;
            // A list of one word or number is no board, unless it is all that there is.
            (problem.size() > 1 || fields.len() == 1).then_some((field, problem))
        });
    match (grids.next(), grids.next()) {
        (_, Some((second, _))) => Err(ReadErrorKind::SecondGrid.on_line(second.line)),
        (first, None) => Ok(first),
    }
}

fn only_size(fields: &[Field]) -> Result<Option<Problem>, ReadError> {
    let is_size = |field: &&Field| ["", "n", "size"].contains(&field.key()) && field.path.len() < 2;
    let stated =
        fields.iter().filter(is_size).find_map(|field| Some((field, size::read(field.json)?)));
    let Some((home, size)) = stated else { return Ok(None) };
    let problem = Problem::new(size.map_err(|error| home.locate(error))?);
    for field in fields.iter().filter(|&field| !std::ptr::eq(field, home)) {
        check_numbers(field, home, &problem)?;
        let is_known = TITLES.contains(&field.key()) || repeats_size(field, &problem);
        if field.json.contains('"') && !is_known && !field.is_condition() {
            // Strings may be the rows of a faulty grid, of which that reader has more to say.
            return Ok(None);
        } else if !is_known && !field.is_empty() {
            return Err(field.unread());
        }
    }
    Ok(Some(problem))
}

fn drawn_board(field: &Field) -> Result<Problem, ReadError> {
    let json = unescaped(field.json);
    board::problem(&board::grid(&fen::expand(&fold(&json)))?)
}

fn region_puzzle(field: &Field) -> Result<Problem, ReadError> {
    if let Some(problem) = rows_of_letters(field.json) {
        return Ok(problem);
    }
    let mut spellings = Spellings::default();
    match lists_of_labels(field.json, &mut spellings)? {
        Some(grid) => Ok(require_square(&grid).map(|()| spellings.problem(&grid))??),
        None => regions::read(&unescaped(field.json)),
    }
}

/// The usual form, in which a file may hold thousands of puzzles, needs no search for a grid.
fn rows_of_letters(json: &str) -> Option<Problem> {
    let rows: Vec<&str> = serde_json::from_str(json).ok()?;
    let is_row =
        |row: &&str| row.len() == rows.len() && row.bytes().all(|b| b.is_ascii_alphabetic());
    let is_usual = (2..=26).contains(&rows.len()) && rows.iter().all(is_row);
    is_usual.then(|| one_line::of_labels(&rows.concat(), rows.len()).ok())?
}

/// The grid, if each row is a list. A cell is then any string or number.
fn lists_of_labels(
    json: &str,
    spellings: &mut Spellings,
) -> Result<Option<Grid<RegionLabel>>, ReadError> {
    let rows = items(json).filter(|rows| !rows.is_empty()).unwrap_or_default();
    let (mut grid, mut lines) = (Vec::new(), LineCounter::new(json));
    for (index, row) in rows.iter().enumerate() {
        let Some(cells) = items(row) else { return Ok(None) };
        let place = Place::line(lines.line_of(row)).in_row(index);
        if rows.len().max(cells.len()) > MAX_PUZZLE_SIZE {
            return Err(ReadErrorKind::TooLarge(MAX_PUZZLE_SIZE).at(place));
        }
        let labels = cells.iter().enumerate().map(|(column, &cell)| {
            let label = match cell.as_bytes()[0] {
                b'"' => serde_json::from_str::<String>(cell)
                    .ok()
                    .and_then(|word| spellings.field(word.trim())),
                b'0'..=b'9' => spellings.field(cell),
                _ => None,
            };
            let unknown = || ReadErrorKind::UnknownCell {
                found: excerpt(cell),
                expected: RegionLabel::EXPECTED,
            };
            label.ok_or_else(|| unknown().at(place.in_cell(column)))
        });
        grid.push((place.line, labels.collect::<Result<_, _>>()?));
    }
    Ok((!grid.is_empty()).then(|| Grid::of_rows(grid)))
}

/// `json` with its characters written out. An emoji is otherwise two escapes.
fn unescaped(json: &str) -> Cow<'_, str> {
    let value = json.contains("\\u").then(|| serde_json::from_str::<serde_json::Value>(json));
    value.and_then(Result::ok).map_or(json.into(), |value| value.to_string().into())
}

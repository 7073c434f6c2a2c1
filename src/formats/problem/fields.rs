//! A problem in the keys of a JSON object, or in the columns of a CSV record. Each field is read,
//! refused, or known to be harmless. Squares are [row, column] from 0.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::from_str;

use super::statement::{Statement, is_ignored};
use super::{drawn, line, regions, text};
use crate::formats::grid::{Alphabet, Grid, Labels};
use crate::formats::json::{self, unquoted};
use crate::formats::names::{Name, is_empty, unread_key};
use crate::formats::text::{LineCounter, MAX_DEPTH, Pair, Source, fold, is_among};
use crate::model::{Diagonal, Kind, PlayerMarks, Problem, ReadError, ReadErrorKind};
use crate::regions::State;

/// A value that is no object, as JSON or as plain text.
pub struct Field<'a> {
    pub key: Cow<'a, str>,
    pub name: Name,
    pub value: Cow<'a, str>,
    pub line: usize,
}

impl Field<'_> {
    fn may_be_board(&self) -> bool {
        let value = &*self.value;
        let has_rows =
            value.starts_with('[') || value.contains(['/', '\n']) && !value.starts_with("http");
        let is_word = || {
            line::words(value).next().is_some() || self.name != Name::Harmless && value.len() > 15
        };
        !is_empty(value) && (has_rows || is_word())
    }
}

/// Collects the fields at any depth. Those within a harmless or a solution's object are so too.
pub fn flatten<'a>(
    json: &'a str,
    outer: Name,
    depth: usize,
    lines: &mut LineCounter,
) -> Result<Vec<Field<'a>>, ReadError> {
    let mut fields = Vec::new();
    let objects = json::items(json).unwrap_or_else(|| vec![json]);
    for (key, value) in objects.into_iter().filter_map(json::entries).flatten() {
        let line = lines.line_of(value);
        let name = match (Name::of(&key), outer) {
            (_, Name::Solution) | (Name::Unknown, Name::Harmless) => outer,
            (Name::Height, _) if value.starts_with('[') => Name::Grid,
            (name, _) => name,
        };
        if !json::holds_objects(value)
            || matches!(name, Name::Queens | Name::Blocked | Name::Pieces)
        {
            fields.push(Field { key, name, value: unquoted(value), line });
        } else if depth < MAX_DEPTH {
            fields.append(&mut flatten(value, name, depth + 1, lines)?);
        } else {
            return Err(ReadErrorKind::TooDeep(MAX_DEPTH).on_line(line));
        }
    }
    Ok(fields)
}

pub fn read(all: Vec<Field>, statement: &mut Statement) -> Result<Problem, ReadError> {
    let mut fields = Vec::new();
    for field in all {
        let is_set = statement.set(field.name, &field.value, field.line)?;
        fields.extend((!is_set).then_some(field));
    }
    let named = |name| fields.iter().position(|it| it.name == name && it.may_be_board());
    // Under any other key, a grid is known by its reading as one.
    let is_other = |field: &Field| {
        let may_be = matches!(field.name, Name::Unknown | Name::Harmless) && field.may_be_board();
        may_be && board(field, statement).is_ok_and(|it| it.0.size() > 1)
    };
    let own =
        named(Name::Regions).or(named(Name::Grid)).or_else(|| fields.iter().position(is_other));
    let bare = statement.bare_board().filter(|_| !statement.reader.wants_regions());
    let mut problem = match (own.or(named(Name::Unknown).filter(|_| bare.is_none())), bare) {
        (Some(index), _) => {
            let field = fields.remove(index);
            let (problem, stars) =
                board(&field, statement).map_err(|it| it.in_part_from(field.line))?;
            stars.map_or(Ok(()), |stars| statement.set_stars(stars, field.line))?;
            problem
        }
        (None, _) if statement.reader.wants_regions() => {
            return Err(ReadErrorKind::NotFound("grid; give its rows under `regions`").into());
        }
        (None, bare) => {
            bare.ok_or(ReadErrorKind::NotFound("size or grid; give `n`, `board` or `regions`"))??
        }
    };
    let has_stars = statement.stars.map(|it| it.0).or(statement.reader.stars) > Some(1);
    for field in &fields {
        // Published region puzzles give their solution as `squares`. Elsewhere they may be givens.
        let is_doubtful = is_among(&field.key, "squares positions") && !problem.has_regions();
        if problem.has_regions() && is_among(&field.key, "marks") && !is_empty(&field.value) {
            let state = State::read(&field.value, problem.size())
                .map_err(|it| it.in_part_from(field.line))?;
            let (stars, crosses) = (state.stars().into(), state.crosses().into());
            problem = problem.with_marks(PlayerMarks::Known { stars, crosses });
        } else if is_among(&field.key, "colors")
            && let Ok(colours) = from_str::<Vec<String>>(&field.value)
        {
            problem = problem.with_colours(&colours);
        } else if is_doubtful || !is_ignored(field.name, &field.value, &problem) {
            problem = with_condition(problem, field, has_stars)?;
        }
    }
    Ok(problem)
}

/// The board in a field, and the stars that it states.
fn board(field: &Field, statement: &Statement) -> Result<(Problem, Option<usize>), ReadError> {
    let has_stars = statement.stars.is_some_and(|stars| stars.0 > 1);
    let has_regions = field.name == Name::Regions || has_stars || statement.reader.wants_regions();
    let reader =
        statement.reader.clone().format(None).pieces(statement.army.clone()).regions(has_regions);
    let mut own = Statement::new(&reader);
    let listed = has_regions.then(|| lists_of_labels(&field.value)).flatten();
    let problem = listed.map_or_else(|| text::read(&field.value, &mut own), Ok)?;
    let stars = own.stars.map(|stars| stars.0);
    Ok((own.finish(problem)?, stars))
}

/// The regions, if each row is a string of letters, or a list in which any string is a label. This
/// is the usual form, of which a file may hold thousands. Faults are left to the reader of grids.
pub fn lists_of_labels(json: &str) -> Option<Problem> {
    let (mut labels, items) = (Labels::new(true), json::items(json)?);
    let rows = items.iter().map(|&row| {
        let letters = row.trim_matches('"');
        let is_packed =
            letters.len() == items.len() && letters.bytes().all(|it| it.is_ascii_alphabetic());
        let cells =
            if is_packed { letters.split_inclusive(|_| true).collect() } else { json::items(row)? };
        let is_label = |cell: &&str| !cell.starts_with(['[', '{', '-']) && *cell != "null";
        cells.iter().map(|it| labels.cell(unquoted(Some(*it).filter(is_label)?).trim())).collect()
    });
    let rows: Vec<Vec<_>> = rows.collect::<Option<_>>()?;
    regions::problem(&Grid::of_rows(Some(rows).filter(|rows| !rows.is_empty())?, 1), &labels).ok()
}

#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields)]
enum Given {
    Square([i64; 2]),
    Piece { piece: String, square: [i64; 2] },
}

/// `has_stars` tells whether a grid of givens draws them as `*`.
fn with_condition(problem: Problem, field: &Field, has_stars: bool) -> Result<Problem, ReadError> {
    let (name, value, line) = (field.name, &*field.value, field.line);
    let located = |error| ReadErrorKind::Problem(error).on_line(line);
    let has_squares = matches!(name, Name::Queens | Name::Blocked);
    if let (Name::Rising | Name::Falling, Ok(numbers)) = (name, from_str::<Vec<usize>>(value)) {
        let diagonal = if name == Name::Rising { Diagonal::Rising } else { Diagonal::Falling };
        return problem.with_excluded(numbers.into_iter().map(diagonal)).map_err(located);
    } else if let (true, Ok(given)) = (has_squares, from_str::<Vec<Given>>(value)) {
        let mut pieces = Vec::new();
        for given in given {
            let (kind, numbers) = match given {
                Given::Square(square) => (Kind::Queen, square),
                Given::Piece { piece, square } => (piece.parse().map_err(located)?, square),
            };
            let square =
                Pair::squares(&[Pair { numbers, line }], [problem.size(), problem.width()], 0)?;
            pieces.push((kind, square[0]));
        }
        return match name {
            Name::Blocked => Ok(problem.with_blocked(pieces.into_iter().map(|it| it.1))?),
            _ => problem.with_given(pieces).map_err(located),
        };
    } else if name == Name::Queens && problem.is_n_queens() && value.parse() == Ok(problem.size()) {
        return Ok(problem);
    }
    let (text, is_drawn) =
        (fold(value), has_squares || name == Name::Grid && problem.has_regions());
    let mut source = Source::new(&text, line);
    let grid = drawn::read(&mut source, !problem.is_n_queens(), false).ok().flatten();
    let grid = grid.filter(|_| is_drawn && source.remarks().next().is_none());
    let grid = grid.ok_or_else(|| unread_key(&field.key, value, line))?;
    drawn::with_drawn(problem, &grid, has_stars && name != Name::Blocked)
}

//! A table as CSV, with `,`, `;` or tabs: n records of n fields, a square each. On a drawn board an
//! empty field is free. Under a header, the first field of each record may count the rows.

use std::collections::HashSet;

use csv::{ReaderBuilder, StringRecord};

use super::board;
use super::regions::{RegionLabel, Spellings};
use crate::base::words::excerpt;
use crate::formats::queens::drawn::{Cell, require_square};
use crate::formats::text::{Alphabet, Grid, fold};
use crate::model::{MAX_PUZZLE_SIZE, Place, Problem, ReadError, ReadErrorKind};

const WANTED: &str = "table; write n lines of n fields, with commas between them";

/// Whether the first line has a delimiter, and no bracket as a literal has.
pub(super) fn recognises(text: &str) -> bool {
    let first = text.trim_start_matches(['\r', '\n']).lines().next().unwrap_or_default();
    first.contains([',', ';', '\t']) && !first.contains(['[', ']', '{', '}', '|'])
}

pub(super) fn read_board(text: &str) -> Result<Problem, ReadError> {
    let mut has_star = false;
    let grid = table(text, Cell::EXPECTED, |field| {
        has_star |= field == "*";
        let field = fold(field);
        let mut symbols = field.chars();
        symbols.next().map_or(Cell::EMPTY, board::cell).filter(|_| symbols.next().is_none())
    })?;
    board::problem(&if has_star { board::require_free_square(grid)? } else { grid })
}

pub(super) fn read_regions(text: &str) -> Result<Problem, ReadError> {
    let mut spellings = Spellings::default();
    let grid = table(text, RegionLabel::EXPECTED, |field| spellings.field(field))?;
    Ok(spellings.problem(&grid)?)
}

fn table<C>(
    text: &str,
    expected: &'static str,
    mut cell: impl FnMut(&str) -> Option<C>,
) -> Result<Grid<C>, ReadError> {
    let margin = usize::from(has_labels(text));
    let mut rows = Vec::new();
    for (index, (line, record)) in records(text).skip(margin).enumerate() {
        let place = Place::line(line).in_row(index);
        if index == MAX_PUZZLE_SIZE || record.len() > MAX_PUZZLE_SIZE + margin {
            return Err(ReadErrorKind::TooLarge(MAX_PUZZLE_SIZE).at(place));
        }
        let cells = record.iter().skip(margin).enumerate().map(|(column, field)| {
            let unknown = || ReadErrorKind::UnknownCell { found: excerpt(field), expected };
            cell(field.trim()).ok_or_else(|| unknown().at(place.in_cell(column)))
        });
        rows.push((line, cells.collect::<Result<_, _>>()?));
    }
    if rows.is_empty() {
        return Err(ReadErrorKind::NotFound(WANTED).into());
    }
    let grid = Grid::of_rows(rows);
    require_square(&grid).map(|()| grid)
}

/// Each record, with its line.
fn records(text: &str) -> impl Iterator<Item = (usize, StringRecord)> {
    let first = text.trim_start_matches(['\r', '\n']).lines().next().unwrap_or_default();
    let delimiter = [b'\t', b';'].into_iter().find(|&mark| first.as_bytes().contains(&mark));
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter.unwrap_or(b','));
    // Flexible records of a text in memory have no way to fail.
    builder
        .from_reader(text.as_bytes())
        .into_records()
        .flatten()
        .map(|record| (record.position().map_or(1, |position| position.line() as usize), record))
}

/// Whether the first record names the columns, and the first field of each other counts the rows.
fn has_labels(text: &str) -> bool {
    let mut records = records(text).map(|(_, record)| record);
    let Some(header) = records.next() else { return false };
    let number = |record: &StringRecord| record.get(0)?.trim().parse::<u32>().ok();
    let are_names = header.iter().collect::<HashSet<_>>().len() == header.len();
    let counts = || {
        let numbers: Vec<u32> = records
            .take(MAX_PUZZLE_SIZE + 1)
            .map(|record| number(&record))
            .collect::<Option<_>>()?;
        let steps = |step| numbers.windows(2).all(|n| i64::from(n[1]) - i64::from(n[0]) == step);
        Some(numbers.len() > 1 && (steps(1) || steps(-1)))
    };
    are_names && number(&header).is_none() && counts() == Some(true)
}

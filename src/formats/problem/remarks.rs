//! The lines around a problem's grid, or in its place. Each is read, refused or passed over.

use std::collections::HashSet;

use super::statement::{Statement, is_ignored};
use crate::formats::captions::{Caption, bare_numbers, captions, shape_of_data};
use crate::formats::names::Name;
use crate::formats::text::{Remark, Source, is_among, items, lexemes, symbols};
use crate::model::{Amount, Kind, Problem, ReadError, ReadErrorKind};

const WANTED: &str = "problem: expected a size, a grid, Essence parameters or ASP facts; \
    write it like `8` or `.x../..../Q.../....`";

/// Reads what is left beside a `grid` that starts on the line `top`.
pub fn read(
    mut source: Source,
    grid: Option<Problem>,
    top: usize,
    statement: &mut Statement,
) -> Result<Problem, ReadError> {
    let (mut header, mut others, mut queens) = (Vec::new(), Vec::new(), None);
    for remark in source.remarks() {
        match bare_numbers(remark.text) {
            Some(numbers) if remark.line <= top && header.len() < 4 => {
                header.extend(numbers.into_iter().map(|it| (it, remark)))
            }
            // A single number under a grid is its total.
            Some(numbers) if numbers.len() > 1 => {
                return Err(remark.unread("a placement or a condition"));
            }
            _ => others.push(remark),
        }
    }
    read_header(&header, grid.as_ref(), statement)?;
    let (mut unset, mut read_lines) = (Vec::new(), HashSet::new());
    for &remark in &others {
        let value = remark.text.trim();
        if grid.is_none() && others.len() == 1 && value.parse::<f64>().is_ok() {
            statement.set(Name::Size, value, remark.line)?;
        }
        for caption in captions(&lexemes(remark.text)) {
            match caption {
                Caption::Sides(sides) => statement.set_sides(sides.map(Some), remark.line)?,
                Caption::Setting { name, ref value, .. }
                    if statement.set(name, value, remark.line)? => {}
                _ => {
                    if let Caption::Pieces(Kind::Queen, size) = caption {
                        queens = size.try_into().ok().map(|size| statement.board(size, size));
                    }
                    unset.push((remark, caption));
                    continue;
                }
            }
            read_lines.insert(remark.line);
        }
    }
    let has_grid = grid.is_some();
    let problem = grid.map(Ok).or_else(|| statement.bare_board()).or(queens).transpose()?;
    // Without a board, what has the shape of data tells more than that there is none.
    let board = problem.as_ref().map_or_else(|| Problem::new(8), |it| it.clone());
    if let Some((remark, _)) = unset.iter().find(|it| !agrees(&it.1, &board)) {
        return Err(remark.unread("a condition"));
    }
    refuse_data(&others, &board, has_grid)?;
    let unread = others.iter().filter(|it| it.is_whole && !read_lines.contains(&it.line));
    let lines = unread.map(|remark| remark.line).chain(statement.passed_over.drain(..)).collect();
    statement.passed_over = source.with_skipped(lines);
    problem.ok_or(ReadErrorKind::NotFound(WANTED).into())
}

/// The numbers above a grid: its rows, its columns and its stars, of which the last two may be left
/// out. A judge's input opens with its number of cases.
fn read_header(
    header: &[(usize, Remark)],
    grid: Option<&Problem>,
    statement: &mut Statement,
) -> Result<(), ReadError> {
    let is_cases = match header {
        [(1, first), (_, second), ..] => first.line < second.line,
        _ => matches!(header, [(1, _)]) && grid.is_some_and(|grid| grid.size() > 1),
    };
    let header = &header[usize::from(is_cases)..];
    let Some(&(last, remark)) = header.last() else { return Ok(()) };
    let has_regions = grid.is_some_and(Problem::has_regions);
    let counts_given = grid.is_some_and(|it| last == it.queens().len() && it.size() == it.width());
    let (sides, stars) = match Vec::from_iter(header.iter().map(|it| it.0))[..] {
        [size] => ([size; 2], None),
        [size, stars] if has_regions && 2 * stars <= size.max(2) => ([size; 2], Some(stars)),
        [height, width, stars] if has_regions => ([height, width], Some(stars)),
        [size, _] | [size, _, _] if counts_given => ([size; 2], None),
        [height, width] if grid.is_some() || remark.text.contains(['x', 'X', '×', '*', 'b']) => {
            ([height, width], None)
        }
        // In `0 0 1 0`, the zeros may be columns or empty rows.
        _ => return Err(remark.unread("given queens, which belong in a grid")),
    };
    stars.map_or(Ok(()), |stars| statement.set_stars(stars, remark.line))?;
    statement.set_sides(sides.map(Some), header[0].1.line)
}

/// Whether a caption that sets nothing agrees with the problem, or is harmless.
fn agrees(caption: &Caption, problem: &Problem) -> bool {
    match *caption {
        // `2 queens` may be all of them, those that are given, or those that are left to place.
        Caption::Pieces(kind, number) => {
            let (given, number) =
                (problem.given().filter(|it| it.0 == kind).count(), number as usize);
            let has = |all| problem.army().parts().contains(&(kind, Amount::Exactly(all)));
            number == given && given > 0 || has(number) || has(number.saturating_add(given))
        }
        // A legend must not give the cells other meanings.
        Caption::Setting { written, ref value, .. }
            if written.len() == 1 && is_among(value, "queen blocked free empty") =>
        {
            is_among(&format!("{written}={value}"), "Q=queen x=blocked _=free _=empty")
        }
        Caption::Setting { name, written, ref value, has_colon } => match name {
            // `Week: 12` is a title, and `wrap: true` is a setting.
            Name::Unknown | Name::Grid | Name::Regions
                if has_colon && !written.starts_with(char::is_lowercase) =>
            {
                !is_among(value, "true false yes no")
                    && !matches!(Name::of(value), Name::Torus | Name::Pieces)
            }
            // In code, a variable may stand for the size or the board.
            Name::Size | Name::Height | Name::Width | Name::Grid => {
                value.starts_with(char::is_alphabetic)
            }
            _ => is_ignored(name, value, problem),
        },
        Caption::Sides(_) => true,
    }
}

/// Refuses a line that has the shape of data. Rows in another alphabet are known by the labels in
/// them, or by several lines in a row that are as long as the board is wide.
fn refuse_data(remarks: &[Remark], problem: &Problem, has_grid: bool) -> Result<(), ReadError> {
    let labels = HashSet::<_>::from_iter((0..).map_while(|region| problem.region_label(region)));
    let (width, mut long_lines) = (problem.width(), 0);
    for remark in remarks {
        let words = Vec::from_iter(items(remark.text).map(|item| item.text));
        let cells = Vec::from_iter(words.iter().flat_map(|word| symbols(word)));
        // Each label once is a legend.
        let is_legend =
            |row: &[&str]| row.len() == width && HashSet::from_iter(row.iter().copied()) == labels;
        let is_row = |row: &[&str]| {
            2 * row.len() > width.max(2)
                && row.iter().all(|it| labels.contains(it))
                && !is_legend(row)
        };
        let is_long = width > 2 && [words.len(), cells.len()].contains(&width);
        long_lines = if is_long { long_lines + 1 } else { 0 };
        let is_block = long_lines >= 2 + usize::from(has_grid);
        let shape = shape_of_data(remark.text, &lexemes(remark.text), width.max(problem.size()));
        if let Some(shape) =
            shape.or((is_block || is_row(&words) || is_row(&cells)).then_some("a row"))
        {
            return Err(remark.unread(shape));
        }
    }
    Ok(())
}

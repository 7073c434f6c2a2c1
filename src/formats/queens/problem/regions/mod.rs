//! A grid of regions: n rows of n labels, with `@` or `#` for a hole, and perhaps a grid of givens.
//!
//! A label is a letter, a number, an emoji or, between separators, a word or a colour code.

mod givens;
mod label;
mod shape;
mod words;

use std::borrow::Cow;

use super::board;
use super::surroundings::{Surroundings, stated_stars};
use super::vocabulary::is_rating;
use crate::formats::queens::drawn::{Cell, require_square};
use crate::formats::text::{Alphabet, Grid, fold, numbered, read_grids};
use crate::model::{Problem, ReadError, ReadErrorKind};

pub(super) use givens::is_drawn;
pub(super) use label::{RegionLabel, Spellings};
pub(super) use shape::is_plausible;

const WANTED: &str =
    "grid of regions: expected rows of labels; write it like `AABB/AABB/CCDD/CCDD`";

pub(super) fn read(text: &str) -> Result<Problem, ReadError> {
    let mut spellings = Spellings::default();
    let folded = fold(text);
    // Folding would take emoji apart, so they get their stand-ins first.
    let short = spellings.shorten(text);
    let short = if short == text { folded.as_ref().into() } else { fold(&short) };

    let givens = givens::find(&folded);
    let regions = without_lines(&short, givens.as_deref());
    let grid = grid(&regions, &mut spellings)?;
    with_givens(spellings.problem(&grid)?, &folded, grid.lines())
}

/// Adds what a folded text says beside the regions, which start on the lines `rows`: the number of
/// stars, and a grid of givens.
pub(super) fn with_givens(
    mut problem: Problem,
    text: &str,
    mut rows: Vec<usize>,
) -> Result<Problem, ReadError> {
    let givens = givens::find(text).map(|givens| givens::grid(&givens, text));
    if let Some(givens) = givens.transpose()?.flatten() {
        problem = board::with_drawn(problem, &givens)?;
        rows.extend(givens.lines());
        rows.sort_unstable();
    }
    let stated = |(line, content): (usize, &str)| {
        // A header may share its line with rows, and so may a key of faulty JSON.
        let is_own = rows.binary_search(&line).is_err() || content.contains("stars");
        let words = if is_own { content } else { content.split_once('/')?.0 };
        Some((line, stated_stars(words, Some(problem.size()))?))
    };
    if problem.stated_stars().is_none()
        && let Some((line, stars)) = numbered(text).find_map(stated)
    {
        problem = problem.with_stars(stars).map_err(|e| ReadErrorKind::Problem(e).on_line(line))?;
    }
    Surroundings::of(&problem).check(text, &rows)?;
    Ok(problem)
}

/// Whether a text has a grid of regions, mostly of cells that no drawn board has.
pub(super) fn is_in(text: &str) -> bool {
    let mut spellings = Spellings::default();
    let text = spellings.shorten(text);
    let text = fold(&text);
    let grids = match grid(&without_lines(&text, givens::find(&text).as_deref()), &mut spellings) {
        Ok(grid) => vec![grid],
        Err(_) => read_grids::<RegionLabel>(&text).unwrap_or_default(),
    };
    let is_foreign = |&&label: &&RegionLabel| {
        label != RegionLabel::HOLE
            && !spellings.spell(label).starts_with(|c| Cell::symbol(c).is_some())
    };
    grids.iter().filter(|grid| is_plausible(grid)).any(|grid| {
        let middle = (grid.height() / 2).saturating_sub(4);
        let cells = || grid.rows().skip(middle).take(8).flatten();
        2 * cells().filter(is_foreign).count() > cells().count()
    })
}

/// Empties the lines on which the givens stand, and Markdown's fences and ratings, which would read
/// as rows.
fn without_lines<'a>(text: &'a str, givens: Option<&str>) -> Cow<'a, str> {
    if givens.is_none() && !text.contains("```") && !text.contains(':') {
        return text.into();
    }
    let is_fence = |line: &str| {
        line.trim().strip_prefix("```").is_some_and(|rest| rest.chars().all(char::is_alphanumeric))
    };
    let mut givens = givens.unwrap_or_default().split('\n');
    let lines = text.split('\n').map(|line| {
        let is_given = givens.next().is_some_and(|given| !given.is_empty());
        let is_grade = line.split_once(':').is_some_and(|(name, _)| is_rating(name.trim()));
        if is_given || is_fence(line) || is_grade { "" } else { line }
    });
    lines.collect::<Vec<_>>().join("\n").into()
}

/// The one square grid. A `#` is a hole, or starts a colour code, or else starts a comment.
fn grid(text: &str, spellings: &mut Spellings) -> Result<Grid<RegionLabel>, ReadError> {
    let has_hash = text.contains('#');
    let first = if has_hash { of_symbols(&text.replace('#', "@")) } else { of_symbols(text) };
    first.or_else(|error| match words::grid(text, spellings) {
        Ok(Some(grid)) if require_square(&grid).is_ok() => Ok(grid),
        // Where labels are words, the first reader's fault is only that it does not know them.
        Ok(Some(grid)) if grid.rows().flatten().any(|&label| spellings.is_word(label)) => {
            require_square(&grid).map(|()| grid)
        }
        Err(second) if second.kind == ReadErrorKind::SecondGrid => Err(second),
        _ if has_hash => of_symbols(text).map_err(|_| error),
        _ => Err(error),
    })
}

fn of_symbols(text: &str) -> Result<Grid<RegionLabel>, ReadError> {
    let grids = read_grids::<RegionLabel>(text)?.into_iter().map(shape::without_titles);
    let mut grids: Vec<_> = grids.collect();
    // Where every letter is a cell, words make grids too.
    for is_wanted in [|grid: &Grid<RegionLabel>| grid.height() > 1, is_plausible] {
        if grids.len() > 1 && grids.iter().any(is_wanted) {
            grids.retain(is_wanted);
        }
    }
    board::only(grids, text, WANTED)
}

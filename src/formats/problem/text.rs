//! A problem in a text: which format its data has.

use super::ProblemFormat::{Asp, Essence, Fen, Grid, Json, Line, Link, Size};
use super::statement::Statement;
use super::{asp, drawn, essence, line, regions, remarks};
use crate::formats::names::Name;
use crate::formats::panel::{Title, sections};
use crate::formats::text::{Source, fold, is_among, numbered, refuse, words};
use crate::model::ReadErrorKind::{self, NotFound};
use crate::model::{Problem, ReadError, Square};

const REGIONS: &str = "grid of regions: expected rows of labels, and not a size, ASP facts or \
    HTML; write it like `AABB/AABB/CCDD/CCDD`";

pub fn read(text: &str, statement: &mut Statement) -> Result<Problem, ReadError> {
    let (reader, text) = (statement.reader, &*fold(text));
    let (format, wants_regions) = (reader.format, reader.wants_regions());
    let is =
        |own, recognises: fn(&str) -> bool| format.map_or_else(|| recognises(text), |it| it == own);
    if let (Some(format @ (Size | Fen | Essence | Asp)), true) = (format, wants_regions) {
        let cause = format!("the format `{format}` has no regions");
        return refuse(0, cause + "; use grid, json, csv, link or line");
    } else if !wants_regions && is(Essence, essence::recognises) {
        return essence::read(text, reader.diagonals);
    } else if reader.diagonals.is_some() {
        let cause = "only an Essence file has diagonals to choose from; give one with `diags`";
        return refuse(0, cause);
    } else if is(Asp, asp::recognises) {
        return if wants_regions { Err(NotFound(REGIONS).into()) } else { asp::read(text) };
    } else if let Some(saved) = line::read_saved(text) {
        return saved.and_then(|saved| statement.set_stars(saved.stars(), 0).map(|()| saved));
    }
    let mut source = without_output(text);
    let word = line::read(&mut source, format.filter(|&it| it != Grid && it != Json))?;
    if word.is_none() && format == Some(Link) {
        return Err(NotFound("address that ends in `starbattle/W/H/STARS/WALLS`").into());
    } else if word.is_some() || wants_regions || format == Some(Line) {
        return with_regions(source, word, statement);
    }
    let error = match without_regions(source.clone(), statement) {
        Err(error) if !matches!(error.kind, ReadErrorKind::TooLarge(_)) => error,
        outcome => return outcome,
    };
    // A grid that can be nothing else is regions, unless other pieces are asked for.
    *statement = Statement::new(reader);
    let has_pieces = || {
        let grid = drawn::read(&mut source.clone(), true, false);
        grid.is_ok_and(|grid| grid.is_some_and(|grid| b"KRBN".iter().any(|&it| grid.has(it))))
    };
    match regions::is_in(&mut source.clone()).then(|| with_regions(source.clone(), None, statement))
    {
        Some(Ok(problem)) if statement.army.is_none() || statement.stars.is_some() => Ok(problem),
        _ if statement.army.is_some() => Err(error),
        Some(outcome) => outcome,
        None if matches!(error.kind, NotFound(_)) && has_pieces() => {
            Err(ReadErrorKind::UnnamedPieces.into())
        }
        _ => Err(error),
    }
}

/// The output of an exercise is no part of its problem. It goes on until a line has words.
fn without_output(text: &str) -> Source<'_> {
    let mut source = Source::new(text, 1);
    for section in sections(text) {
        let mut lines = text[section.body.clone()].split_inclusive('\n');
        let first = lines.next().unwrap_or_default();
        let rest =
            lines.take_while(|line| !line.contains(|it: char| it.is_alphabetic() && it != 'Q'));
        let end = section.body.start + first.len() + rest.map(str::len).sum::<usize>();
        match section.title {
            Title::Input => source.take(section.head),
            _ => source.skip(section.head.start..end, section.line),
        }
    }
    source
}

fn without_regions(mut source: Source, statement: &mut Statement) -> Result<Problem, ReadError> {
    let (format, has_pieces) = (statement.reader.format, statement.army.is_some());
    let (whole, grid) = (source.clone(), drawn::read(&mut source, has_pieces, false)?);
    let top = grid.as_ref().map_or(usize::MAX, |grid| grid.place(0).line);
    // A board that is commented out may or may not be meant.
    let is_comment = numbered(source.text).any(|it| it.0 == top && it.1.trim().starts_with("//"));
    match (grid, format) {
        (_, Some(Size)) if !is_comment => remarks::read(whole, None, usize::MAX, statement),
        (_, Some(Size)) | (None, None | Some(Json)) => remarks::read(source, None, top, statement),
        (None, Some(format)) => refuse(0, format!("found no problem in the format `{format}`")),
        // Lists of labels, as in a program's literal, must not pass for words around the grid.
        (Some(grid), _) if grid.height() > 2 && has_regions(&source, grid.height()) => {
            refuse(top, "this grid stands beside one of regions, which take no other pieces")
        }
        (Some(grid), _) => {
            let board = statement.board(grid.height(), grid.row(0).len())?;
            let board = Some(drawn::with_drawn(board, &grid, false)?);
            let problem = remarks::read(source, board, top, statement)?;
            if is_comment && format.is_none() && statement.bare_board().is_some() {
                return Err(ReadErrorKind::Ambiguous { first: "size", second: "grid" }.into());
            }
            Ok(problem)
        }
    }
}

/// Whether what is left of `source` has a grid of regions of this size.
fn has_regions(source: &Source, size: usize) -> bool {
    let mut source = source.clone();
    let has_more = source.remarks().next().is_some();
    has_more && matches!(regions::read(&mut source), Ok(Some((found, _))) if found.size() == size)
}

/// `word` is the puzzle of an address or a line. A grid beside it must be the same.
fn with_regions(
    mut source: Source,
    word: Option<Problem>,
    statement: &mut Statement,
) -> Result<Problem, ReadError> {
    let has_free = source.text.contains(['.', '_']);
    let givens = if has_free { drawn::read(&mut source, false, true)? } else { None };
    word.iter().try_for_each(|word| statement.set_stars(word.stars(), 0))?;
    let differ = |a: &Problem, b: &Problem| {
        a.size() != b.size() || Square::all(a.size()).any(|it| a.region(it) != b.region(it))
    };
    let (mut problem, top) = match (regions::read(&mut source)?, word) {
        (Some((grid, line)), Some(word)) if differ(&grid, &word) => {
            return Err(ReadErrorKind::SecondGrid.on_line(line));
        }
        (grid, word) => grid.or(word.map(|it| (it, usize::MAX))).ok_or(NotFound(REGIONS))?,
    };
    if let Some(givens) = givens {
        // A solution that is printed under its puzzle is no part of it.
        let title = words(&source.text[..givens.span.start]).next_back().unwrap_or_default();
        let is_full = givens.rows().all(|row| row.iter().any(|&it| b"Q*".contains(&(it as u8))));
        let lines = givens.place(0).line..=givens.place(givens.height() - 1).line;
        match Name::of(title) {
            Name::Solution if is_full => statement.passed_over.extend(lines),
            Name::Solution => {
                return Err(ReadErrorKind::unread(title, "a solution or givens")
                    .on_line(source.lines().line_of(title)));
            }
            _ if is_among(title, "marks") => problem = drawn::with_marks(problem, &givens)?,
            _ => problem = drawn::with_drawn(problem, &givens, true)?,
        }
    }
    remarks::read(source, Some(problem), top, statement)
}

//! Answers about other pieces and boards.
//!
//! | File | Format |
//! |---|---|
//! | `json` | The objects that this crate writes |
//! | `boards` | Grids of letters |
//! | `terminal` | Boards as `--format board` draws them |
//! | `numbers` | A count, a SAT solver's models, and lists of columns |
//!
//! Where each row of a square board has one piece, every format for queens is read too.

mod boards;
mod json;
mod numbers;
mod terminal;

use crate::formats::text::{after_label, numbered};
use crate::formats::{AnswerReader, queens};
use crate::model::{Answer, AnswerFormat, Error, Kind, Problem, ReadError, ReadErrorKind};

const WANTED: &str = "placement; write a grid with a letter for each piece, such as `K.N/.../R..`";

/// Reads a folded text. If `reader` has no problem, the first placement tells the board.
pub fn read_answer(text: &str, reader: &AnswerReader) -> Result<Answer, ReadError> {
    let army = reader.army.clone().unwrap_or_default();
    let only_kind = if let [(kind, _)] = army.parts() { Some(*kind) } else { None };
    let mut answer =
        read(text, reader, reader.problem.map_or(only_kind, Problem::kind_in_each_row))?;
    if reader.problem.is_none() {
        let first = answer.get(0).ok_or(match answer.claimed_count() {
            Some(_) => ReadErrorKind::CountWithoutProblem,
            None => ReadErrorKind::Problem(Error::NothingToCheck),
        })?;
        let board = Problem::rectangle(first.size(), first.width())?;
        answer.problem = Some(board.with_pieces(army)?.on_torus(reader.is_torus)?);
    }
    Ok(answer)
}

/// For queens too, reads the objects of JSON that this crate writes with a count or named pieces.
pub fn read_own_json(text: &str, reader: &AnswerReader) -> Result<Option<Answer>, ReadError> {
    json::read(text, Some(Kind::Queen), reader, true)
}

/// `in_each_row` is the kind of piece that a list of columns would stand for.
fn read(text: &str, reader: &AnswerReader, in_each_row: Option<Kind>) -> Result<Answer, ReadError> {
    use AnswerFormat::{Boards, Columns, Count, Dimacs, Json, SideBySide};
    let AnswerReader { format, base, problem, .. } = *reader;
    let may_be = |formats: &[AnswerFormat]| format.is_none_or(|own| formats.contains(&own));
    let is_square = problem.is_none_or(|problem| problem.size() == problem.width());
    let rows = problem.map(Problem::size);

    let mut answer = json::read(text, in_each_row, reader, false)?;
    if let Some(problem) = problem.filter(|_| answer.is_none()) {
        // One digit cannot name every column of a larger board.
        let may_be_list =
            |&rows: &usize| in_each_row.is_some() && (rows == 1 || (is_square && rows <= 10));
        let digits_of_list = rows.filter(may_be_list).filter(|_| format != Some(Count));
        answer = numbers::count(text, digits_of_list).filter(|_| may_be(&[Count]));
        if answer.is_none() && may_be(&[Dimacs]) {
            answer = numbers::models(text, problem)?;
        }
    }
    let is_for_queens = is_square && problem.is_some_and(Problem::has_one_queen_a_row);
    if answer.is_none() && !is_for_queens && may_be(&[Boards, SideBySide, Json]) {
        answer = boards::read(text, rows).or_else(|error| match &error.kind {
            // Lists of numbers look like a board in the wrong alphabet.
            ReadErrorKind::UnknownCell { .. } if is_numbers(text, error.place.line) => Ok(None),
            _ => Err(error),
        })?;
    }
    if let (None, Some(kind), Some(problem)) = (&answer, in_each_row, problem)
        && !is_square
        && may_be(&[Columns, Json])
    {
        answer = numbers::lists(text, kind, problem, base)?;
    }
    answer.map_or_else(|| read_as_queens(text, reader, in_each_row.filter(|_| is_square)), Ok)
}

/// A claim in words or, if each row has a piece of this `kind`, placements in any format.
fn read_as_queens(
    text: &str,
    reader: &AnswerReader,
    kind: Option<Kind>,
) -> Result<Answer, ReadError> {
    let board = reader.problem.map(|problem| Problem::new(problem.size()));
    let queens = match queens::read_answer(text, reader.format, reader.base, board.as_ref()) {
        Ok(answer) if kind.is_some() || answer.is_empty() => answer,
        Err(error) if kind.is_some() || error.kind == ReadErrorKind::CountWithoutProblem => {
            return Err(error);
        }
        _ => return Err(ReadErrorKind::NotFound(WANTED).into()),
    };
    let mut answer = queens.claimed_count().map_or_else(Answer::new, Answer::of_count);
    for attempt in queens.iter() {
        // A column before the first has no square, so its piece is lacking.
        let squares = attempt.pieces().into_iter().map(|piece| piece.1);
        let pieces =
            kind.into_iter().cycle().zip(squares.filter(|at| at.column < u32::MAX as usize));
        answer.push_arrangement([attempt.size(); 2], pieces, attempt.line().unwrap_or(1));
    }
    (answer.read_as, answer.passed_over) = (queens.read_as, queens.passed_over);
    Ok(answer)
}

/// `answer` with how it was read. `is_read` tells the lines of `text` that have a part in it.
fn read_as(
    format: AnswerFormat,
    mut answer: Answer,
    text: &str,
    is_read: impl Fn(usize) -> bool,
) -> Answer {
    let others = numbered(text)
        .filter(|&(number, line)| !is_read(number) && line.contains(char::is_alphanumeric));
    (answer.read_as, answer.passed_over) = (Some(format), others.map(|line| line.0).collect());
    answer
}

/// Whether a line of `text` has digits, and nothing that is drawn.
fn is_numbers(text: &str, number: usize) -> bool {
    let line = numbered(text).find(|line| line.0 == number).map_or("", |line| after_label(line.1));
    line.contains(char::is_numeric)
        && !line.contains(|c: char| c.is_alphabetic() || "._".contains(c))
}

//! The facts of the ASP competition's blocked queens, with rows and columns counted from 1.
//!
//! `num(R).` names a row, `block(R,C).` a blocked square and `queen(R,C).` a given queen. An
//! argument is a number, a name from `#const n = 8.`, or an interval such as `1..n`. Comments and
//! `#show` are passed over. Any other fact or rule is refused.

use std::ops::RangeInclusive;

use crate::formats::text::Lexeme::{End, Mark, Number, Word};
use crate::formats::text::{Cursor, Pair};
use crate::model::{Problem, ReadError, ReadErrorKind, Square};

const COMMENTS: &[(&str, &str)] = &[("%*", "*%"), ("%", "\n"), ("# ", "\n"), ("#show", ".")];

/// Whether a text opens with a fact, or has the start of a known one.
pub(super) fn recognises(text: &str) -> bool {
    opens_with_fact(text)
        || ["num", "block"].into_iter().any(|name| {
            text.match_indices(name).take(64).any(|(start, _)| {
                let mut cursor = Cursor::new(&text[start + name.len()..], &[]);
                cursor.accept(Mark('(')) && matches!(cursor.next(), Number(_))
            })
        })
}

fn opens_with_fact(text: &str) -> bool {
    let mut cursor = Cursor::new(text, COMMENTS);
    let opens = matches!([(); 3].map(|()| cursor.next()), [Word(_), Mark('('), Number(_)]);
    let mut rest = std::iter::repeat_with(|| cursor.next()).take(16);
    opens && rest.any(|lexeme| lexeme == Mark(')')) && rest.next() == Some(Mark('.'))
}

pub(super) fn read(text: &str) -> Result<Problem, ReadError> {
    let mut facts = Facts { cursor: Cursor::new(text, COMMENTS), constants: Vec::new() };
    let (mut rows, mut blocks, mut queens) = (Vec::new(), Vec::new(), Vec::new());
    loop {
        match facts.cursor.next() {
            End => break,
            Mark('`') => continue,
            Mark('#') if facts.cursor.accept(Word("const")) => facts.constant()?,
            Word("num") => rows.push(facts.rows()?),
            Word("block") => blocks.extend(facts.corners()?),
            Word("queen") => queens.extend(facts.corners()?),
            found => {
                return Err(facts.cursor.unexpected(found, "a fact `num`, `block` or `queen`"));
            }
        }
        facts.cursor.expect('.', "`.` after the fact")?;
    }
    let size = size(rows)?;
    let problem =
        Problem::new(size).with_blocked(rectangles(&Pair::squares(&blocks, [size; 2], 1)?))?;
    // Two queens of one interval attack each other, so any further ones change nothing.
    let corners = Pair::squares(&queens, [size; 2], 1)?;
    let queens = corners.chunks(2).flat_map(|corners| rectangles(corners).take(2));
    Ok(problem.with_queens(queens)?)
}

struct Facts<'a> {
    cursor: Cursor<'a>,
    constants: Vec<(&'a str, i64)>,
}

impl Facts<'_> {
    fn constant(&mut self) -> Result<(), ReadError> {
        match self.cursor.next() {
            Word(name) if self.value_of(name).is_none() => {
                self.cursor.expect('=', "`=`")?;
                self.constants.push((name, self.cursor.number()?));
                Ok(())
            }
            found => Err(self.cursor.unexpected(found, "the name of a new constant")),
        }
    }

    fn value_of(&self, name: &str) -> Option<i64> {
        self.constants.iter().find(|constant| constant.0 == name).map(|constant| constant.1)
    }

    fn term(&mut self) -> Result<i64, ReadError> {
        let found = self.cursor.next();
        let value = match found {
            Number(number) => Some(number),
            Word(name) => self.value_of(name),
            _ => None,
        };
        value.ok_or_else(|| self.cursor.unexpected(found, "a whole number"))
    }

    /// `3` or `1..8`, and then the mark `end`.
    fn interval(
        &mut self,
        end: char,
        expected: &'static str,
    ) -> Result<RangeInclusive<i64>, ReadError> {
        let first = self.term()?;
        let mut last = first;
        if self.cursor.accept(Mark('.')) {
            self.cursor.expect('.', "`..`")?;
            last = self.term()?;
        }
        self.cursor.expect(end, expected)?;
        Ok(first..=last)
    }

    fn rows(&mut self) -> Result<RangeInclusive<i64>, ReadError> {
        self.cursor.expect('(', "`(`")?;
        let rows = self.interval(')', "`)`")?;
        match *rows.start() {
            1.. => Ok(rows),
            first => Err(self.cursor.unexpected(Number(first), "a row number, counted from 1")),
        }
    }

    /// The first and the last square of a fact, unless an interval is empty.
    fn corners(&mut self) -> Result<Vec<Pair>, ReadError> {
        self.cursor.expect('(', "`(`")?;
        let rows = self.interval(',', "`,` and a second number")?;
        let columns = self.interval(')', "`)`")?;
        if rows.is_empty() || columns.is_empty() {
            return Ok(Vec::new());
        }
        let corners = [[*rows.start(), *columns.start()], [*rows.end(), *columns.end()]];
        Ok(corners.map(|numbers| Pair { numbers, line: self.cursor.line }).into())
    }
}

/// The squares between each two corners.
fn rectangles(corners: &[Square]) -> impl Iterator<Item = Square> {
    corners.as_chunks().0.iter().flat_map(|[first, last]| {
        let columns = first.column..=last.column;
        (first.row..=last.row)
            .flat_map(move |row| columns.clone().map(move |c| Square::new(row, c)))
    })
}

/// The `num` facts must name every row from 1 to n.
fn size(mut rows: Vec<RangeInclusive<i64>>) -> Result<usize, ReadErrorKind> {
    if rows.is_empty() {
        return Err(ReadErrorKind::NotFound("board size; add a fact such as `num(1..8).`"));
    }
    rows.sort_unstable_by_key(|rows| *rows.start());
    let size = rows.into_iter().try_fold(0, |size, rows| {
        let (first, last) = rows.into_inner();
        if first > size + 1 {
            let message =
                format!("`num({first})` is there, but `num({})` is missing; add it", size + 1);
            return Err(ReadErrorKind::Inconsistent(message));
        }
        Ok(size.max(last))
    })?;
    Ok(usize::try_from(size).unwrap_or(usize::MAX))
}

//! The facts of the ASP competition's blocked queens: `num(1). … block(1,1).`, counted from 1.

use super::cursor::Lexeme::{End, Mark, Number, Word};
use super::cursor::{Cursor, squares};
use super::{ReadError, ReadErrorKind};
use crate::queens::Problem;

const COMMENTS: &[(&str, &str)] = &[("%*", "*%"), ("%", "\n"), ("# ", "\n"), ("#show", ".")];

/// Whether a text has the start of a fact.
pub(super) fn recognises(text: &str) -> bool {
    ["num", "block"].into_iter().any(|name| {
        text.match_indices(name).take(64).any(|(start, _)| {
            let mut cursor = Cursor::new(&text[start + name.len()..], &[]);
            cursor.accept(Mark('(')) && matches!(cursor.next(), Number(_))
        })
    })
}

pub(super) fn read(text: &str) -> Result<Problem, ReadError> {
    let mut cursor = Cursor::new(text, COMMENTS);
    let (mut ranges, mut blocks, mut queens) = (Vec::new(), Vec::new(), Vec::new());
    loop {
        let name = match cursor.next() {
            End => break,
            Mark('`') => continue,
            Word(name @ ("num" | "block" | "queen")) => name,
            found => return Err(cursor.unexpected(found, "a fact `num`, `block` or `queen`")),
        };
        cursor.expect('(', "`(`")?;
        match name {
            "num" => ranges.push(range(&mut cursor)?),
            "block" => blocks.push(cursor.pair()?),
            _ => queens.push(cursor.pair()?),
        }
        cursor.expect(')', "`)`")?;
        cursor.expect('.', "`.` after the fact")?;
    }
    let size = size(ranges)?;
    let problem = Problem::new(size).with_blocked(squares(&blocks, size, 1)?)?;
    Ok(problem.with_queens(squares(&queens, size, 1)?)?)
}

/// `3` or `1..8`, as its first and last number.
fn range(cursor: &mut Cursor<'_>) -> Result<(usize, usize), ReadError> {
    let first = cursor.size()?;
    let mut last = first;
    if cursor.accept(Mark('.')) {
        cursor.expect('.', "`..`")?;
        last = cursor.size()?;
    }
    if first == 0 {
        return Err(cursor.unexpected(Number(0), "a row number, counted from 1"));
    }
    Ok((first, last))
}

/// The `num` facts must name every row from 1 to n.
fn size(mut ranges: Vec<(usize, usize)>) -> Result<usize, ReadErrorKind> {
    if ranges.is_empty() {
        return Err(ReadErrorKind::NotFound("board size; add a fact such as `num(1..8).`"));
    }
    ranges.sort_unstable();
    ranges.into_iter().try_fold(0, |size, (first, last)| {
        if first > size + 1 {
            let message = format!("`num({first})` is there, but `num({})` is missing", size + 1);
            return Err(ReadErrorKind::Inconsistent(message));
        }
        Ok(size.max(last))
    })
}

//! The Essence parameter files of CSPLib problems 079 and 080.
//!
//! Each statement is `letting KEY = VALUE`, where `letting` may be left out and `be` may stand for
//! `=`. `n` is the size. `init` lists given queens as [row, column] from 0, `blocks` lists blocked
//! squares from 1, and `diags` lists excluded diagonals, of which there are `numdiags`.

use crate::formats::text::Lexeme::{End, Mark, Number, Word};
use crate::formats::text::{Cursor, Pair};
use crate::model::{Diagonal, Problem, ReadError, ReadErrorKind};

const COMMENTS: &[(&str, &str)] = &[("$", "\n"), ("#", "\n"), ("%", "\n"), ("//", "\n")];
const KEYS: [&str; 5] = ["n", "init", "blocks", "diags", "numdiags"];
const EXPECTED_KEY: &str = "`n`, `init`, `blocks`, `diags` or `numdiags`";

/// Whether a text has a statement that only a parameter file has.
pub(super) fn recognises(text: &str) -> bool {
    let defines = |key: &str, is_value: fn(Cursor<'_>) -> bool| {
        text.match_indices(key).take(64).any(|(start, _)| {
            let mut cursor = Cursor::new(&text[start + key.len()..], COMMENTS);
            matches!(cursor.next(), Mark('=') | Word("be")) && is_value(cursor)
        })
    };
    // A grid in a program may have the name of a key too.
    let is_pairs = |mut cursor: Cursor<'_>| {
        while cursor.accept(Mark('[')) {}
        matches!(cursor.next(), Number(_) | Mark(']') | End)
    };
    // After a size, any list of pairs is a statement, if only with a misspelt key.
    let mut cursor = Cursor::new(text, COMMENTS);
    let opening = [(); 5].map(|()| cursor.next());
    (matches!(opening, [Word("n"), Mark('='), Number(_), Word(_), Mark('=')]) && is_pairs(cursor))
        || defines("letting n", |_| true)
        || KEYS[1..].iter().any(|key| defines(key, is_pairs))
}

/// Applies only the first `diagonals`, if that is given.
pub(super) fn read(text: &str, diagonals: Option<usize>) -> Result<Problem, ReadError> {
    let mut cursor = Cursor::new(text, COMMENTS);
    let mut seen = Vec::new();
    let (mut size, mut declared) = (None, None);
    let [mut init, mut blocks, mut diags] = [const { Vec::new() }; 3];
    while let Some(key) = next_key(&mut cursor)? {
        if seen.contains(&key) {
            let message = format!("`{key}` is given twice; keep one");
            return Err(ReadErrorKind::Inconsistent(message).on_line(cursor.line));
        }
        seen.push(key);
        match key {
            "n" => {
                size = Some(
                    cursor
                        .number()?
                        .try_into()
                        .map_err(|_| cursor.unexpected(Mark('-'), "a board size"))?,
                )
            }
            "numdiags" => declared = Some((cursor.number()?, cursor.line)),
            "init" => init = list(&mut cursor)?,
            "blocks" => blocks = list(&mut cursor)?,
            _ => diags = list(&mut cursor)?,
        }
    }
    let size = size.ok_or(ReadErrorKind::NotFound("board size; add a line `letting n = 8`"))?;
    if let Some((declared, line)) = declared.filter(|&(count, _)| count != diags.len() as i64) {
        let message = format!(
            "`numdiags` is {declared}, but `diags` lists {}; correct one of them",
            diags.len()
        );
        return Err(ReadErrorKind::Inconsistent(message).on_line(line));
    }
    if let Some(wanted) = diagonals.filter(|&wanted| wanted > diags.len()) {
        let message =
            format!("{wanted} diagonals are asked for, but `diags` lists {}", diags.len());
        return Err(ReadErrorKind::Inconsistent(message).into());
    }
    diags.truncate(diagonals.unwrap_or(usize::MAX));
    let problem = Problem::new(size).with_queens(Pair::squares(&init, [size; 2], 0)?)?;
    let problem = problem.with_blocked(Pair::squares(&blocks, [size; 2], 1)?)?;
    diags.into_iter().try_fold(problem, exclude)
}

/// Reads up to the value of the next statement.
fn next_key<'a>(cursor: &mut Cursor<'a>) -> Result<Option<&'a str>, ReadError> {
    loop {
        match cursor.next() {
            End => return Ok(None),
            Word("letting") | Mark(';' | ',' | '`') => {}
            Word("language") => {
                let line = cursor.line;
                let mut ahead = cursor.clone();
                while !matches!(ahead.next(), End | Word("letting" | "n")) && ahead.line == line {
                    *cursor = ahead.clone();
                }
            }
            Word(key) if KEYS.contains(&key) => {
                if !cursor.accept(Word("be")) {
                    cursor.expect('=', "`=` or `be`")?;
                }
                return Ok(Some(key));
            }
            found => return Err(cursor.unexpected(found, EXPECTED_KEY)),
        }
    }
}

/// A list of pairs, which may end in a comma.
fn list(cursor: &mut Cursor<'_>) -> Result<Vec<Pair>, ReadError> {
    let mut pairs = Vec::new();
    cursor.expect('[', "`[`")?;
    while cursor.accept(Mark('[')) {
        let row = cursor.number()?;
        cursor.expect(',', "`,` and a second number")?;
        pairs.push(Pair { numbers: [row, cursor.number()?], line: cursor.line });
        close(cursor, "`]` after two numbers")?;
        cursor.accept(Mark(','));
    }
    close(cursor, "`[` or `]`")?;
    Ok(pairs)
}

/// The end of a list, with the index domain that Conjure writes there: `; int(1..2)]`.
fn close(cursor: &mut Cursor<'_>, expected: &'static str) -> Result<(), ReadError> {
    if cursor.accept(Mark(';')) {
        while matches!(cursor.clone().next(), Word("int") | Number(_) | Mark('(' | '.' | ')')) {
            cursor.next();
        }
    }
    cursor.expect(']', expected)
}

fn exclude(problem: Problem, Pair { numbers, line }: Pair) -> Result<Problem, ReadError> {
    let diagonal = match (usize::try_from(numbers[0]), numbers[1]) {
        (Ok(number), 0) => Diagonal::Falling(number),
        (Ok(number), 1) => Diagonal::Rising(number),
        _ => {
            let expected = "a diagonal as [number from 0, direction 0 or 1]";
            let found = format!("`{numbers:?}`");
            return Err(ReadErrorKind::Unexpected { expected, found }.on_line(line));
        }
    };
    problem.with_excluded([diagonal]).map_err(|error| ReadErrorKind::Problem(error).on_line(line))
}

//! Numbers, words and marks, for the formats that are made of numbers and have no grid.

use crate::base::words::excerpt;
use crate::model::{ReadError, ReadErrorKind, Square};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Lexeme<'a> {
    /// A whole number of up to 18 digits. Any other number is a word.
    Number(i64),
    Word(&'a str),
    Mark(char),
    End,
}

/// A place in a text that has been folded.
#[derive(Clone)]
pub(super) struct Cursor<'a> {
    rest: &'a str,
    /// The line of the last lexeme.
    pub line: usize,
    /// What starts a comment, each with what ends it.
    comments: &'static [(&'static str, &'static str)],
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, comments: &'static [(&'static str, &'static str)]) -> Self {
        Self { rest: text, line: 1, comments }
    }

    pub fn next(&mut self) -> Lexeme<'a> {
        self.skip_blanks();
        let bytes = self.rest.as_bytes();
        let sign = usize::from(bytes.first() == Some(&b'-'));
        let digits = bytes[sign..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        let mut end = if digits > 0 { sign + digits } else { 0 };
        if digits > 0 && matches!(bytes[end..], [b'.', b'0'..=b'9', ..]) {
            end += 1;
        }
        let is_part = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
        end += self.rest[end..].find(|symbol| !is_part(symbol)).unwrap_or(self.rest.len() - end);
        if end == 0 {
            let Some(mark) = self.rest.chars().next() else { return Lexeme::End };
            self.rest = &self.rest[mark.len_utf8()..];
            return Lexeme::Mark(mark);
        }
        let word;
        (word, self.rest) = self.rest.split_at(end);
        word.parse().ok().filter(|_| digits <= 18).map_or(Lexeme::Word(word), Lexeme::Number)
    }

    fn skip_blanks(&mut self) {
        loop {
            let length = match self.rest.as_bytes() {
                [b'0'..=b'9', ..] => return,
                [b' ' | b'\t' | b'\x0c', ..] => 1,
                [b'\n', ..] => {
                    self.line += 1;
                    1
                }
                _ => match self.comments.iter().find(|(start, _)| self.rest.starts_with(start)) {
                    Some(&(_, "\n")) => self.rest.find('\n').unwrap_or(self.rest.len()),
                    Some(&(_, end)) => {
                        // A comment that never ends would swallow facts, so it is none.
                        let Some(length) = self.rest.find(end) else { return };
                        self.line += self.rest[..length].matches('\n').count();
                        length + end.len()
                    }
                    None => return,
                },
            };
            self.rest = &self.rest[length..];
        }
    }

    pub fn peek(&self) -> Lexeme<'a> {
        self.clone().next()
    }

    /// Passes over the next lexeme if it is this one.
    pub fn accept(&mut self, lexeme: Lexeme<'_>) -> bool {
        let mut ahead = self.clone();
        let is_there = ahead.next() == lexeme;
        if is_there {
            *self = ahead;
        }
        is_there
    }

    pub fn expect(&mut self, mark: char, expected: &'static str) -> Result<(), ReadError> {
        match self.next() {
            Lexeme::Mark(found) if found == mark => Ok(()),
            found => Err(self.unexpected(found, expected)),
        }
    }

    pub fn number(&mut self) -> Result<i64, ReadError> {
        match self.next() {
            Lexeme::Number(number) => Ok(number),
            found => Err(self.unexpected(found, "a whole number")),
        }
    }

    pub fn size(&mut self) -> Result<usize, ReadError> {
        let found = self.next();
        match found {
            Lexeme::Number(number) => usize::try_from(number).ok(),
            _ => None,
        }
        .ok_or_else(|| self.unexpected(found, "a board size, from 0 to the limit of 1000000000"))
    }

    /// Two numbers with a comma between.
    pub fn pair(&mut self) -> Result<Pair, ReadError> {
        let first = self.number()?;
        self.expect(',', "`,` and a second number")?;
        Ok(Pair { numbers: [first, self.number()?], line: self.line })
    }

    pub fn unexpected(&self, found: Lexeme<'_>, expected: &'static str) -> ReadError {
        ReadErrorKind::Unexpected { expected, found: found.describe() }.on_line(self.line)
    }
}

impl Lexeme<'_> {
    pub fn describe(self) -> String {
        match self {
            Self::Number(number) => format!("`{number}`"),
            Self::Word(word) => format!("`{}`", excerpt(word)),
            Self::Mark(mark) => format!("`{}`", excerpt(&mark.to_string())),
            Self::End => "the end of the text".to_owned(),
        }
    }
}

/// Two numbers as they were written.
#[derive(Clone, Copy)]
pub(super) struct Pair {
    pub numbers: [i64; 2],
    pub line: usize,
}

/// The squares of pairs that count rows and columns from `origin`.
pub(super) fn squares(pairs: &[Pair], size: usize, origin: i64) -> Result<Vec<Square>, ReadError> {
    let index = |number: i64| usize::try_from(number - origin).ok().filter(|&index| index < size);
    let square = |&Pair { numbers: [row, column], line }: &Pair| match (index(row), index(column)) {
        (Some(row), Some(column)) => Ok(Square::new(row, column)),
        _ => Err(ReadErrorKind::OffBoard { row, column, size, origin }.on_line(line)),
    };
    pairs.iter().map(square).collect()
}

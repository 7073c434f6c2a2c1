//! Numbers, words and marks.

use crate::base::words::excerpt;
use crate::model::{ReadError, ReadErrorKind, Square};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lexeme<'a> {
    /// A whole number of up to 18 digits. Any other number is a word.
    Number(i64),
    Word(&'a str),
    Mark(char),
    End,
}

/// The lexemes of a line of prose, without its quotes. A date, a time or a number such as `14,200`
/// is one word, so that its parts never pass for a pair.
pub fn lexemes(line: &str) -> Vec<Lexeme<'_>> {
    let (mut cursor, mut all) = (Cursor::new(line, &[]), Vec::new());
    loop {
        cursor.skip_blanks();
        let before = &cursor.text.as_bytes()[..cursor.at];
        let is_joined = matches!(
            before,
            [.., b'(' | b'[' | b',' | b'-' | b'/' | b':'] | [.., b'0'..=b'9', b'.']
        );
        let figure = (!is_joined).then(|| figure(cursor.rest())).filter(|it| !it.is_empty());
        cursor.at += figure.map_or(0, str::len);
        match figure.map_or_else(|| cursor.next(), Lexeme::Word) {
            Lexeme::End => return all,
            Lexeme::Mark('"' | '\'' | '`') => {}
            lexeme => all.push(lexeme),
        }
    }
}

/// The date, time, version or grouped number that starts a text.
fn figure(text: &str) -> &str {
    if !text.starts_with(|symbol: char| symbol.is_ascii_digit()) {
        return "";
    }
    let length =
        text.bytes().take_while(|byte| b"0123456789,-/:.".contains(byte)).take(4000).count();
    let figure = text[..length].trim_end_matches(|symbol: char| !symbol.is_ascii_digit());
    let Some(mark) = figure.chars().find(|symbol| !symbol.is_ascii_digit()) else { return "" };
    let lengths = Vec::from_iter(figure.split(mark).map(str::len));
    match (mark, &lengths[..]) {
        (',', [1..=3, thousands @ ..]) if thousands.iter().all(|&length| length == 3) => figure,
        (':', [1 | 2, 2] | [1 | 2, 2, _]) | ('-' | '/' | '.', [_, 1 | 2, _]) => figure,
        _ => "",
    }
}

/// A place in a text that has been folded.
#[derive(Clone)]
pub struct Cursor<'a> {
    text: &'a str,
    at: usize,
    /// The line of the last lexeme.
    pub line: usize,
    /// What starts a comment, each with what ends it.
    comments: &'static [(&'static str, &'static str)],
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, comments: &'static [(&'static str, &'static str)]) -> Self {
        Self { text, at: 0, line: 1, comments }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub fn next(&mut self) -> Lexeme<'a> {
        self.skip_blanks();
        let (rest, is_part) = (self.rest(), |it: char| it.is_alphanumeric() || it == '_');
        // The dash of `0-1` is no sign.
        let sign = usize::from(rest.starts_with('-') && !self.text[..self.at].ends_with(is_part));
        let digits = rest.bytes().skip(sign).take_while(u8::is_ascii_digit).count();
        let mut end = if digits > 0 { sign + digits } else { 0 };
        end += usize::from(digits > 0 && matches!(rest.as_bytes()[end..], [b'.', b'0'..=b'9', ..]));
        end += rest[end..].find(|symbol| !is_part(symbol)).unwrap_or(rest.len() - end);
        let (word, mark) = (&rest[..end], rest.chars().next().filter(|_| end == 0));
        self.at += mark.map_or(end, char::len_utf8);
        match (mark, word.parse().ok().filter(|_| digits <= 18)) {
            (Some(mark), _) => Lexeme::Mark(mark),
            (_, Some(number)) => Lexeme::Number(number),
            _ if word.is_empty() => Lexeme::End,
            _ => Lexeme::Word(word),
        }
    }

    fn skip_blanks(&mut self) {
        loop {
            let rest = self.rest();
            let length = match self.comments.iter().find(|(start, _)| rest.starts_with(start)) {
                Some(&(_, "\n")) => rest.find('\n').unwrap_or(rest.len()),
                // A comment that never ends would swallow facts, so it is none.
                Some(&(_, end)) => rest.find(end).map_or(0, |length| length + end.len()),
                None => rest.len() - rest.trim_ascii_start().len(),
            };
            if length == 0 {
                return;
            }
            self.line += rest.bytes().take(length).filter(|&byte| byte == b'\n').count();
            self.at += length;
        }
    }

    /// Passes over the next lexeme if it is this one.
    pub fn accept(&mut self, lexeme: Lexeme<'_>) -> bool {
        let mut ahead = self.clone();
        (ahead.next() == lexeme).then(|| *self = ahead).is_some()
    }

    pub fn expect(&mut self, mark: char, expected: &'static str) -> Result<(), ReadError> {
        let found = self.next();
        if found == Lexeme::Mark(mark) { Ok(()) } else { Err(self.unexpected(found, expected)) }
    }

    pub fn number(&mut self) -> Result<i64, ReadError> {
        match self.next() {
            Lexeme::Number(number) => Ok(number),
            found => Err(self.unexpected(found, "a whole number")),
        }
    }

    pub fn unexpected(&self, found: Lexeme<'_>, expected: &'static str) -> ReadError {
        let found = match found {
            Lexeme::Number(number) => format!("`{number}`"),
            Lexeme::Word(word) => format!("`{}`", excerpt(word)),
            Lexeme::Mark(mark) => format!("`{}`", excerpt(&mark.to_string())),
            Lexeme::End => "the end of the text".to_owned(),
        };
        ReadErrorKind::Unexpected { expected, found }.on_line(self.line)
    }
}

/// A row and a column as they were written.
#[derive(Clone, Copy)]
pub struct Pair {
    pub numbers: [i64; 2],
    pub line: usize,
}

impl Pair {
    /// The squares of `pairs` on a board of these sides, whose lines count from `origin`.
    pub fn squares(
        pairs: &[Self],
        [height, width]: [usize; 2],
        origin: i64,
    ) -> Result<Vec<Square>, ReadError> {
        let index = |number: i64, end| usize::try_from(number - origin).ok().filter(|&it| it < end);
        let square = |&Self { numbers: [row, column], line }: &Self| {
            let refusal = ReadErrorKind::OffBoard { row, column, size: height.max(width), origin };
            let square = index(row, height).zip(index(column, width));
            square.map(|(row, column)| Square::new(row, column)).ok_or(refusal.on_line(line))
        };
        pairs.iter().map(square).collect()
    }
}

//! Numbers, words and marks, as programs print them. A date, a time, a version or a fraction is
//! one word, so that its parts never pass for columns.

use std::ops::Range;

/// With fewer numbers than this, a run may be a title, as in `Solution 1 of 2`.
pub(super) const SURE_LENGTH: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token<'a> {
    /// A whole number that could be a column: `3`, `-1`, `3.0` or `3e0`.
    Number(i32),
    Word(&'a str),
    /// `->`, `=>` or `→`.
    Arrow,
    Mark(char),
}

#[derive(Clone)]
pub(super) struct Tokens<'a> {
    text: &'a str,
    /// Where the last token stands.
    pub span: Range<usize>,
    /// Where the last chain of numbers such as `2-4-1-3` ends.
    chain_end: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, span: 0..0, chain_end: 0 }
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.span.end..]
    }

    pub fn rest_of_line(&self) -> &'a str {
        self.rest().split('\n').next().unwrap_or_default()
    }

    fn take(&mut self, length: usize) -> &'a str {
        self.span.end = self.span.start + length;
        &self.text[self.span.clone()]
    }

    /// Takes a number that follows one space or comma, as nearly all of a long answer do.
    #[inline(always)]
    pub fn next_in_list(&mut self) -> Option<i32> {
        let [b' ' | b',', rest @ ..] = &self.text.as_bytes()[self.span.end..] else { return None };
        let (value, digits) = plain_number(rest)?;
        self.span = self.span.end + 1..self.span.end + 1 + digits;
        Some(value)
    }

    #[inline]
    fn number(&mut self, rest: &[u8]) -> Token<'a> {
        let Some((value, digits)) = plain_number(rest) else { return self.figure(rest) };
        self.span.end = self.span.start + digits;
        Token::Number(value)
    }

    /// Anything else that starts as a number does.
    fn figure(&mut self, rest: &[u8]) -> Token<'a> {
        let digits = 1 + rest[1..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        let mut length = digits;
        loop {
            length += match rest[length..] {
                _ if self.span.start < self.chain_end => break,
                [b'.', b'.', b'0'..=b'9', ..] => 2,
                [b':', b'0'..=b'9', b'0'..=b'9', ..] | [b':', b'0'..=b'9', b':', ..] => 1,
                [b'.' | b'/' | b'-' | b'+', b'0'..=b'9', ..] => 1,
                [byte, ..] if byte.is_ascii_alphanumeric() || byte == b'_' => 1,
                _ => break,
            };
        }
        let figure = self.take(length);
        let is_link = |symbol| matches!(symbol, '-' | '/' | ':');
        let is_chain = figure.matches(is_link).count() >= SURE_LENGTH
            && figure.chars().all(|symbol| symbol.is_ascii_digit() || is_link(symbol));
        if is_chain {
            self.chain_end = self.span.end;
        }
        let figure = if is_chain { self.take(digits) } else { figure };
        let is_whole = |value: &f64| value.fract() == 0.0 && value.abs() <= f64::from(i32::MAX);
        figure
            .parse()
            .ok()
            .filter(is_whole)
            .map_or(Token::Word(figure), |v| Token::Number(v as i32))
    }

    /// A name may have dots inside it, as `np.int64` has.
    fn word(&mut self) -> Token<'a> {
        let rest = &self.text[self.span.start..];
        let ends_word = |&(index, symbol): &(usize, char)| match symbol {
            '.' => !rest[index + 1..].starts_with(char::is_alphabetic),
            _ => !symbol.is_alphanumeric() && symbol != '_',
        };
        Token::Word(self.take(rest.char_indices().find(ends_word).map_or(rest.len(), |end| end.0)))
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    #[inline]
    fn next(&mut self) -> Option<Token<'a>> {
        let bytes = self.text.as_bytes();
        let mut start = self.span.end + usize::from(self.span.end < self.chain_end);
        while matches!(bytes.get(start)?, b' ' | b'\t') {
            start += 1;
        }
        self.span = start..start + 1;
        let rest = &bytes[start..];
        let follows_word = || start > 0 && bytes[start - 1].is_ascii_alphanumeric();
        Some(match *rest {
            [b'0'..=b'9', ..] => self.number(rest),
            [mark @ (b',' | b'\n' | b'[' | b']' | b':'), ..] => Token::Mark(mark.into()),
            [b'-', b'0'..=b'9', ..] if !follows_word() => self.figure(rest),
            [b'-' | b'=', b'>', ..] => {
                self.span.end += 1;
                Token::Arrow
            }
            _ => match self.text[start..].chars().next()? {
                symbol if symbol.is_alphanumeric() || symbol == '_' => self.word(),
                symbol => {
                    self.span.end = start + symbol.len_utf8();
                    if symbol == '→' { Token::Arrow } else { Token::Mark(symbol) }
                }
            },
        })
    }
}

/// The value and the length of some digits that surely are a whole token.
#[inline(always)]
fn plain_number(text: &[u8]) -> Option<(i32, usize)> {
    let (mut value, mut digits) = (0, 0);
    while let Some(digit @ b'0'..=b'9') = text.get(digits).filter(|_| digits < 9) {
        (value, digits) = (value * 10 + i32::from(digit - b'0'), digits + 1);
    }
    let ends =
        matches!(text[digits..], [] | [b' ' | b',' | b'\n' | b']' | b')', ..] | [b':', b' ', ..]);
    (ends && digits > 0).then_some((value, digits))
}

/// The first three or more numbers in a text that have only spaces or commas between them.
pub(super) fn sequence(text: &str) -> Option<Vec<i32>> {
    let (mut tokens, mut numbers, mut span) = (Tokens::new(text), Vec::new(), 0..0);
    loop {
        match tokens.next() {
            Some(Token::Number(number)) => {
                span = if numbers.is_empty() { tokens.span.start } else { span.start }
                    ..tokens.span.end;
                numbers.push(number);
            }
            Some(Token::Mark(',' | ';')) => {}
            _ if numbers.len() >= SURE_LENGTH && !is_grouped(&text[span.clone()]) => {
                return Some(numbers);
            }
            Some(_) => numbers.clear(),
            None => return None,
        }
    }
}

/// Whether this is one number with commas between its thousands.
pub(super) fn is_grouped(text: &str) -> bool {
    let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let Some((head, tail)) = text.split_once(',') else { return false };
    (1..=3).contains(&head.len())
        && is_digits(head)
        && tail.split(',').all(|part| part.len() == 3 && is_digits(part))
}

/// Whether the numbers count up from 0 or 1, as labels do.
pub(super) fn counts_up(numbers: impl IntoIterator<Item = i32>) -> bool {
    let mut numbers = numbers.into_iter();
    let Some(first @ (0 | 1)) = numbers.next() else { return false };
    numbers.zip(first + 1..).all(|(number, due)| number == due)
}

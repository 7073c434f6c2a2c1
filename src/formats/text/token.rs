//! The tokenizer. It drops the parts of a literal that belong to its programming language.

use super::clean::ROW_BREAK;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token<'a> {
    Word(&'a str),
    /// What stands between two quotes.
    Quoted(&'a str),
    Open,
    Close,
    /// `,`, `;`, `|` or a tab.
    Separator(u8),
    /// `:` or `=`, which make a name of what stands before them.
    Naming,
    /// `/` or a written `\n`.
    RowBreak,
    LineBreak,
}

/// The tokens of a clean text, each with its line.
pub(super) struct Tokens<'a> {
    text: &'a str,
    at: usize,
    line: usize,
}

fn is_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

fn is_bracket(byte: u8) -> bool {
    matches!(byte, b'[' | b']' | b'{' | b'}' | b'(' | b')')
}

fn ends_word(byte: u8) -> bool {
    is_bracket(byte)
        || matches!(byte, b' ' | b'\t' | b'\n' | b',' | b';' | b'|' | b':' | b'=' | b'/')
        || matches!(byte, b'"' | b'\'' | b'`')
        || byte == ROW_BREAK as u8
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, at: 0, line: 1 }
    }

    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    fn previous(&self) -> u8 {
        self.at.checked_sub(1).map_or(b'\n', |at| self.text.as_bytes()[at])
    }

    fn skip(&mut self, length: usize) -> Option<Token<'a>> {
        self.at += length;
        None
    }

    fn take(&mut self, token: Token<'a>) -> Option<Token<'a>> {
        self.at += 1;
        Some(token)
    }

    /// A bracket, unless it belongs to a type or an index, as in `char[][]` and `board[8]`.
    fn open(&mut self) -> Option<Token<'a>> {
        let rest = self.rest();
        let inside = rest[1..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        let inside = inside.max(usize::from(rest.get(1).is_some_and(u8::is_ascii_alphabetic)));
        let is_attached = |byte: u8| is_name(byte) || byte == b']';
        match rest[1 + inside..] {
            [b']' | b')' | b'}', ..] if inside == 0 => self.skip(2),
            [b']', ..] if is_attached(self.previous()) => self.skip(inside + 2),
            [b']', next, ..] if is_name(next) || next == b'[' => self.skip(inside + 2),
            _ => self.take(Token::Open),
        }
    }

    /// A string, which may wrap once. The quotes around anything larger are dropped.
    fn quoted(&mut self, quote: u8) -> Option<Token<'a>> {
        let rest = self.rest();
        let quotes = rest.iter().take(3).take_while(|&&byte| byte == quote).count();
        if quotes == 3 {
            return self.skip(3);
        }
        // A CSV field doubles the quotes inside it.
        let is_doubled = quotes == 2 && rest.get(2).is_some_and(|&byte| !ends_word(byte));
        let width = 1 + usize::from(is_doubled);
        let mut wraps = 0;
        let length = rest[width..].iter().position(|&byte| {
            wraps += usize::from(byte == b'\n');
            matches!(byte, b'"' | b'\'') || is_bracket(byte) || wraps > 1
        });
        let Some(length) =
            length.filter(|length| rest[width + length..].starts_with(&rest[..width]))
        else {
            return self.skip(1);
        };
        let content = &self.text[self.at + width..][..length];
        self.at += length + 2 * width;
        self.line += wraps;
        self.skip_method_calls();
        Some(Token::Quoted(content))
    }

    /// Passes over the like of `.chars().collect::<Vec<_>>()`.
    fn skip_method_calls(&mut self) {
        while let [b'.', first, tail @ ..] = self.rest()
            && first.is_ascii_alphabetic()
            && let name = tail.iter().take_while(|&&b| is_name(b) || b":<>".contains(&b)).count()
            && name > 1
        {
            let calls = [&b"()"[..], b"(\"\")", b"('')"];
            let call = calls.iter().find(|call| tail[name..].starts_with(call));
            self.at += 2 + name + call.map_or(0, |call| call.len());
        }
    }

    /// A word, unless it is code, as in `vec![`, `listOf(` and `b'.'`.
    fn word(&mut self) -> Option<Token<'a>> {
        let rest = self.rest();
        let length = rest.iter().position(|&byte| ends_word(byte)).unwrap_or(rest.len());
        let word = &self.text[self.at..][..length];
        self.at += length;
        let is_code = match rest[length..] {
            [b'[' | b'(' | b'{', ..] => true,
            [b'"' | b'\'', ..] if matches!(word, "b" | "r" | "u" | "L" | "u8" | "@") => true,
            // An apostrophe opens no string.
            [b'\'', next, ..] if next.is_ascii_alphabetic() => {
                self.at += 1;
                false
            }
            // Bold type in Markdown, and the sum of two strings.
            _ => {
                word == "**" || (word == "+" && self.text[..self.at - 1].trim_end().ends_with('"'))
            }
        };
        (!is_code).then_some(Token::Word(word))
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (Token<'a>, usize);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let line = self.line;
            let token = match *self.rest().first()? {
                b' ' | b'`' => self.skip(1),
                b'\n' => {
                    self.line += 1;
                    self.take(Token::LineBreak)
                }
                byte @ (b',' | b';' | b'|' | b'\t') => self.take(Token::Separator(byte)),
                b':' | b'=' => self.take(Token::Naming),
                byte if byte == b'/' || byte == ROW_BREAK as u8 => self.take(Token::RowBreak),
                b'[' | b'{' | b'(' => self.open(),
                b']' | b'}' | b')' => {
                    self.at += 1;
                    self.skip_method_calls();
                    Some(Token::Close)
                }
                quote @ (b'"' | b'\'') => self.quoted(quote),
                _ => self.word(),
            };
            if let Some(token) = token {
                return Some((token, line));
            }
        }
    }
}

//! The tokenizer. It drops the parts of a literal that belong to its programming language.

use super::clean::ROW_BREAK;

/// How deep brackets may nest.
pub(crate) const MAX_DEPTH: usize = 32;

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
    /// The number in `board[3]`.
    Index(u32),
    /// `/` or a written `\n`.
    RowBreak,
    LineBreak,
}

/// The tokens of a clean text, each with its line.
pub(super) struct Tokens<'a> {
    text: &'a str,
    at: usize,
    line: usize,
    /// A cell that is written once with a count, and how many tokens are still due: its copies,
    /// and then the bracket that closes them.
    repeats: (&'a str, u8),
    /// Where the last cell in a box of its own ended.
    box_end: Option<usize>,
}

const STRING_PREFIXES: [&str; 8] = ["b", "*b", "r", "r#", "u", "u8", "L", "@"];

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
        Self { text, at: 0, line: 1, repeats: ("", 0), box_end: None }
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
        if let Some(cell) = self.boxed_cell() {
            return Some(Token::Word(cell));
        }
        let rest = self.rest();
        let inside = rest[1..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        let inside = inside.max(usize::from(rest.get(1).is_some_and(u8::is_ascii_alphabetic)));
        let is_attached = |byte: u8| is_name(byte) || byte == b']';
        match rest[1 + inside..] {
            // Among other rows, `[]` is one too, and is read as the shortest: a single empty cell.
            [b']', ..] if inside == 0 && self.is_among_rows() => {
                self.repeats = (".", 2);
                self.at += 1;
                self.take(Token::Open)
            }
            [b']' | b')' | b'}', ..] if inside == 0 => self.skip(2),
            [b']', ..] if is_attached(self.previous()) => self.index(inside),
            [b']', b' ', ..] if self.previous() == b'\n' && rest[1].is_ascii_digit() => {
                self.index(inside)
            }
            // A browser's console writes the length of an array before it.
            [b')', b' ', b'[', ..] if rest[1].is_ascii_digit() => self.skip(inside + 2),
            [b']', next, ..] if is_name(next) || next == b'[' => self.skip(inside + 2),
            _ => self.take(Token::Open),
        }
    }

    /// Takes a pair of brackets with `length` bytes between them.
    fn index(&mut self, length: usize) -> Option<Token<'a>> {
        let number = self.text[self.at + 1..][..length].parse().ok();
        self.at += length + 2;
        number.map(Token::Index)
    }

    /// Whether the next two bytes are an item of a list that has others.
    fn is_among_rows(&self) -> bool {
        let before = self.text.as_bytes()[..self.at].trim_ascii_end().last();
        let after = self.rest()[2..].trim_ascii_start().first();
        matches!((before, after), (Some(b'[' | b','), Some(b',')) | (Some(b','), Some(b']')))
    }

    /// A cell of a row that is drawn as `[.][R][.]`.
    fn boxed_cell(&mut self) -> Option<&'a str> {
        let unbox = |text: &'a str| {
            let inside = text.strip_prefix('[')?;
            let symbol = inside.chars().next().filter(|c| !c.is_ascii_digit() && *c != '\n')?;
            let (cell, rest) = inside.split_at(symbol.len_utf8());
            Some((cell, rest.strip_prefix(']')?.trim_start_matches(' ')))
        };
        let (cell, rest) = unbox(&self.text[self.at..])?;
        let starts_row = !is_name(self.previous()) && unbox(rest).is_some();
        (starts_row || self.box_end == Some(self.at)).then(|| {
            self.at = self.text.len() - rest.len();
            self.box_end = Some(self.at);
            if cell == " " { "." } else { cell }
        })
    }

    /// Takes what follows the cell in `['.'; 8]` or `['.'] * 8`, and gives the count.
    fn count(&mut self) -> Option<u8> {
        let text = &self.text[self.at..];
        let times =
            || Some((text.strip_prefix(']')?.trim_start_matches(' ').strip_prefix('*')?, ""));
        let (rest, end) = text.strip_prefix(';').map(|rest| (rest, "]")).or_else(times)?;
        let rest = rest.trim_start_matches(' ');
        let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let count = rest[..rest.len() - after.len()].parse().ok().filter(|&count| count > 0)?;
        self.at = self.text.len() - after.strip_prefix(end)?.len();
        Some(count)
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
        let opens_list = self.previous() == b'[';
        self.at += length + 2 * width;
        self.line += wraps;
        // C++ marks a string's type after it.
        if let [b's', b',' | b'}', ..] | [b's', b'v', b',' | b'}', ..] = self.rest() {
            self.at += 1 + usize::from(self.rest()[1] == b'v');
        }
        if opens_list && length == 1 {
            self.repeats = (content, self.count().unwrap_or(0));
        }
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

    /// The length of the brackets in `'.', pawn(), '.'`. They stay with their word, which is then
    /// an unknown cell, since only running the code would tell what it holds.
    fn call_in_list(&self, after: &[u8]) -> usize {
        let length = match after {
            [b'(', b')', b',' | b']' | b'}', ..] => 2,
            [b'[', _, b']', b',' | b']' | b'}', ..] => 3,
            _ => return 0,
        };
        let before = self.text.as_bytes()[..self.at].trim_ascii_end();
        if matches!(before, [.., b'"' | b'\'', b',']) { length } else { 0 }
    }

    /// A word, unless it is code, as in `vec![`, `listOf(` and `b'.'`.
    fn word(&mut self) -> Option<Token<'a>> {
        let rest = self.rest();
        let length = rest.iter().position(|&byte| ends_word(byte)).unwrap_or(rest.len());
        let length = length + self.call_in_list(&rest[length..]);
        let word = &self.text[self.at..][..length];
        let is_spread = word == "..." && self.previous() == b'[';
        self.at += length;
        let is_code = match rest[length..] {
            [b'[' | b'(' | b'{', ..] => !word.contains(".."),
            [b'"' | b'\'', ..] if is_spread || STRING_PREFIXES.contains(&word) => true,
            [b',' | b']' | b'}' | b')', ..] if matches!(word, "null" | "None" | "nil") => {
                return Some(Token::Quoted(""));
            }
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
        let bold = word.strip_prefix("**").and_then(|word| word.strip_suffix("**"));
        (!is_code).then_some(Token::Word(bold.filter(|text| !text.is_empty()).unwrap_or(word)))
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (Token<'a>, usize);

    fn next(&mut self) -> Option<Self::Item> {
        if let (cell, due @ 1..) = &mut self.repeats {
            *due -= 1;
            return Some((if *due > 0 { Token::Quoted(cell) } else { Token::Close }, self.line));
        }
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

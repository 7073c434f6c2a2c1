//! Cuts a text into phrases: what stands between line ends, brackets and names. A row of a grid and
//! a list of numbers are each a phrase, in plain text and in any programming language.
//!
//! ```text
//! Input: board = [[".", "Q"], ["Q", "."]]       two phrases, both with the name `board`
//! ```

use super::is_digits;
use super::items::{box_length, string_length};
use crate::model::ReadErrorKind;

/// How deep brackets may nest.
pub const MAX_DEPTH: usize = 32;

#[derive(Clone, Copy)]
pub struct Phrase<'a> {
    /// It is empty for `[]`, and for a name that ends its line.
    pub text: &'a str,
    /// What stands before its `:` or `=`, or before a bracket around it.
    pub name: &'a str,
    pub gap: Gap,
    /// How many brackets are open around it.
    pub depth: usize,
}

/// What parts a phrase from the one before it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    None,
    Line,
    Name,
    EmptyLine,
    /// The start or the end of a list of several phrases.
    #[default]
    List,
}

#[derive(Default)]
pub struct Phrases<'a> {
    text: &'a str,
    at: usize,
    name: &'a str,
    /// What has come since the last phrase.
    pub gap: Gap,
    count: usize,
    /// The name of each open bracket, and the count of phrases before it.
    brackets: Vec<(&'a str, usize)>,
    /// A `(` after the last `)` is only punctuation.
    last_parenthesis: usize,
}

impl<'a> Phrases<'a> {
    pub fn new(text: &'a str) -> Self {
        let last_parenthesis = memchr::memrchr(b')', text.as_bytes()).unwrap_or(0);
        Self { text, last_parenthesis, ..Self::default() }
    }

    /// Once all are given, what was wrong with the brackets. One that is never closed matters only
    /// if it `holds_data`.
    pub fn fault(&self, holds_data: bool) -> Option<ReadErrorKind> {
        match self.brackets.len() {
            0 => None,
            1..=MAX_DEPTH => holds_data.then_some(ReadErrorKind::Unclosed),
            _ => Some(ReadErrorKind::TooDeep(MAX_DEPTH)),
        }
    }

    fn byte(&self, at: usize) -> u8 {
        self.text.as_bytes().get(at).copied().unwrap_or(b'\n')
    }

    /// Where the phrase that starts here ends.
    #[inline]
    fn end(&self, start: usize) -> usize {
        let (bytes, is_inside) = (self.text.as_bytes(), !self.brackets.is_empty());
        let mut at = start;
        loop {
            at += bytes[at..].iter().take_while(|&&byte| !IS_MARK[usize::from(byte)]).count();
            let before = self.byte(at.wrapping_sub(1));
            let inner = match bytes[at..] {
                [b'"' | b'\'', ..] => string_length(self.text, at, is_inside).or(Some(1)),
                [b'(', ..] if at > self.last_parenthesis => Some(1),
                [b'[' | b'(', ..] => self.part_of_word(at),
                [b'\n', ..] if is_inside => self.wraps(start, at).then_some(1),
                // Rows in brackets end at `;`, as in MATLAB. Elsewhere it separates cells.
                [b';', ..] => (!is_inside || !self.ends_row(start, at)).then_some(1),
                // Times, addresses, borders, comparisons and cells are no names.
                [b':', b'0'..=b'9', b'0'..=b'9', ..] if before.is_ascii_digit() => Some(1),
                [b':', b'-', ..] if b"\"'".contains(&before) => None,
                [b':', b':' | b'/' | b'-' | b'|', ..] | [b'=', b'=' | b'>', ..] => Some(2),
                [b':' | b'=', ..] if b"|-<>!=".contains(&before) => Some(1),
                [b':' | b'=', ..] if before == b'.' => Some(1),
                _ => None,
            };
            let Some(length) = inner else { return at };
            at += length;
        }
    }

    /// The length of a bracket that is part of a word, as in `char[8]`, `np.int64(3)` and `[Q][ ]`.
    fn part_of_word(&self, at: usize) -> Option<usize> {
        let (before, rest) = self.text.split_at(at);
        let is_colour = ["rgb", "rgba", "hsl", "hsla"].iter().any(|name| before.ends_with(name));
        let is_inner = |byte: &u8| byte.is_ascii_alphanumeric() || is_colour && *byte != b')';
        let inner = rest.bytes().skip(1).take(40).take_while(is_inner).count();
        let length = match (self.byte(at + 1 + inner), rest.get(..4)) {
            (b']' | b')', _) => inner + 2,
            (_, Some("(\"\")" | "('')")) => 4,
            _ => box_length(rest)?,
        };
        let (last, next) = (self.byte(at.wrapping_sub(1)), self.byte(at + length));
        let is_type = rest.starts_with('[') && (next.is_ascii_alphabetic() || next == b'[');
        let is_among_boxes = before.ends_with("] ") || rest[length..].starts_with(" [");
        let is_attached = last.is_ascii_alphanumeric() || b"_])>".contains(&last);
        // A browser's console prints the length of a list before it: `(8) [`.
        let is_length = rest.starts_with('(') && rest[length..].starts_with(" [");
        // The ends of `Part (b)` and `Process returned 0 (0x0)` are cells only by chance.
        let is_aside = rest.starts_with('(')
            && inner < 4
            && !is_digits(&rest[1..length - 1])
            && before.strip_suffix(' ').is_some_and(|it| it.ends_with(char::is_alphanumeric));
        (is_attached
            || is_type
            || is_length
            || is_aside
            || is_among_boxes && box_length(rest).is_some())
        .then_some(length)
    }

    /// Between single numbers, as in `[1;3;0;2]`, a `;` is a comma.
    fn ends_row(&self, start: usize, at: usize) -> bool {
        self.text[start..at].rsplit(';').next().is_some_and(|it| it.trim().contains([' ', ',']))
    }

    /// Whether a list goes on in the next line: at a comma or a string, or as NumPy wraps numbers.
    fn wraps(&self, start: usize, at: usize) -> bool {
        let Some(last) = self.text[start..at].trim_end().bytes().last() else { return false };
        let is_first = self.byte(start.wrapping_sub(1)) != b'\n';
        let next = self.text[at + 1..].trim_start_matches([' ', '\t']);
        b",\"'".contains(&last) || is_first && last.is_ascii_digit() || next.starts_with(',')
    }

    /// Takes the `1.`, `1)` or `[1]` that numbers a line, as its name.
    fn serial(&mut self) -> Option<()> {
        let line = self.text[self.at..].trim_start_matches(' ');
        let (serial, rest) = line.split_at(line.bytes().take(12).position(|byte| byte == b' ')?);
        let bracketed = serial.strip_prefix('[').and_then(|serial| serial.strip_suffix(']'));
        let number = bracketed.or(serial.strip_suffix(['.', ')']))?;
        // `1. 3. 0. 2.` is a list of floats, and `[0] [1]` a row of boxes.
        let is_float = rest[1..].trim_start_matches(char::is_numeric).starts_with(". ");
        let is_list = is_float && !rest.starts_with(" .") || box_length(&rest[1..]).is_some();
        (is_digits(number) && !is_list).then(|| {
            (self.name, self.at) = (serial, self.text.len() - rest.len());
        })
    }

    /// Acts on the `mark` that ends a phrase. `name` stands right before it.
    #[inline]
    fn pass(&mut self, mark: u8, name: &'a str) {
        let outer = self.brackets.last().copied();
        let gap = match mark {
            b':' | b'=' if !name.is_empty() => {
                self.name = name;
                Gap::Name
            }
            b'[' | b'(' | b'{' => {
                let names = [self.name, outer.map_or("", |outer| outer.0), name];
                let name = names.into_iter().find(|name| !name.is_empty()).unwrap_or_default();
                self.brackets.push((name, self.count));
                self.name = "";
                let starts_list = self.brackets.len() == 2 && self.brackets[0].1 == self.count;
                if starts_list { Gap::List } else { Gap::None }
            }
            b']' | b')' | b'}' => {
                let ends_list = self.brackets.pop().is_some_and(|it| self.count > it.1 + 1);
                if ends_list { Gap::List } else { Gap::None }
            }
            b'\n' | b'\x1e' => Gap::Line,
            _ => Gap::None,
        };
        self.gap = self.gap.max(gap);
    }
}

impl<'a> Iterator for Phrases<'a> {
    type Item = Phrase<'a>;

    #[inline]
    fn next(&mut self) -> Option<Phrase<'a>> {
        while self.at <= self.text.len() && self.brackets.len() <= MAX_DEPTH {
            let (before, depth) = (self.byte(self.at.wrapping_sub(1)), self.brackets.len());
            if before == b'\n' && depth == 0 {
                self.serial();
            }
            let end = self.end(self.at);
            let (mark, written) = (self.byte(end), &self.text[self.at..end]);
            // Only a whole line keeps its empty fields.
            let is_line = depth == 0 && !b"])}".contains(&before) && b"\n\x1e".contains(&mark);
            let (text, name) = split_name(written, mark, depth);
            let text = trimmed(text, is_line, before == b':');
            let outer = self.brackets.last().filter(|_| self.name.is_empty());
            let own_name = outer.map_or(self.name, |outer| outer.0);
            let phrase = Phrase { text, name: own_name, gap: self.gap, depth };
            let is_heading = is_line && !self.name.is_empty();
            let is_given = !text.is_empty() || is_heading || (before, mark) == (b'[', b']');
            if is_given {
                (self.count, self.gap, self.name) = (self.count + 1, Gap::None, "");
            } else if is_line && before == b'\n' {
                self.gap = self.gap.max(Gap::EmptyLine);
            }
            self.at = end + 1;
            self.pass(mark, if name.is_empty() && depth == 0 { text } else { name });
            if is_given {
                return Some(phrase);
            }
        }
        None
    }
}

/// The bytes at which a phrase may end.
static IS_MARK: [bool; 256] = {
    let (mut table, mut marks) = ([false; 256], b"\n\x1e\"':;=()[]{}".as_slice());
    while let [mark, rest @ ..] = marks {
        (table[*mark as usize], marks) = (true, rest);
    }
    table
};

/// Drops punctuation, and what is left of bold type or of the quotes around a whole literal.
#[inline]
fn trimmed(text: &str, is_line: bool, follows_colon: bool) -> &str {
    let text = text.trim_matches(|it| it == ' ' || it == '`' || !is_line && "\t\n,;".contains(it));
    let text = text.strip_prefix("** ").filter(|_| follows_colon).unwrap_or(text);
    let is_rest = matches!(text, "\"" | "'") || follows_colon && text == "**";
    if is_rest { &text[..0] } else { text }
}

/// Parts what stands before `mark` into a phrase and a name.
#[inline]
fn split_name(written: &str, mark: u8, depth: usize) -> (&str, &str) {
    let is_bracket = matches!(mark, b'[' | b'(' | b'{');
    if !is_bracket && !matches!(mark, b':' | b'=') {
        return (written, "");
    }
    let is_name = |&comma: &usize| is_bracket || !is_digits(written[comma + 1..].trim());
    let (text, name) =
        written.split_at(written.rfind([',', '\n']).filter(is_name).map_or(0, |it| it + 1));
    let is_cells = name.contains(['"', '\'']) || name.contains("..") && name.trim() != "...";
    // Several words that stand apart from a bracket are a phrase, as in `1 3 0 2 (valid)`.
    let stands_apart = depth == 0 && name.ends_with(' ') && name.trim().contains(' ');
    if is_bracket && (is_cells || stands_apart) || name.starts_with("..") && name.trim() != "..." {
        (written, "")
    } else {
        (text, name.trim())
    }
}

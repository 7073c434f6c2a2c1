//! The lines and words of the text around a board.

/// The lines of a text, each with its number from 1.
pub(crate) fn numbered(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(split_lines(text))
}

/// As `split('\n')`, but faster on a long text.
pub(crate) fn split_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let ends = memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]);
    ends.scan(0, |start, end| Some(&text[std::mem::replace(start, end + 1)..end]))
}

/// What follows the last `:` or `=`, or else all of the text.
pub(crate) fn after_label(text: &str) -> &str {
    text.rsplit([':', '=']).next().unwrap_or(text)
}

/// The runs of letters and digits.
pub(crate) fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty())
}

pub(crate) fn is_among(word: &str, known: &[&str]) -> bool {
    known.iter().any(|known| word.eq_ignore_ascii_case(known))
}

/// Finds the lines of offsets that come in order.
pub(crate) struct LineCounter<'a> {
    text: &'a [u8],
    offset: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text: text.as_bytes(), offset: 0, line: 1 }
    }

    pub fn line_at(&mut self, offset: usize) -> usize {
        let passed = self.text.get(self.offset..offset).unwrap_or_default();
        self.line += memchr::memchr_iter(b'\n', passed).count();
        self.offset += passed.len();
        self.line
    }

    /// The line on which a slice of the text starts.
    pub fn line_of(&mut self, slice: &str) -> usize {
        self.line_at(slice.as_ptr().addr() - self.text.as_ptr().addr())
    }
}

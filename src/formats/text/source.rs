//! A text, and which parts of it have been read. Each reader sees only what the others have left,
//! so nothing is read twice and nothing is lost.

use std::ops::Range;

use crate::model::{ReadError, ReadErrorKind};

/// A folded text, less the parts that are taken.
#[derive(Clone)]
pub struct Source<'a> {
    pub text: &'a str,
    first_line: usize,
    taken: Vec<Range<usize>>,
    /// The lines that are known to be no part of the data.
    skipped: Vec<usize>,
}

/// A line, or the part of one, that no reader has taken.
#[derive(Clone, Copy)]
pub struct Remark<'a> {
    pub line: usize,
    pub text: &'a str,
    /// Whether it is all of its line.
    pub is_whole: bool,
}

impl Remark<'_> {
    /// Its refusal, as something that `could_be` data.
    pub fn unread(self, could_be: &'static str) -> ReadError {
        ReadErrorKind::unread(self.text, could_be).on_line(self.line)
    }
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str, first_line: usize) -> Self {
        Self { text, first_line, taken: Vec::new(), skipped: Vec::new() }
    }

    pub fn lines(&self) -> LineCounter<'a> {
        LineCounter::new(self.text, self.first_line)
    }

    /// Marks a span as read. One that follows the last after mere punctuation is joined to it.
    #[inline]
    pub fn take(&mut self, span: Range<usize>) {
        let is_punctuation = |between: &[u8]| {
            let before_list = between.iter().take_while(|byte| b"\n \t,;\"')]}".contains(byte));
            between[before_list.count()..].iter().all(|byte| b"\n \t\"'([{".contains(byte))
        };
        let between = |last: &Range<usize>| self.text.as_bytes().get(last.end..span.start);
        match self.taken.last_mut() {
            Some(last) if between(last).is_some_and(is_punctuation) => last.end = span.end,
            _ => self.taken.push(span),
        }
    }

    /// Keeps a span from the readers, and counts its lines as passed over.
    pub fn skip(&mut self, span: Range<usize>, first_line: usize) {
        let written = numbered(&self.text[span.clone()]).filter(|line| has_content(line.1));
        self.skipped.extend(written.map(|(number, _)| first_line + number - 1));
        self.taken.push(span);
    }

    /// The stretches that are not taken, in order.
    pub fn parts(&mut self) -> Vec<&'a str> {
        self.taken.sort_by_key(|span| span.start);
        let (mut start, end) = (0, self.text.len());
        let parts = self.taken.iter().cloned().chain(Some(end..end)).filter_map(|span| {
            let part = self.text.get(start..span.start);
            start = start.max(span.end);
            part.filter(|part| !part.is_empty())
        });
        parts.collect()
    }

    /// The lines of those stretches that have more than punctuation.
    pub fn remarks(&mut self) -> impl Iterator<Item = Remark<'a>> + use<'a> {
        let (whole, mut lines) = (self.text, self.lines());
        let texts = self.parts().into_iter().flat_map(|part| part.split('\n'));
        texts.filter(|text| has_content(text)).map(move |text| {
            let Range { start, end } = span_of(text, whole);
            let is_edge = |at: usize| whole.as_bytes().get(at).is_none_or(|&byte| byte == b'\n');
            let is_whole = is_edge(start.wrapping_sub(1)) && is_edge(end);
            Remark { line: lines.line_at(start), text, is_whole }
        })
    }

    /// These lines and the skipped ones, in order.
    pub fn with_skipped(self, mut lines: Vec<usize>) -> Vec<usize> {
        lines.extend(self.skipped);
        lines.sort_unstable();
        lines.dedup();
        lines
    }
}

fn has_content(text: &str) -> bool {
    text.contains(|symbol: char| !symbol.is_whitespace() && !"[](){},;|\"'`\x1e".contains(symbol))
}

/// Where a slice of `text` stands in it.
#[inline]
pub fn span_of(slice: &str, text: &str) -> Range<usize> {
    let start = slice.as_ptr().addr() - text.as_ptr().addr();
    start..start + slice.len()
}

/// The lines of a text, each with its number from 1.
pub fn numbered(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.split('\n'))
}

/// Finds the lines of offsets, which is quick if each is near the last.
pub struct LineCounter<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    pub fn new(text: &'a str, first_line: usize) -> Self {
        Self { text, offset: 0, line: first_line }
    }

    #[inline]
    pub fn line_at(&mut self, offset: usize) -> usize {
        let between = &self.text.as_bytes()[self.offset.min(offset)..self.offset.max(offset)];
        let ends = memchr::memchr_iter(b'\n', between).count();
        self.line = if offset < self.offset { self.line - ends } else { self.line + ends };
        self.offset = offset;
        self.line
    }

    /// The line on which a slice of the text starts.
    #[inline]
    pub fn line_of(&mut self, slice: &str) -> usize {
        self.line_at(span_of(slice, self.text).start)
    }
}

//! The things of which a row is made.

use super::Alphabet;

/// A word, a quoted string, or an empty field between two separators.
#[derive(Clone, Copy)]
pub(super) struct Item<'a> {
    pub text: &'a str,
    pub quoted: bool,
    pub line: usize,
}

impl<'a> Item<'a> {
    pub(super) fn word(text: &'a str, line: usize) -> Self {
        Self { text, quoted: false, line }
    }

    /// Whether it is surely cells, and so no part of a name.
    pub(super) fn is_drawn<A: Alphabet>(&self) -> bool {
        let is_string = self.quoted && self.length() > 3 && self.number().is_none();
        (is_string || self.text.contains(".."))
            && A::EMPTY.is_some()
            && self.text.chars().all(|symbol| A::symbol(symbol).is_some())
    }

    pub(super) fn is_gap(&self) -> bool {
        self.text.is_empty() && !self.quoted
    }

    pub(super) fn length(&self) -> usize {
        self.text.trim().chars().count()
    }

    pub(super) fn number(&self) -> Option<u32> {
        let digits = self.text.trim();
        digits.starts_with(|c: char| c.is_ascii_digit()).then(|| digits.parse().ok())?
    }

    /// The number in `8` or `8.`.
    pub(super) fn label(&self) -> Option<u32> {
        Self { text: self.text.strip_suffix('.').unwrap_or(self.text), ..*self }.number()
    }

    pub(super) fn cell<A: Alphabet>(&self) -> Option<A::Cell> {
        // Nearly every cell of a large grid goes this way.
        if let [byte @ b'!'..=b'~'] = *self.text.as_bytes() {
            return A::symbol(byte.into());
        }
        let mut symbols = self.text.trim().chars();
        match (symbols.next(), symbols.next()) {
            (None, _) => A::EMPTY,
            (Some(symbol), None) => A::symbol(symbol),
            _ => A::number(self.number()?),
        }
    }
}

//! The labels of rows and columns.

use crate::formats::text::words;

/// Labels that count: `a b c`, `0 1 2` or `8 7 6`.
#[derive(Clone, Copy, PartialEq)]
pub struct Ruler {
    pub letters: bool,
    /// 0 or 1, where `a` is 1.
    pub lowest: u32,
    /// Whether they count down, from the left or from the top.
    pub is_down: bool,
    pub length: usize,
}

impl Ruler {
    /// The ruler that these values make, or the index of the first that is out of step.
    pub(super) fn of(
        values: impl Iterator<Item = Option<u32>>,
        letters: bool,
    ) -> Result<Self, usize> {
        let (mut first, mut length) = (0, 0);
        for value in values {
            first = if length == 0 { value.ok_or(0_usize)?.into() } else { first };
            let due = if first > 1 { first - length as i64 } else { first + length as i64 };
            length =
                if value.map(i64::from) == Some(due) { length + 1 } else { return Err(length) };
        }
        match if first > 1 { first + 1 - length as i64 } else { first } {
            lowest @ (0 | 1) if length > 1 => {
                Ok(Self { letters, lowest: lowest as u32, is_down: first > 1, length })
            }
            _ => Err(length.saturating_sub(1)),
        }
    }

    pub(super) fn of_words<'a>(words: impl Iterator<Item = &'a str> + Clone) -> Option<Self> {
        let letters = words.clone().next()?.starts_with(char::is_alphabetic);
        let value = |word: &str| match *word.as_bytes() {
            [letter] if letters => letter.is_ascii_alphabetic().then(|| u32::from(letter & 31)),
            _ => word.parse().ok().filter(|_| !letters),
        };
        Self::of(words.map(value), letters).ok()
    }
}

/// What the name of a row says about its place, as in `Rank 8:`, `board[0] =` or `"a":`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Key {
    /// A bare number or that of a rank, which labels its row as on a chessboard.
    Label(u32),
    /// Any other number, which counts rows from the top.
    Index(u32),
    Letter(u8),
}

impl Key {
    pub fn of(name: &str) -> Option<Self> {
        let last = words(name).next_back()?;
        if let [letter @ (b'a'..=b'z' | b'A'..=b'Z')] = *last.as_bytes() {
            return Some(Self::Letter(letter));
        }
        let number = last.trim_start_matches(char::is_alphabetic).parse().ok()?;
        let is_bare = !name.contains(|symbol: char| symbol.is_alphabetic() || symbol == '[');
        let is_label = is_bare || name.to_ascii_lowercase().contains("rank");
        Some(if is_label { Self::Label(number) } else { Self::Index(number) })
    }

    /// The labels that the keys of a grid's rows amount to, or the index of the first row whose
    /// key puts it elsewhere than it stands.
    pub fn ruler(keys: &[Self]) -> Result<Option<Ruler>, usize> {
        // A type, as in `char[8]`, is the same for every row.
        if keys.iter().all(|key| *key == keys[0]) {
            return Ok(None);
        }
        let numbers = keys.iter().map(|key| match *key {
            Self::Label(number) | Self::Index(number) => Some(number),
            Self::Letter(_) => None,
        });
        match (keys[0], Ruler::of(numbers, false)?) {
            (Self::Index(_), Ruler { is_down: false, .. }) => Ok(None),
            // Row 0 of an array is its top, wherever it is written.
            (Self::Index(_), Ruler { lowest: 0, .. }) => Err(0),
            (_, ruler) => Ok(Some(ruler)),
        }
    }
}

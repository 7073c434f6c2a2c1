//! What the name of a row says about its place, as in `Rank 8:`, `board[0] =` or `"a":`.

use super::item::Item;
use super::ruler::{LabelOrder, Ruler};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Key {
    /// A bare number or that of a rank, which labels its row as on a chessboard.
    Label(u32),
    /// Any other number, which counts rows from the top.
    Index(u32),
    Letter(u8),
}

impl Key {
    /// The key at the end of a name, if it has one.
    pub(super) fn of(name: &[Item]) -> Option<Self> {
        let last = name.last()?.text;
        if let [letter @ (b'a'..=b'z' | b'A'..=b'Z')] = *last.as_bytes() {
            return Some(Self::Letter(letter));
        }
        let stem = last.trim_end_matches(|c: char| c.is_ascii_digit());
        let number = last[stem.len()..].parse().ok()?;
        let is_rank =
            |item: &Item| item.text.get(..4).is_some_and(|word| word.eq_ignore_ascii_case("rank"));
        let is_label = (name.len() == 1 && stem.is_empty()) || name.iter().any(is_rank);
        Some(if is_label { Self::Label(number) } else { Self::Index(number) })
    }

    /// The labels that the keys of a grid's rows amount to, or the index of the first row whose
    /// key puts it elsewhere than it stands.
    pub(super) fn ruler(keys: &[Self]) -> Result<Option<Ruler>, usize> {
        // A type, as in `char[8]`, is the same for every row.
        if keys.iter().all(|key| *key == keys[0]) {
            return Ok(None);
        }
        let numbers = keys.iter().map(|key| match *key {
            Self::Label(number) | Self::Index(number) => Some(number),
            Self::Letter(_) => None,
        });
        let ruler = Ruler::of(&numbers.collect::<Vec<_>>(), false)?;
        match (keys[0], ruler.direction) {
            (Self::Index(_), LabelOrder::Up) => Ok(None),
            // Row 0 of an array is its top, wherever it is written.
            (Self::Index(_), LabelOrder::Down) if ruler.lowest == 0 => Err(0),
            _ => Ok(Some(ruler)),
        }
    }
}

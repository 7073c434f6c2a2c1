//! The labels of rows and columns.

use super::item::Item;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LabelOrder {
    Up,
    Down,
}

/// Labels that count: `a b c`, `0 1 2` or `8 7 6`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ruler {
    pub letters: bool,
    /// 0 or 1, where `a` is 1.
    pub lowest: u32,
    /// From the left, or from the top.
    pub direction: LabelOrder,
}

impl Ruler {
    /// The ruler that these values make, or the index of the first that is out of step.
    pub(super) fn of(values: &[Option<u32>], letters: bool) -> Result<Self, usize> {
        let first = values.first().copied().flatten().ok_or(0_usize)?;
        let (direction, step) =
            if first <= 1 { (LabelOrder::Up, 1) } else { (LabelOrder::Down, -1) };
        let expected = |index: usize| i64::from(first) + step * index as i64;
        match (0..values.len()).find(|&i| values[i].map(i64::from) != Some(expected(i))) {
            Some(index) => Err(index),
            None => match expected(values.len() - 1).min(first.into()) {
                lowest @ (0 | 1) => Ok(Self { letters, lowest: lowest as u32, direction }),
                _ => Err(values.len() - 1),
            },
        }
    }

    pub(super) fn of_items<'a>(items: impl Iterator<Item = Item<'a>>) -> Option<Self> {
        let (mut values, mut letters) = (Vec::<Option<u32>>::new(), false);
        for item in items {
            let value = match item.text.trim().as_bytes() {
                [letter] if letter.is_ascii_alphabetic() => {
                    letters = true;
                    u32::from(letter.to_ascii_lowercase() - b'a' + 1)
                }
                _ => item.number()?,
            };
            if values.last().is_some_and(|last| last.is_some_and(|n| n.abs_diff(value) != 1)) {
                return None;
            }
            values.push(Some(value));
        }
        Self::of(&values, letters).ok().filter(|_| values.len() > 1)
    }
}

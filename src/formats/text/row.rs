//! A run of words to rows of cells.

use std::borrow::Cow;

use super::Alphabet;
use super::clean::ROW_BREAK;
use super::item::Item;
use super::key::Key;
use super::ruler::Ruler;
use crate::base::words::excerpt;
use crate::model::{Place, ReadError, ReadErrorKind};

/// A number beside a row. Only the whole grid can tell whether it is a label or a cell.
#[derive(Clone, Copy)]
pub(super) struct RowLabel<C> {
    pub number: u32,
    pub cell: Option<C>,
}

/// What may be a row of a grid.
pub(super) struct Row<C> {
    pub line: usize,
    /// The cells that could be read.
    pub cells: Vec<C>,
    /// How many could not, and the first of them.
    pub unknown: usize,
    pub fault: Option<ReadError>,
    /// The numbers at its left and right.
    pub labels: [Option<RowLabel<C>>; 2],
    /// The empty fields at its left and right, which are cells only in a grid without a filler.
    pub gaps: [usize; 2],
    /// The character that it writes for an empty cell.
    pub filler: Option<char>,
    /// Whether it holds only characters that draw lines, or nothing.
    pub is_border: bool,
    /// Whether it reads like a capitalised word.
    pub is_word: bool,
    /// Whether a name stands before it on its line.
    pub follows_name: bool,
    /// What its name says about its place.
    pub key: Option<Key>,
    /// Whether it holds the first letters of the alphabet, once each and in any order.
    pub has_letters: bool,
    /// Set if it counts, as column labels do.
    pub ruler: Option<Ruler>,
}

/// Cuts a run into rows: a list of cells is one row, and a list of longer strings is a row each.
pub(super) fn rows<A: Alphabet>(run: &[Item], in_brackets: bool) -> Vec<Row<A::Cell>> {
    let written = || run.iter().filter(|item| !item.is_gap());
    // Nearly every row of a long list of boards goes this way.
    let is_packed = |item: &Item| {
        item.text.len() > 1 && item.text.bytes().all(|byte| matches!(byte, b'.' | b'Q'))
    };
    if (in_brackets || run.len() == 1) && !run.is_empty() && run.iter().all(is_packed) {
        let row = |item: &Item| {
            let cells = Vec::with_capacity(item.text.len());
            Row { cells, ..Row::new(item.line) }.with_cells::<A>(symbols(*item))
        };
        return run.iter().map(row).collect();
    }
    let count = written().count();
    let is_long = |item: &&Item| {
        let is_row_of_digits = item.quoted && count > 2 && item.length() == count;
        item.length() > 1 && (count == 1 || is_row_of_digits || item.cell::<A>().is_none())
    };
    let are_strings = written().filter(is_long).count() * 2 > count && {
        let longest = written().map(Item::length).max().unwrap_or(0);
        let fill_a_grid = count + 1 >= longest && written().all(|i| i.length() + 1 >= longest);
        count == 1 || in_brackets || fill_a_grid || written().all(|item| item.quoted)
    };
    let are_spaces = || written().all(|item| item.quoted && item.text.len() > 3);
    if are_strings || (count > 0 && A::EMPTY.is_some() && are_spaces()) {
        written().flat_map(strings::<A>).collect()
    } else {
        vec![Row::of_items::<A>(run)]
    }
}

/// The rows in one word or string.
fn strings<A: Alphabet>(item: &Item) -> Vec<Row<A::Cell>> {
    let unwrapped: Cow<str> = match item.text.split_once('\n') {
        Some((head, tail)) => [head.trim_end(), tail.trim_start()].concat().into(),
        None => item.text.into(),
    };
    let row = |text: &str| {
        let is_filler = |symbol| A::symbol(symbol).is_some_and(|cell| Some(cell) == A::EMPTY);
        let spaces_are_cells = A::EMPTY.is_some()
            && (text.starts_with(' ') || text.ends_with(' ') || text.contains("  "))
            && !text.contains(is_filler);
        if let Some(words) = tight_labels::<A>(text) {
            let words = words.into_iter().filter(|word| !word.is_empty());
            return Row::of_items::<A>(&Vec::from_iter(words.map(|w| Item::word(w, item.line))));
        }
        if spaces_are_cells || !text.contains([' ', ',', '|', '\t']) {
            return Row::new(item.line).with_cells::<A>(symbols(Item { text, ..*item }));
        }
        let words = text.split([' ', ',', '|', '\t']).filter(|word| !word.is_empty());
        Row::of_items::<A>(&words.map(|word| Item::word(word, item.line)).collect::<Vec<_>>())
    };
    let parts = unwrapped.split(['/', ROW_BREAK]).filter(|part| !part.is_empty());
    parts.take(A::MAX_SIDE + 1).map(row).collect()
}

/// Parts `8..p.....` into its label, its cells and any label after them, if digits are no cells.
fn tight_labels<A: Alphabet>(text: &str) -> Option<[&str; 3]> {
    let is_label = |symbol: char| symbol.is_ascii_digit() && A::symbol(symbol).is_none();
    let rest = text.strip_prefix(is_label)?;
    let cells = rest.strip_suffix(&text[..1]).unwrap_or(rest);
    let is_row = cells.len() > 3 && cells.chars().all(|symbol| A::symbol(symbol).is_some());
    is_row.then(|| [&text[..1], cells, &rest[cells.len()..]])
}

/// An item for each character.
fn symbols(item: Item<'_>) -> impl Iterator<Item = Item<'_>> + Clone {
    item.text.split_inclusive(|_| true).map(move |text| Item { text, ..item })
}

impl<C: Copy + PartialEq> Row<C> {
    fn new(line: usize) -> Self {
        Self {
            line,
            cells: Vec::new(),
            unknown: 0,
            fault: None,
            labels: [None; 2],
            gaps: [0; 2],
            filler: None,
            is_border: true,
            is_word: false,
            follows_name: false,
            key: None,
            has_letters: false,
            ruler: None,
        }
    }

    fn of_items<A: Alphabet<Cell = C>>(run: &[Item]) -> Self {
        let mut row = Self::new(run.first().map_or(1, |item| item.line));
        let before = run.iter().take_while(|item| item.is_gap()).count();
        let after = run[before..].iter().rev().take_while(|item| item.is_gap()).count();
        let written = &run[before..run.len() - after];
        row.gaps = [before, after];

        let label = |item: &Item| Some(RowLabel { number: item.label()?, cell: item.cell::<A>() });
        let mut items = written;
        if let [first, rest @ ..] = items
            && let Some(label) = label(first).filter(|_| run.len() > 1)
            // The label of a row of empty fields may stand at its right.
            && (!rest.is_empty() || before <= after)
        {
            (row.labels[0], items) = (Some(label), rest);
        }
        if let [rest @ .., last] = items
            && let Some(label) = label(last).filter(|_| run.len() > 1)
            && rest.last().is_none_or(|item| item.number().is_none())
            && (label.cell.is_none() || !rest.is_empty())
        {
            (row.labels[1], items) = (Some(label), rest);
        }
        let mut row = match items {
            [packed] if packed.length() > 1 && packed.cell::<A>().is_none() => {
                row.with_cells::<A>(symbols(*packed))
            }
            _ => row.with_cells::<A>(items.iter().copied()),
        };
        row.ruler =
            Ruler::of_items(written.iter().copied()).or(row.ruler.filter(|_| written.len() == 1));
        // The header of a table may name its corner, as in `rank,a,b,c,d`.
        if row.fault.is_some() && row.ruler.is_none() && written.len() > 4 {
            row.ruler = Ruler::of_items(written[1..].iter().copied()).filter(|ruler| ruler.letters);
        }
        let has = |letter: u8| {
            written.iter().any(|item| item.text.as_bytes().eq_ignore_ascii_case(&[letter]))
        };
        row.has_letters =
            row.fault.is_some() && written.len() <= 26 && (b'a'..).take(written.len()).all(has);
        row.is_border &= row.labels.iter().all(Option::is_none);
        row
    }

    fn with_cells<'a, A: Alphabet<Cell = C>>(
        mut self,
        items: impl Iterator<Item = Item<'a>> + Clone,
    ) -> Self {
        let items = items.take(A::MAX_SIDE + 1);
        self.ruler = Ruler::of_items(items.clone());
        self.is_border = items.clone().all(|item| item.text.bytes().all(|b| b"-_+~*".contains(&b)));
        self.is_word = items.clone().enumerate().all(|(index, item)| {
            item.text.starts_with(if index == 0 { char::is_uppercase } else { char::is_lowercase })
        });
        for (index, item) in items.enumerate() {
            match item.cell::<A>() {
                Some(cell) => {
                    if self.filler.is_none() && Some(cell) == A::EMPTY {
                        self.filler = item.text.trim().chars().next();
                    }
                    self.cells.push(cell);
                }
                None => {
                    self.unknown += 1;
                    self.fault.get_or_insert_with(|| {
                        let found = excerpt(item.text);
                        ReadErrorKind::UnknownCell { found, expected: A::EXPECTED }
                            .at(Place::line(item.line).in_cell(index))
                    });
                }
            }
        }
        self
    }

    /// Its cells, known or not, with the numbers beside it that may be cells too.
    pub(super) fn width(&self) -> usize {
        let labels = self.labels.iter().flatten().filter(|label| label.cell.is_some()).count();
        self.cells.len() + self.unknown + labels
    }

    /// Whether it looks more like a row with a slip than like prose.
    pub(super) fn is_near_miss(&self) -> bool {
        self.unknown > 0 && self.cells.len() >= 3 * self.unknown
    }
}

//! What a cell may hold: a mark on a drawn board, or the label of a region.

use std::collections::HashMap;

use crate::formats::text::{is_digits, is_packed, without_selectors};
use crate::model::{Kind, MAX_PUZZLE_SIZE};

/// A mark as its ASCII letter, or the index of a label.
pub type Cell = u16;

/// The mark of a square with nothing on it.
pub const FREE: Cell = b'.' as Cell;

/// The cells of one kind of grid.
pub trait Alphabet {
    /// The cell that a symbol or a word spells.
    fn cell(&mut self, word: &str) -> Option<Cell>;

    fn style(&self) -> Style;
}

#[derive(Clone, Copy)]
pub struct Style {
    /// Ends the sentence "expected ..." in an error.
    pub expected: &'static str,
    /// The most rows in a grid, and the most cells in a row.
    pub max_side: usize,
    /// Whether any letter is a cell, so that titles read as rows and no cell is free.
    pub is_open: bool,
    /// Whether an empty line may stand in a grid that has fewer rows than columns so far.
    pub is_square: bool,
    /// Whether the digits in rows that `/` parts are runs of free squares.
    pub reads_fen: bool,
    /// Whether the text is one line, so that n words of n labels can only be rows.
    pub is_one_line: bool,
}

impl Style {
    pub fn new(expected: &'static str) -> Self {
        let max_side = MAX_PUZZLE_SIZE;
        Self {
            expected,
            max_side,
            is_open: false,
            is_square: true,
            reads_fen: false,
            is_one_line: false,
        }
    }
}

const WITH_QUEENS: &str = "`Q` for a queen, `.` or `_` if free, `x` or `#` if blocked";
const WITH_PIECES: &str = "a piece's letter such as `K`, `Q`, `R`, `B` or `N`, \
    `.` or `_` if free, `x` or `#` if blocked";

/// The cells of a drawn board: `.`, `x`, `*`, `%` for a dark square, and the letter of a piece.
#[derive(Clone, Copy)]
pub struct Marks {
    /// Whether it has the letters of other pieces than the queen, and any shape.
    pub has_pieces: bool,
    /// Whether it also has what programs draw for a queen or a free square: `#`, `@`, `o`, `0`,
    /// `+`.
    pub is_for_answers: bool,
}

impl Marks {
    pub const QUEENS: Self = Self { has_pieces: false, is_for_answers: false };
    pub const PIECES: Self = Self { has_pieces: true, is_for_answers: false };

    #[inline]
    pub fn mark(self, word: &str) -> Option<Cell> {
        let mark = match without_selectors(word).parse().ok()? {
            '.' | '_' | '-' | '□' | '◻' | '⬜' | '⭘' => '.',
            'Q' | 'q' | '♛' | '♕' | '👑' => 'Q',
            '■' | '◼' | '⬛' => '%',
            mark @ ('#' | '@' | 'o' | 'O' | '0' | '+') if self.is_for_answers => mark,
            'x' | 'X' | '#' | '×' => 'x',
            '*' | '★' | '☆' | '⭐' => '*',
            _ if !self.has_pieces => return None,
            'k' | '♔' | '♚' => 'K',
            'r' | '♖' | '♜' => 'R',
            'b' | '♗' | '♝' => 'B',
            'n' | '♘' | '♞' => 'N',
            letter => Kind::from_letter(letter)?.letter(),
        };
        Some(mark as Cell)
    }
}

impl Alphabet for Marks {
    #[inline]
    fn cell(&mut self, word: &str) -> Option<Cell> {
        self.mark(word)
    }

    fn style(&self) -> Style {
        let expected = if self.has_pieces { WITH_PIECES } else { WITH_QUEENS };
        Style { is_square: !self.has_pieces, reads_fen: true, ..Style::new(expected) }
    }
}

/// The labels of regions: letters, numbers and emoji, and perhaps words and colour codes.
#[derive(Default)]
pub struct Labels {
    /// Whether a word is one label. Otherwise it is a row.
    has_words: bool,
    pub is_one_line: bool,
    /// Each label as it was first written.
    pub written: Vec<String>,
    cells: HashMap<String, Cell>,
    /// The last label that was asked for. Neighbours mostly share a region.
    last: Cell,
}

impl Labels {
    pub fn new(has_words: bool) -> Self {
        Self { has_words, ..Self::default() }
    }

    pub fn spelling(&self, cell: Cell) -> &str {
        &self.written[usize::from(cell)]
    }
}

impl Alphabet for Labels {
    fn cell(&mut self, word: &str) -> Option<Cell> {
        if self.written.get(usize::from(self.last)).is_some_and(|last| last == word) {
            return Some(self.last);
        }
        // Marks such as `.` and `?` stand for a square whose region is not known.
        let is_blank =
            word.chars().all(|it| it.is_ascii_punctuation()) && !["@", "#", "*"].contains(&word);
        let is_short = !is_packed(word) || word.len() < 6 && is_digits(word);
        if is_blank || !(is_short || self.has_words) {
            return None;
        }
        let is_colour = word.starts_with('#') || word.ends_with(')');
        let key = without_selectors(word);
        let key = if is_colour { key.replace(' ', "").to_ascii_lowercase() } else { key.into() };
        let next = Cell::try_from(self.written.len()).ok()?;
        self.last = *self.cells.entry(key).or_insert_with(|| {
            self.written.push(word.to_owned());
            next
        });
        Some(self.last)
    }

    fn style(&self) -> Style {
        let expected = "a letter, number or emoji that names a region, or `@` for a hole";
        Style { is_open: true, is_one_line: self.is_one_line, ..Style::new(expected) }
    }
}

//! A phrase to rows of cells.

use std::ops::Range;

use super::labels::{Key, Ruler};
use super::{Alphabet, Cell, FREE, Style};
use crate::base::words::excerpt;
use crate::formats::table::{Record, delimiter};
use crate::formats::text::{Phrase, ROW_BREAK, is_digits, is_null, is_packed, items, symbols};

/// What may be a row of a grid. Its cells are held apart from it.
#[derive(Clone, Default)]
pub(super) struct Row {
    pub line: usize,
    pub span: Range<usize>,
    pub cells: Range<usize>,
    /// How many cells could not be read, and the first of them with its index.
    pub unknown: usize,
    pub fault: Option<(usize, String)>,
    /// The numbers at its left and right, each with whether it is among the cells.
    pub numbers: [Option<(u32, bool)>; 2],
    /// The empty fields at its left and right, which are cells only in a grid without a filler.
    pub gaps: [usize; 2],
    /// The character that it writes for a free square.
    pub filler: Option<char>,
    /// Whether it holds only characters that draw lines, or only empty fields.
    pub is_border: bool,
    pub is_named: bool,
    pub key: Option<Key>,
    /// Set if it counts, as the labels of columns do.
    pub ruler: Option<Ruler>,
    /// Whether it has the first letters of the alphabet out of order.
    pub is_jumbled: bool,
}

/// The text of a row.
pub(super) struct Written<'a> {
    pub text: &'a str,
    pub is_fen: bool,
    /// Whether it is the last of a string that holds a whole board, in a list of such strings.
    pub ends_board: bool,
}

impl<'a> Written<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, is_fen: false, ends_board: false }
    }
}

pub(super) struct RowReader<'a, A> {
    alphabet: &'a mut A,
    style: Style,
    /// Whether a word is a label, and no row.
    has_words: bool,
    plain: [bool; 256],
    row: Row,
    /// Those of the last row.
    pub cells: Vec<Cell>,
}

impl<'a, A: Alphabet> RowReader<'a, A> {
    pub fn new(alphabet: &'a mut A) -> Self {
        let (style, has_words, mut plain) =
            (alphabet.style(), alphabet.cell("word").is_some(), [false; 256]);
        for mark in symbols(".KQRBN").filter(|_| !style.is_open) {
            plain[usize::from(mark.as_bytes()[0])] = alphabet.cell(mark).is_some();
        }
        Self { style, alphabet, has_words, plain, row: Row::default(), cells: Vec::new() }
    }

    /// Whether a text is a row whose bytes are its cells, as nearly all are in a long list of
    /// boards.
    #[inline]
    fn is_plain(&self, text: &str) -> bool {
        text.len() > 1 && text.bytes().all(|byte| self.plain[usize::from(byte)])
    }

    /// Puts the rows of a phrase in `rows`, and says whether they are the items of a list. A list
    /// of cells is one row, and longer strings are a row each.
    pub fn split<'t>(&mut self, phrase: Phrase<'t>, rows: &mut Vec<Written<'t>>) -> bool {
        let (text, most) = (phrase.text, self.style.max_side + 1);
        if self.is_plain(text) {
            rows.push(Written::new(text));
            return false;
        }
        let (mut strings, mut all) = (0, 0);
        for item in items(text).take(5) {
            let is_listed = item.is_quoted || phrase.depth > 0 && !is_digits(item.text);
            (strings, all) = (strings + usize::from(is_listed && is_packed(item.text)), all + 1);
        }
        let are_strings = 2 * strings > all && (all == 1 || !self.has_words);
        let whole = Some(text).filter(|_| !are_strings);
        for part in
            items(text).take(if are_strings { most } else { 0 }).map(|it| it.text).chain(whole)
        {
            if part.contains(['/', ROW_BREAK]) {
                let fen = fen_in(part, text.len() < 8).filter(|_| self.style.reads_fen);
                let parts = fen.unwrap_or(part).split(['/', ROW_BREAK]).map(str::trim);
                let (start, is_fen) = (rows.len(), fen.is_some());
                let parts = parts.filter(|part| !part.is_empty());
                rows.extend(parts.map(|text| Written { is_fen, ..Written::new(text) }));
                if let [_, .., last] = &mut rows[start..] {
                    last.ends_board = are_strings && all > 1;
                }
            } else {
                rows.push(Written::new(part));
            }
        }
        are_strings && all > 1 && phrase.depth > 0
    }

    /// Reads one row. Outside brackets, it may be a `record` of separated values.
    #[inline]
    pub fn read(&mut self, text: &str, is_fen: bool, record: Option<&mut Record>) -> Row {
        let (is_open, most) = (self.style.is_open, self.style.max_side + 3);
        self.cells.clear();
        if self.is_plain(text) {
            self.row.filler = text.bytes().any(|byte| byte == b'.').then_some('.');
            self.cells.extend(text.bytes().map(Cell::from));
        } else if is_fen {
            self.read_fen(text);
        } else if !is_open && (is_numbers(text) || is_null(text)) {
            (self.row.ruler, self.row.unknown) =
                (Ruler::of_words(items(text).map(|it| it.text)), 3);
        } else if let Some((record, mark)) = record.zip(delimiter(text)) {
            let inside = text.strip_prefix('|').unwrap_or(text);
            record.split(inside.strip_suffix('|').unwrap_or(inside).as_bytes(), mark);
            let words = record.fields().take(most).flat_map(|field| {
                // A field of single symbols is several cells, as between the bars of a frame.
                let is_cells = !field.split(' ').any(is_packed);
                let bold = field.strip_prefix("**").and_then(|it| it.strip_suffix("**"));
                bold.unwrap_or(field).split(move |it| it == ' ' && is_cells)
            });
            self.read_words(&Vec::from_iter(words));
        } else if text.contains('\n') && !text.contains([',', '"', '\'']) && !is_open {
            self.read_words(&[&String::from_iter(text.split_whitespace())]);
        } else {
            let words = items(text).take(most).map(|item| item.text.trim());
            self.read_words(&Vec::from_iter(words.map(|it| if it.is_empty() { " " } else { it })));
        }
        std::mem::take(&mut self.row)
    }

    fn read_fen(&mut self, mut text: &str) {
        while !text.is_empty() && self.cells.len() <= self.style.max_side + 2 {
            let digits = text.bytes().take(2).take_while(u8::is_ascii_digit).count();
            let (first, rest) = text.split_at(digits.max(1));
            match first.parse() {
                Ok(run @ 1..) => self.cells.extend(std::iter::repeat_n(FREE, run)),
                _ => self.push(first),
            }
            text = rest;
        }
        self.row.filler = Some('.');
    }

    fn read_words(&mut self, all: &[&str]) {
        let is_open = self.style.is_open;
        let before = all.iter().take_while(|word| word.is_empty()).count();
        let after = all[before..].iter().rev().take_while(|word| word.is_empty()).count();
        let mut words = &all[before..all.len() - after];
        let is_line =
            |word: &&str| word.len() > 1 && word.bytes().all(|it| b"-_+~*=:".contains(&it));
        self.row.is_border = words.iter().all(is_line) && !all.is_empty();
        // The header of a table may name its corner, as in `rank,a,b,c,d`.
        let skipped = usize::from(words.len() > 4 && words[0].len() > 1 && !is_open);
        self.row.ruler = Ruler::of_words(words[skipped..].iter().copied());
        let has = |letter: u8| words.iter().any(|it| it.as_bytes().eq_ignore_ascii_case(&[letter]));
        let has_letters = (5..=26).contains(&words.len()) && (b'a'..).take(words.len()).all(has);
        self.row.is_jumbled = has_letters && self.row.ruler.is_none();

        // The label of a row of empty fields may stand at its right.
        let may_be_left = all.len() > 1 && (words.len() > 1 || before <= after);
        if let [first, rest @ ..] = words
            && may_be_left
            && self.is_label(0, first, rest)
        {
            words = rest;
        }
        if let [rest @ .., last] = words
            && all.len() > 1
            && self.is_label(1, last, rest)
        {
            words = rest;
        }
        let length = words.first().map_or(0, |first| symbols(first).count());
        // Several words of one length are the rows of several boards, or all rows of one.
        let may_be_rows = !is_open || self.style.is_one_line && length == words.len();
        let are_rows = || may_be_rows && words.iter().all(|it| symbols(it).count() == length);
        if length > 1 && (words.len() == 1 || are_rows()) {
            return words.iter().for_each(|word| self.read_packed(word));
        }
        self.row.gaps = if is_open { [0; 2] } else { [before, after] };
        let [left, right] = self.row.gaps.map(|count| std::iter::repeat_n("", count));
        left.chain(words.iter().copied()).chain(right).for_each(|word| self.push(word));
    }

    /// Notes a number at one side of the `others`, and says whether it is surely no cell.
    fn is_label(&mut self, side: usize, word: &str, others: &[&str]) -> bool {
        let Ok(number) = word.parse() else { return false };
        let is_beside_row = matches!(others, [row] if is_packed(row) && !is_digits(row));
        let is_cell = !is_beside_row && self.alphabet.cell(word).is_some();
        self.row.numbers[side] = Some((number, is_cell));
        !is_cell
    }

    /// A row without separators, perhaps after its label, as in `8..p.....`.
    fn read_packed(&mut self, mut word: &str) {
        if let [digit @ b'1'..=b'9', _, _, _, _, ..] = *word.as_bytes()
            && !self.style.is_open
        {
            self.row.numbers[0] = Some(((digit - b'0').into(), false));
            word = &word[1..];
        }
        self.row.ruler = Ruler::of_words(symbols(word));
        symbols(word).take(self.style.max_side + 3).for_each(|symbol| self.push(symbol));
        // The full stop of `Done.` is no cell.
        let stem = word.strip_suffix('.').and_then(|word| word.get(1..)).unwrap_or_default();
        if stem.len() > 2 && stem.chars().all(char::is_lowercase) {
            self.row.unknown *= 3;
        }
    }

    #[inline]
    fn push(&mut self, word: &str) {
        let word = word.trim();
        let is_blank = word.is_empty() && !self.style.is_open;
        let cell = if is_blank { Some(FREE) } else { self.alphabet.cell(word) };
        if cell.is_none() {
            self.row.unknown += 1;
            self.row.fault.get_or_insert_with(|| (self.cells.len(), excerpt(word)));
        } else if cell == Some(FREE) && !self.style.is_open && self.row.filler.is_none() {
            self.row.filler = word.chars().next();
        }
        self.cells.push(cell.unwrap_or(FREE));
    }
}

/// Whether a text is a list of numbers, perhaps with fractions, signs or dashes between them.
fn is_numbers(text: &str) -> bool {
    let is_between =
        |part: &str| matches!(part.trim_matches([' ', ',', ';', '\t']), "" | "." | "-");
    text.contains(|it: char| it.is_ascii_digit())
        && text.split(|it: char| it.is_ascii_digit()).all(is_between)
        && !(text.contains(",,") || text.contains("\t\t"))
}

/// The board in the style of FEN at the end of a word, which may be an address. With fewer than
/// four rows and no piece it may be a date, unless it is short and `is_alone`.
fn fen_in(text: &str, is_alone: bool) -> Option<&str> {
    let is_outside = |symbol: char| !(symbol.is_ascii_alphanumeric() || "/#.".contains(symbol));
    // Other pieces are let through, to be named in the error.
    let is_row = |row: &&str| row.chars().all(|it| "0123456789KQRBNPASHZkqrbnpXx#".contains(it));
    text.split(is_outside).map(|word| word.trim_matches(['/', '.'])).find_map(|word| {
        let rows = Vec::from_iter(word.rsplit('/').take_while(is_row));
        let board = &word[word.len() - rows.join("/").len()..];
        let is_sure = rows.len() > 3 || board.contains(char::is_alphabetic) || is_alone;
        (rows.len() > 1 && is_sure && board.contains(char::is_numeric)).then_some(board)
    })
}

/// How many cells of a row stand before a gap that is wider than those between them. Such gaps
/// part boards that stand side by side.
pub fn part_width(row: &str) -> Option<usize> {
    let (mut cells, mut gap, mut usual) = (0, 0, 0);
    for symbol in row.trim_matches([' ', '|']).chars() {
        match symbol {
            ' ' | ',' => gap += 1,
            '|' | '\t' => gap += 4,
            '"' | '\'' | '\u{fe0f}' => {}
            _ if cells > 1 && gap > usual => return Some(cells),
            _ => (cells, usual, gap) = (cells + 1, gap, 0),
        }
    }
    None
}

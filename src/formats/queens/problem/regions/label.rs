//! The labels of regions. The grid reader takes one character a cell, so each longer label gets a
//! character of private use to stand in for it.

use std::borrow::Cow;
use std::collections::HashMap;

use unicode_segmentation::UnicodeSegmentation;

use crate::formats::text::{Alphabet, Grid};
use crate::model::{Error, MAX_PUZZLE_SIZE, Problem};

/// The first stand-in. They run to the end of Unicode, far past the most regions of a puzzle.
const STAND_INS: u32 = 0xf_0000;

/// A number, or a character with the top bit set.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct RegionLabel(u32);

impl RegionLabel {
    const CHARACTER: u32 = 1 << 31;
    /// A square in no region.
    pub const HOLE: Self = Self::of('@');

    const fn of(symbol: char) -> Self {
        Self(Self::CHARACTER | symbol as u32)
    }

    pub fn character(self) -> Option<char> {
        char::from_u32(self.0 ^ Self::CHARACTER)
    }
}

impl Alphabet for RegionLabel {
    type Cell = Self;

    const EXPECTED: &'static str =
        "a letter, number or emoji that names a region, or `@` for a hole";
    const MAX_SIDE: usize = MAX_PUZZLE_SIZE;
    const EMPTY: Option<Self> = None;

    fn symbol(symbol: char) -> Option<Self> {
        let is_label = || symbol.is_alphabetic() || symbol == '@' || symbol as u32 >= STAND_INS;
        symbol.to_digit(10).map(Self).or_else(|| is_label().then(|| Self::of(symbol)))
    }

    fn number(number: u32) -> Option<Self> {
        (number < Self::CHARACTER).then_some(Self(number))
    }
}

/// The labels that have stand-ins.
#[derive(Default)]
pub struct Spellings {
    /// Each as it was first written.
    written: Vec<String>,
    stand_ins: HashMap<String, char>,
}

impl Spellings {
    /// The label that a whole word or field spells.
    pub fn label(&mut self, word: &str) -> RegionLabel {
        let mut symbols = word.chars();
        let short = match (symbols.next(), symbols.next()) {
            (Some('#'), None) => Some(RegionLabel::HOLE),
            (Some(symbol), None) => RegionLabel::symbol(symbol),
            _ => word.parse().ok().and_then(RegionLabel::number),
        };
        short.unwrap_or_else(|| RegionLabel::of(self.stand_in(word)))
    }

    /// The label in a field of JSON or CSV, unless that is blank.
    pub fn field(&mut self, field: &str) -> Option<RegionLabel> {
        (!is_blank(field)).then(|| self.label(field))
    }

    /// The labels in a row that has no separators.
    pub fn row(&mut self, text: &str) -> Vec<RegionLabel> {
        text.graphemes(true).map(|grapheme| self.label(grapheme)).collect()
    }

    /// Whether a label names a region or a hole, and is no mark of punctuation.
    pub fn is_name(&self, label: RegionLabel) -> bool {
        !label.character().and_then(|symbol| self.written_for(symbol)).is_some_and(is_blank)
    }

    /// Whether a label was written as a word or a code, not as one symbol or a number.
    pub fn is_word(&self, label: RegionLabel) -> bool {
        label.character().is_some() && self.spell(label).graphemes(true).count() > 1
    }

    /// `text` with stand-ins for its emoji, and for colours such as `rgb(1, 2, 3)`.
    pub fn shorten<'a>(&mut self, text: &'a str) -> Cow<'a, str> {
        let has_emoji = !text.is_ascii() && text.contains(is_pictorial);
        if !has_emoji && !COLOURS.iter().any(|start| text.contains(start)) {
            return text.into();
        }
        let (mut short, mut rest) = (String::new(), text);
        while let Some(first) = colour(rest).or_else(|| rest.graphemes(true).next()) {
            if first.ends_with(')') && first.contains('(') || is_emoji(first) {
                short.push(self.stand_in(first));
            } else {
                short.push_str(first);
            }
            rest = &rest[first.len()..];
        }
        short.into()
    }

    /// The puzzle that `grid` draws, which keeps these labels.
    pub fn problem(&self, grid: &Grid<RegionLabel>) -> Result<Problem, Error> {
        let rows: Vec<_> = grid.rows().collect();
        Problem::from_labels(&rows, |&label| {
            (label != RegionLabel::HOLE).then(|| self.spell(label))
        })
    }

    pub fn spell(&self, label: RegionLabel) -> String {
        let Some(symbol) = label.character() else { return label.0.to_string() };
        match self.written_for(symbol) {
            Some(word) => word
                .chars()
                .map(|c| self.written_for(c).map_or(c.into(), String::from))
                .collect::<Vec<String>>()
                .concat(),
            None => symbol.into(),
        }
    }

    fn written_for(&self, symbol: char) -> Option<&str> {
        Some(self.written.get((symbol as u32).checked_sub(STAND_INS)? as usize)?)
    }

    fn stand_in(&mut self, word: &str) -> char {
        // Keyboards differ on whether an emoji has a variation selector.
        let mut key = word.replace(['\u{fe0e}', '\u{fe0f}'], "");
        if colour(word).is_some() || word.starts_with('#') {
            key = key.replace(' ', "").to_ascii_lowercase();
        }
        let Some(next) = char::from_u32(STAND_INS + self.written.len() as u32) else {
            // So many labels are too many for any puzzle, which is refused in any case.
            return self.stand_ins.get(&key).copied().unwrap_or(char::MAX);
        };
        *self.stand_ins.entry(key).or_insert_with(|| {
            self.written.push(word.to_owned());
            next
        })
    }
}

/// Marks such as `.` and `?` stand for a square whose region is not known.
fn is_blank(word: &str) -> bool {
    !["@", "#"].contains(&word) && word.chars().all(|symbol| symbol.is_ascii_punctuation())
}

const COLOURS: [&str; 4] = ["rgb(", "rgba(", "hsl(", "hsla("];

/// The colour, such as `rgb(1, 2, 3)`, with which `text` starts.
fn colour(text: &str) -> Option<&str> {
    let inside = COLOURS.iter().find_map(|start| text.strip_prefix(start))?;
    let rest = inside.trim_start_matches(|c: char| c.is_ascii_digit() || " ,.%".contains(c));
    Some(&text[..text.len() - rest.strip_prefix(')')?.len()])
}

/// Whether a character makes an emoji or a like symbol of its grapheme.
fn is_pictorial(symbol: char) -> bool {
    matches!(symbol, '⌀'..='⏿' | '■'..='➿' | '⬀'..='⯿' | '\u{20e3}' | '\u{fe0f}' | '🀀'..='\u{1faff}')
        || symbol as u32 >= STAND_INS
}

/// Of the emoji, only a keycap starts with ASCII.
fn is_emoji(grapheme: &str) -> bool {
    grapheme.contains(is_pictorial)
        && (!grapheme.starts_with(|c: char| c.is_ascii()) || grapheme.ends_with('\u{20e3}'))
}

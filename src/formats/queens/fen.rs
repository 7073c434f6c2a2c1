//! Boards in the style of FEN, of any size: `8/8/8/3Q4/1Q6/8/8/8`.

use std::borrow::Cow;

use crate::model::Kind;

/// With fewer rows, and nothing but digits, it may be a date or a fraction.
const SURE_ROWS: usize = 4;

/// Replaces each line that holds such a board by its rows, with the free squares written out.
pub(super) fn expand(text: &str) -> Cow<'_, str> {
    expand_for(text, false)
}

/// Writes out the free squares of each FEN, for a board of any shape with any pieces.
pub fn expand_any(text: &str) -> Cow<'_, str> {
    expand_for(text, true)
}

fn expand_for(text: &str, is_any: bool) -> Cow<'_, str> {
    if !text.contains('/') {
        return text.into();
    }
    let is_outside = |symbol: char| !(symbol.is_ascii_alphanumeric() || "/#.".contains(symbol));
    let lines = text.split('\n').map(|line| {
        let boards: Vec<String> = line
            .split(is_outside)
            .filter_map(|word| board(word, is_any, is_any && word == text.trim()))
            .collect();
        if boards.is_empty() { Cow::Borrowed(line) } else { boards.concat().into() }
    });
    lines.collect::<Vec<_>>().join("\n").into()
}

/// The board at the end of a word, which may be an address, as a list of strings.
fn board(word: &str, is_any: bool, is_alone: bool) -> Option<String> {
    // The other pieces are let through, for the reader of grids to name them.
    let is_piece = |symbol| symbol == 'Q' || (is_any && Kind::from_letter(symbol).is_some());
    let is_row =
        |row: &&str| row.chars().all(|c| is_piece(c) || "0123456789KRBNPkqrbnpXx#".contains(c));
    let mut rows: Vec<&str> =
        word.trim_matches(['/', '.']).rsplit('/').take_while(is_row).collect();
    rows.retain(|row| !row.is_empty());
    rows.reverse();
    let has = |test: &dyn Fn(char) -> bool| rows.iter().any(|row| row.contains(test));
    let is_board = has(&|symbol| symbol.is_ascii_digit())
        && (rows.len() >= SURE_ROWS || (rows.len() > 1 && (is_alone || has(&is_piece))));
    let digits = if rows.len() < 10 && !is_any { 1 } else { 2 };
    let quoted = rows.iter().map(|row| format!("\"{}\",", expand_row(row, digits)));
    is_board.then(|| format!("[{}]", quoted.collect::<String>()))
}

/// A run of free squares has up to `most_digits` digits.
fn expand_row(mut row: &str, most_digits: usize) -> String {
    let mut cells = String::new();
    while !row.is_empty() {
        let digits = row.bytes().take(most_digits).take_while(u8::is_ascii_digit).count();
        let first;
        (first, row) = row.split_at(digits.max(1));
        match first.parse() {
            Ok(run @ 1..) => cells.extend(std::iter::repeat_n('.', run)),
            _ => cells.push_str(first),
        }
    }
    cells
}

//! Sizes that a text states beside its boards or lists.

use crate::formats::text::is_among;

/// Words that name the size, as in `n = 8`.
const NAMES: [&str; 4] = ["n", "boardsize", "board_size", "dimension"];
/// What may stand before `size`. A search's `population size` is not the board's.
const SIZED: [&str; 8] = ["", "board", "chessboard", "grid", "problem", "puzzle", "the", "enter"];

/// A size in a line of text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct StatedSize {
    pub size: usize,
    /// True for `n = 8`. A title such as `8 Queens` or `8x8` only mentions a size.
    pub is_named: bool,
}

/// The sizes in one line, from the left.
pub(super) fn sizes(line: &str) -> impl Iterator<Item = StatedSize> {
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    let starts = line.match_indices(is_digit).map(|(start, _)| start);
    starts.filter_map(move |start| {
        let (before, rest) = line.split_at(start);
        if before.ends_with(|symbol: char| symbol.is_alphanumeric() || "._".contains(symbol)) {
            return None;
        }
        let (digits, after) = rest.split_at(rest.find(|c| !is_digit(c)).unwrap_or(rest.len()));
        let is_fraction = after.strip_prefix('.').is_some_and(|rest| rest.starts_with(is_digit));
        let is_named = names_a_size(before) && !is_fraction;
        let size = digits.parse().unwrap_or(usize::MAX);
        // `python 8queens.py` and `~/8-queens$` name files.
        let name = after[..after.floor_char_boundary(32)].split(' ').next().unwrap_or_default();
        let name = name.trim_end_matches('.');
        let is_path = before.ends_with(['/', '\\']) || name.contains(['.', '/', '\\', '$']);
        (is_named || (size > 0 && !is_path && is_mention(digits, after)))
            .then_some(StatedSize { size, is_named })
    })
}

fn names_a_size(before: &str) -> bool {
    let Some(name) = before.trim_end().strip_suffix(['=', ':']) else { return false };
    let name = name.trim_end_matches([' ', '"', '\'']);
    let mut words = name.rsplit(|c: char| !(c.is_ascii_alphanumeric() || c == '_'));
    match (words.next().unwrap_or_default(), words.next().unwrap_or_default()) {
        (size, owner) if is_among(size, &["size"]) => is_among(owner, &SIZED),
        (queens, of) if is_among(queens, &["queens"]) => is_among(of, &["of"]),
        (word, _) => is_among(word, &NAMES),
    }
}

/// Whether a number goes on as in `8x8`, `8 queens` or `8-Queens`.
fn is_mention(digits: &str, after: &str) -> bool {
    let other_side = after.trim_start().strip_prefix(['x', 'X', '×']).map(str::trim_start);
    let is_square = other_side
        .and_then(|side| side.strip_prefix(digits))
        .is_some_and(|rest| !rest.starts_with(|symbol: char| symbol.is_ascii_digit()));
    let word = after.trim_start_matches([' ', '-']).get(.."queens".len());
    is_square || word.is_some_and(|word| word.eq_ignore_ascii_case("queens"))
}

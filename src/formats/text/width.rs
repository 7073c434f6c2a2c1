//! The columns that a text takes in a terminal.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// A folded line with one byte for each of its columns. What is not ASCII becomes `?`.
pub(crate) fn by_columns(line: &str) -> Cow<'_, str> {
    if line.is_ascii() {
        return line.into();
    }
    let columns = line.graphemes(true).map(|grapheme| match grapheme.chars().next() {
        Some(first) if !grapheme.is_ascii() => {
            // Folding drops the selector that makes an emoji of a narrow symbol.
            let as_emoji = format!("{first}\u{fe0f}");
            "?".repeat(grapheme.width().max(as_emoji.width())).into()
        }
        _ => Cow::Borrowed(grapheme),
    });
    columns.collect::<String>().into()
}

//! Comments and the margins of quotations. They become spaces, so every offset stays as it was.

use std::borrow::Cow;

use crate::formats::text::{first_byte_but, span_of};

/// Blanks the comments of a text, or only their margins if they are to be read. A comment after
/// other text always goes. If the grid `has_hash` as a cell, that starts no comment line.
pub fn blank(text: &str, has_hash: bool, reads_comments: bool) -> Cow<'_, str> {
    let is_plain = |byte| !matches!(byte, b'/' | b'*' | b'>' | b'-' | b'%' | b'#');
    if first_byte_but(text, is_plain).is_none() {
        return text.into();
    }
    let (mut kept, mut in_block, mut after_prompt) = (String::new(), false, false);
    let mut keep = |part: &str| {
        kept.extend(std::iter::repeat_n(' ', span_of(part, text).start - kept.len()));
        kept.push_str(part);
    };
    for whole in text.split_inclusive('\n') {
        let (line, end) = whole.split_at(whole.trim_end_matches('\n').len());
        // Python's prompt for a line that goes on would read as three cells.
        let continued = line.strip_prefix("... ").filter(|_| after_prompt);
        after_prompt = continued.is_some() || line.starts_with(">>>");
        let (body, is_comment) = without_margin(continued.unwrap_or(line), has_hash && !in_block);
        let mut rest = Some(without_remark(body)).filter(|_| reads_comments || !is_comment);
        while let Some(text) = rest {
            // `/*` is also the start of a row that is blocked, after another.
            let is_start = |parts: &(&str, &str)| parts.0.is_empty() || parts.0.ends_with(' ');
            let split = if in_block {
                text.split_once("*/")
            } else {
                text.split_once("/*").filter(is_start)
            };
            if reads_comments || !in_block {
                keep(split.map_or(text, |parts| parts.0));
            }
            (rest, in_block) = (split.map(|parts| parts.1), in_block != split.is_some());
        }
        keep(end);
    }
    kept.into()
}

/// Strips the marks of a comment, a quotation or a list from the start of a line, and says
/// whether one of them made it a comment. `#` and `*` stay if they `are_cells`.
fn without_margin(line: &str, are_cells: bool) -> (&str, bool) {
    let (mut body, mut is_comment) = (line, false);
    loop {
        let text = body.trim_start();
        // Seven cells after it make a mark the first cell of a chess row, if a wrong one.
        let symbols = || text.chars().filter(|symbol| !symbol.is_whitespace()).take(9);
        let is_cell = || are_cells || symbols().count() == 8 && !text.contains(['[', '"', '\'']);
        let (length, comments) = match text.as_bytes() {
            [b'/', b'/', b'/' | b'!', ..] => (3, true),
            [b'/', b'/', ..] | [b'-', b'-', b' ', ..] => (2, true),
            [b'#' | b'%', ..] if !is_cell() => (1, true),
            [b'>', ..] | [b'*', b'[' | b'"' | b',' | b']', ..] => (1, false),
            [b'*', b' ', ..] if !is_cell() => (1, false),
            // A bullet stands before a whole row, never before a single cell.
            [b'-', b' ', ..] if text.chars().nth(3).is_some_and(|it| it != ' ') => (1, false),
            _ => return (body, is_comment),
        };
        (body, is_comment) = (&text[length..], is_comment | comments);
    }
}

/// Cuts a comment from the end of a line. A `#` among cells is a cell, so a comment must follow a
/// literal, or have a word and follow a drawn row.
fn without_remark(line: &str) -> &str {
    let line = line.split_once("//").filter(|it| !it.0.ends_with(':')).map_or(line, |it| it.0);
    let (code, remark) = line.split_once(" # ").or(line.split_once(" <-")).unwrap_or((line, ""));
    let is_word = |word: &str| word.len() > 2 && word.chars().all(char::is_alphabetic);
    let ends_literal = code.trim_end_matches([' ', ',']).ends_with([']', ')', '}', '"', '\'']);
    let is_noted_row = code.contains(['.', '_']) && remark.split(' ').any(is_word);
    if ends_literal || is_noted_row { code } else { line }
}

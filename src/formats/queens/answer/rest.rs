//! What the readers leave of a text. Each cuts out its part and leaves a mark on every line of it,
//! so the next sees only what is still unread, under the same line numbers.

use std::ops::Range;

use crate::formats::text::{numbered, split_lines};
use crate::model::{ReadError, ReadErrorKind};

/// Stands for text that was read. Folding drops both marks, so no input has them.
pub(super) const READ: char = '\0';
/// Stands for text that is known to be no part of the answer.
pub(super) const SKIPPED: char = '\x1a';

/// Replaces spans of `text`, which come in order, by `mark`.
pub(super) fn cut(text: &str, spans: impl IntoIterator<Item = Range<usize>>, mark: char) -> String {
    let (mut rest, mut end) = (String::new(), 0);
    for span in spans {
        rest.push_str(&text[end..span.start.max(end)]);
        end = span.end.max(end);
        for (index, line) in split_lines(&text[span]).enumerate() {
            rest.extend((index > 0).then_some('\n'));
            rest.extend((!line.trim_start().is_empty()).then_some(mark));
        }
    }
    rest + &text[end..]
}

/// Replaces each line for which `mark` gives one.
pub(super) fn cut_lines(text: &str, mut mark: impl FnMut(usize, &str) -> Option<char>) -> String {
    let mut rest = String::new();
    for (number, line) in numbered(text) {
        match mark(number, line) {
            Some(mark) => rest.push(mark),
            None => rest.push_str(line),
        }
        rest.push('\n');
    }
    rest
}

/// The lines of which nothing was read. The lone brackets of a literal do not count.
pub(super) fn unread_lines(rest: &str) -> impl Iterator<Item = usize> {
    let is_content = |symbol: char| !symbol.is_whitespace() && !"[](){},;".contains(symbol);
    let unread = numbered(rest).filter(move |(_, l)| !l.contains(READ) && l.contains(is_content));
    unread.map(|(number, _)| number)
}

/// Refuses `text`, which stands on `line`.
pub(super) fn unread(text: &str, line: usize, could_be: &'static str) -> ReadError {
    let shown = text.trim_start().lines().next().unwrap_or_default().replace([READ, SKIPPED], "");
    ReadErrorKind::unread(&shown, could_be).on_line(line)
}

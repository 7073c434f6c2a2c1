//! Boards as `--format board` draws them. They stand side by side and their marks touch, so a
//! cell is known by its place under the column labels.
//!
//! ```text
//!    0  1  2  3       0  1  2  3
//! 0 ### Q  .  .    0 ### .  Q  .
//! 1  .  .  . [Q]   1  Q  .  . ###
//! ```

use std::borrow::Cow;

use crate::formats::text::by_columns;

/// Replaces each row of such boards by lists of strings, on the line of its labels.
pub(super) fn flatten(text: &str) -> Cow<'_, str> {
    if !(text.contains('Q') && text.contains("  ")) {
        return text.into();
    }
    let mut lines: Vec<Cow<str>> = text.split('\n').map(Cow::from).collect();
    for top in 0..lines.len() {
        if let Some((size, boards)) = boards(&lines[top], &lines[top + 1..]) {
            lines[top] = boards.into();
            lines[top + 1..][..size].fill("".into());
        }
    }
    lines.join("\n").into()
}

/// A number above a column, and where it ends in its line.
#[derive(Clone, Copy)]
pub struct ColumnLabel {
    pub number: usize,
    pub end: usize,
}

/// The size of the boards under `header`, and the boards.
fn boards(header: &str, below: &[Cow<str>]) -> Option<(usize, String)> {
    let labels = labels(header)?;
    let runs: Vec<_> = labels.chunk_by(|a, b| b.number.checked_sub(a.number) == Some(1)).collect();
    let size = runs.first()?.len();
    let rows = below.get(..size)?;
    let aligned = rows.iter().map(|row| by_columns(row));
    let boards = runs.iter().map(|run| board(run, aligned.clone())).collect::<Option<String>>()?;
    let queens = rows.iter().map(|row| queens_in(row)).sum::<usize>();
    (boards.matches('Q').count() == queens).then_some((size, boards))
}

/// A `Q` within a word is part of a region's label.
fn queens_in(row: &str) -> usize {
    let symbols = row.match_indices(['Q', '♛', '♕', '👑']);
    symbols.filter(|&(at, _)| !row[..at].ends_with(|c: char| c.is_ascii_alphabetic())).count()
}

pub fn labels(header: &str) -> Option<Vec<ColumnLabel>> {
    let mut next = 0;
    let words = header.split(' ').map(|word| {
        next += word.len() + 1;
        (word, next - 1)
    });
    let label = |(word, end): (&str, usize)| Some(ColumnLabel { number: word.parse().ok()?, end });
    words.filter(|(word, _)| !word.is_empty()).map(label).collect()
}

fn board<'a>(
    labels: &[ColumnLabel],
    rows: impl ExactSizeIterator<Item = Cow<'a, str>>,
) -> Option<String> {
    let first = labels.first().filter(|first| first.number <= 1)?;
    // A cell is a mark, a glyph, the name of any region, and a mark.
    let width = labels.get(1).map_or(first.end - 1, |second| second.end - first.end);
    let name_width = width.checked_sub(3).filter(|_| labels.len() == rows.len())?;
    let mut text = String::from("[");
    for (row, label) in rows.zip(labels) {
        let margin = row.get(..first.end.checked_sub(width)?)?;
        if margin.rsplit(' ').next()?.parse() != Ok(label.number) {
            return None;
        }
        text.push('"');
        for label in labels {
            text.push(match row.as_bytes().get(label.end - 1 - name_width)? {
                b'Q' => 'Q',
                b'.' | b'#' | b' ' | b'-' | b'|' | b'/' | b'\\' | b'+' => '.',
                _ => return None,
            });
        }
        text.push_str("\",");
    }
    Some(text + "]")
}

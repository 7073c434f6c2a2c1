//! Boards as `--format board` draws them. They stand side by side and their marks touch, so a cell
//! is known by its place under the column labels.
//!
//! ```text
//!    0  1  2       0  1  2
//! 0 ### .  K    0 ### .  N
//! 1 [N] .  .    1 [K] .  .
//! ```

use std::borrow::Cow;

use crate::formats::queens::terminal::{ColumnLabel, labels};
use crate::model::Kind;

/// Replaces the rows of such boards by lists of strings, on the line of their labels.
pub fn flatten(text: &str) -> Cow<'_, str> {
    if !text.contains("  0") && !text.contains("  1") {
        return text.into();
    }
    let mut lines: Vec<Cow<str>> = text.split('\n').map(Cow::from).collect();
    for top in 0..lines.len() {
        let Some(labels) = labels(&lines[top]) else { continue };
        let runs = labels.chunk_by(|label, next| next.number > label.number);
        let boards = Vec::from_iter(runs.map(|run| rows(run, &lines[top + 1..])));
        let height = boards.first().map_or(0, Vec::len);
        if height > 0 && boards.iter().all(|board| board.len() == height) {
            lines[top] = serde_json::json!(boards).to_string().into();
            lines[top + 1..][..height].fill("".into());
        }
    }
    lines.join("\n").into()
}

/// The rows under one board's labels, as far as they are numbered in turn, from 0 or from 1.
fn rows(labels: &[ColumnLabel], below: &[Cow<str>]) -> Vec<String> {
    let first = labels[0].number.min(1);
    let is_spaced = labels
        .iter()
        .zip(0..)
        .all(|(label, n)| label.number == first + n && label.end == labels[0].end + 3 * n);
    let row = |(number, line): (usize, &Cow<str>)| {
        let margin = line.get(..labels[0].end.checked_sub(3).filter(|_| is_spaced)?)?;
        margin.rsplit(' ').next().filter(|label| label.parse() == Ok(first + number))?;
        let cell = |label: &ColumnLabel| match char::from(*line.as_bytes().get(label.end - 1)?) {
            '.' | '#' | '-' | '|' | '/' | '\\' | '+' => Some('.'),
            letter => Kind::from_letter(letter).map(Kind::letter),
        };
        labels.iter().map(cell).collect()
    };
    below.iter().enumerate().map_while(row).collect()
}

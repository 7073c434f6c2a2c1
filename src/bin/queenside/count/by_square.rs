//! The output of `queenside count --by-square`.

use queenside::queens::BySquare;
use serde_json::{Value, json};

/// The counts as text and as JSON.
pub fn forms(counts: &BySquare) -> (String, Value) {
    let digits = |row: &Vec<u128>| row.iter().map(u128::to_string).collect();
    let rows: Vec<Vec<String>> = counts.rows().iter().map(digits).collect();
    let lines: Vec<String> = rows.iter().map(|row| row.join(" ")).collect();
    (lines.join("\n"), json!({"n": rows.len(), "by_square": rows}))
}

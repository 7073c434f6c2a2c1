//! The output of `queenside count --stats`.

use queenside::queens::{Count, Stats};
use serde_json::{Value, json};

use super::answer::count_json;

/// The count and its work as text, with `gap` before each figure, and as JSON.
pub fn forms(n: usize, count: Count, stats: Stats, gap: &str) -> (String, Value) {
    let mut text = count.solutions().to_string();
    let mut json = count_json(n, count.solutions(), count.is_complete());
    for (name, figure) in [
        ("queens placed", stats.queens_placed()),
        ("queens taken back", stats.queens_taken_back()),
        ("squares tested", stats.squares_tested()),
    ] {
        text += &format!("{gap}{name}: {figure}");
        json["stats"][name.replace(' ', "_")] = json!(figure.to_string());
    }
    (text, json)
}

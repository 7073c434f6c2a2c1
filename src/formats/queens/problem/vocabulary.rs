//! The words by which a text announces a condition or a solution.

use crate::formats::text::is_among;

/// How the words start that rule squares out, and those that give queens.
pub(super) const BARS: [&str; 8] =
    ["block", "forbid", "exclu", "banned", "obstacle", "hole", "disallow", "walls"];
const GIFTS: [&str; 8] =
    ["queen", "given", "fixed", "placed", "preplaced", "prefilled", "clues", "init"];
/// How the words start that head a solution.
const SOLUTIONS: [&str; 5] = ["solution", "solved", "answer", "output", "expected"];

/// Whether a name, such as a key of JSON, is that of given queens or blocked squares.
pub(super) fn names_a_condition(name: &str) -> bool {
    starts_like(name, &BARS) || starts_like(name, &GIFTS)
}

pub(super) fn names_a_solution(name: &str) -> bool {
    starts_like(name, &SOLUTIONS)
}

pub(super) fn starts_like(word: &str, stems: &[&str]) -> bool {
    stems
        .iter()
        .any(|stem| word.get(..stem.len()).is_some_and(|start| start.eq_ignore_ascii_case(stem)))
}

/// Stars after such a word grade the puzzle, and are no rule or row of it.
pub(super) fn is_rating(word: &str) -> bool {
    is_among(word, &["difficulty", "rating"])
}

//! What regions are called in pictures: their author's labels where those fit, or else letters.

use super::text::{printable, width};
use crate::model::Problem;

/// The widest label that a square has room for.
const MAX_LABEL_WIDTH: usize = 12;

/// The label of each region, or none at all if one is too wide or cannot be shown as it is.
pub(super) fn labels(problem: &Problem) -> Vec<String> {
    let labels = (0..).map_while(|region| problem.region_label(region));
    let fits =
        |label: &str| (1..=MAX_LABEL_WIDTH).contains(&width(label)) && printable(label) == label;
    if labels.clone().all(fits) { labels.map(String::from).collect() } else { Vec::new() }
}

/// Whether a label can stand in a board of text. It must not pass for a queen.
pub(super) fn suits_text(label: &str) -> bool {
    !label.split(|c: char| !c.is_ascii_alphabetic()).any(|word| word.starts_with('Q'))
        && !label.contains(['♛', '♕', '👑'])
}

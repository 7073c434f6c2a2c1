//! The grammar that messages and pictures share.

use std::fmt::Display;

/// "1 pawn", "4,112 steps".
pub(crate) fn counted(count: impl Display, noun: &str) -> String {
    let digits = in_thousands(count);
    format!("{digits} {noun}{}", if digits == "1" { "" } else { "s" })
}

/// "4,112".
pub(crate) fn in_thousands(count: impl Display) -> String {
    let mut digits = count.to_string();
    for place in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(place, ',');
    }
    digits
}

/// `text` as the start of a sentence.
pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A region's number in letters: a to z, then aa, ab and so on.
pub(crate) fn letters(region: usize) -> String {
    match region / 26 {
        0 => letter(region).to_string(),
        round => letters(round - 1) + &letters(region % 26),
    }
}

pub(crate) fn letter(index: usize) -> char {
    char::from(b'a' + index as u8)
}

/// The name of a region that has no label: A to Z, then AA, AB and so on.
pub(crate) fn capitals(region: usize) -> String {
    letters(region).to_uppercase()
}

/// "1", "1 and 2", "1, 2 and 3".
pub(crate) fn listed(items: &[impl Display]) -> String {
    let mut words = Vec::from_iter(items.iter().map(ToString::to_string));
    match words.pop() {
        Some(last) if !words.is_empty() => format!("{} and {last}", words.join(", ")),
        only => only.unwrap_or_default(),
    }
}

/// "passed over lines 1, 4-6", unless there is none. The lines are in order.
pub(crate) fn passed_over(lines: &[usize]) -> Option<String> {
    const MAX_RUNS: usize = 10;
    let mut runs = lines.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    let shown = Vec::from_iter(runs.by_ref().take(MAX_RUNS)).join(", ");
    match (lines.len(), runs.next()) {
        (0, _) => None,
        (1, _) => Some(format!("passed over line {shown}")),
        (_, None) => Some(format!("passed over lines {shown}")),
        (all, _) => Some(format!("passed over lines {shown} and more, {all} in all")),
    }
}

/// The start of a user's text, with control and invisible characters escaped for a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LENGTH: usize = 24;
    let mut shown = String::new();
    for (index, symbol) in text.chars().enumerate() {
        match symbol {
            _ if index == LENGTH => return shown + "...",
            '"' | '\'' | '\\' => shown.push(symbol),
            _ => shown.extend(symbol.escape_debug()),
        }
    }
    shown
}

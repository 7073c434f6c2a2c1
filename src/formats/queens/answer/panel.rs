//! The panel of an online judge or a test runner, which shows the right answer beside the user's.
//!
//! ```text
//! Input       the size
//! Output      the answer
//! Stdout      passed over
//! Expected    passed over
//! ```

use std::borrow::Cow;

use super::rest::{LineCounter, SKIPPED, cut, unread};
use super::tokens::sequence;
use crate::formats::queens::ReadError;

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Input,
    Output,
    Stdout,
    Expected,
}

/// Longer titles come before those that they start with.
const TITLES: [(&str, Section); 19] = [
    ("expected output", Section::Expected),
    ("expected answer", Section::Expected),
    ("expected result", Section::Expected),
    ("expected", Section::Expected),
    ("correct output", Section::Expected),
    ("correct answer", Section::Expected),
    ("jury's answer", Section::Expected),
    ("预期结果", Section::Expected),
    ("your output", Section::Output),
    ("your answer", Section::Output),
    ("participant's output", Section::Output),
    ("actual", Section::Output),
    ("received", Section::Output),
    ("got", Section::Output),
    ("output", Section::Output),
    ("输出", Section::Output),
    ("stdout", Section::Stdout),
    ("input", Section::Input),
    ("输入", Section::Input),
];

/// A title, by where it starts and ends.
type Title = (Section, usize, usize);

/// Cuts out what was expected, and what was printed on the side.
pub(super) fn own_answer(text: &str) -> Result<Cow<'_, str>, ReadError> {
    let parts = ["xpected", "XPECTED", "orrect", "ury's", "预期", "tdout"];
    let has_part = |part: &&str| memchr::memmem::find(text.as_bytes(), part.as_bytes()).is_some();
    if !parts.iter().any(has_part) {
        return Ok(text.into());
    }
    let titles = titles(text);
    let has_output = titles.iter().any(|title| title.0 == Section::Output);
    let ends = titles.iter().skip(1).map(|title| title.1).chain([text.len()]);
    let mut spans = Vec::new();
    for (&(section, start, value), end) in titles.iter().zip(ends) {
        let refuse = || unread(&text[start..], LineCounter::new(text).line_at(start), "the answer");
        let (same_line, below) =
            text[value..end].split_once('\n').unwrap_or((&text[value..end], ""));
        let is_closed = same_line.matches('[').count() <= same_line.matches(']').count();
        let is_one_line =
            is_closed && same_line.contains(|c: char| c.is_alphanumeric() || c == ']');
        match section {
            Section::Stdout if has_output => spans.push(start..end),
            Section::Expected if !has_output => {
                if may_hold_answer(&text[value..end]) && may_hold_answer(&text[..start]) {
                    return Err(refuse());
                }
            }
            // The lines below may go on with what was expected, or be more of the answer.
            Section::Expected if is_one_line && may_hold_answer(below) => {
                if may_hold_answer(same_line) {
                    return Err(refuse());
                }
            }
            Section::Expected => spans.push(start..end),
            _ => {}
        }
    }
    Ok(cut(text, spans, SKIPPED).into())
}

/// A title starts its line, or has a colon or a bracket after it.
fn titles(text: &str) -> Vec<Title> {
    let lower = text.to_ascii_lowercase();
    let (mut titles, mut end) = (Vec::new(), 0);
    for (start, _) in lower.match_indices(char::is_alphabetic) {
        let (before, rest) = lower.split_at(start);
        if start < end || before.ends_with(char::is_alphanumeric) {
            continue;
        }
        let Some((name, section)) = TITLES.iter().find(|(name, _)| rest.starts_with(name)) else {
            continue;
        };
        let after = &rest[name.len()..];
        let margin = before.trim_end_matches([' ', '\t', '*', '#', '>']);
        let starts_line = margin.is_empty() || margin.ends_with('\n');
        let has_value =
            after.trim_start_matches([' ', '"', '\'']).starts_with([':', '=', '[', '<']);
        if !after.starts_with(char::is_alphanumeric) && (starts_line || has_value) {
            end = start + name.len();
            titles.push((*section, start, end));
        }
    }
    titles
}

fn may_hold_answer(text: &str) -> bool {
    text.contains('[')
        || text.contains("Q.")
        || text.contains(".Q")
        || text.contains("Q .")
        || sequence(text).is_some()
}

/// Joins `n =` or `Input` to the size under or beside it, as `n = 4`.
pub(super) fn with_size_joined(text: &str) -> Cow<'_, str> {
    const TOP_LINES: usize = 20;
    let mut lines = text.splitn(TOP_LINES, '\n').collect::<Vec<_>>();
    let is_size = |text: &str| text.trim().parse::<u32>().is_ok();
    for index in 0..lines.len().min(TOP_LINES - 1) {
        let (name, value) = lines[index].split_once([':', '=']).unwrap_or((lines[index], ""));
        if !["n", "input", "输入"].iter().any(|known| name.trim().eq_ignore_ascii_case(known)) {
            continue;
        }
        let below = (index + 1..lines.len()).find(|&below| !lines[below].trim().is_empty());
        let size = match below.filter(|&below| value.trim().is_empty() && is_size(lines[below])) {
            Some(below) => std::mem::take(&mut lines[below]),
            None if is_size(value) && !name.trim().eq_ignore_ascii_case("n") => value,
            None => continue,
        };
        let joined = format!("n = {}", size.trim());
        lines[index] = &joined;
        return lines.join("\n").into();
    }
    text.into()
}

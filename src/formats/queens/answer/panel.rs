//! The panel of an online judge or a test runner, which shows the right answer beside the user's.
//!
//! ```text
//! Input       the size
//! Output      the answer
//! Stdout      passed over
//! Expected    passed over
//! ```

use std::borrow::Cow;

use super::rest::{SKIPPED, cut, unread};
use super::tokens::sequence;
use crate::formats::text::{LineCounter, is_among};
use crate::model::ReadError;
use Section::{Expected, Input, Output, Stdout};

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Input,
    Output,
    Stdout,
    Expected,
}

/// The first word of each title. Words such as `output` may follow it.
const TITLES: &[(&str, Section)] = &[
    ("expected", Expected),
    ("correct", Expected),
    ("reference", Expected),
    ("want", Expected),
    ("jury's", Expected),
    ("sample output", Expected),
    ("answer", Expected),
    ("预期结果", Expected),
    ("期望输出", Expected),
    ("正确答案", Expected),
    ("output", Output),
    ("your", Output),
    ("my", Output),
    ("user", Output),
    ("participant's", Output),
    ("actual", Output),
    ("received", Output),
    ("got", Output),
    ("but was", Output),
    ("输出", Output),
    ("stdout", Stdout),
    ("input", Input),
    ("输入", Input),
];
const FOLLOWERS: [&str; 8] =
    [" code's", " output", " answer", " result", " solution", " is", " (stdin)", " (stdout)"];

struct Title {
    section: Section,
    start: usize,
    end: usize,
    form: HeadingStyle,
}

#[derive(Clone, Copy, PartialEq)]
enum HeadingStyle {
    /// Alone on its line.
    Heading,
    /// With a colon, and its value below.
    Above,
    /// With its value on the same line.
    Beside,
}

/// Cuts out what was expected, and what was printed on the side.
pub(super) fn own_answer(text: &str) -> Result<Cow<'_, str>, ReadError> {
    refuse_comparisons(text)?;
    if !may_have_other_sections(text) {
        return Ok(text.into());
    }
    let titles = titles(text);
    let has_output = titles.iter().any(|title| title.section == Output);
    let ends = titles.iter().skip(1).map(|title| title.start).chain([text.len()]);
    let (mut spans, mut has_answer_above) = (Vec::new(), None);
    for (title, end) in titles.iter().zip(ends) {
        let value = within_brackets(&text[title.end..end]);
        let (same_line, below) = value.split_once('\n').unwrap_or((value, ""));
        let is_one_line = same_line.matches('[').count() <= same_line.matches(']').count()
            && same_line.contains(|symbol: char| symbol.is_alphanumeric() || symbol == ']');
        let is_unclear = match title.section {
            Expected if !has_output => {
                may_hold_answer(value)
                    && *has_answer_above
                        .get_or_insert_with(|| may_hold_answer(&text[..title.start]))
            }
            // The lines below may go on with what was expected, or be more of the answer.
            Expected if is_one_line && may_hold_answer(below) => may_hold_answer(same_line),
            Expected | Stdout if has_output => {
                spans.push(title.start..title.end + value.len());
                false
            }
            _ => false,
        };
        if is_unclear {
            let line = LineCounter::new(text).line_at(title.start);
            return Err(unread(&text[title.start..], line, "the answer"));
        }
    }
    Ok(cut(text, spans, SKIPPED).into())
}

/// A failed test shows two answers in one line, and nothing says which is the user's.
fn refuse_comparisons(text: &str) -> Result<(), ReadError> {
    for sign in ["] == [", "   assert [", "   assert None", "AssertionError"] {
        let Some(at) = memchr::memmem::find(text.as_bytes(), sign.as_bytes()) else { continue };
        let start = text[..at].rfind('\n').map_or(0, |end| end + 1);
        if text[start..].lines().next().is_some_and(may_hold_answer) {
            let line = LineCounter::new(text).line_at(start);
            return Err(unread(&text[start..], line, "the answer"));
        }
    }
    Ok(())
}

/// A quick test, which spares long answers the search for titles.
fn may_have_other_sections(text: &str) -> bool {
    let has = |part: &str| memchr::memmem::find(text.as_bytes(), part.as_bytes()).is_some();
    let mut names = TITLES.iter().filter(|title| matches!(title.1, Expected | Stdout));
    // In any case of its first letter. `Answer` counts only under `Output`.
    let has_title = |name: &str| has(&name[name.ceil_char_boundary(1)..]);
    has("XPECTED")
        || has("utput")
        || names.any(|&(name, _)| !["answer", "sample output"].contains(&name) && has_title(name))
}

/// A title starts its line, or has a colon or a bracket after it.
fn titles(text: &str) -> Vec<Title> {
    let lower = text.to_ascii_lowercase();
    let mut titles = Vec::<Title>::new();
    for (start, _) in lower.match_indices(char::is_alphabetic) {
        let (before, rest) = lower.split_at(start);
        if titles.last().is_some_and(|last| start < last.end)
            || before.ends_with(char::is_alphanumeric)
        {
            continue;
        }
        let Some(&(name, section)) = TITLES.iter().find(|(name, _)| rest.starts_with(name)) else {
            continue;
        };
        let follow = |rest, word| str::strip_prefix(rest, word).unwrap_or(rest);
        let after = FOLLOWERS.into_iter().fold(&rest[name.len()..], follow);
        let margin = before.trim_end_matches([' ', '\t', '*', '#', '>']);
        let is_alone = after.trim_start_matches([' ', '\t', '*']).starts_with('\n');
        let is_heading = (margin.is_empty() || margin.ends_with('\n')) && is_alone;
        let value = after.trim_start_matches([' ', '\t', '"', '\'']);
        let form = match value.strip_prefix([':', '=', '[', '<']) {
            _ if is_heading => HeadingStyle::Heading,
            Some(value) if value.trim_start_matches([' ', '\t']).starts_with('\n') => {
                HeadingStyle::Above
            }
            Some(_) => HeadingStyle::Beside,
            None => continue,
        };
        // Programs call their own output an answer too.
        let is_the_judges = |last: &Title| {
            last.section == Output && last.form == form && form != HeadingStyle::Above
        };
        if name != "answer" || titles.last().is_some_and(is_the_judges) {
            titles.push(Title { section, start, end: text.len() - after.len(), form });
        }
    }
    titles
}

/// The text up to a bracket that closes what was opened before it.
fn within_brackets(text: &str) -> &str {
    let mut depth = 0_isize;
    let closes_outer = |symbol: char| {
        depth += isize::from("[{".contains(symbol)) - isize::from("]}".contains(symbol));
        depth < 0
    };
    text.find(closes_outer).map_or(text, |end| &text[..end])
}

fn may_hold_answer(text: &str) -> bool {
    ["[", "Q.", ".Q", "Q ."].iter().any(|part| text.contains(part)) || sequence(text).is_some()
}

/// Joins `n =` or `Input` to the size under or beside it, as `n = 4`.
pub(super) fn with_size_joined(text: &str) -> Cow<'_, str> {
    const TOP_LINES: usize = 20;
    let mut lines = text.splitn(TOP_LINES + 1, '\n').collect::<Vec<_>>();
    let is_size = |text: &str| text.trim().parse::<u32>().is_ok();
    for index in 0..lines.len().min(TOP_LINES) {
        let top = &lines[index][..lines[index].floor_char_boundary(80)];
        let (name, value) = top.split_once([':', '=']).unwrap_or((top, ""));
        if !is_among(name.trim(), &["n", "input", "input (stdin)", "输入"]) {
            continue;
        }
        let below = (index + 1..lines.len()).find(|&below| !lines[below].trim().is_empty());
        let size = match below.filter(|&below| value.trim().is_empty() && is_size(lines[below])) {
            Some(below) => std::mem::take(&mut lines[below]),
            None if is_size(value) && !is_among(name.trim(), &["n"]) => value,
            None => continue,
        };
        let joined = format!("n = {}", size.trim());
        lines[index] = &joined;
        return lines.join("\n").into();
    }
    text.into()
}

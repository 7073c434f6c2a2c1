//! `count` and `none`: answers that have no placement.

use super::format::{Context, Found, Taken};
use super::rest::{READ, SKIPPED, cut_lines, unread};
use super::role::LabelRole;
use super::tokens::is_grouped;
use crate::formats::queens::stated;
use crate::formats::text::{is_among, numbered, words};
use crate::model::{Answer, AnswerFormat, ReadError, ReadErrorKind};

/// These deny a solution wherever they stand, and the next only as the whole value of a line.
const PHRASES: [&str; 5] =
    ["nosolution", "doesnotexist", "notpossible", "impossible", "unsolvable"];
const WORDS: [&str; 8] = ["no", "none", "null", "nil", "false", "-1", "unsat", "unsatisfiable"];

/// The number of solutions: a number on its own line, after a label such as `Output:` or `Total:`,
/// or before the word `solutions`.
pub(super) fn count(text: &str, context: &Context) -> Result<Option<Taken>, ReadError> {
    let claims: Vec<_> =
        numbered(text).filter_map(|(line, l)| Some((line, l, claim(l)?))).collect();
    let Some(&(line, _, count)) = claims.first() else { return Ok(None) };
    if let Some(&(line, content, _)) = claims.iter().find(|claim| claim.2 != count) {
        return Err(unread(content, line, "a second count"));
    }
    let is_wish = |word| is_among(word, &["expected", "known", "should", "correct"]);
    if let Some(&(line, content, _)) = claims.iter().find(|claim| words(claim.1).any(is_wish)) {
        return Err(unread(content, line, "the count that the program gave"));
    }
    if context.size.is_none() {
        return Err(ReadErrorKind::CountWithoutProblem.on_line(line));
    }
    // A size may stand on the same line.
    let mut rest = String::new();
    for (_, content) in numbered(text) {
        rest.extend(claim(content).map(|_| READ));
        rest.extend([content, "\n"]);
    }
    let found = Found { format: AnswerFormat::Count, answer: Answer::of_count(count) };
    Ok(Some(Taken { found: vec![found], rest }))
}

/// A text that is nothing but one number, unless that has a digit for each row.
pub(super) fn lone_count(text: &str, context: &Context) -> Result<Option<Taken>, ReadError> {
    let written = text.trim();
    let is_count = context.size.is_some_and(|size| written.len() != size || written.contains(','));
    if is_count && number(written).is_some() { count(text, context) } else { Ok(None) }
}

fn number(text: &str) -> Option<u128> {
    let text = text.trim().trim_end_matches('.');
    if text.len() > 64 || !text.starts_with(|symbol: char| symbol.is_ascii_digit()) {
        return None;
    }
    if is_grouped(text) { text.replace(',', "").parse().ok() } else { text.parse().ok() }
}

fn claim(line: &str) -> Option<u128> {
    // A timing may follow, as in `solutions = 92, time = 3 ms`.
    let is_labelled = |part: &&str| part.contains([':', '=']);
    claim_in(line).or_else(|| line.split(", ").filter(is_labelled).find_map(claim_in))
}

fn claim_in(line: &str) -> Option<u128> {
    const LABELS: [&str; 9] =
        ["output", "输出", "answer", "result", "total", "count", "solutions", "got", "actual"];
    let sentence = || line.rsplit_once(" is ").filter(|parts| parts.0.contains("solutions"));
    let (label, value) = line.rsplit_once([':', '=']).or_else(sentence).unwrap_or(("", line));
    let names_a_size = || {
        stated::sizes(&line[label.rfind([':', '=']).map_or(0, |i| i + 1)..])
            .last()
            .is_some_and(|s| s.is_named && Some(s.size as u128) == number(value))
    };
    let is_labelled = words(label).next_back().is_none_or(|word| is_among(word, &LABELS))
        || (words(label).any(|word| is_among(word, &["solutions"])) && !names_a_size());
    let spaced: Vec<_> = line.split_whitespace().collect();
    let before_noun = || {
        let is_noun =
            |word: &str| is_among(word.trim_end_matches(['.', ',', '!', 's']), &["solution"]);
        spaced.windows(2).filter(|two| is_noun(two[1])).find_map(|two| number(two[0]))
    };
    number(value).filter(|_| is_labelled).or_else(before_noun)
}

/// Nothing at all, an empty list, or words that say that there is no solution.
pub(super) fn none(text: &str, _: &Context) -> Result<Option<Taken>, ReadError> {
    let packed = packed(text);
    let mut answer = Answer::new();
    // The one solution of n = 0 is an empty list.
    let format = if packed.ends_with("[[]]") || packed.contains(r#""columns":[]"#) {
        answer.push(&[]);
        AnswerFormat::Columns
    } else if packed.is_empty() || packed.ends_with("[]") || text.split('\n').any(is_denial) {
        AnswerFormat::NoSolution
    } else {
        return Ok(None);
    };
    let is_read = |line: &str| {
        (is_denial(line) || line.contains("[]")) && stated::sizes(line).next().is_none()
    };
    let rest = cut_lines(text, |_, line| is_read(line).then_some(READ));
    Ok(Some(Taken { found: vec![Found { format, answer }], rest }))
}

fn packed(text: &str) -> String {
    text.split_whitespace().collect::<String>().to_lowercase()
}

fn is_denial(line: &str) -> bool {
    let line = line.trim_matches([' ', '\t', '=', '.', '!']);
    let (label, value) = line.rsplit_once([':', '=']).unwrap_or(("", line));
    let value = value.strip_prefix("s ").unwrap_or(value).trim();
    let is_answer = matches!(LabelRole::of_text(label), LabelRole::Unlabelled | LabelRole::Answer);
    is_plain_denial(line) || (is_answer && is_among(value, &WORDS))
}

/// Whether a line denies a solution in so many words, or by an empty list.
pub(super) fn is_plain_denial(line: &str) -> bool {
    let packed = packed(line);
    let empty_list = packed.trim_end_matches(['}', ',', '"', SKIPPED]).strip_suffix("[]");
    let is_answer = |label: &str| {
        let name = label.trim_end_matches([':', '=', '"', '\'']);
        name.is_empty() || (!label.ends_with('=') && name.len() < label.len())
    };
    PHRASES.iter().any(|phrase| packed.contains(phrase)) || empty_list.is_some_and(is_answer)
}

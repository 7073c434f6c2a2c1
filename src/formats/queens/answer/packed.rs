//! Lists that have a digit for each number and nothing between: `15863724`, or `0100` in a matrix.

use std::borrow::Cow;

use super::format::Context;
use super::rest::unread;
use super::role::LabelRole;
use super::tokens::sequence;
use crate::formats::text::{after_label, numbered};
use crate::model::ReadError;

/// Without a size to go by, fewer digits are rather a number.
const SURE_DIGITS: usize = 4;
/// So many numbers of one width on a line are rather the padded columns of a large board.
const MANY: usize = 1000;
/// A size and a total may stand among the lists. More make them the columns of an upright list.
const MAX_OTHER_NUMBERS: usize = 2;

/// Writes such lists out, with spaces.
pub(super) fn unpack<'a>(text: &'a str, context: &Context) -> Result<Cow<'a, str>, ReadError> {
    let mut size = context.size.or(context.found_size);
    let least = if size.is_some() { 2 } else { SURE_DIGITS };
    let candidates = numbered(text).filter_map(|(number, line)| Some((number, line, width(line)?)));
    let Some((_, first_line, first)) = candidates.clone().find(|found| found.2 >= least) else {
        return Ok(text.into());
    };
    let spaced = text.split('\n').filter(|line| width(line).is_none());
    size = size.or_else(|| spaced.filter_map(sequence).map(|numbers| numbers.len()).next());
    // Digits that no board of that size has are a count.
    let is_tame = after_label(first_line)
        .chars()
        .all(|symbol| symbol.to_digit(10).is_none_or(|digit| digit as usize <= first));
    let count = candidates.clone().filter(|found| found.2 == first).take(2).count();
    let Some(size) = size.or((is_tame || count > 1).then_some(first)) else {
        return Ok(text.into());
    };
    let others: Vec<_> =
        candidates.clone().filter(|found| found.2 != size).take(MAX_OTHER_NUMBERS + 1).collect();
    let lists = candidates.filter(|found| found.2 == size).count();
    if lists == 0 || others.len() > MAX_OTHER_NUMBERS {
        return Ok(text.into());
    }
    let is_cut = |line: &str, width: usize| {
        width.abs_diff(size) <= 2 && width > 2 && line.trim() != lists.to_string()
    };
    if let Some(&(number, line, _)) = others.iter().find(|found| is_cut(found.1, found.2)) {
        return Err(unread(line, number, "a placement"));
    }
    let lines = text.split_inclusive('\n').map(|line| match width(line) == Some(size) {
        true => Cow::Owned(spell_out(line)),
        false => line.into(),
    });
    Ok(lines.collect::<String>().into())
}

fn split_label(line: &str) -> (&str, &str) {
    line.split_at(memchr::memrchr2(b':', b'=', line.as_bytes()).map_or(0, |index| index + 1))
}

/// The digits in each number, if the line has only numbers of one width, perhaps after a label.
fn width(line: &str) -> Option<usize> {
    let (label, value) = split_label(line);
    let is_separator = |byte: &u8| b" \t\n,;\"'[]".contains(byte);
    let mut words = value.as_bytes().split(is_separator).filter(|word| !word.is_empty()).peekable();
    let width = words.peek()?.len();
    let most = if width < SURE_DIGITS { 1 } else { MANY - 1 };
    let fits = |(index, word): (usize, &[u8])| {
        index < most && word.len() == width && word.iter().all(u8::is_ascii_digit)
    };
    // `Solutions: 2680` is a total.
    let is_list = || {
        label.is_empty()
            || (width >= SURE_DIGITS
                && matches!(LabelRole::of_text(label), LabelRole::Answer)
                && !label.to_ascii_lowercase().contains("solutions"))
    };
    (words.enumerate().all(fits) && is_list()).then_some(width)
}

fn spell_out(line: &str) -> String {
    let (label, value) = split_label(line);
    let mut spelled = label.to_owned();
    for part in value.split_inclusive(|symbol: char| !symbol.is_ascii_digit()) {
        let (digits, end) = part.split_at(part.bytes().take_while(u8::is_ascii_digit).count());
        spelled.extend(digits.chars().flat_map(|digit| [digit, ' ']));
        spelled.extend((!digits.is_empty()).then_some(';'));
        spelled.push_str(end);
    }
    spelled
}

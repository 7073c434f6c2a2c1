//! The last look at what no reader took: sizes are held against the placements, and conditions and
//! denials are refused.

use std::cell::LazyCell;

use super::claims::is_plain_denial;
use super::format::{Context, Found};
use super::rest::{READ, unread};
use super::role::LabelRole;
use super::squares::chess_square;
use crate::ask::quick_total;
use crate::base::Control;
use crate::formats::queens::stated::{self, StatedSize};
use crate::formats::text::{is_among, numbered, words};
use crate::model::{Answer, AnswerFormat, Problem, ReadError, ReadErrorKind};

/// The sizes that a text states, each with its line.
pub(super) fn stated_sizes(text: &str) -> Vec<(usize, StatedSize)> {
    let lines = numbered(text).filter(|(_, line)| line.len() > 2);
    lines.flat_map(|(line, content)| stated::sizes(content).map(move |size| (line, size))).collect()
}

/// The one size that is named or, if none is, mentioned.
pub(super) fn only_size(sizes: &[(usize, StatedSize)]) -> Option<usize> {
    let has_named = sizes.iter().any(|(_, stated)| stated.is_named);
    let mut sizes = sizes.iter().filter(|(_, s)| s.is_named == has_named).map(|(_, s)| s.size);
    sizes.next().filter(|&first| sizes.all(|size| size == first))
}

/// Gives the answer the size that is stated for all of it, or holds each placement against the one
/// that is stated above it.
pub(super) fn apply_sizes(
    answer: &mut Answer,
    sizes: &[(usize, StatedSize)],
    context: &Context,
) -> Result<(), ReadError> {
    let refuse = |line: usize, stated: usize, other: &str, size: usize| {
        let message = format!(
            "this line says n = {stated}, but {other} has n = {size}; correct or remove the line"
        );
        Err(ReadErrorKind::Inconsistent(message).on_line(line))
    };
    let first_named = sizes.iter().find(|(_, stated)| stated.is_named);
    let whole = only_size(sizes).filter(|&size| {
        answer.is_empty() || (first_named.is_some() && sizes.iter().all(|(_, s)| s.size == size))
    });
    if let Some(size) = whole {
        let line = first_named.unwrap_or(&sizes[0]).0;
        match context.problem.map(|problem| problem.size()) {
            Some(own) if own != size && answer.iter().all(|attempt| attempt.size() == own) => {
                return refuse(line, size, "the problem", own);
            }
            _ => answer.problem = Some(Problem::new(size)),
        }
        return Ok(());
    }
    for attempt in answer.iter() {
        let line = attempt.line().unwrap_or(0);
        let above = &sizes[..sizes.partition_point(|stated| stated.0 <= line)];
        let Some(&(nearest, stated)) = above.last().or(first_named) else { continue };
        let mut same_line = above.iter().rev().take_while(|other| other.0 == nearest);
        if stated.size != attempt.size() && !same_line.any(|other| other.1.size == attempt.size()) {
            return refuse(
                nearest,
                stated.size,
                &format!("the placement on line {line}"),
                attempt.size(),
            );
        }
    }
    Ok(())
}

/// Refuses the lines that would change the verdict if they meant what they seem to.
pub(super) fn refuse_leftovers(
    rest: &str,
    found: &Found,
    sizes: &[(usize, StatedSize)],
    context: &Context,
) -> Result<(), ReadError> {
    let first = found.answer.get(0);
    let has_one_size =
        first.is_some_and(|first| found.answer.iter().all(|a| a.size() == first.size()));
    let total = LazyCell::new(|| total(first?.size()));
    let (mut previous, mut empty_rows) = ("", 0);
    for (line, content) in numbered(rest)
        .filter(|(_, content)| content.len() > READ.len_utf8() || !content.starts_with(READ))
    {
        if is_same_but_for_digits(std::mem::replace(&mut previous, content), content)
            && sizes.is_empty()
        {
            continue;
        }
        if states_a_condition(content) {
            return Err(unread(content, line, "a condition of the problem"));
        }
        let Some(first) = first.filter(|_| context.format.is_none() && !content.contains(READ))
        else {
            continue;
        };
        if found.format != AnswerFormat::Columns || first.size() > 0 {
            // Boards of two and three rows have no solution, and code may hold the words.
            let size = sizes[..sizes.partition_point(|stated| stated.0 <= line)].last();
            let is_wrong = size.map_or(has_one_size, |(_, stated)| !matches!(stated.size, 2 | 3));
            if is_wrong && !content.contains(['(', '"', '\'']) && is_plain_denial(content) {
                return Err(unread(content, line, "a claim that there is no solution"));
            }
        }
        empty_rows = if is_empty_row(content, first.size()) { empty_rows + 1 } else { 0 };
        if empty_rows == first.size().max(4) {
            return Err(unread(content, line + 1 - empty_rows, "a board without queens"));
        }
        if is_packed_list(content.trim(), first.size())
            || (found.format == AnswerFormat::Squares && is_cut_short(content))
        {
            return Err(unread(content, line, "a placement"));
        }
        let is_above = first.line().is_some_and(|start| line < start);
        let number =
            content.trim().parse::<usize>().ok().filter(|_| is_above && context.size.is_none());
        if number.is_some_and(|number| {
            number > 1
                && number != first.size()
                && number != found.answer.len()
                && Some(number) != *total
        }) {
            return Err(unread(content, line, "the size"));
        }
    }
    Ok(())
}

/// Many programs print how many solutions there are, and then only the first.
fn total(size: usize) -> Option<usize> {
    quick_total(&Problem::new(size), &Control::default()).ok()?
}

fn is_empty_row(line: &str, size: usize) -> bool {
    let cells = || line.chars().filter(|symbol| !matches!(symbol, ' ' | '\t' | '|'));
    cells().all(|cell| matches!(cell, '-' | '*' | '+' | 'o' | 'O')) && cells().count() == size
}

/// Too few squares for their reader, as in `c4 a3` or `{0: 2}`.
fn is_cut_short(line: &str) -> bool {
    let value = || words(line.rsplit(':').next().unwrap_or(line));
    let is_map = line.contains('{') && line.contains(|symbol: char| symbol.is_ascii_digit());
    is_map || (value().next().is_some() && value().all(|word| chess_square(word).is_some()))
}

fn is_packed_list(line: &str, size: usize) -> bool {
    let is_column = |symbol: char| symbol.to_digit(10).is_some_and(|digit| digit as usize <= size);
    size > 3 && line.len() == size && line.chars().all(is_column)
}

/// A long answer repeats its titles, and one look at them is enough.
fn is_same_but_for_digits(a: &str, b: &str) -> bool {
    let is_kept = |byte: &u8| !byte.is_ascii_digit();
    a.contains(READ) && a.bytes().filter(is_kept).eq(b.bytes().filter(is_kept))
}

/// Whether a word such as `blocked` stands beside a square, a row or a column.
fn states_a_condition(line: &str) -> bool {
    let is_number = |word: &str| word.parse::<u32>().is_ok();
    let places = || {
        let mut twos = words(line).zip(words(line).skip(1));
        words(line).any(|word| chess_square(word).is_some())
            || twos.any(|(a, b)| {
                is_number(b) && (is_number(a) || is_among(a, &["row", "column", "col"]))
            })
    };
    LabelRole::of_text(line) == LabelRole::Condition && places()
}

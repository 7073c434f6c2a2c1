//! A problem that is only a board size: a number, perhaps after names. It may be the `Input` of an
//! exercise, whose `Output` is then no part of the problem.

use super::board::{cell, is_punctuation};
use super::essence::COMMENTS;
use super::surroundings::Surroundings;
use super::vocabulary::{BARS, starts_like};
use crate::formats::queens::cursor::Cursor;
use crate::formats::queens::cursor::Lexeme::{End, Mark, Number, Word};
use crate::model::{Problem, ReadError};

/// The plain board, if a folded text states only its size.
pub(super) fn problem(text: &str) -> Option<Result<Problem, ReadError>> {
    if let Some(size) = read(text) {
        // Rows that start with a blocked square look like comments.
        let is_row =
            |line: &&str| line.starts_with('#') && line.contains(['.', '_']) && is_drawn(line);
        return (text.lines().filter(is_row).count() < 2).then(|| size.map(Problem::new));
    }
    let (input, around) = exercise(text)?;
    Some(read(input)?.map(Problem::new).and_then(|problem| {
        Surroundings::of(&problem).check(&around, &[])?;
        Ok(problem)
    }))
}

fn is_drawn(line: &str) -> bool {
    line.chars().all(|symbol| cell(symbol).is_some() || is_punctuation(symbol))
}

/// The input of an exercise, and the lines that are neither that nor its output.
fn exercise(text: &str) -> Option<(&str, String)> {
    let find = |text: &str, headings: &[&str]| {
        headings
            .iter()
            .filter_map(|word| text.find(word).map(|start| (start, start + word.len())))
            .min()
    };
    let (before, start) = find(text, &["Input", "input", "INPUT", "输入"]).unwrap_or_default();
    let rest = &text[start..];
    let output = find(rest, &["Output", "output", "OUTPUT", "Expected", "Answer", "输出"]);
    let (input, output) = rest.split_at(output.map_or(rest.len(), |found| found.0));
    let input = input.trim_end().trim_end_matches("Sample").trim_end_matches("Expected");
    let input = match input.split_once('\n') {
        // The number in `Sample Input 1` is that of the sample.
        Some((number, size)) if is_serial(number) && !size.trim().is_empty() => size,
        _ => input,
    };
    // The output goes on for as long as its lines have no words.
    let is_output = |&(index, line): &(usize, &str)| {
        index == 0 || !line.contains(|symbol: char| symbol.is_alphabetic() && symbol != 'Q')
    };
    let lines = output.split_inclusive('\n').enumerate();
    let length: usize = lines.take_while(is_output).map(|(_, line)| line.len()).sum();
    let after = text.len() - output.len() + length;
    let between = "\n".repeat(text[before..after].matches('\n').count());
    let around = [&text[..before], &between, &text[after..]].concat();
    let input =
        input.trim_matches(|symbol: char| symbol.is_whitespace() || ":*`/,".contains(symbol));
    (!around.lines().any(|line| line.contains("...") && is_drawn(line))).then_some((input, around))
}

fn is_serial(text: &str) -> bool {
    text.starts_with(' ') && text.trim_matches([' ', '#', ':']).parse::<u8>().is_ok()
}

/// The size, if that is all that the text states: `8`, `n = 8`, `Input: n = 8` or `1,000,000`.
pub(super) fn read(text: &str) -> Option<Result<usize, ReadError>> {
    if let Some(size) = grouped(text.trim()) {
        return Some(Ok(size));
    }
    let mut cursor = Cursor::new(text, COMMENTS);
    let mut ahead = cursor.clone();
    while let (Word(name), Mark('=' | ':')) = (ahead.next(), ahead.next())
        && !starts_like(name, &BARS)
    {
        cursor = ahead.clone();
    }
    cursor.accept(Mark('+'));
    let is_numeric = match cursor.peek() {
        Word(word) => !word.starts_with(char::is_alphabetic) && word.parse::<f64>().is_ok(),
        lexeme => matches!(lexeme, Number(_)),
    };
    let size = cursor.size();
    cursor.accept(Mark(';'));
    (is_numeric && cursor.next() == End).then_some(size)
}

/// A number with `,` or `_` between its thousands.
fn grouped(text: &str) -> Option<usize> {
    let mut groups = text.split([',', '_']);
    let first = groups.next().filter(|first| first.len() <= 3 && first.len() < text.len())?;
    groups.try_fold(first.parse().ok()?, |size: usize, group| {
        let thousands = size.checked_mul(1000).filter(|_| group.len() == 3)?;
        thousands.checked_add(group.parse().ok()?)
    })
}

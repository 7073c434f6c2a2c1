//! `count`, `dimacs` and `columns`.

use super::read_as;
use crate::formats::queens::read_models;
use crate::formats::text::numbered;
use crate::model::{Answer, AnswerFormat, Base, Kind};
use crate::model::{Natural, Problem, ReadError, ReadErrorKind, Square};

/// No count has more digits: each of 1,024 squares has one of ten things on it.
const MAX_DIGITS: usize = 2000;

/// A number alone, unless it has as many digits as a list of columns.
pub fn count(text: &str, digits_of_list: Option<usize>) -> Option<Answer> {
    let text = Some(text.trim())
        .filter(|text| text.len() <= MAX_DIGITS && Some(text.len()) != digits_of_list)?;
    let is_grouped = text.split(',').skip(1).all(|thousands| thousands.len() == 3);
    let count = Natural::from_digits(&text.replace(',', "")).filter(|_| is_grouped)?;
    Some(read_as(AnswerFormat::Count, Answer::of_count(count), text, |_| true))
}

/// What a SAT solver answers to the formula that `export` writes, also in the form of MiniSat.
pub fn models(text: &str, problem: &Problem) -> Result<Option<Answer>, ReadError> {
    let marked = text.strip_prefix("SAT\n").map(|literals| format!("s SATISFIABLE\nv {literals}"));
    let text = marked.as_deref().unwrap_or(text);
    let (height, width, mut found) = (problem.size(), problem.width(), Answer::new());
    let kinds = Vec::from_iter(problem.army().kinds());
    let piece = |&literal: &i32| {
        let index = usize::try_from(literal - 1).ok()?;
        // Helper variables come after the last square.
        let &kind = kinds.get(index.checked_div(height * width)?)?;
        Some((kind, Square::new(index / width % height, index % width)))
    };
    read_models(text, |literals, line| {
        let pieces = literals.iter().filter(|&&literal| literal > 0).filter_map(piece);
        found.push_arrangement([height, width], pieces, line);
        Ok(())
    })?;
    let is_read = Vec::from_iter(numbered(text).map(|(_, line)| line.starts_with(['s', 'v'])));
    let reading = |found| read_as(AnswerFormat::Dimacs, found, text, |line| is_read[line - 1]);
    Ok((!found.is_empty()).then(|| reading(found)))
}

/// Each row's column on a board that is not square: a list in each line or pair of brackets,
/// perhaps after a label that ends in `:`.
pub fn lists(
    text: &str,
    kind: Kind,
    problem: &Problem,
    base: Option<Base>,
) -> Result<Option<Answer>, ReadError> {
    let (height, width, mut lists) = (problem.size(), problem.width(), Vec::new());
    for (number, line) in numbered(text) {
        let own = lists_in(line, height).ok_or_else(|| ReadErrorKind::unread(line, "a placement"));
        let own = own.map_err(|kind| kind.on_line(number))?;
        lists.extend(own.into_iter().map(|list| (number, list)));
    }
    let refusal = |message: String, line| ReadErrorKind::Inconsistent(message).on_line(line);
    // Pairs and matrices would pass for lists of the wrong length.
    if lists.len() > 1 && lists.iter().all(|list| list.1.len() != height) {
        let message =
            format!("no list has a column for each of the {height} rows; write those, or a grid");
        return Err(refusal(message, lists[0].0));
    }
    let holds = |column| lists.iter().any(|list| list.1.contains(&column));
    let base = base.unwrap_or(if holds(width) && !holds(0) { Base::One } else { Base::Zero });
    let mut found = Answer::new();
    for (line, columns) in &lists {
        let zero = || refusal("there is no column 0 when they count from 1".into(), *line);
        let pieces = of_columns(columns, kind, base).ok_or_else(zero)?;
        found.push_arrangement([columns.len(), width], pieces, *line);
    }
    let is_read = |line| lists.binary_search_by_key(&line, |list| list.0).is_ok();
    Ok((!found.is_empty()).then(|| read_as(AnswerFormat::Columns, found, text, is_read)))
}

/// The lists in a line. `None` if a part of it is too like a list to be passed over.
fn lists_in(line: &str, height: usize) -> Option<Vec<Vec<usize>>> {
    let (label, rest) = line.rsplit_once(':').unwrap_or(("", line));
    let parts = rest.split([']', ')', '}']).map(|part| (part, true)).chain([(label, false)]);
    let mut lists = Vec::new();
    for (part, may_be_list) in parts {
        let words =
            part.split([' ', '\t', ',', ';', '[', '(', '{']).filter(|word| !word.is_empty());
        let (all, numeric) = (
            words.clone().count(),
            words.clone().filter(|word| word.contains(char::is_numeric)).count(),
        );
        let list: Option<Vec<usize>> =
            words.map(|word| word.parse::<u32>().ok().map(|n| n as usize)).collect();
        let is_long = numeric > 1 || (height == 1 && label.is_empty() && all == 1);
        match list {
            _ if numeric == 0 => {}
            Some(list) if may_be_list && is_long => lists.push(list),
            _ if numeric >= height.max(2) || (is_long && 2 * numeric > all) => return None,
            _ if all == height && part.contains(['[', ',']) => return None,
            _ => {}
        }
    }
    Some(lists)
}

/// `None` if a column is below the base.
pub fn of_columns(columns: &[usize], kind: Kind, base: Base) -> Option<Vec<(Kind, Square)>> {
    let piece = |(row, column): (usize, &usize)| {
        Some((kind, Square::new(row, column.checked_sub(base as usize)?)))
    };
    columns.iter().enumerate().map(piece).collect()
}

//! `asp`: the models that an answer set solver prints.
//!
//! A model is one or more lines of ground atoms, as in `queen(1,2) queen(2,4)`, each perhaps with a
//! full stop. The atoms `queen`, `queens` and `q` of two integers are its queens.

use super::format::{Context, Taken};
use super::pairs::{Pair, push_pairs};
use super::rest::{READ, cut_lines, unread};
use super::role::LabelRole;
use crate::formats::text::numbered;
use crate::model::{Answer, AnswerFormat, ReadError};

const QUEENS: [&str; 3] = ["queen(", "queens(", "q("];

pub(super) fn read(text: &str, context: &Context) -> Result<Option<Taken>, ReadError> {
    if !QUEENS.iter().any(|name| text.contains(name)) {
        return Ok(None);
    }
    let (mut answer, mut taken) = (Answer::new(), Vec::new());
    let (mut model, mut first_line, mut above) = (Vec::new(), 0, "");
    let mut empty_model = None;
    for (line, content) in numbered(text).chain([(0, "")]) {
        let queens = match atoms(content) {
            Some(atoms) => queens(&atoms, line, context)?,
            None => Vec::new(),
        };
        let is_whole_model = above.starts_with("Answer: ") || queens.len() > 2;
        if is_whole_model && queens.is_empty() {
            empty_model = empty_model.or(Some((above, line.max(2) - 1)));
        }
        // Facts may stand one to a line.
        if !model.is_empty() && (is_whole_model || atoms(content).is_none()) {
            push_pairs(&mut answer, &mut std::mem::take(&mut model), first_line, context)?;
        }
        if model.is_empty() {
            first_line = line;
        }
        taken.extend(atoms(content).map(|_| line));
        model.extend(queens);
        above = content;
    }
    if answer.is_empty() {
        return Ok(None);
    }
    if let Some((title, line)) = empty_model {
        return Err(unread(title, line, "a placement without queens"));
    }
    let rest = cut_lines(text, |line, _| taken.binary_search(&line).ok().map(|_| READ));
    Ok(Some(Taken::new(AnswerFormat::Asp, answer, rest)))
}

/// The name and the arguments of each atom, if the line has nothing else and some have arguments.
fn atoms(line: &str) -> Option<Vec<(&str, &str)>> {
    let (mut atoms, mut rest) = (Vec::new(), line.trim());
    while !rest.is_empty() {
        let is_name = |symbol: char| symbol.is_ascii_alphanumeric() || "_-'".contains(symbol);
        let (name, after) = rest.split_at(rest.find(|c| !is_name(c)).unwrap_or(rest.len()));
        if !name.trim_start_matches(['-', '_']).starts_with(|c: char| c.is_ascii_lowercase()) {
            return None;
        }
        let mut depth = 0_isize;
        let mut closes = |symbol: char| {
            depth += isize::from(symbol == '(') - isize::from(symbol == ')');
            depth == 0
        };
        let length = if after.starts_with('(') { after.find(&mut closes)? + 1 } else { 0 };
        atoms.push((name, after.get(1..length.saturating_sub(1)).unwrap_or_default()));
        rest = after[length..].trim_start_matches(['.', ' ', '\t']);
    }
    atoms.iter().any(|(_, arguments)| !arguments.is_empty()).then_some(atoms)
}

fn queens(atoms: &[(&str, &str)], line: usize, context: &Context) -> Result<Vec<Pair>, ReadError> {
    let mut queens = Vec::new();
    for &(name, arguments) in atoms {
        let refuse = |could_be| unread(&format!("{name}({arguments})"), line, could_be);
        let Some((row, column)) = arguments.split_once(',') else { continue };
        if QUEENS.iter().any(|queen| queen.strip_suffix('(') == Some(name)) {
            let pair = row.trim().parse().ok().zip(column.trim().parse().ok());
            queens.push(pair.ok_or_else(|| refuse("a queen"))?.into());
        } else if LabelRole::of_word(name) == LabelRole::Condition
            && context.problem.is_none_or(|p| p.is_plain())
        {
            return Err(refuse("a condition of the problem"));
        }
    }
    Ok(queens)
}

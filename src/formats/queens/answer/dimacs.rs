//! `dimacs`: what a SAT solver answers to the formula that [`write_dimacs`] writes.
//!
//! In the form of the SAT competitions, `c` starts a comment, `s` the status, and `v` a line of
//! literals. A 0 ends each model. MiniSat and solver libraries give the bare list of literals.
//!
//! [`write_dimacs`]: crate::formats::queens::write_dimacs

use super::format::{Context, Taken};
use super::rest::{READ, SKIPPED, cut_lines};
use crate::base::words::excerpt;
use crate::formats::text::numbered;
use crate::formats::write::{plain_variables, star_variables};
use crate::model::{Answer, AnswerFormat, MAX_PUZZLE_SIZE, ReadError, ReadErrorKind};

pub(super) fn read(text: &str, context: &Context) -> Result<Option<Taken>, ReadError> {
    let has_line = |start: &str| text.starts_with(&start[1..]) || text.contains(start);
    let has_status = has_line("\ns SATISFIABLE") || has_line("\ns UN");
    if !(has_status
        || has_line("\nv -")
        || has_line("\nv 1 ")
        || context.names(AnswerFormat::Dimacs))
    {
        return Ok(None);
    }
    let mut answer = Answer::new();
    read_models(text, |literals, line| push_model(&mut answer, literals, line, context))?;
    let rest = cut_lines(text, |_, line| match kind(line) {
        "c" => Some(SKIPPED),
        "v" => Some(READ),
        "s" if line.trim_end() == "s SATISFIABLE" => Some(READ),
        _ => None,
    });
    Ok(Some(Taken::new(AnswerFormat::Dimacs, answer, rest)))
}

/// Hands the literals of each model in the `v` lines to `take`, with the line where it starts.
pub fn read_models(
    text: &str,
    mut take: impl FnMut(&[i32], usize) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let (mut literals, mut first_line) = (Vec::new(), 0);
    for (line, content) in numbered(text).filter(|(_, content)| kind(content) == "v") {
        for word in content.split_whitespace().skip(1) {
            if literals.is_empty() {
                first_line = line;
            }
            match word.parse() {
                Ok(0) => take(&std::mem::take(&mut literals), first_line)?,
                Ok(literal) => literals.push(literal),
                Err(_) => {
                    let (expected, found) = ("a literal", format!("`{}`", excerpt(word)));
                    return Err(ReadErrorKind::Unexpected { expected, found }.on_line(line));
                }
            }
        }
    }
    if !literals.is_empty() {
        return Err(refuse("no 0 ends this model; is the text cut short?", first_line));
    }
    Ok(())
}

fn kind(line: &str) -> &str {
    line.split_whitespace().next().unwrap_or_default()
}

/// Whether a list gives each variable in turn a value, and most of them false.
pub(super) fn is_model(list: &[i32]) -> bool {
    let literals = list.strip_suffix(&[0]).unwrap_or(list);
    literals.iter().zip(1..).all(|(literal, variable)| literal.unsigned_abs() == variable)
        && literals.iter().filter(|&&literal| literal < 0).count() > 2
}

pub(super) fn push_model(
    answer: &mut Answer,
    literals: &[i32],
    line: usize,
    context: &Context,
) -> Result<(), ReadError> {
    let mut literals = literals.to_vec();
    literals.sort_unstable_by_key(|literal| literal.unsigned_abs());
    literals.dedup();
    if literals.windows(2).any(|two| two[0].unsigned_abs() == two[1].unsigned_abs()) {
        return Err(refuse("a variable is both true and false; end each model with 0", line));
    }
    let variables = literals.last().map_or(0, |literal| literal.unsigned_abs() as usize);
    let size = match context.stars() {
        Some((size, stars)) => (variables <= star_variables(size, stars)).then_some(size),
        None => board_size(variables, context.size),
    };
    let size = size.ok_or_else(|| {
        let advice = match context.size {
            Some(size) => format!("that is too many for n = {size}; solve what export writes"),
            None => "that does not tell the size of the board; name the problem".to_owned(),
        };
        refuse(&format!("the model has {variables} variables, and {advice}"), line)
    })?;
    // Helper variables come after the last square.
    let mut squares = literals.iter().filter(|&&l| l > 0).map(|&l| l as usize - 1).peekable();
    let rows = (0..size).map(|row| {
        let own = std::iter::from_fn(|| squares.next_if(|square| square / size == row));
        own.map(|square| square % size).collect::<Vec<_>>().into_iter()
    });
    answer.push_board(rows, line, 0);
    Ok(())
}

/// A puzzle's formula has no more variables than that of the plain board and its regions.
fn board_size(variables: usize, stated: Option<usize>) -> Option<usize> {
    let fits = |&size: &usize| {
        let (squares, plain) = (size * size, plain_variables(size));
        variables <= squares
            || (plain > squares && variables <= plain + squares)
            || (size > 5 && variables <= 2 * squares && variables.isqrt().pow(2) != variables)
    };
    let side = variables.isqrt();
    let own = || {
        let mut sizes = (side / 3..=side.min(MAX_PUZZLE_SIZE)).rev();
        let square = (side * side == variables && side <= MAX_PUZZLE_SIZE).then_some(side);
        sizes.find(|&size| plain_variables(size) == variables).or(square)
    };
    stated.filter(|&size| size <= MAX_PUZZLE_SIZE).filter(fits).or_else(own)
}

fn refuse(message: &str, line: usize) -> ReadError {
    ReadErrorKind::Inconsistent(message.to_owned()).on_line(line)
}

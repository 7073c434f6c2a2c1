//! What lists of numbers mean: `columns`, `table`, `pairs`, `matrix`, or a SAT solver's model.
//!
//! | Lists | Format |
//! |---|---|
//! | Three or more, of two numbers | `pairs`, since no board of two rows has a solution |
//! | n in a row of n zeros and ones, or one of n² | `matrix` |
//! | Each of 1 to k once, in order, and some negated | `dimacs` |
//! | Lines whose first numbers count | `table`, unless they are better read whole |
//! | Any other | `columns` |

use super::dimacs::{is_model, push_model};
use super::format::{Context, Found, Taken};
use super::lists::{List, ListShape, Lists};
use super::packed::unpack;
use super::pairs::push_pairs;
use super::rest::{READ, cut};
use super::scan::find_lists;
use super::sift::sift;
use super::tokens::{SURE_LENGTH, counts_up};
use crate::model::{Answer, AnswerFormat, ReadError, ReadErrorKind};
use AnswerFormat::{Columns, Dimacs, Matrix, Pairs, Table};

/// Lists that are all in one format.
type ListGroup = (AnswerFormat, Vec<List>);

pub(super) fn read(text: &str, context: &Context) -> Result<Option<Taken>, ReadError> {
    let text = unpack(text, context)?;
    interpret(&text, find_lists(&text)?, context)
}

pub(super) fn interpret(
    text: &str,
    Lists { numbers, lists }: Lists,
    context: &Context,
) -> Result<Option<Taken>, ReadError> {
    if let Some(taken) = wrapped(text, &numbers, &lists, context) {
        return Ok(Some(taken));
    }
    let lists = sift(text, &numbers, lists, context)?;
    let mut parts = match table(&numbers, &lists, context)? {
        Some(rows) => vec![(Table, rows)],
        None => sort_out(&numbers, lists, context),
    };
    if let Some(named @ (Columns | Pairs | Matrix | Dimacs)) = context.format {
        if parts.iter().any(|part| part.0 == named) {
            parts.retain(|part| part.0 == named);
        } else if let [part] = &mut parts[..] {
            part.0 = named;
        }
    }
    let found = parts.iter().map(|(format, lists)| {
        Ok(Found { format: *format, answer: build(*format, &numbers, lists, context)? })
    });
    let found = found.collect::<Result<Vec<_>, ReadError>>()?;
    let mut spans: Vec<_> = parts.into_iter().flat_map(|part| part.1).map(|l| l.span).collect();
    spans.sort_by_key(|span| span.start);
    Ok((!found.is_empty()).then(|| Taken { found, rest: cut(text, spans, READ) }))
}

/// One long solution whose lines were wrapped.
fn wrapped(text: &str, numbers: &[i32], lists: &[List], context: &Context) -> Option<Taken> {
    let lines =
        lists.iter().filter(|list| matches!(list.shape, ListShape::Line | ListShape::Upright));
    let columns = || lines.clone().flat_map(|list| list.of(numbers));
    let (first, length) = (lines.clone().next()?, lines.clone().map(List::len).sum::<usize>());
    let may_be = length > first.len().max(SURE_LENGTH)
        && (first.len() > SURE_LENGTH || lines.clone().all(|list| list.len() == 1))
        && columns().take(length / 2 + 1).any(|&column| column as usize >= length / 2)
        && lists.iter().all(|list| list.shape != ListShape::Bracketed || list.len() == 1)
        && context.format.is_none_or(|format| format == Columns);
    if !may_be {
        return None;
    }
    let placement = |columns: &[i32]| {
        let mut answer = Answer::new();
        answer.push_list(columns, first.line, context.base);
        Some(answer).filter(|answer| context.is_right(answer))
    };
    // A solution and its size, as in `1 3 0 2` and `4`, may look like a longer one.
    if first.len() > 1 && placement(first.of(numbers)).is_some() {
        return None;
    }
    let answer = placement(&columns().copied().collect::<Vec<_>>())?;
    Some(Taken::new(Columns, answer, cut(text, lines.map(|list| list.span.clone()), READ)))
}

/// The lines of a table, without its header and its serial numbers.
fn table(
    numbers: &[i32],
    lists: &[List],
    context: &Context,
) -> Result<Option<Vec<List>>, ReadError> {
    let has_header = matches!(lists, [header, row, ..]
        if header.len() + 1 == row.len() && counts_up(header.of(numbers).iter().copied()));
    let rows = &lists[usize::from(has_header)..];
    let Some(first) = rows.first() else { return Ok(None) };
    let is_named = context.names(Table);
    let may_be = context.format.is_none()
        && first.len() > 2
        && (has_header || rows.len() > 1)
        && rows.iter().all(|row| row.shape == ListShape::Line && row.len() == first.len())
        && counts_up(rows.iter().map(|row| row.of(numbers)[0]));
    if !(may_be || is_named) {
        return Ok(None);
    }
    let shorten =
        |row: &List| List { numbers: row.numbers.start + 1..row.numbers.end, ..row.clone() };
    let shortened: Vec<_> = rows.iter().map(shorten).collect();
    let size = context.size.or(context.found_size);
    if is_named || has_header || size == Some(first.len() - 1) || rows.len() > first.len() + 1 {
        return Ok(Some(shortened));
    }
    let is_right =
        |format, lists| build(format, numbers, lists, context).is_ok_and(|a| context.is_right(&a));
    if size.is_some() || is_right(Columns, rows) || !is_right(Table, &shortened) {
        return Ok(None);
    }
    if rows.len() < SURE_LENGTH {
        let (first_name, second) = (Table.name(), Columns.name());
        return Err(ReadErrorKind::Ambiguous { first: first_name, second }.on_line(first.line));
    }
    Ok(Some(shortened))
}

fn sort_out(numbers: &[i32], lists: Vec<List>, context: &Context) -> Vec<ListGroup> {
    let has_pairs = lists.iter().filter(|list| list.len() == 2).nth(SURE_LENGTH - 1).is_some();
    let is_binary = |list: &List| list.of(numbers).iter().all(|number| matches!(number, 0 | 1));
    let mut formats = Vec::with_capacity(lists.len());
    for alike in lists.chunk_by(|a, b| a.len() == b.len() && is_binary(a) == is_binary(b)) {
        let (first, size) = (&alike[0], alike[0].len());
        let is_square = size > 1 && alike.len().is_multiple_of(size);
        let is_matrix = is_binary(first)
            && (is_square && (size > 2 || alike.len() == lists.len())
                || is_flat_matrix(first.of(numbers), context));
        formats.extend(alike.iter().map(|list| match size {
            _ if is_matrix => Matrix,
            2 if has_pairs => Pairs,
            _ if is_model(list.of(numbers)) => Dimacs,
            _ => Columns,
        }));
    }
    if let Some(&format) = formats.first().filter(|first| formats.iter().all(|f| f == *first)) {
        return vec![(format, lists)];
    }
    let part = |format| {
        let own = lists.iter().zip(&formats).filter(|(_, own)| **own == format);
        (format, own.map(|(list, _)| list.clone()).collect::<Vec<_>>())
    };
    [Matrix, Columns, Pairs, Dimacs].map(part).into_iter().filter(|p| !p.1.is_empty()).collect()
}

fn is_flat_matrix(cells: &[i32], context: &Context) -> bool {
    let ones = || cells.iter().filter(|&&cell| cell == 1).count();
    let size = context.size.unwrap_or_else(ones);
    size > 3 && size.checked_mul(size) == Some(cells.len())
}

fn build(
    format: AnswerFormat,
    numbers: &[i32],
    lists: &[List],
    context: &Context,
) -> Result<Answer, ReadError> {
    let mut answer = Answer::new();
    match format {
        Table => match &sort_out(numbers, lists.to_vec(), context)[..] {
            [(format, _)] => return build(*format, numbers, lists, context),
            _ => return build(Columns, numbers, lists, context),
        },
        Matrix => push_matrices(&mut answer, numbers, lists)?,
        Pairs => push_groups(&mut answer, numbers, lists, context)?,
        Dimacs => {
            for list in lists {
                push_model(&mut answer, list.of(numbers), list.line, context)?;
            }
        }
        _ => lists
            .iter()
            .for_each(|list| answer.push_list(list.of(numbers), list.line, context.base)),
    }
    Ok(answer)
}

fn push_matrices(
    answer: &mut Answer,
    numbers: &[i32],
    mut lists: &[List],
) -> Result<(), ReadError> {
    while let Some(first) = lists.first() {
        let (length, side) = (first.len(), first.len().isqrt());
        let is_row = |list: &List| list.len() == length;
        let (size, taken) = match lists.get(..length).filter(|rows| rows.iter().all(is_row)) {
            Some(rows) if length > 0 => (length, rows),
            _ if length > 4 && side * side == length => (side, &lists[..1]),
            _ => {
                let rows = lists.iter().take_while(|list| is_row(list)).count();
                return Err(ReadErrorKind::NotSquare { rows, columns: length }.on_line(first.line));
            }
        };
        // Any number but 0 is a queen, for programs that number theirs.
        let rows = taken.iter().flat_map(|list| list.of(numbers).chunks(size));
        answer.push_board(rows.map(|row| (0..size).filter(move |&c| row[c] != 0)), first.line, 0);
        lists = &lists[taken.len()..];
    }
    Ok(())
}

/// A placement is the pairs in one bracket, on one line, or on lines that follow each other.
fn push_groups(
    answer: &mut Answer,
    numbers: &[i32],
    lists: &[List],
    context: &Context,
) -> Result<(), ReadError> {
    let ties: [fn(&List, &List) -> bool; 2] =
        [|a, b| a.group == b.group, |a, b| a.line + 1 >= b.line];
    let tie = ties.into_iter().find(|tie| lists.windows(2).any(|two| tie(&two[0], &two[1])));
    for group in lists.chunk_by(|a, b| tie.is_none_or(|tie| tie(a, b))) {
        if group.len() == 1 && lists.len() > 1 {
            let (expected, found) = ("a placement", "a lone square".to_owned());
            return Err(ReadErrorKind::Unexpected { expected, found }.on_line(group[0].line));
        }
        let pairs = group.iter().map(|list| {
            list.of(numbers).try_into().map_err(|_| {
                let (expected, found) = ("a row and a column", format!("{} numbers", list.len()));
                ReadErrorKind::Unexpected { expected, found }.on_line(list.line)
            })
        });
        let mut pairs = pairs.collect::<Result<Vec<_>, ReadError>>()?;
        push_pairs(answer, &mut pairs, group[0].line, context)?;
    }
    Ok(())
}

//! What lists of numbers mean. Their shape alone tells.
//!
//! | Lists | Format |
//! |---|---|
//! | n in a row of n zeros and ones, or one of n² | `matrix` |
//! | Three or more, of two numbers | `pairs`, since no board of two rows has a solution |
//! | Each of 1 to k once, in order, and some negated | `dimacs` |
//! | Lines whose first numbers count | `table` |
//! | Any other | `columns` |

use super::found::{Found, ambiguous, unnamed};
use super::lists::{List, Lists};
use super::solvers::{is_model, push_model};
use crate::formats::grid::part_width;
use crate::formats::text::{Gap, Pair, Source, refuse};
use crate::model::AnswerFormat::{self, Columns, Csv, Matrix, Pairs, SideBySide, Table};
use crate::model::{Base, Kind, ReadError, Square};

/// Takes the lists that are placements. The others are left to be judged as remarks.
pub fn interpret(source: &mut Source, found: &mut Found) -> Result<(), ReadError> {
    let mut lists = std::mem::take(&mut found.lists);
    let has_pairs = keep_placements(&mut lists, found);
    lists.all.iter().filter(|it| !it.span.is_empty()).for_each(|it| source.take(it.span.clone()));
    let are_lines = lists.all.len() > 1 && lists.all.iter().all(|list| list.depth == 0);
    let format = if are_lines || found.names(Table) {
        tabulate(&mut lists, source.text, found)?
    } else {
        Columns
    };
    let is_binary = |list: &List| lists.of(list).iter().all(|number| matches!(number, 0 | 1));
    let is_alike =
        |a: &List, b: &List| a.numbers.len() == b.numbers.len() && is_binary(a) == is_binary(b);
    let (mut columns, mut pairs) = (Vec::new(), Vec::new());
    for alike in lists.all.chunk_by(is_alike) {
        let first = lists.of(&alike[0]);
        let may_be_matrix = found.names(Matrix) || is_binary(&alike[0]) && !found.names(Columns);
        let is_part = first.len() == 2 && (alike.len() < lists.all.len() || found.names(Pairs));
        if may_be_matrix && !is_part && push_matrices(&lists, alike, source.text, found)? {
        } else if first.len() == 2 && has_pairs {
            pairs.extend(alike);
        } else if is_model(first) {
            alike.iter().try_for_each(|list| push_model(lists.of(list), list.line, found))?;
        } else {
            columns.push(alike);
        }
    }
    push_columns(&lists, &columns, format, found)?;
    push_pairs(&lists, &pairs, found)
}

/// Drops the lists that may be anything, and says whether there are pairs.
fn keep_placements(lists: &mut Lists, found: &mut Found) -> bool {
    // The header of a puzzle, such as `5 5 1`, may stand over its solution.
    let is_header =
        |list: &List| list.depth == 0 && matches!(*lists.of(list), [a, b, _] if a == b && a > 3);
    let has_header =
        lists.all.len() + found.answers.len() > 1 && lists.all.first().is_some_and(is_header);
    lists.all.drain(..usize::from(has_header));
    let pairs = lists.all.iter().filter(|list| list.numbers.len() == 2).count();
    let has_pairs = found.names(Pairs) || pairs > 2 && found.board().is_none_or(|it| it[0] != 2);
    let has_long = !found.answers.is_empty() || lists.all.iter().any(|list| list.numbers.len() > 2);
    lists.all.retain(|list| match (list.numbers.len(), list.depth) {
        // `[]` alone says that there is no solution.
        (0, 1) => {
            found.deny(list.line);
            false
        }
        (2, _) if has_pairs => true,
        (0 | 3.., _) | (_, 2..) | (1, 1) => true,
        _ => !has_long && !has_pairs,
    });
    has_pairs
}

fn counts_up(numbers: impl IntoIterator<Item = i32>) -> bool {
    let mut numbers = numbers.into_iter();
    let Some(first @ (0 | 1)) = numbers.next() else { return false };
    numbers.zip(first + 1..).all(|(number, due)| number == due)
}

/// Finds what holds for lines of numbers as a whole: that they are one list which was wrapped, that
/// they are records, or that each starts with a serial number.
fn tabulate(lists: &mut Lists, text: &str, found: &Found) -> Result<AnswerFormat, ReadError> {
    let Some((first, last)) = lists.all.first().zip(lists.all.last()) else { return Ok(Table) };
    let (length, size) = (first.numbers.len(), found.board().map(|sides| sides[0]));
    let (all, written) = (first.numbers.start..last.numbers.end, &text[first.span.clone()]);
    let largest = || lists.numbers.get(all.clone())?.iter().max().map(|&it| it as usize);
    let is_one = size.map_or_else(
        || largest().is_some_and(|it| it == all.len() || it.wrapping_add(1) == all.len()),
        |it| it == all.len(),
    );
    if length > 3 && is_one && lists.all[1..].iter().all(|list| list.gap == Gap::Line) {
        lists.all = vec![List { numbers: all, ..first.clone() }];
        return Ok(Columns);
    }
    let are_records =
        written.contains([',', ';', '\t']) && !written.contains(", ") && !found.names(Columns);
    let may_be_header = length > 3 && counts_up(lists.of(first).iter().copied());
    let is_longer = may_be_header && length + 1 == last.numbers.len();
    let has_header = is_longer || may_be_header && found.names(Csv);
    // Without its empty field, `,2,4,1,3` would be a solution. A sheet may have an empty column.
    let has_gap = |list: &&List| text[list.span.clone()].starts_with([',', ';']);
    let rows = &lists.all[usize::from(has_header)..];
    if may_be_header && are_records && !has_header {
        return Err(ambiguous(Csv, Columns, first.line));
    } else if let Some(odd) =
        rows.iter().find(has_gap).filter(|_| !rows.iter().all(|it| has_gap(&it)))
    {
        return refuse(odd.line, "expected a column, found an empty field");
    }
    let length = last.numbers.len();
    let serials =
        rows.iter().map(|row| if row.numbers.len() == length { lists.of(row)[0] } else { -1 });
    let may_be_table =
        length > 2 && (found.reader.format.is_none() || is_longer) && counts_up(serials);
    // After their first numbers, the lines lack the last column of a board as wide as they are
    // long.
    let rests = || rows.iter().flat_map(|row| &lists.of(row)[1..]);
    let last_column = || (length - usize::from(rests().any(|&it| it == 0))) as i32;
    let is_narrow =
        may_be_table && rests().max().is_some_and(|&it| (2..last_column()).contains(&it));
    let is_set_apart = written
        .split_once("  ")
        .is_some_and(|it| !it.0.contains(' ') && !it.1.trim().contains("  "));
    let is_table = match size {
        _ if !may_be_table || is_longer => found.names(Table) || may_be_table,
        Some(size) => size + 1 == length,
        None if is_narrow && rows.len() < 3 && !is_set_apart => {
            return Err(ambiguous(Table, Columns, rows[0].line));
        }
        None => is_narrow || is_set_apart || rows.len() > length + 1,
    };
    lists.all.drain(..usize::from(has_header));
    lists.all.iter_mut().filter(|_| is_table).for_each(|row| _ = row.numbers.next());
    let other = if is_table { Table } else { Columns };
    Ok(if are_records && !found.names(Table) { Csv } else { other })
}

/// Adds lists of one length if they are matrices: under or beside each other, or each on one line.
/// Any number but 0 is a piece, for programs that number theirs.
fn push_matrices(
    lists: &Lists,
    rows: &[List],
    text: &str,
    found: &mut Found,
) -> Result<bool, ReadError> {
    let first = lists.of(&rows[0]);
    // A number is one cell, however long it is.
    let mut shape = text.as_bytes()[rows[0].span.clone()].to_vec();
    shape.iter_mut().filter(|it| !b" ,|\t".contains(it)).for_each(|it| *it = b'0');
    shape.dedup_by(|a, b| [*a, *b] == *b"00");
    let part =
        part_width(&String::from_utf8_lossy(&shape)).filter(|&it| first.len().is_multiple_of(it));
    let own = found.board().filter(|_| !found.is_for_queens());
    let [height, width] = own.unwrap_or([part.unwrap_or(first.len()); 2]);
    let side = found.board().map_or(first.iter().filter(|&&it| it == 1).count(), |it| it[0]);
    let mut matrices = Vec::new();
    if width > 1 && width == part.unwrap_or(first.len()) && rows.len().is_multiple_of(height.max(1))
    {
        for rows in rows.chunks(height.max(1)) {
            let matrix =
                |left| Vec::from_iter(rows.iter().map(|it| &lists.of(it)[left..][..width]));
            matrices
                .extend((0..first.len()).step_by(width).map(|left| (rows[0].line, matrix(left))));
        }
    } else if side > 3 && side.checked_mul(side) == Some(first.len()) {
        matrices.extend(rows.iter().map(|it| (it.line, Vec::from_iter(lists.of(it).chunks(side)))));
    }
    let format = if part.is_some() || found.names(SideBySide) { SideBySide } else { Matrix };
    for (line, rows) in &matrices {
        let (kind, sides) =
            (found.kind().ok_or_else(|| unnamed(*line))?, [rows.len(), rows[0].len()]);
        let squares = (0..sides[0] * sides[1]).map(|it| Square::new(it / sides[1], it % sides[1]));
        let pieces = squares.filter(|at| rows[at.row][at.column] != 0).map(|at| (kind, at));
        found.push_pieces(format, sides, pieces, *line)?;
    }
    Ok(!matrices.is_empty())
}

/// All lists count from 1 if none holds a 0, and one holds the width of its board.
fn push_columns(
    lists: &Lists,
    runs: &[&[List]],
    format: AnswerFormat,
    found: &mut Found,
) -> Result<(), ReadError> {
    let all = || runs.iter().copied().flatten();
    let Some(first) = all().next() else { return Ok(()) };
    if let Some(empty) =
        all().find(|it| it.numbers.is_empty()).filter(|_| runs.len() + found.answers.len() > 1)
    {
        return refuse(empty.line, "expected a placement, found `[]`");
    }
    let kind = found.kind_in_rows().ok_or_else(|| unnamed(first.line))?;
    let oblong = found.board().filter(|sides| sides[0] != sides[1]).map(|sides| sides[1]);
    let width = |list: &List| oblong.unwrap_or(list.numbers.len());
    let holds = |list: &List, number: usize| lists.of(list).contains(&(number as i32));
    let is_from_one = !all().any(|it| holds(it, 0)) && all().any(|it| holds(it, width(it)));
    let base = found.reader.base.unwrap_or(if is_from_one { Base::One } else { Base::Zero });
    for list in all() {
        if (kind, oblong) == (Kind::Queen, None) {
            found.answer(format).push_list(lists.of(list), list.line, Some(base));
            continue;
        }
        // A column before the first is as far off the board as a number can be.
        let columns =
            lists.of(list).iter().map(|it| (it - base as i32).try_into().unwrap_or(usize::MAX));
        let pieces = columns.enumerate().map(|(row, column)| (kind, Square::new(row, column)));
        found.push_pieces(format, [list.numbers.len(), width(list)], pieces, list.line)?;
    }
    Ok(())
}

/// A placement is the pairs in one bracket, on one line, or on lines that follow each other.
fn push_pairs(lists: &Lists, pairs: &[&List], found: &mut Found) -> Result<(), ReadError> {
    let shares_line = pairs.iter().skip(1).any(|pair| pair.gap == Gap::None && pair.depth < 2);
    let widest = if shares_line { Gap::None } else { Gap::Name };
    let pair = |list: &&List| Pair {
        numbers: [0, 1].map(|it| lists.of(list)[it].into()),
        line: list.line,
    };
    let groups = pairs.chunk_by(|last, next| next.gap <= widest && next.depth == last.depth);
    let groups = Vec::from_iter(groups.map(|group| Vec::from_iter(group.iter().map(pair))));
    if let Some(lone) = groups.iter().find(|group| group.len() == 1 && groups.len() > 1) {
        return refuse(lone[0].line, "expected a placement, found a lone square; remove it");
    }
    found.push_pairs(Pairs, &groups, None)
}

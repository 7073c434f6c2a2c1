//! Answers that are numbers: lists of columns, lists of squares, or matrices of 0 and 1.

use std::borrow::Cow;

use super::lists::{self, List};
use super::{ReadError, ReadErrorKind};
use crate::queens::Answer;

pub(super) fn read(text: &str) -> Result<Answer, ReadError> {
    let (numbers, mut lists) = lists::find(&part_digits(text))?;
    let of = |list: &List| &numbers[list.numbers.clone()];

    // Many programs print the size or the number of solutions on a line of its own.
    let placements = lists.iter().filter(|list| !list.is_upright);
    let size = placements.clone().next().map_or(0, |list| list.numbers.len());
    let remarks = [size, placements.count()].map(|number| number as i32);
    let is_remark = |list: &List| list.is_upright && of(list).iter().all(|n| remarks.contains(n));
    lists.retain(|list| size == 0 || !is_remark(list));

    let mut answer = Answer::new();
    let are_alike = size > 1 && lists.iter().all(|list| list.numbers.len() == size);
    let is_binary = |list| of(list).iter().all(|number| matches!(number, 0 | 1));
    if are_alike && lists.len().is_multiple_of(size) && lists.iter().all(is_binary) {
        for rows in lists.chunks(size) {
            let queens = |row| (0..size).filter(move |&column| of(row)[column] == 1);
            answer.push_board(rows.iter().map(queens), rows[0].line, 0);
        }
    } else if are_alike && size == 2 && lists.len() > 2 {
        // No list of two columns is a solution, so these are squares.
        let are_apart = lists.windows(2).all(|pair| pair[0].group != pair[1].group);
        for group in lists.chunk_by(|a, b| are_apart || a.group == b.group) {
            let pairs = group.iter().map(|list| [of(list)[0], of(list)[1]]);
            push_squares(&mut answer, pairs.collect(), group[0].line)?;
        }
    } else {
        lists.iter().for_each(|list| answer.push_list(of(list), list.line));
    }
    Ok(answer)
}

/// Where all lines are digits of one length, such as `15863724` or `0100`, each is a list.
fn part_digits(text: &str) -> Cow<'_, str> {
    let mut rows = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_digits = |row: &str| row.len() >= 4 && row.bytes().all(|byte| byte.is_ascii_digit());
    match rows.next().filter(|first| is_digits(first)) {
        Some(first) if rows.all(|row| row.len() == first.len() && is_digits(row)) => {
            text.chars().flat_map(|symbol| [symbol, ' ']).collect::<String>().into()
        }
        _ => text.into(),
    }
}

/// Adds pairs of a row and a column, in any order. They count from 1 if there is no 0.
fn push_squares(
    answer: &mut Answer,
    mut pairs: Vec<[i32; 2]>,
    line: usize,
) -> Result<(), ReadError> {
    let origin = i32::from(!pairs.as_flattened().contains(&0));
    // Queens may be missing, but one wild number must not make a huge board.
    let index = |number: i32| number.checked_sub(origin).and_then(|n| usize::try_from(n).ok());
    let mut size = pairs.len();
    for &pair in &pairs {
        match pair.map(|number| index(number).filter(|&index| index < 2 * pairs.len())) {
            [Some(row), Some(column)] => size = size.max(row.max(column) + 1),
            _ => {
                let ([row, column], size, origin) =
                    (pair.map(i64::from), pairs.len(), origin.into());
                return Err(ReadErrorKind::OffBoard { row, column, size, origin }.on_line(line));
            }
        }
    }
    pairs.sort_unstable();
    pairs.dedup();
    let mut rows = pairs.chunk_by(|a, b| a[0] == b[0]).peekable();
    let queens = (0..size).map(|row| {
        let pairs = rows.next_if(|pairs| index(pairs[0][0]) == Some(row)).unwrap_or_default();
        pairs.iter().filter_map(|pair| index(pair[1]))
    });
    answer.push_board(queens, line, origin as u8);
    Ok(())
}

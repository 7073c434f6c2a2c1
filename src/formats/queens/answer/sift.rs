//! Tells the lists that belong to an answer from totals, code and traces, and refuses those that
//! could be either.

use super::dimacs::is_model;
use super::format::Context;
use super::lists::{List, ListShape};
use super::rest::unread;
use super::role::LabelRole;
use super::tokens::SURE_LENGTH;
use crate::model::{Answer, ReadError};

pub(super) fn sift(
    text: &str,
    numbers: &[i32],
    mut lists: Vec<List>,
    context: &Context,
) -> Result<Vec<List>, ReadError> {
    let sieve = ListSorter { text, numbers, context };
    if let Some(list) =
        lists.iter().find(|list| list.role == LabelRole::Condition && list.len() > 1)
    {
        return Err(sieve.refuse(list, "a condition of the problem"));
    }
    if matches!(&lists[..], [only] if sieve.is_tiny_placement(only)) {
        return Ok(lists);
    }
    let is_sure = |list: &List| list.len() >= SURE_LENGTH;
    let has_other = context.found_size.is_some() || lists.iter().any(is_sure);
    let is_bracketed = |list: &List| list.shape == ListShape::Bracketed && is_sure(list);
    let has_brackets = lists.iter().any(is_bracketed);
    let is_called = |list: &&List| list.shape == ListShape::Call && list.len() == 2;
    let calls_are_pairs = lists.iter().filter(is_called).count() >= SURE_LENGTH;
    // A short list in the same bracket as a long one is a placement that was cut short.
    let mut kept_group = None;
    let mut keep = Vec::with_capacity(lists.len());
    for group in lists.chunk_by(|a, b| a.group == b.group) {
        if sieve.is_bracket(group[0].group) && group.iter().any(is_bracketed) {
            kept_group = Some(group[0].group);
        }
        keep.extend(group.iter().map(|list| match (list.len(), list.shape, list.role) {
            (_, ListShape::Call, _) if !(is_sure(list) || (calls_are_pairs && list.len() == 2)) => {
                false
            }
            _ if kept_group == Some(list.group) && list.role != LabelRole::Remark => true,
            (1, ListShape::Bracketed, _) => has_brackets && sieve.fills_its_line(list),
            (1, ..) | (2, ListShape::Upright, _) => false,
            (2, _, LabelRole::Trace | LabelRole::Remark) => !has_other,
            (_, _, LabelRole::Remark) => sieve.is_tame(list, list.len()),
            _ => true,
        }));
    }
    let mut keep = keep.into_iter();
    lists.retain(|_| keep.next() == Some(true));
    if context.format.is_none() {
        let sizes = lists.iter().map(List::len).filter(|&length| length >= SURE_LENGTH);
        let size = context.found_size.or(sizes.max());
        sieve.refuse_stray_pairs(&lists, size)?;
        sieve.refuse_stray_lists(&lists, size.unwrap_or(0))?;
    }
    Ok(lists)
}

struct ListSorter<'a> {
    text: &'a str,
    numbers: &'a [i32],
    context: &'a Context<'a>,
}

impl ListSorter<'_> {
    fn is_bracket(&self, group: usize) -> bool {
        self.text[..group].ends_with(['[', '(', '{'])
    }

    fn fills_its_line(&self, list: &List) -> bool {
        let (before, after) = (&self.text[..list.span.start], &self.text[list.span.end..]);
        (before == "[" || before.ends_with("\n[")) && (after == "]" || after.starts_with("]\n"))
    }

    /// Whether all its numbers are on a board of this size, or are the -1 of an empty row.
    fn is_tame(&self, list: &List, size: usize) -> bool {
        list.of(self.numbers).iter().all(|&number| (-1..=size as i64).contains(&i64::from(number)))
    }

    /// One or two numbers with nothing else beside them are a placement, unless they may be a
    /// count.
    fn is_tiny_placement(&self, list: &List) -> bool {
        let is_last =
            self.text[list.span.end..].trim_end_matches([']', ')', '}', ' ', '\n']).is_empty();
        let is_bare = list.shape == ListShape::Upright && !self.is_bracket(list.group);
        let is_count = match (self.context.size, list.of(self.numbers)) {
            _ if !is_bare || self.context.format.is_some() => false,
            (_, [-1]) => true,
            (Some(size), columns) => size != columns.len() || !self.is_tame(list, 9),
            (None, columns) => !matches!(columns, [0 | 1] | [_, _]),
        };
        list.len() < SURE_LENGTH
            && self.context.found_size.is_none()
            && list.shape != ListShape::Call
            && (is_last || is_bare)
            && !is_count
    }

    /// Two numbers beside longer lists, or unlike the other pairs, may be anything.
    fn refuse_stray_pairs(&self, lists: &[List], size: Option<usize>) -> Result<(), ReadError> {
        let pairs = || lists.iter().filter(|list| list.len() == 2);
        let count = pairs().count();
        let Some(usual) = pairs().nth(count / 2) else { return Ok(()) };
        let is_stray = |list: &&List| match size {
            _ if count >= SURE_LENGTH => list.shape != usual.shape && !self.is_bracket(list.group),
            Some(size) if list.shape == ListShape::Line => {
                list.role != LabelRole::Unlabelled || !self.is_tame(list, size)
            }
            Some(_) => !self.is_bracket(list.group),
            None => false,
        };
        pairs().find(is_stray).map_or(Ok(()), |list| Err(self.refuse(list, "a square")))
    }

    /// A list that is unlike the others may be anything, so it must not spoil the verdict.
    fn refuse_stray_lists(&self, lists: &[List], size: usize) -> Result<(), ReadError> {
        let sure = || lists.iter().filter(|list| list.len() >= SURE_LENGTH);
        let is_labelled =
            |list: &List| !matches!(list.role, LabelRole::Unlabelled | LabelRole::Answer);
        let is_wild = |list: &List| {
            list.len() != size
                && !self.is_bracket(list.group)
                && !self.is_tame(list, size.max(list.len()))
                && !is_model(list.of(self.numbers))
        };
        let are_mixed = sure().any(is_labelled) && !sure().all(is_labelled);
        let is_wrong = |list: &List| {
            let mut answer = Answer::new();
            answer.push_list(list.of(self.numbers), list.line, self.context.base);
            !self.context.is_right(&answer)
        };
        let is_binary = |list: &List| self.is_tame(list, 1);
        let is_stray = |list: &&List| {
            is_wild(list) || (are_mixed && is_labelled(list) && !is_binary(list) && is_wrong(list))
        };
        sure().find(is_stray).map_or(Ok(()), |list| Err(self.refuse(list, "a placement")))
    }

    fn refuse(&self, list: &List, could_be: &'static str) -> ReadError {
        let start = self.text[..list.span.start].rfind('\n').map_or(0, |end| end + 1);
        unread(&self.text[start..], list.line, could_be)
    }
}

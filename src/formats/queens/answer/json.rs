//! `json`: one value, or one a line.
//!
//! A placement is an array of columns, of pairs, of rows of 0 and 1, or of strings of `.` and `Q`.
//! Placements may stand in arrays, and in objects under one key. An object's `n` is their size.
//! JSON of any other shape is left to the readers of literals.

use std::collections::BTreeMap;

use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::format::{AnswerFormat, Hints, Taken};
use super::lists::{List, Lists, Shape, require_checkable};
use super::numbers::interpret;
use super::rest::{LineCounter, READ};
use super::role::Role;
use crate::formats::queens::{ReadError, ReadErrorKind};
use crate::formats::text::MAX_DEPTH;
use crate::queens::Answer;

pub(super) fn read(text: &str, hints: &Hints) -> Result<Option<Taken>, ReadError> {
    if !text.trim_start().starts_with(['[', '{']) {
        return Ok(None);
    }
    let (lines, lists, boards) = (LineCounter::new(text), Lists::default(), Answer::new());
    let mut walker = Walker { text, lines, lists, boards, key: None };
    let outcome = Deserializer::from_str(text).into_iter().try_for_each(|value| {
        let value: &RawValue = value.map_err(Stop::Syntax)?;
        walker.value(value.get(), 0, 0)
    });
    let Walker { lists, boards, .. } = walker;
    let answer = match outcome {
        Err(Stop::Refused(error)) => return Err(error),
        Err(Stop::Syntax(error)) if hints.names(AnswerFormat::Json) => {
            let message =
                format!("this is not valid JSON: {error}; mend it or name another format");
            return Err(ReadErrorKind::Inconsistent(message).into());
        }
        Ok(()) if lists.lists.is_empty() => boards,
        Ok(()) if boards.is_empty() => {
            let taken = interpret(text, lists, &Hints { format: None, ..*hints })?;
            match taken.map(|taken| <[_; 1]>::try_from(taken.found)) {
                Some(Ok([found])) => found.answer,
                _ => return Ok(None),
            }
        }
        _ => return Ok(None),
    };
    Ok((!answer.is_empty()).then(|| Taken::new(AnswerFormat::Json, answer, READ.into())))
}

enum Stop {
    Syntax(serde_json::Error),
    OtherShape,
    Refused(ReadError),
}

impl From<serde_json::Error> for Stop {
    fn from(_: serde_json::Error) -> Self {
        Self::OtherShape
    }
}

struct Walker<'a> {
    text: &'a str,
    lines: LineCounter<'a>,
    lists: Lists,
    boards: Answer,
    /// The key under which the placements stand.
    key: Option<&'a str>,
}

impl<'a> Walker<'a> {
    /// `json` is a part of the text, and `group` tells the array around it.
    fn value(&mut self, json: &'a str, group: usize, depth: usize) -> Result<(), Stop> {
        let start = json.as_ptr().addr() - self.text.as_ptr().addr();
        let line = self.lines.line_at(start);
        let first_item = json.strip_prefix('[').and_then(|items| items.trim_start().bytes().next());
        match first_item {
            _ if depth == MAX_DEPTH => Err(Stop::OtherShape),
            None => self.object(json, line, group, depth),
            Some(b'[' | b'{') => {
                let items: Vec<&RawValue> = serde_json::from_str(json)?;
                items.into_iter().try_for_each(|item| self.value(item.get(), start + 1, depth + 1))
            }
            Some(b'"') => self.board(&serde_json::from_str::<Vec<&str>>(json)?, line),
            Some(_) => {
                let mut list: Vec<i32> = serde_json::from_str(json)?;
                if list.len() < 2 {
                    return Err(Stop::OtherShape);
                }
                require_checkable(list.len(), line).map_err(Stop::Refused)?;
                let numbers = self.lists.numbers.len()..self.lists.numbers.len() + list.len();
                self.lists.numbers.append(&mut list);
                let (span, shape, role) = (start..start, Shape::Bracketed, Role::Unlabelled);
                let group = if depth == 0 { start } else { group };
                self.lists
                    .push(List { numbers, span, line, group, shape, role })
                    .map_err(Stop::Refused)
            }
        }
    }

    fn board(&mut self, rows: &[&str], line: usize) -> Result<(), Stop> {
        let is_row =
            |row: &&str| row.len() == rows.len() && row.bytes().all(|b| b == b'.' || b == b'Q');
        if !rows.iter().all(is_row) {
            return Err(Stop::OtherShape);
        }
        self.boards.push_board(
            rows.iter().map(|row| memchr::memchr_iter(b'Q', row.as_bytes())),
            line,
            0,
        );
        Ok(())
    }

    fn object(
        &mut self,
        json: &'a str,
        line: usize,
        group: usize,
        depth: usize,
    ) -> Result<(), Stop> {
        let fields: BTreeMap<&str, &RawValue> = serde_json::from_str(json)?;
        let (lists_before, boards_before) = (self.lists.lists.len(), self.boards.len());
        let mut size = None;
        for (key, value) in fields.into_iter().map(|(key, value)| (key, value.get())) {
            if value.starts_with('[') {
                if *self.key.get_or_insert(key) != key || Role::of_word(key) != Role::Answer {
                    return Err(Stop::OtherShape);
                }
                self.value(value, group, depth + 1)?;
            } else if key == "n" {
                size = Some(serde_json::from_str::<usize>(value)?);
            } else if Role::of_word(key) != Role::Remark || value.starts_with(['{', '"']) {
                return Err(Stop::OtherShape);
            }
        }
        let lists = self.lists.lists[lists_before..].iter().map(List::len);
        let boards = (boards_before..self.boards.len()).filter_map(|i| self.boards.get(i));
        let mut lengths = lists.chain(boards.map(|board| board.size())).peekable();
        lengths.peek().ok_or(Stop::OtherShape)?;
        match (size, lengths.find(|&length| size.is_some_and(|size| size != length))) {
            (Some(size), Some(length)) if self.key == Some("columns") => {
                let message =
                    format!("`n` is {size}, but `columns` lists {length}; correct one of them");
                Err(Stop::Refused(ReadErrorKind::Inconsistent(message).on_line(line)))
            }
            (_, Some(_)) => Err(Stop::OtherShape),
            (_, None) => Ok(()),
        }
    }
}

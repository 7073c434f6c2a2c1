//! `json`: one value, or one a line.
//!
//! A placement is an array of columns, of pairs, of rows of 0 and 1, or of strings of `.` and `Q`.
//! Placements may stand in arrays, and in objects under one key. An object's `n` is their size.
//! JSON of any other shape is left to the readers of literals.

use std::fmt;
use std::iter::Peekable;

use memchr::Memchr2;
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::de::StrRead;

use super::format::{Context, Taken};
use super::lists::{List, ListShape, Lists, require_checkable};
use super::numbers::interpret;
use super::rest::READ;
use super::role::LabelRole;
use crate::formats::text::{LineCounter, MAX_DEPTH};
use crate::model::{Answer, AnswerFormat, ReadError, ReadErrorKind};

pub(super) fn read(text: &str, context: &Context) -> Result<Option<Taken>, ReadError> {
    if !text.trim_start().starts_with(['[', '{']) {
        return Ok(None);
    }
    let mut walker = PlacementVisitor::new(text);
    let outcome = walker.walk(&mut serde_json::Deserializer::from_str(text));
    let PlacementVisitor { lists, boards, refusal, .. } = walker;
    refusal.map_or(Ok(()), Err)?;
    let answer = match outcome {
        Err(error) if !error.is_data() && context.names(AnswerFormat::Json) => {
            let message =
                format!("this is not valid JSON: {error}; mend it or name another format");
            return Err(ReadErrorKind::Inconsistent(message).into());
        }
        Ok(()) if lists.lists.is_empty() => boards,
        Ok(()) if boards.is_empty() => {
            let taken = interpret(text, lists, &Context { format: None, ..*context })?;
            match taken.map(|taken| <[_; 1]>::try_from(taken.found)) {
                Some(Ok([found])) => found.answer,
                _ => return Ok(None),
            }
        }
        _ => return Ok(None),
    };
    Ok((!answer.is_empty()).then(|| Taken::new(AnswerFormat::Json, answer, READ.into())))
}

/// What a value was. The placements in an array or an object are stored as they pass.
#[derive(Clone, Copy)]
enum ValueKind<'a> {
    Number(i32),
    Row(&'a str),
    OtherScalar,
    Nested,
}

/// Reads the placements in one pass, with no tree of values.
struct PlacementVisitor<'a> {
    /// Where the arrays and objects start, which the parser does not tell. A string with a bracket
    /// would put this out of step, but is of another shape.
    starts: Peekable<Memchr2<'a>>,
    lines: LineCounter<'a>,
    depth: usize,
    /// Tells the array around the present value.
    group: usize,
    /// The key under which the placements stand.
    key: Option<&'a str>,
    lists: Lists,
    boards: Answer,
    refusal: Option<ReadError>,
}

fn other_shape<E: Error>() -> E {
    E::custom("no placement")
}

impl<'a> PlacementVisitor<'a> {
    fn new(text: &'a str) -> Self {
        Self {
            starts: memchr::memchr2_iter(b'[', b'{', text.as_bytes()).peekable(),
            lines: LineCounter::new(text),
            depth: 0,
            group: 0,
            key: None,
            lists: Lists::default(),
            boards: Answer::new(),
            refusal: None,
        }
    }

    fn walk(&mut self, json: &mut serde_json::Deserializer<StrRead<'a>>) -> serde_json::Result<()> {
        while self.starts.peek().is_some() {
            let ValueKind::Nested = self.deserialize(&mut *json)? else {
                return Err(other_shape());
            };
        }
        json.end()
    }

    /// Gives the offset and the line of the array or object that starts now.
    fn enter<E: Error>(&mut self) -> Result<(usize, usize), E> {
        self.depth += 1;
        let start = self.starts.next().filter(|_| self.depth <= MAX_DEPTH);
        start.map(|start| (start, self.lines.line_at(start))).ok_or_else(other_shape)
    }

    fn refuse<E: Error>(&mut self, refusal: ReadError) -> E {
        self.refusal = Some(refusal);
        other_shape()
    }

    fn push_board<E: Error>(&mut self, rows: &[&str], line: usize) -> Result<(), E> {
        let is_row =
            |row: &&str| row.len() == rows.len() && row.bytes().all(|b| b == b'.' || b == b'Q');
        if !rows.iter().all(is_row) {
            return Err(other_shape());
        }
        let queens = rows.iter().map(|row| memchr::memchr_iter(b'Q', row.as_bytes()));
        self.boards.push_board(queens, line, 0);
        Ok(())
    }
}

impl<'a> DeserializeSeed<'a> for &mut PlacementVisitor<'a> {
    type Value = ValueKind<'a>;

    #[inline]
    fn deserialize<D: Deserializer<'a>>(self, json: D) -> Result<ValueKind<'a>, D::Error> {
        json.deserialize_any(self)
    }
}

impl<'a> Visitor<'a> for &mut PlacementVisitor<'a> {
    type Value = ValueKind<'a>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("placements")
    }

    fn visit_u64<E>(self, number: u64) -> Result<ValueKind<'a>, E> {
        Ok(number.try_into().map_or(ValueKind::OtherScalar, ValueKind::Number))
    }

    fn visit_i64<E>(self, number: i64) -> Result<ValueKind<'a>, E> {
        Ok(number.try_into().map_or(ValueKind::OtherScalar, ValueKind::Number))
    }

    fn visit_f64<E>(self, _: f64) -> Result<ValueKind<'a>, E> {
        Ok(ValueKind::OtherScalar)
    }

    fn visit_borrowed_str<E>(self, row: &'a str) -> Result<ValueKind<'a>, E> {
        Ok(ValueKind::Row(row))
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut items: A) -> Result<ValueKind<'a>, A::Error> {
        let (start, line) = self.enter()?;
        let around = std::mem::replace(&mut self.group, start + 1);
        let (mut length, mut rows, mut has_nested) = (0, Vec::new(), false);
        while let Some(item) = items.next_element_seed(&mut *self)? {
            match item {
                ValueKind::Number(number) => {
                    self.lists.numbers.push(number);
                    length += 1;
                    require_checkable(length, line).map_err(|error| self.refuse(error))?;
                }
                ValueKind::Row(row) => rows.push(row),
                ValueKind::Nested => has_nested = true,
                ValueKind::OtherScalar => return Err(other_shape()),
            }
        }
        (self.depth, self.group) = (self.depth - 1, around);
        match (length, rows.len(), has_nested) {
            (0, 0, true) => {}
            (0, 1.., false) => self.push_board(&rows, line)?,
            (2.., 0, false) => {
                let numbers = self.lists.numbers.len() - length..self.lists.numbers.len();
                let (span, shape, role) =
                    (start..start, ListShape::Bracketed, LabelRole::Unlabelled);
                let group = if self.depth == 0 { start } else { around };
                let list = List { numbers, span, line, group, shape, role };
                self.lists.push(list).map_err(|error| self.refuse(error))?;
            }
            _ => return Err(other_shape()),
        }
        Ok(ValueKind::Nested)
    }

    fn visit_map<A: MapAccess<'a>>(self, mut fields: A) -> Result<ValueKind<'a>, A::Error> {
        let (_, line) = self.enter()?;
        let (lists_before, boards_before) = (self.lists.lists.len(), self.boards.len());
        let mut size = None;
        while let Some(key) = fields.next_key::<&str>()? {
            match (fields.next_value_seed(&mut *self)?, LabelRole::of_word(key)) {
                (ValueKind::Nested, LabelRole::Answer) if *self.key.get_or_insert(key) == key => {}
                (ValueKind::Number(n @ 0..), _) if key == "n" && size.is_none() => {
                    size = Some(n as usize)
                }
                (ValueKind::Number(_) | ValueKind::OtherScalar, LabelRole::Remark) => {}
                _ => return Err(other_shape()),
            }
        }
        self.depth -= 1;
        let lists = self.lists.lists[lists_before..].iter().map(List::len);
        let boards = (boards_before..self.boards.len()).filter_map(|i| self.boards.get(i));
        let mut lengths = lists.chain(boards.map(|board| board.size())).peekable();
        lengths.peek().ok_or_else(other_shape)?;
        match (size, lengths.find(|&length| size.is_some_and(|size| size != length))) {
            (Some(size), Some(length)) if self.key == Some("columns") => {
                let message =
                    format!("`n` is {size}, but `columns` lists {length}; correct one of them");
                Err(self.refuse(ReadErrorKind::Inconsistent(message).on_line(line)))
            }
            (_, Some(_)) => Err(other_shape()),
            (_, None) => Ok(ValueKind::Nested),
        }
    }
}

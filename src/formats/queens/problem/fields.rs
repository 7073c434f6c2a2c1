//! A text of JSON as a flat list of its values, each with its keys and its line.

use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::vocabulary;
use crate::formats::raw_json::{entries, items};
use crate::formats::text::{LineCounter, MAX_DEPTH};
use crate::model::{Place, ReadError, ReadErrorKind};

/// A value that is no object and holds none.
pub(super) struct Field<'a> {
    /// Its key, in lower case, after those of the objects around it.
    pub path: Vec<String>,
    /// The value as it is written, so that a large grid is never held as a tree.
    pub json: &'a str,
    pub line: usize,
}

impl Field<'_> {
    pub fn key(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    pub fn is_condition(&self) -> bool {
        // An object such as `queens_level` may wrap a whole puzzle, with its title.
        let is_own = vocabulary::names_a_condition(self.key());
        let is_title = ["id", "name", "title", "date", "n", "size"].contains(&self.key());
        is_own || (!is_title && self.path.iter().any(|key| vocabulary::names_a_condition(key)))
    }

    pub fn is_solution(&self) -> bool {
        self.path.iter().any(|key| vocabulary::names_a_solution(key))
    }

    pub fn is_empty(&self) -> bool {
        ["null", "false", "0"].contains(&self.json)
            || self.json.chars().all(|c| "[]\" \t\r\n,".contains(c))
    }

    /// Whether its object is that of `other`, or lies around it.
    pub fn is_beside(&self, other: &Self) -> bool {
        other.path.starts_with(&self.path[..self.path.len().saturating_sub(1)])
    }

    pub fn unread(&self) -> ReadError {
        let written = format!(
            "{}: {}",
            self.path.join("."),
            self.json.split_whitespace().take(12).collect::<String>()
        );
        ReadErrorKind::unread(&written, "a condition").on_line(self.line)
    }

    /// Moves the place of a fault in the value to its place in the whole text.
    pub fn locate(&self, error: ReadError) -> ReadError {
        error.in_part_from(self.line)
    }
}

/// The fields of a text that is one JSON value, in order.
///
/// The outer error is that of a text that is no JSON, and may well be something else.
pub(super) fn read(text: &str) -> Result<Result<Vec<Field<'_>>, ReadError>, ReadError> {
    let text = text.trim_start_matches('\u{feff}');
    let mut values = Deserializer::from_str(text).into_iter::<&RawValue>();
    let mut next = || values.next().transpose().map_err(not_json);
    let first = next()?.ok_or(ReadErrorKind::NotFound("JSON; give a list of rows"))?.get();
    let mut lines = LineCounter::new(text);
    if let Some(second) = next()?.map(RawValue::get) {
        let error = ReadErrorKind::SecondGrid.on_line(lines.line_of(second));
        // Lists one after another are the rows of a grid, but objects are JSON Lines.
        return if first.starts_with("{\"") && second.starts_with("{\"") {
            Ok(Err(error))
        } else {
            Err(error)
        };
    }
    let mut fields = Vec::new();
    Ok(collect(first, &[], 0, &mut lines, &mut fields).map(|()| fields))
}

fn not_json(error: serde_json::Error) -> ReadError {
    let message =
        format!("the text is not valid JSON at column {}; correct it there", error.column());
    ReadErrorKind::Inconsistent(message).on_line(error.line())
}

fn collect<'a>(
    json: &'a str,
    path: &[String],
    depth: usize,
    lines: &mut LineCounter,
    fields: &mut Vec<Field<'a>>,
) -> Result<(), ReadError> {
    let line = lines.line_of(json);
    if depth > MAX_DEPTH {
        return Err(ReadErrorKind::TooDeep(MAX_DEPTH).at(Place::line(line)));
    }
    let is_list_of_objects =
        json.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with('{'));
    if let Some(entries) = entries(json) {
        for (key, value) in entries {
            let path = [path, &[key.to_lowercase()]].concat();
            collect(value, &path, depth + 1, lines, fields)?;
        }
    } else if is_list_of_objects {
        for item in items(json).unwrap_or_default() {
            collect(item, path, depth + 1, lines, fields)?;
        }
    } else {
        fields.push(Field { path: path.to_vec(), json, line });
    }
    Ok(())
}

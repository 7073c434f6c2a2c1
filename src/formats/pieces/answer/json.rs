//! `json`: objects with `pieces`, or with `height`, `width` and `columns`, or with a `count`. They
//! stand one after another, or in one list.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;
use serde_json::value::RawValue;
use serde_json::{Deserializer, Value};

use super::numbers::of_columns;
use super::read_as;
use crate::formats::AnswerReader;
use crate::formats::raw_json::items;
use crate::formats::text::{LineCounter, split_lines};
use crate::model::{Answer, AnswerFormat, Base, Error, Kind, Natural, Problem};
use crate::model::{ReadError, ReadErrorKind, Square};

const OBJECT: &str =
    r#"an object such as {"height":3,"width":3,"pieces":[{"piece":"king","square":[0,1]}]}"#;
/// The keys that `count` writes. Any other could say that the number is of something else.
const KEYS_OF_A_COUNT: [&str; 7] = ["n", "height", "width", "count", "complete", "placed", "stats"];
const KEYS_OF_PIECES: [&str; 4] = ["height", "width", "pieces", "placed"];

/// `kind` is that of a list of columns. With `only_own`, it leaves to another reader any text that
/// does not start with a count or named pieces, just as this crate writes them.
pub fn read(
    whole: &str,
    kind: Option<Kind>,
    reader: &AnswerReader,
    only_own: bool,
) -> Result<Option<Answer>, ReadError> {
    let is_remark = |line: &str| ["```", "#", "//"].iter().any(|start| line.starts_with(start));
    let has = |key: &str| memchr::memmem::find(whole.as_bytes(), key.as_bytes()).is_some();
    let mut others = split_lines(whole).filter(|line| !is_remark(line) && !line.trim().is_empty());
    if !matches!(reader.format, None | Some(AnswerFormat::Json | AnswerFormat::Count))
        || !others.next().is_some_and(|first| first.trim_start().starts_with(['{', '[']))
    {
        return Ok(None);
    }
    let has_height = has(r#""height""#);
    let has_placements = has_height || has(r#""pieces""#);
    if !has_placements && !has(r#""count""#) {
        return Ok(None);
    }
    let lines =
        Vec::from_iter(split_lines(whole).map(|line| if is_remark(line) { "" } else { line }));
    let (text, is_read) = (&lines.join("\n"), |line: usize| !lines[line - 1].is_empty());
    if starts_with_object(text, "count", &KEYS_OF_A_COUNT)
        && let Some(answer) =
            count(&serde_json::from_str(text).unwrap_or_default(), reader.problem)?
    {
        return Ok(Some(read_as(AnswerFormat::Count, answer, whole, is_read)));
    }
    let is_own = || has_height && starts_with_object(text, "pieces", &KEYS_OF_PIECES);
    if !has_placements || reader.format == Some(AnswerFormat::Count) || (only_own && !is_own()) {
        return Ok(None);
    }
    let (mut answer, mut counter) = (Answer::new(), LineCounter::new(text));
    let refuse = |message: String, line| ReadErrorKind::Inconsistent(message).on_line(line);
    for value in Deserializer::from_str(text).into_iter::<&RawValue>() {
        let value = value
            .map_err(|error| refuse(format!("the JSON is broken: {error}"), error.line()))?
            .get();
        for object in items(value).unwrap_or(vec![value]) {
            let line = counter.line_of(object);
            let fields: Value = serde_json::from_str(object).unwrap_or_default();
            let (sides, pieces) = sides(&fields)
                .zip(pieces(&fields, kind, reader.base))
                .ok_or_else(|| refuse(format!("expected {OBJECT}"), line))?;
            let pieces = pieces.map_err(|error| ReadErrorKind::Problem(error).on_line(line))?;
            answer.push_arrangement(sides, pieces, line);
        }
    }
    Ok(Some(read_as(AnswerFormat::Json, answer, whole, is_read)))
}

/// Whether the first object, alone or in a list, has the key `needed` and only keys that are `known`.
fn starts_with_object(text: &str, needed: &str, known: &[&str]) -> bool {
    let start = text.trim_start_matches(|c: char| c == '[' || c.is_whitespace());
    let first = Deserializer::from_str(start).into_iter::<BTreeMap<&str, IgnoredAny>>().next();
    first.and_then(Result::ok).is_some_and(|object| {
        object.contains_key(needed) && object.keys().all(|key| known.contains(key))
    })
}

/// The claim of an object as `count` writes it, if that is a whole count.
fn count(fields: &Value, problem: Option<&Problem>) -> Result<Option<Answer>, ReadError> {
    let number = Natural::from_digits(fields["count"].to_string().trim_matches('"'));
    let Some(number) = number else { return Ok(None) };
    let refuse = |message: String| Err(ReadErrorKind::Inconsistent(message).into());
    if !matches!(fields["complete"], Value::Null | Value::Bool(true)) {
        return refuse("this count is not complete; count again without a limit".into());
    }
    match (sides(fields), problem) {
        (Some(own @ [height, width]), Some(asked)) if own != [asked.size(), asked.width()] => {
            refuse(format!("this counts a board of {height} x {width}, unlike the problem"))
        }
        // The object does not tell the pieces or the conditions of what was counted.
        (_, None) => Err(ReadErrorKind::CountWithoutProblem.into()),
        _ => Ok(Some(Answer::of_count(number))),
    }
}

fn pieces(
    fields: &Value,
    kind: Option<Kind>,
    base: Option<Base>,
) -> Option<Result<Vec<(Kind, Square)>, Error>> {
    let numbers = |list: &Value| list.as_array()?.iter().map(number).collect::<Option<Vec<_>>>();
    let base = base.unwrap_or_default();
    let Some(pieces) = fields.get("pieces") else {
        let [height, _] = sides(fields)?;
        let columns = numbers(&fields["columns"]).filter(|columns| columns.len() == height)?;
        return of_columns(&columns, kind?, base).map(Ok);
    };
    let piece = |piece: &Value| {
        let [row, column] = numbers(&piece["square"])?.try_into().ok()?;
        let at = Square::new(row.checked_sub(base as usize)?, column.checked_sub(base as usize)?);
        Some(piece["piece"].as_str()?.parse().map(|kind| (kind, at)))
    };
    pieces.as_array()?.iter().map(piece).collect()
}

fn sides(fields: &Value) -> Option<[usize; 2]> {
    let side = |name: &str| number(fields.get(name).unwrap_or(&fields["n"]));
    Some([side("height")?, side("width")?])
}

fn number(value: &Value) -> Option<usize> {
    let is_whole = |number: &f64| number.fract() == 0.0 && (0.0..=u32::MAX.into()).contains(number);
    value.as_f64().filter(is_whole).map(|number| number as usize)
}

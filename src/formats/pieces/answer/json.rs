//! `json`: objects with `pieces`, or with `height`, `width` and `columns`, or with a `count`. They
//! stand one after another, or in one list.

use serde_json::value::RawValue;
use serde_json::{Deserializer, Value};

use super::numbers::of_columns;
use super::{AnswerReading, Found};
use crate::formats::queens::{AnswerFormat, ReadError, ReadErrorKind};
use crate::formats::raw_json::items;
use crate::formats::text::{LineCounter, split_lines};
use crate::pieces::{Arrangement, Kind, Natural, Problem};
use crate::queens::{Base, Square};

const OBJECT: &str =
    r#"an object such as {"height":3,"width":3,"pieces":[{"piece":"king","square":[0,1]}]}"#;

/// `kind` is that of a list of columns.
pub fn read(
    whole: &str,
    kind: Option<Kind>,
    problem: Option<&Problem>,
    base: Option<Base>,
) -> Result<Option<AnswerReading>, ReadError> {
    let is_remark = |line: &str| ["```", "#", "//"].iter().any(|start| line.starts_with(start));
    let mut others = split_lines(whole).filter(|line| !is_remark(line) && !line.trim().is_empty());
    if !others.next().is_some_and(|first| first.trim_start().starts_with(['{', '['])) {
        return Ok(None);
    }
    let text =
        &Vec::from_iter(split_lines(whole).map(|line| if is_remark(line) { "" } else { line }))
            .join("\n");
    if text.contains("\"count\"")
        && let Ok(fields) = serde_json::from_str(text)
        && let Some(count) = count(&fields)
    {
        return match sides(&fields).zip(problem.map(|problem| (problem.height(), problem.width())))
        {
            Some((own @ (height, width), asked)) if own != asked => {
                let message =
                    format!("this counts a board of {height} x {width}, unlike the problem");
                Err(ReadErrorKind::Inconsistent(message).into())
            }
            _ => Ok(Some(AnswerReading::of_count(count))),
        };
    } else if !text.contains("\"pieces\"") && !text.contains("\"height\"") {
        return Ok(None);
    }
    let (mut found, mut lines) = (Found::new(), LineCounter::new(text));
    let refuse = |message: String, line| ReadErrorKind::Inconsistent(message).on_line(line);
    for value in Deserializer::from_str(text).into_iter::<&RawValue>() {
        let value = value
            .map_err(|error| refuse(format!("the JSON is broken: {error}"), error.line()))?
            .get();
        for object in items(value).unwrap_or(vec![value]) {
            let line = lines.line_of(object);
            let fields: Value = serde_json::from_str(object).unwrap_or_default();
            let arrangement = arrangement(&fields, kind, base)
                .ok_or_else(|| refuse(format!("expected {OBJECT}"), line))?;
            found.push((
                line,
                arrangement.map_err(|error| ReadErrorKind::Pieces(error).on_line(line))?,
            ));
        }
    }
    let is_read = Vec::from_iter(split_lines(text).map(|line| !line.is_empty()));
    Ok(Some(AnswerReading::new(found, AnswerFormat::Json, whole, |line| is_read[line - 1])))
}

/// The whole count in an object as `count` writes it, which has nothing else to judge.
fn count(fields: &Value) -> Option<Natural> {
    let is_flat = fields.as_object()?.values().all(|value| !value.is_array() && !value.is_object());
    let digits = fields["count"].to_string();
    Natural::from_digits(digits.trim_matches('"'))
        .filter(|_| is_flat && fields["complete"] != false)
}

fn arrangement(
    fields: &Value,
    kind: Option<Kind>,
    base: Option<Base>,
) -> Option<Result<Arrangement, crate::pieces::Error>> {
    let numbers = |list: &Value| list.as_array()?.iter().map(number).collect::<Option<Vec<_>>>();
    let (height, width) = sides(fields)?;
    let Some(pieces) = fields.get("pieces") else {
        let columns = numbers(&fields["columns"]).filter(|columns| columns.len() == height)?;
        return of_columns(&columns, kind?, width, base.unwrap_or_default()).map(Ok);
    };
    let piece = |piece: &Value| {
        let [row, column] = numbers(&piece["square"])?.try_into().ok()?;
        Some(piece["piece"].as_str()?.parse().map(|kind| (kind, Square::new(row, column))))
    };
    let pieces: Result<Vec<_>, _> = pieces.as_array()?.iter().map(piece).collect::<Option<_>>()?;
    Some(pieces.map(|pieces| Arrangement::new(height, width, pieces)))
}

fn sides(fields: &Value) -> Option<(usize, usize)> {
    let side = |name: &str| number(fields.get(name).unwrap_or(&fields["n"]));
    side("height").zip(side("width"))
}

fn number(value: &Value) -> Option<usize> {
    let is_whole = |number: &f64| number.fract() == 0.0 && (0.0..=u32::MAX.into()).contains(number);
    value.as_f64().filter(is_whole).map(|number| number as usize)
}

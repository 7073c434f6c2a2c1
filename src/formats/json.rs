//! JSON as slices of its text, so that each value can tell its line and no large one is held twice.

use std::borrow::Cow;
use std::fmt;

use serde::Deserializer as _;
use serde::de::{MapAccess, Visitor};
use serde_json::value::RawValue;
use serde_json::{Deserializer, from_str};

use super::text::is_comment;
use crate::model::{ReadError, ReadErrorKind};

/// The value that starts a text.
pub fn first_value(text: &str) -> Result<&str, serde_json::Error> {
    serde::Deserialize::deserialize(&mut Deserializer::from_str(text)).map(RawValue::get)
}

/// The values of a text that has nothing else but commas, comment lines and Markdown's fences.
pub fn values(text: &str) -> Result<Vec<&str>, ReadError> {
    let (mut values, mut rest) = (Vec::new(), text);
    loop {
        rest = rest.trim_start_matches([' ', '\t', '\r', '\n', '\0', ',', '\u{feff}']);
        let length = match rest {
            "" => return Ok(values),
            _ if is_comment(rest) => rest.find(['\n', '\r']).unwrap_or(rest.len()),
            _ => {
                let above = || text[..text.len() - rest.len()].matches('\n').count();
                values.push(first_value(rest).map_err(|error| broken(&error, above() + 1))?);
                values[values.len() - 1].len()
            }
        };
        rest = &rest[length..];
    }
}

/// The refusal of a faulty value that starts on `line`.
pub fn broken(error: &serde_json::Error, line: usize) -> ReadError {
    let cause = error.to_string();
    let cause = cause.split(" at line").next().unwrap_or_default();
    let message = format!("the JSON is broken at column {}: {cause}", error.column());
    ReadErrorKind::Inconsistent(message).on_line(line + error.line().max(1) - 1)
}

/// The keys and values of an object, in the order of the text and with any repeats.
pub fn entries(json: &str) -> Option<Vec<(Cow<'_, str>, &str)>> {
    struct Object;
    impl<'a> Visitor<'a> for Object {
        type Value = Vec<(Cow<'a, str>, &'a str)>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("an object")
        }

        fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            let mut all = Vec::new();
            while let Some((key, value)) = map.next_entry::<&RawValue, &RawValue>()? {
                all.push((unquoted(key.get()), value.get()));
            }
            Ok(all)
        }
    }
    json.starts_with('{').then(|| Deserializer::from_str(json).deserialize_map(Object).ok())?
}

/// The items of an array.
pub fn items(json: &str) -> Option<Vec<&str>> {
    let items: Vec<&RawValue> = json.starts_with('[').then(|| from_str(json).ok())??;
    Some(items.into_iter().map(RawValue::get).collect())
}

/// The content of a string, or any other value as it is written.
pub fn unquoted(value: &str) -> Cow<'_, str> {
    match value.strip_prefix('"').and_then(|string| string.strip_suffix('"')) {
        Some(string) if !string.contains('\\') => string.into(),
        string => string.and_then(|_| from_str(value).ok()).map_or(value.into(), Cow::Owned),
    }
}

/// Whether a value is an object, or a list that starts with one.
pub fn holds_objects(json: &str) -> bool {
    json.trim_start_matches(['[', ' ', '\t', '\r', '\n']).starts_with('{')
}

/// The objects of a text that is a list of them, or nothing but one after another.
pub fn objects(text: &str) -> Option<Vec<&str>> {
    let values = values(text).ok()?;
    let values = if let [list] = values[..] { items(list).unwrap_or(values) } else { values };
    Some(values).filter(|all| !all.is_empty() && all.iter().all(|value| value.starts_with('{')))
}

/// The `id` of an object.
pub fn id(json: &str) -> Option<serde_json::Value> {
    let entries = entries(json.trim().trim_end_matches(','))?;
    from_str(entries.into_iter().find(|entry| entry.0 == "id")?.1).ok()
}

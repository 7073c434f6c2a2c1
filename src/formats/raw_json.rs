//! The parts of a JSON value as slices of its text, so that each can tell its line.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

/// The keys and values of an object, in the order of the text.
pub(super) fn entries(json: &str) -> Option<Vec<(String, &str)>> {
    let object: BTreeMap<String, &RawValue> = serde_json::from_str(json).ok()?;
    let mut entries = Vec::from_iter(object.into_iter().map(|(key, value)| (key, value.get())));
    entries.sort_by_key(|(_, value)| value.as_ptr());
    Some(entries)
}

/// The items of an array.
pub(super) fn items(json: &str) -> Option<Vec<&str>> {
    let items: Vec<&RawValue> = serde_json::from_str(json).ok()?;
    Some(items.into_iter().map(RawValue::get).collect())
}

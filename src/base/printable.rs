//! Makes someone else's text safe to show on a terminal.

use std::borrow::Cow;
use std::ffi::OsStr;

/// Whether a character steers a terminal, reorders the text around it, or is forbidden in XML.
pub(crate) fn is_unprintable(c: char) -> bool {
    let marks_direction = matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}');
    let reorders = matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    c.is_control() || marks_direction || reorders || matches!(c, '\u{fffe}' | '\u{ffff}')
}

/// A text or a path with U+FFFD for each character that would steer a terminal or reorder a line.
///
/// ```
/// assert_eq!(queenside::formats::printable("a\x1b[2J"), "a\u{fffd}[2J");
/// ```
pub fn printable(text: impl AsRef<OsStr>) -> String {
    text.as_ref().to_string_lossy().replace(is_unprintable, "\u{fffd}")
}

/// One line of JSON with an escape for each such character, so that its value stays the same.
///
/// ```
/// assert_eq!(queenside::formats::printable_json("[\"a\u{202e}\"]"), r#"["a\u202e"]"#);
/// ```
pub fn printable_json(json: &str) -> Cow<'_, str> {
    if !json.contains(is_unprintable) {
        return json.into();
    }
    let escaped = |c| if is_unprintable(c) { format!("\\u{:04x}", c as u32) } else { c.into() };
    json.chars().map(escaped).collect::<String>().into()
}

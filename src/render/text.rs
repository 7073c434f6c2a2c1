//! Makes any text safe to show.

use unicode_width::UnicodeWidthStr;

use crate::base::is_unprintable;

/// `text` without the characters that steer a terminal or that XML forbids.
pub(super) fn printable(text: &str) -> String {
    text.replace(['\t', '\n'], " ").replace(is_unprintable, "\u{fffd}")
}

/// `text` as the content of an element or attribute, in SVG or HTML.
pub(super) fn escaped(text: &str) -> String {
    let text = printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace('"', "&quot;").replace('\'', "&#39;")
}

/// How many letters wide `text` is. East Asian characters and emoji take two.
pub(super) fn width(text: &str) -> usize {
    text.width()
}

/// Breaks `text` into lines of at most `limit` letters, between words where it can.
pub(super) fn wrapped(text: &str, limit: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = String::new();
    for c in printable(text).chars() {
        line.push(c);
        if width(&line) > limit {
            let end = line.rfind(' ').unwrap_or(line.len() - c.len_utf8());
            let rest = line.split_off(end).trim_start().to_owned();
            lines.push(std::mem::replace(&mut line, rest));
        }
    }
    lines.extend((!line.is_empty()).then_some(line));
    lines
}

//! What the user should hear of a journal, although it cannot make a total wrong.

use std::fmt::Display;
use std::path::Path;

use super::findings::{MOST_NAMED, some_of};
use crate::base::printable;

const IGNORED: &str = "ignored; a piece without a sound record has to be recomputed";

pub fn damaged(path: &Path, first_lines: &[u64], count: u64) -> String {
    let (lines, are) = if count == 1 { ("line", "is") } else { ("lines", "are") };
    let which = some_of(first_lines, MOST_NAMED, count);
    about(path, format_args!("{lines} {which} {are} damaged and {IGNORED}"))
}

pub fn torn(path: &Path, line: u64) -> String {
    about(path, format_args!("line {line}, the last, is torn or damaged and {IGNORED}"))
}

pub fn empty(path: &Path) -> String {
    about(path, "no journal has been started in this file")
}

pub fn unlocked(path: &Path) -> String {
    about(path, "this file system has no locks, so see that only one count writes here")
}

pub fn unsynced(path: &Path) -> String {
    about(path, "this file system cannot sync, so a power cut may lose more records")
}

fn about(path: &Path, message: impl Display) -> String {
    format!("{}: {message}", printable(path))
}

//! What every reader shares: bytes become text, and text becomes phrases or lexemes.
//!
//! | File | Job |
//! |---|---|
//! | `decode`, `lines` | Bytes to text, whole or a line at a time |
//! | `fold` | One spelling for each mark |
//! | `source` | A text, and which parts of it have been read |
//! | `phrase`, `items` | The parts between line ends and brackets, and the words of each |
//! | `lexeme` | Numbers, words and marks, for the formats that have no rows |
//! | `advice` | What to write in place of a spelling that is not read |

mod advice;
mod decode;
mod fold;
mod items;
mod lexeme;
mod lines;
mod phrase;
mod source;

pub(super) use advice::advised;
pub(super) use decode::HEAD_BYTES;
pub use decode::{decode, require_text};
pub(super) use fold::{ROW_BREAK, first_byte_but, fold, without_selectors};
pub(super) use items::{is_null, is_packed, items, symbols};
pub(super) use lexeme::{Cursor, Lexeme, Pair, lexemes};
pub(super) use lines::Lines;
pub(super) use phrase::{Gap, MAX_DEPTH, Phrase, Phrases};
pub(super) use source::{LineCounter, Remark, Source, numbered, span_of};

use crate::model::{ReadError, ReadErrorKind};

/// The runs of letters and digits.
pub(super) fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// Whether `word` is one of the words in `list`, in any case.
pub(super) fn is_among(word: &str, list: &str) -> bool {
    list.as_bytes().split(|&byte| byte == b' ').any(|it| it.eq_ignore_ascii_case(word.as_bytes()))
}

/// Whether a line is a comment, or the fence around code in Markdown.
pub(super) fn is_comment(line: &str) -> bool {
    ["#", "//", "%", "```"].iter().any(|mark| line.trim_start().starts_with(mark))
}

pub(super) fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// A quick search of a long text.
pub(super) fn has_any(text: &str, parts: &[&str]) -> bool {
    parts.iter().any(|part| memchr::memmem::find(text.as_bytes(), part.as_bytes()).is_some())
}

/// The refusal of a text that lacks a part, or whose parts disagree. Line 0 is the whole text.
pub(super) fn refuse<T>(line: usize, message: impl Into<String>) -> Result<T, ReadError> {
    Err(ReadErrorKind::Inconsistent(message.into()).on_line(line))
}

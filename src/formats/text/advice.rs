//! Some spellings are not read. Their refusal says what to write instead.

use super::numbered;
use crate::model::{ReadError, ReadErrorKind};

/// `error`, unless it lies at bytes that could not be decoded, or at a row such as `['.'] * 8`.
pub fn advised(error: ReadError, text: &str) -> ReadError {
    // The rows that were not read leave a board too short.
    let is_anywhere = error.place.line == 0 || matches!(error.kind, ReadErrorKind::Height(_));
    for (number, line) in numbered(text).filter(|it| is_anywhere || it.0 == error.place.line) {
        let code = line.replace(' ', "").replace('"', "'");
        if line.contains(char::REPLACEMENT_CHARACTER) {
            return ReadErrorKind::Encoding.on_line(number);
        } else if code.contains("'.']*") || code.contains("['.';") {
            let message = "a repeated cell is code, which is not run; write out each cell";
            return ReadErrorKind::Inconsistent(message.into()).on_line(number);
        }
    }
    error
}

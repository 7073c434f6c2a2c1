//! Bytes to text.

use std::borrow::Cow;

use crate::model::{ReadError, ReadErrorKind};

/// How many bytes [`require_text`] looks at.
pub const HEAD_BYTES: usize = 4096;

/// Decodes UTF-8, or the UTF-16 that a byte order mark announces. Any other bytes become U+FFFD,
/// which the readers pass over in a title and refuse in data. Clean UTF-8 is not copied.
///
/// ```
/// assert_eq!(queenside::formats::decode(b"\xff\xfeR\0.\0")?, "R.");
/// # Ok::<(), queenside::formats::ReadError>(())
/// ```
///
/// # Errors
/// As for [`require_text`].
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    require_text(bytes).map(|()| encoding_rs::UTF_8.decode(bytes).0)
}

/// Refuses an input that starts as no text does. It looks at the first 4,096 bytes at most.
///
/// # Errors
/// If the bytes are all zero, or more than one in a hundred is a control code that no text has.
pub fn require_text(head: &[u8]) -> Result<(), ReadError> {
    let text = encoding_rs::UTF_8.decode(&head[..head.len().min(HEAD_BYTES)]).0;
    // Zeros among text prove nothing: some programs end each line with one.
    let written = text.chars().filter(|&code| code != '\0').count();
    let controls = text.matches(|code| matches!(code, '\x01'..='\x06' | '\x0e'..='\x19')).count();
    if (written == 0 && text.len() > 3) || (controls > 1 && controls * 100 > written) {
        return Err(ReadErrorKind::Binary.on_line(1));
    }
    Ok(())
}

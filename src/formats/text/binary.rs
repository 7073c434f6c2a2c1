//! Tells an image or another binary file from text, by its first bytes.

use encoding_rs::WINDOWS_1252;

use super::encoding::announced;
use crate::model::{Place, ReadError, ReadErrorKind};

/// How many bytes [`require_text`] looks at.
pub const HEAD_BYTES: usize = 4096;

/// Refuses an input that starts as no text does. It looks at the first 4,096 bytes at most.
///
/// # Errors
/// If the bytes are all zero, or more than one in a hundred is a control code that no text has.
pub fn require_text(head: &[u8]) -> Result<(), ReadError> {
    let head = &head[..head.len().min(HEAD_BYTES)];
    let encoding = announced(head).map_or(WINDOWS_1252, |(encoding, _)| encoding);
    let (text, _) = encoding.decode_without_bom_handling(head);
    // Zeros among text prove nothing: some programs end each line with one.
    let controls = text.matches(|code| matches!(code, '\x01'..='\x06' | '\x0e'..='\x19')).count();
    let is_all_zeros = head.len() > 3 && head.iter().all(|&byte| byte == 0);
    let written = head.iter().filter(|&&byte| byte != 0).count();
    if is_all_zeros || (controls > 1 && controls * 100 > written) {
        return Err(ReadErrorKind::Binary.at(Place::line(1)));
    }
    Ok(())
}

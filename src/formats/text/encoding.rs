//! Bytes to text.

use std::borrow::Cow;

use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::model::{Place, ReadError, ReadErrorKind};

/// How many bytes are enough to recognise UTF-16.
pub(super) const SNIFF_BYTES: usize = 256;

/// Decodes UTF-8, UTF-16, GBK or Windows-1252, with or without a byte order mark.
///
/// Line ends stay as they are. Clean UTF-8 is not copied.
///
/// ```
/// use queenside::formats::decode;
///
/// assert_eq!(decode(b"\xff\xfeR\0.\0")?, "R.");
/// assert_eq!(decode(b"\xca\xe4\xc8\xeb")?, "输入");
/// # Ok::<(), queenside::formats::ReadError>(())
/// ```
///
/// # Errors
/// If a byte order mark or UTF-16 announces an encoding that the later bytes break.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    let Some((encoding, mark)) = announced(bytes) else {
        return Ok(guess(bytes));
    };
    let (text, malformed) = encoding.decode_without_bom_handling(&bytes[mark..]);
    if malformed {
        let valid = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        let line = valid.split('\n').count();
        return Err(ReadErrorKind::Encoding(encoding.name()).at(Place::line(line)));
    }
    Ok(text)
}

/// The encoding that the first bytes give away, and the length of its byte order mark.
pub(super) fn announced(bytes: &[u8]) -> Option<(&'static Encoding, usize)> {
    Encoding::for_bom(bytes).or_else(|| {
        // ASCII in UTF-16 has a zero in every other byte. A lone zero proves nothing: some
        // programs end each line with one.
        let (units, _) = bytes[..bytes.len().min(SNIFF_BYTES)].as_chunks::<2>();
        let zeros = |side: usize| units.iter().filter(|u| u[side] == 0 && u[1 - side] != 0).count();
        let (zeros, encoding) =
            if zeros(0) > zeros(1) { (zeros(0), UTF_16BE) } else { (zeros(1), UTF_16LE) };
        (zeros * 4 > units.len() && (zeros > 1 || bytes.len() == 2)).then_some((encoding, 0))
    })
}

/// Decodes bytes that announce no encoding.
pub(crate) fn guess(bytes: &[u8]) -> Cow<'_, str> {
    let strictly = |encoding: &'static Encoding| {
        encoding.decode_without_bom_handling_and_without_replacement(bytes)
    };
    // A word processor's dots, quotes and dashes can pair up into valid but rare GBK.
    let is_western = |byte: &u8| matches!(byte, 0..=0x7f | 0x85 | 0x91..=0x97 | 0xa0 | 0xb7);
    strictly(UTF_8)
        .or_else(|| if bytes.iter().all(is_western) { None } else { strictly(GBK) })
        .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
}

//! EPD: the four fields of a FEN, then operations such as `bm Qd1+; id "BK.01";`.
//!
//! An operation is an opcode and its operands, up to a `;` outside quotes. Only `id` is kept. Real
//! suites put move counters first and leave out quotes and the last `;`, so all that is allowed.

use std::iter;

use memchr::{memchr_iter, memchr2_iter};

use super::fen;
use super::reading::Draft;

const SHORTEST_FEN: usize = "8/8/8/8/8/8/8/8".len();

/// The position of a line that starts with a FEN, if nothing after it could be another, or a field
/// that the FEN lacks. This is the quick way, which most lines of most files take.
#[inline]
pub(super) fn record(text: &[u8], line: usize) -> Option<Draft> {
    read(text, line, true)
}

/// As [`record`]. Finding the `id` takes half as long as all the rest, so it can be left out.
#[inline]
pub(super) fn read(text: &[u8], line: usize, wants_id: bool) -> Option<Draft> {
    let fen = fen::try_parse(text)?;
    let rest = fen.rest;
    let may_add_field = match (fen.has_turn, fen.has_en_passant) {
        (false, _) => rest.iter().any(|&byte| byte > b' '),
        (true, false) => rest.windows(7).any(|word| word == b"passant"),
        (true, true) => false,
    };
    let has_room = rest.len() >= SHORTEST_FEN && memchr_iter(b'/', rest).nth(6).is_some();
    if may_add_field || (has_room && slashes_outside_strings(rest) >= 7) {
        return None;
    }
    let mut draft = fen.draft(line);
    if wants_id && rest.contains(&b'i') {
        draft.reading.id = operations(rest).find_map(id);
    }
    Some(draft)
}

/// The name that an operation gives, if its opcode is `id`.
pub(super) fn id(operation: &[u8]) -> Option<String> {
    let operand = operation.strip_prefix(b"id").filter(|it| it.starts_with(b" "))?;
    let operand = String::from_utf8_lossy(operand);
    let name = operand.trim_matches(|c: char| c <= ' ');
    Some(match name.strip_prefix('"').and_then(|name| name.strip_suffix('"')) {
        Some(string) if string.contains('\\') => string.replace("\\\"", "\"").replace("\\\\", "\\"),
        string => string.unwrap_or(name).into(),
    })
}

/// Each operation, from its opcode on.
fn operations(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let (mut start, mut in_string) = (0, false);
    let ends = memchr2_iter(b';', b'"', text).filter(move |&index| {
        in_string ^= text[index] == b'"' && !text[..index].ends_with(b"\\");
        text[index] == b';' && !in_string
    });
    ends.chain(iter::once(text.len())).map(move |end| {
        let operation = &text[start..end];
        start = end + 1;
        let counters = operation.iter().take_while(|byte| matches!(byte, 0..=b' ' | b'0'..=b'9'));
        &operation[counters.count()..]
    })
}

fn slashes(text: &[u8]) -> usize {
    memchr_iter(b'/', text).count()
}

/// A FEN in the string of an operation is a remark. Anywhere else it is a second position.
fn slashes_outside_strings(text: &[u8]) -> usize {
    let count = |operation: &[u8]| match operation.first() {
        Some(letter) if letter.is_ascii_alphabetic() => {
            operation.split(|&byte| byte == b'"').step_by(2).map(slashes).sum()
        }
        _ => slashes(operation),
    };
    operations(text).map(count).sum()
}

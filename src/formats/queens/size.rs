//! A problem that is only a board size.

use super::ReadError;
use super::cursor::Cursor;
use super::cursor::Lexeme::{End, Mark, Number, Word};
use super::essence::COMMENTS;

/// The size, if that is all that the text states: `8`, `n = 8`, `Input: n = 8` or `1,000,000`.
pub(super) fn read(text: &str) -> Option<Result<usize, ReadError>> {
    if let Some(size) = grouped(text.trim()) {
        return Some(Ok(size));
    }
    let mut cursor = Cursor::new(text, COMMENTS);
    let mut ahead = cursor.clone();
    while let (Word(_), Mark('=' | ':')) = (ahead.next(), ahead.next()) {
        cursor = ahead.clone();
    }
    cursor.accept(Mark('+'));
    let is_numeric = match cursor.peek() {
        Word(word) => !word.starts_with(char::is_alphabetic) && word.parse::<f64>().is_ok(),
        lexeme => matches!(lexeme, Number(_)),
    };
    let size = cursor.size();
    cursor.accept(Mark(';'));
    (is_numeric && cursor.next() == End).then_some(size)
}

/// A number with `,` or `_` between its thousands.
fn grouped(text: &str) -> Option<usize> {
    let mut groups = text.split([',', '_']);
    let first = groups.next().filter(|first| first.len() <= 3 && first.len() < text.len())?;
    groups.try_fold(first.parse().ok()?, |size: usize, group| {
        let thousands = size.checked_mul(1000).filter(|_| group.len() == 3)?;
        thousands.checked_add(group.parse().ok()?)
    })
}

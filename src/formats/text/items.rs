//! The words and strings of a phrase.

use unicode_segmentation::UnicodeSegmentation;

/// A word, a string, or a field of a table, which may be empty.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub text: &'a str,
    pub is_quoted: bool,
}

/// The items between spaces, commas, semicolons and bars. What a programming language writes
/// around a string goes, as in `b'.'` and `"....".toCharArray() +`.
pub fn items(text: &str) -> impl Iterator<Item = Item<'_>> + Clone {
    let is_separator = |byte: u8| matches!(byte, b' ' | b'\t' | b'\n' | b',' | b';' | b'|');
    let (bytes, mut at) = (text.as_bytes(), 0);
    std::iter::from_fn(move || {
        at += bytes[at..].iter().position(|&byte| !is_separator(byte))?;
        if let Some(length) = box_length(&text[at..]) {
            at += length;
            return Some(Item { text: &text[at + 1 - length..at - 1], is_quoted: true });
        }
        let (start, mut string) = (at, None);
        while let Some(&byte) = bytes.get(at).filter(|&&byte| !is_separator(byte)) {
            let length = match byte {
                b'"' | b'\'' if string.is_none() => string_length(text, at, true),
                b'(' => bytes[at..].iter().take(42).position(|&it| it == b')').map(|end| end + 1),
                _ => None,
            };
            string =
                string.or(length.filter(|_| byte != b'(').map(|it| &text[at + 1..at + it - 1]));
            at += length.unwrap_or(1);
        }
        if string.is_some() && text[at..].starts_with(" +") {
            at += 2;
        }
        let word = text[start..at].trim_start_matches(['"', '\'']);
        let end = word.as_bytes().windows(3).position(|three| three == b"\"\"\"");
        let word = word[..end.unwrap_or(word.len())].trim_end_matches(['"', '\'']);
        let is_null = is_null(word);
        let text = string.unwrap_or(if is_null { &word[..0] } else { word });
        Some(Item { text, is_quoted: string.is_some() || is_null })
    })
}

/// Whether a word is what a program prints for no value.
pub fn is_null(word: &str) -> bool {
    matches!(word, "null" | "None" | "nil")
}

/// What a person sees as single characters.
pub fn symbols(text: &str) -> impl Iterator<Item = &str> + Clone {
    let (ascii, others) = if text.is_ascii() { (text, "") } else { ("", text) };
    (0..ascii.len()).map(move |at| &ascii[at..=at]).chain(others.graphemes(true))
}

/// Whether a word has several symbols.
pub fn is_packed(word: &str) -> bool {
    word.len() > 1 && (word.is_ascii() || symbols(word).nth(1).is_some())
}

/// The length of the string that starts at `at`, with its quotes. If it `may_wrap`, it may go on in
/// the next line. An apostrophe starts none, and nor do the quotes around a whole literal.
#[inline]
pub(super) fn string_length(text: &str, at: usize, may_wrap: bool) -> Option<usize> {
    let (before, rest) = text.as_bytes().split_at(at);
    let letters = before.iter().rev().take(3).take_while(|it| it.is_ascii_alphabetic()).count();
    // Three quotes open or close a block of lines.
    let is_tripled = |at: usize| text.as_bytes().get(at..at + 3) == Some(&[rest[0]; 3]);
    if (at.saturating_sub(2)..=at).any(is_tripled)
        || letters > 1
        || letters == 1 && !b"bruL".contains(&before[at - 1])
    {
        return None;
    }
    let mut lines = usize::from(may_wrap);
    for (index, &byte) in rest.iter().enumerate().skip(1) {
        match byte {
            b'\n' if lines > 0 => lines -= 1,
            b'"' | b'\n' | b'[' | b']' | b'{' | b'}' => {
                return (byte == rest[0]).then_some(index + 1);
            }
            b'\'' if byte == rest[0] => return Some(index + 1),
            _ => {}
        }
    }
    None
}

/// The length of the cell in a box, such as `[Q]` or `[ ]`, that starts a text.
#[inline]
pub(super) fn box_length(text: &str) -> Option<usize> {
    let mut symbols = text.strip_prefix('[')?.chars();
    let cell = symbols.next().filter(|cell| !"[]\n".contains(*cell))?;
    (symbols.next()? == ']').then(|| cell.len_utf8() + 2)
}

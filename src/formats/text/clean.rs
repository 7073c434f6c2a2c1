//! One spelling for each mark, and no comment margins. Line numbers stay as they were.

use std::borrow::Cow;
use std::mem;

use unicode_normalization::char::decompose_compatible;

use super::Alphabet;

/// Stands for a written `\n`, which ends a row but not a line.
pub(super) const ROW_BREAK: char = '\x1e';

/// Escapes of JSON and Markdown, entities and tags of HTML, and what they stand for.
const ESCAPES: &[(&str, &str)] = &[
    ("\\\\", "\\\\"),
    ("\\n", "\x1e"),
    ("\\r", ""),
    ("\\t", "\t"),
    ("\\\"", "\""),
    ("\\'", "'"),
    ("\\[", "["),
    ("\\]", "]"),
    ("\\.", "."),
    ("\\_", "_"),
    ("\\/", "/"),
    ("\\\n", "\n"),
    ("&quot;", "\""),
    ("&#34;", "\""),
    ("&#39;", "'"),
    ("&#x27;", "'"),
    ("&apos;", "'"),
    ("&nbsp;", " "),
    ("<br>", "\x1e"),
    ("<br/>", "\x1e"),
    ("<br />", "\x1e"),
    ("<pre>", " "),
    ("</pre>", " "),
    ("<code>", " "),
    ("</code>", " "),
    ("<tr>", "["),
    ("</tr>", "]"),
    ("<td>", "\""),
    ("</td>", "\" "),
];

/// Rewrites typographic, full-width and escaped marks in ASCII, ends each line with `\n`, and
/// drops what a person cannot see.
pub(crate) fn fold(text: &str) -> Cow<'_, str> {
    let is_plain = |byte: u8| {
        matches!(byte, b' '..=b'~' | b'\n' | b'\t') && !matches!(byte, b'\\' | b'&' | b'<')
    };
    let mut folded = String::new();
    let mut rest = text;
    while let Some(plain) = first_byte_but(rest, is_plain) {
        folded.push_str(&rest[..plain]);
        rest = fold_first(&rest[plain..], &mut folded);
    }
    if rest.len() == text.len() { Cow::Borrowed(text) } else { Cow::Owned(folded + rest) }
}

/// Where the first byte stands that fails `test`. A whole block is tested at once, in vectors.
#[inline]
pub(crate) fn first_byte_but(text: &str, test: impl Fn(u8) -> bool) -> Option<usize> {
    const BLOCK: usize = 32;
    let passes = |block: &&[u8; BLOCK]| block.iter().fold(true, |all, &byte| all & test(byte));
    let start = BLOCK * text.as_bytes().as_chunks().0.iter().take_while(passes).count();
    text.as_bytes()[start..].iter().position(|&byte| !test(byte)).map(|offset| start + offset)
}

/// Folds the first character or escape of `text`, and returns the rest.
fn fold_first<'a>(text: &'a str, folded: &mut String) -> &'a str {
    if let Some((escape, meaning)) = ESCAPES.iter().find(|(escape, _)| text.starts_with(escape)) {
        folded.push_str(meaning);
        return &text[escape.len()..];
    }
    if let Some(colour) = text.strip_prefix("\x1b[")
        && let Some(rest) = colour.trim_start_matches(|c| matches!(c, '0'..=';')).strip_prefix('m')
    {
        return rest;
    }
    let mut symbols = text.chars();
    let (symbol, rest) = match unicode_escape(text) {
        Some(escaped) => escaped,
        None => (symbols.next().unwrap_or_default(), symbols.as_str()),
    };
    match symbol {
        '\r' if ["\n", "\r\n", "\r\r\n"].iter().any(|end| rest.starts_with(end)) => {}
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => folded.push('\n'),
        '\0' | '\x1a' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => {}
        '\x0c' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => {}
        // Only the marks for left to right: the others change what a person sees.
        '\u{202a}' | '\u{202c}' | '\u{202d}' | '\u{2066}' | '\u{2069}' => {}
        '←' => folded.push_str("<-"),
        '“' | '”' | '„' | '‟' | '″' | '«' | '»' | '「' | '」' | '『' | '』' => {
            folded.push('"')
        }
        '‘' | '’' | '‚' | '‛' | '′' | '´' => folded.push('\''),
        '。' | '｡' | '·' | '・' | '∙' | '⋅' | '•' => folded.push('.'),
        '⋯' => folded.push_str("..."),
        '、' => folded.push(','),
        '【' => folded.push('['),
        '】' => folded.push(']'),
        '‐'..='–' | '−' => folded.push('-'),
        '│' | '┃' | '║' | '¦' => folded.push('|'),
        '─'..='╿' => folded.push('~'),
        // Accents stay on their letters, which would otherwise count as two cells.
        _ if symbol.is_alphabetic() && !('Ａ'..='ｚ').contains(&symbol) => folded.push(symbol),
        _ => decompose_compatible(symbol, |part| folded.push(part)),
    }
    rest
}

/// Reads `\u2656` from the start of a text.
fn unicode_escape(text: &str) -> Option<(char, &str)> {
    let (digits, rest) = text.strip_prefix("\\u")?.split_at_checked(4)?;
    let symbol = char::from_u32(u32::from_str_radix(digits, 16).ok()?)?;
    (!symbol.is_control()).then_some((symbol, rest))
}

/// What to do with a line that is all comment.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Comments {
    Skip,
    Read,
}

/// Removes comments, or only their margins. A comment after other text always goes.
pub(super) fn uncomment<A: Alphabet>(text: &str, comments: Comments) -> Cow<'_, str> {
    let hash_is_cell = A::symbol('#').is_some();
    let is_mark = |byte: u8| b"/*>-%".contains(&byte) || (byte == b'#' && !hash_is_cell);
    let has_remark = || text.match_indices(" # ").any(|(start, _)| ends_literal(&text[..start]));
    if !text.bytes().any(is_mark) && !has_remark() {
        return Cow::Borrowed(text);
    }
    let mut kept = String::with_capacity(text.len());
    let (mut in_block, mut after_prompt) = (false, false);
    let (mut lines, mut above) = (text.split('\n').peekable(), "");
    while let Some(line) = lines.next() {
        let neighbours = [mem::replace(&mut above, line), lines.peek().unwrap_or(&"")];
        if !in_block && is_row_with_mark::<A>(line, neighbours) {
            kept.extend([line, "\n"]);
            continue;
        }
        // Python's prompt for a line that goes on would read as three cells.
        let continued = line.strip_prefix("... ").filter(|_| after_prompt);
        after_prompt = continued.is_some() || line.starts_with(">>>");
        let line = continued.unwrap_or(line);
        let (body, is_comment) = without_margin(line, hash_is_cell);
        if !is_comment || comments == Comments::Read {
            let mut rest = without_remark(body, hash_is_cell);
            loop {
                let split = rest.split_once(if in_block { "*/" } else { "/*" });
                let part = split.map_or(rest, |(before, _)| before);
                if !in_block || comments == Comments::Read {
                    kept.push_str(part);
                }
                let Some((_, after)) = split else { break };
                (rest, in_block) = (after, !in_block);
            }
        }
        kept.push('\n');
    }
    Cow::Owned(kept)
}

/// Whether a line that looks like a comment is rather a row whose first cell is wrong: it has only
/// cells after its mark, and stands beside a row that has no mark.
fn is_row_with_mark<A: Alphabet>(line: &str, neighbours: [&str; 2]) -> bool {
    let cells = |text: &str| {
        let mut symbols = text.chars().filter(|symbol| !" \t,;|".contains(*symbol));
        symbols.try_fold(0, |count, symbol| A::symbol(symbol).map(|_| count + 1))
    };
    let rest =
        line.trim_start().strip_prefix(|mark| "#%*".contains(mark) && A::symbol(mark).is_none());
    let width = rest.and_then(cells).filter(|_| A::EMPTY.is_some()).map(|count| count + 1);
    width.is_some_and(|width| {
        width > 3 && neighbours.into_iter().any(|row| cells(row) == Some(width))
    })
}

/// Strips the marks of a comment, a quotation or a list from the start of a line, and says
/// whether one of them made it a comment.
fn without_margin(line: &str, hash_is_cell: bool) -> (&str, bool) {
    let (mut body, mut is_comment) = (line, false);
    loop {
        let text = body.trim_start();
        let (length, comments) = match text.as_bytes() {
            [b'/', b'/', b'/' | b'!', ..] => (3, true),
            [b'/', b'/', ..] | [b'-', b'-', b' ', ..] => (2, true),
            [b'#', ..] if !hash_is_cell => (1, true),
            [b'%', ..] => (1, true),
            [b'>', ..] => (1, false),
            // A bullet stands before a whole row, never before a single cell.
            [b'-', b' ', ..] if text.chars().nth(3).is_some_and(|c| !c.is_whitespace()) => {
                (1, false)
            }
            [b'*', b' ', ..] | [b'*'] => (1, false),
            [b'*', b'[' | b'"' | b',' | b']', ..] => (1, false),
            _ => return (body, is_comment),
        };
        body = &text[length..];
        is_comment |= comments;
    }
}

/// Cuts a comment from the end of a line.
fn without_remark(line: &str, hash_is_cell: bool) -> &str {
    let line = line.split_once("//").filter(|(_, rest)| !rest.contains("*/")).map_or(line, |s| s.0);
    let Some((code, remark)) = line.split_once(" #").or_else(|| line.split_once(" <-")) else {
        return line;
    };
    // A `#` among cells is a cell, if only a wrong one. A remark follows a literal or has words.
    let has_words = remark.split_whitespace().any(|word| {
        word.len() > 1 && word.chars().all(char::is_alphanumeric) && !word.starts_with(['x', 'X'])
    });
    let is_remark = ends_literal(code) || has_words || (!hash_is_cell && code.ends_with(' '));
    if is_remark { code } else { line }
}

fn ends_literal(code: &str) -> bool {
    code.trim_end_matches([' ', ',']).ends_with([']', ')', '}', '"', '\''])
}

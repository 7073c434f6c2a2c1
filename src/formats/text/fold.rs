//! One spelling for each mark. Line numbers stay as they were.

use std::borrow::Cow;

/// Stands for a written `\n`, which ends a row but not a line.
pub const ROW_BREAK: char = '\x1e';

/// Escapes of JSON and Markdown, entities and tags of HTML, by what they stand for.
const ESCAPES: &[(&[&str], &str)] = &[
    (&["\\\\"], "\\\\"),
    (&["\\n", "<br>", "<br/>", "<br />"], "\x1e"),
    (&["\\r"], ""),
    (&["\\t"], "\t"),
    (&["&quot;", "&#34;", "<td>"], "\""),
    (&["&#39;", "&#x27;", "&apos;"], "'"),
    (&["&nbsp;", "<pre>", "</pre>", "<code>", "</code>", "</b>"], " "),
    (&["<tr>"], "["),
    (&["</tr>"], "]"),
    (&["</td>"], "\" "),
];

/// Rewrites typographic, full-width and escaped marks in ASCII, ends each line with `\n`, and
/// drops what a person cannot see. Emoji stay whole.
pub fn fold(text: &str) -> Cow<'_, str> {
    let is_plain = |byte: u8| {
        matches!(byte, b' '..=b'~' | b'\n' | b'\t') && !matches!(byte, b'\\' | b'&' | b'<')
    };
    let (mut folded, mut rest) = (String::new(), text);
    while let Some(plain) = first_byte_but(rest, is_plain) {
        folded.push_str(&rest[..plain]);
        rest = fold_first(&rest[plain..], &mut folded);
    }
    if rest.len() == text.len() { Cow::Borrowed(text) } else { Cow::Owned(folded + rest) }
}

/// Where the first byte stands that fails `test`. A whole block is tested at once, in vectors.
#[inline]
pub fn first_byte_but(text: &str, test: impl Fn(u8) -> bool) -> Option<usize> {
    const BLOCK: usize = 32;
    let passes = |block: &&[u8; BLOCK]| block.iter().fold(true, |all, &byte| all & test(byte));
    let start = BLOCK * text.as_bytes().as_chunks().0.iter().take_while(passes).count();
    text.as_bytes()[start..].iter().position(|&byte| !test(byte)).map(|offset| start + offset)
}

/// Keyboards differ on whether a symbol is followed by the mark that makes an emoji of it.
pub fn without_selectors(word: &str) -> &str {
    word.trim_end_matches(['\u{fe0e}', '\u{fe0f}'])
}

/// Folds the first character or escape of `text`, and returns the rest.
fn fold_first<'a>(text: &'a str, folded: &mut String) -> &'a str {
    for (escapes, meaning) in if text.starts_with(['\\', '&', '<']) { ESCAPES } else { &[] } {
        if let Some(rest) = escapes.iter().find_map(|escape| text.strip_prefix(escape)) {
            folded.push_str(meaning);
            return rest;
        }
    }
    // Without its end, `<b>` may be a label.
    if let Some(rest) = text.strip_prefix("<b>")
        && rest[..rest.floor_char_boundary(80)].contains("</b>")
    {
        return rest;
    }
    if let Some(colour) = text.strip_prefix("\x1b[")
        && let Some(rest) = colour.trim_start_matches(|c| matches!(c, '0'..=';')).strip_prefix('m')
    {
        return rest;
    }
    let mut symbols = text.chars();
    let first = || (symbols.next().unwrap_or_default(), symbols.as_str());
    let (symbol, rest) = escaped(text).unwrap_or_else(first);
    match symbol {
        '\r' if rest.bytes().take(4).find(|byte| !b"\r\0".contains(byte)) == Some(b'\n') => {}
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => folded.push('\n'),
        '\0' | '\x0c' | '\x1a' | '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}' => {}
        // Only the marks for left to right: the others change what a person sees.
        '\u{200e}' | '\u{202a}' | '\u{202c}' | '\u{202d}' | '\u{2066}' | '\u{2069}' => {}
        '←' => folded.push_str("<-"),
        '→' => folded.push_str("->"),
        '“'..='‟' | '″' | '«' | '»' | '「'..='』' => folded.push('"'),
        '‘'..='‛' | '′' | '´' => folded.push('\''),
        '。' | '｡' | '·' | '・' | '∙' | '⋅' | '•' => folded.push('.'),
        '…' | '⋯' => folded.push_str("..."),
        '、' => folded.push(','),
        '【' => folded.push('['),
        '】' => folded.push(']'),
        '‐'..='–' | '−' => folded.push('-'),
        '│' | '┃' | '║' | '¦' => folded.push('|'),
        '─'..='╿' => folded.push('~'),
        '！'..='～' => folded.extend(char::from_u32(u32::from(symbol) - 0xfee0)),
        _ => folded.push(if symbol.is_whitespace() && symbol != '\n' { ' ' } else { symbol }),
    }
    rest
}

/// Reads `\[` or `\u2656` from the start of a text. An emoji takes two such escapes.
fn escaped(text: &str) -> Option<(char, &str)> {
    let rest = text.strip_prefix('\\')?;
    if let Some(mark) = rest.chars().next().filter(|mark| "\"'[]._/\n".contains(*mark)) {
        return Some((mark, &rest[1..]));
    }
    [6, 12].into_iter().filter(|_| rest.starts_with('u')).find_map(|length| {
        let (escape, rest) = text.split_at_checked(length)?;
        let symbol: char = serde_json::from_str(&format!("\"{escape}\"")).ok()?;
        (!symbol.is_control()).then_some((symbol, rest))
    })
}

//! A FEN inside other text: a sentence, a link, a line of code, or a command of UCI.

use std::borrow::Cow;

use super::fen;
use crate::board::Piece;
use crate::formats::text::fold;

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";

/// Whether a line has a word that is meant as a FEN, right or wrong.
pub(super) fn has_fen(line: &str) -> bool {
    let could_be_slash = |byte: u8| matches!(byte, b'/' | b'%' | b'\\' | 0x80..);
    (line.bytes().any(could_be_slash) || line.contains("startpos"))
        && fens(&plain_fens(&fold(line))).next().is_some()
}

/// Rewrites `startpos`, the FEN of a link, and one that is set with spaces or chess symbols.
pub(super) fn plain_fens(line: &str) -> Cow<'_, str> {
    if let Some(rest) = line.trim().trim_start_matches("position ").strip_prefix("startpos")
        && (rest.is_empty() || rest.starts_with(" moves ") || rest.trim_start().starts_with(';'))
    {
        return format!("{START}{rest}").into();
    }
    // A full stop after a FEN ends the sentence, but one after rows of dots is a cell.
    let ends_in_fen = |text: &&str| {
        let word = text.rsplit(' ').next().unwrap_or_default();
        word.contains('/') && !word.contains('.') && word.contains(|c: char| c.is_ascii_digit())
    };
    let mut line =
        Cow::Borrowed(line.trim_end().strip_suffix('.').filter(ends_in_fen).unwrap_or(line));
    let is_link = line.contains("://") || line.contains("fen=");
    let escapes = [("%2F", "/"), ("%2f", "/"), ("%20", " "), ("_", " "), ("+", " ")];
    // Crazyhouse, which has a pocket in brackets, marks a promoted piece with a tilde.
    let tilde = line.contains('[').then_some(("~", ""));
    let escapes = escapes.into_iter().filter(|_| is_link).chain(tilde);
    for (written, meant) in escapes.chain([(" / ", "/")]) {
        if line.contains(written) {
            line = line.replace(written, meant).into();
        }
    }
    if !line.is_ascii() {
        line = line.chars().map(|c| Piece::from_char(c).map_or(c, Piece::letter)).collect();
    }
    line
}

/// The rest of a line from each word that is meant as a FEN, right or wrong.
pub(super) fn fens(line: &str) -> impl Iterator<Item = &[u8]> {
    let is_boundary = |byte: &u8| *byte <= b' ' || b",;:=\"'`|()[]{}<>*#".contains(byte);
    let mut offset = 0;
    line.as_bytes().split(is_boundary).filter_map(move |word| {
        let start = offset;
        offset += word.len() + 1;
        Some(&line.as_bytes()[start + placement_start(word)?..])
    })
}

/// Where a placement starts in a word, which may be the path of a link.
fn placement_start(word: &[u8]) -> Option<usize> {
    let is_fen = |byte: &&u8| b"12345678KQRBNPkqrbnp./".contains(byte);
    let rows = |text: &[u8]| text.iter().filter(|&&byte| byte == b'/').count() + 1;
    if rows(word) < 3 {
        return None;
    }
    let mut start = word.iter().take_while(|&&byte| byte == b'/').count();
    if start > 0 {
        let host_and_path = word[start..].split_inclusive(|&byte| byte == b'/');
        let is_name = |part: &&[u8]| part.iter().filter(|byte| !is_fen(byte)).count() > 1;
        start += host_and_path.take_while(is_name).map(<[u8]>::len).sum::<usize>();
    }
    let text = &word[start..];
    let is_mostly_fen = text.iter().filter(is_fen).count() * 4 >= text.len() * 3;
    // Dates have slashes and digits too.
    let is_date = rows(text) < 5 && !text.iter().any(u8::is_ascii_alphabetic);
    // Rows of dots are a diagram, which may have its rows mended, unless they read as they are.
    let is_diagram = !text.iter().any(u8::is_ascii_digit) && fen::try_parse(text).is_none();
    (rows(text) >= 3 && is_mostly_fen && !is_date && !is_diagram).then_some(start)
}

/// Whether a line changes a board, as `position fen ... moves e2e4` and `b[3][4] = 'p'` do.
pub(super) fn changes_board(line: &str) -> bool {
    let commands = ["position fen ", "position startpos ", "startpos "];
    let is_command = commands.iter().any(|command| line.trim_start().starts_with(command));
    let plays_moves = is_command && line.contains(" moves ");
    let sets_cell = line.split_once("] =").is_some_and(|(target, value)| {
        matches!(target.as_bytes(), [.., b'0'..=b'7', b']', b'[', b'0'..=b'7'])
            && matches!(value.trim_start().as_bytes(), [b'"' | b'\'', _, b'"' | b'\'', ..])
    });
    plays_moves || sets_cell
}

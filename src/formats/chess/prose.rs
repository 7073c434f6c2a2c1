//! What a line of other text says about a position: a FEN inside it, whose move it is, or
//! that the board is not to be taken as it is drawn.

use std::borrow::Cow;

use super::fen;
use crate::board::{Board, Piece, Side};

/// Rewrites the FEN of a link, and of a page that sets it with spaces or chess symbols.
pub(super) fn plain_fens(line: &str) -> Cow<'_, str> {
    // A full stop after a FEN ends the sentence, but one after rows of dots is a cell.
    let ends_in_fen = |text: &&str| {
        let word = text.rsplit(' ').next().unwrap_or_default();
        word.contains('/') && !word.contains('.') && word.contains(|c: char| c.is_ascii_digit())
    };
    let mut line =
        Cow::Borrowed(line.trim_end().strip_suffix('.').filter(ends_in_fen).unwrap_or(line));
    let is_link = line.contains("://") || line.contains("fen=");
    let escapes = [("%2F", "/"), ("%2f", "/"), ("%20", " "), ("_", " "), ("+", " ")];
    for (written, meant) in escapes.into_iter().filter(|_| is_link).chain([(" / ", "/")]) {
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
    let is_diagram = !text.iter().any(u8::is_ascii_digit) && fen::parse(text, 1).is_err();
    (rows(text) >= 3 && is_mostly_fen && !is_date && !is_diagram).then_some(start)
}

/// Whether a line changes a board, as `position fen ... moves e2e4` and `b[3][4] = 'p'` do.
pub(super) fn changes_board(line: &str) -> bool {
    let plays_moves = line.trim_start().starts_with("position fen ") && line.contains(" moves ");
    let sets_cell = line.split_once("] =").is_some_and(|(target, value)| {
        matches!(target.as_bytes(), [.., b'0'..=b'7', b']', b'[', b'0'..=b'7'])
            && matches!(value.trim_start().as_bytes(), [b'"' | b'\'', _, b'"' | b'\'', ..])
    });
    plays_moves || sets_cell
}

/// Whether a line lists the files from h to a, or says that a board is seen from Black's side.
pub(super) fn shows_blacks_view(line: &str) -> bool {
    const SIGNS: [&str; 5] =
        ["hgfedcba", "blacksview", "blacksperspective", "blackspointofview", "fromblacks"];
    let mut letters = String::from_iter(line.chars().filter(char::is_ascii_alphabetic));
    letters.make_ascii_lowercase();
    SIGNS.iter().any(|sign| letters.contains(sign))
}

/// The side that a line says is to move, as in `Black to play` or `turn: b`.
pub(super) fn turn(line: &str) -> Option<Side> {
    let line = line.to_lowercase();
    let words: Vec<_> =
        line.split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty()).collect();
    let side = |word: &str| match word {
        "white" => Some(Side::White),
        "black" => Some(Side::Black),
        _ => None,
    };
    let in_english = (0..words.len()).find_map(|index| match words[index..] {
        ["turn" | "side" | "stm", "w", ..] | ["to", "move", "w"] => Some(Side::White),
        ["turn" | "side" | "stm", "b", ..] | ["to", "move", "b"] => Some(Side::Black),
        ["turn" | "side" | "stm", name, ..]
        | ["to", "move" | "play", name, ..]
        | [name, "to", "move" | "play" | "win" | "mate" | "capture", ..]
        | [name, "s", "turn" | "move", ..]
        | [name, "moves" | "plays"]
        | [name, "moves" | "plays", "first" | "next", ..] => side(name),
        _ => None,
    });
    let in_chinese = |colour: &str| {
        ["先", "方先", "方走", "棋先", "棋走"]
            .iter()
            .any(|verb| line.contains(&format!("{colour}{verb}")))
    };
    in_english
        .or_else(|| (!line.is_ascii() && in_chinese("白")).then_some(Side::White))
        .or_else(|| (!line.is_ascii() && in_chinese("黑")).then_some(Side::Black))
}

/// The fields of a FEN on a line of their own, as under a diagram: `b` or `b KQkq e3 0 1`.
pub(super) fn lone_fields(line: &str) -> Option<fen::Fen<'_>> {
    let line = line.trim_matches(' ');
    let could_be_row = line.contains('\t') || line.split_whitespace().nth(6).is_some();
    let fen = fen::fields(Board::default(), line.as_bytes()).ok()?;
    let has_only_counters = fen.rest.iter().all(|byte| byte.is_ascii_digit() || *byte == b' ');
    (matches!(line.split(' ').next(), Some("w" | "b")) && has_only_counters && !could_be_row)
        .then_some(fen)
}

//! FEN: `PLACEMENT [SIDE [CASTLING [EN_PASSANT]]]`.
//!
//! The placement is eight ranks parted by `/`, and may end in a crazyhouse pocket such as `[Pb]`.
//! What follows the en passant square has no bearing on captures, and is left to the caller.

use std::array;
use std::fmt::{self, Write};

use super::reading::Draft;
use crate::base::words::excerpt;
use crate::board::{Board, Piece, Position, Side, Square};
use crate::model::{Place, ReadError, ReadErrorKind};

/// What a cell may hold, to end the sentence "expected ...".
pub(super) const CELL: &str = "a piece (KQRBNP for White, kqrbnp for Black) or an empty square";

/// The FEN at the start of a text.
pub(super) struct Fen<'a> {
    pub position: Position,
    pub has_turn: bool,
    pub has_en_passant: bool,
    pub castling: &'a [u8],
    /// A move counter that came in the field of the en passant square.
    pub counter: &'a [u8],
    pub rest: &'a [u8],
}

/// Reads the FEN that starts `text`, which stands on `line`.
#[inline]
pub(super) fn parse(text: &[u8], line: usize) -> Result<Fen<'_>, ReadError> {
    let (board, rest) = placement(text).ok_or_else(|| placement_fault(text, line))?;
    fields(board, rest).map_err(|kind| kind.on_line(line))
}

/// As [`parse`], without the work of finding a fault.
#[inline]
pub(super) fn try_parse(text: &[u8]) -> Option<Fen<'_>> {
    placement(text).and_then(|(board, rest)| fields(board, rest).ok())
}

/// What a byte of a placement writes in its cell, and how many cells it takes: none if unknown.
#[derive(Clone, Copy)]
struct Code {
    flags: u8,
    cells: u8,
}

/// The flags of a slash. No piece has them, since they name both sides.
const SLASH: u8 = 0xff;

static CODES: [Code; 256] = {
    let mut codes = [Code { flags: 0, cells: 0 }; 256];
    let mut byte = 0_u8;
    while byte < 128 {
        let (flags, cells) = match (byte, Piece::from_char(byte as char)) {
            (_, Some(piece)) => (Board::flags(piece), 1),
            (b'1'..=b'8', _) => (0, byte - b'0'),
            (b'.', _) => (0, 1),
            (b'/', _) => (SLASH, 1),
            _ => (0, 0),
        };
        codes[byte as usize] = Code { flags, cells };
        byte += 1;
    }
    codes
};

fn ends_placement(byte: u8) -> bool {
    matches!(
        byte,
        0..=b' ' | b',' | b';' | b'|' | b'"' | b'\'' | b'`' | b')' | b']' | b'}' | b'<' | b'#'
    )
}

/// Pieces, digits and slashes come in no order that a CPU could predict, so the loop treats them
/// all alike. It spreads them over rows of nine cells, in which a slash must be just the ninth:
///
/// ```text
/// 3p4/pp1R4/...    ->    ...p..../pp.R..../...
/// ```
///
/// If anything is wrong, [`placement_fault`] finds out what.
#[inline]
fn placement(text: &[u8]) -> Option<(Board, &[u8])> {
    let (mut cells, mut length) = ([0; 128], 0);
    let mut rest = text;
    while let [byte, tail @ ..] = rest
        && let code = CODES[usize::from(*byte)]
        && code.cells > 0
    {
        cells[length % 128] = code.flags;
        length += usize::from(code.cells);
        rest = tail;
    }
    // A piece in a pocket is dropped on an empty square, so it never captures.
    if let [b'[', pocket @ ..] = rest {
        let pieces = pocket.iter().take_while(|byte| b"QRBNPqrbnp-".contains(byte)).count();
        rest = pocket[pieces..].strip_prefix(b"]")?;
    }
    let (rows, _) = cells.as_chunks::<9>();
    // Some programs end the last row with a slash too.
    let is_whole = length == 71 + usize::from(rows[7][8] == SLASH)
        && rows[..7].iter().all(|row| row[8] == SLASH)
        && rest.first().is_none_or(|&byte| ends_placement(byte));
    let board = Board::from_flags(array::from_fn(|row| array::from_fn(|cell| rows[row][cell])));
    let stray_slashes = board.side(Side::White) & board.side(Side::Black);
    (is_whole && stray_slashes.is_empty()).then_some((board, rest))
}

#[cold]
fn placement_fault(text: &[u8], line: usize) -> ReadError {
    let written = text.split(|&byte| ends_placement(byte)).next().unwrap_or_default();
    let written = String::from_utf8_lossy(written);
    let rows = || written.strip_suffix('/').unwrap_or(&written).split('/');
    for (index, row) in rows().enumerate() {
        let place = Place::line(line).in_row(index);
        let mut cells = 0;
        for symbol in row.chars() {
            let code = u8::try_from(symbol).map(|byte| CODES[usize::from(byte)]);
            let Some(code) = code.ok().filter(|code| code.cells > 0) else {
                let found = excerpt(&symbol.to_string());
                let kind = ReadErrorKind::UnknownCell { found, expected: CELL };
                return kind.at(place.in_cell(cells));
            };
            cells += usize::from(code.cells);
        }
        if cells != 8 {
            return ReadErrorKind::Width(cells).at(place.in_cell(cells.min(8)));
        }
    }
    let height = rows().count();
    ReadErrorKind::Height(height).at(Place::line(line).in_row(height.min(9) - 1))
}

/// Reads the side to move, the castling rights and the en passant square, as far as they go.
#[inline]
pub(super) fn fields(board: Board, text: &[u8]) -> Result<Fen<'_>, ReadErrorKind> {
    let position = Position::new(board, Side::White);
    let (has_turn, has_en_passant, castling, counter) = Default::default();
    let mut fen = Fen { position, has_turn, has_en_passant, castling, counter, rest: text };
    // A spreadsheet may have given each field a column.
    let separator = match text {
        [mark @ (b',' | b';' | b'|'), b'w' | b'b', rest @ ..]
        | [mark @ (b',' | b';' | b'|'), b' ', b'w' | b'b', rest @ ..]
            if rest.first().is_none_or(|next| next == mark) =>
        {
            *mark
        }
        _ => b' ',
    };
    let quote = |word| excerpt(&String::from_utf8_lossy(word));

    let Some(word) = fen.next_word(separator) else { return Ok(fen) };
    fen.position.turn = match word {
        b"w" | b"W" | b"white" | b"White" => Side::White,
        b"b" | b"B" | b"black" | b"Black" => Side::Black,
        _ => return Err(ReadErrorKind::Turn(quote(word))),
    };
    fen.has_turn = true;
    if word.len() > 1 && fen.rest.starts_with(b" to ") {
        return Ok(fen);
    }

    let Some(word) = fen.next_word(separator) else { return Ok(fen) };
    let is_right =
        |byte: &u8| matches!(byte.to_ascii_lowercase(), b'k' | b'q' | b'a'..=b'h' | b'-');
    if word.len() > 4 || !word.iter().all(is_right) {
        return Err(ReadErrorKind::Castling(quote(word)));
    }
    fen.castling = word;

    // The move counter may follow at once, as in `w - -1 12`, or stand in this field's place.
    let Some(word) = fen.next_word(separator) else { return Ok(fen) };
    let (name, counter) = match word {
        [b'-', counter @ ..] => (None, counter),
        [file @ b'A'..=b'z', rank @ (b'3' | b'6'), counter @ ..] => (Some([*file, *rank]), counter),
        _ => (None, word),
    };
    (fen.has_en_passant, fen.counter) = (true, counter);
    fen.position.en_passant = name.and_then(Square::from_name);
    if name.is_some() != fen.position.en_passant.is_some()
        || !counter.iter().all(u8::is_ascii_digit)
    {
        return Err(ReadErrorKind::EnPassant(quote(word)));
    }
    Ok(fen)
}

impl<'a> Fen<'a> {
    #[inline]
    pub(super) fn draft(&self, line: usize) -> Draft {
        let Self { position, has_turn, has_en_passant, .. } = *self;
        Draft { has_turn, has_en_passant, ..Draft::new(position, line) }
    }

    /// Takes the next field, unless punctuation or the end of the line comes first.
    #[inline]
    fn next_word(&mut self, separator: u8) -> Option<&'a [u8]> {
        let is_space = |&&byte: &&u8| byte == separator || matches!(byte, b' ' | b'\t' | b'\0');
        let text = &self.rest[self.rest.iter().take_while(is_space).count()..];
        let is_inside = |&&byte: &&u8| !ends_field(byte);
        let (word, rest) = text.split_at(text.iter().take_while(is_inside).count());
        self.rest = rest;
        (!word.is_empty()).then_some(word)
    }
}

fn ends_field(byte: u8) -> bool {
    ends_placement(byte) || matches!(byte, b'(' | b'.' | b'/' | b'*' | b'&')
}

/// FEN, with no castling rights and with the move counters of a new game.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut gap = 0;
        for square in Square::all() {
            let (piece, ends_row) = (self.board.piece_at(square), square.column() == 7);
            gap += usize::from(piece.is_none());
            if gap > 0 && (piece.is_some() || ends_row) {
                write!(f, "{}", std::mem::take(&mut gap))?;
            }
            if let Some(piece) = piece {
                f.write_char(piece.letter())?;
            }
            if ends_row && square.row() < 7 {
                f.write_char('/')?;
            }
        }
        let turn = if self.turn == Side::White { 'w' } else { 'b' };
        match self.en_passant.filter(|square| matches!(square.row(), 2 | 5)) {
            Some(square) => write!(f, " {turn} - {square} 0 1"),
            None => write!(f, " {turn} - - 0 1"),
        }
    }
}

//! FEN, and the start of an EPD record.
//!
//! The fields after the placement may be missing. What follows the en passant square, be it move
//! counters or EPD operations, has no bearing on captures and is left to the caller.

use std::fmt::{self, Write};

use super::diagram::Pieces;
use super::{ReadError, ReadErrorKind};
use crate::board::{Bitboard, Board, Piece, Position, Side, Square};
use crate::formats::text::{Alphabet, Place, TextErrorKind, excerpt};

/// The FEN at the start of a text.
pub(super) struct Fen<'a> {
    pub position: Position,
    /// Whether it names the side to move.
    pub has_turn: bool,
    pub rest: &'a [u8],
}

/// Reads the FEN that starts `text`, which stands on `line`.
#[inline]
pub(super) fn parse(text: &[u8], line: usize) -> Result<Fen<'_>, ReadError> {
    let (board, rest) = placement(text).ok_or_else(|| placement_fault(text, line))?;
    fields(board, rest).map_err(|kind| kind.at(Place::line(line)))
}

/// What a byte of a placement does.
#[derive(Clone, Copy)]
struct Code {
    /// The set that it adds its square to: a piece's index, or one past them that is ignored.
    set: u8,
    /// How many cells it fills.
    cells: u8,
    ends_row: bool,
    is_known: bool,
}

static CODES: [Code; 256] = {
    let unknown = Code { set: 12, cells: 0, ends_row: false, is_known: false };
    let known = Code { is_known: true, ..unknown };
    let mut codes = [unknown; 256];
    let mut byte = 0_u8;
    while byte < 128 {
        codes[byte as usize] = match (byte, Piece::from_char(byte as char)) {
            (_, Some(piece)) => Code { set: piece.index() as u8, cells: 1, ..known },
            (b'1'..=b'8', _) => Code { cells: byte - b'0', ..known },
            (b'.', _) => Code { cells: 1, ..known },
            (b'/', _) => Code { ends_row: true, ..known },
            _ => unknown,
        };
        byte += 1;
    }
    codes
};

/// The bit of each cell, in reading order.
static BITS: [u64; 64] = {
    let mut bits = [0; 64];
    let mut cell = 0;
    while let Some(square) = Square::at(cell / 8, cell % 8) {
        bits[cell] = 1 << square.index();
        cell += 1;
    }
    bits
};

fn ends_placement(byte: u8) -> bool {
    byte <= b' ' || b",;\"'`|)]}<#".contains(&byte)
}

/// Pieces, digits and slashes come in no order that a CPU could predict, so the loop treats them
/// all alike, and only notes that something is wrong. [`placement_fault`] finds out what.
#[inline]
fn placement(text: &[u8]) -> Option<(Board, &[u8])> {
    let mut sets = [Bitboard::EMPTY; 16];
    let (mut cell, mut row_end, mut is_ragged) = (0, 8, false);
    let mut rest = text;
    while let [byte, tail @ ..] = rest
        && let code = CODES[usize::from(*byte)]
        && code.is_known
    {
        sets[usize::from(code.set % 16)].0 |= BITS[cell % 64];
        cell += usize::from(code.cells);
        is_ragged |= code.ends_row & (cell != row_end);
        row_end += 8 * usize::from(code.ends_row);
        rest = tail;
    }
    // Some programs end the last row with a slash too.
    let is_whole = cell == 64 && row_end >= 64 && !is_ragged;
    let board = Board::from_sets(*sets.first_chunk()?);
    (is_whole && rest.first().is_none_or(|&byte| ends_placement(byte))).then_some((board, rest))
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
            let Some(code) = code.ok().filter(|code| code.is_known) else {
                let found = excerpt(&symbol.to_string());
                let kind = TextErrorKind::UnknownCell { found, expected: Pieces::EXPECTED };
                return kind.at(place.in_cell(cells)).into();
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
    let mut fen = Fen { position: Position::new(board, Side::White), has_turn: false, rest: text };
    // A spreadsheet may have given each field a column.
    let separator = match text {
        [mark @ (b',' | b';' | b'|'), b'w' | b'b', rest @ ..]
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

    // The move counter may follow at once, as in `w - -1 12`, or stand in this field's place.
    let Some(word) = fen.next_word(separator) else { return Ok(fen) };
    let (name, counter) = match word {
        [b'-', counter @ ..] => (None, counter),
        [file @ b'A'..=b'z', rank @ (b'3' | b'6'), counter @ ..] => (Some([*file, *rank]), counter),
        _ => (None, word),
    };
    fen.position.en_passant = name.and_then(Square::from_name);
    if name.is_some() != fen.position.en_passant.is_some()
        || !counter.iter().all(u8::is_ascii_digit)
    {
        return Err(ReadErrorKind::EnPassant(quote(word)));
    }
    Ok(fen)
}

impl<'a> Fen<'a> {
    /// Takes the next field, unless punctuation or the end of the line comes first.
    #[inline]
    fn next_word(&mut self, separator: u8) -> Option<&'a [u8]> {
        let is_space = |&&byte: &&u8| byte == separator || matches!(byte, b' ' | b'\t' | b'\0');
        let text = &self.rest[self.rest.iter().take_while(is_space).count()..];
        let is_inside = |&&byte: &&u8| byte.is_ascii_alphanumeric() || !ends_field(byte);
        let (word, rest) = text.split_at(text.iter().take_while(is_inside).count());
        self.rest = rest;
        (!word.is_empty()).then_some(word)
    }
}

fn ends_field(byte: u8) -> bool {
    ends_placement(byte) || b"(./*&".contains(&byte)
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

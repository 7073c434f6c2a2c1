//! The chess position of the part Captures.

use queenside::board::{Board, Piece, Position, Role, Side, Square};
use queenside::captures::{self, RookMethod};
use queenside::formats::chess::{PositionFormat, read_position};
use queenside::render::Picture;
use serde::Deserialize;
use serde_json::json;

use crate::reply::{Reply, format_named};

#[derive(Deserialize)]
pub struct View {
    fen: String,
    /// `rook`, `captures`, `threats`, or the name of a square. Without one, the position decides.
    show: Option<String>,
}

/// The board is drawn even if the question has no answer, so that it can be mended by hand.
pub fn board(View { fen, show }: View) -> Reply {
    let position: Position = fen.parse()?;
    let usual = if is_rook_exercise(&position.board) { "rook" } else { "captures" };
    let show = show.as_deref().unwrap_or(usual);
    let shown = picture(&position, show);
    let bare = Picture::position(&position.board);
    let checks = [Side::White, Side::Black].map(|side| check(&position, side));
    let en_passant = captures::legal_captures(&position).filter(|it| it.taken != it.to);
    let en_passant =
        en_passant.map(|it| format!("the pawn on {} can take {} en passant", it.from, it.taken));
    Ok(json!({
        "show": show,
        "drawing": shown.as_ref().unwrap_or(&bare),
        "fault": shown.as_ref().err().map(|refusal| &refusal.message),
        "notes": Vec::from_iter(checks.into_iter().flatten().chain(en_passant)),
        "isWhitesTurn": position.turn == Side::White,
    }))
}

/// Whether it has one white rook, and only the bishops and pawns of the classic exercise besides.
fn is_rook_exercise(board: &Board) -> bool {
    let mut pieces = board.occupied().iter().filter_map(|square| board.piece_at(square));
    pieces.all(|piece| "RBp".contains(piece.letter()))
        && captures::rook(board, RookMethod::default()).is_ok()
}

fn check(position: &Position, side: Side) -> Option<String> {
    let king = position.board.king(side)?;
    let attackers = captures::attacks(position, king).attackers().to_string().replace(' ', " and ");
    (!attackers.is_empty())
        .then(|| format!("the {side} king on {king} is in check from {attackers}"))
}

fn picture(position: &Position, show: &str) -> Reply<Picture> {
    let board = &position.board;
    Ok(match show {
        "rook" => Picture::rook(board, &captures::rook(board, RookMethod::default())?),
        "captures" => Picture::captures(position, captures::legal_captures(position)),
        "threats" => Picture::threats(position),
        square => Picture::attacks(position, square.parse()?),
    })
}

#[derive(Deserialize)]
pub struct Change {
    fen: String,
    change: Edit,
}

#[derive(Deserialize)]
#[serde(untagged, rename_all_fields = "camelCase")]
enum Edit {
    /// A piece that is there already is taken away.
    Put {
        square: String,
        piece: Option<char>,
    },
    Turn {
        is_whites_turn: bool,
    },
}

/// The FEN after an edit. It keeps its counters, and the castling rights that still have their pieces.
pub fn change(Change { fen, change }: Change) -> Reply {
    let reading = read_position(&fen)?;
    let (before, mut position) = (reading.whole_fen(&fen), reading.position);
    match change {
        Edit::Put { square, piece } => {
            let (square, piece): (Square, _) = (square.parse()?, piece.and_then(Piece::from_char));
            let was = position.board.piece_at(square);
            position.board.set(square, piece.filter(|&piece| was != Some(piece)));
        }
        Edit::Turn { is_whites_turn } => {
            position.turn = if is_whites_turn { Side::White } else { Side::Black };
        }
    }
    let after = position.to_string();
    let [before, mut fields] = [&before, &after].map(|fen| Vec::from_iter(fen.split(' ')));
    let rights = before[2].replace(|right| !may_castle(&position.board, right), "");
    fields[2] = if rights.is_empty() { "-" } else { &rights };
    fields[4..].copy_from_slice(&before[4..]);
    Ok(fields.join(" ").into())
}

/// Whether the king and the rook of a right are on their first rank. Chess960 may name the file.
fn may_castle(board: &Board, right: char) -> bool {
    let (side, row) = if right.is_ascii_uppercase() { (Side::White, 7) } else { (Side::Black, 0) };
    let Some(king) = board.king(side).filter(|king| king.row() == row) else { return false };
    let rooks = board.squares_of(Piece::new(side, Role::Rook));
    rooks.iter().filter(|rook| rook.row() == row).any(|rook| match right.to_ascii_lowercase() {
        'k' => rook.column() > king.column(),
        'q' => rook.column() < king.column(),
        file => rook.to_string().starts_with(file),
    })
}

#[derive(Deserialize)]
pub struct Paste {
    text: String,
    format: String,
}

pub fn read(Paste { text, format }: Paste) -> Reply {
    let format: Option<PositionFormat> = format_named(&format)?;
    let reading = format.map_or_else(|| read_position(&text), |format| format.read(&text))?;
    let warnings = reading.warnings.iter().map(ToString::to_string).chain(reading.passed_over());
    Ok(json!({ "fen": reading.whole_fen(&text), "warnings": Vec::from_iter(warnings) }))
}

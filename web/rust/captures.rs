//! The chess position of the part Captures.

use queenside::board::{Piece, Position, Side, Square};
use queenside::captures::{self, RookMethod};
use queenside::formats::chess::{PositionFormat, read_position};
use queenside::render::Picture;
use serde::Deserialize;
use serde_json::json;

use crate::reply::{Reply, format_named};

#[derive(Deserialize)]
pub struct View {
    fen: String,
    /// `rook`, `captures`, `threats`, or the name of a square.
    show: String,
}

/// The board is drawn even if the question has no answer, so that it can be mended by hand.
pub fn board(View { fen, show }: View) -> Reply {
    let position: Position = fen.parse()?;
    let shown = picture(&position, &show);
    let bare = Picture::position(&position.board);
    Ok(json!({
        "drawing": shown.as_ref().unwrap_or(&bare),
        "fault": shown.as_ref().err().map(|refusal| &refusal.message),
        "isWhitesTurn": position.turn == Side::White,
    }))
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

pub fn change(Change { fen, change }: Change) -> Reply {
    let mut position: Position = fen.parse()?;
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
    Ok(position.to_string().into())
}

#[derive(Deserialize)]
pub struct Paste {
    text: String,
    format: String,
}

pub fn read(Paste { text, format }: Paste) -> Reply {
    let format: Option<PositionFormat> = format_named(&format)?;
    let reading = format.map_or_else(|| read_position(&text), |format| format.read(&text))?;
    let warnings = Vec::from_iter(reading.warnings.iter().map(ToString::to_string));
    let has_lone_rook = captures::rook(&reading.position.board, RookMethod::default()).is_ok();
    Ok(json!({
        "fen": reading.position.to_string(), "warnings": warnings, "hasLoneRook": has_lone_rook,
    }))
}

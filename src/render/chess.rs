//! Pictures of the answers about chess.

use super::picture::{Coordinates, Mark, Picture, Spot, Stroke};
use crate::base::words::{capitalised, counted};
use crate::board::{Bitboard, Board, Position, Square};
use crate::captures::{self, Attacks, Capture, Ray, RookAnswer};
use crate::model::Shape;

impl Picture {
    /// The pieces of a chess position, and nothing else.
    pub fn position(board: &Board) -> Self {
        let mut picture = Self::empty(Shape::square_of(8), Coordinates::Chess);
        for square in board.occupied() {
            picture.cell(spot(square)).piece = board.piece_at(square);
        }
        picture
    }

    /// The rook's four rays on `board`, and what stops each.
    ///
    /// ```
    /// use queenside::captures::{RookMethod, rook};
    /// use queenside::render::Picture;
    ///
    /// let board = "8/3p4/8/3R3p/8/8/3B4/8".parse()?;
    /// let svg = Picture::rook(&board, &rook(&board, RookMethod::default())?).svg();
    /// assert!(svg.contains("Down: stopped by the white bishop on d2."));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rook(board: &Board, answer: &RookAnswer) -> Self {
        let pawns = counted(answer.count(), "pawn");
        let mut picture = Self::rays(board, answer.rook, &answer.rays);
        let note = |ray: &Ray| capitalised(&format!("{}: {}.", ray.direction, ending(ray)));
        picture.notes = answer.rays.iter().map(note).collect();
        picture.titled(format!("The rook on {} can capture {pawns}", answer.rook))
    }

    /// An arrow for each of `captures`, and a mark on those of their victims that hang.
    pub fn captures(position: &Position, captures: impl IntoIterator<Item = Capture>) -> Self {
        let mut picture = Self::position(&position.board);
        let (mut names, mut last) = (Vec::new(), None);
        for capture in captures {
            // The promotions of one capture share its arrow.
            if last.replace((capture.from, capture.to)) != Some((capture.from, capture.to)) {
                picture.join(spot(capture.from), spot(capture.to), Stroke::Attack);
            }
            picture.mark(spot(capture.taken), Mark::Captured);
            if captures::attacks(position, capture.taken).hanging {
                picture.mark(spot(capture.taken), Mark::Hanging);
            }
            names.push(capture.to_string());
        }
        picture.notes.push(names.join(" "));
        let title = format!("{} to move: {}", position.turn, counted(names.len(), "capture"));
        picture.titled(capitalised(&title))
    }

    /// Every piece that bears on `square`, directly or by x-ray, and the pins that involve them.
    pub fn attacks(position: impl Into<Position>, square: Square) -> Self {
        let position = &position.into();
        let (board, found) = (&position.board, captures::attacks(position, square));
        let mut picture = Self::position(board);
        picture.mark(spot(square), Mark::Subject);
        let groups = match found.piece {
            Some(_) => [
                ("Attacked from", found.attackers(), Stroke::Attack),
                ("Defended from", found.defenders(), Stroke::Defence),
            ],
            None => [
                ("White attacks it from", found.white, Stroke::Attack),
                ("Black attacks it from", found.black, Stroke::Attack),
            ],
        };
        let rarer = [
            ("Attacked en passant from", found.en_passant, Stroke::Attack),
            ("X-rays from", found.xray, Stroke::XRay),
        ];
        let rarer = rarer.into_iter().filter(|(_, sources, _)| !sources.is_empty());
        for (words, sources, stroke) in groups.into_iter().chain(rarer) {
            picture.join_all(sources, square, stroke);
            let sources = if sources.is_empty() { "nowhere".into() } else { sources.to_string() };
            picture.notes.push(format!("{words} {sources}."));
        }
        picture.show_if_hanging(&found);
        picture.show_pins(board, found.white | found.black | square);
        picture.titled(match found.piece {
            Some(piece) => format!("The {piece} on {square}"),
            None => format!("The empty square {square}"),
        })
    }

    /// The hanging and pinned pieces of the whole board, and what attacks them.
    pub fn threats(position: impl Into<Position>) -> Self {
        let position = &position.into();
        let board = &position.board;
        let mut picture = Self::position(board);
        let all = board.occupied().iter().map(|square| captures::attacks(position, square));
        let hanging: Vec<Attacks> = all.filter(|found| found.hanging).collect();
        for found in &hanging {
            picture.join_all(found.attackers() | found.en_passant, found.square, Stroke::Attack);
            picture.show_if_hanging(found);
        }
        picture.show_pins(board, board.occupied());
        let pins = counted(captures::pins(board).count(), "pin");
        picture.titled(format!("{}, {pins}", counted(hanging.len(), "hanging piece")))
    }

    /// Some of a rook's rays, without words.
    pub(super) fn rays(board: &Board, rook: Square, rays: &[Ray]) -> Self {
        let mut picture = Self::position(board);
        let from @ (row, column) = spot(rook);
        for ray in rays {
            let (down, across) = ray.direction.offset();
            let length = ray.path.len() as isize + 1;
            let end = (row + length * down, column + length * across);
            let (stroke, mark) = match (ray.capture(), ray.blocker) {
                (Some(_), _) => (Stroke::Attack, Some(Mark::Captured)),
                (None, Some(_)) => (Stroke::Stopped, Some(Mark::Blocker)),
                (None, None) => (Stroke::ToEdge, None),
            };
            picture.join(from, end, stroke);
            if let Some(mark) = mark {
                picture.mark(end, mark);
            }
        }
        picture
    }

    fn join_all(&mut self, sources: Bitboard, target: Square, stroke: Stroke) {
        for source in sources {
            self.join(spot(source), spot(target), stroke);
        }
    }

    fn show_if_hanging(&mut self, found: &Attacks) {
        if let (true, Some(piece)) = (found.hanging, found.piece) {
            self.mark(spot(found.square), Mark::Hanging);
            self.notes.push(format!("The {piece} on {} hangs.", found.square));
        }
    }

    /// Shows the pins by or of the pieces on `squares`.
    fn show_pins(&mut self, board: &Board, squares: Bitboard) {
        for pin in captures::pins(board) {
            let (pinner, pinned, king) = (pin.pinner, pin.pinned, pin.king);
            if squares.contains(pinner) || squares.contains(pinned) {
                self.mark(spot(pinned), Mark::Pinned);
                self.join(spot(pinner), spot(king), Stroke::Pin);
                self.notes.push(format!("{pinner} pins {pinned} to the king on {king}."));
            }
        }
    }
}

/// What ends a ray, in words.
pub(super) fn ending(ray: &Ray) -> String {
    match (ray.capture(), ray.blocker) {
        (Some(square), _) => format!("captures the pawn on {square}"),
        (None, Some((square, piece))) => format!("stopped by the {piece} on {square}"),
        (None, None) => "reaches the edge".into(),
    }
}

pub(super) fn spot(square: Square) -> Spot {
    (square.row() as isize, square.column() as isize)
}

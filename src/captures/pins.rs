//! Pieces that shield their king.

use crate::board::attacks::{attacks_to, screens};
use crate::board::{Board, Side, Square};

/// A piece that cannot leave a line without exposing its king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Pin {
    /// The bishop, rook or queen that pins.
    pub pinner: Square,
    /// The piece in its way.
    pub pinned: Square,
    /// The king behind that piece.
    pub king: Square,
}

/// Every pin to a king, first of the white pieces and then of the black.
///
/// A side with no king, or with several, has no pins.
///
/// ```
/// let board = "4k3/3n4/8/1B6/8/8/8/4K3".parse()?;
/// let pin = queenside::captures::pins(&board).next().unwrap();
/// assert_eq!(format!("{} pins {} to {}", pin.pinner, pin.pinned, pin.king), "b5 pins d7 to e8");
/// # Ok::<(), queenside::formats::chess::ReadError>(())
/// ```
pub fn pins(board: &Board) -> impl Iterator<Item = Pin> {
    let kings = [Side::White, Side::Black].map(|side| Some((side, board.king(side)?)));
    kings.into_iter().flatten().flat_map(move |(side, king)| {
        let occupied = board.occupied();
        let checkers = move |occupied| attacks_to(board, king, occupied) & board.side(!side);
        let shields = screens(king, occupied) & board.side(side);
        let pinners = checkers(occupied - shields) - checkers(occupied);
        // Most boards have no pin, and are done here.
        shields.iter().take_while(move |_| !pinners.is_empty()).filter_map(move |pinned| {
            Some(Pin { pinner: (checkers(occupied - pinned) & pinners).first()?, pinned, king })
        })
    })
}

//! Pieces that shield their king.

use crate::board::attacks::attacks_to;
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
    [Side::White, Side::Black].into_iter().flat_map(move |side| {
        board.side(side).iter().filter_map(move |pinned| {
            let king = board.king(side)?;
            let checkers = |occupied| attacks_to(board, king, occupied) & board.side(!side);
            let uncovered = checkers(board.occupied() - pinned) - checkers(board.occupied());
            Some(Pin { pinner: uncovered.first()?, pinned, king })
        })
    })
}

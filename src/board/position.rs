//! A board in the middle of a game.

use super::{Board, Side, Square};

/// All that decides which captures are possible. Castling never captures, so it is left out.
///
/// It is parsed from any spelling that [`read_position`](crate::formats::chess::read_position)
/// takes, and displayed as FEN.
///
/// ```
/// use queenside::board::{Position, Side};
///
/// let position: Position = "4k3/8/8/8/3Pp3/8/8/4K2R b K d3 0 1".parse()?;
/// assert_eq!(position.turn, Side::Black);
/// assert_eq!(position.to_string(), "4k3/8/8/8/3Pp3/8/8/4K2R b - d3 0 1");
/// # Ok::<(), queenside::formats::chess::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Position {
    /// The pieces.
    pub board: Board,
    /// The side to move.
    pub turn: Side,
    /// The square that a pawn has just passed in a double step. It is ignored unless it is empty
    /// and such a pawn stands beyond it.
    pub en_passant: Option<Square>,
}

impl Position {
    /// A position in which no pawn can be taken en passant.
    pub fn new(board: Board, turn: Side) -> Self {
        Self { board, turn, en_passant: None }
    }
}

/// The board with White to move.
impl From<&Board> for Position {
    fn from(board: &Board) -> Self {
        Self::new(*board, Side::White)
    }
}

/// Lets a function take a reference to a board or to a position.
impl From<&Position> for Position {
    fn from(position: &Position) -> Self {
        *position
    }
}

//! Squares, pieces and boards.
//!
//! Nothing here checks that a board could arise in a game: it may have no king, or five.
//! [`formats::chess`](crate::formats::chess) reads boards from text.

pub(crate) mod attacks;
mod bitboard;
mod direction;
mod piece;
mod position;
mod setup;
mod square;

pub use bitboard::Bitboard;
pub use direction::Direction;
pub use piece::{Piece, Role, Side};
pub use position::Position;
pub use setup::Board;
pub use square::Square;

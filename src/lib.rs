//! Exact answers about pieces on a chessboard.

pub mod board;
pub mod captures;
pub mod formats;
pub mod queens;

//! Text to values and back.

pub mod chess;
pub mod queens;
pub mod text;

//! Exact answers about pieces on a chessboard.

pub mod board;
pub mod captures;
mod control;
pub mod formats;
pub mod journal;
pub mod queens;
pub mod render;
mod simd;

pub use captures::num_rook_captures;
pub use control::{Control, Stopped};
pub use queens::classic::{solve_n_queens, total_n_queens};
pub use simd::Simd;

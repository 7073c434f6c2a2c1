//! Pictures of answers, for a terminal or as SVG, and pages that replay a search.

mod chess;
mod error;
mod heat;
#[cfg(feature = "playground")]
pub(crate) mod live;
mod names;
mod page;
mod palette;
mod picture;
mod pieces;
mod queens;
mod regions;
mod svg;
mod terminal;
mod text;

pub use error::Error;
pub use page::{MAX_REPLAY_STEPS, replay_page, search_page, seeded_replay_page, walk_page};
pub use picture::Picture;
pub use terminal::Terminal;

/// The largest board that can be drawn. Past it, a square is too small to make out.
pub const MAX_PICTURE_SIZE: usize = 100;

/// The most boards on one [sheet](Picture::sheet). All 92 solutions for n = 8 fit.
pub const MAX_SHEET_BOARDS: usize = 100;

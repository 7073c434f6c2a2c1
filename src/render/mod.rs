//! Pictures of answers, for a terminal or as SVG, booklets to print, and pages that replay a search.

mod booklet;
mod chess;
mod heat;
mod live;
mod mend;
mod names;
mod page;
mod palette;
mod picture;
mod problem;
mod regions;
#[cfg(not(target_family = "wasm"))]
mod save;
mod svg;
mod terminal;
mod text;

pub use booklet::Booklet;
pub use page::{replay_page, walk_page};
pub use palette::Palette;
pub use picture::Picture;
#[cfg(not(target_family = "wasm"))]
pub use save::save;
pub use terminal::Terminal;

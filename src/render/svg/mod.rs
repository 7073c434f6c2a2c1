//! Draws pictures as SVG.
//!
//! Each file brings its own paper, so it reads the same on light and dark pages.

mod board;
mod legend;
mod shapes;
mod sheet;

pub(super) use board::layers;
pub(super) use legend::legend;
use sheet::Sheet;

use super::{Error, MAX_SHEET_BOARDS, Picture};
use crate::board::Role;

/// The sides of boards in pixels: alone, on a sheet with notes under them, and on a bare sheet.
const LARGE_BOARD: usize = 384;
const MEDIUM_BOARD: usize = 272;
const SMALL_BOARD: usize = 160;

impl Picture {
    /// The picture as a whole SVG file.
    pub fn svg(&self) -> String {
        self.svg_for_page(&self.title, &[])
    }

    /// Several pictures as one SVG file, in rows under `title`.
    ///
    /// # Errors
    /// If there are more than [`MAX_SHEET_BOARDS`].
    pub fn sheet(title: &str, pictures: &[Self]) -> Result<String, Error> {
        if pictures.len() > MAX_SHEET_BOARDS {
            return Err(Error::TooManyBoards);
        }
        let is_bare = |picture: &Self| picture.notes.is_empty() && !picture.has_regions();
        let side = if pictures.iter().all(is_bare) { SMALL_BOARD } else { MEDIUM_BOARD };
        Ok(Sheet::new(title, pictures, side).finish(title, &[]))
    }

    /// The picture as an element of a page, whose script may add pieces of these `roles`.
    pub(super) fn svg_for_page(&self, description: &str, roles: &[Role]) -> String {
        Sheet::new("", std::slice::from_ref(self), LARGE_BOARD).finish(description, roles)
    }
}

/// Blank puzzles under their `rule`, and their solutions apart.
pub(super) fn booklet(rule: &str, blank: Vec<Picture>, solved: Vec<Picture>) -> String {
    let pictures = [blank, solved].concat();
    Sheet::in_halves([rule, "Solutions"], &pictures, [LARGE_BOARD, SMALL_BOARD]).finish(rule, &[])
}

/// The definition of every piece.
#[cfg(feature = "playground")]
pub(super) fn all_definitions() -> String {
    let is_fairy = |name| Role::ALL.iter().all(|role| role.to_string() != name);
    let fairies = crate::pieces::Kind::ALL.iter().copied().filter(|kind| is_fairy(kind.name()));
    let pieces = Role::ALL.into_iter().map(shapes::piece_definition);
    pieces.chain(fairies.map(shapes::fairy_definition)).chain([shapes::STAR.into()]).collect()
}

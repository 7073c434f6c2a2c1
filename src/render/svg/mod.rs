//! Draws pictures as SVG.
//!
//! Each file brings its own paper, so it reads the same on light and dark pages.

mod board;
mod legend;
mod shapes;
mod sheet;

use super::Picture;
use crate::board::Role;
use crate::model::{Error, Kind};
pub(super) use board::layers;
pub(super) use legend::legend;
use sheet::Sheet;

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
    /// If there are more than [`Self::MAX_SHEET_BOARDS`].
    pub fn sheet(title: &str, pictures: &[Self]) -> Result<String, Error> {
        Self::require_room(pictures.len())?;
        let is_bare = |picture: &Self| picture.notes.is_empty() && !picture.has_regions();
        let side = if pictures.iter().all(is_bare) { SMALL_BOARD } else { MEDIUM_BOARD };
        Ok(Sheet::new(title, pictures, side).finish(title, &[]))
    }

    /// Lets a caller learn, before making so many `boards`, whether one sheet holds them.
    ///
    /// # Errors
    /// If they are more than [`Self::MAX_SHEET_BOARDS`].
    pub fn require_room(boards: usize) -> Result<(), Error> {
        let limit = Self::MAX_SHEET_BOARDS;
        let refusal = || format!("too many boards: the limit for one sheet is {limit}");
        if boards <= limit { Ok(()) } else { Err(Error::Unsupported(refusal())) }
    }

    /// The SVG elements that the shapes of a serialised picture refer to, which a page needs once.
    pub fn definitions() -> String {
        let is_fairy = |name| Role::ALL.iter().all(|role| role.to_string() != name);
        let fairies = Kind::ALL.iter().copied().filter(|kind| is_fairy(kind.name()));
        let pieces = Role::ALL.into_iter().map(shapes::piece_definition);
        pieces.chain(fairies.map(shapes::fairy_definition)).chain([shapes::STAR.into()]).collect()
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

//! Why there is no picture.

use super::{MAX_PICTURE_SIZE, MAX_SHEET_BOARDS};

/// Why there is no picture.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The board is over [`MAX_PICTURE_SIZE`].
    #[error("n = {size} is too large: the limit for a picture is n = {MAX_PICTURE_SIZE}")]
    #[non_exhaustive]
    TooLarge {
        /// The size given.
        size: usize,
    },
    /// A sheet was given more than [`MAX_SHEET_BOARDS`].
    #[error("too many boards: the limit for one sheet is {MAX_SHEET_BOARDS}")]
    TooManyBoards,
}

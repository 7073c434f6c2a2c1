//! Finds a region puzzle in the pixels of a screenshot.
//!
//! | File | Job |
//! |---|---|
//! | `file` | From a PNG, JPEG or WebP to pixels |
//! | `pixels` | Colours and their measures |
//! | `patches`, `lattice`, `grid` | From patches of even colour to their spacing, and on to the board |
//! | `colours`, `walls` | The two ways to tell regions |
//! | `cover` | What may hide a part of the board |
//! | `marks`, `names` | The queens and the crosses; the names of the colours |
//! | `board` | Holds these against each other |
//!
//! Each step asks for a clear margin between one reading and the next, and refuses without it.

mod board;
mod colours;
mod cover;
#[cfg(feature = "image")]
mod file;
mod grid;
mod lattice;
mod marks;
mod names;
mod patches;
mod pixels;
mod walls;

pub use board::{SeenBoard, see};
#[cfg(feature = "image")]
pub use file::{decode, is_image};
pub use marks::Mark;
pub use pixels::Pixels;

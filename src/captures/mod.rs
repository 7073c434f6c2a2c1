//! What can take what.
//!
//! | Question | Answer |
//! |---|---|
//! | How many pawns can the rook capture? | [`rook`], [`num_rook_captures`](crate::num_rook_captures) |
//! | What can the side to move capture? | [`legal_captures`], [`pseudo_legal_captures`] |
//! | Who attacks a square, and does its piece hang? | [`attacks`] |
//! | Which piece pins which? | [`pins`] |

mod bearing;
pub(crate) mod classic;
mod exchange;
mod legal;
mod pins;
mod rays;
mod rook;
pub(crate) mod walk;

pub use bearing::{Attacks, attacks};
pub use legal::{Capture, Captures, legal_captures, pseudo_legal_captures};
pub use pins::{Pin, pins};
pub use rays::{Ray, RookAnswer};
pub use rook::{RookMethod, rook};

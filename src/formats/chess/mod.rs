//! Chess positions from text, and answers about them to text.
//!
//! [`read_position`] takes one board in any [`PositionFormat`], and [`Positions`] streams many.

// Each file uses only those above it.
//
// | File | Job |
// |---|---|
// | `format`, `reading` | The names of the formats, and what their readers give |
// | `fen`, `epd`, `embedded` | A FEN, the operations after it, and a FEN inside other text |
// | `conditions`, `turns` | A side to move that stands outside a FEN, and the board it is for |
// | `diagram`, `paste` | Drawn boards, and a text that has them among FEN and prose |
// | `json`, `list`, `csv`, `pgn` | The formats that hold many positions |
// | `reader` | The choice among them |
// | `batch`, `single`, `whole_fen`, `write` | What callers use |

mod batch;
mod conditions;
mod csv;
mod diagram;
mod embedded;
mod epd;
mod fen;
mod format;
mod json;
mod list;
mod paste;
mod pgn;
mod reader;
mod reading;
mod single;
mod turns;
mod whole_fen;
mod write;

pub use batch::Positions;
pub use format::PositionFormat;
pub use reading::{Reading, Warning};
pub use single::read_position;

#[doc(no_inline)]
pub use super::ReadError;

//! The grammars of other pieces and boards: grids of any shape, with a letter for each piece.

mod answer;
mod around;
mod grid;
mod problem;

pub use answer::{read_answer, read_own_json};
pub use around::sides;
pub use problem::read_grid;

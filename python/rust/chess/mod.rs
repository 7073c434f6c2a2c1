//! The questions about chess positions. Each takes microseconds once its position is read.

mod batch;
mod names;
mod position;
mod question;

pub use batch::Answers;
pub use position::Position;
pub use question::Question;

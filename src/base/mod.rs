//! What every other folder may use. Nothing here knows about boards.

mod bit_set;
mod bits;
mod control;
pub mod memory;
mod named;
mod portion;
mod printable;
mod random;
pub mod relay;
pub mod simd;
mod threads;
pub mod words;

pub(crate) use bit_set::BitSet;
pub use bits::Bits;
pub(crate) use bits::{ones, with_words};
pub use control::{Control, Stopped};
pub use named::Named;
pub(crate) use named::named_enum;
pub use portion::Portion;
pub(crate) use printable::is_unprintable;
pub use printable::{printable, printable_json};
pub(crate) use random::Random;
pub use simd::Simd;
pub use threads::on_threads;

//! The vector layer.

mod choice;

pub use choice::Simd;

//! One task of either method, and what it takes.

use super::lines::Lines;

/// The terms of a layer in which one class has these rows.
#[derive(Clone, Copy)]
pub struct Task {
    /// The place of its layer.
    pub layer: usize,
    pub rows: Lines,
    /// The tasks that it stands for, itself included.
    pub images: u32,
}

/// What one task takes on one thread, roughly.
#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    /// The seconds for the lists that it shares with the other tasks of its layer.
    pub preparing: f64,
    /// The memory that it needs, and the further memory that lets it work in one part.
    pub fixed_bytes: f64,
    pub table_bytes: f64,
}

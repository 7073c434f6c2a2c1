//! Raises `MemoryError` where Rust would abort the interpreter.

use std::hint::black_box;

use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use queenside::Stopped;

use crate::error::exception;

/// A system may refuse one huge allocation, and grant as much in parts.
const PART_BYTES: usize = 1 << 28;
/// A thread's stack, and the small allocations of a job.
const JOB_BYTES: usize = 8 << 20;
const ARENA_BYTES: usize = 136 << 20;

// What the readers take at most: for a byte, for a line or a list, and for a byte of any text.
const PER_BYTE: usize = 4;
const PER_ITEM: usize = 256;
const MOST_PER_BYTE: usize = 48;

/// Fails unless there is room to read `text`. The readers allocate in too many places to ask at
/// each. No page is touched, so this finds only a limit that makes allocations fail.
pub fn expect_to_read(text: &[u8]) -> PyResult<()> {
    let count = |mark: &u8| text.iter().filter(|&byte| byte == mark).count();
    let items = b"\n\r[({".iter().map(count).max().unwrap_or(0);
    let bytes = (PER_BYTE * text.len() + PER_ITEM * items).min(MOST_PER_BYTE * text.len());
    expect_room("reading this text", bytes)
}

/// Fails unless there is room for a task that takes so many `bytes`.
#[pyfunction]
pub fn expect_room(task: &str, bytes: usize) -> PyResult<()> {
    if can_allocate(bytes) {
        return Ok(());
    }
    let megabytes = bytes.div_ceil(1 << 20);
    Err(PyMemoryError::new_err(format!(
        "{task} may take {megabytes} MB of memory, which is not available"
    )))
}

/// Fails unless there is room to start a job on a thread of its own.
pub fn expect_to_start() -> PyResult<()> {
    if can_allocate(JOB_BYTES) { Ok(()) } else { Err(exception(Stopped::OutOfMemory.into())) }
}

/// Whether glibc can give a new thread an arena. Without one, each allocation takes a page.
pub fn has_room_for_arena() -> bool {
    can_allocate(ARENA_BYTES)
}

fn can_allocate(bytes: usize) -> bool {
    let mut parts = vec![Vec::<u8>::new(); bytes.div_ceil(PART_BYTES)];
    let each = bytes.div_ceil(parts.len().max(1));
    // The compiler would drop an allocation that nothing reads.
    black_box(&mut parts).iter_mut().all(|part| part.try_reserve_exact(each).is_ok())
}

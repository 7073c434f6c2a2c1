//! How much memory a thread may use, and how many threads the machine can hold.

use super::pieces::Pieces;
use crate::queens::{Error, Options};

/// The limits of one colour, on one thread. They change the speed, never the answer.
#[derive(Clone, Copy)]
pub struct Budget {
    /// The bytes of lists kept from one family to the next.
    pub lists: usize,
    /// The bytes of blocks kept from one list to the next.
    pub blocks: usize,
    /// The entries in one list. A class with more is joined in parts.
    pub entries: usize,
    /// The cells in a family's table. Past this, cache misses cost more than a family saves.
    pub cells: usize,
}

impl Budget {
    pub const USUAL: Self =
        Self { lists: 48 << 20, blocks: 32 << 20, entries: 1 << 21, cells: 1 << 22 };

    /// How many B's to join at once, if each has a table of `cells`. Two gain so much over one
    /// that they may overdraw the budget.
    pub fn family_size(&self, cells: usize) -> usize {
        match self.cells / cells.max(1) {
            8.. => 8,
            4.. => 4,
            _ if cells <= 4 * self.cells => 2,
            _ => 1,
        }
    }

    /// About the most that a thread holds while it counts this board.
    fn bytes_per_thread(&self, pieces: &Pieces) -> u64 {
        // An entry is 24 bytes while it is found, 16 in its list, and about 24 in filtered copies.
        let working = 64 * self.entries + 2 * (self.lists + self.blocks);
        // 16-bit cells suffice to n = 29. Beyond, a second pair of tables has 64-bit cells.
        let cell_bytes = if pieces.size() <= 29 { 2 } else { 2 + 8 };
        let tables = pieces.table_sizes().map(|cells| cells * self.family_size(cells));
        working as u64 + 2 * cell_bytes * tables.max().unwrap_or(0) as u64
    }
}

/// Below this size, a thread needs too little to be worth asking the system.
const SMALLEST_CHECKED: usize = 25;

/// The threads that `options` ask for, or as many of them as memory can hold.
pub fn affordable_threads(pieces: &Pieces, options: &Options) -> Result<usize, Error> {
    let available = (pieces.size() >= SMALLEST_CHECKED).then(available_memory).flatten();
    threads_within(available.unwrap_or(u64::MAX), pieces, options.thread_count())
}

pub(super) fn threads_within(available: u64, pieces: &Pieces, most: usize) -> Result<usize, Error> {
    let needed = Budget::USUAL.bytes_per_thread(pieces);
    match available / needed {
        0 => Err(Error::OutOfMemory { needed, available }),
        room => Ok(room.min(most as u64) as usize),
    }
}

fn available_memory() -> Option<u64> {
    let mut system = sysinfo::System::new();
    system.refresh_memory();
    // A container's own figure for free memory leaves out caches that it could drop.
    let limit = system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory);
    Some(system.available_memory().min(limit)).filter(|&bytes| bytes > 0)
}

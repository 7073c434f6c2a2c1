//! Allocations that fail with an error, where Rust's own would abort the caller's process.
//!
//! Memory ends in two ways. Past `ulimit -v`, an allocation fails. Past a cgroup's limit or the
//! machine's, it succeeds, and the process is killed on using it: only asking first helps there.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod other;

use std::cell::Cell;
use std::hint::black_box;

use bytemuck::Zeroable;

use crate::base::Stopped;

#[cfg(target_os = "linux")]
use self::linux as system;
#[cfg(not(target_os = "linux"))]
use self::other as system;

/// Small allocations cannot fail gently, so each large one must leave this much for them.
const SLACK: usize = 4 << 20;
/// An allocation of fewer bytes than this is not checked in advance.
pub const LARGE: usize = SLACK / 4;
/// From this size, using the memory takes far longer than asking the system about it.
const WORTH_ASKING: usize = 32 << 20;
/// The addresses that a thread takes before it holds anything: its stack, and glibc's arena.
const ADDRESSES_PER_THREAD: u64 = 68 << 20;

/// The bytes that this process can still take. A limit that cannot be found out is `u64::MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Room {
    /// The bytes that it can take without swapping.
    pub resident: u64,
    /// The bytes that it can take before it is killed.
    pub with_swap: u64,
    /// The bytes that it can take before an allocation fails.
    pub addresses: u64,
}

impl Room {
    pub const ENDLESS: Self = Self { resident: u64::MAX, with_swap: u64::MAX, addresses: u64::MAX };

    pub fn now() -> Self {
        system::room()
    }

    pub fn bytes(&self) -> u64 {
        self.resident.min(self.addresses)
    }

    /// How many threads fit, if each needs `bytes`. A lone thread is the caller's own.
    pub fn threads(&self, bytes: u64) -> u64 {
        let started = self.addresses / (bytes + ADDRESSES_PER_THREAD);
        started.max(1).min(self.bytes() / bytes.max(1))
    }
}

/// How many threads can start and still allocate a little.
pub fn most_threads() -> usize {
    let room = Room { addresses: system::addresses(), ..Room::ENDLESS };
    room.threads(SLACK as u64).clamp(1, usize::MAX as u64) as usize
}

/// Fails unless `bytes` can be allocated now, for a caller who takes them in many parts.
pub fn expect(bytes: usize) -> Result<(), Stopped> {
    if bytes < LARGE {
        return Ok(());
    }
    ask_system(bytes)?;
    probe(bytes.saturating_add(SLACK))
}

/// Fails when little memory is left. Call it in a loop of small allocations: under `ulimit -v`, a
/// thread without a glibc arena takes a page for each. With no limit the call is cheap.
pub fn watch() -> Result<(), Stopped> {
    thread_local!(static CALLS_TO_SKIP: Cell<u32> = const { Cell::new(0) });
    if let Some(fewer) = CALLS_TO_SKIP.get().checked_sub(1) {
        CALLS_TO_SKIP.set(fewer);
        return Ok(());
    }
    let is_limited = system::has_ulimit();
    CALLS_TO_SKIP.set(if is_limited { 16 } else { 4096 });
    if is_limited { probe(SLACK / 2) } else { Ok(()) }
}

/// Makes room for `more` items, as [`Vec::reserve`] does.
#[inline(always)]
pub fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<(), Stopped> {
    if items.capacity() - items.len() < more { grow(items, more) } else { Ok(()) }
}

#[inline(always)]
pub fn push<T>(items: &mut Vec<T>, item: T) -> Result<(), Stopped> {
    reserve(items, 1).map(|()| items.push(item))
}

/// Collects `len` items.
pub fn collect<T>(items: impl Iterator<Item = T>, len: usize) -> Result<Vec<T>, Stopped> {
    let mut collected = Vec::new();
    reserve(&mut collected, len)?;
    collected.extend(items);
    Ok(collected)
}

/// Zeros, whose pages the system provides only as they are used.
pub fn zeroed<T: Zeroable>(len: usize) -> Result<Vec<T>, Stopped> {
    expect(len.saturating_mul(size_of::<T>()))?;
    bytemuck::try_zeroed_vec(len).map_err(|()| Stopped::OutOfMemory)
}

#[cold]
fn grow<T>(items: &mut Vec<T>, more: usize) -> Result<(), Stopped> {
    let added = (items.len() + more - items.capacity()).saturating_mul(size_of::<T>());
    ask_system(added)?;
    // If doubling the capacity fails, a smaller growth may still fit.
    let grown =
        items.try_reserve(more).or_else(|_| items.try_reserve_exact(more + items.len() / 8));
    grown.map_err(|_| Stopped::OutOfMemory)?;
    if items.capacity() * size_of::<T>() < LARGE { Ok(()) } else { probe(SLACK) }
}

fn ask_system(bytes: usize) -> Result<(), Stopped> {
    let fits = bytes < WORTH_ASKING || bytes as u64 <= Room::now().with_swap;
    if fits { Ok(()) } else { Err(Stopped::OutOfMemory) }
}

fn probe(bytes: usize) -> Result<(), Stopped> {
    let mut unused = Vec::<u8>::new();
    // The compiler would drop an allocation that nothing reads.
    black_box(&mut unused).try_reserve_exact(bytes).map_err(|_| Stopped::OutOfMemory)
}

//! The free memory of systems other than Linux. Their swap grows on demand, or else they refuse an
//! allocation that they cannot honour.

use super::Room;

/// A browser does not tell what is free, and ends a page that takes too much.
#[cfg(target_family = "wasm")]
pub fn room() -> Room {
    Room { resident: 1 << 30, with_swap: 1 << 30, ..Room::ENDLESS }
}

#[cfg(not(target_family = "wasm"))]
pub fn room() -> Room {
    let mut system = sysinfo::System::new();
    system.refresh_memory();
    // sysinfo reports 0 on a system that it does not know.
    let resident = Some(system.available_memory()).filter(|&bytes| bytes > 0);
    Room { resident: resident.unwrap_or(u64::MAX), ..Room::ENDLESS }
}

pub fn has_ulimit() -> bool {
    false
}

pub fn addresses() -> u64 {
    u64::MAX
}

//! The free memory of systems other than Linux. Their swap grows on demand, or else they refuse an
//! allocation that they cannot honour.

use super::Room;

pub fn room() -> Room {
    let mut system = sysinfo::System::new();
    system.refresh_memory();
    // A system that sysinfo does not know has 0.
    let resident = Some(system.available_memory()).filter(|&bytes| bytes > 0);
    Room { resident: resident.unwrap_or(u64::MAX), ..Room::ENDLESS }
}

pub fn has_ulimit() -> bool {
    false
}

pub fn addresses() -> u64 {
    u64::MAX
}

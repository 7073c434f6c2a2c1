//! The memory that Linux leaves this process: the least of the machine's, that of each cgroup
//! above it, which is how Slurm, systemd and containers set limits, and its `ulimit`.

use std::fs;
use std::path::{Path, PathBuf};

use procfs_core::process::{MountInfo, Status};
use procfs_core::{FromRead, Meminfo, ProcessCGroups};
use rustix::process::{Resource, getrlimit};

use super::Room;

pub fn room() -> Room {
    Room { addresses: addresses(), ..Files(Path::new("/")).room() }
}

pub fn has_ulimit() -> bool {
    [Resource::As, Resource::Data].into_iter().any(|resource| getrlimit(resource).current.is_some())
}

/// The bytes of address space that `ulimit -v` and `ulimit -d` leave.
pub fn addresses() -> u64 {
    let left = |resource, kibibytes_used: fn(Status) -> Option<u64>| {
        let Some(limit) = getrlimit(resource).current else { return u64::MAX };
        let used = Status::from_file("/proc/self/status").ok().and_then(kibibytes_used);
        limit.saturating_sub(used.unwrap_or(0) << 10)
    };
    left(Resource::As, |status| status.vmsize).min(left(Resource::Data, |status| status.vmdata))
}

/// The names that one version of cgroups has for things.
struct Version {
    file_system: &'static str,
    /// Version 2 has one tree for all controllers.
    controller: Option<&'static str>,
    limit: &'static str,
    /// The limit past which a process is slowed to a crawl but not killed.
    throttle: Option<&'static str>,
    /// The figures of `memory.stat` that are in use, and are no cache that the kernel could drop.
    held: [&'static str; 2],
}

const VERSIONS: [Version; 2] = [
    Version {
        file_system: "cgroup",
        controller: Some("memory"),
        limit: "memory.limit_in_bytes",
        throttle: None,
        held: ["total_rss", "total_shmem"],
    },
    Version {
        file_system: "cgroup2",
        controller: None,
        limit: "memory.max",
        throttle: Some("memory.high"),
        held: ["anon", "shmem"],
    },
];

/// `/proc` and `/sys` under this root. Any file may be absent, and then sets no limit.
struct Files<'a>(&'a Path);

impl Files<'_> {
    fn room(&self) -> Room {
        let machine = Meminfo::from_file(self.0.join("proc/meminfo")).ok();
        let free = machine.as_ref().and_then(|machine| machine.mem_available).unwrap_or(u64::MAX);
        let (mut resident, mut unkilled) = (free, free);
        for version in &VERSIONS {
            for cgroup in self.cgroups(version).unwrap_or_default() {
                let left = |limit| left_in(&cgroup, limit, version.held);
                unkilled = unkilled.min(left(version.limit).unwrap_or(u64::MAX));
                resident = version.throttle.and_then(left).unwrap_or(u64::MAX).min(resident);
            }
        }
        Room {
            resident: resident.min(unkilled),
            with_swap: unkilled.saturating_add(machine.map_or(0, |machine| machine.swap_free)),
            ..Room::ENDLESS
        }
    }

    /// The folder of this process's cgroup, and those above it.
    fn cgroups(&self, version: &Version) -> Option<Vec<PathBuf>> {
        let memberships = ProcessCGroups::from_file(self.0.join("proc/self/cgroup")).ok()?.0;
        let own = memberships.iter().find(|cgroup| match version.controller {
            Some(wanted) => cgroup.controllers.iter().any(|name| name == wanted),
            None => cgroup.hierarchy == 0,
        })?;
        let mounts = fs::read(self.0.join("proc/self/mountinfo")).ok()?;
        let mounts = String::from_utf8_lossy(&mounts);
        let lines = mounts.lines().filter(|line| line.contains(version.file_system));
        let mounts = lines.filter_map(|line| MountInfo::from_line(line).ok()).filter(|mount| {
            mount.fs_type == version.file_system
                && version.controller.is_none_or(|name| mount.super_options.contains_key(name))
        });
        let folders = mounts.filter_map(|mount| {
            // A container has only its own part of the tree mounted.
            let below = Path::new(&own.pathname).strip_prefix(&mount.root).ok()?;
            let top = self.0.join(mount.mount_point.strip_prefix("/").ok()?);
            Some(below.ancestors().map(move |path| top.join(path)))
        });
        Some(folders.flatten().collect())
    }
}

/// The bytes left under the limit in the cgroup's file `limit`, unless that says `max`.
fn left_in(cgroup: &Path, limit: &str, held: [&str; 2]) -> Option<u64> {
    let limit: u64 = fs::read_to_string(cgroup.join(limit)).ok()?.trim().parse().ok()?;
    let figures = fs::read_to_string(cgroup.join("memory.stat")).unwrap_or_default();
    let figures = figures.lines().filter_map(|line| line.split_once(' '));
    let held =
        figures.filter(|(name, _)| held.contains(name)).map(|(_, bytes)| bytes.parse::<u64>());
    Some(limit.saturating_sub(held.flatten().sum()))
}

#[cfg(test)]
mod tests {
    use super::{Files, Room, fs};

    fn room(files: &[(&str, &str)]) -> Room {
        let root = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let path = root.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        Files(root.path()).room()
    }

    #[test]
    fn absent_or_senseless_files_set_no_limit() {
        assert_eq!(room(&[]), Room::ENDLESS);
        let names = ["meminfo", "self/cgroup", "self/mountinfo"];
        let names = names.map(|name| format!("proc/{name}"));
        for text in ["", "cgroup2\n", "MemTotal: much\n"] {
            assert_eq!(room(&names.each_ref().map(|name| (name.as_str(), text))), Room::ENDLESS);
        }
    }

    #[test]
    fn the_tightest_cgroup_above_the_process_counts_less_what_it_holds() {
        let job = room(&[
            ("proc/self/cgroup", "0::/slurm/job_7/step_0\n"),
            ("proc/self/mountinfo", "30 23 0:26 / /sys/fs/cgroup rw - cgroup2 cgroup2 rw\n"),
            ("sys/fs/cgroup/slurm/memory.max", "90000\n"),
            ("sys/fs/cgroup/slurm/job_6/memory.max", "10\n"),
            ("sys/fs/cgroup/slurm/job_7/memory.max", "5000\n"),
            ("sys/fs/cgroup/slurm/job_7/memory.high", "4000\n"),
            ("sys/fs/cgroup/slurm/job_7/memory.stat", "anon 300\nfile 3000\nshmem 20\n"),
            ("sys/fs/cgroup/slurm/job_7/step_0/memory.max", "max\n"),
        ]);
        assert_eq!(job, Room { resident: 3680, with_swap: 4680, ..Room::ENDLESS });
    }

    #[test]
    fn a_container_finds_its_part_of_a_version_1_tree() {
        let mounts = "31 23 0:27 /docker/a /sys/fs/cgroup/cpu ro - cgroup cgroup rw,cpu\n\
                      32 23 0:28 /docker/a /sys/fs/cgroup/memory ro - cgroup cgroup rw,memory\n";
        let container = room(&[
            ("proc/self/cgroup", "5:cpu:/docker/a\n4:memory:/docker/a/job\n0::/\n"),
            ("proc/self/mountinfo", mounts),
            ("sys/fs/cgroup/memory/memory.limit_in_bytes", "9000\n"),
            ("sys/fs/cgroup/memory/job/memory.limit_in_bytes", "7000\n"),
            ("sys/fs/cgroup/memory/job/memory.stat", "rss 1\ntotal_cache 900\ntotal_rss 50\n"),
        ]);
        assert_eq!(container.resident, 6950);
    }
}

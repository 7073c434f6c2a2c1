//! File systems that lack locks or syncs, and ones that fail. strace makes the system call answer
//! as they do.

use std::process::Command;

use assert_cmd::assert::{Assert, OutputAssertExt};
use predicates::str::contains;

use super::{Folder, PROGRAM, SIXTEEN, SIXTEEN_2, answer, first_lines, records};

const NO_LOCKS: &str =
    "warning: j: this file system has no locks, so see that only one count writes here\n";
const NO_SYNCS: &str =
    "warning: j: this file system cannot sync, so a power cut may lose more records\n";

fn count_with(fault: &str, folder: &Folder) -> Assert {
    let mut strace = Command::new("strace");
    strace.current_dir(&folder.0).args(["-f", "-o", "trace", "-e", &format!("inject={fault}")]);
    strace.args([PROGRAM, "count", "16", "--journal", "j"]).assert()
}

#[test]
#[ignore = "needs strace"]
fn what_a_file_system_lacks_is_one_warning() {
    for code in ["ENOLCK", "EOPNOTSUPP", "ENOSYS", "EINVAL", "ENOTTY", "524"] {
        // The first sync comes before the work, and the second after it.
        for (call, warning) in
            [("flock", NO_LOCKS), ("fdatasync", NO_SYNCS), ("fdatasync:when=2+", NO_SYNCS)]
        {
            let folder = Folder::new();
            let count = count_with(&format!("{call}:error={code}"), &folder);
            count.success().stdout(answer(16)).stderr(warning);
            assert_eq!(records(&folder.read("j")), records(SIXTEEN_2));
        }
    }
}

#[test]
#[ignore = "needs strace"]
fn a_resumed_count_warns_before_it_starts() {
    let folder = Folder::with("j", first_lines(SIXTEEN, 3));
    let expected = format!("{NO_LOCKS}{NO_SYNCS}resuming: the journal holds 1 of 34 pieces\n");
    count_with("flock,fdatasync:error=ENOSYS", &folder).success().stderr(expected);
}

#[test]
#[ignore = "needs strace"]
fn a_real_failure_stays_fatal() {
    for code in ["EIO", "ENOSPC", "EDQUOT", "EROFS", "ESTALE"] {
        for (call, action) in
            [("flock", "lock"), ("fdatasync", "write"), ("fdatasync:when=2+", "write")]
        {
            let count = count_with(&format!("{call}:error={code}"), &Folder::new());
            count.code(2).stdout("").stderr(contains(format!("error: cannot {action} j: ")));
        }
    }
}

//! Output replaces only a file of its own kind, and does so whole or not at all.

use std::fs;

use predicates::str::contains;
use queenside::queens::Problem;
use queenside::render::{Picture, save};

use super::{printed, queenside};
use crate::support::is_refused;

#[test]
fn a_page_replaces_only_an_empty_file_or_a_page_of_ours() {
    let folder = tempfile::tempdir().unwrap();
    let (path, page) = (folder.path().join("out"), printed(0, &mut queenside(&["explain", "6"])));
    let explain = || queenside(&["explain", "6", "-o"]).arg(&path).assert();
    for old in [String::new(), printed(0, &mut queenside(&["explain", "4"]))] {
        fs::write(&path, old).unwrap();
        explain().success();
        assert_eq!(fs::read_to_string(&path).unwrap(), page);
    }
    let picture = Picture::problem(&Problem::new(4)).unwrap().svg();
    let journal = include_bytes!("../journal/format-1/16.journal");
    for old in [journal, &b"<!doctype html><p>My page</p>"[..], b"\xff\0", picture.as_bytes()] {
        fs::write(&path, old).unwrap();
        explain().code(2).stderr(contains("is not a replay page"));
        assert_eq!(fs::read(&path).unwrap(), old);
    }
    assert!(is_refused(save(&path, "any text"), "choose another name"));
    assert_eq!(save(&path, &picture), Ok(()));
}

#[test]
fn man_pages_replace_only_their_own_kind() {
    let folder = tempfile::tempdir().unwrap();
    let write = || queenside(&["man", "--output"]).arg(folder.path()).assert();
    write().success();
    write().success();
    fs::write(folder.path().join("queenside.1"), "my notes").unwrap();
    write().code(2).stderr(contains("is not a man page"));
    assert_eq!(fs::read_to_string(folder.path().join("queenside.1")).unwrap(), "my notes");
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::PermissionsExt;
    use std::process::Command;

    use assert_cmd::assert::{Assert, OutputAssertExt};

    use super::*;

    fn in_shell(folder: &tempfile::TempDir, script: &str) -> Assert {
        let script = script.replace("queenside", "\"$0\"");
        let mut shell = Command::new("sh");
        shell.current_dir(folder).args(["-c", &script, env!("CARGO_BIN_EXE_queenside")]).assert()
    }

    #[test]
    fn standard_input_is_not_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        in_shell(&folder, "echo 6 > p.txt; queenside explain -o p.txt < p.txt").code(2);
        assert_eq!(fs::read_to_string(folder.path().join("p.txt")).unwrap(), "6\n");
    }

    #[test]
    fn a_failed_write_leaves_the_folder_as_it_was() {
        let folder = tempfile::tempdir().unwrap();
        in_shell(&folder, "queenside explain 4 -o old.html").success();
        let old = fs::read(folder.path().join("old.html")).unwrap();
        for name in ["old.html", "new.html"] {
            let script = format!("ulimit -f 8; queenside explain 6 -o {name}");
            in_shell(&folder, &script).code(2).stderr(contains(format!("cannot write {name}")));
            assert_eq!(fs::read(folder.path().join("old.html")).unwrap(), old);
            assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        }
    }

    #[test]
    fn links_permissions_and_devices_are_kept() {
        let folder = tempfile::tempdir().unwrap();
        let mode =
            |name| fs::metadata(folder.path().join(name)).unwrap().permissions().mode() & 0o777;
        in_shell(&folder, "umask 022; ln -s a.html b.html; queenside explain 4 -o b.html")
            .success();
        assert_eq!(mode("a.html"), 0o644);
        in_shell(&folder, "chmod 640 a.html; queenside explain 5 -o b.html; test -L b.html")
            .success();
        assert_eq!(mode("a.html"), 0o640);
        let page = fs::read_to_string(folder.path().join("a.html")).unwrap();
        in_shell(&folder, "queenside explain 5 -o /dev/stdout").success().stdout(page);
    }
}

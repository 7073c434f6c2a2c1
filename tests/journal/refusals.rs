//! Files and options that get exit code 2.

use std::fs;

use predicates::str::contains;

use super::{Folder, SEVENTEEN, SIXTEEN, SIXTEEN_2, answer, false_record, first_lines, sealed};

#[test]
fn a_file_that_cannot_be_this_journal_stays_untouched() {
    let utf16 = format!("\u{feff}{SIXTEEN}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let blocked = Vec::from_iter((0..1024).map(|square| [square / 32, square % 32]));
    let name = format!("method=other problem={}", serde_json::json!({"n": 32, "blocked": blocked}));
    let later = sealed(&name, &format!("queenside-journal format=2 {name}"));
    let files: [(Vec<u8>, &str); 14] = [
        (SEVENTEEN.into(), "j is a journal for n = 17 (line 1), and this count is for n = 16"),
        ([SIXTEEN, SEVENTEEN].concat().into(), "j is a journal for n = 17 (line 39)"),
        (SIXTEEN.replace("format=1", "format=3").into(), "j has journal format 3"),
        (SIXTEEN.replace("format=1", "format=2").into(), "j has a damaged header"),
        (SIXTEEN_2.replacen("16", "14", 1).into(), "j has a damaged header"),
        (later.into(), "j is the journal of a count that this release does not know"),
        ("queenside-journal format=12\n".into(), "j has journal format 12"),
        (SIXTEEN.replace("n=16", "n=15").into(), "j has a damaged header"),
        ("milk\neggs\n".into(), "j is not a queenside journal"),
        ("14772512".into(), "j is not a queenside journal"),
        (vec![0; 100_000], "j is not a queenside journal"),
        (SIXTEEN.split_once('\n').unwrap().1.into(), "j is not a queenside journal"),
        (SIXTEEN.replace('\n', "\r").into(), "j has lines that end in a bare carriage return"),
        (utf16, "j is UTF-16 text"),
    ];
    for (contents, message) in files {
        let folder = Folder::with("j", &contents);
        folder.write("sound", SIXTEEN);
        for command in ["count 16 --journal j", "merge sound j"] {
            folder.run(command).code(2).stdout("").stderr(contains(message));
            assert_eq!(fs::read(folder.path("j")).unwrap(), contents);
        }
    }
}

#[test]
fn a_count_does_not_go_on_from_records_that_disagree() {
    let journal = first_lines(SIXTEEN, 10) + &false_record(24).1;
    let folder = Folder::with("j", &journal);
    folder.run("count 16 --journal j").code(2).stdout("").stderr(contains("1 record disagrees"));
    assert_eq!(folder.read("j"), journal);
}

#[test]
fn a_journal_has_one_writer_and_a_dead_one_leaves_no_lock() {
    let folder = Folder::new();
    let mut first = folder.start("count 25 --journal j --threads 1");
    folder.wait_for_lines("j", 1, &mut first);
    for command in ["count 25 --journal j", "count 25 --journal ./j --shard 1/2"] {
        folder.run(command).code(2).stdout("").stderr(contains("j is in use"));
    }
    folder.run("merge j").code(1).stderr(contains("incomplete"));
    drop(first);
    assert!(!folder.read("j").contains("shard=1/2"));
    folder.run("count 25 --journal j --timeout 0").code(3);
}

#[test]
fn an_empty_file_becomes_a_journal() {
    let folder = Folder::with("j", "");
    folder.run("merge j").code(2).stderr(contains("nothing to merge"));
    folder.run("count 8 --journal j").success().stdout(answer(8));
}

#[test]
fn bad_usage_creates_no_file() {
    let folder = Folder::new();
    for (arguments, message) in [
        ("count 33 --journal j", "n = 33 is too large"),
        ("count Q.../..../..../.... --journal j", "plain boards only"),
        ("count 8 --journal j --limit 2", "--limit"),
        ("count 8 --journal j --method sets", "--method"),
        ("count 8 --shard 0/2", "--journal"),
        ("count 8 --journal j --shard 2/2", "0/8 to 7/8"),
        ("count 8 --journal j --shard -1/2", "0/8 to 7/8"),
        ("count 8 --journal j --shard 0/0", "0/8 to 7/8"),
        ("count 8 --journal j --shard 3", "0/8 to 7/8"),
        ("count 8 --journal absent/j", "cannot open absent/j"),
        ("count 8 --journal .", "not a regular file"),
        ("count 8 --piece 7", "three numbers"),
        ("count 8 --piece 2.0.9", "n = 8 has no piece 2.0.9"),
        ("count 8 --piece r2.0.9", "n = 8 has no piece r2.0.9; its pieces run from r0.0.0"),
        ("count 9 --piece r2.0.0", "n = 9 has no piece r2.0.0; its pieces run from 0.0.0"),
        ("count 8 --piece 2.0.0 --journal j", "cannot read j"),
        ("merge j", "cannot read j"),
    ] {
        folder.run(arguments).code(2).stdout("").stderr(contains(message));
        assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 0, "{arguments}");
    }
}

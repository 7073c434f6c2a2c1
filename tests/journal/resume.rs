//! A count that keeps a journal, and goes on from one.

use predicates::str::contains;
use queenside::Simd;

use super::{Folder, SIXTEEN, SIXTEEN_2, answer, first_lines, records};
use crate::known::UNIQUE;

#[test]
fn every_small_board_is_counted_and_merged() {
    let folder = Folder::new();
    for (n, unique) in UNIQUE.iter().enumerate().take(15) {
        folder.run(&format!("count {n} --journal {n}")).success().stdout(answer(n)).stderr("");
        folder.run(&format!("merge {n}")).success().stdout(answer(n)).stderr("");
        for command in [format!("count {n} --journal {n} --unique"), format!("merge {n} --unique")]
        {
            folder.run(&command).success().stdout(format!("{unique}\n"));
        }
    }
}

#[test]
fn a_unique_count_writes_the_same_records() {
    let folder = Folder::new();
    folder.run("count 16 --unique --journal j").success().stdout(format!("{}\n", UNIQUE[16]));
    assert_eq!(records(&folder.read("j")), records(SIXTEEN_2));
}

#[test]
fn any_back_end_and_thread_count_continues_a_journal() {
    let begun = first_lines(SIXTEEN, 30);
    for (simd, threads) in Simd::available().zip(1..) {
        let folder = Folder::with("j", &begun);
        folder
            .run(&format!("count 16 --journal j --simd {simd} --threads {threads}"))
            .success()
            .stdout(answer(16))
            .stderr(format!(
                "resuming: the journal holds {} of 34 pieces\n",
                records(&begun).len()
            ));
        let journal = folder.read("j");
        let added = journal.strip_prefix(&begun).unwrap();
        assert!(added.starts_with(&format!("run backend={simd} shard=0/1 ")), "{added}");
        assert_eq!(records(&journal), records(SIXTEEN));
    }
}

#[test]
fn a_finished_journal_is_only_read() {
    let folder = Folder::with("j", SIXTEEN);
    let json = "{\"n\":16,\"count\":\"14772512\",\"complete\":true}\n";
    folder.run("count 16 --journal j --format json").success().stdout(json);
    assert_eq!(folder.read("j"), SIXTEEN);
}

#[test]
fn a_timeout_says_how_to_resume() {
    Folder::new()
        .run("count 25 --journal 'my count' --timeout 0.1")
        .code(3)
        .stdout("")
        .stderr(contains("of 41550 pieces\nTo resume, run the same command again"))
        .stderr(contains(" count 25 --journal 'my count' --timeout 0.1\n"));
}

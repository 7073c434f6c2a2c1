//! `merge --recheck` and `count --piece`.

use std::collections::HashSet;

use predicates::str::contains;
use queenside::Simd;
use queenside::journal::{Journal, Shard, Tally};
use queenside::queens::{Options, Problem};

use super::{Folder, SIXTEEN, answer, false_record, first_lines, forged};
use crate::known::TOTAL;

#[test]
fn a_recheck_confirms_sound_records() {
    let folder = Folder::with("j", SIXTEEN);
    let rechecked = folder.run("merge j --recheck 3").success().stdout(answer(16));
    rechecked.stderr(contains("rechecked 3 of 34 pieces")).stderr(contains("all agree"));
    assert_eq!(folder.read("j"), SIXTEEN);

    folder.write("part", first_lines(SIXTEEN, 4));
    let partial = folder.run("merge part --recheck 100").code(1).stdout("");
    partial.stderr(contains("rechecked 2 of 2 pieces")).stderr(contains("incomplete"));
}

#[test]
fn a_recheck_exposes_a_forgery_that_checksums_cannot() {
    let folder = Folder::with("j", forged(48));
    folder.run("merge j").success().stdout(format!("{}\n", TOTAL[16] + 4));
    folder
        .run("merge j --recheck 34")
        .code(1)
        .stdout("")
        .stderr(contains(format!("piece {} is ", false_record(48).0)))
        .stderr(contains("on line 3 of j"));
}

#[test]
fn the_seed_decides_which_pieces_are_rechecked() {
    let (folder, options) = (Folder::with("j", first_lines(&forged(24), 4)), Options::new());
    let tally = Tally::read(&[folder.path("j")], &options).unwrap();
    let verdicts = || (0..10).map(|seed| tally.recheck(1, seed, &options).is_ok());
    assert!(verdicts().eq(verdicts()));
    assert_eq!(verdicts().collect::<HashSet<_>>().len(), 2);
}

#[test]
fn a_recheck_runs_on_another_instruction_set() {
    let is_avx512 = |simd| matches!(simd, Simd::Avx512 | Simd::Avx512Bw);
    for simd in Simd::available() {
        let (folder, options) = (Folder::new(), Options::new().simd(simd));
        let mut journal = Journal::open(folder.path("j"), &Problem::new(12), &options).unwrap();
        journal.run(Shard::WHOLE, &options).unwrap();
        let recheck = journal.tally().recheck(5, 0, &options).unwrap();
        assert_eq!(recheck.tasks(), 5);
        if Simd::available().count() == 1 {
            assert_eq!(recheck.on_same_backend(), 5);
        } else {
            let &[used] = recheck.backends() else { panic!("{recheck:?}") };
            assert!(used != simd && !(is_avx512(used) && is_avx512(simd)), "{simd} by {used}");
            assert_eq!(recheck.on_same_backend(), 0);
        }
    }
}

#[test]
fn one_piece_is_recomputed_and_compared() {
    let (piece, record) = false_record(0);
    let folder = Folder::with("sound", SIXTEEN);
    folder.write("forged", forged(24));
    folder.write("begun", first_lines(SIXTEEN, 2));
    let recompute = |more: &str| folder.run(&format!("count 16 --piece {piece} {more}"));
    recompute("").success().stdout(record.clone()).stderr("");
    recompute("--format json").success().stdout(contains(format!("\"piece\":\"{piece}\"")));
    recompute("--journal sound").success().stderr("the journal agrees\n");
    recompute("--journal forged").code(1).stdout(record).stderr(contains("line 3 of forged"));
    recompute("--journal begun").code(1).stderr(contains("no record of piece"));
    folder.run("count 17 --piece 0.0.0 --journal sound").code(2).stderr(contains("n = 16"));
}

//! An even board has pieces of two formats, which are never added together.

use predicates::prelude::PredicateBooleanExt;
use predicates::str::contains;
use queenside::journal::{Journal, Shard};
use queenside::queens::{Options, Problem};

use super::{Folder, SIXTEEN, SIXTEEN_2, answer, first_lines, records};

pub const FINISHING: &str = "To finish a run of format 1, start each shard that has no journal of \
                             that format on a copy of one that has.";

/// The first of a fixture's three shards.
fn first_shard(fixture: &str) -> String {
    Vec::from_iter(fixture.split("run ").take(2)).join("run ")
}

#[test]
fn merge_tells_the_formats_apart_and_its_advice_finishes_the_older_run() {
    let folder = Folder::with("0", first_shard(SIXTEEN));
    folder.run("merge 0").code(1).stderr(contains(FINISHING));
    for index in [1, 2] {
        folder.run(&format!("count 16 --shard {index}/3 --journal {index}")).success();
    }
    folder.run("merge 1 2").code(1).stderr(contains("format").not());
    folder.run("merge 1 0 2").code(2).stdout("").stderr(format!(
        "error: these journals have two formats, whose pieces cannot be added together\n  \
         format 1: 0\n  format 2: 1, 2\nMerge the files of one format alone. {FINISHING}\n"
    ));

    for index in [1, 2] {
        folder.write(&index.to_string(), folder.read("0"));
        folder.run(&format!("count 16 --shard {index}/3 --journal {index}")).success();
    }
    let merged = folder.run("merge 1 0 2 --recheck 34").success().stdout(answer(16));
    merged.stderr(contains("rechecked 34 of 34 pieces"));
}

#[test]
fn every_file_of_the_rarer_format_is_named() {
    let folder = Folder::new();
    let names = Vec::from_iter((0..40).map(|index| index.to_string()));
    for (index, name) in names.iter().enumerate() {
        folder.write(name, if index < 28 { SIXTEEN } else { SIXTEEN_2 });
    }
    let merged = folder.run(&format!("merge {}", names.join(" "))).code(2);
    merged.stderr(contains(format!("11 and 16 more\n  format 2: {}\n", names[28..].join(", "))));
}

#[test]
fn a_file_joined_from_both_formats_stays_untouched() {
    let torn = &SIXTEEN[..first_lines(SIXTEEN, 5).len() + 9];
    for (first, later) in [(&*first_lines(SIXTEEN_2, 5), SIXTEEN), (torn, SIXTEEN_2)] {
        let joined = [first, later].concat();
        let folder = Folder::with("j", &joined);
        for command in ["merge j", "count 16 --journal j", "count 16 --journal j --estimate"] {
            folder
                .run(command)
                .code(2)
                .stdout("")
                .stderr(contains("and from line 6 one of format"));
        }
        assert_eq!(folder.read("j"), joined);
    }
}

#[test]
fn a_name_tells_which_piece_to_recompute() {
    let folder = Folder::new();
    for (own, other) in [(SIXTEEN, SIXTEEN_2), (SIXTEEN_2, SIXTEEN)] {
        folder.write("own", own);
        folder.write("other", other);
        let record = records(own).pop().unwrap();
        let count =
            format!("count 16 --piece {}", record.split_once(' ').unwrap().0.to_uppercase());
        folder.run(&format!("{count} --journal own")).success().stdout(format!("{record}\n"));
        folder
            .run(&format!("{count} --journal other"))
            .code(2)
            .stdout("")
            .stderr(contains("belongs in a"));
    }
}

#[test]
fn an_estimate_is_for_the_pieces_of_its_journal() {
    for fixture in [SIXTEEN, SIXTEEN_2] {
        let lacking = records(fixture).len() - records(&first_shard(fixture)).len();
        Folder::with("j", first_shard(fixture))
            .run("count 16 --estimate --journal j")
            .success()
            .stdout(contains(format!("of {lacking} pieces that the journal lacks")));
    }
}

#[test]
fn a_batch_has_one_format_or_none() {
    let (problem, options) = (Problem::new(16), Options::new());
    let both = ["4.0.0", "r4.0.0"].map(|name| name.parse().unwrap());
    assert!(Journal::compute(&problem, &both, &options).is_err());

    let folder = Folder::with("j", first_lines(SIXTEEN, 1));
    let mut journal = Journal::open(folder.path("j"), &problem, &options).unwrap();
    journal.absorb(&Journal::compute(&problem, &[], &options).unwrap()).unwrap();
    assert_eq!(journal.tally().subtotal(Shard::WHOLE).recorded(), 0);
}

#[test]
fn a_damaged_header_is_mended_in_its_own_format() {
    for fixture in [SIXTEEN, SIXTEEN_2] {
        let advice = format!("in its place:\n{}", first_lines(fixture, 1));
        let folder = Folder::with("j", fixture.replacen("16", "1x", 1));
        folder.run("count 16 --journal j").code(2).stderr(contains(advice));
    }
}

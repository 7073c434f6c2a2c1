//! Shards, and their sum.

use predicates::prelude::PredicateBooleanExt;
use predicates::str::contains;
use serde_json::{Value, json};

use super::two_formats::FINISHING;
use super::{Folder, SIXTEEN, answer, false_record, first_lines, forged, records};

fn json_of(output: &assert_cmd::assert::Assert) -> Value {
    serde_json::from_slice(&output.get_output().stdout).unwrap()
}

#[test]
fn shards_share_out_every_piece_once() {
    // Some of 17 shards of n = 12 have no piece at all.
    for (n, parts) in [(0, 2), (12, 17), (13, 1), (14, 4), (15, 8)] {
        let folder = Folder::new();
        folder.run(&format!("count {n} --journal whole")).success();
        let mut names: Vec<_> = (0..parts).map(|index| index.to_string()).collect();
        let mut joined = String::new();
        for index in &names {
            folder.run(&format!("count {n} --shard {index}/{parts} --journal {index}")).success();
            joined += &folder.read(index);
        }
        assert_eq!(records(&joined), records(&folder.read("whole")));
        for _ in 0..2 {
            folder.run(&format!("merge {}", names.join(" "))).success().stdout(answer(n));
            names.reverse();
        }
        folder.write("joined", joined);
        folder.run("merge joined").success().stdout(answer(n)).stderr("");
    }
}

#[test]
fn a_subtotal_never_looks_like_the_answer() {
    let folder = Folder::new();
    let text = "partial: shard 0/1 of n = 8 has the subtotal 1104/12\n";
    folder.run("count 8 --shard 0/1 --journal j").success().stdout(text).stderr(contains("merge"));
    let json = json_of(&folder.run("count 8 --shard 0/1 --journal j --format json").success());
    let expected = json!({
        "n": 8, "shard": "0/1", "partial": true, "complete": false, "pieces": 4, "twelfths": "1104",
    });
    assert_eq!(json, expected);
}

#[test]
fn a_piece_in_several_journals_counts_once() {
    let folder = Folder::new();
    for (name, shard) in [("a", "0/2"), ("b", "1/2"), ("c", "1/3")] {
        folder.run(&format!("count 14 --shard {shard} --journal {name}")).success();
    }
    folder.run("merge c a b a").success().stdout(answer(14));
    let json = json_of(&folder.run("merge a b c --format json").success());
    assert_eq!(json, json!({"n": 14, "count": "365596", "complete": true}));
    folder.run("count 14 --journal c").success().stdout(answer(14));
}

#[test]
fn missing_pieces_and_their_shards_are_named() {
    let (begun, last) = SIXTEEN.trim_end().rsplit_once('\n').unwrap();
    let folder = Folder::with("j", begun);
    folder.write("empty", "");
    folder.run("merge j empty").code(1).stdout("").stderr(format!(
        "warning: empty: no journal has been started in this file\n\
         the count of n = 16 is incomplete: 1 of 34 pieces is missing\n  \
         missing pieces: {}\n  \
         These are pieces of format 1, and a new journal has format 2. {FINISHING}\n  \
         unfinished shards: 2/3 (lacks 1)\n  \
         to resume them in the job array of 3: sbatch --array=2\n",
        last.split_once(' ').unwrap().0
    ));
    let json = json_of(&folder.run("merge j --format json").code(1));
    let expected = json!({
        "n": 16, "complete": false, "pieces": 34, "recorded": 33, "unfinished_shards": ["2/3"],
    });
    assert_eq!(json, expected);

    folder.write("j", first_lines(SIXTEEN, 3));
    folder.run("merge j").code(1).stderr(contains("and 23 more")).stderr(contains("1/3 (lacks"));
}

#[test]
fn every_unfinished_shard_is_given_for_the_job_array() {
    let (folder, finished) = (Folder::new(), [1, 8, 10, 199]);
    for index in finished {
        folder.run(&format!("count 19 --shard {index}/200 --journal j")).success();
    }
    folder.run("merge j").code(1).stderr(contains(" sbatch --array=0,2-7,9,11-198\n"));
    let unfinished = (0..200).filter(|index| !finished.contains(index));
    let json = json_of(&folder.run("merge j --format json").code(1));
    assert_eq!(json["unfinished_shards"], Value::from_iter(unfinished.map(|i| format!("{i}/200"))));
}

#[test]
fn unfinished_shards_are_in_the_json_of_any_count_that_lacks_pieces() {
    let unsharded = Folder::with("j", first_lines(SIXTEEN, 1));
    unsharded.run("merge j").code(1).stderr(contains("sbatch").not());
    let disputed = Folder::with("j", first_lines(SIXTEEN, 3) + &false_record(24).1);
    for (folder, shards) in [(unsharded, json!(["0/1"])), (disputed, json!(["0/3", "1/3", "2/3"]))]
    {
        let json = json_of(&folder.run("merge j --format json").code(1));
        assert_eq!(json["unfinished_shards"], shards);
    }
}

#[test]
fn records_that_disagree_are_named() {
    let (piece, record) = false_record(24);
    let folder = Folder::with("sound", SIXTEEN);
    folder.write("other", first_lines(SIXTEEN, 1) + &record);
    for command in ["merge sound other", "merge other sound"] {
        folder
            .run(command)
            .code(1)
            .stdout("")
            .stderr(contains(format!("1 record disagrees:\n  piece {piece} is ")))
            .stderr(contains("on line 3 of sound"))
            .stderr(contains("on line 2 of other"));
    }
}

#[test]
fn a_sum_that_cannot_be_a_count_is_no_answer() {
    for excess in [1, 12] {
        let folder = Folder::with("j", forged(excess));
        folder.run("merge j").code(1).stdout("").stderr(contains("a record is wrong"));
    }
}

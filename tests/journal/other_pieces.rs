//! Journals of any number of queens, and of semiqueens.

use predicates::str::contains;
use serde_json::Value;

use super::{Folder, first_lines, records, sealed};

const QUEENS: &str = include_str!("format-2/any-number.journal");
const SEMIQUEENS: &str = include_str!("format-2/full-board.journal");
const NINE: &str = "count 9 --pieces queen=7..9";
const NINE_TABLE: &str = "7 119180\n8 13848\n9 352\n";

/// Each has its shards 0/2 and 1/2 in turn. If this fails, mend the code and never the fixture.
#[test]
fn the_stored_journals_give_their_totals_and_are_written_again() {
    for (count, fixture, total) in [
        (NINE, QUEENS, NINE_TABLE),
        ("count 8 --pieces semiqueen", SEMIQUEENS, "2113\n"),
        ("count 9 --pieces semiqueen", include_str!("format-2/full-board-odd.journal"), "12657\n"),
        ("count 8x6 --pieces queen=5", include_str!("format-2/any-number-tall.journal"), "3724\n"),
    ] {
        let folder = Folder::with("j", fixture);
        folder.run("merge j --recheck 1000").success().stdout(total);
        for (index, expected) in fixture.split("run ").skip(1).enumerate() {
            folder.run(&format!("{count} --shard {index}/2 --journal {index}")).success();
            let written = folder.read(&index.to_string());
            assert_eq!(first_lines(&written, 1), first_lines(fixture, 1));
            assert_eq!(records(&written), records(expected), "{count}");
        }
    }
}

#[test]
fn a_journal_gives_what_the_same_count_does_without_one() {
    for problem in [
        "10 --pieces queen=any --unique",
        "7 --pieces semiqueen --unique",
        "7 --pieces semiqueen=0..8",
        "6x9 --pieces queen=most",
        "6 --pieces queen=most",
        "3 --pieces queen=most",
        "4 --pieces queen=5",
        "0 --pieces queen=any",
        "Q.x../...../..x../...../..... --pieces queen=0..5",
        "Q.x../...../..x../...../..... --pieces queen=most",
        "S.x../...../..x../...../..... --pieces semiqueen",
        "QQ./.../... --pieces queen=most",
    ] {
        let (folder, count) = (Folder::new(), format!("count {problem} --format json"));
        let expected = folder.run(&count).success().get_output().stdout.clone();
        for _ in 0..2 {
            folder.run(&format!("{count} --journal j")).success().stdout(expected.clone());
        }
        folder.run("merge j").success();
        folder
            .run(&format!("{count} --journal j --estimate"))
            .success()
            .stdout(contains(r#""pieces":0"#));
    }
}

#[test]
fn a_journal_that_was_cut_anywhere_resumes() {
    let header = first_lines(QUEENS, 1).len();
    for length in (0..header + 2).step_by(7).chain([header - 2, header - 1, QUEENS.len() / 2]) {
        let folder = Folder::with("j", &QUEENS[..length]);
        folder.run(&format!("{NINE} --journal j")).success().stdout(NINE_TABLE);
        assert_eq!(records(&folder.read("j")), records(QUEENS), "cut at {length}");
    }
}

#[test]
fn another_count_leaves_the_file_untouched() {
    for (contents, count, cause) in [
        (QUEENS.into(), "count 9", r#"is a journal for {"n":9,"pieces":"queen=7..9"} (line 1)"#),
        (
            QUEENS.into(),
            "count 9 --pieces queen=any",
            r#"this count is for {"n":9,"pieces":"queen=any"}"#,
        ),
        ([QUEENS, SEMIQUEENS].concat(), NINE, r#"is a journal for {"n":8,"pieces":"semiqueen=8"}"#),
        (QUEENS.replacen("7..9", "6..9", 1), NINE, "damaged header"),
        (QUEENS.replace('\n', "\r"), NINE, "carriage return"),
        (QUEENS.replace('\n', " "), NINE, "damaged header"),
    ] {
        let folder = Folder::with("j", &contents);
        folder.run(&format!("{count} --journal j")).code(2).stderr(contains(cause));
        assert_eq!(folder.read("j"), contents);
    }
}

#[test]
fn a_false_record_is_found_out() {
    let name =
        QUEENS.split_once("format=2 ").unwrap().1.split_once("} ").unwrap().0.to_owned() + "}";
    let record = QUEENS.split_inclusive('\n').nth(2).unwrap();
    let (piece, subtotals) = record.split_once('/').unwrap().0.split_once(' ').unwrap();
    let (others, last) = subtotals.rsplit_once(',').unwrap();
    let forged = |text: String| Folder::with("j", QUEENS.replace(record, &sealed(&name, &text)));

    let folder = forged(format!("{piece} {others},{}/12", last.parse::<u128>().unwrap() + 48));
    folder.run("merge j").code(1).stderr(contains("n queens have the count of the plain board"));
    folder
        .run(&format!("{NINE} --piece {piece} --journal j"))
        .code(1)
        .stderr(contains(r#"`queenside count '{"n":9,"pieces":"queen=7..9"}' --piece ID`"#));
    let folder = forged(format!("{piece} {others}/12"));
    folder.run("merge j").code(1).stderr(contains("line 3 is damaged"));
}

#[test]
fn an_estimate_samples_the_pieces_of_its_shard() {
    let folder = Folder::new();
    for (problem, pieces) in [("14 --pieces queen=any", 64), ("14 --pieces semiqueen", 64)] {
        let output = folder.run(&format!("count {problem} --estimate --shard 1/2 --format json"));
        let estimate: Value =
            serde_json::from_slice(&output.success().get_output().stdout).unwrap();
        assert_eq!(estimate["pieces"], pieces);
        assert!(estimate["sampled"].as_u64() > Some(0) && estimate["seconds"].as_f64() > Some(0.0));
    }
}

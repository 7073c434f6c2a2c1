//! Public test suites and pastes, from the folder that `QUEENSIDE_DATA` names.

use std::fs::{self, File};
use std::path::PathBuf;

use queenside::captures::{Capture, RookMethod, legal_captures, rook};
use queenside::formats::chess::{Positions, read_position};

fn folder(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("QUEENSIDE_DATA").expect("set QUEENSIDE_DATA")).join(name)
}

#[test]
#[ignore = "needs QUEENSIDE_DATA"]
fn every_suite_gives_its_captures() {
    let files = fs::read_dir(folder("positions")).unwrap().map(|entry| entry.unwrap().path());
    let is_suite =
        |path: &PathBuf| path.extension().is_some_and(|end| end == "epd" || end == "csv");
    let suites = Vec::from_iter(files.filter(is_suite));
    assert!(!suites.is_empty());
    for suite in suites {
        let mut found = Vec::new();
        for entry in Positions::new(File::open(&suite).unwrap()) {
            Capture::write_line(legal_captures(&entry.unwrap().unwrap().position), &mut found)
                .unwrap();
        }
        let expected = fs::read_to_string(suite.with_extension("captures")).unwrap();
        assert_eq!(String::from_utf8(found).unwrap(), expected, "{}", suite.display());
    }
}

#[test]
#[ignore = "needs QUEENSIDE_DATA"]
fn every_paste_gives_its_count() {
    let answers = fs::read_to_string(folder("pastes").join("answers.tsv")).unwrap();
    assert!(answers.lines().count() > 1);
    for (name, count) in answers.lines().skip(1).map(|line| line.split_once('\t').unwrap()) {
        let reading = read_position(fs::read(folder("pastes").join(name)).unwrap()).unwrap();
        let answer = rook(&reading.position.board, RookMethod::default()).unwrap();
        assert_eq!(answer.count().to_string(), count, "{name}");
    }
}

//! The published puzzles and their answers, for the tests and the benchmark.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use flate2::read::GzDecoder;

pub struct Case {
    pub name: String,
    pub text: String,
    pub is_solvable: bool,
    pub solutions: Option<u128>,
}

/// The rows of a table, without its header.
fn table(path: &Path) -> Vec<Vec<String>> {
    let text = fs::read_to_string(path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
    text.lines().skip(1).map(|line| line.split('\t').map(str::to_owned).collect()).collect()
}

pub fn blocked(data: &Path) -> Vec<Case> {
    let archive = File::open(data.join("blocked/boards.tar.gz")).unwrap();
    let mut texts = HashMap::new();
    for entry in tar::Archive::new(GzDecoder::new(archive)).entries().unwrap() {
        let (mut entry, mut text) = (entry.unwrap(), String::new());
        entry.read_to_string(&mut text).unwrap();
        texts.insert(entry.path().unwrap().display().to_string(), text);
    }
    let case = |row: Vec<String>| Case {
        text: texts[&row[0]].clone(),
        is_solvable: row[1] == "yes",
        solutions: None,
        name: row[0].clone(),
    };
    table(&data.join("blocked/answers.tsv")).into_iter().map(case).collect()
}

pub fn diagonals(data: &Path) -> Vec<Case> {
    let case = |row: Vec<String>| Case {
        text: fs::read_to_string(data.join("diagonals").join(&row[0])).unwrap(),
        is_solvable: row[1] == "yes",
        solutions: row[2].parse().ok(),
        name: row[0].clone(),
    };
    table(&data.join("diagonals/answers.tsv")).into_iter().map(case).collect()
}

pub fn regions(data: &Path) -> Vec<Case> {
    let case = |line: &str| {
        let board: serde_json::Value = serde_json::from_str(line).unwrap();
        let rows = board["rows"].as_array().unwrap().iter().map(|row| row.as_str().unwrap());
        let solutions = board["solutions"].as_u64().unwrap().into();
        Case {
            name: board["id"].to_string(),
            text: rows.collect::<Vec<_>>().join("\n"),
            is_solvable: solutions > 0,
            solutions: Some(solutions),
        }
    };
    fs::read_to_string(data.join("regions/boards.jsonl")).unwrap().lines().map(case).collect()
}

pub fn first_solutions(data: &Path) -> Vec<Vec<u32>> {
    let columns = |row: Vec<String>| row[1].split(' ').map(|n| n.parse().unwrap()).collect();
    table(&data.join("first_solutions.tsv")).into_iter().map(columns).collect()
}

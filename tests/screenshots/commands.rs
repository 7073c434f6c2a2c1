//! The program, given a picture.

use assert_cmd::assert::Assert;
use assert_cmd::cargo::cargo_bin_cmd;
use image::ImageFormat;
use predicates::str::contains;
use queenside::regions::State;
use serde_json::{Value, json};

use super::paint::{COLOURS, QUEENS, paint, saved};
use super::reading::{SEVERAL, UNIQUE};

/// `UNIQUE`, with its letters in reading order.
const LETTERED: &str = "ABBCCDD/AABBCDD/ABBECDD/FFBECDD/FGGECDD/FGGECCC/FFGEEEC";
const MARKS: &str = "x....../......./......./......./......./......./......Q";

fn shot(puzzle: &str, marks: &str) -> Vec<u8> {
    let state = State::read(marks, 7).unwrap();
    saved(&paint(&puzzle.parse().unwrap(), &state, QUEENS, 40), ImageFormat::Png)
}

fn run(arguments: &str, input: impl Into<Vec<u8>>) -> Assert {
    cargo_bin_cmd!("queenside").args(arguments.split(' ')).write_stdin(input).assert()
}

fn printed(arguments: &str, input: impl Into<Vec<u8>>) -> String {
    String::from_utf8(run(arguments, input).success().get_output().stdout.clone()).unwrap()
}

#[test]
fn every_command_reads_one_as_it_reads_the_grid() {
    let check = format!("check {} --problem -", printed("solve", UNIQUE).trim().replace(' ', ","));
    for command in ["solve", "count", "list", "grade", "count --each", "export", &check] {
        let said = contains("7 x 7 with 1 star, the number that gives exactly one solution");
        run(command, shot(UNIQUE, MARKS)).success().stdout(printed(command, UNIQUE)).stderr(said);
    }
    assert!(printed("explain", shot(UNIQUE, MARKS)).starts_with("<!doctype html>"));
    run("solve --pieces rook", shot(UNIQUE, MARKS)).code(2).stderr(contains("grid of regions"));
    run("solve --from csv", shot(UNIQUE, MARKS)).code(2).stderr(contains("takes no format"));
}

#[test]
fn a_hint_starts_from_the_marks_and_names_the_colours() {
    let blank = MARKS.replace(['x', 'Q'], ".");
    run("hint --format text", shot(UNIQUE, MARKS)).code(1).stdout(contains("is a mistake"));
    let steps = printed(&format!("hint --all --format text --state {blank}"), shot(UNIQUE, MARKS));
    assert!(steps.contains("he purple region") && !steps.contains("egion A"), "{steps}");
}

#[test]
fn json_has_letters_colours_and_marks_that_a_hint_reads_back() {
    let text = printed("export --format json", shot(UNIQUE, MARKS));
    let json: Value = serde_json::from_str(&text).unwrap();
    assert_eq!(json["regions"], json!(Vec::from_iter(LETTERED.split('/'))));
    assert_eq!(json["marks"], json!(Vec::from_iter(MARKS.split('/'))));
    assert_eq!(json["colors"], json!(COLOURS.map(|colour| colour.0)[..7]));
    run("hint", text.clone()).code(1).stdout(contains("is a mistake"));
    assert_eq!(printed("count", text), "1\n");
    assert_eq!(
        printed("export --format grid", shot(UNIQUE, MARKS)),
        LETTERED.replace('/', "\n") + "\n"
    );
    assert!(printed("mend --format text", shot(SEVERAL, MARKS)).contains("Move r3c2 to orange."));
}

#[test]
fn solve_says_when_there_are_several_solutions() {
    run("solve", SEVERAL).success().stderr(contains("has several solutions"));
    run("solve", shot(SEVERAL, MARKS)).success().stderr(contains("has several solutions"));
    run("solve", UNIQUE).success().stderr("");
    run("solve 8", "").success().stderr("");
    let said =
        "line 2: the puzzle has several solutions; if it should have one, check its regions\n";
    run("solve --each", format!("{UNIQUE}\n{SEVERAL}\n")).success().stderr(said);
}

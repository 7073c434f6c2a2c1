//! The program: what it prints, and its exit codes.

use assert_cmd::assert::Assert;
use assert_cmd::cargo::cargo_bin_cmd;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use serde_json::{Value, json};

const STRIPES: &str = "https://puzz.link/p?starbattle/8/8/2/000000000000vvvvvvvvvvvg";
const SMALL: &str = "BABB/BBBB/CCDD/CCDD";

pub fn run(arguments: &[&str], input: &str) -> Assert {
    cargo_bin_cmd!("queenside").args(arguments).write_stdin(input).assert()
}

pub fn printed(arguments: &[&str], input: &str) -> String {
    String::from_utf8(run(arguments, input).success().get_output().stdout.clone()).unwrap()
}

#[test]
fn several_stars_are_a_grid_in_a_pipe_and_squares_in_json() {
    run(&["solve", STRIPES, "--first"], "").success().stdout(starts_with(".Q.Q....\n.....Q.Q\n"));
    let json = starts_with(r#"{"n":8,"stars":2,"squares":[[0,1],[0,3],[1,5],"#);
    run(&["list", STRIPES, "--format", "json"], "").success().stdout(json);
    run(&["list", STRIPES, "--format", "columns"], "").code(2).stderr(contains("as a grid"));
    run(&["solve", STRIPES, "--format", "svg"], "").success().stdout(contains(r##"href="#star""##));
    run(&["count", STRIPES, "--stars", "1"], "").code(2).stderr(contains("states 2 stars"));
}

#[test]
fn check_reads_back_what_list_writes_and_players_draw() {
    let write = |format| printed(&["list", STRIPES, "--format", format], "");
    let drawn =
        [write("grid").replace('Q', "★"), write("grid").replace('Q', "*").replace('.', "x")];
    for answer in ["grid", "json", "leetcode"].map(write).into_iter().chain(drawn) {
        run(&["check", "--all", "--problem", STRIPES], &answer).success();
    }
    run(&["check", "--problem", STRIPES], &write("board")).code(2).stderr(contains("as a grid"));
    run(&["check"], &write("json")).code(2).stderr(contains("states 2 stars"));
    run(&["check", "--stars", "2"], &write("grid")).code(2).stderr(contains("--problem"));
    let wrong = write("grid").replacen(".Q.Q", "..QQ", 1);
    run(&["check", "--problem", STRIPES], &wrong).code(1).stdout(contains("stars that touch"));
}

#[test]
fn one_star_is_not_assumed_against_the_evidence() {
    let grid = include_str!("../inputs/files/stars-unstated.txt");
    for command in ["count", "list", "solve", "export", "hint", "grade"] {
        run(&[command, "--regions"], grid).code(2).stderr(contains("--stars 2"));
    }
    run(&["count", "--stars", "2"], grid).stdout("1\n");
    run(&["count", "--stars", "1", "--limit", "5"], grid).success();
    // With two stars, these stripes have two solutions.
    let stripes = Vec::from_iter(('A'..='H').map(|letter| letter.to_string().repeat(8)));
    run(&["count", "--regions"], &stripes.join("\n")).stdout("5242\n");
}

#[test]
fn each_gives_a_result_for_every_puzzle() {
    let input = format!("{STRIPES}\nrubbish\n4x1.BABBBBBBCCDDCCDD\n4x1.ABBBCCBBCCDDCCDD\n");
    run(&["count", "--each"], &input).code(2).stdout("2\n?\n1\n0\n").stderr(contains("line 2"));
    run(&["grade", "--each"], &input).code(2).stdout("none\n?\neasy, score 0\nnone\n");
    let readable = input.replace("rubbish\n", "");
    run(&["solve", "--each"], &readable).code(1).stdout(contains("\n\n1 3 0 2\nnone\n"));
    let error = contains(r#"{"line":2,"error":"line 2: found no problem"#);
    run(&["count", "--each", "--format", "json"], &input).code(2).stdout(error);
    run(&["count", "--each"], "4\n5\n").success().stdout("2\n10\n");
    run(&["count", "--each"], "\n").code(2).stderr(contains("found no puzzle"));
}

#[test]
fn a_hint_is_one_step_and_a_mistake_has_exit_code_1() {
    let step: Value = printed(&["hint", SMALL, "--format", "json"], "").parse().unwrap();
    assert_eq!((&step["rule"], &step["place"]), (&json!("last-square"), &json!([[0, 1]])));
    let groups = [("row", 0), ("column", 1), ("region", 1)];
    assert_eq!(step["groups"], json!(groups.map(|(kind, n)| json!({"kind": kind, "number": n}))));
    assert_eq!(printed(&["hint", SMALL, "--all", "--format", "text"], "").lines().count(), 4);
    let wrong = contains("!QB!").and(contains("is a mistake"));
    run(&["hint", SMALL, "--state", "-"], "*...\n....\n....\n....").code(1).stdout(wrong);
    run(&["hint", SMALL, "--state", "-"], "..\n..")
        .code(2)
        .stderr(contains("the marks have n = 2"));
    run(&["hint", "--state", "-"], SMALL).code(2).stderr(contains("share standard input"));
    run(&["hint", "3"], "").code(1).stderr(contains("no solution"));
    run(&["grade", STRIPES], "").code(1).stderr(contains("several solutions"));
}

#[test]
fn generated_puzzles_read_back_in_each_format() {
    let generate = |format| {
        let arguments =
            ["generate", "9", "--stars", "2", "--count", "3", "--seed", "4", "--format"];
        printed(&[&arguments[..], &[format]].concat(), "")
    };
    for format in ["grid", "json", "link"] {
        assert_eq!(printed(&["count", "--each", "--regions"], &generate(format)), "1\n1\n1\n");
    }
    let sheet = generate("svg");
    let (puzzles, solutions) = sheet.split_once(">Solutions<").unwrap();
    assert_eq!([puzzles, solutions].map(|part| part.matches("<use ").count()), [0, 3 * 18]);
    assert!(generate("board").contains("Puzzle 3: 2 stars"));
    run(&["generate", "5", "--count", "101", "--format", "svg"], "")
        .code(2)
        .stderr(contains("100"));
    run(&["generate", "4", "--grade", "hard"], "").code(2).stderr(contains("found no hard puzzle"));
}

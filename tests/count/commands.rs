//! `count`, `list` and `self-test` as a script sees them.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use assert_cmd::assert::{Assert, OutputAssertExt};
use predicates::str::contains;
use queenside::Simd;
use serde_json::Value;

fn command(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_queenside"));
    command.args(shlex::split(line).unwrap());
    command
}

pub fn run(line: &str) -> Assert {
    command(line).assert()
}

pub fn json(line: &str) -> Value {
    serde_json::from_slice(&run(line).success().get_output().stdout).unwrap()
}

#[test]
fn answers_go_to_standard_output_alone() {
    for (line, expected) in [
        ("count 14", "365596\n"),
        ("count 'n = 8' --unique", "12\n"),
        ("count 0", "1\n"),
        ("count 3", "0\n"),
        ("count 9 --method sets", "352\n"),
        ("count 9 --simd portable --threads 3", "352\n"),
        ("count 8 --format json", "{\"n\":8,\"count\":\"92\",\"complete\":true}\n"),
        ("count 8 --limit 2 --format json", "{\"n\":8,\"count\":\"2\",\"complete\":false}\n"),
        ("list 4", "1 3 0 2\n2 0 3 1\n"),
        ("list 4 --unique --method scan", "1 3 0 2\n"),
        ("list 2", ""),
        ("list 20 --limit 1", "0 2 4 1 3 12 14 11 17 19 16 8 15 18 7 9 6 13 5 10\n"),
    ] {
        run(line).success().stdout(expected).stderr("");
    }
}

#[test]
fn bad_usage_exits_2_and_names_the_cause() {
    for (line, cause) in [
        ("count 33", "32"),
        ("list 33", "32"),
        ("count 33 --estimate", "32"),
        ("count 8 --threads 0", "--threads"),
        ("count 8 --simd sse", "sse"),
        ("count 8 --estimate --limit 1", "--limit"),
    ] {
        run(line).code(2).stdout("").stderr(contains(cause));
    }
}

#[test]
fn a_timeout_exits_3_without_a_number() {
    run("count 24 --timeout 0.05").code(3).stdout("");
    run("count 24 --timeout 0.05 --method bitmask").code(3).stdout("");
}

#[test]
fn a_closed_pipe_ends_a_listing_quietly() {
    let mut listing = command("list 20 --threads 2");
    let mut child = listing.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(first.starts_with("0 2 4 1 3 "));
    child.wait_with_output().unwrap().assert().success().stderr("");
}

#[test]
fn the_self_test_passes_and_names_the_back_end() {
    let report = json("self-test --format json");
    assert!(report["passed"] == true && report["simd"] == Simd::best().name(), "{report}");
}

#[test]
fn a_range_gives_a_table_and_the_options_apply_to_each_size() {
    for (line, expected) in [
        ("count 4..8", "4 2\n5 10\n6 4\n7 40\n8 92\n"),
        ("count 7..=8 --unique --method scan", "7 6\n8 12\n"),
        ("count '3 .. 5' --limit 3", "3 0\n4 2\n5 3\n"),
        ("count 0..0 --format json", "{\"n\":0,\"count\":\"1\",\"complete\":true}\n"),
        ("count 1..2 --by-square", "1\n\n0 0\n0 0\n"),
    ] {
        run(line).success().stdout(expected).stderr("");
    }
    run("count 14..15 --estimate").success().stdout(contains("\n15 about "));
    run("count 4..32 --timeout 0.2").code(3).stdout(contains("4 2\n5 10\n"));
}

#[test]
fn counts_by_square_come_as_text_json_or_a_heat_map() {
    run("count 4 --by-square").success().stdout("0 1 1 0\n1 0 0 1\n1 0 0 1\n0 1 1 0\n");
    run("count .Q../..../..../.... --by-square").stdout("0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n");
    let zeros = "{\"n\":2,\"by_square\":[[\"0\",\"0\"],[\"0\",\"0\"]]}\n";
    run("count 2 --by-square --format json").success().stdout(zeros);
    run("count 7..8 --by-square --format svg")
        .stdout(contains("n = 7: the queens of 40 solutions"))
        .stdout(contains("<title>18 solutions</title>").count(8));
    run("count 14 --by-square --format svg").stdout(contains("shows what percentage of all"));
}

#[test]
fn a_table_or_a_heat_map_that_makes_no_sense_is_refused_before_any_count() {
    for (line, cause) in [
        ("count 40..33", "the limit for counting a plain board is n = 32"),
        ("count 12..4", "runs upwards, as in 4..12"),
        ("count 4..", "needs both its ends"),
        ("count 4..33", "n = 32"),
        ("count 4..99999999999999999999999", "n = 32"),
        ("count 4..8 --journal unwritten", "belongs to one size"),
        ("count 8 --format svg", "needs --by-square"),
        ("count 8 --by-square --unique", "cannot be used with"),
    ] {
        run(line).code(2).stdout("").stderr(contains(cause));
    }
}

#[test]
fn stats_follow_the_count() {
    let lines = "92\nqueens placed: 2056\nqueens taken back: 2056\nsquares tested: 15720\n";
    run("count 8 --method scan --stats").success().stdout(lines);
    let line = "4 2  queens placed: 16  queens taken back: 16  squares tested: 16\n";
    run("count 4..4 --method bitmask --stats").success().stdout(line);
    let puzzle = json("count .Q../..../..../.... --method forward --stats --format json");
    let stats = r#"{"queens_placed":"4","queens_taken_back":"4","squares_tested":"13"}"#;
    assert_eq!((&puzzle["count"], puzzle["stats"].to_string()), (&"1".into(), stats.into()));
}

#[test]
fn a_method_answers_or_says_what_would() {
    run("solve 8 --method sets").success().stdout("0 4 7 5 2 6 1 3\n");
    for (line, code, advice) in [
        ("count 8 --stats", 2, "add --method scan, sets, bitmask or forward"),
        ("count 8 --method scan --stats --by-square", 2, "--by-square"),
        ("count 8 --method min-conflicts", 2, "use forward"),
        ("list 8 --method forward --format leetcode", 2, "use bitmask"),
        ("solve 8 --method forward --seed 1", 2, "use min-conflicts"),
        ("solve 7x9 --method forward", 2, "only for queens"),
        ("solve 3 --method min-conflicts", 1, "n = 3 has none"),
        ("solve Q.../..../..../.... --method forward", 1, "no solution"),
        ("solve Q.../..../..../.... --method min-conflicts", 3, "gave up"),
    ] {
        run(line).code(code).stdout("").stderr(contains(advice));
    }
}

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

fn run(line: &str) -> Assert {
    command(line).assert()
}

fn json(line: &str) -> Value {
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
fn an_estimate_has_its_seconds() {
    let estimate = json("count 15 --estimate --threads 1 --format json");
    assert!(estimate["seconds"].as_f64().unwrap() > 0.0 && estimate["threads"] == 1);
}

#[test]
fn the_self_test_passes_and_names_the_back_end() {
    let report = json("self-test --format json");
    assert!(report["passed"] == true && report["simd"] == Simd::best().name(), "{report}");
}

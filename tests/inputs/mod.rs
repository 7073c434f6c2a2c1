//! Inputs as public programs and files have them, each with its right result.
//!
//! The files were written for this project, and their results are model-labelled with brute force
//! and python-chess. A line of `cases.tsv` gives a file, the arguments, the exit code, a pattern
//! for standard output, and whether a refusal is right too.

use assert_cmd::cargo::cargo_bin_cmd;
use fancy_regex::Regex;

const CASES: &str = include_str!("cases.tsv");

/// What the program did instead, if the case does not hold.
fn fault(case: &str) -> Option<String> {
    let [file, arguments, exit, pattern, refusal] = Vec::from_iter(case.split('\t'))[..] else {
        panic!("a case has five fields: {case}");
    };
    let mut command = cargo_bin_cmd!("queenside");
    command.current_dir("tests/inputs/files").args(arguments.replace("FILE", file).split(' '));
    let output = command.output().unwrap();
    let [stdout, stderr] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    let code = output.status.code();
    let has_message = stderr.starts_with("error: ");
    let is_right = code == exit.parse().ok()
        && Regex::new(&format!("(?s){pattern}")).unwrap().is_match(&*stdout).unwrap()
        && (code != Some(2) || has_message);
    // In a batch, `?` keeps the place of a line that has no answer.
    let is_refused = code == Some(2) && ["", "?\n"].contains(&&*stdout) && has_message;
    (!(is_right || (is_refused && refusal == "allowed")))
        .then(|| format!("{file}: exit code {code:?}\n{stdout}{stderr}"))
}

#[test]
fn every_case_holds() {
    let cases = Vec::from_iter(CASES.lines().skip(1));
    assert_eq!(cases.len(), std::fs::read_dir("tests/inputs/files").unwrap().count());
    let faults = Vec::from_iter(cases.into_iter().filter_map(fault));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

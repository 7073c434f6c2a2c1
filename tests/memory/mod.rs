//! The program under a limit on its memory: an answer or exit code 2, and never an abort.

#![cfg(target_os = "linux")]

use std::process::Command;

use assert_cmd::assert::{Assert, OutputAssertExt};
use predicates::str::contains;

const PROGRAM: &str = env!("CARGO_BIN_EXE_queenside");

/// Runs the program after `ulimit`, with its limit in megabytes, in a folder of its own.
fn under(option: &str, megabytes: usize, arguments: &str) -> Assert {
    let folder = tempfile::tempdir().unwrap();
    let script = format!("ulimit {option} {} && {arguments}", megabytes << 10);
    let mut shell = Command::new("sh");
    shell.current_dir(&folder).env_remove("RUST_BACKTRACE");
    shell.args(["-c", &script.replace("queenside", "\"$0\""), PROGRAM]).assert()
}

#[test]
fn a_large_allocation_is_an_error() {
    for arguments in [
        "queenside solve 100000000 --seed 1",
        "queenside count 31 --journal j",
        "queenside count 31 --shard 1/1000 --journal j",
    ] {
        for option in ["-v", "-d"] {
            under(option, 250, arguments)
                .code(2)
                .stdout("")
                .stderr(contains("error: ran out of memory"));
        }
    }
}

#[test]
fn a_count_that_cannot_fit_is_refused_at_the_start() {
    for option in ["-v", "-d"] {
        for arguments in ["queenside count 26 --threads 1", "queenside count 26 --estimate"] {
            under(option, 80, arguments).code(2).stderr(contains("this count needs 135 MB"));
        }
    }
}

#[test]
fn a_small_piece_of_a_large_board_is_not_refused() {
    under("-v", 400, "queenside count 30 --piece 1.0.0").success().stdout("1.0.0 0/12 f83458dc\n");
}

#[test]
fn a_job_takes_only_the_threads_that_fit() {
    under("-v", 150, "queenside count 17 --threads 500").success().stdout("95815104\n");
    under("-v", 150, "queenside list 11 --threads 500 | wc -l")
        .success()
        .stdout("2680\n")
        .stderr("");
}

#[test]
fn any_limit_gives_the_answer_or_an_error() {
    let piece = "queenside count 22 --piece 4.3.5 --threads 1";
    let expected = under("-v", 4000, piece).success().get_output().stdout.clone();
    let mut refusals = 0;
    for megabytes in (4..40).step_by(4) {
        let run = under("-d", megabytes, piece);
        if run.get_output().status.success() {
            run.stdout(expected.clone());
        } else {
            run.code(2).stderr(contains("error: ran out of memory"));
            refusals += 1;
        }
    }
    assert!((1..9).contains(&refusals), "{refusals} refusals");
}

#[test]
fn a_reader_that_runs_out_ends_with_the_same_code() {
    let run = under("-d", 40, "yes '1 3 0 2' | head -n 1000000 | queenside check");
    run.code(2).stdout("").stderr(contains("memory"));
}

#[test]
fn states_that_would_not_fit_are_refused_or_searched() {
    under("-v", 120, "queenside count 24 --pieces knight=any")
        .code(2)
        .stdout("")
        .stderr(contains("would outgrow the"));
    // With room, this count merges states in about 29 MB.
    let few = "queenside count 8 --torus --pieces knight=10 --threads 1";
    let expected = under("-v", 4000, few).success().get_output().stdout.clone();
    under("-d", 12, few).success().stdout(expected);
}

//! What an estimate says. How near it comes is for the benchmark to tell.

use std::thread::available_parallelism;
use std::time::Duration;

use predicates::prelude::PredicateBooleanExt;
use predicates::str::contains;
use queenside::queens::{self, Error, Options, Problem, Square};
use queenside::{Control, Stopped};

use super::commands::{json, run};
use crate::support::is_refused;

#[test]
fn an_estimate_samples_plain_boards() {
    let estimate = queens::estimate(&Problem::new(17), &Options::new().threads(2)).unwrap();
    assert!(estimate.time() > Duration::ZERO && estimate.threads() == 2);
    assert!((1..=estimate.tasks()).contains(&estimate.sampled()));

    let puzzle = Problem::new(8).with_queens([Square::new(0, 0)]).unwrap();
    assert!(is_refused(queens::estimate(&puzzle, &Options::new()), "plain boards only"));
}

#[test]
fn an_estimate_has_its_seconds_within_an_interval() {
    let estimate = json("count 15 --estimate --threads 1 --format json");
    let [low, time, high] =
        ["low_seconds", "seconds", "high_seconds"].map(|key| estimate[key].as_f64().unwrap());
    assert!(0.0 < low && low < time && time < high, "{estimate}");
    assert!(estimate["threads"] == 1 && estimate["projected"] == false);
    run("count 15 --estimate --threads 1")
        .stdout(contains("; likely ").and(contains("projected").not()));
}

#[test]
fn more_threads_than_cores_are_projected() {
    let cores = available_parallelism().unwrap().get();
    let estimate = queens::estimate(&Problem::new(18), &Options::new().threads(cores + 1)).unwrap();
    assert!(estimate.is_projection() && estimate.threads() == cores + 1);
    assert!(estimate.timed_threads() <= cores);
    run(&format!("count 18 --estimate --threads {}", cores + 1))
        .stdout(contains("; projected from "));
}

#[test]
fn a_shard_and_a_journal_narrow_the_estimate_to_what_is_left() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("j");
    let count = format!(
        "count 17 --format json --journal {}",
        shlex::try_quote(path.to_str().unwrap()).unwrap()
    );
    let pieces = |options: &str| json(&format!("{count} {options}"))["pieces"].as_u64().unwrap();
    let in_shard = json("count 17 --estimate --shard 1/3 --format json");
    assert_eq!(in_shard["shard"], "1/3");
    assert_eq!(in_shard["pieces"], pieces("--estimate --shard 1/3"));
    assert!(!path.exists());
    std::fs::write(&path, "queenside-jour").unwrap();
    assert_eq!(pieces("--estimate"), 78);

    let done = pieces("--shard 1/3");
    assert_eq!(in_shard["pieces"], done);
    assert_eq!([pieces("--estimate --shard 1/3"), pieces("--estimate")], [0, 78 - done]);
    run(&format!("{} --estimate", count.replacen("17", "16", 1)))
        .code(2)
        .stderr(contains("n = 17"));
}

/// The limit doubles until a rehearsal fits, so that no machine is too slow.
#[test]
fn a_time_limit_gives_the_estimate_so_far() {
    let within = |limit| {
        let options = Options::new().threads(1).control(Control::with_timeout(limit));
        queens::estimate(&Problem::new(26), &options)
    };
    assert!(matches!(within(Duration::ZERO), Err(Error::Stopped(Stopped::TimedOut))));
    let estimate = (0..6).find_map(|round| within(Duration::from_secs(1 << round)).ok()).unwrap();
    assert!((1..128).contains(&estimate.sampled()));
    assert!(estimate.interval().contains(&estimate.time()) && estimate.time() > Duration::ZERO);
}

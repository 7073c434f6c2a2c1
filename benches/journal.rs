//! Measures what long runs cost: the journal, the balance of shards, and the Dask driver.

#[allow(dead_code, reason = "only the totals are needed")]
#[path = "../tests/count/known.rs"]
mod known;
mod support;

use std::path::PathBuf;
use std::process::{Command, Stdio};

use clap::{Parser, ValueEnum};
use support::{Run, in_units, queenside, run};

const SHARDS: usize = 8;

/// Run as: cargo bench --bench journal -- [OPTIONS] [PART]...
#[derive(Parser)]
struct Arguments {
    /// What to measure
    #[arg(default_values = ["journal", "shards"])]
    parts: Vec<Part>,

    /// The Rust source of a yardstick program, to give times in U
    #[arg(long, value_name = "FILE")]
    yardstick: Option<PathBuf>,

    /// An interpreter that has queenside[dask]
    #[arg(long, default_value = "python3")]
    python: PathBuf,

    /// How often to run each command; its least time counts
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..))]
    rounds: u8,

    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// n = 20 on two threads, with and without a journal
    Journal,
    /// The eight shards of n = 20, on one thread each
    Shards,
    /// n = 21 on two local Dask workers, against two native threads
    Dask,
}

struct Bench {
    arguments: Arguments,
    unit: Option<f64>,
}

fn main() {
    let arguments = Arguments::parse();
    let unit = arguments.yardstick.as_deref().map(support::unit);
    println!("CPU: {}. Back end: {}.", support::cpu_name(), queenside::Simd::best());
    if let Some(unit) = unit {
        println!("U = {unit:.3} s");
    }
    let bench = Bench { arguments, unit };
    for part in &bench.arguments.parts {
        match part {
            Part::Journal => bench.against_native(20, "with a journal", || {
                queenside(&["count", "20", "--threads", "2", "--journal", "new.journal"])
            }),
            Part::Shards => bench.shards(),
            Part::Dask => bench.against_native(21, "on two Dask workers", || {
                // Each run has a folder of its own, where a relative path would mean nothing.
                let python = &bench.arguments.python;
                let is_a_path = python.components().count() > 1;
                let python = if is_a_path { &std::path::absolute(python).unwrap() } else { python };
                let mut driver = Command::new(python);
                driver.args("-m queenside.cluster 21 --workers 2 --journal new.journal".split(' '));
                driver
            }),
        }
    }
}

impl Bench {
    /// Takes turns between the two, so that a drift in the machine's speed hits both.
    fn against_native(&self, n: usize, name: &str, command: impl Fn() -> Command) {
        let mut least = [f64::INFINITY; 2];
        for _ in 0..self.arguments.rounds {
            let native = queenside(&["count", &n.to_string(), "--threads", "2"]);
            for (least, command) in least.iter_mut().zip([native, command()]) {
                let run = run_in(&tempfile::tempdir().expect("a temporary folder"), command);
                assert_eq!(run.stdout.trim(), known::TOTAL[n].to_string());
                *least = least.min(run.wall_seconds);
            }
        }
        let [native, other] = least;
        println!("n = {n} on two threads: {}", self.time(native));
        println!("n = {n} {name}: {}, {:.3} times that", self.time(other), other / native);
    }

    fn shards(&self) {
        let mut least = [f64::INFINITY; SHARDS];
        for _ in 0..self.arguments.rounds {
            let folder = tempfile::tempdir().expect("a temporary folder");
            let mut merge = queenside(&["merge"]);
            for (index, least) in least.iter_mut().enumerate() {
                let mut shard = queenside(&["count", "20", "--threads", "1"]);
                shard.args([format!("--shard={index}/{SHARDS}"), format!("--journal={index}")]);
                *least = least.min(run_in(&folder, shard).cpu_seconds);
                merge.arg(index.to_string());
            }
            assert_eq!(run_in(&folder, merge).stdout.trim(), known::TOTAL[20].to_string());
        }
        for (index, seconds) in least.into_iter().enumerate() {
            println!("n = 20, shard {index}/{SHARDS}: {} of CPU", self.time(seconds));
        }
        least.sort_by(f64::total_cmp);
        println!("the costliest is {:.3} times the cheapest", least[SHARDS - 1] / least[0]);
    }

    fn time(&self, seconds: f64) -> String {
        format!("{seconds:.3} s ({} U)", in_units(seconds, self.unit))
    }
}

fn run_in(folder: &tempfile::TempDir, mut command: Command) -> Run {
    let run = run(command.current_dir(folder).stderr(Stdio::null()));
    assert!(run.succeeded, "{command:?} failed");
    run
}

//! Measures what long runs cost: the journal, the balance of shards, and the Dask driver.

#[allow(dead_code, reason = "only the totals are needed")]
#[path = "../tests/known.rs"]
mod known;
mod support;

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::thread;

use clap::{Parser, ValueEnum};
use support::{Run, in_units, queenside, run};
use tempfile::TempDir;

const SHARDS: usize = 8;

/// Run as: cargo bench --bench journal -- [OPTIONS] [PART]...
#[derive(Parser)]
struct Arguments {
    /// What to measure
    #[arg(default_values = ["journal", "shards"])]
    parts: Vec<Part>,

    /// The Rust source of the program whose time at n = 16 is U
    #[arg(long, value_name = "FILE", default_value = support::YARDSTICK)]
    yardstick: PathBuf,

    /// An interpreter that has queenside[dask]
    #[arg(long, default_value = "python3")]
    python: PathBuf,

    /// How often to run each command; times are the mean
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
    unit: f64,
}

fn main() {
    let arguments = Arguments::parse();
    let unit = support::begin("auto", &arguments.yardstick);
    let bench = Bench { arguments, unit };
    for part in &bench.arguments.parts {
        match part {
            Part::Journal => bench.journal(),
            Part::Shards => bench.shards(),
            Part::Dask => bench.dask(),
        }
    }
}

impl Bench {
    fn journal(&self) {
        let mut seconds = [0.0; 2];
        for _ in 0..self.arguments.rounds {
            let lines = ["count 20 --threads 2", "count 20 --threads 2 --journal new"];
            let runs = run_together(&new_folder(), lines.map(program));
            for (seconds, run) in seconds.iter_mut().zip(runs) {
                assert_eq!(run.stdout.trim(), known::TOTAL[20].to_string());
                *seconds += run.cpu_seconds / f64::from(self.arguments.rounds);
            }
        }
        let [plain, journalled] = seconds;
        println!("n = 20 without a journal: {} of CPU", self.time(plain));
        println!(
            "n = 20 with one: {}, {:.3} times that",
            self.time(journalled),
            journalled / plain
        );

        // CPU time leaves out the only two waits for the disk, at the start and at the end.
        let waits = (0..20).map(|_| run_in(&new_folder(), program("count 4 --journal new")));
        let wait = waits.map(|run| run.wall_seconds).sum::<f64>() / 20.0;
        println!("n = 4 with one: {} of wall time", self.time(wait));
    }

    fn shards(&self) {
        let mut seconds = [0.0; SHARDS];
        for _ in 0..self.arguments.rounds {
            let folder = new_folder();
            let shard = |i| format!("count 20 --threads 1 --shard {i}/{SHARDS} --journal {i}");
            let runs = run_together(&folder, (0..SHARDS).map(|index| program(&shard(index))));
            for (seconds, run) in seconds.iter_mut().zip(runs) {
                *seconds += run.cpu_seconds / f64::from(self.arguments.rounds);
            }
            let mut merge = program("merge");
            merge.args((0..SHARDS).map(|index| index.to_string()));
            assert_eq!(run_in(&folder, merge).stdout.trim(), known::TOTAL[20].to_string());
        }
        for (index, seconds) in seconds.into_iter().enumerate() {
            println!("n = 20, shard {index}/{SHARDS}: {} of CPU", self.time(seconds));
        }
        seconds.sort_by(f64::total_cmp);
        println!("the costliest is {:.3} times the cheapest", seconds[SHARDS - 1] / seconds[0]);
    }

    /// This compares wall times, so the two take turns.
    fn dask(&self) {
        let mut seconds = [0.0; 2];
        for _ in 0..self.arguments.rounds {
            let mut driver = Command::new(&self.arguments.python);
            let folder = new_folder();
            driver.args("-m queenside.cluster 21 --workers 2 --journal".split(' '));
            driver.arg(folder.path().join("new")).stderr(Stdio::null());
            let commands = [program("count 21 --threads 2"), driver];
            for (seconds, mut command) in seconds.iter_mut().zip(commands) {
                let run = run(&mut command);
                assert_eq!(run.stdout.trim(), known::TOTAL[21].to_string(), "{command:?}");
                *seconds += run.wall_seconds / f64::from(self.arguments.rounds);
            }
        }
        let [native, dask] = seconds;
        println!("n = 21 on two threads: {} of wall time", self.time(native));
        println!(
            "n = 21 on two Dask workers: {}, {:.3} times that",
            self.time(dask),
            dask / native
        );
    }

    fn time(&self, seconds: f64) -> String {
        format!("{seconds:.3} s ({} U)", in_units(seconds, self.unit))
    }
}

fn program(line: &str) -> Command {
    queenside(&line.split(' ').collect::<Vec<_>>())
}

fn new_folder() -> TempDir {
    tempfile::tempdir().expect("a temporary folder")
}

/// A shared machine's speed drifts by more than the differences that are sought here. Commands
/// that run at once meet the same drift, so their CPU times can be compared.
fn run_together(folder: &TempDir, commands: impl IntoIterator<Item = Command>) -> Vec<Run> {
    thread::scope(|scope| {
        let start = |command| scope.spawn(move || run_in(folder, command));
        let running: Vec<_> = commands.into_iter().map(start).collect();
        running.into_iter().map(|thread| thread.join().expect("the command succeeds")).collect()
    })
}

fn run_in(folder: &TempDir, mut command: Command) -> Run {
    let run = run(command.current_dir(folder).stderr(Stdio::null()));
    assert!(run.succeeded, "{command:?} failed");
    run
}

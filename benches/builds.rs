//! Times another build of queenside beside this one, on one thread and on the same shards.
//!
//! A count that takes days is judged by one shard of many, whose pieces are spread over all layers.

mod support;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::str::FromStr;

use clap::Parser;
use support::{Run, run};

/// Run as: cargo bench --bench builds -- [OPTIONS] OTHER [JOB]...
#[derive(Parser)]
struct Arguments {
    /// The other build's program [default: none, and nothing is timed]
    other: Option<PathBuf>,

    /// N for a whole count, or N:I/K for a shard
    #[arg(value_name = "JOB", default_values = ["18", "19", "20", "21", "22:0/7", "24:0/251"])]
    jobs: Vec<Job>,

    /// The back end of both
    #[arg(long, default_value = "auto")]
    simd: String,

    /// The two take turns at a job until they have used this many seconds
    #[arg(long, default_value_t = 20.0)]
    seconds: f64,

    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone)]
struct Job {
    size: u8,
    shard: u32,
    shards: u32,
}

impl FromStr for Job {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || {
            let (size, shard) = text.split_once(':').unwrap_or((text, "0/1"));
            let (shard, shards) = shard.split_once('/')?;
            Some(Self {
                size: size.parse().ok()?,
                shard: shard.parse().ok()?,
                shards: shards.parse().ok()?,
            })
        };
        read().ok_or("write N or N:I/K, such as 24:0/251")
    }
}

impl Job {
    fn run(&self, program: &Path, simd: &str) -> Run {
        let Self { size, shard, shards } = self;
        let folder = tempfile::tempdir().expect("a temporary folder");
        let mut command = Command::new(program);
        command.args(["count", &size.to_string(), "--threads", "1", "--simd", simd]);
        if *shards > 1 {
            command.args(["--shard", &format!("{shard}/{shards}"), "--journal"]);
            command.arg(folder.path().join("journal"));
        }
        let run = run(command.stderr(Stdio::null()));
        assert!(run.succeeded, "{command:?} failed");
        run
    }
}

fn main() {
    let Arguments { other, jobs, simd, seconds, .. } = Arguments::parse();
    let Some(other) = other else { return println!("Name the other build's program.") };
    support::name_machine(&simd);
    println!("\n| n | Shard | Rounds | Other, CPU s | This, CPU s | Times as fast | Peak MB |");
    println!("|--:|---|--:|--:|--:|--:|---|");

    for job in jobs {
        let mut rounds: Vec<[Run; 2]> = Vec::new();
        let spent = |rounds: &[[Run; 2]]| -> f64 {
            rounds.iter().flatten().map(|run| run.wall_seconds).sum()
        };
        while rounds.is_empty() || spent(&rounds) < seconds {
            let round = [&other, Path::new(support::PROGRAM)].map(|build| job.run(build, &simd));
            assert_eq!(round[0].stdout, round[1].stdout, "the builds disagree");
            rounds.push(round);
        }
        // The machine's speed drifts, so each ratio is taken within a round.
        let ratio = |[other, this]: &[Run; 2]| other.cpu_seconds / this.cpu_seconds;
        rounds.sort_by(|a, b| ratio(a).total_cmp(&ratio(b)));
        let median @ [other, this] = &rounds[(rounds.len() - 1) / 2];
        println!(
            "| {} | {}/{} | {} | {:.3} | {:.3} | {:.2} | {:.0} and {:.0} |",
            job.size,
            job.shard,
            job.shards,
            rounds.len(),
            other.cpu_seconds,
            this.cpu_seconds,
            ratio(median),
            other.peak_megabytes,
            this.peak_megabytes,
        );
    }
}

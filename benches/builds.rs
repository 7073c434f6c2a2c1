//! Times another build of queenside beside this one, on one thread and on the same shards.
//!
//! A count that takes days is judged by a few shards of many, whose pieces are spread over all
//! layers. Builds that write two formats of journal have different pieces in a shard, so their ratio
//! needs several shards.

mod support;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::str::FromStr;
use std::time::Instant;

use clap::Parser;
use support::run;

/// Run as: cargo bench --bench builds -- [OPTIONS] OTHER [JOB]...
#[derive(Parser)]
struct Arguments {
    /// The other build's program [default: none, and nothing is timed]
    other: Option<PathBuf>,

    /// N for a whole count, or N:I/K for shards of K, of which I is the first
    #[arg(value_name = "JOB", default_values = ["18", "19", "20", "21", "22:0/7", "24:0/251"])]
    jobs: Vec<Job>,

    /// The back end of both
    #[arg(long, default_value = "auto")]
    simd: String,

    /// The two take turns at a job until they have used this many seconds
    #[arg(long, default_value_t = 20.0)]
    seconds: f64,

    /// Take each time from `--estimate`, which samples far more pieces of a large board
    #[arg(long)]
    estimate: bool,

    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone)]
struct Job {
    size: u8,
    shard: u64,
    shards: u64,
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
                shards: shards.parse().ok().filter(|&shards| shards > 0)?,
            })
        };
        read().ok_or("write N or N:I/K, such as 24:0/251")
    }
}

/// One build's part of a round.
struct Timed {
    seconds: f64,
    peak_megabytes: f64,
    /// The header of its journal, if it wrote one, and what it printed. `None` for an estimate.
    result: Option<(String, String)>,
}

impl Job {
    fn run(&self, program: &Path, round: u64, arguments: &Arguments) -> Timed {
        let Self { size, shards, .. } = *self;
        // Steps of the golden ratio spread the rounds evenly over the shards.
        // A step that shares a factor with their number would meet only some of them.
        let is_coprime = |step: &u64| {
            (2..=*step).all(|it| !(step.is_multiple_of(it) && shards.is_multiple_of(it)))
        };
        let step = (shards * 618 / 1000..shards).find(is_coprime).unwrap_or(1);
        let shard = (self.shard + round * step) % shards;
        let folder = tempfile::tempdir().expect("a temporary folder");
        let journal = folder.path().join("journal");
        let mut command = Command::new(program);
        command.args(["count", &size.to_string(), "--threads", "1", "--simd", &arguments.simd]);
        if shards > 1 {
            command.args(["--shard", &format!("{shard}/{shards}"), "--journal"]).arg(&journal);
        }
        command.args(
            arguments.estimate.then_some(["--estimate", "--format", "json"]).into_iter().flatten(),
        );
        let run = run(command.stderr(Stdio::null()));
        assert!(run.succeeded, "{command:?} failed");

        let peak_megabytes = run.peak_megabytes;
        if arguments.estimate {
            let json: serde_json::Value = serde_json::from_str(&run.stdout).expect("JSON");
            let seconds = json["seconds"].as_f64().expect("an estimate has seconds");
            return Timed { seconds, peak_megabytes, result: None };
        }
        let header = fs::read_to_string(journal).unwrap_or_default().lines().take(1).collect();
        Timed { seconds: run.cpu_seconds, peak_megabytes, result: Some((header, run.stdout)) }
    }
}

fn main() {
    let arguments = Arguments::parse();
    let Some(other) = &arguments.other else { return println!("Name the other build's program.") };
    support::name_machine(&arguments.simd);
    println!("\n| n | Shards | Rounds | Other, CPU s | This, CPU s | Times as fast | Peak MB |");
    println!("|--:|--:|--:|--:|--:|---|---|");

    for job in &arguments.jobs {
        let (mut rounds, start) = (Vec::new(), Instant::now());
        while rounds.is_empty() || start.elapsed().as_secs_f64() < arguments.seconds {
            let builds = [other, Path::new(support::PROGRAM)];
            let round = builds.map(|build| job.run(build, rounds.len() as u64, &arguments));
            if let [Some(one), Some(other)] = round.each_ref().map(|timed| timed.result.as_ref()) {
                assert!(one.0 != other.0 || one.1 == other.1, "the builds disagree");
            }
            rounds.push(round);
        }
        print_row(job, &rounds);
    }
}

/// Prints each build's time for the whole count, and their ratio with its standard error.
fn print_row(job: &Job, rounds: &[[Timed; 2]]) {
    let count = rounds.len() as f64;
    let of = |build: usize| rounds.iter().map(move |round| &round[build]);
    let [other, this] = [0, 1].map(|i| of(i).map(|timed| timed.seconds).sum::<f64>() / count);
    let [other_peak, peak] =
        [0, 1].map(|i| of(i).map(|timed| timed.peak_megabytes).fold(0.0, f64::max));
    let ratio = other / this;
    // The machine's speed drifts, so each deviation is taken within a round.
    let squares = rounds.iter().map(|[other, this]| (other.seconds - ratio * this.seconds).powi(2));
    let error = (squares.sum::<f64>() / count / (count - 1.0)).sqrt() / this;
    let error = if rounds.len() > 1 { format!(" ± {error:.2}") } else { String::new() };
    let Job { size, shards, .. } = *job;
    let [other, this] = [other, this].map(|seconds| seconds * shards as f64);
    println!(
        "| {size} | {shards} | {count} | {other:.3} | {this:.3} | {ratio:.2}{error} | \
         {other_peak:.0} and {peak:.0} |"
    );
}

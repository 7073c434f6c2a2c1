//! What the benchmarks share: running a whole process, and the yardstick.
//!
//! Machines differ, so times are also given in U: the CPU time of a yardstick program, a plain
//! scalar counter, at n = 16 in the same run.

#![allow(dead_code, reason = "each benchmark uses its own part")]

use std::fs;
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

/// The program under test.
pub const PROGRAM: &str = env!("CARGO_BIN_EXE_queenside");
/// The yardstick's source. Every figure in U rests on it, so it never changes.
pub const YARDSTICK: &str = "benches/yardstick/scalar_count.rs";

/// What one process did and used.
pub struct Run {
    pub stdout: String,
    pub succeeded: bool,
    pub wall_seconds: f64,
    pub cpu_seconds: f64,
    pub peak_megabytes: f64,
}

/// The program under test, with these arguments.
pub fn queenside(arguments: &[&str]) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(arguments);
    command
}

/// Runs `command` to its end, and keeps its output.
pub fn run(command: &mut Command) -> Run {
    run_with_output(command, Stdio::piped())
}

/// Runs `command` to its end, with its output going to `output`.
pub fn run_with_output(command: &mut Command, output: Stdio) -> Run {
    let start = Instant::now();
    let spawned = command.stdout(output).spawn();
    let mut child = spawned.unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    let mut stdout = Vec::new();
    if let Some(mut pipe) = child.stdout.take() {
        pipe.read_to_end(&mut stdout).expect("the pipe is readable");
    }
    let ended = child.wait4().expect("the child can be waited for");
    Run {
        wall_seconds: start.elapsed().as_secs_f64(),
        stdout: String::from_utf8_lossy(&stdout).into_owned(),
        succeeded: ended.status.success(),
        cpu_seconds: (ended.rusage.utime + ended.rusage.stime).as_secs_f64(),
        peak_megabytes: ended.rusage.maxrss as f64 / 1e6,
    }
}

/// Prints the CPU and the back end that `simd` chooses on it.
pub fn name_machine(simd: &str) {
    let simd = if simd == "auto" { queenside::Simd::best().name() } else { simd };
    println!("CPU: {}. Back end: {simd}.", cpu_name());
}

/// Names the machine, and measures, prints and returns U.
pub fn begin(simd: &str, yardstick: &Path) -> f64 {
    name_machine(simd);
    let unit = unit(yardstick);
    println!("U = {unit:.3} s");
    unit
}

/// Builds the yardstick from its Rust source, and returns U in seconds: the least of three runs.
fn unit(source: &Path) -> f64 {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let program = folder.path().join("yardstick");
    let mut rustc = Command::new("rustc");
    rustc.args(["-O", "-C", "target-cpu=native", "-o"]).arg(&program).arg(source);
    assert!(run(&mut rustc).succeeded, "cannot build the yardstick {}", source.display());
    let time = |_| {
        let run = run(Command::new(&program).arg("16"));
        assert_eq!(run.stdout.trim(), "14772512", "the yardstick's answer");
        run.cpu_seconds
    };
    (0..3).map(time).fold(f64::INFINITY, f64::min)
}

/// A time in U.
pub fn in_units(seconds: f64, unit: f64) -> String {
    let units = seconds / unit;
    format!("{units:.*}", if units < 10.0 { 3 } else { usize::from(units < 1000.0) })
}

/// The CPU's name, where the system tells it.
pub fn cpu_name() -> String {
    let info = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let name = info.lines().find_map(|line| line.strip_prefix("model name")?.split_once(':'));
    name.map_or(std::env::consts::ARCH, |(_, name)| name.trim()).into()
}

pub const TARGET_HEADER: &str = "| Job | CPU s | U | Target U | Peak MB |\n|---|--:|--:|--:|--:|";

/// Prints the row of a job that took these runs, with its target in U.
pub fn target_row(job: &str, runs: &[Run], target: Option<f64>, unit: f64) {
    let seconds: f64 = runs.iter().map(|run| run.cpu_seconds).sum();
    let peak = runs.iter().map(|run| run.peak_megabytes).fold(0.0, f64::max);
    let is_missed = target.is_some_and(|target| seconds > target * unit);
    let target = target.map_or(String::new(), |target| target.to_string());
    let (units, verdict) = (in_units(seconds, unit), if is_missed { " MISSED" } else { "" });
    println!("| {job} | {seconds:.3} | {units} | {target}{verdict} | {peak:.0} |");
}

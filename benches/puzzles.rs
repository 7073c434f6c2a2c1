//! Times puzzles, huge boards and `check` on one thread, and verifies every answer.
//!
//! Each job is a run of the program, so its time includes starting, reading and verifying.

#[path = "../tests/puzzles/corpus.rs"]
mod corpus;
mod support;

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use clap::Parser;
use corpus::Case;
use support::{Run, queenside, run, run_with_output};
use tempfile::TempDir;

/// Run as: cargo bench --bench puzzles -- [OPTIONS]
#[derive(Parser)]
struct Arguments {
    /// The Rust source of the program whose time at n = 16 is U
    #[arg(long, value_name = "FILE", default_value = support::YARDSTICK)]
    yardstick: PathBuf,

    /// The folder of published puzzles [default: $QUEENSIDE_DATA, or skip them]
    #[arg(long, value_name = "FOLDER")]
    data: Option<PathBuf>,

    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

struct Bench {
    unit: f64,
    folder: TempDir,
}

fn main() {
    let arguments = Arguments::parse();
    let unit = support::begin("auto", &arguments.yardstick);
    println!("\n{}", support::TARGET_HEADER);

    let bench = Bench { unit, folder: tempfile::tempdir().expect("a temporary folder") };
    bench.huge(1_000_000, Some(0.25));
    bench.huge(10_000_000, Some(4.0));
    bench.formula(100_000_000);
    bench.completion(1000, 900);
    bench.completion(10_000, 5000);
    match arguments.data.or_else(|| std::env::var_os("QUEENSIDE_DATA").map(PathBuf::from)) {
        Some(data) => bench.published(&data),
        None => println!("\nThe published puzzles need --data."),
    }
}

impl Bench {
    fn row(&self, job: &str, runs: &[Run], target: Option<f64>) {
        support::target_row(job, runs, target, self.unit);
    }

    fn slowest_row(&self, job: &str, runs: Vec<Run>, target: f64) {
        let slowest = runs.into_iter().max_by(|a, b| a.cpu_seconds.total_cmp(&b.cpu_seconds));
        self.row(job, slowest.as_slice(), Some(target));
    }

    /// Runs a command on a puzzle that is in a file.
    fn ask(&self, arguments: &[&str], puzzle: &str) -> Run {
        let file = self.folder.path().join("puzzle");
        fs::write(&file, puzzle).expect("the puzzle is written");
        let mut command = queenside(arguments);
        run(command.args(["--threads", "1"]).arg(file).stderr(std::process::Stdio::null()))
    }

    /// Solves a puzzle, and has `check` judge the solution.
    fn solve(&self, puzzle: &str, format: &str) -> Run {
        let solved = self.ask(&["solve", "--format", format], puzzle);
        if solved.succeeded {
            let mut check = queenside(&["check", &solved.stdout, "--problem"]);
            assert!(run(check.arg(self.folder.path().join("puzzle"))).succeeded);
        }
        solved
    }

    fn huge(&self, size: usize, target: Option<f64>) {
        let answer = self.folder.path().join("answer");
        let file = File::create(&answer).expect("a file for the answer");
        let size = size.to_string();
        let solved = run_with_output(&mut queenside(&["solve", &size, "--seed", "1"]), file.into());
        let checked = run(queenside(&["check", "--problem", &size]).arg(answer));
        assert!(solved.succeeded && checked.succeeded, "n = {size}");
        self.row(&format!("solve {size} --seed 1"), &[solved], target);
        self.row("check its output", &[checked], None);
    }

    fn formula(&self, size: usize) {
        let mut command = queenside(&["solve", &size.to_string()]);
        let solved = run_with_output(&mut command, std::process::Stdio::null());
        assert!(solved.succeeded);
        self.row(&format!("solve {size}, output discarded"), &[solved], None);
    }

    /// Completes `given` queens of a random solution, for each of a few seeds.
    fn completion(&self, size: usize, given: usize) {
        let columns = |seed: u32| -> Vec<usize> {
            let text =
                run(&mut queenside(&["solve", &size.to_string(), "--seed", &seed.to_string()]));
            text.stdout.split_whitespace().map(|n| n.parse().expect("a column")).collect()
        };
        let complete = |seed: u32| {
            // A second random solution serves as a shuffle of the rows.
            let (solution, rows) = (columns(seed), columns(seed + 100));
            let queens: Vec<_> = rows[..given].iter().map(|&row| [row, solution[row]]).collect();
            let solved =
                self.solve(&format!("letting n = {size}\nletting init = {queens:?}\n"), "columns");
            assert!(solved.succeeded, "n = {size}, seed {seed}");
            solved
        };
        let job = format!("complete n = {size} from {given} queens, slowest of 5");
        self.slowest_row(&job, (0..5).map(complete).collect(), 1.0);
    }

    fn published(&self, data: &Path) {
        let settle = |case: &Case| {
            let solved = self.solve(&case.text, "leetcode");
            assert_eq!(solved.succeeded, case.is_solvable, "{}", case.name);
            // A run that fails for another reason prints nothing.
            assert_eq!(solved.stdout == "[]\n", !case.is_solvable, "{}", case.name);
            solved
        };
        let runs: Vec<Run> = corpus::blocked(data).iter().map(settle).collect();
        self.row(&format!("solve {} blocked boards", runs.len()), &runs, Some(8.0));
        self.slowest_row("the slowest of them", runs, 1.0);

        let diagonals = corpus::diagonals(data);
        let largest = diagonals.iter().filter(|case| case.name.starts_with("diag-21-"));
        let runs: Vec<Run> = largest.map(settle).collect();
        self.row(
            &format!("solve {} boards of n = 21 with excluded diagonals", runs.len()),
            &runs,
            Some(0.4),
        );

        let count = |case: &Case| {
            let counted = self.ask(&["count", "--regions"], &case.text);
            assert_eq!(counted.stdout.trim().parse().ok(), case.solutions, "{}", case.name);
            counted
        };
        let runs: Vec<Run> = corpus::regions(data).iter().map(count).collect();
        self.row(&format!("count {} region boards", runs.len()), &runs, Some(0.5));

        let first = |columns: &Vec<u32>| {
            let solved = self.ask(&["solve", "--first"], &columns.len().to_string());
            let found = solved.stdout.split_whitespace().map(|n| n.parse().ok());
            assert_eq!(found.collect::<Option<Vec<u32>>>().as_ref(), Some(columns));
            solved
        };
        let runs = corpus::first_solutions(data).iter().map(first).collect();
        self.slowest_row("solve --first, slowest of n = 4 to 33", runs, 1.0);
    }
}

//! Times whole runs of `count` and `list`, checks their answers, and compares them with rivals.

#[path = "../tests/known.rs"]
mod known;
mod support;

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use clap::Parser;
use support::{Run, in_units, queenside, run};

/// Run as: cargo bench --bench count -- [OPTIONS]
#[derive(Parser)]
struct Arguments {
    /// The Rust source of the program whose time at n = 16 is U
    #[arg(long, value_name = "FILE", default_value = support::YARDSTICK)]
    yardstick: PathBuf,

    /// The boards to count whole
    #[arg(long, value_delimiter = ',', default_value = "18,19,20", value_parser = clap::value_parser!(u8).range(..28))]
    sizes: Vec<u8>,

    /// The boards to time by --estimate, beside those counted whole
    #[arg(long, value_delimiter = ',', value_name = "SIZES")]
    estimates: Vec<u8>,

    /// Another counter's command line for one thread, with {n} for the size; may be repeated
    #[arg(long, value_name = "COMMAND")]
    rival: Vec<String>,

    /// The back end to time
    #[arg(long, default_value = "auto")]
    simd: String,

    /// Time only the counts on one thread and the rivals
    #[arg(long)]
    brief: bool,

    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

struct Bench {
    arguments: Arguments,
    unit: f64,
}

fn main() {
    let arguments = Arguments::parse();
    let unit = support::begin(&arguments.simd, &arguments.yardstick);
    println!("\n| Job | Wall s | CPU s | U | Peak MB | Ratio |\n|---|--:|--:|--:|--:|---|");

    let bench = Bench { arguments, unit };
    bench.arguments.sizes.iter().for_each(|&n| bench.count(n.into()));
    bench.arguments.estimates.iter().for_each(|&n| bench.estimate(n.into(), None));
    if !bench.arguments.brief {
        bench.row(
            "count 8",
            &best(|| counted(&mut queenside(&["count", "8"]), known::TOTAL[8])),
            "",
        );
        bench.any_board(18);
        bench.list(16);
    }
}

impl Bench {
    fn command(&self, job: &str) -> Command {
        let mut command = queenside(&job.split(' ').collect::<Vec<_>>());
        command.args(["--simd", &self.arguments.simd]);
        command
    }

    fn row(&self, job: &str, run: &Run, ratio: &str) {
        let Run { wall_seconds, cpu_seconds, peak_megabytes, .. } = run;
        let units = in_units(*cpu_seconds, self.unit);
        println!(
            "| `{job}` | {wall_seconds:.3} | {cpu_seconds:.3} | {units} | {peak_megabytes:.0} | {ratio} |"
        );
    }

    fn count(&self, n: usize) {
        let time = |job: &str, answer| best(|| counted(&mut self.command(job), answer));
        let job = format!("count {n} --threads 1");
        let ours = time(&job, known::TOTAL[n]);
        self.row(&job, &ours, "");

        for rival in &self.arguments.rival {
            let line = rival.replace("{n}", &n.to_string());
            let words = shlex::split(&line).filter(|words| !words.is_empty());
            let words = words.unwrap_or_else(|| panic!("cannot read the command line {line:?}"));
            let theirs =
                best(|| counted(Command::new(&words[0]).args(&words[1..]), known::TOTAL[n]));
            let lead = theirs.cpu_seconds / ours.cpu_seconds;
            self.row(&line, &theirs, &format!("{lead:.1} times our time"));
        }
        if self.arguments.brief {
            return;
        }

        let job = format!("count {n} --threads 2");
        let two = time(&job, known::TOTAL[n]);
        self.row(&job, &two, &format!("{:.2} times as fast", ours.wall_seconds / two.wall_seconds));
        let job = format!("count {n} --threads 1 --unique");
        let unique = time(&job, known::UNIQUE[n]);
        let cost = unique.cpu_seconds / ours.cpu_seconds;
        self.row(&job, &unique, &format!("{cost:.2} times the total's time"));
        self.estimate(n, Some(ours.wall_seconds));
    }

    fn estimate(&self, n: usize, actual: Option<f64>) {
        let job = format!("count {n} --threads 1 --estimate");
        let run = run(self.command(&job).args(["--format", "json"]));
        let answer: serde_json::Value = serde_json::from_str(&run.stdout).expect("an estimate");
        let seconds = answer["seconds"].as_f64().expect("an estimate has seconds");
        let mut ratio = format!("predicts {seconds:.1} s, {} U", in_units(seconds, self.unit));
        if let Some(actual) = actual {
            ratio += &format!(", {:.2} times the real time", seconds / actual);
        }
        self.row(&job, &run, &ratio);
    }

    /// The two jobs check each other: blocking a square takes away the solutions that use it.
    fn any_board(&self, n: usize) {
        let job = format!("count {n} --threads 1 --by-square");
        let by_square = best(|| run(&mut self.command(&job)));
        let number = |word: &str| word.parse().expect("a count");
        let grid: Vec<Vec<u128>> = by_square
            .stdout
            .lines()
            .map(|row| row.split_whitespace().map(number).collect())
            .collect();
        assert!(
            grid.len() == n && grid.iter().all(|row| row.iter().sum::<u128>() == known::TOTAL[n])
        );
        self.row(&job, &by_square, "");

        let (row, column) = (2, 5);
        let mut board = vec![".".repeat(n); n];
        board[row].replace_range(column..=column, "x");
        let mut command = self.command("count --threads 1");
        command.arg(board.join("\n"));
        let blocked = best(|| counted(&mut command, known::TOTAL[n] - grid[row][column]));
        self.row(&format!("count --threads 1, n = {n}, one square blocked"), &blocked, "");
    }

    fn list(&self, n: usize) {
        for threads in [1, 2] {
            let job = format!("list {n} --threads {threads}");
            check_listing(&mut self.command(&job), n);
            let run = best(|| support::run_with_output(&mut self.command(&job), Stdio::null()));
            assert!(run.succeeded);
            self.row(&job, &run, "");
        }
    }
}

/// The fastest of up to five runs, as many as start within five seconds.
fn best(mut job: impl FnMut() -> Run) -> Run {
    let mut runs = vec![job()];
    while runs.len() < 5 && runs.iter().map(|run| run.wall_seconds).sum::<f64>() < 5.0 {
        runs.push(job());
    }
    runs.into_iter().min_by(|a, b| a.wall_seconds.total_cmp(&b.wall_seconds)).expect("one ran")
}

/// Runs a counter, whose output must hold the answer as a number of its own.
fn counted(command: &mut Command, answer: u128) -> Run {
    let run = run(command);
    let mut numbers = run.stdout.split(|c: char| !c.is_ascii_digit() && !",'_".contains(c));
    let right = numbers.any(|number| number.replace([',', '\'', '_'], "") == answer.to_string());
    assert!(run.succeeded && right, "{command:?} should print {answer}, not:\n{}", run.stdout);
    run
}

/// Valid, strictly rising and the right number: so the listing is exactly the solutions in order.
fn check_listing(command: &mut Command, n: usize) {
    let mut child = command.stdout(Stdio::piped()).spawn().expect("the program runs");
    let (mut previous, mut seen) = (Vec::new(), 0);
    for line in BufReader::new(child.stdout.take().expect("a pipe")).lines() {
        let line = line.expect("text");
        let columns: Vec<usize> =
            line.split(' ').map(|word| word.parse().expect("a column")).collect();
        let lines_held = |line_of: &dyn Fn(usize, usize) -> usize| {
            let queens = columns.iter().enumerate();
            queens.fold(0u64, |held, (row, &column)| held | 1 << line_of(row, column))
        };
        assert!(columns.len() == n && lines_held(&|_, column| column) == (1 << n) - 1, "{line}");
        assert_eq!(lines_held(&|row, column| column + row).count_ones() as usize, n, "{line}");
        assert_eq!(lines_held(&|row, column| column + n - row).count_ones() as usize, n, "{line}");
        assert!(previous < columns, "{line} is out of order");
        (previous, seen) = (columns, seen + 1);
    }
    assert!(child.wait().expect("the program ends").success());
    assert_eq!(seen, known::TOTAL[n]);
}

//! Times `count --approx` and `sample` on one thread, and verifies every answer. On request, it also
//! measures how often the intervals hold, and makes the manual's table.

#[allow(dead_code, reason = "only the totals are needed")]
#[path = "../tests/known.rs"]
mod known;
mod support;

use std::f64::consts::LN_10;
use std::path::Path;

use clap::Parser;
use queenside::queens::{self, Options, Problem, Square};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::Value;
use support::{Run, queenside, run};

const SEEDS: u64 = 200;

/// Run as: cargo bench --bench approx -- [OPTIONS]
#[derive(Parser)]
struct Arguments {
    /// Also count the intervals that hold a known count
    #[arg(long)]
    coverage: bool,

    /// Also estimate the sizes of the manual's table, on all threads
    #[arg(long)]
    table: bool,

    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let arguments = Arguments::parse();
    let unit = support::begin("auto", Path::new(support::YARDSTICK));
    println!("\n{}", support::TARGET_HEADER);
    let row =
        |job: &str, run, target| support::target_row(&format!("`{job}`"), &[run], target, unit);
    for (size, precision, target) in
        [(100, 0.01, Some(15.0)), (1000, 0.1, Some(60.0)), (2000, 0.1, None)]
    {
        let job = format!("count {size} --approx --precision {precision}");
        let estimated = on_one_thread(&format!("{job} --seed 1 --format json"));
        let about: Value = serde_json::from_str(&estimated.stdout).expect("it is JSON");
        let gap = about["log10"].as_f64().expect("it has a logarithm") - formula_log10(size);
        assert!(gap.abs() * LN_10 < 2.0 * precision, "{job} gave {about}");
        row(&job, estimated, target);
    }

    let fastest = |job| {
        let runs = (0..5).map(|_| on_one_thread(job));
        runs.min_by(|a, b| a.cpu_seconds.total_cmp(&b.cpu_seconds)).expect("there are runs")
    };
    let count = fastest("count 18");
    assert_eq!(count.stdout.trim(), known::TOTAL[18].to_string());
    let thrice = (3000.0 * count.cpu_seconds / unit).round() / 1000.0;
    row("count 18", count, None);
    for (job, target) in
        [("sample 18 --count 10000", Some(thrice)), ("sample 100 --approx --count 100", None)]
    {
        let drawn = fastest(job);
        assert!(drawn.stdout.lines().all(is_solution), "{job}");
        assert!(job.ends_with(&format!(" {}", drawn.stdout.lines().count())), "{job}");
        row(job, drawn, target);
    }
    if arguments.coverage {
        coverage();
    }
    if arguments.table {
        table();
    }
}

fn on_one_thread(job: &str) -> Run {
    let done = run(queenside(&[]).args(job.split(' ')).args(["--threads", "1"]));
    assert!(done.succeeded, "{job}");
    done
}

fn is_solution(columns: &str) -> bool {
    let answer = columns.parse().expect("it is a list of columns");
    queens::check(None, &answer, &Options::new()).is_ok_and(|report| report.is_valid())
}

/// The asymptotic formula of docs/development/methods.md.
fn formula_log10(size: usize) -> f64 {
    let (n, ln_factorial) = (size as f64, (1..=size).map(|it| (it as f64).ln()).sum::<f64>());
    (ln_factorial - 0.944001 * n + 0.940144 - 0.27 / n) / LN_10
}

fn coverage() {
    println!(
        "\n| Board | Solutions | Precision | Counted exactly | Intervals that hold, of {SEEDS} |"
    );
    println!("|---|--:|--:|--:|--:|");
    let options = &Options::new();
    let plain = [(20, 0.05), (27, 0.2), (27, 0.05), (27, 0.02)].map(|(size, precision)| {
        (format!("n = {size}"), Problem::new(size), known::TOTAL[size], precision)
    });
    let puzzles = [(24, 33), (24, 50), (24, 60)].map(|(size, percent)| {
        let mut random = Pcg64Mcg::seed_from_u64(1);
        let squares = (0..size * size).map(|index| Square::new(index / size, index % size));
        let blocked = squares.filter(|_| random.next_u32() % 100 >= percent);
        let puzzle = Problem::new(size).with_blocked(blocked).expect("they are on the board");
        let count = queens::count(&puzzle, options).expect("it has a count").solutions();
        let name = format!("n = {size}, with {percent}% of the squares open");
        (name, puzzle, count.to_u128().expect("it is small"), 0.05)
    });
    for (name, problem, count, precision) in plain.into_iter().chain(puzzles) {
        let (mut exact, mut held) = (0, 0);
        for seed in 0..SEEDS {
            let about = queens::approx_count(&problem, precision, seed, options).expect("it ends");
            let [low, high] = about.interval_log10().expect("it has no time limit");
            exact += u32::from(about.exact().is_some());
            held += u32::from((low..=high).contains(&(count as f64).log10()));
        }
        println!("| {name} | {count} | {}% | {exact} | {held} |", 100.0 * precision);
    }
}

fn table() {
    println!("\n| n | Estimate | Formula |\n|--:|---|--:|");
    for size in [20, 24, 27, 28, 29, 30, 32, 40, 50, 64, 100, 200, 500, 1000] {
        let precision = match size {
            ..=64 => 0.005,
            65..=200 => 0.01,
            _ => 0.02,
        };
        let about = queens::approx_count(&Problem::new(size), precision, 1, &Options::new());
        let formula = formula_log10(size);
        let digits = 10_f64.powf(formula.fract());
        println!("| {size} | {} | {digits:.3}e{} |", about.expect("it ends"), formula.floor());
    }
}

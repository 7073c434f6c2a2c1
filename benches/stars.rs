//! Times Star Battle on one thread: proofs, grades, mends, screenshots and the generator. It verifies
//! every answer.

mod support;

use std::path::{Path, PathBuf};
use std::process::Stdio;

use clap::Parser;
use serde_json::Value;
use support::{Run, queenside, run};

/// The puzzles that are mended for each number of stars.
const DAMAGED: usize = 200;

/// Run as: cargo bench --bench stars -- [OPTIONS]
#[derive(Parser)]
struct Arguments {
    /// The folder of published puzzles [default: $QUEENSIDE_DATA, or skip them]
    #[arg(long, value_name = "FOLDER")]
    data: Option<PathBuf>,

    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let arguments = Arguments::parse();
    let unit = support::begin("auto", Path::new(support::YARDSTICK));
    println!("\n{}", support::TARGET_HEADER);
    let row = |job: &str, run: Run, target| support::target_row(job, &[run], target, unit);

    for (size, stars, count, target) in [
        (9, 1, 1000, Some(4.0)),
        (15, 1, 100, Some(10.0)),
        (10, 2, 100, Some(10.0)),
        (14, 3, 10, None),
    ] {
        let job = format!("generate {size} --stars {stars} --count {count}");
        row(&format!("`{job}`"), generate(&job, count), target);
    }
    for stars in [1, 2] {
        let job = format!("`mend --stars {stars}`, the slowest of {DAMAGED} damaged 10 x 10");
        row(&job, slowest(mend_damaged(stars)), Some(0.5));
    }
    let Some(data) =
        arguments.data.or_else(|| std::env::var_os("QUEENSIDE_DATA").map(PathBuf::from))
    else {
        return println!("\nThe published puzzles need --data.");
    };
    row("The slowest screenshot", slowest(read_screenshots(&data)), Some(0.25));
    let file = |name: &str| data.join(format!("stars/{name}.jsonl"));
    for (name, target) in [("ten_by_ten", 0.15), ("graded", 0.4), ("large", 6.0)] {
        row(&format!("Prove {name}.jsonl unique"), prove(&file(name)), Some(target));
    }
    for (name, target) in [("ten_by_ten", Some(2.0)), ("graded", None)] {
        let graded = run(queenside(&["grade", "--each"]).arg(file(name)));
        assert!(graded.succeeded && graded.stdout.lines().count() == lines(&file(name)));
        row(&format!("Grade {name}.jsonl"), graded, target);
    }
}

fn slowest(runs: Vec<Run>) -> Run {
    runs.into_iter().max_by(|a, b| a.cpu_seconds.total_cmp(&b.cpu_seconds)).expect("there are runs")
}

fn read_screenshots(data: &Path) -> Vec<Run> {
    let folder = data.join("screenshots");
    let answers = std::fs::read_to_string(folder.join("answers.tsv")).expect("the file is there");
    let read = |line: &str| {
        let fields = Vec::from_iter(line.split('\t'));
        let mut export = queenside(&["export", "--format", "grid"]);
        let read = run(export.arg(folder.join(fields[0])).stderr(Stdio::null()));
        assert!(read.stdout.trim_end().ends_with(&fields[2].replace('/', "\n")), "{line}");
        read
    };
    answers.lines().skip(1).map(read).collect()
}

fn lines(file: &Path) -> usize {
    std::fs::read_to_string(file).expect("the file is there").lines().count()
}

fn prove(file: &Path) -> Run {
    let proved = run(queenside(&["count", "--each", "--limit", "2", "--threads", "1"]).arg(file));
    assert_eq!(proved.stdout, "1\n".repeat(lines(file)));
    proved
}

fn generate(job: &str, count: usize) -> Run {
    let options = ["--seed", "1", "--threads", "1", "--format", "json"];
    let made = run(queenside(&Vec::from_iter(job.split(' '))).args(options));
    assert_eq!(proved(&made.stdout), count);
    made
}

/// The number of these puzzles, each of which must have one solution.
fn proved(puzzles: &str) -> usize {
    let file = tempfile::NamedTempFile::new().expect("a temporary file");
    std::fs::write(&file, puzzles).expect("the puzzles are written");
    prove(file.path()).stdout.lines().count()
}

/// Mends new puzzles in which two squares took the region of a neighbour. One is a star, which often
/// leaves no solution. Every offer is verified.
fn mend_damaged(stars: usize) -> Vec<Run> {
    let made = generate(&format!("generate 10 --stars {stars} --count {DAMAGED}"), DAMAGED);
    let json = |line| serde_json::from_str::<Value>(line).expect("a line of JSON");
    let mend = |(number, puzzle): (usize, Value)| {
        let rows: Vec<String> = serde_json::from_value(puzzle["regions"].clone()).expect("rows");
        let solution: Vec<[usize; 2]> =
            serde_json::from_value(puzzle["squares"].clone()).expect("squares");
        let mut grid = rows.join("/").into_bytes();
        let solution = Vec::from_iter(solution.iter().map(|[row, column]| 11 * row + column));
        for squares in [solution, Vec::from_iter(0..grid.len())] {
            let pairs = squares.iter().flat_map(|&it| [(it, it + 1), (it, it + 11)]);
            let is_wall = |&(a, b): &(usize, usize)| {
                let is_last = grid.iter().filter(|&&it| it == grid[a]).count() == 1;
                b < grid.len() && grid[a] != grid[b] && grid[a].min(grid[b]) != b'/' && !is_last
            };
            let walls = Vec::from_iter(pairs.filter(is_wall));
            if let Some(&(square, neighbour)) = walls.iter().cycle().nth(7 * number) {
                grid[square] = grid[neighbour];
            }
        }
        let (grid, each) = (String::from_utf8(grid).expect("letters"), stars.to_string());
        let mended = run(&mut queenside(&["mend", &grid, "--stars", &each, "--format", "json"]));
        let offers = mended.stdout.lines().map(|line| {
            let offer: Value = serde_json::from_str(line).expect("a line of JSON");
            assert!(offer["exhaustive"] == true && offer["changes"][2].is_null());
            format!("{{\"stars\":{stars},\"regions\":{}}}\n", offer["regions"])
        });
        assert!(mended.succeeded && proved(&String::from_iter(offers)) > 0);
        mended
    };
    made.stdout.lines().map(json).enumerate().map(mend).collect()
}

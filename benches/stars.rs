//! Times Star Battle on one thread: proofs, grades and the generator. It verifies every answer.

mod support;

use std::path::{Path, PathBuf};

use clap::Parser;
use support::{Run, queenside, run};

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
    let Some(data) =
        arguments.data.or_else(|| std::env::var_os("QUEENSIDE_DATA").map(PathBuf::from))
    else {
        return println!("\nThe published puzzles need --data.");
    };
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
    let file = tempfile::NamedTempFile::new().expect("a temporary file");
    std::fs::write(&file, &made.stdout).expect("the puzzles are written");
    assert_eq!(prove(file.path()).stdout.lines().count(), count);
    made
}

//! Times other pieces and boards on one thread, and verifies every answer. A count with a
//! target of up to 10 U runs three times, and the fastest counts.

mod support;

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use clap::Parser;
use support::{queenside, run, run_with_output};

/// Run as: cargo bench --bench pieces -- [OPTIONS] [FILTER]
#[derive(Parser)]
struct Arguments {
    /// Only the counts whose options contain this
    #[arg(default_value = "")]
    filter: String,

    /// The vector instructions to use
    #[arg(long, default_value = "auto")]
    simd: String,

    /// Instead, find the largest n of each sequence that takes up to so long, on all cores
    #[arg(long, value_name = "SECONDS")]
    reach: Option<String>,

    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

const MIX: &str = "7 --pieces king=2,queen=2,bishop=2,knight=1";
const MIX_BOARDS: usize = 3_063_828;

/// Each count, with its answer and its target in U. All the answers are published, except that for
/// any number of queens at n = 18, which docs/reference/new-terms.tsv has.
const COUNTS: [(&str, &str, f64); 10] = [
    (MIX, "3063828", 0.02),
    ("18 --pieces amazon", "8924976", 1.0),
    ("23 --torus", "128850048", 10.0),
    ("13 --pieces queen=8", "2008758532", 0.5),
    ("12 --pieces knight=12", "5483225594409823", 0.4),
    ("17 --pieces bishop", "2584158975023147147264", 0.02),
    ("16 --pieces queen=any", "8870886701401", 2.0),
    ("18 --pieces queen=any", "1402371620800293", 80.0),
    ("18 --pieces semiqueen", "5006620130753", 1.5),
    ("20 --pieces semiqueen", "818456924866815", 25.0),
];

/// The options of each sequence, and a size that takes little time.
const SEQUENCES: [(&str, usize); 14] = [
    ("--torus", 23),
    ("--pieces amazon", 18),
    ("--pieces amazon --unique", 18),
    ("--pieces semiqueen", 19),
    ("--pieces amazonrider", 23),
    ("--pieces queen=any", 17),
    ("--pieces queen=3", 32),
    ("--pieces queen=8", 18),
    ("--pieces king=any", 26),
    ("--pieces king", 23),
    ("--pieces knight=any", 15),
    ("--pieces knight", 14),
    ("--pieces bishop=any", 32),
    ("--pieces bishop", 32),
];

fn main() {
    let Arguments { filter, simd, reach, .. } = Arguments::parse();
    let unit = support::begin(&simd, Path::new(support::YARDSTICK));
    let command = |job: &str| queenside(&Vec::from_iter(job.split(' ').chain(["--simd", &simd])));
    if let Some(seconds) = reach {
        println!("\n| Options | Largest n | Wall s | Peak MB |\n|---|--:|--:|--:|");
        for (options, first) in SEQUENCES.into_iter().filter(|it| it.0.contains(&filter)) {
            let count =
                |n| (n, run(&mut command(&format!("count {n} {options} --timeout {seconds}"))));
            let last = (first..=32).map(count).take_while(|(_, run)| run.succeeded);
            if let Some((n, run)) = last.filter(|(_, run)| run.stdout != "0\n").last() {
                println!(
                    "| `{options}` | {n} | {:.2} | {:.0} |",
                    run.wall_seconds, run.peak_megabytes
                );
            }
        }
        return;
    }

    println!("\n{}", support::TARGET_HEADER);
    for (job, answer, target) in COUNTS.into_iter().filter(|it| it.0.contains(&filter)) {
        let rounds = if target <= 10.0 { 3 } else { 1 };
        let runs = (0..rounds).map(|_| run(&mut command(&format!("count {job} --threads 1"))));
        let counted = runs.min_by(|a, b| a.cpu_seconds.total_cmp(&b.cpu_seconds)).expect("it ran");
        assert_eq!(counted.stdout.trim(), answer, "{job}");
        support::target_row(&format!("`count {job}`"), &[counted], Some(target), unit);
    }
    if !MIX.contains(&filter) {
        return;
    }
    let file = tempfile::NamedTempFile::new().expect("a temporary file");
    let output = file.reopen().expect("the file opens").into();
    let listed = run_with_output(&mut command(&format!("list {MIX} --threads 1")), output);
    let lines = BufReader::new(File::open(&file).expect("the file opens")).lines().count();
    assert_eq!(lines + 1, 8 * MIX_BOARDS);
    support::target_row("`list` of the first, to a file", &[listed], Some(1.0), unit);
}

//! `queenside self-test`

use std::error::Error;
use std::fmt::Debug;
use std::time::Instant;

use clap::Args;
use queenside::Simd;
use queenside::captures::{Capture, RookMethod, legal_captures, rook};
use queenside::formats::chess::read_position;
use queenside::journal::Record;
use queenside::queens::{self, Method, Options, Problem, Square};
use serde_json::json;

use crate::failure::{Failure, Outcome};
use crate::output::{TextOrJson, print};

/// Published counts of all and of distinct solutions: OEIS A000170 and A002562.
const KNOWN: [(usize, u128, u128); 6] = [
    (1, 1, 1),
    (3, 0, 0),
    (8, 92, 12),
    (13, 73_712, 9233),
    (15, 2_279_184, 285_053),
    (16, 14_772_512, 1_846_955),
];

/// A size, a task and its twelfths. Boards as small as the above hardly use the sparse join.
const KNOWN_TASK: (usize, &str, u128) = (22, "r3.1.5", 25_496);

/// Check that this installation gives right answers, and name the back end in use
#[derive(Args)]
#[command(after_help = "\
It takes a few seconds, and exits with 1 if an answer is wrong.

Examples:
  queenside self-test
  queenside self-test --format json")]
pub struct SelfTestCommand {
    /// How to write the result
    #[arg(long, default_value = "text")]
    format: TextOrJson,
}

type Checked = Result<(), Box<dyn Error>>;

impl SelfTestCommand {
    pub fn run(self) -> Outcome {
        let start = Instant::now();
        let mut checks = Vec::new();
        let mut check = |name: String, checked: Checked| -> Outcome {
            let fault = checked.err().map(|fault| fault.to_string());
            if self.format == TextOrJson::Text {
                let checked = fault.as_ref().map_or("ok".into(), |why| format!("FAILED: {why}"));
                print(format_args!("{name:28}{checked}"))?;
            }
            checks.push(json!({"name": name, "fault": fault}));
            Ok(())
        };
        check("the rook question".into(), rook_question())?;
        check("captures".into(), captures())?;
        check("puzzles".into(), puzzles())?;
        for simd in Simd::available() {
            check(format!("counting on {simd}"), counting(simd))?;
            check(format!("listing on {simd}"), listing(simd))?;
        }

        let passed = checks.iter().all(|check| check["fault"].is_null());
        let (simd, seconds) = (Simd::best().name(), start.elapsed().as_secs_f64());
        let summary = if passed { "All answers are right" } else { "Some answers are WRONG" };
        self.format.print(
            format_args!("{summary} ({seconds:.1} s). The back end in use is {simd}."),
            json!({"passed": passed, "simd": simd, "checks": checks}),
        )?;
        if passed { Ok(()) } else { Err(Failure::No(String::new())) }
    }
}

fn same<T: PartialEq + Debug>(what: &str, found: T, expected: T) -> Checked {
    if found == expected {
        return Ok(());
    }
    Err(format!("{what} gave {found:?} in place of {expected:?}").into())
}

fn rook_question() -> Checked {
    let board = read_position("8/3p4/3p4/pp1R1pB1/8/3B4/3p4/8")?.position.board;
    same("the walk", rook(&board, RookMethod::Walk)?.count(), 3)?;
    same("the bitboards", rook(&board, RookMethod::default())?.count(), 3)
}

fn captures() -> Checked {
    // The knight is pinned, so only the pawn can take, and only en passant.
    let position = read_position("4r2k/8/8/2Pp4/8/2p5/4N3/4K3 w - d6 0 1")?.position;
    let mut line = Vec::new();
    Capture::write_line(legal_captures(&position), &mut line)?;
    same("the position", str::from_utf8(&line)?, "c5d6\n")
}

fn puzzles() -> Checked {
    let given = Problem::new(8).with_queens([Square::new(4, 1), Square::new(3, 3)])?;
    same("completing b4 and d5", queens::count(&given, &Options::new())?.solutions(), 2.into())
}

fn counting(simd: Simd) -> Checked {
    for (n, total, unique) in KNOWN {
        let count = |options| queens::count(&Problem::new(n), &options);
        let options = Options::new().simd(simd);
        same(&format!("n = {n}"), count(options.clone())?.solutions(), total.into())?;
        same(
            &format!("n = {n}, unique,"),
            count(options.unique(true))?.solutions(),
            unique.into(),
        )?;
    }
    let torus = Problem::new(13).on_torus(true)?;
    let count = queens::count(&torus, &Options::new().simd(simd))?;
    same("the torus of n = 13", count.solutions(), 4524.into())?;
    let (n, task, twelfths) = KNOWN_TASK;
    let records = Record::compute(&Problem::new(n), &[task.parse()?], &Options::new().simd(simd))?;
    same(&format!("n = {n}, piece {task},"), records[0].twelfths(), twelfths)
}

fn listing(simd: Simd) -> Checked {
    let list = |options| -> Result<Vec<_>, _> {
        queens::solutions(&Problem::new(12), &options)?.collect()
    };
    let tuned = list(Options::new().simd(simd))?;
    let textbook = list(Options::new().method(Method::Bitmask))?;
    same("n = 12", tuned.len(), 14_200)?;
    same_lists("n = 12", &tuned, &textbook)
}

/// Compares item by item, so that a fault names one solution and not thousands.
fn same_lists<T: PartialEq + Debug>(what: &str, found: &[T], expected: &[T]) -> Checked {
    same(&format!("the length of the list for {what}"), found.len(), expected.len())?;
    found.iter().zip(expected).try_for_each(|(found, expected)| same(what, found, expected))
}

#[test]
fn a_list_that_is_cut_short_fails() {
    assert!(same_lists("", &[1, 2], &[1, 2]).is_ok());
    for wrong in [&[][..], &[1], &[1, 3], &[1, 2, 3]] {
        assert!(same_lists("", wrong, &[1, 2]).is_err() && same_lists("", &[1, 2], wrong).is_err());
    }
}

//! `queenside solve`

use std::io::{self, Write};

use clap::Args;
use queenside::formats::queens::write_solution;
use queenside::queens::{Pick, Problem};

use super::format::PlacementFormat;
use super::problem::ProblemArgs;
use super::search::{MachineArgs, TimeoutArgs};
use crate::failure::{Failure, Outcome};

/// Find one solution, or prove that there is none (exit code 1)
#[derive(Args)]
#[command(after_help = "\
Examples:
  queenside solve 8 --format grid
  queenside solve 1000000 --seed 7 | queenside check
  queenside solve 30 --first
  queenside solve '..../Q.../..../.x..'
  queenside solve --regions AABB/AABB/CCDD/CCDD
  queenside solve board.param --timeout 10")]
pub struct Solve {
    #[command(flatten)]
    problem: ProblemArgs,

    /// Find a random solution, which this seed repeats
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// Find the lexicographically first solution; slow beyond about 40 empty rows
    #[arg(long, conflicts_with = "seed")]
    first: bool,

    /// How to write the solution
    #[arg(long, default_value = "columns")]
    format: PlacementFormat,

    #[command(flatten)]
    machine: MachineArgs,

    #[command(flatten)]
    timeout: TimeoutArgs,
}

impl Solve {
    pub fn run(self) -> Outcome {
        let problem = self.problem.read_silently()?;
        let pick = if self.first { Pick::First } else { self.seed.map_or(Pick::Any, Pick::Random) };
        let options = self.machine.options(&self.timeout.start()).pick(pick);
        let mut out = io::stdout().lock();
        if write_solution(&problem, &options, self.format.into(), &mut out)? {
            return Ok(());
        }
        if self.format == PlacementFormat::Leetcode {
            writeln!(out, "[]")?;
        }
        Err(no_solution(&problem))
    }
}

fn no_solution(problem: &Problem) -> Failure {
    Failure::No(match problem.contradiction() {
        Some(fault) => format!("no solution: {fault}"),
        None if problem.is_plain() => format!("no solution: n = {} has none", problem.size()),
        None => "no solution: the search has ruled out every placement".to_owned(),
    })
}

//! `queenside solve`

use std::io::{self, Write};

use clap::Args;
use queenside::formats::queens::{Format, write_solution};
use queenside::queens::{self, Options, Pick, Problem};
use queenside::render::Picture;

use super::each::EachArgs;
use super::format::{FormatArgs, Output, subject};
use super::problem::ProblemArgs;
use super::search::{MachineArgs, TimeoutArgs};
use crate::failure::{Failure, Outcome};
use crate::gallery::Medium;

/// Find one solution, or prove that there is none (exit code 1)
#[derive(Args)]
#[command(after_help = "\
Examples:
  queenside solve 8 --format grid
  queenside solve 1000000 --seed 7 | queenside check
  queenside solve 30 --first
  queenside solve '..../Q.../..../x...'
  queenside solve --regions AABB/AABB/CCDD/CCDD
  queenside solve puzzle.txt --stars 2
  queenside solve puzzles.jsonl --each --format json
  queenside solve board.param --timeout 10")]
pub struct Solve {
    #[command(flatten)]
    problem: ProblemArgs,

    #[command(flatten)]
    each: EachArgs,

    /// Find a random solution, which this seed repeats
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// Find the lexicographically first solution; slow beyond about 40 empty rows
    #[arg(long, conflicts_with = "seed")]
    first: bool,

    #[command(flatten)]
    format: FormatArgs,

    #[command(flatten)]
    machine: MachineArgs,

    #[command(flatten)]
    timeout: TimeoutArgs,
}

impl Solve {
    pub fn run(self) -> Outcome {
        let source = self.problem.source();
        match self.each.is_wanted {
            true => source.for_each(self.format.filler()?, |problem| self.solve(problem)),
            false => self.solve(&source.read_silently()?),
        }
    }

    fn solve(&self, problem: &Problem) -> Outcome {
        let pick = if self.first { Pick::First } else { self.seed.map_or(Pick::Any, Pick::Random) };
        let options = self.machine.options(&self.timeout.start());
        let options = options.pick(pick).base(self.format.base());
        match self.format.choose(problem)? {
            Output::Written(format) => write(problem, &options, format, !self.each.is_wanted),
            Output::Drawn(medium) => draw(problem, &options, medium),
        }
    }
}

fn write(problem: &Problem, options: &Options, format: Format, is_alone: bool) -> Outcome {
    let mut out = io::stdout().lock();
    if write_solution(problem, options, format, &mut out)? {
        return Ok(());
    }
    let written = if format == Format::Leetcode && is_alone { writeln!(out, "[]") } else { Ok(()) };
    Err(no_solution(problem).after(written.map_err(Failure::from)))
}

fn draw(problem: &Problem, options: &Options, medium: Medium) -> Outcome {
    let subject = subject(problem);
    let Some(solution) = queens::solve(problem, options)? else {
        let picture = Picture::problem(problem)?.titled(format!("No solution {subject}"));
        return Err(no_solution(problem).after(medium.show(picture)));
    };
    medium.show(Picture::solution(problem, &solution)?.titled(format!("A solution {subject}")))
}

fn no_solution(problem: &Problem) -> Failure {
    Failure::No(match problem.contradiction() {
        Some(fault) => format!("no solution: {fault}"),
        None if problem.is_plain() => format!("no solution: n = {} has none", problem.size()),
        None => "no solution: the search has ruled out every placement".to_owned(),
    })
}

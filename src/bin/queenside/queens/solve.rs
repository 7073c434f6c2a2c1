//! `queenside solve`

use std::fmt::Display;
use std::io::{self, Write};

use clap::Args;
use queenside::formats::pieces::Question;
use queenside::formats::queens::Format;
use queenside::queens::{self, Method, Options, Pick};
use queenside::render::Picture;
use queenside::{formats, pieces};

use super::board::BoardArgs;
use super::each::EachArgs;
use super::format::{FormatArgs, Output, subject};
use super::problem::ProblemArgs;
use super::search::{MachineArgs, TextbookMethod, TimeoutArgs};
use crate::failure::{Failure, Outcome};
use crate::gallery::Medium;

/// Find one solution, or prove that there is none (exit code 1)
#[derive(Args)]
#[command(after_help = "\
Examples:
  queenside solve 8 --format grid
  queenside solve 1000000 --seed 7 | queenside check
  queenside solve 30 --first
  queenside solve 1000 --method min-conflicts --seed 7
  queenside solve '..../Q.../..../x...'
  queenside solve 8 --pieces knight=most
  queenside solve --regions AABB/AABB/CCDD/CCDD
  queenside solve puzzle.txt --stars 2
  queenside solve puzzles.jsonl --each --format json
  queenside solve board.param --timeout 10")]
pub struct Solve {
    #[command(flatten)]
    problem: ProblemArgs,

    #[command(flatten)]
    board: BoardArgs,

    #[command(flatten)]
    each: EachArgs,

    /// Find a random solution, which this seed repeats
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// Find the lexicographically first solution; slow beyond about 40 empty rows
    #[arg(long, conflicts_with = "seed")]
    first: bool,

    /// Give the first solution that a textbook method meets. `min-conflicts` takes --seed, and may
    /// give up, with exit code 3
    #[arg(long)]
    method: Option<TextbookMethod>,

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
        if self.each.is_wanted {
            self.board.refuse_each()?;
            return source.for_each(self.format.filler()?, |problem| self.solve_queens(problem));
        }
        match &source.read_question(&self.board)? {
            Question::Queens(problem) => self.solve_queens(problem),
            Question::Pieces(problem) => self.solve_pieces(problem),
        }
    }

    fn options(&self) -> Options {
        let pick = if self.first { Pick::First } else { self.seed.map_or(Pick::Any, Pick::Random) };
        let method = self.method.map_or(Method::Tuned, Method::from);
        let options = self.machine.options(&self.timeout.start());
        options.pick(pick).solve_by(method).base(self.format.base())
    }

    fn solve_queens(&self, problem: &queens::Problem) -> Outcome {
        let options = &self.options();
        let none = || match problem.contradiction() {
            None if problem.is_plain() => {
                no_solution(Some(format!("n = {} has none", problem.size())))
            }
            fault => no_solution(fault),
        };
        match self.format.choose(problem)? {
            Output::Written(format) => {
                let out = io::stdout().lock();
                self.end(
                    formats::queens::write_solution(problem, options, format, out)?,
                    format,
                    none,
                )
            }
            Output::Drawn(medium) => {
                let found = queens::solve(problem, options)?
                    .map(|found| Picture::solution(problem, &found));
                draw(
                    found.transpose()?,
                    Picture::problem(problem)?,
                    &subject(problem),
                    medium,
                    none,
                )
            }
        }
    }

    fn solve_pieces(&self, problem: &pieces::Problem) -> Outcome {
        let (options, none) = (&self.options(), || no_solution(problem.contradiction()));
        match self.format.choose_for_pieces(problem) {
            Output::Written(format) => {
                let out = io::stdout().lock();
                self.end(
                    formats::pieces::write_solution(problem, options, format, out)?,
                    format,
                    none,
                )
            }
            Output::Drawn(medium) => {
                let found = pieces::solve(problem, options)?
                    .map(|found| Picture::arrangement(problem, &found));
                draw(found, Picture::of_pieces(problem), &format!("for {problem}"), medium, none)
            }
        }
    }

    fn end(&self, is_written: bool, format: Format, none: impl Fn() -> Failure) -> Outcome {
        match is_written {
            true => Ok(()),
            false if format == Format::Leetcode && !self.each.is_wanted => {
                Err(none().after(writeln!(io::stdout(), "[]").map_err(Failure::from)))
            }
            false => Err(none()),
        }
    }
}

/// Shows the solution, or else the bare `board`.
fn draw(
    solution: Option<Picture>,
    board: Picture,
    subject: &str,
    medium: Medium,
    none: impl Fn() -> Failure,
) -> Outcome {
    match solution {
        Some(picture) => medium.show(picture.titled(format!("A solution {subject}"))),
        None => Err(none().after(medium.show(board.titled(format!("No solution {subject}"))))),
    }
}

fn no_solution(cause: Option<impl Display>) -> Failure {
    Failure::No(match cause {
        Some(cause) => format!("no solution: {cause}"),
        None => "no solution: the search has ruled out every placement".to_owned(),
    })
}

//! `queenside list`

use std::io;

use clap::Args;
use queenside::formats::queens::write_solutions;
use queenside::queens::{self, Options, Problem};
use queenside::render::Picture;

use super::format::{FormatArgs, Output, subject};
use super::problem::ProblemArgs;
use super::search::{SearchArgs, TimeoutArgs};
use crate::failure::{Outcome, note};
use crate::gallery::Medium;

/// List every solution, in order of the columns from the top row down
#[derive(Args)]
#[command(after_help = "\
Examples:
  queenside list 6
  queenside list 6 --base 1
  queenside list 8 --unique --format grid
  queenside list 8 --unique --format svg > eight.svg
  queenside list 4 --format leetcode
  queenside list 20 --limit 1
  queenside list board.param
  queenside list --regions AABB/AABB/CCDD/CCDD")]
pub struct List {
    #[command(flatten)]
    problem: ProblemArgs,

    #[command(flatten)]
    format: FormatArgs,

    #[command(flatten)]
    search: SearchArgs,

    #[command(flatten)]
    timeout: TimeoutArgs,
}

impl List {
    pub fn run(self) -> Outcome {
        let problem = self.problem.read()?;
        let options = self.search.options(&self.timeout.start()).base(self.format.base());
        match self.format.choose(&problem)? {
            Output::Written(format) => {
                write_solutions(&problem, &options, format, io::stdout().lock())?;
                Ok(())
            }
            Output::Drawn(medium) => self.draw(&problem, &options, medium),
        }
    }

    fn draw(&self, problem: &Problem, options: &Options, medium: Medium) -> Outcome {
        let mut solutions = queens::solutions(problem, options)?.peekable();
        if solutions.peek().is_none() && medium != Medium::Svg {
            note(self.title(problem, 0));
        }
        let pictures = solutions.zip(1_u64..).map(|(solution, number)| {
            Ok(Picture::solution(problem, &solution?)?.titled(format!("Solution {number}")))
        });
        medium.show_all(pictures, |count| self.title(problem, count))
    }

    fn title(&self, problem: &Problem, count: usize) -> String {
        let cut = if self.search.limit == Some(count as u128) { "The first " } else { "" };
        let kind = if self.search.unique { "distinct " } else { "" };
        format!("{cut}{count} {kind}solutions {}", subject(problem))
    }
}

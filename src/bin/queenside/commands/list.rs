//! `queenside list`

use std::io;

use clap::Args;
use queenside::formats::write_solutions;
use queenside::queens;
use queenside::render::Picture;

use crate::args::board::BoardArgs;
use crate::args::format::{FormatArgs, Presentation};
use crate::args::problem::ProblemArgs;
use crate::args::search::{SearchArgs, TimeoutArgs};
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
  queenside list 3 --pieces king=2,rook=1
  queenside list 5 --torus
  queenside list board.param
  queenside list AABB/AABB/CCDD/CCDD")]
pub struct ListCommand {
    #[command(flatten)]
    problem: ProblemArgs,

    #[command(flatten)]
    board: BoardArgs,

    #[command(flatten)]
    format: FormatArgs,

    #[command(flatten)]
    search: SearchArgs,

    #[command(flatten)]
    timeout: TimeoutArgs,
}

impl ListCommand {
    pub fn run(self) -> Outcome {
        let problem = &self.problem.source(&self.board).read()?;
        let (options, base) = (self.search.options(&self.timeout.start()), self.format.base());
        let medium = match self.format.choose(problem)? {
            Presentation::Drawn(medium) => medium,
            Presentation::Written(format) => {
                write_solutions(problem, &options.base(base), format, io::stdout().lock())?;
                return Ok(());
            }
        };
        let title = |count: usize| {
            let cut = if self.search.limit == Some(count as u128) { "The first " } else { "" };
            let kind = if self.search.unique { "distinct " } else { "" };
            format!("{cut}{count} {kind}solutions {}", problem.in_title())
        };
        let mut solutions = queens::solutions(problem, &options)?.peekable();
        if solutions.peek().is_none() && medium != Medium::Svg {
            note(title(0));
        }
        let pictures = solutions.zip(1_u64..).map(|(found, number)| {
            let picture = Picture::solution(problem, &found?)?.numbered_from(base);
            Ok(picture.titled(format!("Solution {number}")))
        });
        medium.show_all(pictures, title)
    }
}

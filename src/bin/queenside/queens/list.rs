//! `queenside list`

use std::io;

use clap::Args;
use queenside::formats::pieces::Question;
use queenside::queens::{self, Options};
use queenside::render::Picture;
use queenside::{formats, pieces};

use super::board::BoardArgs;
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
  queenside list 3 --pieces king=2,rook=1
  queenside list 5 --torus
  queenside list board.param
  queenside list --regions AABB/AABB/CCDD/CCDD")]
pub struct List {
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

impl List {
    pub fn run(self) -> Outcome {
        let question = self.problem.read(&self.board)?;
        let options = &self.search.options(&self.timeout.start()).base(self.format.base());
        match &question {
            Question::Queens(problem) => self.list_queens(problem, options),
            Question::Pieces(problem) => self.list_pieces(problem, options),
        }
    }

    fn list_queens(&self, problem: &queens::Problem, options: &Options) -> Outcome {
        match self.format.choose(problem)? {
            Output::Written(format) => {
                formats::queens::write_solutions(problem, options, format, io::stdout().lock())?;
                Ok(())
            }
            Output::Drawn(medium) => {
                let solutions = queens::solutions(problem, options)?;
                let pictures = solutions.map(|found| Ok(Picture::solution(problem, &found?)?));
                self.draw(pictures, &subject(problem), medium)
            }
        }
    }

    fn list_pieces(&self, problem: &pieces::Problem, options: &Options) -> Outcome {
        match self.format.choose_for_pieces(problem) {
            Output::Written(format) => {
                formats::pieces::write_solutions(problem, options, format, io::stdout().lock())?;
                Ok(())
            }
            Output::Drawn(medium) => {
                let solutions = pieces::solutions(problem, options)?;
                let pictures = solutions.map(|found| Ok(Picture::arrangement(problem, &found?)));
                self.draw(pictures, &format!("for {problem}"), medium)
            }
        }
    }

    fn draw(
        &self,
        pictures: impl Iterator<Item = Outcome<Picture>>,
        subject: &str,
        medium: Medium,
    ) -> Outcome {
        let title = |count: usize| {
            let cut = if self.search.limit == Some(count as u128) { "The first " } else { "" };
            let kind = if self.search.unique { "distinct " } else { "" };
            format!("{cut}{count} {kind}solutions {subject}")
        };
        let mut pictures = pictures.peekable();
        if pictures.peek().is_none() && medium != Medium::Svg {
            note(title(0));
        }
        let numbered = pictures
            .zip(1_u64..)
            .map(|(picture, number)| Ok(picture?.titled(format!("Solution {number}"))));
        medium.show_all(numbered, title)
    }
}

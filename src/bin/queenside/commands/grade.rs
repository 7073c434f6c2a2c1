//! `queenside grade`

use clap::Args;
use queenside::queens::{Options, Problem};
use queenside::regions;

use crate::args::each::{EachArgs, Filler};
use crate::args::problem::ProblemArgs;
use crate::args::search::TimeoutArgs;
use crate::failure::Outcome;
use crate::output::{Id, TextOrJson};

/// Tell how hard a puzzle is for a person; one without exactly one solution gets exit code 1
#[derive(Args)]
#[command(after_help = "\
The grade is that of the hardest rule needed: easy, medium, hard or expert. A higher score is harder.

Examples:
  queenside grade BABB/BBBB/CCDD/CCDD
  queenside grade puzzle.txt --stars 2
  queenside grade puzzles.jsonl --each --format json")]
pub struct GradeCommand {
    #[command(flatten)]
    problem: ProblemArgs,

    #[command(flatten)]
    each: EachArgs,

    /// How to write the grade
    #[arg(long, default_value = "text")]
    format: TextOrJson,

    #[command(flatten)]
    timeout: TimeoutArgs,
}

impl GradeCommand {
    pub fn run(self) -> Outcome {
        let source = self.problem.for_hints();
        match self.each.is_wanted {
            true => {
                source.for_each(Filler::of(self.format), |problem, id, _| self.write(problem, id))
            }
            false => self.write(&source.read()?, None),
        }
    }

    fn write(&self, problem: &Problem, id: Id) -> Outcome {
        let rating = regions::grade(problem, &Options::new().control(self.timeout.start()))?;
        self.format.print_for(id, &rating, &rating)
    }
}

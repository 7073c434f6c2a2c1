//! `queenside grade`

use clap::Args;
use queenside::queens::{Options, Problem};
use queenside::regions;
use serde_json::{Map, json};

use crate::count::answer::CountFormat;
use crate::failure::Outcome;
use crate::queens::each::{EachArgs, Filler};
use crate::queens::problem::ProblemArgs;
use crate::queens::search::TimeoutArgs;

/// Tell how hard a puzzle is for a person; one without exactly one solution gets exit code 1
#[derive(Args)]
#[command(after_help = "\
The grade is that of the hardest rule needed: easy, medium, hard or expert. A higher score is harder.

Examples:
  queenside grade BABB/BBBB/CCDD/CCDD
  queenside grade puzzle.txt --stars 2
  queenside grade puzzles.jsonl --each --format json")]
pub struct Grade {
    #[command(flatten)]
    problem: ProblemArgs,

    #[command(flatten)]
    each: EachArgs,

    /// How to write the grade
    #[arg(long, default_value = "text")]
    format: CountFormat,

    /// Grading takes one thread, whatever this says
    #[arg(long, value_name = "T", hide = true)]
    threads: Option<usize>,

    #[command(flatten)]
    timeout: TimeoutArgs,
}

impl Grade {
    pub fn run(self) -> Outcome {
        let source = self.problem.taking_regions();
        match self.each.is_wanted {
            true => source.for_each(Filler::of(self.format), |problem| self.write(problem)),
            false => self.write(&source.read()?),
        }
    }

    fn write(&self, problem: &Problem) -> Outcome {
        let rating = regions::grade(problem, &Options::new().control(self.timeout.start()))?;
        let (grade, score, guesses) = (rating.grade().name(), rating.score(), rating.guesses());
        let rules = rating.rules().iter().map(|&(rule, uses)| (rule.name().into(), uses.into()));
        let rules = Map::from_iter(rules);
        let text = match guesses {
            0 => format!("{grade}, score {score}"),
            1 => format!("{grade}, score {score}, 1 guess"),
            _ => format!("{grade}, score {score}, {guesses} guesses"),
        };
        let json = json!({"grade": grade, "score": score, "guesses": guesses, "rules": rules});
        self.format.write(text, json)
    }
}

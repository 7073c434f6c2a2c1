//! `queenside hint`

use std::ffi::OsString;

use clap::{Args, ValueEnum};
use queenside::queens::{Error, Options};
use queenside::regions::{self, Hint, Rule, State};
use queenside::render::Picture;

use crate::args::problem::ProblemArgs;
use crate::args::search::TimeoutArgs;
use crate::failure::{Failure, Outcome, yes_or_no};
use crate::gallery::Medium;
use crate::input::Input;
use crate::output::{print, print_json};

const MAX_STATE_BYTES: usize = 1 << 20;

/// Give the simplest next step of a puzzle and its reason, or name a mistake (exit code 1)
#[derive(Args)]
#[command(after_help = "\
Sentences and pictures count rows and columns from 1. Squares in JSON count from 0.

Examples:
  queenside hint BABB/BBBB/CCDD/CCDD
  queenside hint BABB/BBBB/CCDD/CCDD --state 'xQxx/xxx./.x../.x..'
  queenside hint screenshot.png
  queenside hint puzzle.txt --stars 2 --state mine.txt --format svg > hint.svg
  queenside hint '..../Q.../..../....' --all --format text")]
pub struct HintCommand {
    #[command(flatten)]
    problem: ProblemArgs,

    /// Your marks so far, with Q or * for a star, x for a square crossed out and . elsewhere: a
    /// file, the text itself, or - for standard input [default: those in the screenshot]
    #[arg(long, value_name = "GRID", allow_hyphen_values = true)]
    state: Option<OsString>,

    /// Give every step to the end
    #[arg(long)]
    all: bool,

    /// How to write a step
    #[arg(long, default_value = "board")]
    format: HintFormat,

    #[command(flatten)]
    timeout: TimeoutArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum HintFormat {
    /// A drawn board and a sentence, in colour on a terminal unless NO_COLOR is set
    Board,
    /// The sentence alone
    Text,
    /// A JSON object a step
    Json,
    /// A picture, of at most 100 steps
    Svg,
}

impl HintCommand {
    pub fn run(self) -> Outcome {
        let state = self.state.as_deref().map(|state| Input::new(Some(state)));
        let source = self.problem.for_hints();
        if matches!((&state, &source.input), (Some(Input::Stdin), Input::Stdin)) {
            return Err(Failure::bad_input("the puzzle and the state cannot share standard input"));
        }
        let problem = source.read()?;
        let unclear =
            |cause| source.input.invalid(format_args!("{cause}; give the marks with --state"));
        let state = match state {
            Some(input) => read(&input, problem.size())?,
            None => problem.marks().map_err(unclear)?,
        };
        let options = Options::new().control(self.timeout.start());
        let mut hints = regions::hints(&problem, &state, &options)?.peekable();
        let is_wrong = matches!(hints.peek(), Some(Ok(hint)) if hint.rule() == Rule::Mistake);
        let mut hints = hints.take(if self.all { usize::MAX } else { 1 });

        let picture = |(hint, step): (Result<Hint, Error>, usize)| {
            let (hint, lead) =
                (hint?, if self.all { format!("Step {step}") } else { "Hint".into() });
            Ok(Picture::hint(&problem, &hint)?.titled(format!("{lead}: {}", hint.rule())))
        };
        let title = |steps| format!("{steps} steps");
        let written = match self.format {
            HintFormat::Board => Medium::Text.show_all(hints.zip(1..).map(picture), title),
            HintFormat::Svg => Medium::Svg.show_all(hints.zip(1..).map(picture), title),
            HintFormat::Text => hints.try_for_each(|hint| print(hint?)),
            HintFormat::Json => hints.try_for_each(|hint| print_json(hint?)),
        };
        yes_or_no(!is_wrong, written)
    }
}

fn read(input: &Input, size: usize) -> Outcome<State> {
    let refused = |error| input.invalid(format_args!("in the state, {error}"));
    input.read_text(MAX_STATE_BYTES, |_| Ok(()), |text| State::read(text, size).map_err(refused))
}

//! `queenside hint`

use std::ffi::OsString;
use std::io::{self, Write};

use clap::{Args, ValueEnum};
use queenside::formats::queens::read_state;
use queenside::formats::text::decode;
use queenside::queens::{Options, Square};
use queenside::regions::{self, Rule, State};
use queenside::render::Picture;
use serde_json::{Value, json};

use crate::failure::{Failure, Outcome};
use crate::gallery::Medium;
use crate::input::Input;
use crate::queens::problem::ProblemArgs;
use crate::queens::search::TimeoutArgs;

const MAX_STATE_BYTES: usize = 1 << 20;

/// Give the simplest next step of a puzzle and its reason, or name a mistake (exit code 1)
#[derive(Args)]
#[command(after_help = "\
Sentences and pictures count rows and columns from 1. Squares in JSON count from 0.

Examples:
  queenside hint BABB/BBBB/CCDD/CCDD
  queenside hint BABB/BBBB/CCDD/CCDD --state 'xQxx/xxx./.x../.x..'
  queenside hint puzzle.txt --stars 2 --state mine.txt --format svg > hint.svg
  queenside hint '..../Q.../..../....' --all --format text")]
pub struct Hint {
    #[command(flatten)]
    problem: ProblemArgs,

    /// Your marks so far, with Q or * for a star, x for a square crossed out and . elsewhere: a
    /// file, the text itself, or - for standard input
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

impl Hint {
    pub fn run(self) -> Outcome {
        let state = self.state.as_deref().map(|state| Input::new(Some(state)));
        if matches!(state, Some(Input::Stdin)) && self.problem.is_on_stdin() {
            return Err(Failure::bad_input("the puzzle and the state cannot share standard input"));
        }
        let problem = self.problem.taking_regions().read()?;
        let state = state.map_or(Ok(State::default()), |input| read(&input, problem.size()))?;
        let options = Options::new().control(self.timeout.start());
        let mut hints = regions::hints(&problem, &state, &options)?.peekable();
        let is_wrong = matches!(hints.peek(), Some(Ok(hint)) if hint.rule() == Rule::Mistake);
        let mut hints = hints.take(if self.all { usize::MAX } else { 1 });

        let picture = |(hint, step): (Result<regions::Hint, regions::Error>, usize)| {
            let (hint, lead) =
                (hint?, if self.all { format!("Step {step}") } else { "Hint".into() });
            Ok(Picture::hint(&problem, &hint)?.titled(format!("{lead}: {}", hint.rule().name())))
        };
        let print = |line: String| Ok(writeln!(io::stdout(), "{line}")?);
        let title = |steps| format!("{steps} steps");
        let written = match self.format {
            HintFormat::Board => Medium::Text.show_all(hints.zip(1..).map(picture), title),
            HintFormat::Svg => Medium::Svg.show_all(hints.zip(1..).map(picture), title),
            HintFormat::Text => hints.try_for_each(|hint| print(hint?.to_string())),
            HintFormat::Json => hints.try_for_each(|hint| print(hint_json(&hint?).to_string())),
        };
        if is_wrong { Err(Failure::No(String::new()).after(written)) } else { written }
    }
}

fn read(input: &Input, size: usize) -> Outcome<State> {
    let bytes = input.read(MAX_STATE_BYTES)?;
    let text = decode(&bytes).map_err(|error| input.invalid(error))?;
    read_state(&text, size).map_err(|error| input.invalid(format_args!("in the state, {error}")))
}

fn hint_json(hint: &regions::Hint) -> Value {
    let pairs = |squares: &[Square]| Value::from_iter(squares.iter().map(|s| [s.row, s.column]));
    json!({
        "rule": hint.rule().name(),
        "place": pairs(hint.place()),
        "remove": pairs(hint.remove()),
        "because": pairs(hint.because()),
        "message": hint.to_string(),
        "blocks": Value::from_iter(hint.blocks().iter().map(|block| pairs(block))),
        "supposed": pairs(hint.supposed()),
    })
}

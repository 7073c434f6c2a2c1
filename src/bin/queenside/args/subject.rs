//! What `explain` is asked about: a problem for queens, or a rook board.

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser};
use queenside::Named;
use queenside::board::Board;
use queenside::captures::{RookMethod, rook};
use queenside::formats::chess::{PositionFormat, Reading};
use queenside::formats::{ProblemFormat, decode, is_image};
use queenside::queens::Problem;

use super::positions::{self, warn};
use super::problem::RuleArgs;
use crate::failure::{Failure, Outcome};
use crate::input::Input;

pub enum Subject {
    Queens(Box<Problem>),
    Rook(Board),
}

#[derive(Args)]
pub struct SubjectArgs {
    #[command(flatten)]
    rules: RuleArgs,

    /// Read the problem or the rook board as this format, with no guessing
    #[arg(long, value_name = "FORMAT", value_parser = format_names())]
    from: Option<String>,
}

impl SubjectArgs {
    /// A number is a size, and a position with one white rook is a rook board. Anything else may be
    /// a problem, since none for queens has a rook.
    pub fn read(&self, input: &Input) -> Outcome<Subject> {
        let from = self.from.as_deref();
        let position_format = from.and_then(PositionFormat::from_name);
        let problem_format = from.and_then(ProblemFormat::from_name);
        let bytes = input.read_watched(Reading::MAX_BYTES, true, |_| Ok(()))?;
        let is_number = || decode(&bytes).is_ok_and(|text| text.trim().parse::<f64>().is_ok());

        let has_rules = self.rules != RuleArgs::default();
        let source = self.rules.for_queens(input.clone(), problem_format);
        let puzzle = || Ok(Subject::Queens(source.parse(&bytes)?.into()));
        let rook_board = || {
            let reading = positions::read(&bytes, position_format).map_err(|e| input.refused(e))?;
            let board = reading.position.board;
            rook(&board, RookMethod::Walk).map_err(|error| input.invalid(error))?;
            warn(input, &reading);
            Ok(Subject::Rook(board))
        };
        match (from, position_format, problem_format) {
            (Some(name), _, None) if has_rules => Err(Failure::BadInput(format!(
                "--from {name} is for a rook board, which takes none of the options of a puzzle"
            ))),
            (Some(_), _, None) => rook_board(),
            (Some(_), None, _) => puzzle(),
            _ if has_rules || is_image(&bytes) || is_number() => puzzle(),
            _ => rook_board().or_else(|first| puzzle().map_err(|then| neither(first, then))),
        }
    }
}

fn neither(mut as_rook: Failure, mut as_puzzle: Failure) -> Failure {
    let (as_rook, as_puzzle) = (as_rook.take_message(), as_puzzle.take_message());
    Failure::BadInput(if as_rook == as_puzzle {
        as_rook
    } else {
        format!(
            "this is neither a puzzle nor a rook board\n  \
             as a puzzle: {as_puzzle}\n  as a rook board: {as_rook}"
        )
    })
}

/// The formats of problems, and then the others of positions.
fn format_names() -> PossibleValuesParser {
    let positions = PositionFormat::ALL.iter().map(|format| (format.name(), format.summary()));
    let for_rooks = |name| positions.clone().find(|position| position.0 == name);
    let problems = ProblemFormat::ALL.iter().map(|format| {
        let also = for_rooks(format.name()).map(|(_, summary)| format!(". Rook board: {summary}"));
        PossibleValue::new(format.name())
            .help([format.summary(), &also.unwrap_or_default()].concat())
    });
    let others = positions.clone().filter(|(name, _)| ProblemFormat::from_name(name).is_none());
    let others = others
        .map(|(name, summary)| PossibleValue::new(name).help(format!("Rook board: {summary}")));
    PossibleValuesParser::new(problems.chain(others))
}

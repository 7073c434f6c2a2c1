//! What `explain` is asked about: a problem for queens, or a rook board.

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser};
use queenside::board::Board;
use queenside::captures::{RookMethod, rook};
use queenside::formats::NamedFormat;
use queenside::formats::chess::{MAX_POSITION_BYTES, PositionFormat, read_position_as};
use queenside::formats::pieces::Question;
use queenside::formats::queens::{ProblemFormat, read_size};
use queenside::formats::text::decode;
use queenside::queens::Problem;

use crate::chess::source::warn;
use crate::failure::{Failure, Outcome};
use crate::input::Input;
use crate::queens::board::BoardArgs;
use crate::queens::problem::RuleArgs;

pub enum Subject {
    Queens(Problem),
    Rook(Board),
}

#[derive(Args)]
#[command(mut_arg("pieces", |it| it.hide(true)), mut_arg("torus", |it| it.hide(true)))]
pub struct SubjectArgs {
    #[command(flatten)]
    rules: RuleArgs,

    // Taken only to be refused in plain words.
    #[command(flatten)]
    board: BoardArgs,

    /// Read the problem or the rook board as this format, with no guessing
    #[arg(long, value_name = "FORMAT", value_parser = format_names())]
    from: Option<String>,
}

impl SubjectArgs {
    /// A size is a size, and a position with one white rook is a rook board. Anything else may be
    /// a puzzle, since none of those has a rook.
    pub fn read(&self, input: &Input) -> Outcome<Subject> {
        let from = self.from.as_deref();
        let position_format = from.and_then(PositionFormat::from_name);
        let problem_format = from.and_then(ProblemFormat::from_name);
        let bytes = input.read(MAX_POSITION_BYTES)?;
        let text = decode(&bytes).map_err(|error| input.invalid(error))?;

        let has_rules = self.rules != RuleArgs::default() || self.board.are_given();
        let reader = self.board.reader(self.rules.reader().format(problem_format));
        let puzzle = || match reader.read(&text).map_err(|error| input.refused(error))? {
            Question::Queens(problem) => Ok(Subject::Queens(problem)),
            Question::Pieces(_) => Err(input
                .invalid("a replay is of queens on a square board, not of other pieces or boards")),
        };
        let rook_board = || {
            let reading =
                read_position_as(&bytes, position_format).map_err(|e| input.refused(e))?;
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
            _ if has_rules => puzzle(),
            _ => match read_size(&text).map_err(|error| input.invalid(error)) {
                Ok(Some(size)) if from.is_none() => Ok(Subject::Queens(Problem::new(size))),
                Err(failure) if from.is_none() => Err(failure),
                _ => rook_board().or_else(|first| puzzle().map_err(|then| neither(first, then))),
            },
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

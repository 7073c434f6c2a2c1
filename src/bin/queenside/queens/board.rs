//! The `--pieces` and `--torus` options.

use clap::Args;
use queenside::formats::pieces::{self, Question};
use queenside::formats::queens::ProblemReader;
use queenside::pieces::{Army, Kind};

use crate::failure::{Failure, Outcome};

#[derive(Args)]
pub struct BoardArgs {
    /// The pieces to place: amazon (as many as the shorter side is long), king=2,rook=1, knight=any
    /// or knight=most. The board may also be a rectangle, such as 7x9 [default: queen]
    #[arg(long, value_name = "PIECES", long_help = pieces_help())]
    pieces: Option<Army>,

    /// Opposite edges of the board are joined
    #[arg(long)]
    torus: bool,
}

fn pieces_help() -> String {
    let kinds = Vec::from_iter(Kind::ALL.iter().map(|kind| format!("{kind} ({})", kind.letter())));
    format!(
        "The pieces to place: amazon (as many as the shorter side is long), king=2,rook=1, \
         knight=any or knight=most [default: queen]\n\n\
         The board may be a size such as 7x9, or a grid of any shape with x for a blocked \
         square and a letter for each given piece: {}",
        kinds.join(", ")
    )
}

impl BoardArgs {
    pub fn are_given(&self) -> bool {
        self.pieces.is_some() || self.torus
    }

    pub fn names_pieces(&self) -> bool {
        self.pieces.is_some()
    }

    pub fn army(&self) -> Army {
        self.pieces.clone().unwrap_or_default()
    }

    pub fn is_torus(&self) -> bool {
        self.torus
    }

    /// The question for a plain square board.
    pub fn of_size(&self, size: usize) -> Outcome<Question> {
        self.reader(ProblemReader::new()).read(&size.to_string()).map_err(Failure::bad_input)
    }

    pub fn refuse_each(&self) -> Outcome {
        let cause = "--each reads puzzles for queens and stars, and takes no --pieces or --torus";
        if self.are_given() { Err(Failure::bad_input(cause)) } else { Ok(()) }
    }

    pub fn reader(&self, queens: ProblemReader) -> pieces::ProblemReader {
        pieces::ProblemReader::new(queens).pieces(self.pieces.clone()).torus(self.torus)
    }
}

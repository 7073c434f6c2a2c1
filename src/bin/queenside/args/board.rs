//! The `--pieces` and `--torus` options.

use clap::Args;
use queenside::pieces::{Army, Kind};

#[derive(Args)]
pub struct BoardArgs {
    /// The pieces to place: amazon (as many as the shorter side is long), king=2,rook=1, knight=any
    /// or knight=most. The board may also be a rectangle, such as 7x9 [default: queen]
    #[arg(long, value_name = "PIECES", long_help = pieces_help())]
    pub pieces: Option<Army>,

    /// Opposite edges of the board are joined
    #[arg(long)]
    pub torus: bool,
}

fn pieces_help() -> String {
    let kinds = Vec::from_iter(Kind::ALL.iter().map(|kind| format!("{kind} ({})", kind.letter())));
    format!(
        "The pieces to place: amazon (as many as the shorter side is long), king=2,rook=1, \
         knight=any or knight=most. A count also takes a range, such as queen=0..8 \
         [default: queen]\n\n\
         The board may be a size such as 7x9, or a grid of any shape with x for a blocked \
         square and a letter for each given piece: {}",
        kinds.join(", ")
    )
}

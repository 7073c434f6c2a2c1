//! `queenside count --piece`

use std::path::Path;

use queenside::journal::{self, Piece, Tally};
use queenside::pieces::Army;
use queenside::queens::{Options, Problem};
use serde_json::json;

use super::accept_journal;
use super::answer::CountFormat;
use crate::failure::{Outcome, note};

/// Prints the piece's record, and compares it with that of `journal`, which is only read.
pub fn recompute(
    problem: &Problem,
    piece: Piece,
    journal: Option<&Path>,
    options: &Options,
    format: CountFormat,
) -> Outcome {
    let n = problem.size();
    let tally =
        journal.map(|path| accept_journal(Tally::read(&[path], options)?, problem)).transpose()?;
    for record in journal::compute(problem, &[piece], options)? {
        let json = json!({
            "n": n, "piece": piece.to_string(), "twelfths": record.twelfths().to_string(),
            "record": record.to_string(),
        });
        format.write(record, json)?;
        if let Some(tally) = &tally {
            tally.confirm(&record)?;
            note("the journal agrees");
        }
    }
    Ok(())
}

/// Reads the value of `--piece`, which is easily typed for `--pieces`.
pub fn read_id(text: &str) -> Result<Piece, String> {
    text.parse::<Piece>().map_err(|error| match text.parse::<Army>() {
        Ok(_) => "this names pieces to place, so write --pieces".into(),
        Err(_) => error.to_string(),
    })
}

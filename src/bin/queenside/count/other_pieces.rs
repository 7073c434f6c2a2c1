//! `queenside count` for other pieces and boards.

use queenside::pieces::{self, Amount, Problem};
use serde_json::{Value, json};

use super::Count;
use crate::failure::{Failure, Outcome};

impl Count {
    /// The answer as text and as JSON.
    pub(super) fn answer_for_pieces(&self, problem: &Problem) -> Outcome<(String, Value)> {
        self.refuse_options_for_queens()?;
        let count = self.watch(problem, pieces::count)?;
        let (height, width, digits) =
            (problem.height(), problem.width(), count.solutions().to_string());
        let mut json = if height == width {
            json!({"n": height})
        } else {
            json!({"height": height, "width": width})
        };
        (json["count"], json["complete"]) = (json!(digits), json!(count.is_complete()));
        if problem.army().parts().iter().any(|&(_, amount)| amount == Amount::Most) {
            json["placed"] = json!(count.placed());
        }
        Ok((digits, json))
    }

    pub(super) fn refuse_options_for_queens(&self) -> Outcome {
        if self.journal.is_some() || self.piece.is_some() || self.shard.is_some() {
            return Err(Failure::bad_input(
                "journals, with their shards and --piece, are for plain queens only; \
                 count other pieces and boards without one",
            ));
        }
        let asked = [
            (self.estimate, "--estimate"),
            (self.by_square, "--by-square"),
            (self.stats, "--stats"),
        ];
        match asked.into_iter().find(|&(is_asked, _)| is_asked) {
            Some((_, option)) => Err(pieces::Error::QueensOnly(option).into()),
            None => Ok(()),
        }
    }
}

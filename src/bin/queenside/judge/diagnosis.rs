//! Says and draws what is wrong with an answer.

use queenside::board::Board;
use queenside::captures::{RookMethod, rook};
use queenside::queens::{self, Answer, Options, Problem};
use queenside::render::Picture;
use serde_json::Value;

use super::case::{Case, placements};
use crate::failure::Outcome;
use crate::output::excerpt;

pub struct Diagnosis {
    /// Such as `expected 1, got 0`.
    pub summary: String,
    pub pictures: Vec<Picture>,
}

impl Diagnosis {
    pub fn new(case: Case, expected: &Value, got: &Value) -> Outcome<Self> {
        let shown = || excerpt(&got.to_string());
        let mut pictures = Vec::new();
        let summary = match (case, got.as_u64()) {
            (Case::Queens(n), _) => match placements(got) {
                Ok(answer) => return Self::of_boards(n, &answer, got),
                Err(why) => format!("got {}, but {why}", shown()),
            },
            (Case::Total(n), Some(count)) => {
                let (problem, answer) = (Problem::new(n), Answer::of_count(u128::from(count)));
                let report = queens::check(Some(&problem), &answer, &Options::new())?;
                let diagnosis = report.diagnosis().unwrap_or_default();
                if count == 0 {
                    pictures = Self::of_boards(n, &Answer::new(), got)?.pictures;
                }
                format!("expected {expected}, got {count}; {diagnosis}")
            }
            _ if got.is_number() => format!("expected {expected}, got {}", shown()),
            _ => format!("expected {expected}, got {}, which is not a number", shown()),
        };
        Ok(Self { summary, pictures })
    }

    /// What `check` says, with the first wrong board and the first missing one.
    fn of_boards(n: usize, answer: &Answer, got: &Value) -> Outcome<Self> {
        let problem = Problem::new(n);
        let report = queens::check_all(Some(&problem), answer, &Options::new())?;
        let mut summary = report.diagnosis().unwrap_or_default().to_owned();
        if was_not_copied(got) {
            summary += ". Was each board copied before the search went on and changed it?";
        }
        // A board too large to draw is still named by the diagnosis.
        let mut all = Picture::verdict(Some(&problem), answer, &report).flatten();
        let is_missing = |picture: &Picture| picture.title().starts_with("Missing");
        let first = all.next();
        let missing = all.find(is_missing).filter(|_| !first.as_ref().is_some_and(is_missing));
        Ok(Self { summary, pictures: first.into_iter().chain(missing).collect() })
    }
}

/// A board that was stored without a copy ends as the search leaves it, without any queen.
fn was_not_copied(got: &Value) -> bool {
    got.as_array().is_some_and(|boards| !boards.is_empty()) && !got.to_string().contains('Q')
}

/// The board with the rook's rays.
pub fn rays(board: &Board) -> Outcome<Picture> {
    Ok(Picture::rook(board, &rook(board, RookMethod::default())?))
}

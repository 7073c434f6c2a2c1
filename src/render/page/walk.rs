//! The page that replays the rook's walk.

use serde_json::{Value, json};

use super::Page;
use crate::base::words::{capitalised, counted};
use crate::board::{Board, Direction, Square};
use crate::captures::walk::{Observer, walk};
use crate::captures::{RookAnswer, RookMethod, rook};
use crate::model::Error;
use crate::render::chess::{ending, spot};
use crate::render::picture::Picture;
use crate::render::svg::layers;

/// One HTML file that replays the textbook answer to the rook question, and works offline: the
/// search for the rook, then the four walks, square by square.
///
/// # Errors
/// Unless the board has exactly one white rook.
pub fn walk_page(board: &Board) -> Result<String, Error> {
    let answer = rook(board, RookMethod::Walk)?;
    let mut script = Script { answer, steps: Vec::new(), ended: 0 };
    script.push("start", None, "First find the rook: look at each square, row by row.".into());
    walk(board, &mut script);

    let with_rays = |ended| Picture::rays(board, answer.rook, &answer.rays[..ended]);
    let rays = answer.rays.map(|ray| {
        let captures = ray.capture().is_some();
        json!({ "direction": ray.direction.to_string(), "ending": ending(&ray), "captures": captures })
    });
    let page = Page {
        title: "The rook's walk",
        summary: "How many black pawns can the white rook capture in one move? Find the rook, then \
                  walk in each direction until a piece or the edge.",
        goal: "stop",
        board: &with_rays(0).svg_for_page("The board", &[]),
        panels: include_str!("walk.html"),
        script: include_str!("walk.js"),
        record: json!({
            "steps": script.steps,
            "rays": rays,
            "boards": (0..=rays.len()).map(|ended| layers(&with_rays(ended))).collect::<Vec<_>>(),
        }),
    };
    Ok(page.html())
}

/// Puts each step of the walk into words.
struct Script {
    answer: RookAnswer,
    steps: Vec<Value>,
    /// How many of the four walks are over.
    ended: usize,
}

impl Script {
    fn push(&mut self, kind: &str, square: Option<Square>, story: String) {
        self.steps.push(json!({
            "kind": kind,
            "name": square.map(|square| square.to_string()),
            "spot": square.map(spot),
            "ended": self.ended,
            "story": story,
        }));
    }

    fn end_walk(&mut self, direction: Direction, square: Option<Square>) {
        let mut story = format!("walking {direction}: {}.", ending(&self.answer.rays[self.ended]));
        self.ended += 1;
        if self.ended == self.answer.rays.len() {
            story += &format!(" The answer is {}.", counted(self.answer.count(), "pawn"));
        }
        self.push("end", square, capitalised(&story));
    }
}

impl Observer for Script {
    fn search(&mut self, square: Square) {
        if square == self.answer.rook {
            self.push("found", Some(square), format!("The rook is on {square}. Walk from here."));
        } else {
            self.push("search", Some(square), format!("Looking for the rook: not on {square}."));
        }
    }

    fn step(&mut self, direction: Direction, square: Square) {
        if self.answer.rays[self.ended].path.contains(square) {
            self.push("walk", Some(square), format!("Walking {direction}: {square} is empty."));
        } else {
            self.end_walk(direction, Some(square));
        }
    }

    fn edge(&mut self, direction: Direction) {
        self.end_walk(direction, None);
    }
}

//! Records min-conflicts, step by step. A step places one queen, or moves one within her row.

use std::mem::{replace, take};
use std::ops::ControlFlow;

use serde_json::{Value, json};

use crate::engines::textbook::{self, MoveObserver, TextbookBoard};
use crate::model::Square;

/// Unlike a search of every placement, it has no end to get nearer to.
const MAX_STEPS: usize = 2_000;

/// What min-conflicts did with this seed, as types.d.ts describes it.
pub fn record(board: &TextbookBoard<'_>, seed: u64) -> Value {
    let (steps, standing, taken_back, is_solved) = Default::default();
    let conflicts = vec![None; board.size()];
    let mut trace = RepairTrace { board, steps, standing, taken_back, conflicts, is_solved };
    let _ = textbook::min_conflicts(board, seed, &mut trace);
    let ending = match trace.steps.len() {
        _ if trace.is_solved => "solved",
        MAX_STEPS => "cut",
        _ => "closed row",
    };
    json!({ "seed": seed.to_string(), "ending": ending, "steps": trace.steps })
}

struct RepairTrace<'a> {
    board: &'a TextbookBoard<'a>,
    steps: Vec<Value>,
    standing: Vec<Square>,
    /// Since the last step: the queens that have left, and the conflicts of each column tested.
    taken_back: usize,
    conflicts: Vec<Option<u32>>,
    is_solved: bool,
}

impl RepairTrace<'_> {
    /// The rows of each two queens that attack each other.
    fn attacks(&self) -> Vec<[usize; 2]> {
        let pairs = self.standing.iter().flat_map(|&a| self.standing.iter().map(move |&b| (a, b)));
        let attacking = pairs.filter(|&(a, b)| a.row < b.row && self.board.attacks(a, b));
        attacking.map(|(a, b)| [a.row, b.row]).collect()
    }
}

impl MoveObserver for RepairTrace<'_> {
    fn tested(&mut self, square: Square, conflicts: u32) {
        self.conflicts[square.column] = Some(conflicts);
    }

    fn placed(&mut self, queen: Square) -> ControlFlow<()> {
        if self.steps.len() == MAX_STEPS {
            return ControlFlow::Break(());
        }
        self.standing.push(queen);
        self.steps.push(json!({
            "row": queen.row,
            "column": queen.column,
            "takenBack": take(&mut self.taken_back),
            "conflicts": replace(&mut self.conflicts, vec![None; self.board.size()]),
            "attacks": self.attacks(),
        }));
        ControlFlow::Continue(())
    }

    fn took_back(&mut self, queen: Square) {
        self.standing.retain(|&other| other != queen);
        self.taken_back += 1;
    }

    fn solved(&mut self, _columns: &[u32]) -> ControlFlow<()> {
        self.is_solved = true;
        ControlFlow::Continue(())
    }
}

//! Records a backtracking search, step by step. A step places one queen or takes one back.

use std::collections::HashSet;
use std::ops::ControlFlow;

use serde_json::{Value, json};

use crate::engines::textbook::{self, Observer, Snapshot, TextbookBoard, Work};
use crate::model::Method;

/// What one method did. Step 0 is the empty board.
#[derive(Default)]
pub struct Trace {
    /// For each step, the column of the queen that it places, if it places one.
    pub moves: Vec<Option<u32>>,
    /// For each step, the rescans and looks so far, then the method's state.
    pub rows: Vec<Vec<Value>>,
    /// The steps that complete a solution.
    pub solutions: Vec<usize>,
    size: usize,
    last_step: usize,
    depth: Option<usize>,
    rescans: u32,
    looks: u32,
}

impl Trace {
    /// Runs `method` until it ends, or until it has taken `last_step` steps.
    pub fn record(method: Method, board: &TextbookBoard<'_>, last_step: usize) -> Self {
        let mut trace = Self { size: board.size(), last_step, ..Self::default() };
        let _ = textbook::backtrack(method, board, &mut trace);
        // Only `reached` can end a search, so a few steps back may have followed.
        trace.moves.truncate(last_step + 1);
        trace.rows.truncate(last_step + 1);
        trace
    }

    /// Notes `state`, in a new step if a queen has come or gone.
    fn note(&mut self, queens: &[u32], state: Vec<Value>) {
        match self.depth.replace(queens.len()) {
            Some(depth) if depth == queens.len() => drop(self.rows.pop()),
            Some(depth) if depth > queens.len() => self.moves.push(None),
            _ => self.moves.push(queens.last().copied()),
        }
        self.rows.push([vec![json!(self.rescans), json!(self.looks)], state].concat());
    }
}

impl Observer for Trace {
    fn reached(&mut self, queens: &[u32]) -> ControlFlow<()> {
        if self.moves.len() > self.last_step {
            return ControlFlow::Break(());
        }
        self.note(queens, Vec::new());
        ControlFlow::Continue(())
    }

    fn solved(&mut self, _queens: &[u32]) -> ControlFlow<()> {
        self.solutions.push(self.moves.len() - 1);
        ControlFlow::Continue(())
    }

    fn holds(&mut self, queens: &[u32], state: Snapshot<'_>) {
        let state = match state {
            Snapshot::Marks(attacked) => vec![flags(attacked)],
            Snapshot::Lines(used) => {
                let lowest = -(self.size as i32);
                vec![flags(&used.columns), set(&used.differences, lowest), set(&used.sums, 0)]
            }
            Snapshot::Words { columns, left, right, free } => {
                [columns, left, right, free].map(Value::from).into()
            }
        };
        self.note(queens, state);
    }

    fn did(&mut self, work: Work) {
        match work {
            Work::Rescan => self.rescans += 1,
            Work::Look => self.looks += 1,
        }
    }
}

/// A number whose bit c is flag c.
fn flags(flags: &[bool]) -> Value {
    json!(flags.iter().rfold(0, |word, &flag| word << 1 | u32::from(flag)))
}

/// Bit 0 stands for `lowest`. It is hexadecimal text, since 64 bits outgrow JavaScript's numbers.
fn set(members: &HashSet<i32>, lowest: i32) -> Value {
    json!(format!("{:x}", members.iter().fold(0u64, |word, member| word | 1 << (member - lowest))))
}

//! Records forward checking, step by step. A step places one queen or takes one back.

use std::mem::take;
use std::ops::ControlFlow;

use serde_json::{Value, json};

use crate::engines::textbook::{self, MoveObserver, TextbookBoard};
use crate::model::Square;

/// What forward checking did. Step 0 is the empty board, and squares go by their index.
#[derive(Default)]
pub struct ForwardTrace {
    steps: Vec<ForwardStep>,
    /// The steps that complete a solution.
    solutions: Vec<usize>,
    size: usize,
    last_step: usize,
    /// The step that is being made.
    coming: ForwardStep,
}

#[derive(Default)]
struct ForwardStep {
    /// The square of the queen that it places, if it places one.
    queen: Option<usize>,
    /// The row to fill next.
    row: Option<usize>,
    tests: u32,
    struck: Vec<usize>,
}

impl ForwardTrace {
    /// Runs the method until it ends, or until it has gone past `last_step`.
    pub fn record(board: &TextbookBoard<'_>, last_step: usize) -> Self {
        let steps = vec![ForwardStep::default()];
        let mut trace = Self { steps, size: board.size(), last_step, ..Self::default() };
        let _ = textbook::forward(board, &mut trace);
        // The step after the last tells whether the search goes on, and with which queen.
        trace.steps.truncate(last_step + 2);
        trace.solutions.retain(|&step| step <= last_step);
        trace
    }

    fn is_complete(&self) -> bool {
        self.steps.len() <= self.last_step + 1
    }

    pub fn proves_no_solution(&self) -> bool {
        self.is_complete() && self.solutions.is_empty()
    }

    /// A list for each field, which keeps the page small. types.d.ts describes it.
    pub fn to_json(&self) -> Value {
        let each =
            |field: fn(&ForwardStep) -> Value| Value::from_iter(self.steps.iter().map(field));
        json!({
            "last": self.last_step.min(self.steps.len() - 1),
            "complete": self.is_complete(),
            "solutions": self.solutions,
            "queens": each(|step| json!(step.queen)),
            "rows": each(|step| json!(step.row)),
            "tests": each(|step| json!(step.tests)),
            "struck": each(|step| json!(step.struck)),
        })
    }

    fn index(&self, square: Square) -> usize {
        square.row * self.size + square.column
    }
}

impl MoveObserver for ForwardTrace {
    fn tested(&mut self, square: Square, conflicts: u32) {
        self.coming.tests += 1;
        if conflicts > 0 {
            self.coming.struck.push(self.index(square));
        }
    }

    fn placed(&mut self, queen: Square) -> ControlFlow<()> {
        let step = ForwardStep { queen: Some(self.index(queen)), ..take(&mut self.coming) };
        self.steps.push(step);
        if self.is_complete() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }

    fn took_back(&mut self, queen: Square) {
        self.steps.push(ForwardStep { row: Some(queen.row), ..ForwardStep::default() });
    }

    fn solved(&mut self, _columns: &[u32]) -> ControlFlow<()> {
        self.solutions.push(self.steps.len() - 1);
        ControlFlow::Continue(())
    }

    fn chose(&mut self, row: usize) {
        if let Some(step) = self.steps.last_mut() {
            step.row = Some(row);
        }
    }
}

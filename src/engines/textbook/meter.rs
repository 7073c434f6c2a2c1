//! The observer of every job but a replay: it counts the work, and obeys the options.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{MoveObserver, Observer, Work};
use crate::base::Stopped;
use crate::engines::listing::{is_first_image, share_before};
use crate::model::{Method, Options, Square};

/// The queens placed and squares tested between two checks of the control.
const WORK_BETWEEN_CHECKS: u64 = 1 << 16;

pub struct Meter<'a, F> {
    size: usize,
    options: &'a Options,
    visit: F,
    pub placed: u64,
    pub tested: u64,
    next_check: u64,
    /// The columns of forward checking's queens, in the order in which it placed them.
    path: Vec<u32>,
    pub outcome: Result<(), Stopped>,
}

impl<'a, F: FnMut(&[u32]) -> ControlFlow<()>> Meter<'a, F> {
    pub fn new(size: usize, options: &'a Options, visit: F) -> Self {
        let (placed, tested, next_check, path) = Default::default();
        Self { size, options, visit, placed, tested, next_check, path, outcome: Ok(()) }
    }

    fn is_check_due(&self) -> bool {
        self.placed + self.tested >= self.next_check
    }

    pub fn check(&mut self, path: &[u32]) {
        self.next_check = self.placed + self.tested + WORK_BETWEEN_CHECKS;
        self.options.control.set_progress(share_before(self.size, path));
        self.outcome = self.options.control.check();
    }

    fn goes_on(&self) -> ControlFlow<()> {
        if self.outcome.is_ok() { Continue(()) } else { Break(()) }
    }

    fn offer(&mut self, columns: &[u32]) -> ControlFlow<()> {
        if self.options.unique && !is_first_image(columns) {
            return Continue(());
        }
        (self.visit)(columns)
    }
}

impl<F: FnMut(&[u32]) -> ControlFlow<()>> Observer for Meter<'_, F> {
    fn reached(&mut self, queens: &[u32]) -> ControlFlow<()> {
        self.placed += u64::from(!queens.is_empty());
        if self.is_check_due() {
            self.check(queens);
        }
        self.goes_on()
    }

    fn solved(&mut self, queens: &[u32]) -> ControlFlow<()> {
        self.offer(queens)
    }

    fn did(&mut self, work: Work) {
        self.tested += u64::from(matches!(work, Work::Look));
    }
}

impl<F: FnMut(&[u32]) -> ControlFlow<()>> MoveObserver for Meter<'_, F> {
    fn tested(&mut self, _square: Square, _conflicts: u32) {
        self.tested += 1;
    }

    fn placed(&mut self, queen: Square) -> ControlFlow<()> {
        self.placed += 1;
        // A local search cannot tell how far it has come.
        self.path.extend((self.options.method == Method::Forward).then_some(queen.column as u32));
        if self.is_check_due() {
            self.check(&self.path.clone());
        }
        self.goes_on()
    }

    fn took_back(&mut self, _queen: Square) {
        self.path.pop();
    }

    fn solved(&mut self, columns: &[u32]) -> ControlFlow<()> {
        self.offer(columns)
    }
}

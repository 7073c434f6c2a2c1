//! What the referee finds in one placement.

use crate::model::Fault;

/// A way for a placement to be wrong, as a diagnosis tallies it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Breach {
    /// Two queens have the same row + column. With row 0 at the top, that line is a `/`.
    RisingDiagonal,
    /// Two queens have the same row − column, on a `\`.
    FallingDiagonal,
    Column,
    Row,
    Region,
    /// Two stars touch, or two queens of a region puzzle meet at a corner.
    Touch,
    StarsInRow,
    StarsInColumn,
    StarsInRegion,
    Blocked,
    Excluded,
    Given,
    EmptyRow,
    OffBoard,
    Size,
    /// Any rule of other pieces and boards.
    Pieces,
}

/// Every rule that a placement breaks, and its first faults. Wording a fault costs far more than
/// finding it, so that is done only while there is room.
pub struct Ruling {
    /// Each once. There are none if the placement is right.
    pub breaches: Vec<Breach>,
    pub faults: Vec<Fault>,
    most_faults: usize,
}

impl Ruling {
    pub(super) fn new(most_faults: usize) -> Self {
        Self { breaches: Vec::new(), faults: Vec::new(), most_faults }
    }

    pub fn is_right(&self) -> bool {
        self.breaches.is_empty()
    }

    pub(super) fn has_room(&self) -> bool {
        self.faults.len() < self.most_faults
    }

    /// Notes that a rule is broken.
    pub(super) fn note(&mut self, breach: Breach) {
        if !self.breaches.contains(&breach) {
            self.breaches.push(breach);
        }
    }

    /// Notes that a rule is broken, and keeps its `fault` if there is room.
    pub(super) fn add(&mut self, breach: Breach, fault: impl FnOnce() -> Fault) {
        self.note(breach);
        if self.has_room() {
            self.faults.push(fault());
        }
    }
}

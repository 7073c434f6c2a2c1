//! Judges one placement by the rules, which it states for itself.
//!
//! It takes from a problem only what the user gave: the board, the pieces and the conditions. It
//! shares no rule with `crate::rules` or the engines, so it can catch them out.
//!
//! | File | Job |
//! |---|---|
//! | `queens`, `stars` | The rules of queens, in linear time, and those that several stars add |
//! | `pieces` | The rules of other pieces and boards, pair by pair |
//! | `ruling` | What they find |

mod pieces;
mod queens;
mod ruling;
mod stars;

pub use ruling::{Breach, Ruling};

use crate::base::{BitSet, Control, Stopped};
use crate::model::{Answer, Attempt, Fault, PlacedPiece, Problem, Solution};

/// Judges placements, and keeps its memory from one to the next.
pub struct Referee<'a> {
    control: &'a Control,
    /// A bit for each line that has a queen.
    taken: BitSet,
}

/// What a placement claims to be.
#[derive(Clone, Copy, PartialEq)]
enum Claim {
    Solution,
    /// The given pieces alone, so it is no fault that others are lacking.
    Given,
}

impl<'a> Referee<'a> {
    pub fn new(control: &'a Control) -> Self {
        Self { control, taken: BitSet::default() }
    }

    /// Every rule that `attempt` breaks, with up to `most` faults put into words. A problem that
    /// asks for the most pieces is judged as if it asked for any number.
    pub fn judge(
        &mut self,
        problem: &Problem,
        attempt: Attempt<'_>,
        most: usize,
    ) -> Result<Ruling, Stopped> {
        let mut ruling = Ruling::new(most);
        if problem.is_n_queens() {
            self.judge_queens(problem, attempt, Claim::Solution, &mut ruling)?;
        } else {
            pieces::judge(problem, attempt, &mut ruling);
        }
        Ok(ruling)
    }

    /// Whether what an engine found is a solution.
    pub fn accepts(&mut self, problem: &Problem, found: &Solution) -> Result<bool, Stopped> {
        found.as_attempt(|attempt| Ok(self.judge(problem, attempt, 0)?.is_right()))
    }
}

impl Problem {
    /// Why the given pieces alone leave no solution, if they do: two of them attack each other,
    /// there are too many, or one is on a blocked square.
    pub fn contradiction(&self) -> Option<Fault> {
        self.faults_of_given(1).pop()
    }

    /// Up to `most` faults of the given pieces.
    pub(crate) fn faults_of_given(&self, most: usize) -> Vec<Fault> {
        let mut ruling = Ruling::new(most);
        if !self.is_n_queens() {
            pieces::judge_given(self, &PlacedPiece::sorted(self.given()), &mut ruling);
        } else if !self.queens().is_empty() {
            let (mut given, control) = (Answer::new(), Control::new());
            given.push_queens(self.size(), self.queens(), 0);
            // Only a lack of memory can stop it, and the search then finds what it would have.
            _ = Referee::new(&control).judge_queens(
                self,
                given.attempt(0),
                Claim::Given,
                &mut ruling,
            );
        }
        ruling.faults
    }
}

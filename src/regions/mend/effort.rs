//! A limit on work. It counts steps and not time, so every machine gives the same answer.

use super::layout::{Squares, index};
use crate::base::{Control, Stopped};
use crate::engines::learning::Search;

/// The steps that it takes to set up a learning search, and to meet a dead end or a solution in it.
const SETUP_COST: usize = 200;
const SEARCH_COST: usize = 4;
const STEPS_BETWEEN_CHECKS: usize = 4096;

/// Why a search ended early.
pub enum Halt {
    Spent,
    Stopped(Stopped),
}

impl From<Stopped> for Halt {
    fn from(stopped: Stopped) -> Self {
        Self::Stopped(stopped)
    }
}

/// What a search found, or `None` if its effort was spent first.
pub fn unless_spent<T>(outcome: Result<T, Halt>) -> Result<Option<T>, Stopped> {
    match outcome {
        Ok(found) => Ok(Some(found)),
        Err(Halt::Spent) => Ok(None),
        Err(Halt::Stopped(stopped)) => Err(stopped),
    }
}

pub struct Effort<'a> {
    /// The steps that are left. Each takes about a microsecond.
    pub steps: usize,
    pub control: &'a Control,
}

impl Effort<'_> {
    pub fn spend(&mut self, steps: usize) -> Result<(), Halt> {
        if self.steps % STEPS_BETWEEN_CHECKS < steps {
            self.control.check()?;
        }
        self.steps = self.steps.checked_sub(steps).ok_or(Halt::Spent)?;
        Ok(())
    }

    /// Hands the solutions of `search` to `visit`, but no more than `limit`.
    pub fn each_solution(
        &mut self,
        mut search: Search,
        limit: usize,
        mut visit: impl FnMut(Squares),
    ) -> Result<(), Halt> {
        self.spend(SETUP_COST)?;
        for _ in 0..limit {
            let before = search.steps();
            let is_found =
                search.advance_within((self.steps / SEARCH_COST) as u64, self.control)?;
            self.spend((search.steps() - before) as usize * SEARCH_COST)?;
            if !is_found.ok_or(Halt::Spent)? {
                break;
            }
            visit(search.solution().into_iter().map(index).collect());
        }
        Ok(())
    }
}

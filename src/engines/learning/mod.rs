//! Finds the solutions of any rules, and learns from each dead end.
//!
//! This is the clause learning of SAT solvers (Marques-Silva and Sakallah; Moskewicz and others),
//! with quotas kept as counters. It goes from one solution to the next as clasp does (Gebser,
//! Kaufmann, Neumann and Schaub), so its memory does not grow with their number.
//!
//! | Word | Meaning |
//! |---|---|
//! | literal | "This square has a piece", or "this square has none" |
//! | limit | Literals of which at most so many hold. An exact quota is two limits |
//! | nogood | Literals that cannot all hold, learnt from a dead end |
//! | level | A guess, and all that follows from it |
//!
//! | File | Job |
//! |---|---|
//! | `trail` | The literals that hold, in order, each with its cause |
//! | `limits`, `nogoods` | What follows from a literal |
//! | `blocks` | Further limits that follow where pieces may not touch |
//! | `learn` | From a dead end to a nogood, and the choice of the next guess |
//! | `ordered` | Lists in lexicographic order |

mod blocks;
mod learn;
mod limits;
mod nogoods;
mod ordered;
mod trail;

pub use ordered::in_order;

use crate::base::{Control, Random, Stopped};
use crate::model::Square;
use crate::rules::{Group, Quota, Rules};
use learn::Learner;
use limits::Limits;
use nogoods::Nogoods;
use trail::{Cause, Literal, Trail};

/// The dead ends and solutions between two looks at the clock.
const STEPS_BETWEEN_CHECKS: u64 = 256;

pub struct Search {
    size: usize,
    squares: usize,
    trail: Trail,
    limits: Limits,
    nogoods: Nogoods,
    learner: Learner,
    /// The levels whose guess is the second of its two tries. Undoing one loses track of which
    /// solutions have been found, so no jump goes below the last.
    second_tries: Vec<usize>,
    stage: Stage,
    steps: u64,
}

#[derive(PartialEq)]
enum Stage {
    Searching,
    AtSolution,
    Exhausted,
}

impl Search {
    pub fn new(rules: &Rules) -> Result<Self, Stopped> {
        Self::with_quotas(rules, |group| group.quota)
    }

    /// A search in which `quota` gives each group of a family its own. Rows and columns must keep
    /// theirs, since the blocks rely on them.
    pub fn with_quotas(rules: &Rules, quota: impl Fn(Group) -> Quota) -> Result<Self, Stopped> {
        let (limits, facts) = Limits::of(rules, quota)?;
        let (squares, variables) = (rules.squares(), limits.variables());
        let mut trail = Trail::new(variables);
        let agree = facts.into_iter().all(|fact| trail.add(fact, Cause::Guess));
        Ok(Self {
            size: rules.size,
            squares,
            stage: if agree && limits.are_possible() { Stage::Searching } else { Stage::Exhausted },
            trail,
            learner: Learner::new(squares, &limits),
            limits,
            nogoods: Nogoods::new(variables),
            second_tries: Vec::new(),
            steps: 0,
        })
    }

    /// Makes its first guesses by chance.
    pub fn shuffled(mut self, random: &mut Random) -> Self {
        self.learner.shuffle(random);
        self
    }

    /// Goes on to a solution that it has not yet found, and tells whether there is one.
    pub fn advance(&mut self, control: &Control) -> Result<bool, Stopped> {
        Ok(self.advance_within(u64::MAX, control)? == Some(true))
    }

    /// Whether there is a further solution, or `None` after `steps` dead ends. It can then go on.
    pub fn advance_within(
        &mut self,
        steps: u64,
        control: &Control,
    ) -> Result<Option<bool>, Stopped> {
        if self.stage == Stage::AtSolution {
            self.step(control)?;
            self.leave_level();
        }
        let last_step = self.steps.saturating_add(steps);
        while self.stage == Stage::Searching {
            if self.steps >= last_step {
                return Ok(None);
            }
            if let Err(broken) = self.propagate() {
                self.step(control)?;
                self.escape(broken);
            } else if let Some(guess) = self.learner.guess(&self.trail) {
                self.trail.guess(guess);
            } else {
                self.stage = Stage::AtSolution;
            }
        }
        Ok(Some(self.stage == Stage::AtSolution))
    }

    /// The solution that it has just found, in reading order.
    pub fn solution(&self) -> Vec<Square> {
        let taken = (0..self.squares).filter(|&i| self.trail.holds(Literal::taken(i)));
        taken.map(|index| Square::new(index / self.size, index % self.size)).collect()
    }

    /// The dead ends and solutions that it has left behind.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The solutions that it has yet to find, but no more than `limit`.
    pub fn count(&mut self, limit: u128, control: &Control) -> Result<u128, Stopped> {
        let mut found = 0;
        while found < limit && self.advance(control)? {
            found += 1;
        }
        Ok(found)
    }

    /// The first square on which the rules alone do not decide, if there are several solutions.
    fn first_undecided(&self) -> Square {
        let is_guessed = |&index: &usize| self.trail.origin(Literal::taken(index)).level > 0;
        let index = (0..self.squares).find(is_guessed).expect("solutions differ");
        Square::new(index / self.size, index % self.size)
    }

    fn step(&mut self, control: &Control) -> Result<(), Stopped> {
        self.steps += 1;
        if self.steps.is_multiple_of(STEPS_BETWEEN_CHECKS) { control.check() } else { Ok(()) }
    }

    /// Adds all that follows from the trail, or names the limit or the nogood that it breaks.
    fn propagate(&mut self) -> Result<(), Cause> {
        while let Some(literal) = self.trail.next_unseen() {
            self.limits.follow(literal, &mut self.trail)?;
            self.nogoods.follow(literal, &mut self.trail)?;
        }
        Ok(())
    }

    fn floor(&self) -> usize {
        self.second_tries.last().copied().unwrap_or(0)
    }

    fn escape(&mut self, broken: Cause) {
        if self.trail.level() == self.floor() {
            return self.leave_level();
        }
        let lesson = self.learner.analyse(broken, &self.trail, &self.limits, &self.nogoods);
        self.return_to(lesson.level.max(self.floor()));
        let nogood = self.learner.nogood();
        let cause = self.nogoods.add(nogood, lesson.levels);
        self.trail.add(!nogood[0], cause);
        if self.nogoods.are_many() {
            self.return_to(self.floor());
            self.nogoods.forget_half(&mut self.trail);
        } else if self.learner.wants_restart() {
            self.return_to(self.floor());
        }
    }

    /// The top level has no further solution, so the last guess that has had one try gets another.
    fn leave_level(&mut self) {
        let mut level = self.trail.level();
        while self.second_tries.pop_if(|last| *last == level).is_some() {
            level -= 1;
        }
        if level == 0 {
            self.stage = Stage::Exhausted;
            return;
        }
        let guess = self.trail.guess_of(level);
        self.return_to(level - 1);
        self.trail.guess(!guess);
        self.second_tries.push(level);
        self.stage = Stage::Searching;
    }

    fn return_to(&mut self, level: usize) {
        self.trail.return_to(level, |literal| self.limits.undo(literal));
    }
}

//! How a task divides into steps, which threads can share.

use super::budget::Budget;
use super::tasks::{Set, TaskId, Tasks};

/// The terms of a task that have one A, and the B's of one family.
#[derive(Clone, Copy)]
pub struct Step<'a> {
    pub task: TaskId,
    pub a: Set,
    pub family: &'a [Set],
}

/// The steps of a task, which has at least one. Those of a family are neighbours, and the cheaper
/// come first.
pub fn steps<'a>(tasks: &'a Tasks, task: TaskId, budget: &Budget) -> Vec<Step<'a>> {
    let (a_sets, b_sets) = tasks.rows(task);
    let b_sets = &b_sets[..tasks.odd_sets_for(a_sets[a_sets.len() - 1], b_sets)];
    let (x, y) = tasks.columns(task);
    let families = b_sets.chunks(budget.family_size(x.len() * y.len()));
    let all = families.flat_map(|family| a_sets.iter().map(move |&a| Step { task, a, family }));
    all.filter(|step| tasks.odd_sets_for(step.a, step.family) > 0).collect()
}

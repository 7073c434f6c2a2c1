//! The tuned count: the colour split. docs/development/algorithm.md explains why it works.
//!
//! Queens on different colours never share a diagonal, so each colour is counted alone, and the
//! two are joined on rows and columns. With A and B the even and odd rows of the light queens,
//! and X and Y their even and odd columns:
//!
//! ```text
//! for A, for B:
//!     light[X][Y] = the ways to fill the light squares of the rows A, B and the columns X, Y
//!     dark[X][Y]  = the ways to fill the dark squares of all other rows and columns
//!     total += the sum over X and Y of light[X][Y] × dark[X][Y]
//! ```
//!
//! Nearly all the time goes into filling those two tables. `join` shows how, so read it next. On an
//! even board, terms share cells and tables, as `pairing` and `chain` show.
//!
//! | Word | Meaning |
//! |---|---|
//! | class | The squares whose row and column have given parities. A colour has two classes |
//! | placement | Peaceful queens of one class, one in each of a set of rows |
//! | label | The index of a placement's set of columns, among the X's or the Y's |
//! | key | A placement's columns as one number, laid out to suit a join |
//! | listed, sliced | A colour's class on even rows, as a list; the other class, cut into blocks |
//! | entry, run | A placement in a list; the entries that have one label |
//! | part | The runs of a range of labels, few enough for their cells to stay in cache |
//! | family, sibling | Up to eight B's, whose tables are filled together; one of them |
//! | kin | The siblings of a family that have some rows in common |
//! | block | The sliced placements of a kin that share some queens |
//! | stem, tail | The queens that a block shares; the other queens of one of its placements |
//! | plane | One bit for each of many placements |
//! | strip | The placements that one plane covers |
//! | lane, bank | Four or eight bits of a plane that are counted together for one cell; 64 lanes |
//! | tile | Sixteen listed labels, whose cells are neighbours in a table |
//! | layer | The terms in which B has a given number of rows |
//! | bracelet | The sets of lines that turn or reflect into each other, on a ring of one parity |
//! | window, chain | The board slid down by some rows; neighbouring windows, which share tables |
//! | task | The terms of some A's and B's: the unit of journals and shards, "piece" to users |
//! | step | The terms of a task with one chain of A's and one family: the unit of threads |
//!
//! | File | Job |
//! |---|---|
//! | `board` | The lines to fill, and the open squares |
//! | `sets`, `bracelets` | The choices for A, B, X and Y; those that let an even board share |
//! | `tasks`, `name` | The weights of the terms, and how they divide into tasks; a task's name |
//! | `chain`, `pairing` | Sharing tables between rows; sharing cells between columns |
//! | `class`, `family` | A class's placements; the kins and stems of a family |
//! | `list`, `parts` | A list and its filter; how a list is made, part by part |
//! | `table` | A colour's counts, and the product of two |
//! | `join`, `dense`, `sparse` | The two ways to count the peaceful pairs of a list and a block |
//! | `colour`, `colours` | Filling one table within a budget; choosing each colour's join |
//! | `step`, `agenda` | A task's steps; which one a thread takes next |
//! | `worker`, `group`, `budget` | One thread's steps; what it keeps between them; its memory |
//! | `run` | Tasks on all threads |
//! | `odds` | Rough numbers of placements, from which the methods are chosen |
//! | `conditions` | A puzzle as a board, and what its count costs |
//! | `symmetric` | From all solutions to distinct ones |
//! | `ranking`, `terms` | The solutions that have some ranks, for uniform draws; their terms |
//! | `estimate` | The time of a count, from a sample of tasks |
//! | `replay` | A benchmark's time on many threads, from the measured time of every step |

mod agenda;
mod board;
mod bracelets;
mod budget;
mod chain;
mod class;
mod colour;
mod colours;
mod conditions;
mod dense;
mod estimate;
mod family;
mod group;
mod join;
mod list;
mod name;
mod odds;
mod pairing;
mod parts;
mod ranking;
#[cfg(any(test, feature = "replay"))]
pub(crate) mod replay;
mod run;
mod sets;
mod sparse;
mod step;
mod symmetric;
mod table;
mod tasks;
mod terms;
#[cfg(test)]
mod tests;
mod worker;

pub(crate) use conditions::Split;
pub(crate) use estimate::estimate_tasks;
pub(crate) use name::{Scheme, TaskId};
pub(crate) use ranking::Ranking;
pub(crate) use run::run_tasks;
pub(crate) use symmetric::{distinct, kept_by_turns};
pub(crate) use tasks::Tasks;

pub(crate) use self::tasks::TWELFTHS;
use super::total;
use crate::base::Portion;
use crate::model::{Error, MAX_PLAIN_SIZE, Options, Problem, Setting};

/// The number of all solutions.
pub(crate) fn plain(size: usize, options: &Options) -> Result<u128, Error> {
    from_twelfths(&Problem::new(size), sum(&Tasks::new(size), Portion::WHOLE, options)?)
}

/// The number of solutions of a puzzle, given its `split`.
pub(crate) fn puzzle(problem: &Problem, split: Split, options: &Options) -> Result<u128, Error> {
    from_twelfths(problem, sum(&split.tasks(), Portion::WHOLE, options)?)
}

/// The twelfths of a solution in the tasks of `portion`.
pub(crate) fn sum(tasks: &Tasks, portion: Portion, options: &Options) -> Result<u128, Error> {
    let (mut twelfths, mut done) = (0, 0.0);
    // Neighbouring tasks share their lists, so a portion has them in a run.
    let own = portion.run_among(tasks.len());
    let numbers = tasks.in_working_order().take(own.end).skip(own.start);
    run_tasks(tasks, numbers, options, |task| {
        twelfths += task.twelfths;
        done += 1.0;
        options.control.set_progress(done / own.len() as f64);
        Ok(())
    })?;
    Ok(twelfths)
}

/// The tasks of a plain board, for a `job` that takes no other problem, method or limit.
pub(crate) fn tasks_of(job: &str, problem: &Problem, options: &Options) -> Result<Tasks, Error> {
    require_plain(job, problem, options).map(|()| Tasks::new(problem.size()))
}

/// Refuses all that [`tasks_of`] does.
pub(crate) fn require_plain(job: &str, problem: &Problem, options: &Options) -> Result<(), Error> {
    problem.require_n_queens(job)?;
    if !problem.is_plain() {
        return Err(Error::plain_only(job));
    }
    options.allow_only(job, &[Setting::Unique])?;
    Error::unless_within("counting a plain board", problem.size(), MAX_PLAIN_SIZE)
}

/// The number of all solutions, given the sum of all tasks. It fails if that sum is impossible.
pub(crate) fn from_twelfths(problem: &Problem, twelfths: u128) -> Result<u128, Error> {
    total::checked(problem, whole(twelfths)?)
}

/// So many `twelfths` as whole solutions. It fails if there is a remainder.
pub(crate) fn whole(twelfths: u128) -> Result<u128, Error> {
    total::divided(twelfths, TWELFTHS, "the pieces add up to whole solutions")
}

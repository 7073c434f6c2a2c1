//! Other pieces and boards.
//!
//! | File | Job |
//! |---|---|
//! | `graph` | The rules as bitboards |
//! | `count`, `list`, `find` | The methods |
//! | `workers` | The back end, the threads and the control of a job |

mod count;
mod find;
mod graph;
mod list;
#[cfg(test)]
mod tests;
mod workers;

use std::ops::ControlFlow;

use num_bigint::BigUint;

pub use count::Fraction;

use crate::base::{Portion, Stopped};
use crate::model::{Error, Options, Pick, PlacedPiece, Problem, Solution};
use graph::{Cover, Model};
use list::{Stop, UniqueFilter, Walk};
use workers::Workers;

/// A problem that is ready for the methods: it has a number in the place of `most`.
pub struct Settled {
    pub problem: Problem,
    /// The number that `most` stands for, if the problem asks for it and its other pieces fit.
    pub placed: Option<usize>,
    /// `None` if there is plainly no solution.
    model: Option<Model>,
    workers: Workers,
}

impl Settled {
    /// Finds the number that `most` stands for, by trying each number from an upper bound down.
    pub fn new(problem: &Problem, options: &Options) -> Result<Self, Error> {
        let (workers, model) = (Workers::of(options)?, Model::of(problem));
        let (Some(Model { graph, start }), Some(kind)) = (&model, problem.army().kind_of_most())
        else {
            return Ok(Self { problem: problem.clone(), placed: None, model, workers });
        };
        let layer = graph.kinds.partition_point(|&own| own < kind);
        let given = problem.given().filter(|given| given.0 == kind).count();
        let bound = given + Cover::new(graph, layer, start.layers[layer].open).len();
        for number in (given..=bound).rev() {
            workers.control.check()?;
            let problem = problem.with_most(number);
            let Some(model) = Model::of(&problem) else { continue };
            if find::one(&problem, &model, Pick::Any, &workers)?.is_some() {
                return Ok(Self { problem, placed: Some(number), model: Some(model), workers });
            }
        }
        Ok(Self { problem: problem.clone(), placed: None, model: None, workers })
    }

    pub fn count(&self, options: &Options) -> Result<BigUint, Error> {
        let Self { problem, model: Some(model), workers, .. } = self else {
            return Ok(BigUint::ZERO);
        };
        let whole = |workers: &Workers| match options.unique {
            true => count::distinct(&model.graph, &model.start, workers),
            false => count::all(&model.graph, &model.start, workers),
        };
        match options.limit {
            None => whole(workers),
            Some(1) => Ok(self.solve(Pick::Any)?.is_some().into()),
            Some(limit) => find::up_to(limit, (problem, model), options.unique, workers, whole),
        }
    }

    /// What `portion` adds to the count. `None` if the others have all the work.
    pub fn count_portion(self, portion: Portion) -> Result<Option<Fraction>, Error> {
        let Some(model) = &self.model else { return Ok(Some(BigUint::ZERO.into())) };
        count::portion(&model.graph, &model.start, &Workers { portion, ..self.workers })
    }

    pub fn solve(&self, pick: Pick) -> Result<Option<Solution>, Error> {
        let Some(model) = &self.model else { return Ok(None) };
        let placed = find::one(&self.problem, model, pick, &self.workers)?;
        Ok(placed.map(|placed| Solution::from_pieces(&self.problem, &placed)))
    }

    /// The solutions in order, found on the caller's thread.
    pub fn solutions(self, unique: bool) -> impl Iterator<Item = Result<Solution, Stopped>> {
        let mut source =
            self.model.map(|model| (Walk::new(&model), UniqueFilter::new(&model, unique)));
        std::iter::from_fn(move || {
            let (walk, filter) = source.as_mut()?;
            loop {
                match walk.advance() {
                    Stop::Solution if filter.passes(walk.pieces()) => {
                        return Some(Ok(Solution::from_pieces(&self.problem, walk.pieces())));
                    }
                    Stop::Solution => {}
                    Stop::Pause => {
                        if let Err(stopped) = self.workers.control.check() {
                            return Some(Err(stopped));
                        }
                    }
                    Stop::End => return None,
                }
            }
        })
    }

    /// Has `encode` write the pieces that each solution places, on any thread, and hands the text
    /// to `consume` in order, on this one. Returns the number of solutions.
    pub fn stream(
        &self,
        options: &Options,
        encode: impl Fn(&[PlacedPiece], &mut Vec<u8>) + Sync,
        mut consume: impl FnMut(&[u8]) -> Result<(), Error>,
    ) -> Result<u128, Error> {
        let (limit, mut found, mut outcome) = (options.limit.unwrap_or(u128::MAX), 0, Ok(()));
        if let Some(model) = self.model.as_ref().filter(|_| limit > 0) {
            let workers = Workers { control: self.workers.control.child(), ..self.workers.clone() };
            list::in_order(model, options.unique, &workers, encode, |chunk| {
                let taken = (chunk.ends.len() as u128).min(limit - found);
                found += taken;
                outcome = consume(&chunk.text[..chunk.ends[taken as usize - 1]]);
                match outcome.is_ok() && found < limit {
                    true => ControlFlow::Continue(()),
                    false => ControlFlow::Break(()),
                }
            })?;
        }
        outcome.map(|()| found)
    }
}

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
use crate::engines::piece_split::Question;
use crate::model::{Count, Error, Kind, Natural, Options, Pick, PlacedPiece, Problem, Solution};
use graph::{Model, most_by_bounds};
use list::{Stop, UniqueFilter, Walk};
use workers::Workers;

/// For a range of pieces, the solutions with each number that fits, if one count gives them all
/// sooner than a count for each.
pub fn count_range(
    problem: &Problem,
    options: &Options,
) -> Result<Option<Vec<(usize, u128)>>, Error> {
    let split = Question::of(problem).and_then(count::split::of_range);
    split.map_or(Ok(None), |split| split.totals(&Workers::of(options)?))
}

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
    /// Finds the number that `most` stands for.
    pub fn new(problem: &Problem, options: &Options) -> Result<Self, Error> {
        problem.require_no_range()?;
        let (workers, model) = (Workers::of(options)?, Model::of(problem));
        let (Some(Model { graph, start }), Some(kind)) = (&model, problem.army().kind_of_most())
        else {
            return Ok(Self { problem: problem.clone(), placed: None, model, workers });
        };
        let layer = graph.kinds.partition_point(|&own| own < kind);
        let given = problem.given().filter(|given| given.0 == kind).count();
        let bound = given + most_by_bounds(graph, layer, start.layers[layer].open);
        let placed = find::most(problem, given..bound + 1, &workers)?;
        let problem = placed.map_or_else(|| problem.clone(), |number| problem.with_most(number));
        Ok(Self { model: placed.and_then(|_| Model::of(&problem)), problem, placed, workers })
    }

    pub fn count(&self, options: &Options) -> Result<Count, Error> {
        let all = |workers: &Workers| match &self.model {
            Some(Model { graph, start }) => count::all(graph, start, workers),
            None => Ok(BigUint::ZERO),
        };
        let found = match (options.limit, &self.model) {
            (None, _) if options.unique => return self.distinct(all(&self.workers)?),
            (None, _) | (_, None) => all(&self.workers)?,
            (Some(1), _) => self.solve(Pick::Any)?.is_some().into(),
            (Some(limit), Some(model @ Model { graph, start })) => {
                let whole = |workers: &Workers| match options.unique {
                    true => Ok(count::distinct(graph, start, all(workers)?, workers)?.0),
                    false => all(workers),
                };
                find::up_to(limit, (&self.problem, model), options.unique, &self.workers, whole)?
            }
        };
        Ok(Count::new(&self.problem, Natural(found), options.limit).with_placed(self.placed))
    }

    /// The count of unique solutions, given the number of `all`.
    pub fn distinct(&self, all: BigUint) -> Result<Count, Error> {
        let (distinct, [half, quarter]) = match &self.model {
            Some(Model { graph, start }) if all != BigUint::ZERO => {
                count::distinct(graph, start, all, &self.workers)?
            }
            _ => (BigUint::ZERO, [Some(BigUint::ZERO), Some(BigUint::ZERO)]),
        };
        let problem = &self.problem;
        let turns = problem.size() == problem.width()
            && problem.army().kinds().all(|it| it != Kind::Semiqueen);
        let kept = [half, quarter.filter(|_| turns)].map(|kept| kept.map(Natural));
        Ok(Count::new(problem, Natural(distinct), None).with_placed(self.placed).with_turns(kept))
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

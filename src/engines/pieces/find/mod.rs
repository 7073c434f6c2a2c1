//! Finds one solution, or the first few, or proves that there is none.
//!
//! No one way suits every problem, so they take turns, each round four times as long as the last:
//!
//! | Way | Good at |
//! |---|---|
//! | Filling the board greedily | Crowds of kings or knights |
//! | The walk of `list` | Small boards, and tori of prime side |
//! | The `learning` engine | One piece in each row of a large board |
//! | Counting | Proving that there is none |
//!
//! Only counting goes by the clock, and it yields no solution, so every run gives the same answer.

mod fill;
mod learner;

use std::time::Duration;

use num_bigint::BigUint;

use super::count;
use super::graph::Model;
use super::list::{Stop, UniqueFilter, Walk};
use super::workers::Workers;
use crate::base::Random;
use crate::model::{Error, Pick, PlacedPiece, Problem};
use learner::LearningFinder;

/// The time that counting gets in the first round.
const COUNTING_TIME: Duration = Duration::from_millis(40);

/// The pieces that some solution places.
pub fn one(
    problem: &Problem,
    model: &Model,
    pick: Pick,
    workers: &Workers,
) -> Result<Option<Vec<PlacedPiece>>, Error> {
    let mut random = Random::new(if let Pick::Random(seed) = pick { seed } else { 0 });
    let (mut walk, mut learner, mut proof) =
        (Walk::new(model), LearningFinder::new(problem, model), Proof::default());
    for length in rounds() {
        // Chance gets a round before the ways that always give the same solution.
        let may_be_usual = length > 1 || !matches!(pick, Pick::Random(_));
        if pick != Pick::First
            && let Some(pieces) = fill::greedily(model, may_be_usual, &mut random)
        {
            return Ok(Some(pieces));
        }
        for _ in (0..length).filter(|_| may_be_usual) {
            workers.control.check()?;
            match walk.advance() {
                Stop::Solution => return Ok(Some(walk.pieces().to_vec())),
                Stop::Pause => {}
                Stop::End => return Ok(None),
            }
        }
        if pick != Pick::First
            && let Some(outcome) = learner.advance(length, &mut random, workers)?
        {
            return Ok(outcome);
        }
        if proof
            .count(length, workers, |workers| count::all(&model.graph, &model.start, workers))?
            == Some(BigUint::ZERO)
        {
            return Ok(None);
        }
    }
    unreachable!("the rounds have no end")
}

/// The number of solutions, but no more than `limit`. `count` gives the whole number.
pub fn up_to(
    limit: u128,
    (problem, model): (&Problem, &Model),
    unique: bool,
    workers: &Workers,
    count: impl Fn(&Workers) -> Result<BigUint, Error>,
) -> Result<BigUint, Error> {
    let (mut walk, mut filter) = (Walk::new(model), UniqueFilter::new(model, unique));
    let (mut learner, mut proof) = (LearningFinder::new(problem, model), Proof::default());
    let (mut walked, mut learnt) = (0, 0);
    for length in rounds() {
        let mut strides = 0;
        while strides < length {
            match walk.advance() {
                _ if walked == limit => return Ok(limit.into()),
                Stop::Solution => walked += u128::from(filter.passes(walk.pieces())),
                Stop::Pause => strides += workers.control.check().map(|()| 1)?,
                Stop::End => return Ok(walked.into()),
            }
        }
        if let Some(all) = proof.count(length, workers, &count)? {
            return Ok(all.min(limit.into()));
        }
        // Learning finds solutions slowly, so it helps only where they are hard to come by.
        while walked == 0 && learnt < length.into() {
            match learner.advance(length, &mut Random::new(0), workers)? {
                Some(Some(pieces)) => learnt += u128::from(filter.passes(&pieces)),
                Some(None) => return Ok(learnt.into()),
                None => break,
            }
            if learnt == limit {
                return Ok(limit.into());
            }
        }
    }
    unreachable!("the rounds have no end")
}

fn rounds() -> impl Iterator<Item = u64> {
    (0..).map(|round: u32| 1 << (2 * round).min(40))
}

/// The count's turns, which end once it has an answer or has run out of memory.
#[derive(Default)]
struct Proof {
    is_over: bool,
}

impl Proof {
    fn count(
        &mut self,
        length: u64,
        workers: &Workers,
        count: impl Fn(&Workers) -> Result<BigUint, Error>,
    ) -> Result<Option<BigUint>, Error> {
        if self.is_over {
            return Ok(None);
        }
        let counted = workers.within(COUNTING_TIME.mul_f64(length as f64), count);
        self.is_over = !matches!(counted, Ok(None));
        if let Err(Error::OutOfReach { .. }) = counted { Ok(None) } else { counted }
    }
}

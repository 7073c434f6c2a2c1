//! Finds one solution, or the first few, or proves that there is none.
//!
//! No one way suits every problem, so they take turns, each round four times as long as the last:
//!
//! | Way | Good at |
//! |---|---|
//! | Filling the board greedily | Crowds of kings or knights |
//! | The walk of `list` | Small boards, and tori of prime side |
//! | The `learning` engine | One piece in each row of a large board |
//! | Russian dolls | Proving that too many kings or knights do not fit |
//! | Counting | Proving that there is none |
//!
//! Only the proofs go by the clock, and they yield no solution, so every run gives the same answer.
//! `most` has these rounds try several numbers of pieces.

mod dolls;
mod fill;
mod gathered;
mod learner;
mod most;

use std::time::Duration;

use num_bigint::BigUint;

use super::count;
use super::graph::Model;
use super::list::{Stop, UniqueFilter, Walk};
use super::workers::Workers;
use crate::base::Random;
use crate::model::{Error, Pick, PlacedPiece, Problem};
use dolls::Dolls;
use gathered::Gathered;
use learner::LearningFinder;
pub use most::most;

/// The time that each proof gets in the first round.
const PROVING_TIME: Duration = Duration::from_millis(40);

/// A search for one solution.
struct Finder {
    pick: Pick,
    random: Random,
    /// The rounds so far.
    rounds: u32,
    walk: Walk,
    learner: LearningFinder,
    dolls: Option<Dolls>,
    proof: Proof,
}

/// The pieces that some solution places.
pub fn one(
    problem: &Problem,
    model: &Model,
    pick: Pick,
    workers: &Workers,
) -> Result<Option<Vec<PlacedPiece>>, Error> {
    let mut finder = Finder::new(model, pick);
    loop {
        if let Some(outcome) = finder.round((problem, model), workers)? {
            return Ok(outcome);
        }
    }
}

impl Finder {
    fn new(model: &Model, pick: Pick) -> Self {
        let random = Random::new(if let Pick::Random(seed) = pick { seed } else { 0 });
        let (learner, proof) = Default::default();
        Self {
            pick,
            random,
            rounds: 0,
            walk: Walk::new(model),
            learner,
            dolls: Dolls::of(model),
            proof,
        }
    }

    /// The pieces of a solution, or `Some(None)` if there is none. `None` if it cannot tell yet.
    fn round(
        &mut self,
        (problem, model): (&Problem, &Model),
        workers: &Workers,
    ) -> Result<Option<Option<Vec<PlacedPiece>>>, Error> {
        let length = length(self.rounds);
        let Self { pick, random, walk, learner, dolls, proof, .. } = self;
        // Chance gets a round before the ways that always give the same solution.
        let may_be_usual = length > 1 || !matches!(pick, Pick::Random(_));
        if *pick != Pick::First
            && let Some(filled) = fill::greedily(model, may_be_usual, random).next()
        {
            return Ok(Some(Some(filled.pieces)));
        }
        for _ in (0..length).filter(|_| may_be_usual) {
            workers.control.check()?;
            match walk.advance() {
                Stop::Solution => return Ok(Some(Some(walk.pieces().to_vec()))),
                Stop::Pause => {}
                Stop::End => return Ok(Some(None)),
            }
        }
        if *pick != Pick::First
            && let Some(outcome) = learner.advance((problem, model), length, random, workers)?
        {
            return Ok(Some(outcome));
        }
        if let Some(own) = dolls {
            match workers
                .within(proving_time(length), |it| Ok(own.fit(&model.graph, &it.control)?))?
            {
                Some(false) => return Ok(Some(None)),
                Some(true) => (*dolls, proof.is_over) = (None, true),
                None => {}
            }
        }
        let count =
            proof.count(length, workers, |it| count::all(&model.graph, &model.start, it))?;
        self.rounds += 1;
        Ok((count == Some(BigUint::ZERO)).then_some(None))
    }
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
    let (mut learner, mut proof) = (LearningFinder::default(), Proof::default());
    let (mut walked, mut learnt) = (0, 0);
    let mut gathered = Gathered::new(model, unique);
    if gathered.has_choices(limit) {
        return Ok(limit.into());
    }
    for length in (0..).map(length) {
        let mut strides = 0;
        while strides < length {
            match walk.advance() {
                _ if walked == limit => return Ok(limit.into()),
                Stop::Solution => walked += u128::from(filter.passes(walk.pieces())),
                Stop::Pause => strides += workers.control.check().map(|()| 1)?,
                Stop::End => return Ok(walked.into()),
            }
        }
        if walked == 0 && gathered.reach(limit, length, &workers.control)? {
            return Ok(limit.into());
        }
        if let Some(all) = proof.count(length, workers, &count)? {
            return Ok(all.min(limit.into()));
        }
        // Learning finds solutions slowly, so it helps only where they are hard to come by.
        while walked == 0 && learnt < length.into() {
            match learner.advance((problem, model), length, &mut Random::new(0), workers)? {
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

fn length(round: u32) -> u64 {
    1 << (2 * round).min(40)
}

fn proving_time(length: u64) -> Duration {
    PROVING_TIME.mul_f64(length as f64)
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
        let counted = workers.within(proving_time(length), count);
        self.is_over = !matches!(counted, Ok(None));
        if counted.as_ref().is_err_and(Error::is_lack_of_room) { Ok(None) } else { counted }
    }
}

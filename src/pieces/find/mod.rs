//! Finds one solution, or the first few, or proves that there is none.
//!
//! No one way suits every problem, so they take turns, each round four times as long as the last:
//!
//! | Way | Good at |
//! |---|---|
//! | Filling the board greedily | Crowds of kings or knights |
//! | The walk of `list` | Small boards, and tori of prime side |
//! | The search of `rules`, which learns | One piece in each row of a large board |
//! | Counting | Proving that there is none |
//!
//! Only the count's turn goes by the clock, and it finds nothing, so every run gives the same.

mod fill;
mod learner;

use std::time::Duration;

use num_bigint::BigUint;

use super::list::{Sieve, Stop, Walk};
use super::means::Means;
use super::model::Model;
use super::{Error, Post, Problem, count};
use crate::base::Random;
use crate::queens::Pick;
use learner::Learner;

/// What the count gets in the first round.
const COUNTING_TIME: Duration = Duration::from_millis(40);

/// The pieces that some solution places.
pub fn one(
    problem: &Problem,
    model: &Model,
    pick: Pick,
    means: &Means,
) -> Result<Option<Vec<Post>>, Error> {
    let mut random = Random::new(if let Pick::Random(seed) = pick { seed } else { 0 });
    let (mut walk, mut learner, mut proof) =
        (Walk::new(model), Learner::new(problem, model), Proof::default());
    for length in rounds() {
        // Chance gets a round before the ways that always give the same solution.
        let may_be_usual = length > 1 || !matches!(pick, Pick::Random(_));
        if pick != Pick::First
            && let Some(posts) = fill::greedily(model, may_be_usual, &mut random)
        {
            return Ok(Some(posts));
        }
        for _ in (0..length).filter(|_| may_be_usual) {
            means.control.check()?;
            match walk.advance() {
                Stop::Solution => return Ok(Some(walk.posts().to_vec())),
                Stop::Pause => {}
                Stop::End => return Ok(None),
            }
        }
        if pick != Pick::First
            && let Some(outcome) = learner.advance(length, &mut random, means)?
        {
            return Ok(outcome);
        }
        if proof.count(length, means, |means| count::all(&model.graph, &model.start, means))?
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
    means: &Means,
    count: impl Fn(&Means) -> Result<BigUint, Error>,
) -> Result<BigUint, Error> {
    let (mut walk, mut sieve) = (Walk::new(model), Sieve::new(model, unique));
    let (mut learner, mut proof) = (Learner::new(problem, model), Proof::default());
    let (mut walked, mut learnt) = (0, 0);
    for length in rounds() {
        let mut strides = 0;
        while strides < length {
            match walk.advance() {
                _ if walked == limit => return Ok(limit.into()),
                Stop::Solution => walked += u128::from(sieve.passes(walk.posts())),
                Stop::Pause => strides += means.control.check().map(|()| 1)?,
                Stop::End => return Ok(walked.into()),
            }
        }
        if let Some(all) = proof.count(length, means, &count)? {
            return Ok(all.min(limit.into()));
        }
        // It finds solutions slowly, so it helps only where they are hard to come by.
        while walked == 0 && learnt < length.into() {
            match learner.advance(length, &mut Random::new(0), means)? {
                Some(Some(posts)) => learnt += u128::from(sieve.passes(&posts)),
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
        means: &Means,
        count: impl Fn(&Means) -> Result<BigUint, Error>,
    ) -> Result<Option<BigUint>, Error> {
        if self.is_over {
            return Ok(None);
        }
        let counted = means.within(COUNTING_TIME.mul_f64(length as f64), count);
        self.is_over = !matches!(counted, Ok(None));
        if let Err(Error::OutOfReach { .. }) = counted { Ok(None) } else { counted }
    }
}

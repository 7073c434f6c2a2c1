//! What are all the solutions?

use std::iter::FusedIterator;
use std::ops::ControlFlow;

use super::engine::{Engine, checked};
use crate::base::Stopped;
use crate::engines::listing::{self, Batch};
use crate::engines::{exact_cover, stars, textbook};
use crate::model::{Count, Error, Method, Options, PlacedPiece, Problem, Solution};

/// The solutions of `problem`, found as they are asked for, in constant memory. It takes the
/// options of [`count`](super::count()).
///
/// They are in order of the pieces that are not given, compared square by square in reading order
/// and then by kind. For queens, that is the order of the columns from the top row down.
///
/// # Errors
/// If the board is too large, or an option does not fit it or this CPU. A job that is stopped
/// ends with an `Err` item, so that a cut list never passes for a whole one.
pub fn solutions(
    problem: &Problem,
    options: &Options,
) -> Result<impl FusedIterator<Item = Result<Solution, Error>> + Send + use<>, Error> {
    let size = problem.size();
    let mut source: Box<dyn Iterator<Item = Result<Solution, Stopped>> + Send> =
        match ordered_engine(problem, options)? {
            Engine::Plain(simd) => Box::new(listing::solutions(size, simd, options)),
            Engine::Textbook => Box::new(textbook::solutions(size, options)),
            Engine::ExactCover(simd) => Box::new(exact_cover::solutions(problem, simd, options)),
            Engine::Stars => Box::new(stars::solutions(problem, options)?),
            Engine::Pieces(settled) => Box::new(settled.solutions(options.unique)),
        };
    let mut remaining = options.limit.unwrap_or(u128::MAX);
    let next = move || {
        remaining = remaining.checked_sub(1)?;
        Some(source.next()?.inspect_err(|_| remaining = 0).map_err(Error::from))
    };
    Ok(std::iter::from_fn(next).fuse())
}

/// Writes solutions as text, from the forms in which the engines hold them.
pub trait Encoder: Sync {
    /// A solution for queens or stars, as the column of each in reading order.
    fn push_columns(&self, columns: &[u32], text: &mut Vec<u8>);

    /// A solution for other pieces or boards, as the pieces that are not given, in reading order.
    fn push_pieces(&self, placed: &[PlacedPiece], text: &mut Vec<u8>);
}

/// Has `encoder` write every solution on any thread, and hands the text to `consume` in order, on
/// this one. It is [`solutions`] without an allocation for each.
pub fn stream(
    problem: &Problem,
    options: &Options,
    encoder: &impl Encoder,
    mut consume: impl FnMut(&[u8]) -> Result<(), Error>,
) -> Result<Count, Error> {
    match ordered_engine(problem, options)? {
        Engine::Pieces(settled) => {
            let found =
                settled.stream(options, |it, text| encoder.push_pieces(it, text), consume)?;
            Ok(Count::new(problem, found.into(), options.limit).with_placed(settled.placed))
        }
        engine => {
            let encode = |batch: &Batch| {
                let mut text = Vec::new();
                batch.iter().for_each(|columns| encoder.push_columns(columns, &mut text));
                text
            };
            each_batch(engine, problem, options, encode, |text| consume(&text))
        }
    }
}

fn ordered_engine(problem: &Problem, options: &Options) -> Result<Engine, Error> {
    if let method @ (Method::Forward | Method::MinConflicts) = options.method {
        let (job, instead) = ("list the solutions in order", "use bitmask, or no method");
        return Err(Error::method_cannot(method, job, instead));
    }
    Engine::choose("a list", problem, options)
}

/// Hands the solutions for queens or stars to `encode` on any thread, and the results to `consume`
/// on this one, in the order in which `engine` finds them.
pub(super) fn each_batch<T: Send>(
    engine: Engine,
    problem: &Problem,
    options: &Options,
    encode: impl Fn(&Batch) -> T + Sync,
    mut consume: impl FnMut(T) -> Result<(), Error>,
) -> Result<Count, Error> {
    let (limit, mut found, mut outcome) = (options.limit.unwrap_or(u128::MAX), 0, Ok(()));
    let take = |mut batch: Batch, mut encoded: T| {
        if batch.len() as u128 > limit - found {
            batch.truncate((limit - found) as usize);
            encoded = encode(&batch);
        }
        found += batch.len() as u128;
        outcome = consume(encoded);
        match outcome.is_ok() && found < limit {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        }
    };
    match engine {
        _ if limit == 0 => {}
        Engine::Plain(simd) => listing::in_order(problem.size(), simd, options, &encode, take)?,
        Engine::Textbook => textbook::each_batch(problem, options, &encode, take)?,
        Engine::ExactCover(simd) => {
            Batch::hand_over(exact_cover::batches(problem, simd, options.clone()), &encode, take)?;
        }
        Engine::Stars => Batch::hand_over(stars::batches(problem, options)?, &encode, take)?,
        Engine::Pieces(_) => unreachable!("other pieces have no columns to put in a batch"),
    }
    outcome.and_then(|()| checked(problem, options, found))
}

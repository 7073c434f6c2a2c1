//! `count`, `solutions`, `solve` and `most`.

use std::fmt;
use std::iter::FusedIterator;
use std::ops::ControlFlow;

use super::count::{all, distinct};
use super::list::{self, Sieve, Stop, Walk};
use super::means::Means;
use super::model::{Cover, Model};
use super::{Arrangement, Error, Natural, Post, Problem, check, find};
use crate::base::Control;
use crate::queens::{self, Method, Options, Pick};

/// A number of solutions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    solutions: Natural,
    complete: bool,
    placed: Option<usize>,
}

impl Count {
    fn new(solutions: Natural, placed: Option<usize>, options: &Options) -> Self {
        let complete = options.limit.is_none_or(|limit| solutions < limit.into());
        Self { solutions, complete, placed }
    }

    /// The number of solutions found.
    pub fn solutions(&self) -> &Natural {
        &self.solutions
    }

    /// False if it stopped at its [limit](Options::limit), so there may be more.
    pub fn is_complete(&self) -> bool {
        self.complete
    }

    /// What [`most`] gives.
    pub fn placed(&self) -> Option<usize> {
        self.placed
    }
}

/// A problem that has a number in the place of `most`.
pub(crate) struct Settled {
    pub problem: Problem,
    pub placed: Option<usize>,
    /// `None` if there is plainly no solution.
    pub(super) model: Option<Model>,
    pub(super) means: Means,
}

/// Checks the options, and finds out how many the most are.
pub(crate) fn settle(problem: &Problem, options: &Options) -> Result<Settled, Error> {
    if options.method != Method::Tuned {
        return Err(Error::QueensOnly("a textbook method"));
    } else if options.unique && !problem.is_plain() {
        return Err(queens::Error::PlainOnly("keeping only unique solutions").into());
    }
    let means = Means::of(options)?;
    let model = Model::of(problem);
    let (Some(Model { graph, start }), Some(kind)) = (&model, problem.kind_of_most()) else {
        return Ok(Settled { problem: problem.clone(), placed: None, model, means });
    };
    let layer = graph.kinds.partition_point(|&own| own < kind);
    let given = problem.given().filter(|given| given.0 == kind).count();
    for number in (given..=given + Cover::new(graph, layer, start.layers[layer].open).len()).rev() {
        means.control.check()?;
        let problem = problem.with_most(number);
        let Some(model) = Model::of(&problem) else { continue };
        if find::one(&problem, &model, Pick::Any, &means)?.is_some() {
            return Ok(Settled { problem, placed: Some(number), model: Some(model), means });
        }
    }
    Ok(Settled { problem: problem.clone(), placed: None, model: None, means })
}

/// The largest number that fits of the kind whose amount is [`Most`](super::Amount::Most). `None`
/// if no kind has that amount, or if the other pieces do not fit.
///
/// # Errors
/// As for [`count`].
pub fn most(problem: &Problem, options: &Options) -> Result<Option<usize>, Error> {
    Ok(settle(problem, options)?.placed)
}

/// Counts the solutions of `problem`. Pieces that cannot fit have none.
///
/// [`Options::unique`] counts the sets that turn or mirror into each other, by the turns that keep
/// the board and the moves. Sliding a torus makes another solution.
///
/// # Errors
/// If an option does not fit the problem or this CPU, the count is [out of
/// reach](Error::OutOfReach) for lack of memory, or the job is stopped.
pub fn count(problem: &Problem, options: &Options) -> Result<Count, Error> {
    if let Some(problem) = problem.for_queens() {
        let solutions = queens::count(&problem, options)?.solutions();
        return Ok(Count::new(solutions.into(), None, options));
    }
    let Settled { problem, placed, model, means } = settle(problem, options)?;
    let Some(model) = &model else { return Ok(Count::new(Natural::default(), placed, options)) };
    let whole = |means: &Means| match options.unique {
        true => distinct(&model.graph, &model.start, means),
        false => all(&model.graph, &model.start, means),
    };
    let solutions = match options.limit {
        None => whole(&means)?,
        Some(1) => find::one(&problem, model, Pick::Any, &means)?.is_some().into(),
        Some(limit) => find::up_to(limit, (&problem, model), options.unique, &means, whole)?,
    };
    Ok(Count::new(Natural(solutions), placed, options))
}

/// One solution of `problem`, or `None` once it is proved that there is none. The solution is
/// verified, and [`Options::pick`] says which one it is.
///
/// ```
/// use queenside::pieces::{self, Problem};
/// use queenside::queens::Options;
///
/// let amazons = |side| Problem::new(side, side, "amazon".parse()?);
/// assert!(pieces::solve(&amazons(9)?, &Options::new())?.is_none());
/// assert_eq!(pieces::solve(&amazons(10)?, &Options::new())?.unwrap().pieces().len(), 10);
/// # Ok::<(), pieces::Error>(())
/// ```
///
/// # Errors
/// If an option does not fit the problem or this CPU, or the job is stopped.
pub fn solve(problem: &Problem, options: &Options) -> Result<Option<Arrangement>, Error> {
    let Settled { problem, model, means, .. } = settle(problem, options)?;
    let Some(model) = &model else { return Ok(None) };
    let found = find::one(&problem, model, options.pick, &means)?;
    match found.map(|placed| with_given(&problem, &placed)) {
        Some(found) if !check::solves(&problem, &found) => Err(queens::Error::Unverified.into()),
        found => Ok(found),
    }
}

/// The solutions of `problem`, found as they are asked for, in constant memory. They are in order
/// of the pieces that are not given, compared square by square in reading order, and then by kind.
///
/// # Errors
/// As for [`solve`]. A job that is stopped ends with an `Err` item, so that a cut list never passes
/// for a whole one.
pub fn solutions(problem: &Problem, options: &Options) -> Result<Solutions, Error> {
    let Settled { problem, model, means, .. } = settle(problem, options)?;
    let source = model.map(|model| (Walk::new(&model), Sieve::new(&model, options.unique)));
    let remaining = options.limit.unwrap_or(u128::MAX);
    Ok(Solutions { problem, source, remaining, control: means.control })
}

/// Has `encode` write the pieces that each solution places, on any thread, and hands the text to
/// `consume` in order, on this one. It is [`solutions`] without an allocation for each.
pub(crate) fn stream<E: From<Error>>(
    settled: &Settled,
    options: &Options,
    encode: impl Fn(&[Post], &mut Vec<u8>) + Sync,
    mut consume: impl FnMut(&[u8]) -> Result<(), E>,
) -> Result<Count, E> {
    let (limit, mut found, mut outcome) = (options.limit.unwrap_or(u128::MAX), 0, Ok(()));
    if let Some(model) = settled.model.as_ref().filter(|_| limit > 0) {
        let means = Means { control: settled.means.control.child(), ..settled.means.clone() };
        let listed = list::in_order(model, options.unique, &means, encode, |chunk| {
            let taken = (chunk.ends.len() as u128).min(limit - found);
            found += taken;
            outcome = consume(&chunk.text[..chunk.ends[taken as usize - 1]]);
            match outcome.is_ok() && found < limit {
                true => ControlFlow::Continue(()),
                false => ControlFlow::Break(()),
            }
        });
        listed.map_err(Error::from)?;
    }
    outcome.map(|()| Count::new(found.into(), settled.placed, options))
}

fn with_given(problem: &Problem, placed: &[Post]) -> Arrangement {
    let posts = placed.iter().chain(&problem.given).copied();
    Arrangement::of_posts(problem.height(), problem.width(), posts)
}

/// The lazy iterator that [`solutions`] returns.
pub struct Solutions {
    problem: Problem,
    /// `None` once it has ended.
    source: Option<(Walk, Sieve)>,
    remaining: u128,
    control: Control,
}

impl Iterator for Solutions {
    type Item = Result<Arrangement, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.remaining = self.remaining.checked_sub(1)?;
        loop {
            let (walk, sieve) = self.source.as_mut()?;
            match walk.advance() {
                Stop::Solution if sieve.passes(walk.posts()) => {
                    return Some(Ok(with_given(&self.problem, walk.posts())));
                }
                Stop::Solution => {}
                Stop::Pause => {
                    if let Err(stopped) = self.control.check() {
                        self.source = None;
                        return Some(Err(stopped.into()));
                    }
                }
                Stop::End => self.source = None,
            }
        }
    }
}

impl FusedIterator for Solutions {}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").finish_non_exhaustive()
    }
}

//! Makes puzzles.
//!
//! An attempt draws a solution, grows regions around its stars, and then moves squares from region
//! to region until the rules of the wanted grade solve the puzzle. Those rules are sound, so the
//! solution is then the only one. The exact search confirms that all the same.
//!
//! | File | Job |
//! |---|---|
//! | `request` | What is asked for |
//! | `sow` | A solution, and first regions for it |
//! | `map` | Regions that stay connected while squares move |
//! | `shape` | Which squares move |
//!
//! Each attempt has its own random numbers and is taken in its turn, so threads change nothing.

mod map;
mod request;
mod shape;
mod sow;

use std::collections::{HashSet, VecDeque};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

pub(super) use sow::beside;

use super::{Grade, Rating, grade};
use crate::ask;
use crate::base::words::counted;
use crate::base::{Control, Random, on_threads};
use crate::model::{Error, Options, Problem, Solution, Square, Symmetry};

pub use request::Request;

/// The generator gives up after this many fruitless attempts in a row, divided by the board's area.
const PATIENCE: usize = 20_000;

/// A new puzzle, with its one solution and its rating.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    problem: Problem,
    solution: Solution,
    rating: Rating,
}

impl Generated {
    /// The puzzle. Its regions are labelled from `A`, in reading order.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// Its only solution.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// What [`grade`] gives it.
    pub fn rating(&self) -> &Rating {
        &self.rating
    }
}

/// New puzzles, each with one solution and connected regions. No two are turns or mirrors of each
/// other, and a request gives the same ones on any number of threads.
///
/// # Errors
/// If there are no such puzzles, they are past the limits of [`Request`], or an option is set that
/// only a count, a list or a solution takes. Giving up, or being stopped, is the last item's error.
pub fn generate(
    request: &Request,
    options: &Options,
) -> Result<impl Iterator<Item = Result<Generated, Error>> + use<>, Error> {
    options.allow_only("the generator", &[])?;
    request.check()?;
    let (seen, ready) = Default::default();
    Ok(Puzzles {
        request: *request,
        options: options.clone(),
        seen,
        ready,
        attempts: 0,
        misses: 0,
        has_ended: false,
    })
}

struct Puzzles {
    request: Request,
    options: Options,
    /// The puzzles so far, each in the least of its eight forms.
    seen: HashSet<Box<[u8]>>,
    /// The results of attempts that wait for their turn.
    ready: VecDeque<Option<Generated>>,
    attempts: u64,
    /// The attempts since the last new puzzle.
    misses: usize,
    has_ended: bool,
}

impl Puzzles {
    fn next_new(&mut self) -> Result<Generated, Error> {
        let Request { size, count, .. } = self.request;
        let grade = self.request.grade_at(self.seen.len());
        while self.misses < PATIENCE / (size * size) {
            if self.ready.is_empty() {
                self.attempt_more(grade)?;
            }
            let found = self.ready.pop_front().flatten();
            if let Some(new) = found.filter(|found| self.seen.insert(least_form(&found.problem))) {
                self.misses = 0;
                if self.request.grade_at(self.seen.len()) != grade {
                    // What waits was made for the last grade. Its numbers go to the next one.
                    self.attempts -= self.ready.drain(..).len() as u64;
                }
                self.options.control.set_progress(self.seen.len() as f64 / count as f64);
                return Ok(new);
            }
            self.misses += 1;
        }
        let (wanted, tries) =
            (self.request.describe(self.seen.len()), counted(self.misses, "attempt"));
        Err(Error::Unsupported(match self.seen.len() {
            0 => format!("found no {wanted} in {tries}; try another size or grade"),
            some => format!("after {some}, found no further {wanted} in {tries}; ask for fewer"),
        }))
    }

    /// One attempt for each thread, or more of them while many puzzles are still wanted.
    fn attempt_more(&mut self, grade: Option<Grade>) -> Result<(), Error> {
        let (threads, request) = (self.options.thread_count(), &self.request);
        let each = (request.count - self.seen.len()).div_ceil(threads).min(8) as u64;
        let (first, end) = (self.attempts, self.attempts + threads as u64 * each);
        let (next, control) = (AtomicU64::new(first), &self.options.control.quiet_child());
        let work = |report: &mut dyn FnMut(_)| {
            let numbers = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            numbers
                .take_while(|&number| number < end)
                .for_each(|n| report((n, attempt(request, grade, n, control))));
            Ok(())
        };
        self.ready.resize((end - first) as usize, None);
        self.attempts = end;
        on_threads(threads, control, work, |(number, found)| {
            found.map(|found| self.ready[(number - first) as usize] = found)
        })
    }
}

impl Iterator for Puzzles {
    type Item = Result<Generated, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let is_wanted = !self.has_ended && self.seen.len() < self.request.count;
        is_wanted.then(|| self.next_new().inspect_err(|_| self.has_ended = true))
    }
}

fn attempt(
    request: &Request,
    wanted: Option<Grade>,
    number: u64,
    control: &Control,
) -> Result<Option<Generated>, Error> {
    let random = &mut Random::stream(request.seed, number);
    let (problem, stars) = sow::sow(request.size, request.stars, random, control)?;
    let shaped = shape::shape(&problem, &stars, wanted, random, control)?;
    let Some(problem) = shaped else { return Ok(None) };
    let options = Options::new().control(control.clone());
    let rating = grade(&problem, &options)?;
    let solution = ask::solve(&problem, &options)?.ok_or(Error::Unverified)?;
    let is_wanted = wanted.is_none_or(|wanted| wanted == rating.grade());
    Ok(is_wanted.then_some(Generated { problem, solution, rating }))
}

/// The least of a puzzle's turns and mirrors, with its regions numbered in reading order.
fn least_form(problem: &Problem) -> Box<[u8]> {
    let form = |symmetry: Symmetry| {
        let mut met = Vec::new();
        let number = |square| {
            let region = problem.region(symmetry.image(square, problem.size()));
            if !met.contains(&region) {
                met.push(region);
            }
            met.iter().take_while(|&&other| other != region).count() as u8
        };
        Square::all(problem.size()).map(number).collect()
    };
    Symmetry::all().map(form).min().unwrap_or_default()
}

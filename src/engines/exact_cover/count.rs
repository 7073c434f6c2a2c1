//! Counts the solutions of a puzzle.
//!
//! One thread starts on the whole tree. At each pause, a search gives its largest untried branch
//! to a thread that has none. Under a limit, local search looks for that many solutions too.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use super::{CoverSearch, Event, PartialCover, Repair, SLICE, Weights};
use crate::base::{Control, Simd, Stopped};
use crate::model::{Options, Problem};

/// Local search remembers every solution that it finds, so it serves limits up to this.
const MAX_SIGHTINGS: u128 = 1 << 22;

/// A search spends this share of a rival's cost before it trusts its own progress. So it loses
/// little on a board that suits the rival, and never leaves a quick search for a long count.
const TRIAL_SHARE: f64 = 1.0 / 32.0;

pub fn count(problem: &Problem, simd: Simd, options: &Options) -> Result<u128, Stopped> {
    let count = count_unless_beaten(problem, simd, options, f64::INFINITY)?;
    Ok(count.expect("no search is slower than a rival that never ends"))
}

/// The count, or `None` as soon as the rest of the search looks costlier than a `rival` method.
pub fn count_unless_beaten(
    problem: &Problem,
    simd: Simd,
    options: &Options,
    rival: f64,
) -> Result<Option<u128>, Stopped> {
    let control = &options.control.child();
    let limit = options.limit.unwrap_or(u128::MAX);
    let Some(start) = PartialCover::start(problem, 0, simd, control)? else {
        return Ok(Some(0));
    };
    let mut bound = (limit <= MAX_SIGHTINGS)
        .then(|| LowerBound { repair: Repair::new(&start), seen: HashSet::new() });
    let whole = Branch { weights: Weights::new(&start), cover: start, share: 1.0 };
    let state = SharedProgress { branches: vec![whole], ..SharedProgress::default() };
    let shared =
        SharedCount { limit, rival, control, state: Mutex::new(state), changed: Condvar::new() };

    thread::scope(|scope| {
        // Most puzzles end before the first pause, and never pay for threads.
        let mut helpers = None;
        shared.work(|| {
            helpers.get_or_insert_with(|| {
                let spawn =
                    |_| thread::Builder::new().spawn_scoped(scope, || shared.work(|| 0)).ok();
                (1..options.thread_count()).map_while(spawn).count()
            });
            bound.as_mut().map_or(0, LowerBound::look)
        });
    });
    let state = shared.lock();
    match state.stopped {
        Some(stopped) if state.found < limit => Err(stopped),
        _ if state.is_beaten => Ok(None),
        _ => Ok(Some(state.found.min(limit))),
    }
}

/// A lower bound on the count, by local search.
struct LowerBound {
    repair: Repair,
    /// Hashes of solutions. A collision can only make the bound lower.
    seen: HashSet<u64>,
}

impl LowerBound {
    fn look(&mut self) -> u128 {
        self.repair.refuel();
        while let Some(columns) = self.repair.advance() {
            self.seen.insert(BuildHasherDefault::<DefaultHasher>::new().hash_one(columns));
        }
        self.seen.len() as u128
    }
}

/// A part of the tree that waits for a thread.
struct Branch {
    cover: PartialCover,
    weights: Weights,
    share: f64,
}

struct SharedCount<'a> {
    limit: u128,
    rival: f64,
    control: &'a Control,
    state: Mutex<SharedProgress>,
    changed: Condvar,
}

#[derive(Default)]
struct SharedProgress {
    branches: Vec<Branch>,
    busy: usize,
    idle: usize,
    found: u128,
    progress: f64,
    /// The work of all threads.
    spent: f64,
    is_beaten: bool,
    stopped: Option<Stopped>,
}

impl SharedCount<'_> {
    fn lock(&self) -> MutexGuard<'_, SharedProgress> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn is_settled(&self, state: &SharedProgress) -> bool {
        state.found >= self.limit || state.stopped.is_some() || state.is_beaten
    }

    /// Searches branches until none is left. `at_pause` returns a lower bound on the count.
    fn work(&self, mut at_pause: impl FnMut() -> u128) {
        while let Some(branch) = self.next_branch() {
            let outcome = self.control.guard(|| self.search(branch, &mut at_pause));
            let mut state = self.lock();
            state.busy -= 1;
            state.stopped = state.stopped.or(outcome.err());
            if state.busy == 0 || self.is_settled(&state) {
                self.changed.notify_all();
            }
        }
    }

    fn next_branch(&self) -> Option<Branch> {
        let mut state = self.lock();
        state.idle += 1;
        while state.branches.is_empty() && state.busy > 0 && !self.is_settled(&state) {
            state = self.changed.wait(state).unwrap_or_else(PoisonError::into_inner);
        }
        state.idle -= 1;
        let branch = state.branches.pop().filter(|_| !self.is_settled(&state))?;
        state.busy += 1;
        Some(branch)
    }

    fn search(&self, branch: Branch, at_pause: &mut impl FnMut() -> u128) -> Result<(), Stopped> {
        let mut search = CoverSearch::new(branch.cover, branch.weights, self.control)?;
        let mut remaining = 1.0;
        loop {
            let mut found = 0;
            let mut event = Event::Solution;
            while event == Event::Solution && found < self.limit {
                event = search.advance(self.control)?;
                found += u128::from(event == Event::Solution);
            }
            let at_least = if event == Event::Paused { at_pause() } else { 0 };

            let mut state = self.lock();
            state.found += if at_least >= self.limit { at_least } else { found };
            state.progress += branch.share * (remaining - search.remaining());
            self.control.set_progress(state.progress);
            if event == Event::Paused {
                state.spent += SLICE as f64;
                let left = state.spent * (1.0 - state.progress) / state.progress;
                state.is_beaten |= state.spent >= TRIAL_SHARE * self.rival && left > self.rival;
            }
            if event == Event::Exhausted || self.is_settled(&state) {
                return Ok(());
            }
            remaining = search.remaining();
            if state.idle > state.branches.len()
                && let Some(cover) = search.split()
            {
                let share = branch.share * (remaining - search.remaining());
                remaining = search.remaining();
                state.branches.push(Branch { cover, weights: search.weights(), share });
                self.changed.notify_one();
            }
        }
    }
}

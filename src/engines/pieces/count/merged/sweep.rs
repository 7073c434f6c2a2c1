//! Counts square by square. A state is the later squares that the pieces so far have closed.
//!
//! ```text
//! for each square, for each state:
//!     its ways go on to the same state without this square
//!     if the square is open, they also go on, with one more piece, to the state with its rivals
//! ```

use num_bigint::BigUint;

use super::counts::StateCounts;
use super::parts::StateParts;
use super::plan::{Counting, MergedState, SweepPlan, SweepStep};
use crate::base::{Bits, Control, Random, Stopped};
use crate::engines::pieces::graph::{Graph, SearchNode};
use crate::engines::pieces::workers::Workers;
use crate::model::Error;

/// Past this many states, a sweep estimates how many more there will be.
const LARGE: usize = 1 << 20;
const SAMPLES: usize = 1 << 18;

pub struct Sweep {
    plan: SweepPlan,
    /// Whether there is one kind and no twins, so the last piece's squares can just be counted.
    counts_last: bool,
}

impl Sweep {
    /// `None` if a state would be too wide.
    pub fn of(graph: &Graph, node: &SearchNode) -> Option<Self> {
        let plan = SweepPlan::of(graph, node)?;
        let is_alone = node.pending(graph).len() == 1 && !graph.has_twins;
        Some(Self { counts_last: is_alone && plan.need >= Some(2), plan })
    }

    /// The count, or `None` if it would take more than `budget` updates of a state.
    pub fn count(&self, budget: f64, workers: &Workers) -> Result<Option<BigUint>, Error> {
        match self.plan.bits {
            ..=64 => self.run::<1>(budget, workers),
            65..=128 => self.run::<2>(budget, workers),
            _ => self.run::<4>(budget, workers),
        }
    }

    fn run<const W: usize>(
        &self,
        mut budget: f64,
        workers: &Workers,
    ) -> Result<Option<BigUint>, Error> {
        let (steps, quiet) =
            (&self.plan.steps, Workers { shows_progress: false, ..workers.clone() });
        let (mut parts, mut count) = (StateParts::<W>::start(), BigUint::ZERO);
        let (mut done, mut has_looked_ahead) = (0, false);
        while done < steps.len() {
            workers.advance(done as f64 / steps.len() as f64)?;
            if budget < parts.states() as f64 * (steps.len() - done) as f64 / 2.0 {
                return Ok(None);
            }
            // It would take minutes to fill the memory, and so to find out that it is too small.
            if parts.states() > LARGE && !std::mem::replace(&mut has_looked_ahead, true) {
                for ahead in [self.plan.bits, 2 * self.plan.bits] {
                    parts.require_room_for(self.fewest_states(ahead.min(steps.len() / 2)))?;
                }
            }
            let touched = steps[done..].iter().map(|step| step.touched().narrowed());
            let run = done..done + parts.regroup(touched, &workers.control)?;
            (done, budget) = (run.end, budget - parts.states() as f64 * run.len() as f64);
            count += parts.advance(&quiet, |table, control| {
                let mut spare = StateCounts::start();
                run.clone().map(|index| self.step(index, table, &mut spare, control)).sum()
            })?;
        }
        Ok(Some(count + parts.total(self.need())))
    }

    fn need(&self) -> usize {
        self.plan.need.unwrap_or(0)
    }

    /// The most pieces of the main layer that a state is kept for.
    fn most_kept(&self) -> usize {
        if self.counts_last { self.need() - 2 } else { self.need() }
    }

    /// Takes one step, and gives the solutions that it finishes early.
    fn step<const W: usize>(
        &self,
        index: usize,
        table: &mut StateCounts<W>,
        spare: &mut StateCounts<W>,
        control: &Control,
    ) -> Result<BigUint, Stopped> {
        let step = &self.plan.steps[index];
        let (own, rivals) = (step.own.narrowed::<W>(), step.rivals.narrowed::<W>());
        let is_open = |state: Bits<W>| (state & own).is_empty();
        let squares_left = self.plan.steps.len() - index - 1;
        let for_last =
            |state| if is_open(state) { squares_left - (state | rivals).len() } else { 0 };
        let finished = self.counts_last.then(|| table.total(self.most_kept(), for_last));

        let (pieces, more) = match step.counting {
            Counting::InWays => {
                let fewest = self.need().saturating_sub(step.cliques_left);
                (fewest..self.most_kept().min(step.cliques_so_far) + 1, step.pieces)
            }
            _ => (table.pieces(), 0),
        };
        table.step(spare, pieces, control, |state, ways, next| {
            if let Some(without) = counted(state - own, 0, step) {
                next.add(without, ways, 1)?;
            }
            match counted(state | rivals, step.pieces, step).filter(|_| is_open(state)) {
                Some(with) => next.add(with, ways.with_more(more), 1),
                None => Ok(()),
            }
        })?;
        Ok(finished.unwrap_or_default())
    }

    /// A low estimate of the states after the first `ahead` steps. It uses the birthday paradox:
    /// the fewer states there are, the more often two random placements reach the same one.
    fn fewest_states(&self, ahead: usize) -> f64 {
        let steps = &self.plan.steps[..ahead];
        let (mut random, need, most_kept) = (Random::new(0), self.need(), self.most_kept());
        let sample = |_| {
            let (mut state, mut pieces) = (MergedState::EMPTY, 0);
            for step in steps {
                let weight = if let Counting::InWays = step.counting { step.pieces } else { 0 };
                let is_free = (state & step.own).is_empty() && pieces + weight <= most_kept;
                let placed = (is_free && random.below(10) < 3).then_some(state | step.rivals);
                let placed = placed.and_then(|state| counted(state, step.pieces, step));
                pieces += placed.map_or(0, |_| weight);
                state = placed.or(counted(state - step.own, 0, step))?;
                (weight == 0 || pieces + step.cliques_left >= need).then_some(())?;
            }
            Some(state)
        };
        let mut states = Vec::from_iter((0..SAMPLES).filter_map(sample));
        states.sort_unstable();
        let pairs =
            |states: &[MergedState]| states.len() as f64 * (states.len() as f64 - 1.0) / 2.0;
        // A few more meetings than were seen allow for luck.
        pairs(&states) / (states.chunk_by(|a, b| a == b).map(pairs).sum::<f64>() + 5.0)
    }
}

/// `state` with `pieces` more pieces of the step's layer, unless its need cannot then be met.
#[inline(always)]
fn counted<const W: usize>(mut state: Bits<W>, pieces: usize, step: &SweepStep) -> Option<Bits<W>> {
    let Counting::InState { shift, need } = step.counting else { return Some(state) };
    let placed = ((state.0[0] >> shift) as usize & ((2 << need.ilog2()) - 1)) + pieces;
    state.0[0] = state.0[0].wrapping_add((pieces as u64) << shift);
    (placed <= need && placed + step.cliques_left >= need).then_some(state)
}

//! The states of a sweep, cut into parts that each fit a cache and go to one thread.
//!
//! The next few steps change only some bits. States that differ in any other bit cannot merge
//! meanwhile, so a hash of those other bits says which part a state is in.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use num_bigint::BigUint;

use super::counts::{StateCounts, hash};
use crate::base::memory::Room;
use crate::base::{Bits, Control, Stopped};
use crate::engines::pieces::workers::Workers;
use crate::model::Error;

const PART_BYTES: usize = 1 << 18;
/// With more parts, cutting would write to more places at once than a cache holds.
const MOST_PARTS: usize = 1 << 12;
const LONGEST_RUN: usize = 8;
/// Needs below this many bytes are met without asking the system what is free.
const SMALL: usize = 8 << 20;

pub struct StateParts<const W: usize>(Vec<StateCounts<W>>);

impl<const W: usize> StateParts<W> {
    pub fn start() -> Self {
        Self(vec![StateCounts::start()])
    }

    pub fn states(&self) -> usize {
        self.0.iter().map(StateCounts::len).sum()
    }

    fn bytes(&self) -> usize {
        self.0.iter().map(StateCounts::bytes).sum()
    }

    /// Fails unless the memory holds `states` states of the present size, and a copy of them.
    pub fn require_room_for(&self, states: f64) -> Result<(), Stopped> {
        let bytes = self.bytes() as f64;
        require(bytes * (2.0 * states / self.states().max(1) as f64 - 1.0))
    }

    /// Cuts the states anew for a run of steps, and gives its length. `touched` has the bits that
    /// each step may change, from the next on.
    pub fn regroup(
        &mut self,
        touched: impl Iterator<Item = Bits<W>>,
        control: &Control,
    ) -> Result<usize, Stopped> {
        let parts = (self.bytes() / PART_BYTES).clamp(1, MOST_PARTS);
        if parts == 1 && self.0.len() == 1 {
            return Ok(1);
        }
        self.require_room_for(self.states() as f64)?;
        let states = || self.0.iter().flat_map(|table| table.iter().map(|(state, _)| state));
        let mut spared = states().fold(Bits::EMPTY, |all, state| all | state);
        // The bits are far from independent, so it takes about two to halve the states.
        let (enough, mut run) = (2 * parts.ilog2() as usize, 0);
        for touched in touched.take(LONGEST_RUN) {
            if run > 0 && (spared - touched).len() < enough {
                break;
            }
            (spared, run) = (spared - touched, run + 1);
        }
        let part_of =
            |state: Bits<W>| (((hash(state & spared) >> 32) * parts as u64) >> 32) as usize;
        let mut sizes = vec![0; parts];
        states().for_each(|state| sizes[part_of(state)] += 1);
        let widest = self.0.iter().max_by_key(|table| table.limbs()).expect("there is a part");
        let mut tables =
            sizes.into_iter().map(|size| widest.emptied(size)).collect::<Result<Vec<_>, _>>()?;
        for table in self.0.drain(..) {
            control.check()?;
            table.iter().for_each(|(state, ways)| tables[part_of(state)].push(state, ways));
        }
        self.0 = tables;
        Ok(run)
    }

    /// Has `work` change each part, and sums what it gives.
    pub fn advance(
        &mut self,
        workers: &Workers,
        work: impl Fn(&mut StateCounts<W>, &Control) -> Result<BigUint, Stopped> + Sync,
    ) -> Result<BigUint, Error> {
        let (before, grown, mut sum) = (self.bytes(), AtomicUsize::new(0), BigUint::ZERO);
        let jobs = Vec::from_iter(self.0.iter_mut().map(|table| (table, 1.0)));
        let work = |table: &mut StateCounts<W>, workers: &Workers| {
            let (own, result) = (table.bytes(), work(table, &workers.control)?);
            table.trim();
            // Each part is too small to ask for its memory, but together they may grow many times.
            let added = table.bytes().saturating_sub(own);
            let so_far = grown.fetch_add(added, Relaxed) + added;
            if so_far / SMALL > (so_far - added) / SMALL {
                require((before + so_far) as f64 / 2.0)?;
            }
            Ok(result)
        };
        workers.share_out(jobs, work, |result| sum += result).map(|()| sum)
    }

    /// The ways of all states that have `pieces` pieces.
    pub fn total(&self, pieces: usize) -> BigUint {
        self.0.iter().map(|table| table.total(pieces, |_| 1)).sum()
    }
}

fn require(bytes: f64) -> Result<(), Stopped> {
    let fits = bytes < SMALL as f64 || bytes + (2 * SMALL) as f64 <= Room::now().bytes() as f64;
    if fits { Ok(()) } else { Err(Stopped::OutOfMemory) }
}

//! Replays the measured steps of a count on more threads than the machine has, for
//! `benches/sharing.rs`. The real [`Agenda`] hands them out, on a clock that only adds.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};
use std::time::{Duration, Instant};

use super::agenda::Agenda;
use super::board::Lines;
use super::budget::Budget;
use super::pieces::{PieceId, Pieces};
use super::step::{Step, steps};
use super::worker::{Group, Worker};
use crate::simd::{Kernel, Vectors};
use crate::{Control, Simd, Stopped};

/// The times of all steps of a plain board's count, on one thread.
pub struct Recording {
    pieces: Pieces,
    /// Setting up for a group of A's, and making the lists of one A.
    groups: HashMap<(u32, u32), Duration>,
    lists: HashMap<Lines, Duration>,
    /// Making a piece's blocks, which each thread that takes part in it must do.
    blocks: HashMap<PieceId, Duration>,
    /// The rest of each step, and its subtotal.
    steps: HashMap<(PieceId, Lines), (Duration, u128)>,
}

/// What a replayed thread has made already.
#[derive(Default)]
struct Made {
    piece: Option<PieceId>,
    lists: HashSet<Lines>,
}

impl Recording {
    /// Counts a board of up to n = 24, where the lists and the blocks of a piece are all kept.
    pub fn new(size: usize) -> Result<Self, Stopped> {
        let (groups, lists, blocks, steps) = Default::default();
        Simd::best().run(Self { pieces: Pieces::new(size), groups, lists, blocks, steps })
    }

    /// The number of pieces.
    pub fn pieces(&self) -> u64 {
        self.pieces.len()
    }

    /// The wall time on `threads`, which may help with each other's pieces or not, and the total
    /// in twelfths.
    pub fn replay(&self, threads: usize, may_help: bool) -> (Duration, u128) {
        let mut agenda = Agenda::new(&self.pieces, self.pieces.in_working_order(), Budget::ROOMY);
        let mut states = Vec::from_iter((0..threads).map(|_| (Made::default(), None)));
        let mut free_at = BinaryHeap::from_iter((0..threads).map(|i| Reverse((Duration::ZERO, i))));
        let (mut end, mut total) = (Duration::ZERO, 0);
        while let Some(Reverse((now, thread))) = free_at.pop() {
            let (made, turn) = &mut states[thread];
            let done = turn.take().map(|(turn, twelfths)| agenda.finish(turn, twelfths));
            let (finished, next) = done.unwrap_or_default();
            total += finished.map_or(0, |piece| piece.twelfths);
            end = now;
            let next = next.or_else(|| if may_help { agenda.start() } else { agenda.open_next() });
            if let Some(next) = next {
                let (time, twelfths) = self.steps[&(next.step.piece, next.step.a.lines)];
                free_at.push(Reverse((now + self.making(next.step, made) + time, thread)));
                *turn = Some((next, twelfths));
            }
        }
        (end, total)
    }

    /// The time to make what a step needs and its thread lacks.
    fn making(&self, step: Step, made: &mut Made) -> Duration {
        let (last, mut time) = (made.piece.replace(step.piece), Duration::ZERO);
        if last.map(PieceId::group) != Some(step.piece.group()) {
            made.lists.clear();
            time += self.groups[&step.piece.group()];
        }
        if last != Some(step.piece) {
            time += self.blocks[&step.piece];
        }
        if made.lists.insert(step.a.lines) {
            time += self.lists[&step.a.lines];
        }
        time
    }
}

impl Kernel for Recording {
    type Output = Result<Self, Stopped>;

    fn run<V: Vectors>(mut self, v: V) -> Self::Output {
        let (pieces, control) = (&self.pieces, Control::new());
        let mut worker = Worker::<V, u16>::new(v, pieces, Budget::ROOMY, &control);
        for piece in pieces.in_working_order().map(|number| pieces.id(number)) {
            for (index, step) in steps(pieces, piece, &Budget::ROOMY).into_iter().rev().enumerate()
            {
                let set_up = || timed(|| Group::new(pieces, step, Budget::ROOMY)).0;
                let group = *self.groups.entry(piece.group()).or_insert_with(set_up);
                let (listing, prepared) = timed(|| worker.prepare(step));
                prepared?;
                let within_listing = if index == 0 { group } else { Duration::ZERO };
                self.lists.entry(step.a.lines).or_insert(listing.saturating_sub(within_listing));
                let (mut time, twelfths) = timed(|| worker.take(step));
                if index == 0 {
                    let with_blocks = std::mem::replace(&mut time, timed(|| worker.take(step)).0);
                    self.blocks.insert(piece, with_blocks.saturating_sub(time));
                }
                self.steps.insert((piece, step.a.lines), (time, twelfths?));
            }
        }
        Ok(self)
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed(), result)
}

//! Lists the solutions of a puzzle in lexicographic order.
//!
//! The exact search is quick because it takes lines in any order, so its solutions need sorting.
//! A position with few enough solutions is searched whole and sorted. One with more is split on
//! its top empty row, from left to right. "Few enough" starts at none, so that the first
//! solution comes as early as it can, and grows with the output.

use std::collections::VecDeque;
use std::{iter, thread};

use super::{Event, PartialCover, Search, Weights, complete};
use crate::base::{Control, Simd, Stopped};
use crate::engines::listing::Batch;
use crate::model::{Options, Problem, Solution, Square};

/// The most queens in the solutions that are sorted together.
const MAX_BATCH_QUEENS: usize = 1 << 18;

/// The solutions one by one, found on the caller's thread.
pub fn solutions(
    problem: &Problem,
    simd: Simd,
    options: &Options,
) -> impl Iterator<Item = Result<Solution, Stopped>> + Send + use<> {
    batches(problem, simd, options.clone().threads(1)).flat_map(Batch::one_by_one)
}

/// The solutions in batches.
pub fn batches(
    problem: &Problem,
    simd: Simd,
    options: Options,
) -> impl Iterator<Item = Result<Batch, Stopped>> + Send + use<> {
    let mut lister = PartialCover::start(problem, 0, simd, &options.control)
        .map(|start| start.map(|start| Lister::new(start, &options)));
    iter::from_fn(move || match &mut lister {
        Ok(lister) => lister.as_mut()?.next_batch().transpose(),
        Err(stopped) => Some(Err(*stopped)),
    })
}

struct Lister {
    /// The queens of all frames.
    position: PartialCover,
    frames: Vec<Frame>,
    is_fresh: bool,
    weights: Weights,
    /// The last solution that proved a position too rich. It saves proving that again below.
    witness: Vec<u32>,
    delivered: usize,
    threads: usize,
    control: Control,
}

/// A row on which a position was split.
struct Frame {
    row: usize,
    /// The first column that has not been searched.
    next: usize,
    /// Squares that have been searched, and wait for their turn.
    searched: VecDeque<(Square, Finding)>,
}

enum Finding {
    /// Every solution, sorted.
    All(Batch),
    /// One solution of too many.
    TooMany(Vec<u32>),
}

impl Lister {
    fn new(position: PartialCover, options: &Options) -> Self {
        Self {
            weights: Weights::new(&position),
            position,
            frames: Vec::new(),
            is_fresh: true,
            witness: Vec::new(),
            delivered: 0,
            threads: options.thread_count(),
            control: options.control.child(),
        }
    }

    fn next_batch(&mut self) -> Result<Option<Batch>, Stopped> {
        while let Some(finding) = self.next_finding()? {
            let batch = match finding {
                Finding::All(batch) => batch,
                Finding::TooMany(witness) => {
                    self.witness = witness;
                    if let Some(row) = self.position.empty_rows().next() {
                        self.frames.push(Frame { row, next: 0, searched: VecDeque::new() });
                        continue;
                    }
                    Batch::of_one(&self.witness)
                }
            };
            if batch.len() > 0 {
                self.delivered = self.delivered.saturating_add(batch.len());
                return Ok(Some(batch));
            }
        }
        Ok(None)
    }

    /// Moves on to the next position, and says what it holds.
    fn next_finding(&mut self) -> Result<Option<Finding>, Stopped> {
        if std::mem::take(&mut self.is_fresh) {
            return examine(&self.position, 0, &mut self.weights, &self.control).map(Some);
        }
        self.report_progress();
        while let Some(mut frame) = self.frames.pop() {
            self.control.check()?;
            if self.position.has_queen(frame.row) {
                self.position.lift(self.position.queen(frame.row));
            }
            if frame.searched.is_empty() {
                self.search_ahead(&mut frame)?;
            }
            if let Some((square, finding)) = frame.searched.pop_front() {
                self.position.place(square);
                self.frames.push(frame);
                return Ok(Some(finding));
            }
        }
        Ok(None)
    }

    /// Searches the next square of a frame or, once solutions abound, one for each thread.
    fn search_ahead(&mut self, frame: &mut Frame) -> Result<(), Stopped> {
        let most = MAX_BATCH_QUEENS / self.position.layout.size;
        let room = self.delivered.min(most);
        let threads = if room == most { self.threads } else { 1 };
        let squares = iter::from_fn(|| {
            let (place, square) = self.position.next_free(frame.row, frame.next)?;
            frame.next = place + 1;
            Some(square)
        });
        let squares: Vec<Square> = squares.take(threads).collect();
        let Some((&first, others)) = squares.split_first() else { return Ok(()) };
        if room == 0 && self.witness[first.row] as usize == first.column {
            frame.searched.push_back((first, Finding::TooMany(self.witness.clone())));
            return Ok(());
        }

        let Self { position, weights, control, .. } = self;
        let search = |square: Square, weights: &mut Weights| {
            control.guard(|| {
                let mut position = position.clone();
                position.place(square);
                Ok((square, examine(&position, room, weights, control)?))
            })
        };
        thread::scope(|scope| {
            let spawn = |&square: &Square| {
                let mut weights = weights.clone();
                thread::Builder::new().spawn_scoped(scope, move || search(square, &mut weights))
            };
            let helpers: Vec<_> = others.iter().map(spawn).collect();
            frame.searched.push_back(search(first, weights)?);
            for (helper, &square) in helpers.into_iter().zip(others) {
                frame.searched.push_back(match helper {
                    Ok(helper) => helper.join().unwrap_or(Err(Stopped::Panicked))?,
                    Err(_) => search(square, weights)?,
                });
            }
            Ok(())
        })
    }

    fn report_progress(&self) {
        let size = self.position.layout.size as f64;
        let columns = self.frames.iter().take(4).map(|frame| frame.next.saturating_sub(1) as f64);
        self.control.set_progress(columns.rev().fold(0.0, |share, column| (share + column) / size));
    }
}

/// Finds every solution that extends `position`, unless there are more than `room`.
fn examine(
    position: &PartialCover,
    room: usize,
    weights: &mut Weights,
    control: &Control,
) -> Result<Finding, Stopped> {
    let mut batch = Batch::new(position.layout.size);
    if room == 0 {
        let found = complete(position, weights, control)?;
        return Ok(found.map_or(Finding::All(batch), Finding::TooMany));
    }
    let mut search = Search::new(position.clone(), weights.clone(), control)?;
    let mut solutions = Vec::new();
    loop {
        match search.advance(control)? {
            Event::Solution if solutions.len() == room => {
                return Ok(Finding::TooMany(search.solution()));
            }
            Event::Solution => solutions.push(search.solution()),
            Event::Paused => {}
            Event::Exhausted => break,
        }
    }
    *weights = search.weights();
    solutions.sort_unstable();
    solutions.iter().for_each(|columns| batch.push(columns));
    Ok(Finding::All(batch))
}

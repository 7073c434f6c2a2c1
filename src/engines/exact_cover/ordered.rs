//! Lists the solutions of a puzzle in lexicographic order.
//!
//! The exact search is quick because it takes lines in any order, so its solutions need sorting. A
//! partial cover with few enough solutions is searched whole and sorted. One with more is split on
//! its top empty row, from left to right. "Few enough" starts at none, so that the first solution
//! comes as early as it can, and grows with the output.

use std::collections::VecDeque;
use std::{iter, thread};

use super::{CoverSearch, Event, PartialCover, Weights, complete};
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
    cover: PartialCover,
    frames: Vec<Frame>,
    is_fresh: bool,
    weights: Weights,
    /// The last solution met in a part with too many. The branch that holds it needs no new search.
    witness: Vec<u32>,
    delivered: usize,
    threads: usize,
    control: Control,
}

/// A row on which a partial cover was split.
struct Frame {
    row: usize,
    /// The first column that has not been searched.
    next: usize,
    /// Squares that have been searched, and wait for their turn.
    searched: VecDeque<(Square, Completions)>,
}

enum Completions {
    /// Every solution, sorted.
    All(Batch),
    /// There are too many solutions to sort, and this is one of them.
    TooMany(Vec<u32>),
}

impl Lister {
    fn new(cover: PartialCover, options: &Options) -> Self {
        Self {
            weights: Weights::new(&cover),
            cover,
            frames: Vec::new(),
            is_fresh: true,
            witness: Vec::new(),
            delivered: 0,
            threads: options.thread_count(),
            control: options.control.child(),
        }
    }

    fn next_batch(&mut self) -> Result<Option<Batch>, Stopped> {
        while let Some(completions) = self.next_completions()? {
            let batch = match completions {
                Completions::All(batch) => batch,
                Completions::TooMany(witness) => {
                    self.witness = witness;
                    if let Some(row) = self.cover.empty_rows().next() {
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

    /// Moves on to the next partial cover, and gives its completions.
    fn next_completions(&mut self) -> Result<Option<Completions>, Stopped> {
        if std::mem::take(&mut self.is_fresh) {
            return examine(&self.cover, 0, &mut self.weights, &self.control).map(Some);
        }
        self.report_progress();
        while let Some(mut frame) = self.frames.pop() {
            self.control.check()?;
            if self.cover.has_queen(frame.row) {
                self.cover.lift(self.cover.queen(frame.row));
            }
            if frame.searched.is_empty() {
                self.search_ahead(&mut frame)?;
            }
            if let Some((square, completions)) = frame.searched.pop_front() {
                self.cover.place(square);
                self.frames.push(frame);
                return Ok(Some(completions));
            }
        }
        Ok(None)
    }

    /// Searches the next square of a frame or, once solutions abound, one for each thread.
    fn search_ahead(&mut self, frame: &mut Frame) -> Result<(), Stopped> {
        let most = MAX_BATCH_QUEENS / self.cover.layout.size;
        let room = self.delivered.min(most);
        let threads = if room == most { self.threads } else { 1 };
        let squares = iter::from_fn(|| {
            let (place, square) = self.cover.next_free(frame.row, frame.next)?;
            frame.next = place + 1;
            Some(square)
        });
        let squares: Vec<Square> = squares.take(threads).collect();
        let Some((&first, others)) = squares.split_first() else { return Ok(()) };
        if room == 0 && self.witness[first.row] as usize == first.column {
            frame.searched.push_back((first, Completions::TooMany(self.witness.clone())));
            return Ok(());
        }

        let Self { cover, weights, control, .. } = self;
        let search = |square: Square, weights: &mut Weights| {
            control.guard(|| {
                let mut cover = cover.clone();
                cover.place(square);
                Ok((square, examine(&cover, room, weights, control)?))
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
        let size = self.cover.layout.size as f64;
        let columns = self.frames.iter().take(4).map(|frame| frame.next.saturating_sub(1) as f64);
        self.control.set_progress(columns.rev().fold(0.0, |share, column| (share + column) / size));
    }
}

/// Finds every solution that extends `cover`, unless there are more than `room`.
fn examine(
    cover: &PartialCover,
    room: usize,
    weights: &mut Weights,
    control: &Control,
) -> Result<Completions, Stopped> {
    let mut batch = Batch::new(cover.layout.size);
    if room == 0 {
        let found = complete(cover, weights, control)?;
        return Ok(found.map_or(Completions::All(batch), Completions::TooMany));
    }
    let mut search = CoverSearch::new(cover.clone(), weights.clone(), control)?;
    let mut solutions = Vec::new();
    loop {
        match search.advance(control)? {
            Event::Solution if solutions.len() == room => {
                return Ok(Completions::TooMany(search.solution()));
            }
            Event::Solution => solutions.push(search.solution()),
            Event::Paused => {}
            Event::Exhausted => break,
        }
    }
    *weights = search.weights();
    solutions.sort_unstable();
    solutions.iter().for_each(|columns| batch.push(columns));
    Ok(Completions::All(batch))
}

//! The exact search on a board of any size.
//!
//! It keeps a count of free squares for each line, at a cost linear in n for each queen placed or
//! lifted. It hands over to the [narrow] search as soon as what is left fits, which for most
//! puzzles is at once.

use std::mem;

use super::matching;
use super::narrow::{self, Narrow};
use super::partial::PartialCover;
use super::pause::{Event, SLICE};
use super::weights::Weights;
use crate::base::{Control, Stopped};
use crate::model::Square;

pub struct CoverSearch {
    cover: PartialCover,
    /// For each line without a queen, its free squares.
    counts: Vec<u32>,
    weights: Weights,
    frames: Vec<Frame>,
    /// Whether the partial cover has yet to be looked at.
    is_fresh: bool,
    narrow: Option<Box<dyn Narrow>>,
    /// The most empty lines with which the narrow search takes over. Tests lower it.
    pub(super) narrow_lines: usize,
    fuel: isize,
    /// The pauses left until a matching is worth its cost.
    patience: usize,
}

/// A line that the search has branched on.
struct Frame {
    line: usize,
    /// The place along the line where its untried squares begin.
    next: usize,
    queen: Option<Square>,
    untried: u32,
    branches: u32,
}

impl CoverSearch {
    pub fn new(cover: PartialCover, weights: Weights, control: &Control) -> Result<Self, Stopped> {
        let mut counts = vec![0; cover.layout.line_count()];
        let mut squares = 0;
        for row in cover.empty_rows() {
            control.check()?;
            for square in cover.free_squares(row) {
                cover.layout.lines(square).for_each(|line| counts[line] += 1);
                squares += 1;
            }
        }
        Ok(Self {
            cover,
            counts,
            weights,
            frames: Vec::new(),
            is_fresh: true,
            narrow: None,
            narrow_lines: narrow::MAX_LINES,
            fuel: SLICE,
            patience: 8 + squares / (SLICE as usize / 32),
        })
    }

    /// Searches until the next solution, the end of the tree, or the end of a slice of work.
    pub fn advance(&mut self, control: &Control) -> Result<Event, Stopped> {
        while self.fuel > 0 {
            if let Some(narrow) = &mut self.narrow {
                match narrow.advance(&mut self.weights, &mut self.fuel) {
                    Event::Solution => return Ok(Event::Solution),
                    Event::Paused => {}
                    Event::Exhausted => self.narrow = None,
                }
            } else if mem::take(&mut self.is_fresh) {
                match self.tightest_line() {
                    Some(line) => self.branch(line),
                    None => return Ok(Event::Solution),
                }
            } else if !self.try_next_square() {
                return Ok(Event::Exhausted);
            }
        }
        self.fuel += SLICE;
        control.check()?;
        self.patience = self.patience.wrapping_sub(1);
        if self.patience == 0 && matching::is_hopeless(&self.cover_at(0), control)? {
            (self.frames, self.narrow, self.is_fresh) = (Vec::new(), None, false);
        }
        Ok(Event::Paused)
    }

    /// The columns of the solution that it has just found.
    pub fn solution(&self) -> Vec<u32> {
        let mut columns = self.cover.columns().to_vec();
        for queen in self.narrow.iter().flat_map(|narrow| narrow.queens()) {
            columns[queen.row] = queen.column as u32;
        }
        columns
    }

    /// The weights that it has learnt, for the search of a related partial cover.
    pub fn weights(&self) -> Weights {
        self.weights.clone()
    }

    /// The share of its tree that is still to be searched, if all branches were alike.
    pub fn remaining(&self) -> f64 {
        let innermost = self.narrow.as_ref().map_or(self.is_fresh.into(), |n| n.remaining());
        self.frames.iter().rev().fold(innermost, |below, frame| {
            (below + f64::from(frame.untried)) / f64::from(frame.branches)
        })
    }

    /// Gives up its largest untried branch.
    pub fn split(&mut self) -> Option<PartialCover> {
        let Some(depth) = self.frames.iter().position(|frame| frame.untried > 0) else {
            let queens = self.narrow.as_mut()?.split()?;
            let mut cover = self.cover.clone();
            queens.into_iter().for_each(|queen| cover.place(queen));
            return Some(cover);
        };
        let mut cover = self.cover_at(depth);
        cover.place(self.frames[depth].take_square(&cover)?);
        Some(cover)
    }

    fn cover_at(&self, depth: usize) -> PartialCover {
        let mut cover = self.cover.clone();
        self.frames[depth..].iter().filter_map(|f| f.queen).for_each(|queen| cover.lift(queen));
        cover
    }

    fn tightest_line(&self) -> Option<usize> {
        let cost = |line: usize| match self.counts[line] {
            count @ (0 | 1) => count as f32 - 2.0,
            count => count as f32 / self.weights.of(line),
        };
        let costs = self.cover.empty_lines().map(|line| (cost(line), line));
        costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, line)| line)
    }

    fn branch(&mut self, line: usize) {
        let branches = self.counts[line];
        if branches == 0 {
            self.weights.blame(line);
            return;
        }
        let lengths = || self.cover.empty_lines().map(|line| self.counts[line] as usize);
        let squares = || self.cover.empty_rows().map(|row| self.counts[row] as usize).sum();
        if lengths().nth(self.narrow_lines).is_none()
            && let longest @ ..=narrow::MAX_LINE_LENGTH = lengths().max().unwrap_or(0)
            && let squares @ ..=narrow::MAX_SQUARES = squares()
        {
            self.fuel -= (2 * squares * squares) as isize;
            self.narrow = Some(narrow::new(&self.cover, longest, &self.weights));
        } else {
            self.frames.push(Frame { line, next: 0, queen: None, untried: branches, branches });
        }
    }

    /// Moves the last queen on, or takes her back. Returns false if there is none.
    fn try_next_square(&mut self) -> bool {
        let Some(mut frame) = self.frames.pop() else { return false };
        if let Some(queen) = frame.queen {
            self.cover.lift(queen);
            self.recount(queen, 1);
        }
        frame.queen = frame.take_square(&self.cover);
        if let Some(queen) = frame.queen {
            self.recount(queen, -1);
            self.cover.place(queen);
            self.frames.push(frame);
            self.is_fresh = true;
        }
        true
    }

    /// Adds `change` to the counts for each free square that `queen` attacks. She is off the board.
    fn recount(&mut self, queen: Square, change: i32) {
        let Self { cover, counts, fuel, .. } = self;
        *fuel -= 16 * cover.layout.size as isize;
        cover.for_each_target(queen, |square| {
            *fuel -= 8;
            for line in cover.layout.lines(square) {
                counts[line] = counts[line].wrapping_add_signed(change);
            }
        });
    }
}

impl Frame {
    /// Takes the next untried square. `cover` has the queens of the earlier frames only.
    fn take_square(&mut self, cover: &PartialCover) -> Option<Square> {
        self.untried = self.untried.checked_sub(1)?;
        let (place, square) = cover.next_free(self.line, self.next)?;
        self.next = place + 1;
        Some(square)
    }
}

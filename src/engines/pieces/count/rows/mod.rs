//! Counts one kind of piece where each row must hold one, as with amazons or queens on a torus.
//!
//! Only the first solution of each set of images is looked for, and it counts for them all. Plain
//! backtracking places pieces until `images` has closed what it can, and `lanes` does the rest.

mod images;
mod lanes;

use crate::base::{Stopped, ones};
use crate::engines::pieces::graph::{Graph, SearchNode, lines};
use crate::engines::pieces::workers::Workers;
use crate::model::{ALONG_COLUMN, ALONG_ROW, Error, Kind, MAX_SIDE};
use images::{Images, Standing};
use lanes::Lanes;

/// The pieces that are placed before the work is shared out.
const SHARED_DEPTH: usize = 3;
/// On a torus, comparing images after each piece pays until this share of the rows is left.
const TORUS_TAIL: f32 = 0.74;

/// For each row, its open columns, or the column of its piece.
#[derive(Clone, Copy)]
struct Partial {
    open: [u32; MAX_SIDE],
    /// The rows that lack their piece.
    empty: u32,
    /// The columns that lack a piece, if each column must hold one too.
    due: u32,
}

impl Partial {
    fn is_empty(&self, row: usize) -> bool {
        self.empty >> row & 1 != 0
    }

    /// The empty row with the fewest choices.
    fn tightest(&self) -> Option<usize> {
        ones(self.empty).min_by_key(|&row| self.open[row].count_ones())
    }

    fn column(&self, row: usize) -> usize {
        self.open[row].trailing_zeros() as usize
    }
}

/// The board, turned so that the lines that hold one piece each are its rows.
#[derive(Clone, Copy)]
struct View {
    rows: usize,
    columns: usize,
    is_transposed: bool,
}

impl View {
    fn square(self, row: usize, column: usize) -> usize {
        if self.is_transposed { column * self.rows + row } else { row * self.columns + column }
    }

    fn spot(self, square: usize) -> (usize, usize) {
        match self.is_transposed {
            true => (square % self.rows, square / self.rows),
            false => (square / self.columns, square % self.columns),
        }
    }
}

pub struct Rows<'a> {
    graph: &'a Graph,
    node: &'a SearchNode,
    layer: usize,
    view: View,
}

impl<'a> Rows<'a> {
    /// `None` unless one kind is left to place, and each open row or column needs one piece.
    pub fn of(graph: &'a Graph, node: &'a SearchNode) -> Option<Self> {
        let (shape, &[layer], false) = (graph.shape, &node.pending(graph)[..], graph.has_twins)
        else {
            return None;
        };
        let own = node.layers[layer];
        let ray = [ALONG_ROW, ALONG_COLUMN].into_iter().find(|&ray| {
            graph.kinds[layer].has_ray(ray) && own.need == Some(lines(shape, ray, own.open).len())
        })?;
        let view = match ray {
            ALONG_ROW => View { rows: shape.height, columns: shape.width, is_transposed: false },
            _ => View { rows: shape.width, columns: shape.height, is_transposed: true },
        };
        Some(Self { graph, node, layer, view })
    }

    pub fn count(&self, workers: &Workers) -> Result<u128, Error> {
        let mut start = Partial { open: [0; MAX_SIDE], empty: 0, due: 0 };
        for (row, column) in self.node.layers[self.layer].open.map(|s| self.view.spot(s)) {
            start.open[row] |= 1 << column;
            start.empty |= 1 << row;
            start.due |= 1 << column;
        }
        let is_rook = self.graph.kinds[self.layer].includes(Kind::Rook);
        if !is_rook || start.due.count_ones() != start.empty.count_ones() {
            start.due = 0;
        }
        let tail = (self.view.rows as f32 * TORUS_TAIL) as u32;
        let counter =
            RowCounter { reach: self.reach(), images: Images::of(self, &mut start), tail };
        let mut shares = vec![start];
        for _ in 0..SHARED_DEPTH {
            workers.control.check()?;
            shares = shares.into_iter().flat_map(|share| counter.split(share)).collect();
        }
        let size = |share: &Partial| {
            ones(share.empty).map(|r| f64::from(share.open[r].count_ones())).product()
        };
        let shares = Vec::from_iter(shares.into_iter().map(|share| (share, size(&share))));
        let mut total = 0;
        let work =
            |share, workers: &Workers| Ok(counter.count(share, &mut Lanes::default(), workers)?);
        workers.share_out(shares, work, |found| total += found)?;
        Ok(total)
    }

    fn reach(&self) -> Reach {
        let (View { rows, columns, .. }, mut reach) = (self.view, [0; 2 * MAX_SIDE]);
        // The corners see every leap that fits on the board.
        for (row, column) in [(0, 0), (0, columns - 1), (rows - 1, 0), (rows - 1, columns - 1)] {
            for rival in self.graph.lone_rivals(self.layer, self.view.square(row, column)) {
                let (to_row, to_column) = self.view.spot(rival);
                reach[MAX_SIDE + to_row - row] |= 1 << (32 + to_column - column);
            }
        }
        Reach(reach)
    }
}

/// For each distance between rows, the columns that a piece in column 32 attacks.
struct Reach([u64; 2 * MAX_SIDE]);

impl Reach {
    fn between(&self, from: usize, to: usize) -> u64 {
        self.0[MAX_SIDE + to - from]
    }
}

struct RowCounter {
    reach: Reach,
    images: Images,
    /// The rows of a torus that are left to the lanes.
    tail: u32,
}

impl RowCounter {
    /// The placements one piece further on, or a full one as it is.
    fn split(&self, mut partial: Partial) -> Vec<Partial> {
        match self.images.judge(&mut partial) {
            Standing::Later => Vec::new(),
            _ if partial.empty == 0 => vec![partial],
            Standing::Open { row } => self.fill(partial, row).collect(),
            Standing::First { .. } => {
                partial.tightest().into_iter().flat_map(|row| self.fill(partial, row)).collect()
            }
        }
    }

    fn count(
        &self,
        mut partial: Partial,
        lanes: &mut Lanes,
        workers: &Workers,
    ) -> Result<u128, Stopped> {
        let mut total = 0;
        match self.images.judge(&mut partial) {
            Standing::Later => {}
            Standing::First { images } => {
                total = images * lanes.count(&partial, &self.reach, None, workers)?;
            }
            // Any further piece may be the start of an earlier image, so each solution is judged.
            Standing::Open { .. }
                if self.images.slide() && partial.empty.count_ones() <= self.tail =>
            {
                let mut judge = |mut full: Partial| {
                    if let Standing::First { images } = self.images.judge(&mut full) {
                        total += images;
                    }
                };
                lanes.count(&partial, &self.reach, Some(&mut judge), workers)?;
            }
            Standing::Open { row } => {
                workers.control.check()?;
                for next in self.fill(partial, row) {
                    total += self.count(next, lanes, workers)?;
                }
            }
        }
        Ok(total)
    }

    /// Each way to fill `row` that leaves the other rows an open square.
    fn fill(&self, partial: Partial, row: usize) -> impl Iterator<Item = Partial> {
        ones(partial.open[row]).filter_map(move |column| {
            let mut next = partial;
            next.empty &= !(1 << row);
            next.due &= !(1 << column);
            next.open[row] = 1 << column;
            for other in ones(next.empty) {
                next.open[other] &= !((self.reach.between(row, other) << column >> 32) as u32);
            }
            ones(next.empty).all(|other| next.open[other] != 0).then_some(next)
        })
    }
}

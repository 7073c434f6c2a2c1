//! The dense join, for colours in which many pairs are peaceful. It never looks at one pair.
//!
//! ```text
//! for strip in block:                                   1,024 sliced placements, a bit each
//!     for each two or three rows of the listed class, and each way to put queens in them:
//!         lookup[those queens] = the bits that they leave in peace
//!     for run in list:                                  the entries with one label
//!         for entry in run:
//!             counts += ones in each lane of (lookup[first queens] & lookup[next queens] & …)
//!         for lane in strip:                            up to 4 or 8 bits with one label and one B
//!             table[label of run][label and B of lane] += counts[lane]
//! ```
//!
//! | File | Job |
//! |---|---|
//! | `plan` | Chooses the shared queens, the lanes and the lookups for two classes |
//! | `block` | Stores a block's placements as strips of lanes |
//! | `lookups` | Fills the lookups for a strip |
//! | `kernel` | The two inner loops, for a tile of runs at a time |

mod block;
mod kernel;
mod lookups;
mod plan;

use std::array::from_fn;
use std::ops::Range;

use self::block::{DenseBlock, Packer};
use self::kernel::{Counts, Run, SAFE_RUN, add_tile, tile_counter};
use self::lookups::Lookups;
use super::board::LineSet;
use super::class::{Class, ClassPlacement, ClassRow, Columns, columns_in};
use super::family::Stem;
use super::join::Join;
use super::list::List;
use super::table::{Cell, TILE, Table};
use crate::base::simd::Vectors;

pub use self::plan::{DensePlan, MAX_LISTED_QUEENS};

pub struct Dense {
    plan: DensePlan,
    packer: Packer,
    lookups: Lookups,
    counts: Box<Counts>,
    /// The XOR of each listed label's columns, up to the end of a tile.
    all_columns: Vec<u32>,
}

impl Dense {
    pub fn new(listed: &Class, plan: DensePlan) -> Self {
        let lookups = Lookups::new(listed, plan.triples);
        let xor = |&set: &Columns| columns_in(set).fold(0, |all, column| all ^ column);
        let all_columns = listed.column_sets.iter().map(xor).chain([0; TILE]).collect();
        let counts = Box::new(Counts::EMPTY);
        Self { plan, packer: Packer::default(), lookups, counts, all_columns }
    }
}

impl Join for Dense {
    type Block = DenseBlock;
    const READS_DIAGONALS: bool = false;
    const SURVIVORS_WANTED: f64 = 40_000.0;
    const EDGE_COST: f64 = 0.5;

    fn depth(&self) -> usize {
        self.plan.depth
    }

    fn rows(&self, listed: &Class, lines: LineSet) -> Vec<ClassRow> {
        let rows = listed.rows(lines).into_iter().zip(self.lookups.place_values());
        rows.map(|(row, place_value)| row.worth(place_value)).collect()
    }

    fn list(listed: &Class, labels: Range<usize>, placements: &[ClassPlacement]) -> List {
        List::new(listed, labels, placements, |placement| placement.key)
    }

    fn block(&mut self, stem: &Stem) -> Option<(DenseBlock, usize)> {
        let block = self.packer.pack(stem, self.plan.half_lanes)?;
        let bytes = block.bytes();
        Some((block, bytes))
    }

    fn add<V: Vectors, C: Cell>(
        &mut self,
        v: V,
        rows: &[ClassRow],
        list: &List,
        block: &DenseBlock,
        table: &mut Table<C>,
    ) {
        debug_assert!(list.labels.start.is_multiple_of(TILE));
        let Self { lookups, counts, all_columns, .. } = self;
        for strip in block.strips(table.wanted_rows()) {
            lookups.fill(v, rows, block.shared, &strip);
            let count = tile_counter(lookups, &strip);
            for first_run in (0..list.labels.len()).step_by(TILE) {
                let mut runs = from_fn(|run| Run {
                    entries: list.run(first_run + run),
                    all_columns: all_columns[list.labels.start + first_run + run],
                });
                if runs.iter().all(|run| run.entries.is_empty()) {
                    continue;
                }
                let tile = table.tile((list.labels.start + first_run) / TILE);
                let mut add = |runs: &[Run; TILE]| {
                    let fits = count(v, lookups, &list.tags, runs, &strip, tile, counts);
                    fits.then(|| add_tile(v, counts, strip.table_rows, tile)).is_some()
                };
                if !add(&runs) {
                    while runs.iter().any(|run| !run.entries.is_empty()) {
                        let fits = add(&runs.each_mut().map(take_safe_run));
                        assert!(fits, "so few entries cannot fill a lane's count");
                    }
                }
            }
        }
    }
}

fn take_safe_run(run: &mut Run) -> Run {
    let start = run.entries.start;
    run.entries.start = run.entries.end.min(start + SAFE_RUN);
    Run { entries: start..run.entries.start, ..*run }
}

//! Fills one colour's table, reusing lists and blocks as far as a memory budget allows.
//!
//! ```text
//! for parts of the list, as many as memory holds:       nearly always all of them
//!     for batch of blocks:                              all of them, if they are kept
//!         for part in parts:                            some labels, whose cells stay in cache
//!             for block in batch:
//!                 filter the part, and join it with the block
//! ```

mod rehearsal;

use std::collections::HashMap;

use super::board::LineSet;
use super::budget::Budget;
use super::class::{Class, ClassRow, Diagonals};
use super::family::{Kin, Stem};
use super::join::Join;
use super::list::{List, Sieve};
use super::parts::ListParts;
use super::table::{Cell, Table};
use crate::base::simd::Vectors;
use crate::base::{Control, Stopped, memory};

pub use self::rehearsal::{Costs, Rehearsal, seconds};

/// The two classes of a colour. The listed one has even rows, and the sliced one odd rows.
pub struct Colour<J: Join> {
    listed: Class,
    sliced: Class,
    join: J,
    sieve: Sieve,
    budget: Budget,
    /// The parts of each list by its rows, or `None` if there was no room to keep it.
    lists: HashMap<LineSet, Option<Vec<List>>>,
    /// Each family by its rows, since the windows of a chain come back to a few of them.
    families: HashMap<Vec<LineSet>, (Vec<Kin>, Blocks<J>)>,
}

/// The rows of one table: those of the listed class, and of the sliced one for each sibling.
#[derive(Clone, PartialEq, Eq)]
pub struct Rows {
    pub listed: LineSet,
    pub sliced: Vec<LineSet>,
}

/// A block, with the diagonals of each queen that it shares.
type BlockWithStem<J> = (Vec<Diagonals>, <J as Join>::Block);

enum Blocks<J: Join> {
    /// They are to be kept if they fit this many bytes.
    WorthKeeping(usize),
    /// The blocks and their bytes.
    Kept(Vec<BlockWithStem<J>>, usize),
    NotKept,
}

impl<J: Join> Blocks<J> {
    fn bytes(&self) -> usize {
        if let Self::Kept(_, bytes) = *self { bytes } else { 0 }
    }
}

impl<J: Join> Colour<J> {
    pub fn new(listed: Class, sliced: Class, join: J, budget: Budget) -> Self {
        let (sieve, lists, families) = Default::default();
        Self { listed, sliced, join, sieve, budget, lists, families }
    }

    /// Makes and keeps the list for the rows `lines` and the first `labels`, if there is room.
    pub fn keep_list(
        &mut self,
        lines: LineSet,
        labels: usize,
        control: &Control,
    ) -> Result<(), Stopped> {
        if self.lists.contains_key(&lines) {
            return Ok(());
        }
        let kept: usize = self.lists.values().flatten().flatten().map(List::len).sum();
        // Each list may be too short to check its own memory, but together they are large.
        memory::expect(memory::LARGE.min(List::ENTRY_BYTES * kept))?;
        let room = self.budget.entries.saturating_sub(kept);
        let mut parts = None;
        if self.listed.placements_per_label() * labels as f64 <= room as f64 {
            let rows = self.join.rows(&self.listed, lines);
            parts = ListParts::new(&self.listed, &self.join, labels).whole(&rows, room, control)?;
        }
        self.lists.insert(lines, parts);
        Ok(())
    }

    pub fn forget_blocks(&mut self) {
        self.families.clear();
    }

    /// Adds the counts for these rows. With `keeps_blocks`, it keeps its blocks for another table.
    pub fn fill<V: Vectors, C: Cell>(
        &mut self,
        v: V,
        lines: &Rows,
        keeps_blocks: bool,
        table: &mut Table<C>,
        control: &Control,
    ) -> Result<(), Stopped> {
        let Self { listed, sliced, join, sieve, budget, lists, families } = self;
        let room = budget.blocks - families.values().map(|(_, kept)| kept.bytes()).sum::<usize>();
        let (family, blocks) = families.entry(lines.sliced.clone()).or_insert_with(|| {
            let is_worth_it = keeps_blocks && room >= budget.batch();
            let blocks = if is_worth_it { Blocks::WorthKeeping(room) } else { Blocks::NotKept };
            (Kin::of(sliced, &lines.sliced, join.depth(), J::EDGE_COST), blocks)
        });
        let rows = &join.rows(listed, lines.listed);
        let parts = ListParts::new(listed, join, table.listed);
        let mut pass = Pass { v, rows, join, sieve, table, control };
        let mut add = |parts: &[List]| pass.add_family(parts, (sliced, family), blocks, budget);
        match lists.get(&lines.listed).and_then(Option::as_ref) {
            Some(parts) => add(parts),
            None => parts.in_rounds(rows, budget.entries, control, add),
        }
    }
}

/// The filling of one table.
struct Pass<'a, V, J, C> {
    v: V,
    rows: &'a [ClassRow],
    join: &'a mut J,
    sieve: &'a mut Sieve,
    table: &'a mut Table<C>,
    control: &'a Control,
}

impl<V: Vectors, J: Join, C: Cell> Pass<'_, V, J, C> {
    /// Joins `parts` with every block of the family, and keeps the blocks if they make one batch.
    fn add_family(
        &mut self,
        parts: &[List],
        (sliced, family): (&Class, &[Kin]),
        blocks: &mut Blocks<J>,
        budget: &Budget,
    ) -> Result<(), Stopped> {
        let mut room = match blocks {
            _ if parts.is_empty() => return Ok(()),
            Blocks::Kept(batch, _) => return self.add_batch(parts, batch),
            Blocks::WorthKeeping(room) => *room,
            Blocks::NotKept => budget.batch(),
        };
        let (mut batch, mut unchecked) = (Vec::new(), 0);
        let mut add_stem = |stem: &Stem, queens: &[Diagonals]| {
            if let Some((block, bytes)) = self.join.block(stem) {
                memory::push(&mut batch, (queens.to_vec(), block))?;
                let bytes = bytes + size_of::<BlockWithStem<J>>() + size_of_val(queens);
                (room, unchecked) = (room.saturating_sub(bytes), unchecked + bytes);
            }
            memory::watch()?;
            if unchecked >= memory::LARGE {
                // The next blocks will take about as much again.
                memory::expect(std::mem::take(&mut unchecked))?;
            }
            if room == 0 {
                self.add_batch(parts, &batch)?;
                batch.clear();
                (*blocks, room) = (Blocks::NotKept, budget.batch());
            }
            self.control.check()
        };
        family.iter().try_for_each(|kin| kin.for_each_stem(sliced, &mut add_stem))?;
        self.add_batch(parts, &batch)?;
        if let Blocks::WorthKeeping(at_first) = *blocks {
            *blocks = Blocks::Kept(batch, at_first - room);
        }
        Ok(())
    }

    fn add_batch(&mut self, parts: &[List], batch: &[BlockWithStem<J>]) -> Result<(), Stopped> {
        for part in parts {
            self.sieve.forget();
            for (queens, block) in batch {
                let list = self.sieve.filter(self.v, part, queens, J::READS_DIAGONALS)?;
                if list.len() > 0 {
                    self.join.add(self.v, self.rows, list, block, self.table);
                }
                self.control.check()?;
            }
        }
        Ok(())
    }
}

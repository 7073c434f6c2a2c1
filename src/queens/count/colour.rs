//! Fills one colour's table, reusing lists and blocks as far as a memory budget allows.

use std::collections::HashMap;

use super::block::{Block, Slicer};
use super::budget::Budget;
use super::class::{Class, Diagonals, Partial, Row};
use super::join::Join;
use super::list::List;
use super::pieces::Lines;
use super::table::{Cell, Table};
use crate::simd::Vectors;
use crate::{Control, Stopped};

/// The two classes of a colour. The listed one has even rows, and the sliced one odd rows.
pub struct Colour {
    listed: Class,
    sliced: Class,
    budget: Budget,
    lists: HashMap<Lines, List>,
    list_bytes: usize,
    family: Vec<Lines>,
    blocks: Blocks,
}

enum Blocks {
    NotYetMade,
    Kept(Vec<Block>),
    NotKept,
}

impl Colour {
    pub fn new(listed: Class, sliced: Class, budget: Budget) -> Self {
        let (lists, family, blocks) = (HashMap::new(), Vec::new(), Blocks::NotKept);
        Self { listed, sliced, budget, lists, list_bytes: 0, family, blocks }
    }

    /// Makes the list for the rows `lines` and keeps it, if there is room.
    pub fn keep_list(&mut self, lines: Lines) {
        let rows = self.listed.rows(lines);
        let room =
            ((self.budget.lists - self.list_bytes) / List::ENTRY_BYTES).min(self.budget.entries);
        if self.listed.expected_placements(rows.len()) > room as f64 {
            return;
        }
        let mut placements = Vec::new();
        let listed = self.listed.try_extend(Partial::default(), &rows, &mut |placement| {
            (placements.len() < room).then(|| placements.push(placement)).ok_or(())
        });
        if listed.is_ok() {
            self.list_bytes += placements.len() * List::ENTRY_BYTES;
            self.lists.insert(lines, List::new(&self.listed, rows.len(), &placements));
        }
    }

    /// Sets the row sets of the sliced class, and whether more than one table will use them.
    pub fn set_family(&mut self, family: impl Iterator<Item = Lines>, reused: bool) {
        self.family = family.collect();
        self.blocks = if reused { Blocks::NotYetMade } else { Blocks::NotKept };
    }

    /// Adds the counts for the listed class on the rows `lines`, with the whole family.
    pub fn fill<V: Vectors, C: Cell>(
        &mut self,
        v: V,
        lines: Lines,
        table: &mut Table<C>,
        join: &mut Join,
        control: &Control,
    ) -> Result<(), Stopped> {
        let rows = self.listed.rows(lines);
        let slicer = Slicer::new(&self.sliced, self.family.iter().copied());
        let mut add = |list: &List, common: Diagonals| {
            control.check()?;
            join.forget_list();
            self.blocks.for_each(&slicer, common, self.budget.blocks, |block| {
                join.add(v, (&self.listed, &rows, list), block, table);
                control.check()
            })
        };
        match self.lists.get(&lines) {
            Some(list) => add(list, 0),
            None => list_in_parts(&self.listed, &rows, self.budget.entries, add),
        }
    }
}

impl Blocks {
    /// Visits the family's blocks. Placements on the diagonals `useless` may be left out.
    fn for_each(
        &mut self,
        slicer: &Slicer,
        useless: Diagonals,
        mut room: usize,
        mut visit: impl FnMut(&Block) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        match self {
            Self::Kept(blocks) => blocks.iter().try_for_each(visit),
            Self::NotYetMade if useless == 0 => {
                let mut kept = Some(Vec::new());
                slicer.for_each(0, |block| {
                    match (&mut kept, room.checked_sub(block.bytes())) {
                        (Some(kept), Some(left)) => {
                            kept.push(block.clone());
                            room = left;
                        }
                        _ => kept = None,
                    }
                    visit(block)
                })?;
                *self = kept.map_or(Self::NotKept, Self::Kept);
                Ok(())
            }
            _ => slicer.for_each(useless, visit),
        }
    }
}

/// Hands `visit` the class's placements in lists of at most `limit`, each with diagonals that
/// all of its entries use.
fn list_in_parts(
    class: &Class,
    rows: &[Row],
    limit: usize,
    mut visit: impl FnMut(&List, Diagonals) -> Result<(), Stopped>,
) -> Result<(), Stopped> {
    // Parts share their central queens, which then prune the other class.
    let mut expected = class.expected_placements(rows.len());
    let too_many = |&placed: &u32| {
        let before = expected;
        expected /= f64::from(class.width - placed);
        before > limit as f64
    };
    let (central, outer) = rows.split_at((0..rows.len() as u32).take_while(too_many).count());

    let mut placements = Vec::new();
    class.try_extend(Partial::default(), central, &mut |top| {
        let mut flush = |placements: &mut Vec<Partial>| {
            let list = List::new(class, rows.len(), placements);
            placements.clear();
            visit(&list, top.diagonals)
        };
        class.try_extend(top, outer, &mut |placement| {
            if placements.len() == limit {
                flush(&mut placements)?;
            }
            placements.push(placement);
            Ok(())
        })?;
        flush(&mut placements)
    })
}

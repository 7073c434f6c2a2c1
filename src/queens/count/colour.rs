//! Fills one colour's table, reusing lists and blocks as far as a memory budget allows.

use std::collections::HashMap;

use super::block::{Block, Slicer};
use super::class::{Class, Diagonals, Partial, Row};
use super::join::Join;
use super::list::List;
use super::pieces::Lines;
use super::table::{Cell, Table};
use crate::simd::Vectors;
use crate::{Control, Stopped};

/// How much one colour may hold, on one thread.
#[derive(Clone, Copy)]
pub struct Budget {
    /// The bytes of lists kept from one family to the next.
    pub lists: usize,
    /// The bytes of blocks kept from one list to the next.
    pub blocks: usize,
    /// The entries in one list. A class with more is joined in parts.
    pub entries: usize,
}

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
            join.forget_list();
            self.blocks.for_each(&slicer, common, self.budget.blocks, |block| {
                join.add(v, (&self.listed, &rows, list), block, table);
                control.check()
            })
        };
        if let Some(list) = self.lists.get(&lines) {
            return add(list, 0);
        }
        let whole = list_in_parts(&self.listed, &rows, self.budget.entries, control, &mut add)?;
        if let Some(list) = whole.filter(|list| self.list_bytes + list.bytes() <= self.budget.lists)
        {
            self.list_bytes += list.bytes();
            self.lists.insert(lines, list);
        }
        Ok(())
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
/// all of its entries use. Returns the list if there was only one.
fn list_in_parts(
    class: &Class,
    rows: &[Row],
    limit: usize,
    control: &Control,
    mut visit: impl FnMut(&List, Diagonals) -> Result<(), Stopped>,
) -> Result<Option<List>, Stopped> {
    // Parts share their central queens, which then prune the other class.
    let mut expected = class.placements_per_label(rows.len()) * class.label_count as f64;
    let too_many = |&placed: &u32| {
        let before = expected;
        expected /= f64::from(class.width - placed);
        before > limit as f64
    };
    let (central, outer) = rows.split_at((0..rows.len() as u32).take_while(too_many).count());
    let mut tops = Vec::new();
    class.extend(Partial::default(), central, &mut |top| tops.push(top));

    let mut placements = Vec::new();
    let mut whole = central.is_empty();
    let mut last = None;
    for top in tops {
        control.check()?;
        let mut outcome = Ok(());
        class.extend(top, outer, &mut |placement| {
            if placements.len() == limit {
                outcome = outcome.and_then(|()| {
                    visit(&List::new(class, rows.len(), &placements), top.diagonals)
                });
                placements.clear();
                whole = false;
            }
            placements.push(placement);
        });
        outcome?;
        drop(last.take());
        let list = List::new(class, rows.len(), &std::mem::take(&mut placements));
        visit(&list, top.diagonals)?;
        last = Some(list);
    }
    Ok(last.filter(|_| whole))
}

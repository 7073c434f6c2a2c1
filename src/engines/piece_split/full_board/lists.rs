//! The listed class of a colour, and the cells that it makes with a table of avoiding placements.
//!
//! A cell is the sum, over the listed class's sets S, of the placements that hold S times those of
//! the other class that avoid S.

use std::collections::HashMap;
use std::ops::Range;

use bytemuck::{cast, cast_ref};

use super::avoiding::Avoiding;
use super::diagonals::{self, Diagonals, LANES, Numbering, Weighted};
use crate::base::simd::Vectors;
use crate::base::{Control, Stopped, memory};
use crate::engines::piece_split::board::Class;
use crate::engines::piece_split::cells::{Cells, fitting};
use crate::engines::piece_split::lines::Lines;
use crate::model::Error;

/// The cells of one list.
pub type Lanes = [Cells; LANES / 16];

/// The sets of the placements on one choice of rows and one of columns.
#[derive(Clone)]
struct List {
    sum: usize,
    entries: Range<usize>,
    most_ways: u16,
}

/// A set, by its place among those with its sum, and its ways. More ways take more entries.
#[derive(Clone, Copy)]
#[repr(C, packed(2))]
struct Entry {
    place: u32,
    ways: u16,
}

/// The lists of some choices of rows, with every choice of columns.
#[derive(Default)]
pub struct Lists {
    /// In order of their sums, since lists with one sum read the same few lines of a table.
    lists: Vec<List>,
    entries: Vec<Entry>,
    /// For each choice of rows, and each of columns, the place of its list.
    places: Vec<Vec<u32>>,
}

/// The lists that a task needs.
pub struct Selection {
    lists: Vec<List>,
    /// For each choice of rows, and each of columns, the place of its cells.
    pub places: Vec<Vec<u32>>,
}

/// Equal for choices that have the same list on a bare board. A diagonal is the sum of a row and
/// a column, so the two may change places, or slide in opposite directions.
fn pattern(rows: Lines, columns: Lines) -> (Lines, Lines, u32) {
    let [(one, down), (other, right)] =
        [rows, columns].map(|set| (set >> (set.trailing_zeros() % 32), set.trailing_zeros()));
    (one.min(other), one.max(other), down + right)
}

impl Lists {
    pub fn new(
        class: &Class,
        (rows, columns): (&[Lines], &[Lines]),
        is_bare: bool,
        numbering: &Numbering,
        control: &Control,
    ) -> Result<Self, Error> {
        let (mut own, mut known) = (Self::default(), HashMap::new());
        let all_columns = columns.iter().fold(0, |all, set| all | set);
        for &rows in rows {
            let (catalogue, mut places) =
                (numbering.catalogue(class, rows, all_columns, control)?, Vec::new());
            known.try_reserve(columns.len()).map_err(|_| Stopped::OutOfMemory)?;
            for &columns in columns {
                let key = if is_bare { pattern(rows, columns) } else { (rows, columns, 0) };
                let place = *known.entry(key).or_insert(own.lists.len());
                if place == own.lists.len() {
                    own.add(&catalogue[columns as usize], numbering)?;
                }
                memory::push(&mut places, place as u32)?;
            }
            own.places.push(places);
        }
        drop(known);
        Ok(own.sorted()?)
    }

    /// The entries are read again and again, and no cache holds them, so they too go in order.
    fn sorted(self) -> Result<Self, Stopped> {
        let Self { lists, entries, mut places } = self;
        let mut order = memory::collect(0..lists.len(), lists.len())?;
        order.sort_unstable_by_key(|&old| (lists[old].sum, old));
        let (mut sorted, mut moved) = (Self::default(), memory::zeroed(lists.len())?);
        memory::reserve(&mut sorted.entries, entries.len())?;
        for (new, old) in (0..).zip(order) {
            let (list, first) = (&lists[old], sorted.entries.len());
            sorted.entries.extend_from_slice(&entries[list.entries.clone()]);
            memory::push(
                &mut sorted.lists,
                List { entries: first..sorted.entries.len(), ..*list },
            )?;
            moved[old] = new;
        }
        places.iter_mut().flatten().for_each(|place| *place = moved[*place as usize]);
        Ok(Self { places, ..sorted })
    }

    fn add(&mut self, sets: &[Weighted], numbering: &Numbering) -> Result<(), Error> {
        let sum = sets.first().map_or(0, |first| diagonals::sum(first.set));
        let first = self.entries.len();
        for &Weighted { set, ways } in sets {
            for left in (1..ways + 1).rev().step_by(u16::MAX.into()) {
                let ways = u16::try_from(left).unwrap_or(u16::MAX);
                memory::push(&mut self.entries, Entry { place: numbering.place(set), ways })?;
            }
        }
        let most_ways = self.entries[first..].iter().map(|entry| entry.ways).max().unwrap_or(0);
        let entries = first..self.entries.len();
        Ok(memory::push(&mut self.lists, List { sum, entries, most_ways })?)
    }

    /// The lists of the first so many choices of `rows` and of `columns`.
    pub fn select(&self, rows: usize, columns: usize) -> Result<Selection, Stopped> {
        let wanted = || self.places[..rows].iter().map(|places| &places[..columns]);
        let (mut slots, mut lists) = (memory::zeroed::<u32>(self.lists.len())?, Vec::new());
        wanted().flatten().for_each(|&place| slots[place as usize] = 1);
        for (slot, list) in slots.iter_mut().zip(&self.lists).filter(|(slot, _)| **slot != 0) {
            *slot = lists.len() as u32;
            memory::push(&mut lists, list.clone())?;
        }
        let of_row =
            |places: &[u32]| memory::collect(places.iter().map(|&it| slots[it as usize]), columns);
        Ok(Selection { lists, places: wanted().map(of_row).collect::<Result<_, _>>()? })
    }

    /// Makes the `cells` of each list in `selection`.
    pub fn fill<V: Vectors>(
        &self,
        v: V,
        selection: &Selection,
        (table, all): (&Avoiding, &Diagonals),
        cells: &mut Vec<Lanes>,
        control: &Control,
    ) -> Result<(), Error> {
        cells.clear();
        if cells.capacity() < selection.lists.len() {
            *cells = Vec::new();
            memory::reserve(cells, selection.lists.len())?;
        }
        v.enable(
            #[inline(always)]
            || {
                for (index, list) in selection.lists.iter().enumerate() {
                    if index % (1 << 12) == 0 {
                        control.check()?;
                    }
                    let next = selection.lists.get(index + 1).map_or(0, |next| next.entries.start);
                    (0..4).for_each(|line| v.prefetch(&self.entries, next + 11 * line));
                    let (places, entries) =
                        (all.with_sum(list.sum), &self.entries[list.entries.clone()]);
                    if list.most_ways.checked_mul(table.largest[list.sum]).is_some() {
                        let sums = narrow(entries, &table.lines[places.clone()]);
                        if sums.iter().fold(0, |most, &sum| sum.max(most)) < u16::MAX {
                            cells.push(cast(sums.map(u32::from)));
                            continue;
                        }
                    }
                    let sums = wide(entries, table, places.start);
                    fitting::<u32>(sums.iter().fold(0, |all, sum| all | sum))?;
                    cells.push(cast(sums.map(|sum| sum as u32)));
                }
                Ok(())
            },
        )
    }
}

#[inline(always)]
fn counts(line: &Cells) -> &[u16; LANES] {
    cast_ref(&line.0)
}

/// The sums in 16 bits, where they stop at 65,535. Each product must fit.
#[inline(always)]
fn narrow(entries: &[Entry], lines: &[Cells]) -> [u16; LANES] {
    let mut sums = [0_u16; LANES];
    for entry in entries {
        let counts = counts(&lines[entry.place as usize]);
        for lane in 0..LANES {
            sums[lane] = sums[lane].saturating_add(counts[lane] * entry.ways);
        }
    }
    sums
}

/// The exact sums. Both factors' totals fit 32 bits, so these fit 64.
#[inline(always)]
fn wide(entries: &[Entry], table: &Avoiding, first: usize) -> [u64; LANES] {
    let mut sums = [0; LANES];
    for entry in entries {
        let counts = counts(&table.lines[first + entry.place as usize]);
        for lane in 0..LANES {
            sums[lane] += u64::from(u32::from(counts[lane]) * u32::from(entry.ways));
        }
    }
    for entry in entries.iter().filter(|_| !table.excess.is_empty()) {
        let place = first + entry.place as usize;
        let excess = &table.excess[table.excess.partition_point(|excess| excess.0 < place)..];
        for &(_, lane, rest) in excess.iter().take_while(|excess| excess.0 == place) {
            sums[lane] += u64::from(rest) * u64::from(entry.ways);
        }
    }
    sums
}

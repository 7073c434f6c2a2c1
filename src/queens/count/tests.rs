//! The parts of the count that whole small boards do not reach.

use std::marker::PhantomData;

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::budget::{Budget, threads_within};
use super::join::Join;
use super::pieces::{Lines, PieceId, Pieces, Set};
use super::table::{Cell, Table};
use super::worker::{Colours, Worker};
use crate::queens::Error;
use crate::simd::{Kernel, Vectors};
use crate::{Control, Simd};

/// Lists in many parts, nothing kept, and families of one.
const MEAGRE: Budget = Budget { lists: 0, blocks: 0, entries: 200, cells: 0 };

/// Plain backtracking on the light or the dark squares that these rows and columns allow.
fn backtrack(n: usize, rows: Lines, columns: Lines, dark: bool) -> u64 {
    fn count(rows: &[(usize, u64)], columns: u64, sums: u64, differences: u64) -> u64 {
        let Some((&(row, allowed), rest)) = rows.split_first() else { return 1 };
        let mut free = allowed & !(columns | sums >> row | differences >> (31 - row));
        let mut found = 0;
        while free != 0 {
            let queen = free & free.wrapping_neg();
            free ^= queen;
            let (sums, differences) = (sums | queen << row, differences | queen << (31 - row));
            found += count(rest, columns | queen, sums, differences);
        }
        found
    }
    let has = |lines: Lines, line: usize| (lines >> line & 1 == 1) != dark;
    let allowed = |row: usize| {
        let on_colour = |column: usize| ((row + column) % 2 == 1) == dark;
        (0..n).filter(|&column| has(columns, column) && on_colour(column)).map(|c| 1 << c).sum()
    };
    let mut rows: Vec<_> = (0..n).filter(|&row| has(rows, row)).map(|r| (r, allowed(r))).collect();
    rows.sort_by_key(|&(row, _)| (2 * row + 1).abs_diff(n));
    count(&rows, 0, 0, 0)
}

/// One A, with two choices each for B, X and Y.
struct Sample {
    n: usize,
    a: Set,
    b: [Set; 2],
    x: [Set; 2],
    y: [Set; 2],
    budget: Budget,
}

impl Kernel for &Sample {
    /// The light and the dark count, with B and X both first and then both second.
    type Output = [[u64; 2]; 2];

    fn run<V: Vectors>(self, v: V) -> Self::Output {
        let (mut join, control) = (Join::new(), Control::new());
        let mut colours = Colours::new(self.n, &self.x, &self.y, self.budget);
        colours.set_family(&self.b, false);
        let (mut light, mut dark) = (Table::<u64>::default(), Table::<u64>::default());
        light.reset(2, 2, 2);
        dark.reset(2, 2, 2);
        colours.light.fill(v, self.a.lines, &mut light, &mut join, &control).unwrap();
        colours.dark.fill(v, !self.a.lines, &mut dark, &mut join, &control).unwrap();
        [0, 1].map(|i| [light.get(i, 1 - i, i), dark.get(1 - i, i, i)])
    }
}

#[test]
fn tables_of_large_boards_match_backtracking() {
    let mut rng = Pcg32::seed_from_u64(3);
    for n in 23..=32 {
        let pieces = Pieces::new(n);
        // An uneven layer gives the dark classes of the largest boards over eight queens.
        let layer = pieces.layer(n as u32 / 4 - u32::from(n % 4 == 0));
        let mut two = |sets: &[Set]| {
            let first = rng.next_u32() as usize % sets.len();
            [sets[first], sets[(first + sets.len() / 3) % sets.len()]]
        };
        let (a, b, x, y) = (two(&layer.a)[0], two(&layer.b), two(&layer.x), two(&layer.y));
        let expected = [0, 1].map(|i| {
            let (rows, columns) = (a.lines | b[i].lines, x[i].lines | y[1 - i].lines);
            [false, true].map(|dark| backtrack(n, rows, columns, dark))
        });
        assert!(expected.iter().any(|[light, dark]| light * dark > 0), "n = {n} tests nothing");

        for simd in Simd::available() {
            let sample = Sample { n, a, b, x, y, budget: Budget::USUAL };
            assert_eq!(simd.run(&sample), expected, "n = {n} on {simd}");
        }
        let in_parts = Sample { n, a, b, x, y, budget: MEAGRE };
        assert_eq!(Simd::best().run(&in_parts), expected, "n = {n} in parts");
    }
}

/// The light cell of these sets for n = 32, added up twice, and whether it overflowed.
struct DoubledCell<C>([Set; 4], PhantomData<C>);

impl<C: Cell> Kernel for DoubledCell<C> {
    type Output = (u128, bool);

    fn run<V: Vectors>(self, v: V) -> Self::Output {
        let ([a, b, x, y], mut table) = (self.0, Table::<C>::default());
        let mut colours = Colours::new(32, &[x], &[y], Budget::USUAL);
        colours.set_family(&[b], false);
        table.reset(1, 1, 1);
        for _ in 0..2 {
            colours.light.fill(v, a.lines, &mut table, &mut Join::new(), &Control::new()).unwrap();
        }
        (table.get(0, 0, 0).into(), table.overflowed())
    }
}

#[test]
fn a_cell_past_16_bits_shows_and_fits_a_wide_one() {
    // Found by climbing towards a large cell. Its lanes overflow too.
    let (rows, columns) = (0xfc40_638f, 0xdb48_b253);
    let expected = 2 * u128::from(backtrack(32, rows, columns, false));
    let (even, odd) = (0x5555_5555, 0xaaaa_aaaa);
    let sets = [rows & even, rows & odd, columns & even, columns & odd];
    let sets = sets.map(|lines| Set { lines, rank: 0, images: 1 });
    for simd in Simd::available() {
        assert_eq!(simd.run(DoubledCell::<u16>(sets, PhantomData)), (65_535, true), "{simd}");
        assert_eq!(simd.run(DoubledCell::<u64>(sets, PhantomData)), (expected, false), "{simd}");
    }
}

/// A cell that is full at 3, so that small boards need wide tables.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Tiny(u8);

impl From<Tiny> for u128 {
    fn from(cell: Tiny) -> Self {
        cell.0.into()
    }
}

impl Cell for Tiny {
    const MAX: Self = Self(3);
    type Products = u64;

    fn add(self, count: u8) -> Self {
        Self(self.0.saturating_add(count)).min(Self::MAX)
    }

    fn times(self, other: Self) -> u64 {
        (self.0 * other.0).into()
    }
}

/// Every piece's subtotal, with narrow cells of type `C`.
struct Subtotals<C>(usize, Budget, PhantomData<C>);

impl<C: Cell> Kernel for Subtotals<C> {
    type Output = Vec<u128>;

    fn run<V: Vectors>(self, v: V) -> Vec<u128> {
        let (pieces, control) = (Pieces::new(self.0), Control::new());
        let mut worker = Worker::<V, C>::new(v, &pieces, self.1, &control);
        (0..pieces.len()).map(|number| worker.piece(pieces.id(number)).unwrap()).collect()
    }
}

fn subtotals<C: Cell>(n: usize, budget: Budget) -> Vec<u128> {
    Simd::best().run(Subtotals::<C>(n, budget, PhantomData))
}

#[test]
fn full_tables_are_redone_wide() {
    for n in [14, 15] {
        assert_eq!(subtotals::<Tiny>(n, Budget::USUAL), subtotals::<u16>(n, Budget::USUAL));
    }
}

#[test]
fn no_budget_changes_a_piece() {
    for n in [13, 14] {
        let usual = subtotals::<u16>(n, Budget::USUAL);
        for budget in [MEAGRE, Budget { lists: 9000, blocks: 9000, entries: 400, cells: 2000 }] {
            assert_eq!(subtotals::<u16>(n, budget), usual, "n = {n}");
        }
    }
}

#[test]
fn every_piece_has_one_name_and_one_turn() {
    for n in 0..=24 {
        let pieces = Pieces::new(n);
        let numbers = Vec::from_iter(0..pieces.len());
        assert!(numbers.iter().all(|&number| pieces.number(pieces.id(number)) == Some(number)));
        let last = pieces.id(pieces.len() - 1);
        assert_eq!(pieces.number(PieceId { b_group: last.b_group + 1, ..last }), None);

        let mut order = Vec::from_iter(pieces.in_working_order());
        order.sort_unstable();
        assert_eq!(order, numbers, "n = {n}");
    }
}

#[test]
fn threads_are_limited_by_memory() {
    const GIB: u64 = 1 << 30;
    assert_eq!(threads_within(64 * GIB, &Pieces::new(29), 128), Ok(128));

    let largest = Pieces::new(32);
    let Err(Error::OutOfMemory { needed, .. }) = threads_within(GIB, &largest, 8) else {
        panic!("the tables of n = 32 do not fit a gigabyte")
    };
    assert_eq!(threads_within(needed, &largest, 8), Ok(1));
    assert_eq!(threads_within(3 * needed + 1, &largest, 8), Ok(3));
}

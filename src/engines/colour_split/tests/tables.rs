//! Each join's tables, against backtracking.

use std::marker::PhantomData;

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::MEAGRE;
use crate::base::simd::{Kernel, Vectors};
use crate::base::{Control, Simd};
use crate::engines::colour_split::board::{LineSet, PARITIES, SplitBoard};
use crate::engines::colour_split::budget::Budget;
use crate::engines::colour_split::class::Class;
use crate::engines::colour_split::colour::{Colour, Rows};
use crate::engines::colour_split::colours::{Joined, all_wanted, lines_of};
use crate::engines::colour_split::dense::{Dense, DensePlan};
use crate::engines::colour_split::join::Join;
use crate::engines::colour_split::sets::Set;
use crate::engines::colour_split::sparse::Sparse;
use crate::engines::colour_split::table::{Cell, Table};
use crate::engines::colour_split::{Scheme, Tasks};

/// Plain backtracking on the light or the dark squares that these rows and columns allow.
fn backtrack(board: &SplitBoard, rows: LineSet, columns: LineSet, dark: bool) -> u64 {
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
    let n = board.size;
    let has = |lines: LineSet, line: usize| (lines >> line & 1 == 1) != dark;
    let allowed = |row: usize| {
        let on_colour = |column: usize| ((row + column) % 2 == 1) == dark;
        let own = (0..n).filter(|&column| has(columns, column) && on_colour(column));
        own.map(|column| 1 << column).sum::<u64>() & board.open[row]
    };
    let mut rows: Vec<_> = (0..n).filter(|&row| has(rows, row)).map(|r| (r, allowed(r))).collect();
    rows.sort_by_key(|&(row, _)| (2 * row + 1).abs_diff(n));
    count(&rows, 0, 0, 0)
}

/// The light table of one A and some choices for B, X and Y.
struct Light {
    board: SplitBoard,
    a: LineSet,
    b: Vec<LineSet>,
    x: Vec<LineSet>,
    y: Vec<LineSet>,
}

impl Light {
    /// More X's than a tile holds, on a board with a few squares blocked.
    fn random(n: usize, k: u32, rng: &mut Pcg32) -> Self {
        let mut board = SplitBoard::plain(n);
        board.open.iter_mut().for_each(|open| *open &= !(1 << (rng.next_u32() % 32)));
        let tasks = Tasks::without_symmetry(board.clone());
        let layer = tasks.layer(k);
        let mut some = |sets: &[Set], most: usize| -> Vec<LineSet> {
            let first = rng.next_u32() as usize % sets.len();
            let sets = sets.iter().cycle().skip(first).take(most.min(sets.len()));
            sets.map(|set| set.lines).collect()
        };
        let (a, b) = (some(&layer.x, 1)[0], some(&layer.b, 3));
        Self { board, a, b, x: some(&layer.x, 19), y: some(&layer.y, 7) }
    }

    fn cells(&self, cell: impl Fn(usize, usize, usize) -> u64) -> Vec<u64> {
        let (b, x, y) = (self.b.len(), self.x.len(), self.y.len());
        (0..b * x * y).map(|i| cell(i / b / y, i / b % y, i % b)).collect()
    }

    fn by_backtracking(&self) -> Vec<u64> {
        self.cells(|x, y, b| {
            backtrack(&self.board, self.a | self.b[b], self.x[x] | self.y[y], false)
        })
    }

    fn by_join<V: Vectors, C: Cell, J: Join>(
        &self,
        v: V,
        times: usize,
        join: impl FnOnce(&Class, &Class) -> J,
    ) -> Vec<u64> {
        let listed = Class::new(&self.board, [0, 0], self.x.iter().copied());
        let sliced = Class::new(&self.board, [1, 1], self.y.iter().copied());
        let join = join(&listed, &sliced);
        let mut colour = Colour::new(listed, sliced, join, Budget::ROOMY);
        let rows = &Rows { listed: self.a, sliced: self.b.clone() };
        let mut table = Table::<C>::default();
        table
            .reset(self.x.len(), self.y.len()..self.y.len(), self.b.len(), &Control::new())
            .unwrap();
        (0..times).for_each(|_| colour.fill(v, rows, true, &mut table, &Control::new()).unwrap());
        self.cells(|x, y, b| table.get(x, y, b).into() as u64)
    }
}

/// Compares the table by every setting of both joins with the expected one.
struct EverySetting<'a>(&'a Light, &'a [u64]);

impl Kernel for EverySetting<'_> {
    type Output = ();

    fn run<V: Vectors>(self, v: V) {
        let Self(light, expected) = self;
        let (n, sliced_queens) = (light.board.size, light.y[0].count_ones() as usize);
        for setting in 0..4 * (sliced_queens + 1) {
            let (half_lanes, triples) = (setting & 1 != 0, setting & 2 != 0);
            let plan = DensePlan { depth: setting / 4, half_lanes, triples };
            let found = light.by_join::<V, u16, _>(v, 1, |listed, _| Dense::new(listed, plan));
            assert_eq!(found, expected, "n = {n}, {plan:?}");
        }
        for tail in 0..=4 {
            let found = light.by_join::<V, u16, _>(v, 1, |_, sliced| Sparse::new(sliced, tail));
            assert_eq!(found, expected, "n = {n}, tails of {tail}");
        }
    }
}

#[test]
fn no_setting_of_a_join_changes_a_table() {
    let mut rng = Pcg32::seed_from_u64(11);
    for (n, k) in [(9, 0), (10, 1), (13, 2), (17, 3), (19, 4), (20, 5), (21, 5), (23, 6)] {
        let light = Light::random(n, k, &mut rng);
        let expected = light.by_backtracking();
        assert!(expected.iter().any(|&cell| cell > 0), "n = {n} tests nothing");
        Simd::available().for_each(|simd| simd.run(EverySetting(&light, &expected)));
    }
}

/// One A, with two choices each for B, X and Y.
struct Sample<'a> {
    board: &'a SplitBoard,
    a: Set,
    b: [Set; 2],
    x: [Set; 2],
    y: [Set; 2],
    budget: Budget,
}

impl Kernel for Sample<'_> {
    /// The light and the dark count, with B and X both first and then both second.
    type Output = [[u64; 2]; 2];

    fn run<V: Vectors>(self, v: V) -> Self::Output {
        let (size, control) = (self.board.size, &Control::new());
        let mut colours =
            Joined::both(v, self.board, &all_wanted(size, &self.x, &self.y), self.budget);
        let [light, dark] = [0, 1].map(|colour| {
            let sliced = self.b.map(|b| lines_of(colour, b, 1, size)).into();
            let rows = Rows { listed: lines_of(colour, self.a, 0, size), sliced };
            let mut table = Table::<u64>::default();
            table.reset(2, 2..2, 2, control).unwrap();
            colours[colour].fill(v, &rows, false, &mut table, control).unwrap();
            table
        });
        [0, 1].map(|i| [light.get(i, 1 - i, i), dark.get(1 - i, i, i)])
    }
}

#[test]
fn tables_of_large_boards_match_backtracking() {
    let mut rng = Pcg32::seed_from_u64(3);
    for n in 23..=32 {
        let tasks = Tasks::by(n, Scheme::Direct);
        let board = tasks.board();
        // An uneven layer gives the dark classes of the largest boards over eight queens.
        let layer = tasks.layer(n as u32 / 4 - u32::from(n % 4 == 0));
        let mut two = |sets: &[Set]| {
            let first = rng.next_u32() as usize % sets.len();
            [sets[first], sets[(first + sets.len() / 3) % sets.len()]]
        };
        let (a, b, x, y) = (
            two(&Vec::from_iter(layer.a.iter().map(|chain| chain.a)))[0],
            two(&layer.b),
            two(&layer.x),
            two(&layer.y),
        );
        let expected = [0, 1].map(|i| {
            let (rows, columns) = (a.lines | b[i].lines, x[i].lines | y[1 - i].lines);
            [false, true].map(|dark| backtrack(board, rows, columns, dark))
        });
        assert!(expected.iter().any(|[light, dark]| light * dark > 0), "n = {n} tests nothing");

        for simd in Simd::available() {
            let sample = Sample { board, a, b, x, y, budget: Budget::ROOMY };
            assert_eq!(simd.run(sample), expected, "n = {n} on {simd}");
        }
        let in_rounds = Sample { board, a, b, x, y, budget: MEAGRE };
        assert_eq!(Simd::best().run(in_rounds), expected, "n = {n} in rounds");
    }
}

/// The only cell of a table, added up twice by the dense join, and twice by the sparse one.
struct Doubled<'a, C>(&'a Light, PhantomData<C>);

impl<C: Cell> Kernel for Doubled<'_, C> {
    type Output = [u64; 2];

    fn run<V: Vectors>(self, v: V) -> Self::Output {
        let plan = DensePlan { depth: 1, half_lanes: false, triples: true };
        [
            self.0.by_join::<V, C, _>(v, 2, |listed, _| Dense::new(listed, plan))[0],
            self.0.by_join::<V, C, _>(v, 2, |_, sliced| Sparse::new(sliced, 4))[0],
        ]
    }
}

#[test]
fn a_cell_past_16_bits_stays_full_and_fits_a_wide_one() {
    // Hill climbing found these lines, whose cell is large. The counts of its lanes overflow too.
    let (board, rows, columns) = (SplitBoard::plain(32), 0xfc40_638f, 0xdb48_b253);
    let expected = 2 * backtrack(&board, rows, columns, false);
    let ([a, b], [x, y]) = (PARITIES.map(|own| rows & own), PARITIES.map(|own| columns & own));
    let light = Light { board, a, b: vec![b], x: vec![x], y: vec![y] };
    for simd in Simd::available() {
        assert_eq!(simd.run(Doubled::<u16>(&light, PhantomData)), [65_535; 2], "{simd}");
        assert_eq!(simd.run(Doubled::<u64>(&light, PhantomData)), [expected; 2], "{simd}");
    }
}

//! The pieces of journal format 2, from the words of docs/development/journal-format.md alone.

use std::collections::{BTreeSet, HashMap};

use super::tasks::subtotals;
use crate::base::simd::{Kernel, Vectors};
use crate::base::{Control, Simd};
use crate::engines::colour_split::board::SplitBoard;
use crate::engines::colour_split::budget::Budget;
use crate::engines::colour_split::colour::Rows;
use crate::engines::colour_split::colours::Joined;
use crate::engines::colour_split::table::Table;
use crate::engines::colour_split::{TaskId, Tasks};
use crate::model::{Options, Problem};
use crate::queens::solutions;

/// A set of lines: bit i for line i.
type Mask = u32;
/// A base and its windows.
type Chain = (Mask, Vec<usize>);

/// The definitions for one layer of an even board.
struct Layer {
    n: usize,
    k: usize,
    longest: usize,
    /// The members of each bracelet, in order of rank.
    bracelets: Vec<BTreeSet<Mask>>,
    ranks: HashMap<Mask, usize>,
}

impl Layer {
    fn new(n: usize, k: usize, longest: usize) -> Self {
        let (m, mut layer) =
            (n / 2, Self { n, k, longest, bracelets: Vec::new(), ranks: HashMap::new() });
        let mut bracelets = BTreeSet::new();
        for set in layer.sets(0) {
            let moved = |to: &dyn Fn(usize) -> usize| -> Mask {
                (0..m).map(|place| (set >> (2 * place) & 1) << (2 * (to(place) % m))).sum()
            };
            let images = (0..m).flat_map(|by| [moved(&|p| by + p), moved(&|p| by + m - p)]);
            bracelets.insert(BTreeSet::from_iter(images.flat_map(|set| layer.alike(set))));
        }
        layer.bracelets.extend(bracelets);
        layer.bracelets.sort_by_key(|members| usize::MAX - members.len());
        for (rank, members) in layer.bracelets.iter().enumerate() {
            layer.ranks.extend(members.iter().flat_map(|&set| [(set, rank), (set << 1, rank)]));
        }
        layer
    }

    fn lines(&self, parity: usize) -> Mask {
        (parity..self.n).step_by(2).map(|line| 1 << line).sum()
    }

    fn sets(&self, parity: usize) -> Vec<Mask> {
        let spread = |bits: Mask| (0..16).map(|i| (bits >> i & 1) << (2 * i + parity)).sum();
        let all = 0..1 << (self.n / 2);
        all.filter(|bits: &Mask| bits.count_ones() as usize == self.k).map(spread).collect()
    }

    /// A set of even lines, with its complement in the middle layer.
    fn alike(&self, set: Mask) -> BTreeSet<Mask> {
        [set, if 4 * self.k == self.n { self.lines(0) ^ set } else { set }].into()
    }

    fn window(&self, t: usize, set: Mask) -> Mask {
        let (n, t) = (self.n as i32, t as i32);
        let image = |r: i32| if t % 2 == 0 { r - t } else { t - 1 - r }.rem_euclid(n);
        (0..n).map(|r| (set >> r & 1) << image(r)).sum()
    }

    fn chains(&self, members: &BTreeSet<Mask>) -> Vec<Chain> {
        let c = if 4 * self.k == self.n { members.len() / 2 } else { members.len() };
        let mut starts = [0, 1].into_iter().flat_map(|f| members.iter().map(move |&s| (f, s)));
        let shown =
            |f, s| BTreeSet::from_iter((f..f + c).flat_map(|t| self.alike(self.window(t, s))));
        let (f, s) = starts.find(|&(f, s)| shown(f, s) == *members).unwrap();
        let windows = Vec::from_iter(f..f + c);
        let runs = windows.chunk_by(|t, u| t / self.longest == u / self.longest);
        let chain = |run: &[usize]| {
            let top = run[0] - run[0] % self.longest;
            (self.window(top, s), run.iter().map(|t| t - top).collect())
        };
        runs.map(chain).collect()
    }

    /// The choices for B beside an A of this rank, in order.
    fn b_sets(&self, rank: usize) -> Vec<Mask> {
        let mut rows = Vec::from_iter((1..self.n).step_by(2));
        let distance = |row: usize| row.abs_diff((self.n + self.longest - 2) / 2);
        rows.sort_by_key(|&row| (row.min(self.longest - 1), distance(row), row));
        let mut sets = self.sets(1);
        sets.retain(|&b| self.ranks[&b] <= rank);
        sets.sort_by_key(|b| rows.iter().fold(0, |number, row| 2 * number + (b >> row & 1)));
        sets
    }

    /// The weight in twelfths of the term with these A, B, X and Y.
    fn weight(&self, sets: [Mask; 4]) -> u128 {
        let ranks = sets.map(|set| self.ranks[&set]);
        let ties = ranks.iter().filter(|&&rank| rank == ranks[0]).count() as u128;
        u128::from(ranks.iter().all(|&rank| rank <= ranks[0])) * 12 * 8 / ties
    }

    /// Each group of up to `most_chains`, with its rank.
    fn groups(&self, most_chains: usize) -> impl Iterator<Item = (usize, Vec<Chain>)> {
        self.bracelets.iter().enumerate().flat_map(move |(rank, members)| {
            Vec::from_iter(self.chains(members).chunks(most_chains).map(|own| (rank, own.to_vec())))
        })
    }

    /// Each A of a piece, with the B's beside it.
    fn rows(&self, chains: &[Chain], family: &[Mask]) -> Vec<(Mask, Vec<Mask>)> {
        let seen =
            |t, base| (self.window(t, base), family.iter().map(|&b| self.window(t, b)).collect());
        chains.iter().flat_map(|(base, windows)| windows.iter().map(|&t| seen(t, *base))).collect()
    }
}

/// The X and the Y of every solution, by its A and its B.
type Terms = HashMap<[Mask; 2], Vec<[Mask; 2]>>;

fn listed_terms(n: usize) -> Terms {
    let mut terms = Terms::new();
    for solution in solutions(&Problem::new(n), &Options::new()).unwrap() {
        let (mut rows, mut columns) = ([0; 2], [0; 2]);
        for (row, &column) in solution.unwrap().columns().iter().enumerate() {
            if row % 2 == column as usize % 2 {
                rows[row % 2] |= 1 << row;
                columns[row % 2] |= 1 << column;
            }
        }
        terms.entry(rows).or_default().push(columns);
    }
    terms
}

/// Each piece's name and subtotal, in order, with up to `most_chains` in a group.
fn pieces(n: usize, longest: usize, most_chains: usize, terms: &Terms) -> Vec<(String, u128)> {
    let mut pieces = Vec::new();
    for k in 0..=n / 4 {
        let layer = Layer::new(n, k, longest);
        let sum = |a, b| -> u128 {
            let columns = terms.get(&[a, b]).into_iter().flatten();
            columns.map(|&[x, y]| layer.weight([a, b, x, y])).sum()
        };
        for (i, (rank, chains)) in layer.groups(most_chains).enumerate() {
            for (j, family) in layer.b_sets(rank).chunks(8).enumerate() {
                let rows = layer.rows(&chains, family);
                let sums = rows.iter().flat_map(|(a, family)| family.iter().map(|&b| sum(*a, b)));
                pieces.push((format!("r{k}.{i}.{j}"), sums.sum()));
            }
        }
    }
    pieces
}

#[test]
fn every_piece_is_what_the_manual_defines() {
    for n in (2..=14).step_by(2) {
        let terms = listed_terms(n);
        // The board's own pieces, and then those of n = 22 to 26, 28 and 30, and 32, in small.
        for (tasks, longest, most_chains) in [
            (Tasks::new(n), 2, n),
            (Tasks::reflected(n, 4), 4, n),
            (Tasks::reflected(n, 4).grouped_by(1), 4, 1),
            (Tasks::reflected(n, 2).grouped_by(1), 2, 1),
        ] {
            let names = (0..tasks.len()).map(|number| tasks.id(number).to_string());
            let found = Vec::from_iter(names.zip(subtotals::<u16>(&tasks, Budget::ROOMY)));
            assert_eq!(
                found,
                pieces(n, longest, most_chains, &terms),
                "n = {n}, {longest} windows"
            );
        }
    }
}

/// The subtotal of a piece of a board of this size, with a cell of its own for every term.
struct Unshared(usize, TaskId);

impl Kernel for Unshared {
    type Output = u128;

    fn run<V: Vectors>(self, v: V) -> u128 {
        let (Self(n, piece), control) = (self, &Control::new());
        let layer = Layer::new(n, piece.layer as usize, if n < 22 || n == 32 { 2 } else { 4 });
        let most_chains = if n <= 26 { n } else { 1 };
        let (rank, chains) = layer.groups(most_chains).nth(piece.a_group as usize).unwrap();
        let family = layer.b_sets(rank).chunks(8).nth(piece.b_group as usize).unwrap().to_vec();
        let (x, y) = (
            Vec::from_iter(layer.bracelets[..=rank].iter().flatten().copied()),
            layer.b_sets(rank),
        );
        let lines = |sets: &[Mask], flip: Mask| {
            Vec::from_iter(sets.iter().map(|set| u64::from(set ^ flip)))
        };
        let wanted = [[lines(&x, 0), lines(&y, 0)], [lines(&y, !0), lines(&x, !0)]];
        let mut colours = Joined::both(v, &SplitBoard::plain(n), &wanted, Budget::ROOMY);

        let mut twelfths = 0;
        for (a, family) in layer.rows(&chains, &family) {
            let [light, dark] = [(0, 0), (1, !0)].map(|(colour, flip)| {
                let rows = Rows { listed: (a ^ flip).into(), sliced: lines(&family, flip) };
                let mut table = Table::<u64>::default();
                table.reset(x.len(), x.len()..x.len(), family.len(), control).unwrap();
                colours[colour].fill(v, &rows, false, &mut table, control).unwrap();
                table
            });
            for (place, &b) in family.iter().enumerate() {
                for (i, j) in (0..x.len()).flat_map(|i| (0..y.len()).map(move |j| (i, j))) {
                    let solutions = light.get(i, j, place) * dark.get(j, i, place);
                    twelfths += u128::from(solutions) * layer.weight([a, b, x[i], y[j]]);
                }
            }
        }
        twelfths
    }
}

/// These boards are too large to list. `tests/journal/` holds the program to the same records.
#[test]
fn the_pinned_pieces_are_the_same_without_sharing() {
    for line in include_str!("../../../../tests/journal/format-2/boards.txt").lines().skip(1) {
        let [n, _, piece, subtotal, _] = Vec::from_iter(line.split(' '))[..] else { panic!() };
        let twelfths =
            Simd::best().run(Unshared(n.parse().unwrap(), TaskId::parse(piece).unwrap()));
        assert!(twelfths > 0, "{line}");
        assert_eq!(format!("{twelfths}/12"), subtotal, "{line}");
    }
}

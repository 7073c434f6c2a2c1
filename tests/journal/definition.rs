//! Each subtotal of format 1, from the listed solutions and the words of
//! docs/development/journal-format.md alone.

use std::collections::BTreeMap;

use queenside::journal::{Journal, Record, Shard, Task};
use queenside::queens::{self, Options, Problem};

use super::{Folder, begun_in_format_1};

/// A set of lines: bit i for line i.
type Mask = u32;
/// A piece's layer, its group of A's and its group of B's.
type Name = (usize, usize, usize);

const EVEN: usize = 0;
const ODD: usize = 1;

/// The definitions for one layer of a board of at most 22 rows.
struct Layer {
    n: usize,
    k: usize,
}

impl Layer {
    fn lines(&self, parity: usize) -> Vec<usize> {
        let mut lines: Vec<usize> = (parity..self.n).step_by(2).collect();
        let centre = (self.n - 1) as f64 / 2.0;
        let distance = |line: usize| (line as f64 - centre).abs();
        lines.sort_by(|&a, &b| distance(a).total_cmp(&distance(b)).then(a.cmp(&b)));
        lines
    }

    fn number(&self, set: Mask, parity: usize) -> u32 {
        self.lines(parity).iter().fold(0, |number, line| 2 * number + (set >> line & 1))
    }

    fn rank(&self, set: Mask, parity: usize) -> u32 {
        let own = self.number(set, parity);
        if 4 * self.k == self.n { own.min(self.number(!set, parity)) } else { own }
    }

    fn mirrored(&self, set: Mask) -> Mask {
        (0..self.n).map(|line| (set >> line & 1) << (self.n - 1 - line)).sum()
    }

    /// The choices for A, or for B, in order.
    fn choices(&self, parity: usize) -> Vec<Mask> {
        let all: Mask = self.lines(parity).iter().map(|line| 1 << line).sum();
        let size = if parity == EVEN { self.k + self.n % 2 } else { self.k };
        let is_choice = |&set: &Mask| match parity {
            ODD => true,
            _ if self.n % 2 == 1 => set <= self.mirrored(set),
            _ => 4 * self.k != self.n || self.number(set, EVEN) < self.number(!set, EVEN),
        };
        let sets = (0..=all).filter(|set| set & !all == 0 && set.count_ones() as usize == size);
        let mut sets: Vec<Mask> = sets.filter(is_choice).collect();
        sets.sort_by_key(|&set| (self.rank(set, parity), self.number(set, parity)));
        sets
    }

    /// The weight in twelfths of a term whose A is a choice, or 0 if the term is not kept.
    fn weight(&self, [a, b, x, y]: [Mask; 4]) -> u128 {
        let own = self.rank(a, EVEN);
        if self.n % 2 == 1 {
            let is_kept = x <= self.mirrored(x) && self.rank(x, EVEN) <= own;
            let doublings = [a != self.mirrored(a), x != self.mirrored(x), x != a];
            return u128::from(is_kept) * (12 << doublings.iter().filter(|&&yes| yes).count());
        }
        let ranks = [own, self.rank(b, ODD), self.rank(x, EVEN), self.rank(y, ODD)];
        let ties = ranks.iter().filter(|&&rank| rank == own).count() as u128;
        u128::from(ranks.iter().all(|&rank| rank <= own)) * 12 * 8 / ties
    }
}

/// A, B, X and Y of a solution.
fn term(columns: &[u32]) -> [Mask; 4] {
    let mut sets = [0; 4];
    for (row, &column) in columns.iter().enumerate() {
        if row % 2 == column as usize % 2 {
            sets[row % 2] |= 1 << row;
            sets[2 + row % 2] |= 1 << column;
        }
    }
    sets
}

fn subtotals_by_definition(n: usize) -> BTreeMap<Name, u128> {
    let mut terms = BTreeMap::new();
    for solution in queens::solutions(&Problem::new(n), &Options::new()).unwrap() {
        *terms.entry(term(solution.unwrap().columns())).or_insert(0) += 1;
    }
    let mut subtotals = BTreeMap::new();
    for k in 0..=if n % 2 == 1 { (n - 1) / 2 } else { n / 4 } {
        let layer = Layer { n, k };
        let (a_sets, b_sets) = (layer.choices(EVEN), layer.choices(ODD));
        for (i, &a) in a_sets.iter().enumerate() {
            for (j, &b) in b_sets.iter().enumerate() {
                // With X = A and Y = B, a term is kept if any with this A and B is.
                if layer.weight([a, b, a, b]) > 0 {
                    let own = terms.range([a, b, 0, 0]..[a, b + 1, 0, 0]);
                    let sum: u128 = own.map(|(&term, count)| layer.weight(term) * count).sum();
                    *subtotals.entry((k, i / 32, j / 8)).or_insert(0) += sum;
                }
            }
        }
    }
    subtotals
}

#[test]
fn every_piece_is_what_the_manual_defines() {
    let options = Options::new();
    for n in 12..=14 {
        let folder = Folder::with("j", begun_in_format_1(n));
        let (problem, expected) = (Problem::new(n), subtotals_by_definition(n));
        let journal = Journal::open(folder.path("j"), &problem, &options).unwrap();
        assert_eq!(journal.tally().subtotal(Shard::WHOLE).tasks(), expected.len() as u64);
        for ((k, i, j), twelfths) in expected {
            let piece: Task = format!("{k}.{i}.{j}").parse().unwrap();
            let record = &Record::compute(&problem, &[piece], &options).unwrap()[0];
            assert_eq!(record.twelfths(), twelfths, "piece {piece} of n = {n}");
        }
    }
}

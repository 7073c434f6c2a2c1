//! Counts a piece that moves on two sets of lines and in no other way, such as a rook or a bishop.
//!
//! Call the lines of one set rows, and the others columns. Each row in turn takes a free column or
//! none. Columns that cross the remaining rows alike are interchangeable, so a state need only say
//! how many of them are taken. With short rows first, an empty square board has one such class, and
//! this is the recurrence for rook numbers.

use num_bigint::BigUint;

use super::counts::StateCounts;
use crate::base::{Bits, Stopped};
use crate::engines::pieces::graph::{Graph, Layer, Need, SearchNode, lines};
use crate::engines::pieces::workers::Workers;

pub struct Crossings {
    /// For each row and column, the open squares that they share. On a torus there may be several.
    rows: Vec<Vec<u64>>,
    need: Need,
}

impl Crossings {
    /// `None` unless one kind is left to place, and it moves on two sets of lines alone.
    pub fn of(graph: &Graph, node: &SearchNode) -> Option<Self> {
        let (&[layer], false) = (&node.pending(graph)[..], graph.has_twins) else {
            return None;
        };
        let (kind, Layer { open, need }) = (graph.kinds[layer], node.layers[layer]);
        let (&[along, across], None) = (&Vec::from_iter(kind.rays())[..], kind.leaps().next())
        else {
            return None;
        };
        let columns =
            Some(lines(graph.shape, across, open)).filter(|columns| columns.len() <= 64)?;
        let crossings = |row| columns.iter().map(|&column| (column & row).len() as u64).collect();
        let mut rows = Vec::from_iter(lines(graph.shape, along, open).into_iter().map(crossings));
        // Parts that share no column, as the bishops' colours, go one after another.
        let crossed = Vec::from_iter(rows.iter().map(|row: &Vec<u64>| crossed(row)));
        rows.sort_by_cached_key(|row| {
            (connected(self::crossed(row), &crossed), row.iter().sum::<u64>())
        });
        Some(Self { rows, need })
    }

    pub fn count(&self, workers: &Workers) -> Result<BigUint, Stopped> {
        // A state is the columns taken, and the pieces placed unless any number will do.
        let (mut table, mut spare) = (StateCounts::<2>::start(), StateCounts::start());
        let (least, most) = self.need.map_or((0, u64::MAX), |need| (need as u64, need as u64));
        let mut classes = self.classes(0);
        for (number, row) in self.rows.iter().enumerate() {
            workers.advance(number as f64 / self.rows.len() as f64)?;
            let (before, rows_left) = (classes, &self.rows[number + 1..]);
            classes = self.classes(number + 1);
            let wanted = rows_left.iter().fold(0, |wanted, row| wanted | crossed(row));
            let merged = Vec::from_iter(classes.iter().filter(|class| class.count_ones() > 1));
            table.step(
                &mut spare,
                0..1,
                &workers.control,
                |Bits([taken, placed]), ways, next| {
                    let mut add = |taken: u64, placed: u64, times| {
                        let taken =
                            merged.iter().fold(taken, |taken, &&class| packed(taken, class));
                        let room =
                            (rows_left.len() as u64).min((wanted & !taken).count_ones().into());
                        let may_do = placed <= most && placed + room >= least;
                        if may_do {
                            next.add(Bits([taken & wanted, placed]), ways, times)
                        } else {
                            Ok(())
                        }
                    };
                    for free in before.iter().map(|class| class & !taken).filter(|&free| free != 0)
                    {
                        let column = free.trailing_zeros();
                        let squares = row[column as usize] * u64::from(free.count_ones());
                        if squares > 0 {
                            add(
                                taken | 1 << column,
                                placed + u64::from(self.need.is_some()),
                                squares,
                            )?;
                        }
                    }
                    add(taken, placed, 1)
                },
            )?;
        }
        Ok(if self.rows.is_empty() && least > 0 { BigUint::ZERO } else { table.total(0, |_| 1) })
    }

    /// The sets of columns that cross the rows from `first` on alike.
    fn classes(&self, first: usize) -> Vec<u64> {
        let future = |column: usize| self.rows[first..].iter().map(move |row| row[column]);
        let mut columns = Vec::from_iter(0..self.rows.first().map_or(0, Vec::len));
        columns.sort_by(|&a, &b| future(a).cmp(future(b)));
        let classes = columns.chunk_by(|&a, &b| future(a).eq(future(b)));
        classes.map(|class| class.iter().map(|column| 1 << column).sum()).collect()
    }
}

fn crossed(row: &[u64]) -> u64 {
    row.iter().enumerate().map(|(column, &squares)| u64::from(squares > 0) << column).sum()
}

/// The columns that some chain of `rows` joins to these.
fn connected(columns: u64, rows: &[u64]) -> u64 {
    let joined =
        rows.iter().fold(columns, |all, &row| if all & row == 0 { all } else { all | row });
    if joined == columns { columns } else { connected(joined, rows) }
}

/// `taken`, with its columns of `class` moved to the first of the class.
fn packed(taken: u64, class: u64) -> u64 {
    let free = (0..(taken & class).count_ones()).fold(class, |free, _| free & (free - 1));
    (taken | class) & !free
}

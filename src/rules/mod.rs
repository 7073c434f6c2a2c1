//! The rules of a puzzle, as a value: squares, groups that hold exactly or at most so many pieces,
//! and pairs of squares that exclude each other. A solution is a set of squares. Where there are
//! several kinds of piece, each has a board of its own, one under another.
//!
//! The engines, the export, the hints and the generator all read this. The referee never does, so a
//! wrong rule here cannot pass there.
//!
//! | File | Job |
//! |---|---|
//! | `group` | Groups, their families and their quotas |
//! | `queens`, `pieces` | The rules of a problem |

mod group;
mod pieces;
mod queens;

pub use group::{Family, Group, Quota};

use crate::base::{BitSet, Stopped, memory};
use crate::model::{Diagonal, HOLE, Leap, Problem, Square};

/// The leaps between squares that share an edge or a corner.
pub const TOUCH: &[Leap] = &[(0, 1), (1, -1), (1, 0), (1, 1)];

/// The quota of every group in each of some families.
type Quotas = [(Family, Quota)];

#[derive(Clone, Debug)]
pub struct Rules {
    /// The number of columns.
    pub size: usize,
    /// The number of rows. Families and leaps need it to equal `size`.
    pub rows: usize,
    /// Each group of such a family has this quota.
    pub quotas: Vec<(Family, Quota)>,
    /// Squares that are one of these apart exclude each other. Each leads on in reading order.
    pub leaps: &'static [Leap],
    /// The groups that are in no family.
    pub groups: Vec<(Quota, Vec<Square>)>,
    /// For each square's index, the later squares that it also excludes. Empty if none do.
    pub rivals: Vec<Vec<u16>>,
    /// The squares that are in every solution.
    pub given: Vec<Square>,
    /// The squares that are in no solution, by their index.
    pub closed: BitSet,
    /// Each square's region, if the regions have a quota.
    pub regions: Vec<u16>,
}

impl Problem {
    /// The rules, with [`Amount::Most`](crate::model::Amount::Most) taken as any number.
    pub(crate) fn rules(&self) -> Result<Rules, Stopped> {
        memory::expect(self.bytes())?;
        Ok(if self.is_n_queens() { Rules::of_queens(self) } else { Rules::of_pieces(self) })
    }
}

impl Rules {
    /// A board on which anything goes.
    pub fn none(rows: usize, size: usize) -> Self {
        let (quotas, leaps, groups, rivals, given, closed, regions) = Default::default();
        Self { size, rows, quotas, leaps, groups, rivals, given, closed, regions }
    }

    /// The quotas and leaps, if the rules have nothing else but given squares, closed squares and
    /// regions. A fast path chooses by this. Every field is named here, so that a new one does not
    /// compile until it is decided whether the fast paths can ignore it.
    pub fn families_and_leaps(&self) -> Option<(&Quotas, &'static [Leap])> {
        let Self { size, rows, quotas, leaps, groups, rivals, given: _, closed: _, regions: _ } =
            self;
        (rows == size && groups.is_empty() && rivals.is_empty()).then_some((quotas, leaps))
    }

    pub fn squares(&self) -> usize {
        self.rows * self.size
    }

    pub fn index(&self, square: Square) -> usize {
        square.row * self.size + square.column
    }

    pub fn square(&self, index: usize) -> Square {
        Square::new(index / self.size, index % self.size)
    }

    pub fn is_open(&self, square: Square) -> bool {
        !self.closed.contains(self.index(square))
    }

    pub fn close(&mut self, square: Square) {
        if self.closed.is_unused() {
            self.closed = BitSet::new(self.squares());
        }
        self.closed.insert(self.index(square));
    }

    #[inline]
    pub fn region(&self, square: Square) -> Option<usize> {
        self.regions.get(self.index(square)).filter(|&&region| region != HOLE).map(|&r| r.into())
    }

    /// Hands each group of some `families` of one length to `visit`, number by number, with its
    /// squares in reading order. Only the regions are ever held together, since a board may have
    /// 10⁸ squares.
    pub fn try_each_group<E: From<Stopped>>(
        &self,
        families: &[(Family, Quota)],
        mut visit: impl FnMut(Group, &[Square]) -> Result<(), E>,
    ) -> Result<(), E> {
        let has_regions = families.iter().any(|&(family, _)| family == Family::Regions);
        let mut regions = has_regions.then(|| self.by_region()).transpose()?.into_iter().flatten();
        let (size, mut squares) = (self.size, Vec::new());
        for number in 0..families.first().map_or(0, |(family, _)| family.len(size)) {
            for &(family, quota) in families {
                squares.clear();
                match family {
                    Family::Rows => squares.extend((0..size).map(|c| Square::new(number, c))),
                    Family::Columns => squares.extend((0..size).map(|r| Square::new(r, number))),
                    Family::Regions => squares = regions.next().unwrap_or_default(),
                    Family::Rising => squares.extend(Diagonal::Rising(number).squares(size)),
                    Family::Falling => squares.extend(Diagonal::Falling(number).squares(size)),
                }
                visit(Group { family, number, quota }, &squares)?;
            }
        }
        Ok(())
    }

    fn by_region(&self) -> Result<Vec<Vec<Square>>, Stopped> {
        let mut regions = vec![Vec::new(); self.size];
        for (index, &region) in self.regions.iter().enumerate().filter(|(_, r)| **r != HOLE) {
            memory::push(&mut regions[usize::from(region)], self.square(index))?;
        }
        Ok(regions)
    }

    /// The pairs that exclude each other: those that a leap parts, by diagonals, and the rivals.
    pub fn pairs(&self) -> impl Iterator<Item = [Square; 2]> {
        let size = self.size;
        let along = move |number, leap: Leap| {
            let line =
                if leap.1 < 0 { Diagonal::Rising(number) } else { Diagonal::Falling(number) };
            line.squares(size).filter_map(move |from| Some([from, from.after(leap, size)?]))
        };
        let rivals = self.rivals.iter().enumerate().flat_map(move |(index, later)| {
            later.iter().map(move |&rival| [self.square(index), self.square(rival.into())])
        });
        let leapt = move |number| self.leaps.iter().flat_map(move |&leap| along(number, leap));
        (0..2 * size).flat_map(leapt).chain(rivals)
    }

    /// Whether two squares are in a row or a column that holds only one piece anyway.
    pub fn share_a_line(&self, [a, b]: [Square; 2]) -> bool {
        self.quotas.iter().any(|&(family, quota)| match family {
            Family::Rows => quota.most() == 1 && a.row == b.row,
            Family::Columns => quota.most() == 1 && a.column == b.column,
            _ => false,
        })
    }
}

//! The two colours of a layer, each with the join that suits it.

use super::board::{LineSet, PARITIES, SplitBoard, first_lines};
use super::budget::Budget;
use super::class::Class;
use super::colour::{Colour, Costs, Rehearsal, Rows};
use super::dense::{Dense, DensePlan, MAX_LISTED_QUEENS};
use super::sets::Set;
use super::sparse::Sparse;
use super::table::{Cell, Table};
use crate::base::simd::Vectors;
use crate::base::{Control, Stopped};

/// A colour with more than this share of the queens has so few peaceful pairs that picking them
/// out is the faster way. The share is higher if the vectors cannot compress natively, unless the
/// dense join has a ninth listed queen to pay for.
fn crowded<V: Vectors>(_: V, listed: &Class) -> f64 {
    if V::BYTES == 64 || listed.queens == MAX_LISTED_QUEENS { 0.605 } else { 0.64 }
}

/// With fewer sliced queens, a block shares too few to shorten the sparse join's lists.
const FEWEST_FOR_SPARSE: usize = 7;

pub const LIGHT: usize = 0;
pub const DARK: usize = 1;

/// The parities of the rows and the columns of each colour's listed and sliced class.
///
/// ```text
///             listed: rows, columns     sliced: rows, columns
///     light           A     X                   B     Y
///     dark        not A     not Y           not B     not X
/// ```
const CLASSES: [[[usize; 2]; 2]; 2] = [[[0, 0], [1, 1]], [[0, 1], [1, 0]]];

/// For the light and the dark colour, the column sets of its listed and its sliced class.
pub type Wanted = [[Vec<LineSet>; 2]; 2];

/// A colour's lines of this parity, if the light queens have those of `set`.
pub fn lines_of(colour: usize, set: Set, parity: usize, size: usize) -> LineSet {
    if colour == LIGHT { set.lines } else { !set.lines & PARITIES[parity] & first_lines(size) }
}

/// The column sets of all these X's and Y's.
pub fn all_wanted(size: usize, x: &[Set], y: &[Set]) -> Wanted {
    [LIGHT, DARK].map(|colour| {
        CLASSES[colour].map(|[_, parity]| {
            [x, y][parity].iter().map(|&set| lines_of(colour, set, parity, size)).collect()
        })
    })
}

/// A colour with either join.
pub enum Joined {
    Dense(Colour<Dense>),
    Sparse(Colour<Sparse>),
}

impl Joined {
    /// The light and the dark colour.
    pub fn both<V: Vectors>(
        v: V,
        board: &SplitBoard,
        wanted: &Wanted,
        budget: Budget,
    ) -> [Self; 2] {
        [LIGHT, DARK].map(|colour| {
            let class =
                |i: usize| Class::new(board, CLASSES[colour][i], wanted[colour][i].iter().copied());
            Self::new(v, class(0), class(1), budget)
        })
    }

    fn new<V: Vectors>(v: V, listed: Class, sliced: Class, budget: Budget) -> Self {
        let is_crowded =
            (listed.queens + sliced.queens) as f64 > crowded(v, &listed) * listed.size as f64;
        if listed.queens > MAX_LISTED_QUEENS || (is_crowded && sliced.queens >= FEWEST_FOR_SPARSE) {
            let join = Sparse::new(&sliced, Sparse::best_tail(&sliced));
            Self::Sparse(Colour::new(listed, sliced, join, budget))
        } else {
            let join = Dense::new(&listed, DensePlan::cheapest(&listed, &sliced, V::BYTES));
            Self::Dense(Colour::new(listed, sliced, join, budget))
        }
    }

    /// [`Colour::keep_list`]
    pub fn keep_list(
        &mut self,
        lines: LineSet,
        labels: usize,
        control: &Control,
    ) -> Result<(), Stopped> {
        match self {
            Self::Dense(colour) => colour.keep_list(lines, labels, control),
            Self::Sparse(colour) => colour.keep_list(lines, labels, control),
        }
    }

    /// [`Colour::forget_blocks`]
    pub fn forget_blocks(&mut self) {
        match self {
            Self::Dense(colour) => colour.forget_blocks(),
            Self::Sparse(colour) => colour.forget_blocks(),
        }
    }

    /// [`Colour::rehearse`]
    pub fn rehearse<V: Vectors, C: Cell>(
        &mut self,
        v: V,
        rows: &Rows,
        table: &mut Table<C>,
        rehearsal: &mut Rehearsal,
    ) -> Result<Costs, Stopped> {
        match self {
            Self::Dense(colour) => colour.rehearse(v, rows, table, rehearsal),
            Self::Sparse(colour) => colour.rehearse(v, rows, table, rehearsal),
        }
    }

    /// [`Colour::fill`]
    pub fn fill<V: Vectors, C: Cell>(
        &mut self,
        v: V,
        rows: &Rows,
        keeps_blocks: bool,
        table: &mut Table<C>,
        control: &Control,
    ) -> Result<(), Stopped> {
        match self {
            Self::Dense(colour) => colour.fill(v, rows, keeps_blocks, table, control),
            Self::Sparse(colour) => colour.fill(v, rows, keeps_blocks, table, control),
        }
    }
}

//! The two colours of a layer, each with the join that suits it.

use super::board::{LineSet, SplitBoard};
use super::budget::Budget;
use super::class::Class;
use super::colour::{Colour, Costs, Rehearsal};
use super::dense::{Dense, DensePlan, MAX_LISTED_QUEENS};
use super::sparse::Sparse;
use super::table::{Cell, Table};
use super::tasks::Set;
use crate::base::simd::Vectors;
use crate::base::{Control, Stopped};

/// A colour with more than this share of the queens has so few peaceful pairs that picking them
/// out is the faster way.
const CROWDED: f64 = 0.605;
/// With fewer sliced queens, a block shares too few to shorten the sparse join's lists.
const FEWEST_FOR_SPARSE: usize = 7;

/// Both colours, for given lists of X and Y.
///
/// ```text
///             listed: rows, columns     sliced: rows, columns
///     light           A     X                   B     Y
///     dark        not A     not Y           not B     not X
/// ```
pub struct Colours([Joined; 2]);

/// XOR with these turns the lines of the light queens into those of each colour.
const COMPLEMENTS: [LineSet; 2] = [0, !0];

enum Joined {
    Dense(Colour<Dense>),
    Sparse(Colour<Sparse>),
}

impl Joined {
    fn new(listed: Class, sliced: Class, budget: Budget) -> Self {
        let crowded = (listed.queens + sliced.queens) as f64 > CROWDED * listed.size as f64;
        if listed.queens > MAX_LISTED_QUEENS || (crowded && sliced.queens >= FEWEST_FOR_SPARSE) {
            let join = Sparse::new(&sliced, Sparse::best_tail(&sliced));
            Self::Sparse(Colour::new(listed, sliced, join, budget))
        } else {
            let join = Dense::new(&listed, DensePlan::cheapest(&listed, &sliced));
            Self::Dense(Colour::new(listed, sliced, join, budget))
        }
    }
}

impl Colours {
    pub fn new(board: &SplitBoard, x: &[Set], y: &[Set], budget: Budget) -> Self {
        let class = |parities, sets: &[Set], flip: LineSet| {
            Class::new(board, parities, sets.iter().map(|set| set.lines ^ flip))
        };
        Self([
            Joined::new(class([0, 0], x, 0), class([1, 1], y, 0), budget),
            Joined::new(class([0, 1], y, !0), class([1, 0], x, !0), budget),
        ])
    }

    /// Makes and keeps both colours' lists for `a`. `labels` counts the X's and Y's that it meets.
    pub fn keep_lists(
        &mut self,
        a: Set,
        labels: [usize; 2],
        control: &Control,
    ) -> Result<(), Stopped> {
        for ((colour, flip), labels) in self.0.iter_mut().zip(COMPLEMENTS).zip(labels) {
            match colour {
                Joined::Dense(colour) => colour.keep_list(a.lines ^ flip, labels, control)?,
                Joined::Sparse(colour) => colour.keep_list(a.lines ^ flip, labels, control)?,
            }
        }
        Ok(())
    }

    /// Sets the B's, and whether more than one A will meet them.
    pub fn set_family(&mut self, family: &[Set], reused: bool) {
        for (colour, flip) in self.0.iter_mut().zip(COMPLEMENTS) {
            let family = &Vec::from_iter(family.iter().map(|b| b.lines ^ flip));
            match colour {
                Joined::Dense(colour) => colour.set_family(family, reused),
                Joined::Sparse(colour) => colour.set_family(family, reused),
            }
        }
    }

    /// What [`fill`](Self::fill) would cost for each colour. The tables get senseless counts.
    pub fn rehearse<V: Vectors, C: Cell>(
        &mut self,
        v: V,
        a: Set,
        tables: &mut [Table<C>; 2],
        rehearsal: &mut Rehearsal,
    ) -> Result<Vec<Costs>, Stopped> {
        let colours = self.0.iter_mut().zip(COMPLEMENTS).zip(tables);
        let costs = colours.map(|((colour, flip), table)| match colour {
            Joined::Dense(colour) => colour.rehearse(v, a.lines ^ flip, table, rehearsal),
            Joined::Sparse(colour) => colour.rehearse(v, a.lines ^ flip, table, rehearsal),
        });
        costs.collect()
    }

    /// Adds the counts for `a` and the family to the light and the dark table.
    pub fn fill<V: Vectors, C: Cell>(
        &mut self,
        v: V,
        a: Set,
        tables: &mut [Table<C>; 2],
        control: &Control,
    ) -> Result<(), Stopped> {
        for ((colour, flip), table) in self.0.iter_mut().zip(COMPLEMENTS).zip(tables) {
            match colour {
                Joined::Dense(colour) => colour.fill(v, a.lines ^ flip, table, control)?,
                Joined::Sparse(colour) => colour.fill(v, a.lines ^ flip, table, control)?,
            }
        }
        Ok(())
    }
}

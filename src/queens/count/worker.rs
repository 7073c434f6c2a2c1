//! Sums pieces on one thread: two tables for each A and family of B's, and their product.

use super::budget::Budget;
use super::colours::Colours;
use super::pieces::{PieceId, Pieces, Set};
use super::table::{Cell, Table};
use crate::simd::Vectors;
use crate::{Control, Stopped};

/// The X's and Y's that matter to a group of A's, and the lists made for it.
struct Group<'a> {
    id: (u32, u32),
    x: &'a [Set],
    y: &'a [Set],
    colours: Colours,
}

/// One thread's memory. It shares nothing with other threads. It tries `Narrow` cells first.
pub struct Worker<'a, V, Narrow> {
    v: V,
    pieces: &'a Pieces,
    budget: Budget,
    control: &'a Control,
    group: Option<Group<'a>>,
    /// The light and the dark table.
    narrow: [Table<Narrow>; 2],
}

impl<'a, V: Vectors, Narrow: Cell> Worker<'a, V, Narrow> {
    pub fn new(v: V, pieces: &'a Pieces, budget: Budget, control: &'a Control) -> Self {
        Self { v, pieces, budget, control, group: None, narrow: Default::default() }
    }

    /// Does the work that all pieces with these A's share, unless it is done.
    pub fn prepare(&mut self, id: PieceId) -> Result<(), Stopped> {
        self.group = Some(self.take_group(id)?);
        Ok(())
    }

    fn take_group(&mut self, id: PieceId) -> Result<Group<'a>, Stopped> {
        let (pieces, layer) = (self.pieces, self.pieces.layer(id.layer));
        let (a_sets, _) = pieces.rows(id);
        let id = (id.layer, id.a_group);
        if let Some(group) = self.group.take().filter(|group| group.id == id) {
            return Ok(group);
        }
        let (x, y) = pieces.columns_for(a_sets[a_sets.len() - 1], &layer.x, &layer.y);
        let mut colours = Colours::new(pieces.board(), x, y, self.budget);
        for &a in a_sets {
            let (x, y) = pieces.columns_for(a, x, y);
            colours.keep_lists(a, [x.len(), y.len()], self.control)?;
        }
        Ok(Group { id, x, y, colours })
    }

    /// The piece's subtotal, in twelfths. It is below 12 × Q(32) < 12 × 32! < 2^122.
    pub fn piece(&mut self, id: PieceId) -> Result<u128, Stopped> {
        let pieces = self.pieces;
        let (a_sets, b_sets) = pieces.rows(id);
        let b_sets = &b_sets[..pieces.odd_sets_for(a_sets[a_sets.len() - 1], b_sets)];
        let mut group = self.take_group(id)?;
        let mut narrow = std::mem::take(&mut self.narrow);

        let mut subtotal = 0;
        for family in b_sets.chunks(self.budget.family_size(group.x.len() * group.y.len())) {
            group.colours.set_family(family, a_sets.len() > 1);
            for &a in a_sets.iter().filter(|&&a| pieces.odd_sets_for(a, family) > 0) {
                subtotal += match self.sum(&mut group, a, family, &mut narrow)? {
                    Some(sum) => sum,
                    None => self
                        .sum::<u64>(&mut group, a, family, &mut Default::default())?
                        .expect("64-bit cells cannot fill up"),
                };
            }
        }
        (self.group, self.narrow) = (Some(group), narrow);
        Ok(subtotal)
    }

    /// The weighted sum of the terms with this A and these B's, or `None` if `C` is too narrow.
    fn sum<C: Cell>(
        &self,
        group: &mut Group,
        a: Set,
        family: &[Set],
        tables: &mut [Table<C>; 2],
    ) -> Result<Option<u128>, Stopped> {
        let (v, pieces) = (self.v, self.pieces);
        let (x, y) = pieces.columns_for(a, group.x, group.y);
        tables[0].reset(x.len(), y.len()..group.y.len(), family.len());
        tables[1].reset(y.len(), x.len()..group.x.len(), family.len());
        group.colours.fill(v, a, tables, self.control)?;
        let [light, dark] = &*tables;
        let Some(products) = light.products(v, dark) else { return Ok(None) };

        let tied_y = y.partition_point(|&y| !pieces.ties(a, y))..y.len();
        let mut sum = 0;
        for (place, &b) in family[..pieces.odd_sets_for(a, family)].iter().enumerate() {
            let ties = u32::from(pieces.ties(a, b));
            for (i, (&x, &all)) in x.iter().zip(&products[place]).enumerate() {
                let product = |j| light.get(i, j, place).times(dark.get(j, i, place)).into();
                let tied: u128 = tied_y.clone().map(product).sum();
                sum += (all.into() - tied) * u128::from(pieces.weight(a, x, ties));
                sum += tied * u128::from(pieces.weight(a, x, ties + 1));
            }
        }
        Ok(Some(sum))
    }
}

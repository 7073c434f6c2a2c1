//! Sums pieces on one thread: two tables for each A and family of B's, and their product.

use super::budget::Budget;
use super::class::Class;
use super::colour::Colour;
use super::join::Join;
use super::pieces::{Lines, PieceId, Pieces, Set};
use super::table::{Cell, Table};
use crate::simd::Vectors;
use crate::{Control, Stopped};

/// Both colours, for given lists of X and Y.
///
/// ```text
///             listed: rows, columns     sliced: rows, columns
///     light           A     X                   B     Y
///     dark        not A     not Y           not B     not X
/// ```
pub struct Colours {
    pub light: Colour,
    pub dark: Colour,
}

impl Colours {
    pub fn new(n: usize, x: &[Set], y: &[Set], budget: Budget) -> Self {
        let class = |parities, sets: &[Set], flip: Lines| {
            Class::new(n, parities, sets.iter().map(|set| set.lines ^ flip))
        };
        Self {
            light: Colour::new(class([0, 0], x, 0), class([1, 1], y, 0), budget),
            dark: Colour::new(class([0, 1], y, !0), class([1, 0], x, !0), budget),
        }
    }

    pub fn set_family(&mut self, family: &[Set], reused: bool) {
        self.light.set_family(family.iter().map(|b| b.lines), reused);
        self.dark.set_family(family.iter().map(|b| !b.lines), reused);
    }
}

#[derive(Default)]
struct Tables<C> {
    light: Table<C>,
    dark: Table<C>,
}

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
    join: Join,
    narrow: Tables<Narrow>,
}

impl<'a, V: Vectors, Narrow: Cell> Worker<'a, V, Narrow> {
    pub fn new(v: V, pieces: &'a Pieces, budget: Budget, control: &'a Control) -> Self {
        let (join, narrow) = (Join::new(), Tables::default());
        Self { v, pieces, budget, control, group: None, join, narrow }
    }

    /// Does the work that all pieces with these A's share, unless it is done.
    pub fn prepare(&mut self, id: PieceId) {
        self.group = Some(self.take_group(id));
    }

    fn take_group(&mut self, id: PieceId) -> Group<'a> {
        let (pieces, layer) = (self.pieces, self.pieces.layer(id.layer));
        let (a_sets, _) = pieces.rows(id);
        let id = (id.layer, id.a_group);
        if let Some(group) = self.group.take().filter(|group| group.id == id) {
            return group;
        }
        let last_a = a_sets[a_sets.len() - 1];
        let x = &layer.x[..pieces.even_sets_for(last_a, &layer.x)];
        let y = &layer.y[..pieces.odd_sets_for(last_a, &layer.y)];
        let mut colours = Colours::new(pieces.size(), x, y, self.budget);
        for a in a_sets {
            colours.light.keep_list(a.lines);
            colours.dark.keep_list(!a.lines);
        }
        Group { id, x, y, colours }
    }

    /// The piece's subtotal, in twelfths.
    pub fn piece(&mut self, id: PieceId) -> Result<u128, Stopped> {
        let pieces = self.pieces;
        let (a_sets, b_sets) = pieces.rows(id);
        let b_sets = &b_sets[..pieces.odd_sets_for(a_sets[a_sets.len() - 1], b_sets)];
        let mut group = self.take_group(id);

        let mut subtotal = 0;
        for family in b_sets.chunks(self.budget.family_size(group.x.len() * group.y.len())) {
            let colours = &mut group.colours;
            colours.set_family(family, a_sets.len() > 1);
            for &a in a_sets.iter().filter(|&&a| pieces.odd_sets_for(a, family) > 0) {
                let x = &group.x[..pieces.even_sets_for(a, group.x)];
                let y = &group.y[..pieces.odd_sets_for(a, group.y)];
                subtotal += self.sum(colours, &Terms { a, family, x, y })?;
            }
        }
        self.group = Some(group);
        Ok(subtotal)
    }

    /// The weighted sum of the terms. It is below 12 × Q(32) < 12 × 32! < 2^122.
    fn sum(&mut self, colours: &mut Colours, terms: &Terms) -> Result<u128, Stopped> {
        let mut narrow = std::mem::take(&mut self.narrow);
        let sum = match self.sum_in(colours, &mut narrow, terms)? {
            Some(sum) => sum,
            None => self
                .sum_in(colours, &mut Tables::<u64>::default(), terms)?
                .expect("64-bit cells cannot fill up"),
        };
        self.narrow = narrow;
        Ok(sum)
    }

    /// The same, or `None` if `C` is too narrow.
    fn sum_in<C: Cell>(
        &mut self,
        colours: &mut Colours,
        Tables { light, dark }: &mut Tables<C>,
        &Terms { a, family, x, y }: &Terms,
    ) -> Result<Option<u128>, Stopped> {
        let (v, pieces) = (self.v, self.pieces);
        light.reset(x.len(), y.len(), family.len());
        dark.reset(y.len(), x.len(), family.len());
        colours.light.fill(v, a.lines, light, &mut self.join, self.control)?;
        colours.dark.fill(v, !a.lines, dark, &mut self.join, self.control)?;
        if v.enable(
            #[inline(always)]
            || light.overflowed() || dark.overflowed(),
        ) {
            return Ok(None);
        }

        let tied_y = y.partition_point(|&y| !pieces.ties(a, y))..y.len();
        let mut sum = 0;
        for (place, &b) in family[..pieces.odd_sets_for(a, family)].iter().enumerate() {
            let ties = u32::from(pieces.ties(a, b));
            let products = v.enable(
                #[inline(always)]
                || light.products(dark, place),
            );
            for (i, (&x, all)) in x.iter().zip(products).enumerate() {
                let product = |j| light.get(i, j, place).times(dark.get(j, i, place)).into();
                let tied: u128 = tied_y.clone().map(product).sum();
                sum += (all.into() - tied) * u128::from(pieces.weight(a, x, ties));
                sum += tied * u128::from(pieces.weight(a, x, ties + 1));
            }
        }
        Ok(Some(sum))
    }
}

/// The terms with this A, and any of these B's, X's and Y's.
struct Terms<'a> {
    a: Set,
    family: &'a [Set],
    x: &'a [Set],
    y: &'a [Set],
}

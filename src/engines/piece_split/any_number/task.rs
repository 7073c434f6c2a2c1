//! Computes the terms whose leading class has the rows A.
//!
//! ```text
//! dark[B'][X'][Y'] = the other colour's placements that avoid the rows A, by their other lines
//! for B:
//!     light[Y][X] = the leader's colour's placements on the rows A and B, by their columns
//!     for X', for Y':
//!         U = the sum of light[Y][X] over the X that avoid X' and the Y that avoid Y'
//!         W = the sum of dark[B'][X'][Y'] over the B' that avoid B
//!         count += U × W
//! ```
//!
//! The dark tables take nearly all the memory, so a part has those of only some Y'.

use std::array::from_fn;
use std::collections::BTreeSet;

use bytemuck::cast_slice;

use super::join::{LANES, Slices, placements};
use super::terms::{Layer, Term, mirrored, up_to_mirror};
use crate::base::simd::Vectors;
use crate::base::{Control, memory};
use crate::engines::piece_split::board::{Board, Class};
use crate::engines::piece_split::cells::{Cells, fitting};
use crate::engines::piece_split::lines::{self, Lines};
use crate::model::{Error, MAX_SIDE, Symmetry};

/// The placements with each number of pieces.
type Counts = [u128; MAX_SIDE + 1];

/// The B's that are multiplied together, since neighbours read many of the same dark cells.
pub const BATCH: usize = 16;

/// The dark tables of some Y' that have one size, and as many mirror images.
struct Share {
    y: usize,
    images: u32,
    labels: Vec<Lines>,
    groups: usize,
    /// For each number x: the cells by B', group and X', and a bound on any W.
    tables: Vec<(Vec<Cells>, u64)>,
}

/// Up to `LANES` of a share's Y', with the terms that they have for one size of B.
struct Group<'a> {
    share: &'a Share,
    index: usize,
    terms: Vec<Term>,
    /// For each Y', the Y that avoid it.
    partners: Vec<Vec<u16>>,
}

pub struct Worker<'a, V> {
    v: V,
    layer: &'a Layer,
    board: &'a Board,
    /// The leader's class, and those that share its rows, its columns and its colour.
    classes: [Class; 4],
    /// For each size, the sets of B and B', of X and X', and of Y and Y'.
    sets: [Vec<Vec<Lines>>; 3],
    /// The bytes that the dark tables may take.
    budget: usize,
    control: &'a Control,
}

impl<'a, V: Vectors> Worker<'a, V> {
    pub fn new(
        v: V,
        board: &'a Board,
        layer: &'a Layer,
        budget: usize,
        control: &'a Control,
    ) -> Self {
        let (row, column) = (layer.class / 2, layer.class % 2);
        let sets = [board.rows(1 - row), board.columns(column), board.columns(1 - column)]
            .map(|all| (0..=layer.size).map(|size| lines::subsets(all, size)).collect());
        let classes = from_fn(|flip| board.class(layer.class ^ flip));
        Self { v, layer, board, classes, sets, budget, control }
    }

    /// The placements with each number of pieces, in which the leader has the rows `a`.
    pub fn count(&self, a: Lines) -> Result<Counts, Error> {
        let Self { v, layer, board, classes, sets: [rows, x_sets, y_sets], control, .. } = self;
        let found = placements(&classes[0], &[a], &x_sets[layer.size], control)?;
        let (light, mut counts) = (Slices::new(*v, &found, &classes[3])?, [0; MAX_SIDE + 1]);
        if found.is_empty() {
            return Ok(counts);
        }
        drop(found);
        let mirror = mirrored(board, Symmetry::MIRRORS[0], board.shape.width, 1 - layer.class % 2);
        let (mut part, mut bytes) = (Vec::new(), 0);
        for y in self.sizes(|term| Some(term.y)) {
            let x_sizes = self.sizes(|term| (term.y == y).then_some(term.x));
            let cells = x_sizes.iter().map(|&x| rows[x].len() * x_sets[x].len()).sum::<usize>();
            let label_bytes = cells.saturating_mul(size_of::<u32>());
            let most_labels = (self.budget / label_bytes / V::BYTES).max(1) * V::BYTES;
            let other_rows = lines::subsets(board.rows(layer.class / 2) & !a, y);
            for images in [1, 2] {
                let kept = up_to_mirror(y_sets[y].clone(), mirror).filter(|set| set.1 == images);
                let kept = Vec::from_iter(kept.map(|set| set.0));
                if kept.is_empty() {
                    continue;
                }
                for some in
                    placements(&classes[1], &other_rows, &kept, control)?.chunks(most_labels)
                {
                    let more = label_bytes.saturating_mul(some.len().next_multiple_of(V::BYTES));
                    if more > self.budget.saturating_sub(bytes) {
                        self.multiply(&light, &std::mem::take(&mut part), &mut counts)?;
                        bytes = 0;
                    }
                    bytes += more;
                    let slices = Slices::new(*v, some, &classes[2])?;
                    let tables = self.dark_tables(&slices, &x_sizes)?;
                    part.push(Share {
                        y,
                        images,
                        groups: slices.groups(),
                        labels: slices.labels,
                        tables,
                    });
                }
            }
        }
        self.multiply(&light, &part, &mut counts)?;
        Ok(counts)
    }

    fn sizes(&self, size: impl Fn(&Term) -> Option<usize>) -> BTreeSet<usize> {
        self.layer.terms.iter().filter_map(size).collect()
    }

    fn dark_tables(
        &self,
        slices: &Slices<V>,
        x_sizes: &BTreeSet<usize>,
    ) -> Result<Vec<(Vec<Cells>, u64)>, Error> {
        let mut tables = vec![(Vec::new(), 0_u64); self.layer.size + 1];
        for &x in x_sizes {
            let (rows, columns, (table, bound)) =
                (&self.sets[0][x], &self.sets[1][x], &mut tables[x]);
            let (each, places) = (slices.groups() * columns.len(), lines::places(columns));
            *table = memory::zeroed(rows.len().saturating_mul(each))?;
            for (&rows, cells) in rows.iter().zip(table.chunks_mut(each)) {
                self.control.check()?;
                *bound = bound.saturating_add(slices.join(self.v, rows, &places, cells));
            }
            fitting::<u32>(*bound)?;
        }
        Ok(tables)
    }

    /// Adds the terms whose Y' are in `part` to `counts`.
    fn multiply(
        &self,
        light: &Slices<V>,
        part: &[Share],
        counts: &mut Counts,
    ) -> Result<(), Error> {
        let Self { v, layer, sets: [rows, x_sets, y_sets], .. } = self;
        let is_in_part = |term: &Term| part.iter().any(|share| share.y == term.y);
        let mut x_partners = vec![Vec::new(); layer.size + 1];
        for x in self.sizes(|term| is_in_part(term).then_some(term.x)) {
            x_partners[x] = lines::disjoint(&x_sets[x], &light.labels);
        }
        let lanes = light.groups() * LANES;
        for b in self.sizes(|term| is_in_part(term).then_some(term.b)) {
            let groups = self.groups(part, b);
            let mut by_x = memory::zeroed(BATCH.min(rows[b].len()) * groups.len() * lanes)?;
            let (mut table, places) =
                (memory::zeroed(light.groups() * y_sets[b].len())?, lines::places(&y_sets[b]));
            for batch in rows[b].chunks(BATCH) {
                // For each B that has any placement: its sums over Y, a bound on U, and the B' that avoid it.
                let mut summed = Vec::new();
                for (&b_rows, by_x) in batch.iter().zip(by_x.chunks_mut(groups.len() * lanes)) {
                    let most_u = self.light_table(light, b_rows, &places, &mut table)?;
                    if most_u > 0 {
                        for (group, by_x) in groups.iter().zip(by_x.chunks_mut(lanes)) {
                            avoid_columns(*v, &table, &group.partners, by_x);
                        }
                        let partners =
                            rows.iter().flat_map(|sets| lines::disjoint(&[b_rows], sets));
                        summed.push((&*by_x, most_u, Vec::from_iter(partners)));
                    }
                }
                for (place, Group { share, index, terms, .. }) in groups.iter().enumerate() {
                    self.control.check()?;
                    for &Term { x, y, images, .. } in terms {
                        let ((dark, most_w), columns) = (&share.tables[x], x_sets[x].len());
                        let dark = (&dark[index * columns..], share.groups * columns);
                        for (by_x, most_u, partners) in &summed {
                            fitting::<u64>(u128::from(most_u * most_w) * columns as u128)?;
                            let light = (&by_x[place * lanes..][..lanes], &x_partners[x][..]);
                            let sum = product(*v, light, dark, &partners[x]);
                            counts[layer.size + b + x + y] +=
                                sum * u128::from(images * share.images);
                        }
                    }
                }
            }
        }
        Ok(())
    }

    /// The groups of `part` that have a term with `b` pieces.
    fn groups<'p>(&self, part: &'p [Share], b: usize) -> Vec<Group<'p>> {
        let mut groups = Vec::new();
        for share in part {
            let terms = self.layer.terms.iter().filter(|term| (term.b, term.y) == (b, share.y));
            let terms = Vec::from_iter(terms.copied());
            for (index, labels) in
                share.labels.chunks(LANES).enumerate().filter(|_| !terms.is_empty())
            {
                let partners = lines::disjoint(labels, &self.sets[2][b]);
                groups.push(Group { share, index, terms: terms.clone(), partners });
            }
        }
        groups
    }

    /// Fills the `table` of one B. Gives the sum of its cells, which no U is greater than.
    fn light_table(
        &self,
        light: &Slices<V>,
        rows: Lines,
        places: &[u16],
        table: &mut [Cells],
    ) -> Result<u64, Error> {
        self.control.check()?;
        table.fill(Cells::default());
        fitting::<u32>(light.join(self.v, rows, places, table))?;
        let sum: u64 = self.v.enable(
            #[inline(always)]
            || cast_slice::<Cells, u32>(table).iter().map(|&cell| u64::from(cell)).sum(),
        );
        fitting::<u32>(sum).map(|_| sum)
    }
}

/// Sums the light `table` over the Y that avoid each of some Y', which become the lanes of `by_x`.
fn avoid_columns<V: Vectors>(v: V, table: &[Cells], partners: &[Vec<u16>], by_x: &mut [Cells]) {
    let by_y = table.chunks(table.len() * LANES / by_x.len());
    v.enable(
        #[inline(always)]
        || {
            for (by_y, by_x) in by_y.zip(by_x.chunks_exact_mut(LANES)) {
                let mut sums = [Cells::default(); LANES];
                for (sum, partners) in sums.iter_mut().zip(partners) {
                    *sum = sum_of(by_y, partners, 1);
                }
                for (x, cells) in by_x.iter_mut().enumerate() {
                    cells.0 = from_fn(|lane| sums[lane][x]);
                }
            }
        },
    );
}

/// The sum of U × W over every X' and one group of Y'. The dark cells of each B' are `stride` apart.
fn product<V: Vectors>(
    v: V,
    (by_x, x_partners): (&[Cells], &[Vec<u16>]),
    (dark, stride): (&[Cells], usize),
    row_partners: &[u16],
) -> u128 {
    v.enable(
        #[inline(always)]
        || {
            (0..by_x.len()).for_each(|place| v.prefetch(by_x, place));
            let mut sums = [0_u64; LANES];
            for (place, partners) in x_partners.iter().enumerate() {
                let (u, w) =
                    (sum_of(by_x, partners, 1), sum_of(&dark[place..], row_partners, stride));
                for lane in 0..LANES {
                    sums[lane] += u64::from(u[lane]) * u64::from(w[lane]);
                }
            }
            sums.into_iter().map(u128::from).sum()
        },
    )
}

#[inline(always)]
fn sum_of(cells: &[Cells], places: &[u16], stride: usize) -> Cells {
    let mut sum = Cells::default();
    for &place in places {
        let cells = &cells[usize::from(place) * stride];
        for lane in 0..LANES {
            sum[lane] += cells[lane];
        }
    }
    sum
}

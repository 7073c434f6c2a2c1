//! Computes the terms that have one A.
//!
//! ```text
//! for 32 Y's:  dark[B][X][Y] = the dark lists of B and X, summed in the table of A and Y
//! for 32 X's:  light[B][Y][X] = the light lists of B and Y, summed in the table of A and X
//!              total += the sum of light × dark
//! ```
//!
//! The lists do not depend on A, so a thread keeps them from task to task. If they and the dark
//! cells outgrow the budget, a part has only some B's.

use std::ops::Range;

use bytemuck::cast_ref;

use super::avoiding::{Avoiding, Scratch};
use super::diagonals::{Diagonals, LANES, Numbering, Weighted};
use super::lists::{Lanes, Lists, Selection};
use super::terms::{Choices, Layer, Reach};
use crate::base::Control;
use crate::base::simd::Vectors;
use crate::engines::piece_split::board::{Board, Class};
use crate::engines::piece_split::lines::{self, Lines};
use crate::model::Error;

/// One colour. Its class on even rows is tabled, and its class on odd rows is listed.
struct Colour {
    tabled: Class,
    listed: Class,
    /// The lines of its pieces, for each choice of the light ones.
    tabled_columns: Vec<Lines>,
    listed_rows: Vec<Lines>,
    listed_columns: Vec<Lines>,
    diagonals: Diagonals,
    scratch: Scratch,
    table: Avoiding,
    lists: Lists,
}

impl Colour {
    fn new(
        board: &Board,
        [tabled, listed]: [usize; 2],
        sets: [Vec<Lines>; 3],
    ) -> Result<Self, Error> {
        let [tabled_columns, listed_rows, listed_columns] = sets;
        let sizes = [&tabled_columns, &listed_columns].map(|sets| lines::len(sets[0]));
        let diagonals = (board.shape.height + board.shape.width - tabled) / 2;
        Ok(Self {
            tabled: board.class(tabled),
            listed: board.class(listed),
            tabled_columns,
            listed_rows,
            listed_columns,
            diagonals: Diagonals::new(diagonals, sizes[1]),
            scratch: Scratch::new(diagonals, sizes[0].max(sizes[1]))?,
            table: Avoiding::default(),
            lists: Lists::default(),
        })
    }

    /// Makes the `cells` of the selected lists, with a lane for each of these `choices` of columns.
    fn fill<V: Vectors>(
        &mut self,
        v: V,
        (catalogue, choices): (&[Vec<Weighted>], &Range<usize>),
        selection: &Selection,
        cells: &mut Vec<Lanes>,
        control: &Control,
    ) -> Result<(), Error> {
        let columns = self.tabled_columns[choices.clone()].iter();
        let lanes = Vec::from_iter(columns.map(|&columns| &catalogue[columns as usize][..]));
        self.scratch.fill(v, &lanes, &self.diagonals, &mut self.table, control)?;
        self.lists.fill(v, selection, (&self.table, &self.diagonals), cells, control)
    }
}

pub struct Worker<'a, V> {
    v: V,
    layer: &'a Layer,
    is_bare: bool,
    numbering: Numbering,
    light: Colour,
    dark: Colour,
    /// The most B's in a part, and those that the lists are for.
    part_rows: usize,
    listed: Range<usize>,
    light_cells: Vec<Lanes>,
    /// For each `LANES` of the Y's.
    dark_cells: Vec<Vec<Lanes>>,
    control: &'a Control,
}

impl<'a, V: Vectors> Worker<'a, V> {
    pub fn new(
        v: V,
        board: &Board,
        layer: &'a Layer,
        part_rows: usize,
        control: &'a Control,
    ) -> Result<Self, Error> {
        let Layer { b, x, y, .. } = layer;
        let others = |choices: &Choices| choices.sets.iter().map(|set| choices.all - set).collect();
        Ok(Self {
            v,
            layer,
            is_bare: board.bare_side().is_some(),
            numbering: Numbering::new((board.shape.height + board.shape.width) / 2)?,
            light: Colour::new(board, [0, 3], [x, b, y].map(|choices| choices.sets.clone()))?,
            dark: Colour::new(board, [1, 2], [y, b, x].map(others))?,
            part_rows,
            listed: 0..0,
            light_cells: Vec::new(),
            dark_cells: Vec::new(),
            control,
        })
    }

    /// The twelfths of a solution in the terms of each of these A's.
    pub fn count(&mut self, a_sets: &[Lines]) -> Result<Vec<u128>, Error> {
        let mut twelfths = vec![0; a_sets.len()];
        for rows in ranges(self.layer.b.sets.len(), self.part_rows) {
            for (&a, twelfths) in a_sets.iter().zip(&mut twelfths) {
                if rows.start < self.layer.reach(a)[0].end {
                    self.list(&rows)?;
                    *twelfths += self.part(a)?;
                }
            }
        }
        Ok(twelfths)
    }

    fn list(&mut self, rows: &Range<usize>) -> Result<(), Error> {
        if self.listed != *rows {
            (self.light.lists, self.dark.lists, self.light_cells, self.dark_cells) =
                Default::default();
            for Colour { listed, listed_rows, listed_columns, lists, .. } in
                [&mut self.dark, &mut self.light]
            {
                let lines = (&listed_rows[rows.clone()], &listed_columns[..]);
                *lists = Lists::new(listed, lines, self.is_bare, &self.numbering, self.control)?;
            }
            self.listed = rows.clone();
        }
        Ok(())
    }

    /// The terms of `a` with the B's that are listed.
    fn part(&mut self, a: Lines) -> Result<u128, Error> {
        let Self {
            v, layer, numbering, light, dark, listed, light_cells, dark_cells, control, ..
        } = self;
        let [b, x, y] = layer.reach(a);
        let rows = listed.start..listed.end.min(b.end);
        let (of_light, of_dark) =
            (light.lists.select(rows.len(), y.end)?, dark.lists.select(rows.len(), x.end)?);

        let catalogue = numbering.catalogue(&dark.tabled, layer.a.all - a, layer.y.all, control)?;
        dark_cells.resize_with(layer.y.sets.len().div_ceil(LANES), Vec::new);
        for (y_sets, cells) in ranges(y.end, LANES).zip(&mut *dark_cells) {
            dark.fill(*v, (&catalogue, &y_sets), &of_dark, cells, control)?;
        }
        let (catalogue, mut twelfths) =
            (numbering.catalogue(&light.tabled, a, layer.x.all, control)?, 0);
        for x_sets in ranges(x.end, LANES) {
            light.fill(*v, (&catalogue, &x_sets), &of_light, light_cells, control)?;
            for (y_sets, dark_cells) in ranges(y.end, LANES).zip(&*dark_cells) {
                control.check()?;
                let sides = [(&*light_cells, &of_light, &y_sets), (dark_cells, &of_dark, &x_sets)];
                for (index, row) in rows.clone().enumerate() {
                    let cells = sides.map(|side| gathered(*v, side, index));
                    for (x_tie, x_lanes) in by_tie(&x_sets, x) {
                        for (y_tie, y_lanes) in by_tie(&y_sets, y) {
                            let weight = layer.weight(usize::from(row >= b.below) + x_tie + y_tie);
                            twelfths += weight * product(&cells, x_lanes.clone(), y_lanes);
                        }
                    }
                }
            }
        }
        Ok(twelfths)
    }
}

/// The numbers below `end`, up to `most` at a time.
fn ranges(end: usize, most: usize) -> impl Iterator<Item = Range<usize>> {
    (0..end).step_by(most).map(move |first| first..end.min(first + most))
}

/// The cells of one `row` of a selection, with some `choices` of columns. They are scattered, so
/// those of the next row are asked for now.
fn gathered<'a, V: Vectors>(
    v: V,
    (cells, selection, choices): (&'a Vec<Lanes>, &Selection, &Range<usize>),
    row: usize,
) -> [&'a [u32; LANES]; LANES] {
    for &place in selection.places.get(row + 1).map_or(&[][..], |next| &next[choices.clone()]) {
        (0..2).for_each(|half| v.prefetch(cells.as_flattened(), 2 * place as usize + half));
    }
    let places = &selection.places[row][choices.clone()];
    std::array::from_fn(|lane| {
        places.get(lane).map_or(&[0; LANES], |&it| cast_ref(&cells[it as usize]))
    })
}

/// The lanes of some `choices` that rank below A, numbered 0, and those that tie, numbered 1.
fn by_tie(choices: &Range<usize>, reach: Reach) -> impl Iterator<Item = (usize, Range<usize>)> {
    let below = reach.below.clamp(choices.start, choices.end) - choices.start;
    [0..below, below..choices.len()].into_iter().enumerate().filter(|(_, lanes)| !lanes.is_empty())
}

fn product(
    [light, dark]: &[[&[u32; LANES]; LANES]; 2],
    x_lanes: Range<usize>,
    y_lanes: Range<usize>,
) -> u128 {
    let of_x = |x: usize| {
        let pairs = light[y_lanes.clone()].iter().zip(&dark[x][y_lanes.clone()]);
        pairs.map(|(light, &dark)| u128::from(u64::from(light[x]) * u64::from(dark))).sum::<u128>()
    };
    x_lanes.map(of_x).sum()
}

//! Whether the edges of a screenshot may have taken a row and a column off the board.

use std::ops::Range;

use super::Grid;
use crate::formats::screenshot::lattice::Lattice;
use crate::formats::screenshot::pixels::{luma, median_colour, spread};

/// The part of an outer square that a crop may take, where nothing else shows the board's size.
const MOST_SHAVED: f32 = 0.1;
/// The most that the brightness of a border varies along it.
const BORDER_NOISE: f32 = 36.0;

impl Grid<'_> {
    /// Whether the lines are seen to end on two opposite sides, so that the size is certain.
    pub fn is_whole(&self) -> bool {
        let has_margins = |axis: usize| {
            let Range { start, end } = self.strips[axis];
            !self.is_cut[axis] && self.shows(axis, start - 1) && self.shows(axis, end)
        };
        has_margins(0) || has_margins(1)
    }

    /// Whether each side has a margin, or is cropped as one would crop it at the board's border.
    pub(super) fn is_cropped_neatly(&self) -> bool {
        let is_neat = |axis: usize, line: i32, beyond: i32, edge: f32| {
            let Lattice { origin, pitch, .. } = self.lattice;
            let outwards = if beyond < line { -1.0 } else { 1.0 };
            let spare = outwards * (edge - origin[axis] - line as f32 * pitch[axis]);
            self.shows(axis, beyond)
                || (-MOST_SHAVED * pitch[axis]..1.0).contains(&spare)
                || spare > 0.0 && self.is_even_at(axis, edge)
        };
        (0..2).all(|axis| {
            let (Range { start, end }, extent) = (self.strips[axis].clone(), self.pixels.extent());
            !self.is_cut[axis]
                && is_neat(axis, start, start - 1, 0.0)
                && is_neat(axis, end, end, extent[axis])
        })
    }

    /// Whether an edge of the picture has one colour along the board, as a border has.
    fn is_even_at(&self, axis: usize, edge: f32) -> bool {
        let Range { start, end } = self.strips[1 - axis];
        let places = spread(start as f32 + 0.5, end as f32 - 0.5, 4096);
        let colours = Vec::from_iter(places.map(|place| {
            let mut point = self.lattice.point([place; 2]);
            point[axis] = edge;
            self.pixels.at(point)
        }));
        let usual = luma(median_colour(&colours));
        colours.into_iter().all(|colour| (luma(colour) - usual).abs() < BORDER_NOISE)
    }
}

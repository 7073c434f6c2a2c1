//! The board in a screenshot: the part of a lattice along which lines are drawn.

mod crop;
mod find;

use std::array::from_fn;
use std::ops::Range;

use super::lattice::Lattice;
use super::pixels::{Colour, Pixels, Point, mean, spread};

/// How far a line may lie from where the lattice has it, in squares.
const REACH: f32 = 0.14;

/// A *strip* is a column of squares along axis 0, and a row along axis 1.
pub struct Grid<'a> {
    pixels: &'a Pixels,
    lattice: Lattice,
    strips: [Range<i32>; 2],
    /// For each axis, whether the lines go on into a strip that the edge of the picture cuts.
    is_cut: [bool; 2],
}

/// The side between two squares.
pub struct Side {
    pub squares: [usize; 2],
    /// The axis and the number of the line that it is part of.
    pub line: (usize, i32),
    /// The colours met on the way from the first square to the second, at three places.
    pub sections: [Vec<Colour>; 3],
}

impl Grid<'_> {
    /// The part of a strip's width that is in the picture, from 0 to 1.
    fn in_view(&self, axis: usize, strip: i32) -> Range<f32> {
        let Lattice { origin, pitch, .. } = self.lattice;
        let place =
            |pixel: f32| ((pixel - origin[axis]) / pitch[axis] - strip as f32).clamp(0.0, 1.0);
        place(0.0)..place(self.pixels.extent()[axis])
    }

    /// Whether the picture has more of a strip than the border of the board could take up.
    fn shows(&self, axis: usize, strip: i32) -> bool {
        let seen = self.in_view(axis, strip);
        (seen.end - seen.start - REACH) * self.lattice.pitch[axis] > 1.0
    }

    /// The colours met in crossing a line along `axis`, pixel by pixel. Each is the mean over a
    /// stretch of the line.
    fn section(&self, axis: usize, line: f32, stretch: Range<f32>) -> Vec<Colour> {
        let Lattice { origin, pitch, .. } = self.lattice;
        let reach = (REACH * pitch[axis]).round().max(2.0) as i32;
        let middle = origin[axis] + line * pitch[axis];
        let along = spread(stretch.start, stretch.end, 11)
            .map(|it| origin[1 - axis] + it * pitch[1 - axis]);
        let colour = |offset: i32| {
            let across = middle + offset as f32 + 0.5;
            let point = |along| if axis == 0 { [across, along] } else { [along, across] };
            mean(along.clone().map(|along| self.pixels.at(point(along))))
        };
        (-reach..reach).map(colour).collect()
    }

    pub fn size(&self) -> usize {
        self.strips[1].len()
    }

    /// The shorter side of a square, in pixels.
    pub fn pitch(&self) -> f32 {
        self.lattice.pitch[0].min(self.lattice.pitch[1])
    }

    /// The top left corner of a square, in squares of the lattice. Squares go in reading order.
    fn corner(&self, square: usize) -> Point {
        let index = [square % self.size(), square / self.size()];
        from_fn(|axis| self.strips[axis].start as f32 + index[axis] as f32)
    }

    /// The colour at a place in a square, which goes from 0 to 1 each way.
    pub fn colour(&self, square: usize, place: Point) -> Colour {
        let corner = self.corner(square);
        self.pixels.at(self.lattice.point(from_fn(|axis| corner[axis] + place[axis])))
    }

    /// The sides that two squares share.
    pub fn sides(&self) -> Vec<Side> {
        let size = self.size();
        let side = |axis: usize, squares: [usize; 2]| {
            let corner = self.corner(squares[1]);
            let section = |from: f32| self.section(axis, corner[axis], from..from + 0.2);
            let sections = [0.2, 0.4, 0.6].map(|from| section(corner[1 - axis] + from));
            Side { squares, line: (axis, corner[axis] as i32), sections }
        };
        let upright = (0..size * size).filter(|it| it % size > 0).map(|it| side(0, [it - 1, it]));
        upright.chain((size..size * size).map(|it| side(1, [it - size, it]))).collect()
    }
}

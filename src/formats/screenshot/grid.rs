//! Finds the board: the part of a lattice along which lines are drawn.
//!
//! Only the inner lines count. A crop may cut the border off, and a dark theme hides it.

use std::array::from_fn;
use std::cmp::Reverse;
use std::ops::Range;

use super::lattice::{Lattice, lattices};
use super::patches::at_each_scale;
use super::pixels::{Colour, Pixels, Point, distance, luma, mean, median, median_colour, spread};

/// The smallest puzzle with a solution, beside that of one square.
const SMALLEST_SIZE: usize = 4;
const LARGEST_SIZE: usize = 32;
/// In pixels. In smaller squares, the walls and the marks run together.
const SMALLEST_PITCH: f32 = 12.0;
/// How far a line may lie from where the lattice has it, in squares.
const REACH: f32 = 0.14;
/// The least distance in colour between a line and the squares beside it.
const FAINTEST_LINE: f32 = 12.0;
/// The part of an outer square that must be in the picture.
const LEAST_IN_VIEW: f32 = 0.7;
/// The part of an outer square that a crop may take, where nothing else shows the board's size.
const MOST_SHAVED: f32 = 0.1;

/// A *strip* is a column of squares along axis 0, and a row along axis 1.
pub struct Grid<'a> {
    pixels: &'a Pixels,
    lattice: Lattice,
    strips: [Range<i32>; 2],
    /// For each axis, whether the lines go on into a strip that the edge of the picture cuts.
    is_cut: [bool; 2],
}

impl<'a> Grid<'a> {
    /// The one board of a screenshot. Much smaller ones, as in a game's instructions, do not count.
    pub fn find(pixels: &'a Pixels) -> Result<Self, String> {
        let mut all = Vec::from_iter(at_each_scale(pixels).into_iter().flat_map(lattices));
        all.sort_by_key(|lattice| Reverse(lattice.seen.len()));
        let mut grids = Vec::<Self>::new();
        for lattice in all {
            let middle = middle(&lattice).map(|index| index as f32 + 0.5);
            if !grids.iter().any(|grid| grid.covers(lattice.point(middle))) {
                let grid = Self::traced(pixels, lattice);
                grids.extend(grid.strips.iter().all(|it| it.len() > 2).then_some(grid));
            }
        }
        grids.sort_by(|a, b| b.area().total_cmp(&a.area()));
        let largest = grids.first().ok_or(
            "found no board; it needs straight grid lines, as in a screenshot and not a photo",
        )?;
        let (least, fault) = (largest.area() / 2.0, largest.fault());
        grids.retain(|grid| grid.area() >= least && grid.fault().is_none());
        match grids.len() {
            0 => Err(fault.unwrap_or_default()),
            1 => Ok(grids.remove(0)),
            boards => Err(format!("found {boards} boards; crop the picture to one")),
        }
    }

    /// Follows the lines outwards from the middle of the patches.
    fn traced(pixels: &'a Pixels, lattice: Lattice) -> Self {
        let middle = middle(&lattice);
        let strips = middle.map(|index| index - 1..index + 2);
        let mut grid = Self { pixels, lattice, strips, is_cut: [false; 2] };
        // The first pass has few lines to go by.
        for axis in [0, 1, 0, 1] {
            let count = |step: i32| {
                let strips = (1..=4 * LARGEST_SIZE as i32).map(|far| middle[axis] + step * far);
                strips.take_while(|&strip| grid.has_lines_in(axis, strip)).count() as i32
            };
            let lined = middle[axis] - count(-1)..middle[axis] + count(1) + 1;
            let is_lost = |strip| {
                let seen = grid.in_view(axis, strip);
                i32::from(seen.end - seen.start < LEAST_IN_VIEW)
            };
            let whole = lined.start + is_lost(lined.start)..lined.end - is_lost(lined.end - 1);
            (grid.is_cut[axis], grid.strips[axis]) = (whole != lined, whole);
        }
        grid
    }

    /// The part of a strip's width that is in the picture, from 0 to 1.
    fn in_view(&self, axis: usize, strip: i32) -> Range<f32> {
        let Lattice { origin, pitch, .. } = self.lattice;
        let place =
            |pixel: f32| ((pixel - origin[axis]) / pitch[axis] - strip as f32).clamp(0.0, 1.0);
        place(0.0)..place(self.pixels.extent()[axis])
    }

    /// Whether most of the inner lines that cross a strip are drawn all the way across it.
    fn has_lines_in(&self, axis: usize, strip: i32) -> bool {
        let Range { start, end } = self.in_view(axis, strip);
        // The ends of a line are hidden by those that it crosses.
        let margin = (end - start) * REACH;
        let (start, third) = (strip as f32 + start + margin, (end - start - 2.0 * margin) / 3.0);
        let is_drawn = |&line: &i32| {
            let thirds = [0.0, 1.0, 2.0].map(|part| start + part * third);
            is_line(thirds.map(|from| self.section(1 - axis, line as f32, from..from + third)))
        };
        let lines = self.strips[1 - axis].clone().skip(1);
        self.shows(axis, strip) && 3 * lines.clone().filter(is_drawn).count() > 2 * lines.len()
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
            mean(
                along
                    .clone()
                    .map(|it| self.pixels.at(if axis == 0 { [across, it] } else { [it, across] })),
            )
        };
        (-reach..reach).map(colour).collect()
    }

    fn covers(&self, point: Point) -> bool {
        let corners = [0, 1].map(|end| {
            self.lattice
                .point(from_fn(|axis| [self.strips[axis].start, self.strips[axis].end][end] as f32))
        });
        (0..2).all(|axis| (corners[0][axis]..corners[1][axis]).contains(&point[axis]))
    }

    fn area(&self) -> f32 {
        (0..2).map(|axis| self.strips[axis].len() as f32 * self.lattice.pitch[axis]).product()
    }

    /// Why this is no board that can be read.
    fn fault(&self) -> Option<String> {
        let (columns, rows, pitch) = (self.strips[0].len(), self.size(), self.pitch());
        Some(
            if !self.is_whole() && !self.is_cropped_neatly()
                || rows != columns && self.is_cut != [false; 2]
            {
                "the edge of the picture cuts the board off; take a screenshot of all of it".into()
            } else if rows != columns {
                format!(
                    "found a grid of {rows} rows and {columns} columns, and a board is square; \
                 is a part of it hidden or cut off?"
                )
            } else if !(SMALLEST_SIZE..=LARGEST_SIZE).contains(&rows) {
                format!(
                    "found a grid of {rows} x {rows}, and a board in a picture must have from \
                 {SMALLEST_SIZE} to {LARGEST_SIZE} rows"
                )
            } else if pitch < SMALLEST_PITCH {
                format!(
                    "the squares are {} pixels wide, and need at least {SMALLEST_PITCH}; \
                 zoom in, and take another screenshot",
                    pitch.floor()
                )
            } else {
                return None;
            },
        )
    }

    pub fn size(&self) -> usize {
        self.strips[1].len()
    }

    /// The shorter side of a square, in pixels.
    pub fn pitch(&self) -> f32 {
        self.lattice.pitch[0].min(self.lattice.pitch[1])
    }

    /// Whether the lines are seen to end on two opposite sides, so that the size is certain.
    pub fn is_whole(&self) -> bool {
        let has_margins = |axis: usize| {
            let Range { start, end } = self.strips[axis];
            !self.is_cut[axis] && self.shows(axis, start - 1) && self.shows(axis, end)
        };
        has_margins(0) || has_margins(1)
    }

    /// Whether each side has a margin, or is cropped as one would crop it at the board's border.
    fn is_cropped_neatly(&self) -> bool {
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
        colours.into_iter().all(|colour| (luma(colour) - usual).abs() < 3.0 * FAINTEST_LINE)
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

    /// The colours met in crossing into a square along `axis`, through a `stretch` of its side.
    pub fn side(&self, square: usize, axis: usize, stretch: Range<f32>) -> Vec<Colour> {
        let corner = self.corner(square);
        let start = corner[1 - axis];
        self.section(axis, corner[axis], start + stretch.start..start + stretch.end)
    }
}

/// Whether sections through three stretches all meet a line, at one place and of one strength.
/// Those through a caption do not.
fn is_line(sections: [Vec<Colour>; 3]) -> bool {
    (1..sections[0].len()).any(|at| {
        let contrasts = sections.each_ref().map(|section| distance(section[at], section[0]));
        let strongest = contrasts.into_iter().fold(0.0, f32::max);
        contrasts.iter().all(|&contrast| contrast > FAINTEST_LINE.max(0.4 * strongest))
    })
}

fn middle(lattice: &Lattice) -> [i32; 2] {
    from_fn(|axis| median(lattice.seen.iter().map(|index| index[axis] as f32)) as i32)
}

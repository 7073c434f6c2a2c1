//! Finds the board. Only its inner lines count, since a crop may cut its border off, and a dark
//! theme hides it.

use std::array::from_fn;
use std::cmp::Reverse;
use std::ops::Range;

use super::{Grid, REACH};
use crate::formats::screenshot::lattice::{Lattice, lattices};
use crate::formats::screenshot::patches::at_each_scale;
use crate::formats::screenshot::pixels::{Colour, Pixels, Point, distance, median};

/// The smallest puzzle with a solution, beside that of one square.
const SMALLEST_SIZE: usize = 4;
const LARGEST_SIZE: usize = 32;
/// In pixels. In smaller squares, the walls and the marks run together.
const SMALLEST_PITCH: f32 = 12.0;
/// The least distance in colour between a line and the squares beside it.
const FAINTEST_LINE: f32 = 12.0;
/// The part of an outer square that must be in the picture.
const LEAST_IN_VIEW: f32 = 0.7;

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
        largest.require_board()?;
        let is_rival = |it: &&Self| it.area() >= largest.area() / 2.0 && it.require_board().is_ok();
        match grids.iter().filter(is_rival).count() {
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

    fn require_board(&self) -> Result<(), String> {
        let (columns, rows, pitch) = (self.strips[0].len(), self.size(), self.pitch().floor());
        let may_be_cut = !self.is_whole() && !self.is_cropped_neatly();
        Err(if may_be_cut || rows != columns && self.is_cut != [false; 2] {
            "the edge of the picture cuts the board off; take a screenshot of all of it".into()
        } else if rows != columns {
            format!(
                "found a grid of {rows} rows and {columns} columns, and a board is square; \
                 is a part of it hidden or cut off, or are some lines too faint?"
            )
        } else if !(SMALLEST_SIZE..=LARGEST_SIZE).contains(&rows) {
            format!(
                "found a grid of {rows} x {rows}, and a board in a picture must have from \
                 {SMALLEST_SIZE} to {LARGEST_SIZE} rows"
            )
        } else if pitch < SMALLEST_PITCH {
            format!(
                "the squares are {pitch} pixels wide, and need at least {SMALLEST_PITCH}; \
                 zoom in, and take another screenshot"
            )
        } else {
            return Ok(());
        })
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

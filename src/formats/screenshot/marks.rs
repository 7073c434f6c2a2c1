//! Tells what a player has put on a square, by its shape.

use super::grid::Grid;
use super::pixels::{Colour, Point, distance, luma, spread};
use crate::formats::sets::Sets;

/// The part of a square that is looked at, each way. The rest may be wall.
const WINDOW: f32 = 0.78;
/// A mark reaches within this distance of the middle. The name of a region, in a corner, does not.
const MIDDLE: f32 = 0.22;
/// Below the first contrast a square is empty, and above the second it has a mark.
const CONTRASTS: [f32; 2] = [20.0, 30.0];
/// The mean distances of ink from its middle, in squares.
const LARGEST_DOT: f32 = 0.1;
const SMALLEST_QUEEN: f32 = 0.115;
/// That distance in pixels, below which a mark has no shape to speak of.
const SMALLEST_SHAPE: f32 = 2.6;

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Empty,
    Cross,
    /// A small disc, which crosses a square out too.
    Dot,
    /// A cross or a dot of too few pixels to tell which.
    Speck,
    /// A crown, a star or a large disc.
    Star,
}

/// The mark on each square, or else the first square whose mark is unclear.
pub fn read(grid: &Grid, grounds: &[Colour]) -> Result<Vec<Mark>, usize> {
    let mark = |(square, &ground)| on_square(grid, square, ground).ok_or(square);
    let marks = grounds.iter().enumerate().map(mark).collect::<Result<Vec<_>, _>>()?;
    match marks.iter().position(|&mark| mark == Mark::Dot) {
        // Beside crosses, a dot may be a small queen.
        Some(dot) if marks.contains(&Mark::Cross) => Err(dot),
        // No player crosses out every square, so these are small letters or a pattern.
        _ if !marks.contains(&Mark::Empty) && !marks.contains(&Mark::Star) => Err(0),
        _ => Ok(marks),
    }
}

fn on_square(grid: &Grid, square: usize, ground: Colour) -> Option<Mark> {
    let side = (WINDOW * grid.pitch()).clamp(20.0, 64.0) as usize;
    let places = Vec::from_iter(spread(0.5 - WINDOW / 2.0, 0.5 + WINDOW / 2.0, side));
    let place = |index: usize| [places[index % side], places[index / side]];
    let contrasts = Vec::from_iter((0..side * side).map(|index| {
        let colour = grid.colour(square, place(index));
        // A JPEG keeps brightness better than hue.
        (luma(colour) - luma(ground)).abs().max(distance(colour, ground) / 3.0)
    }));
    let is_in_middle = |&index: &usize| place(index).iter().all(|it| (it - 0.5).abs() < MIDDLE);
    let middle = Vec::from_iter((0..side * side).filter(is_in_middle));
    let peak = middle.iter().map(|&index| contrasts[index]).fold(0.0, f32::max);
    if peak < CONTRASTS[1] {
        return (peak < CONTRASTS[0]).then_some(Mark::Empty);
    }

    // The mark is the ink in the middle, and all that hangs together with it.
    let is_ink = |index: usize| contrasts[index] > (0.35 * peak).clamp(CONTRASTS[0], 60.0);
    let (mut sets, mark) = (Sets::new(side * side + 1), side * side);
    for index in (0..side * side).filter(|&index| is_ink(index)) {
        let (x, y) = (index % side, index / side);
        let earlier = (y.saturating_sub(1)..=y)
            .flat_map(|y| (x.saturating_sub(1)..side.min(x + 2)).map(move |x| y * side + x));
        let others =
            earlier.filter(|&other| is_ink(other)).chain(is_in_middle(&index).then_some(mark));
        others.for_each(|other| _ = sets.join(index, other));
    }
    let inked =
        Vec::from_iter((0..side * side).filter(|&index| sets.root(index) == sets.root(mark)));
    let ink = inked.iter().map(|&index| (place(index), contrasts[index].min(0.6 * peak)));
    by_shape(&Vec::from_iter(ink), grid.pitch())
        .filter(|&it| it != Mark::Star || is_mirrored(&inked, &contrasts, side))
}

/// Whether nearly all of some ink has more across from it, as a queen's has and a pointer's has not.
fn is_mirrored(inked: &[usize], contrasts: &[f32], side: usize) -> bool {
    let columns = || inked.iter().map(|index| index % side);
    let twice_middle = columns().min().unwrap_or(0) + columns().max().unwrap_or(0);
    // A gold crown is lit from one side, so faint ink will do on the other.
    let has_image = |&&index: &&usize| {
        let (row, column) = (index / side, twice_middle - index % side);
        let mut near = column.saturating_sub(1)..side.min(column + 2);
        near.any(|column| contrasts[row * side + column] > CONTRASTS[0])
    };
    10 * inked.iter().filter(has_image).count() >= 9 * inked.len()
}

/// Judges a mark by the moments of its ink, on which a few stray pixels have little effect.
fn by_shape(ink: &[(Point, f32)], pitch: f32) -> Option<Mark> {
    let total: f32 = ink.iter().map(|it| it.1).sum();
    let average = |term: &dyn Fn(Point) -> f32| {
        ink.iter().map(|&(at, ink)| term(at) * ink).sum::<f32>() / total
    };
    let [x, y] = [0, 1].map(|axis| average(&|at| at[axis]));
    let reach = |at: Point| (at[0] - x).powi(2) + (at[1] - y).powi(2);
    let radius = average(&reach).sqrt();
    // From -1 to 1: how well the ink follows a wave around the middle, starting straight down.
    let wave = |turns: f32| {
        average(&|at| reach(at) * (turns * (at[0] - x).atan2(at[1] - y)).cos()) / radius.powi(2)
    };
    // The four arms of a cross lie between the axes, and a disc follows no wave.
    let arms = -wave(4.0);
    let is_round = [2.0, 3.0, 4.0, 5.0].into_iter().all(|turns| wave(turns).abs() < 0.2);
    if (x - 0.5).abs() > 0.07 || (y - 0.5).abs() > 0.14 {
        None
    } else if arms > 0.55 && wave(2.0).abs() < 0.3 {
        Some(Mark::Cross)
    } else if radius > SMALLEST_QUEEN {
        ((-0.35..0.45).contains(&arms) && wave(2.0).abs() < 0.6).then_some(Mark::Star)
    } else if radius > LARGEST_DOT {
        None
    } else if radius * pitch < SMALLEST_SHAPE {
        Some(Mark::Speck)
    } else if arms > 0.3 {
        Some(Mark::Cross)
    } else {
        is_round.then_some(Mark::Dot)
    }
}

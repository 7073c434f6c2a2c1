//! Tells what a player has put on a square, by its shape.

use super::grid::Grid;
use super::pixels::{Colour, Point, distance, luma, spread};
use super::sets::Sets;

/// The part of a square that is looked at, each way. The rest may be wall.
const WINDOW: f32 = 0.78;
/// A mark reaches within this distance of the middle. The name of a region, in a corner, does not.
const MIDDLE: f32 = 0.22;
/// Below the first contrast a square is empty, and above the second it has a mark.
const CONTRASTS: [f32; 2] = [20.0, 30.0];
/// The mean distances of ink from its middle, in squares. A small mark needs no shape, since it often has only a few pixels.
const LARGEST_DOT: f32 = 0.1;
const SMALLEST_QUEEN: f32 = 0.115;

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Empty,
    /// A cross or a dot.
    Cross,
    /// A crown, a star or a disc.
    Star,
}

/// The mark on a square of this `ground`, unless it is unclear.
pub fn read(grid: &Grid, square: usize, ground: Colour) -> Option<Mark> {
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
    let inked = (0..side * side).filter(|&index| sets.root(index) == sets.root(mark));
    by_shape(&Vec::from_iter(inked.map(|index| (place(index), contrasts[index].min(0.6 * peak)))))
}

/// Judges a mark by the moments of its ink, on which a few stray pixels have little effect.
fn by_shape(ink: &[(Point, f32)]) -> Option<Mark> {
    let total: f32 = ink.iter().map(|it| it.1).sum();
    let average = |term: &dyn Fn(Point) -> f32| {
        ink.iter().map(|&(at, ink)| term(at) * ink).sum::<f32>() / total
    };
    let [x, y] = [0, 1].map(|axis| average(&|at| at[axis]));
    let reach = |at: Point| (at[0] - x).powi(2) + (at[1] - y).powi(2);
    let radius = average(&reach).sqrt();
    // From -1 to 1: how well the ink follows a wave around the middle, starting straight down.
    let wave = |turns: f32, curve: fn(f32) -> f32| {
        average(&|at| reach(at) * curve(turns * (at[0] - x).atan2(at[1] - y))) / radius.powi(2)
    };
    // The four arms of a cross lie between the axes, and only a lopsided mark follows a sine.
    let arms = -wave(4.0, f32::cos);
    let lopsided = [2.0, 3.0, 4.0, 5.0]
        .map(|turns| wave(turns, f32::sin).abs())
        .into_iter()
        .fold(0.0, f32::max);
    let long = wave(2.0, f32::cos).abs();
    if (x - 0.5).hypot(y - 0.5) > 0.15 {
        None
    } else if radius < LARGEST_DOT || arms > 0.55 && long < 0.3 {
        Some(Mark::Cross)
    } else {
        (radius > SMALLEST_QUEEN && arms < 0.45 && lopsided < 0.25 && long < 0.6)
            .then_some(Mark::Star)
    }
}

//! Finds a square that something covers, such as a tooltip, whose colour could pass for a region's.

use super::grid::Side;
use super::pixels::{Colour, luma, median};

/// A square that is so much darker or lighter than its region is a hole, or is covered.
const MOST_SHADE: f32 = 100.0;
/// A stretch of a line is missing if it has less than this part of the usual contrast.
const LEAST_CONTRAST: f32 = 0.15;

/// The first square that is far from its region's colour.
pub fn by_colour(grounds: &[Colour], regions: &[usize], colours: &[Colour]) -> Option<usize> {
    (0..grounds.len())
        .find(|&it| (luma(grounds[it]) - luma(colours[regions[it]])).abs() > MOST_SHADE)
}

/// The first square that lacks a stretch of the line along one of its sides.
pub fn by_lines(sides: &[Side], regions: &[usize]) -> Option<usize> {
    let faintest =
        |side: &Side| side.sections.iter().map(|it| contrast(it)).fold(f32::MAX, f32::min);
    let is_thin = |side: &&Side| regions[side.squares[0]] == regions[side.squares[1]];
    let least = LEAST_CONTRAST * median(sides.iter().filter(is_thin).map(faintest).chain([0.0]));
    // Scaling can drop a thin line from end to end, which a cover does not.
    let is_dropped = |side: &Side| {
        let mut thin = sides.iter().filter(is_thin).filter(|other| other.line == side.line);
        is_thin(&side) && thin.clone().count() > 2 && thin.all(|other| faintest(other) < least)
    };
    sides.iter().find(|side| faintest(side) < least && !is_dropped(side)).map(|it| it.squares[0])
}

/// The depth of the deepest dip or the height of the highest peak in a channel. A mere change of
/// colour has neither.
fn contrast(section: &[Colour]) -> f32 {
    let dip = |channel: usize, sign: f32| {
        let (mut highest, mut drop, mut deepest) = (f32::MIN, Vec::new(), 0.0_f32);
        for colour in section {
            highest = highest.max(sign * colour[channel]);
            drop.push(highest - sign * colour[channel]);
        }
        highest = f32::MIN;
        for (colour, drop) in section.iter().zip(drop).rev() {
            highest = highest.max(sign * colour[channel]);
            deepest = deepest.max(drop.min(highest - sign * colour[channel]));
        }
        deepest
    };
    (0..3).map(|channel| dip(channel, 1.0).max(dip(channel, -1.0))).fold(0.0, f32::max)
}

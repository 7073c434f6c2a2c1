//! Tells regions by the walls between them, which have more ink than the other lines.

use super::grid::Side;
use super::pixels::{Colour, luma, median};
use crate::formats::sets::Sets;

/// The thinnest wall must have this many times the ink of the thickest other line.
const LEAST_RATIO: f32 = 1.1;
/// And more by so many pixels.
const LEAST_EXCESS: f32 = 0.1;

/// The region of each square, if the lines with the most ink enclose as many regions as there are
/// rows. No such line may end within a region, which chance would hardly ever bring about.
pub fn regions(sides: &[Side], grounds: &[Colour], size: usize) -> Option<Vec<usize>> {
    // A dark theme has light walls.
    [0.0, 255.0].into_iter().find_map(|ink| {
        enclosed(sides.iter().map(|it| (thickness(it, grounds, ink), it.squares)).collect(), size)
    })
}

fn enclosed(mut sides: Vec<(f32, [usize; 2])>, size: usize) -> Option<Vec<usize>> {
    sides.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (mut sets, mut count) = (Sets::new(size * size), size * size);
    let thin = sides.iter().take_while(|&&(_, [a, b])| {
        let is_wall = count == size && sets.root(a) != sets.root(b);
        count -= usize::from(!is_wall && sets.join(a, b));
        !is_wall
    });
    let (thin, walls) = sides.split_at(thin.count());
    let (line, wall) = (thin.last()?.0, walls.first()?.0);
    let regions = sets.numbered();
    let is_clear = wall > line.max(0.0) * LEAST_RATIO + LEAST_EXCESS;
    (is_clear && walls.iter().all(|&(_, [a, b])| regions[a] != regions[b])).then_some(regions)
}

/// The width in pixels that the line between two squares would have, were it solid `ink`. Unlike
/// the width that is seen, this survives blurring.
fn thickness(side: &Side, grounds: &[Colour], ink: f32) -> f32 {
    let through = |section: &Vec<Colour>| {
        let cover = |(index, &colour): (usize, &Colour)| {
            let ground = luma(grounds[side.squares[2 * index / section.len()]]);
            // Where the ground is nearly as the ink, noise would pass for a wall.
            (luma(colour) - ground) / (ink - ground).abs().max(32.0) * (ink - 128.0).signum()
        };
        section.iter().enumerate().map(cover).sum()
    };
    median(side.sections.iter().map(through))
}

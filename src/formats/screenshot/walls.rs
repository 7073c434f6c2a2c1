//! Tells regions by the walls between them, which have more ink than the other lines.

use super::grid::Grid;
use super::pixels::{Colour, luma, median};
use super::sets::Sets;

/// The thinnest wall must have this many times the ink of the thickest other line.
const LEAST_RATIO: f32 = 1.1;
/// And more by so many pixels.
const LEAST_EXCESS: f32 = 0.1;

/// The region of each square, if the lines with the most ink enclose as many regions as there are
/// rows. No such line may end within a region, which chance would hardly ever bring about.
pub fn regions(grid: &Grid, grounds: &[Colour]) -> Option<Vec<usize>> {
    let size = grid.size();
    let upright = (0..size * size).filter(|square| square % size > 0).map(|it| (0, [it - 1, it]));
    let level = (size..size * size).map(|square| (1, [square - size, square]));
    let edges = Vec::from_iter(upright.chain(level));
    // A dark theme has light walls.
    [0.0, 255.0].into_iter().find_map(|ink| {
        let measured =
            edges.iter().map(|&(axis, pair)| (thickness(grid, grounds, axis, pair, ink), pair));
        enclosed(measured.collect(), size)
    })
}

fn enclosed(mut edges: Vec<(f32, [usize; 2])>, size: usize) -> Option<Vec<usize>> {
    edges.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (mut sets, mut count) = (Sets::new(size * size), size * size);
    let thin = edges.iter().take_while(|&&(_, [a, b])| {
        let is_wall = count == size && sets.root(a) != sets.root(b);
        count -= usize::from(!is_wall && sets.join(a, b));
        !is_wall
    });
    let (thin, walls) = edges.split_at(thin.count());
    let (line, wall) = (thin.last()?.0, walls.first()?.0);
    let regions = sets.numbered();
    let is_clear = wall > line.max(0.0) * LEAST_RATIO + LEAST_EXCESS;
    (is_clear && walls.iter().all(|&(_, [a, b])| regions[a] != regions[b])).then_some(regions)
}

/// The width in pixels that the line between two squares would have, were it solid `ink`. Unlike
/// the width that is seen, this survives blurring.
fn thickness(grid: &Grid, grounds: &[Colour], axis: usize, pair: [usize; 2], ink: f32) -> f32 {
    let through = |stretch| {
        let section = grid.side(pair[1], axis, stretch);
        let cover = |(index, &colour): (usize, &Colour)| {
            let ground = luma(grounds[pair[2 * index / section.len()]]);
            // Where the ground is nearly as the ink, noise would pass for a wall.
            (luma(colour) - ground) / (ink - ground).abs().max(32.0) * (ink - 128.0).signum()
        };
        section.iter().enumerate().map(cover).sum()
    };
    median([0.2..0.4, 0.4..0.6, 0.6..0.8].into_iter().map(through))
}

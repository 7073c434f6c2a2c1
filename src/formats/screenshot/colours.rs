//! Tells regions by the colours of their squares.

use super::grid::Grid;
use super::pixels::{Colour, distance, mean, median_colour, spread};
use crate::formats::sets::Sets;

/// The distance by which squares of one colour differ even in a good picture.
const NOISE: f32 = 3.0;
/// Squares whose colours are further apart than this have different ones.
pub const DISTINCT: f32 = 14.0;

/// The colour of a square. A queen can cover most of its middle, so its rim decides.
pub fn ground(grid: &Grid, square: usize) -> Colour {
    let places = spread(0.13, 0.87, 16);
    let places = places.clone().flat_map(|y| places.clone().map(move |x| [x, y]));
    let is_on_rim = |place: &[f32; 2]| place.iter().any(|it| (it - 0.5).abs() > 0.28);
    let rim = places.clone().filter(is_on_rim).map(|place| grid.colour(square, place));
    let rough = median_colour(&Vec::from_iter(rim));
    // The mean of all that is like the rim evens out the noise of a JPEG.
    let all = places.map(|place| grid.colour(square, place)).chain([rough]);
    mean(all.filter(|&colour| distance(colour, rough) < 2.0 * DISTINCT))
}

/// The region of each square, or else the number of colours, if that is clear.
pub fn regions(grounds: &[Colour], size: usize) -> Result<Vec<usize>, Option<usize>> {
    let pairs = (0..grounds.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
    let mut links = Vec::from_iter(pairs.map(|(a, b)| (distance(grounds[a], grounds[b]), a, b)));
    links.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    let mut sets = Sets::new(grounds.len());
    links.retain(|&(_, a, b)| sets.join(a, b));

    // Short links join the squares of a colour, and long ones join colours. The widest gap between
    // the lengths parts the two kinds.
    let length = |link: usize| links.get(link).map_or(DISTINCT, |it| it.0);
    let gap = |&within: &usize| length(within) / (length(within - 1) + NOISE);
    let cuts = (1..=links.len()).filter(|&within| length(within - 1) < DISTINCT);
    let within =
        cuts.max_by(|a, b| gap(a).total_cmp(&gap(b))).filter(|it| gap(it) > 1.5).ok_or(None)?;

    let mut sets = Sets::new(grounds.len());
    links[..within].iter().for_each(|&(_, a, b)| _ = sets.join(a, b));
    let colours = grounds.len() - within;
    if colours == size + 1 {
        let (square, neighbour) = under_the_mouse(grounds, size, &mut sets).ok_or(Some(colours))?;
        sets.join(square, neighbour);
    } else if colours != size {
        return Err(Some(colours));
    }
    Ok(sets.numbered())
}

/// The one square that is alone in its colour, which is a shade of a neighbour's, and that neighbour.
fn under_the_mouse(grounds: &[Colour], size: usize, sets: &mut Sets) -> Option<(usize, usize)> {
    let roots = Vec::from_iter((0..grounds.len()).map(|square| sets.root(square)));
    let is_alone = |&square: &usize| roots.iter().filter(|&&root| root == square).count() == 1;
    let are_beside =
        |a: usize, b: usize| (a / size).abs_diff(b / size) + (a % size).abs_diff(b % size) == 1;
    let pairs =
        (0..roots.len()).filter(is_alone).flat_map(|a| (0..roots.len()).map(move |b| (a, b)));
    let mut shades = pairs.filter(|&(a, b)| are_beside(a, b) && is_shade(grounds[a], grounds[b]));
    let (square, neighbour) = shades.next()?;
    shades.all(|(a, b)| a == square && roots[b] == roots[neighbour]).then_some((square, neighbour))
}

/// Whether `shade` is `colour` with some black or white mixed in.
fn is_shade(shade: Colour, colour: Colour) -> bool {
    let is_mix = |paint: f32, part: f32| {
        distance(shade, colour.map(|it| it + (paint - it) * part)) < DISTINCT / 2.0
    };
    spread(0.0, 0.4, 40).any(|part| is_mix(0.0, part) || is_mix(255.0, part))
}

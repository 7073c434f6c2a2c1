//! Draws a solution, and first regions for it.

use std::cell::Cell;

use crate::base::words::capitals;
use crate::base::{Control, Random};
use crate::engines::learning::Search;
use crate::model::{Error, Problem, Square};

const SIDES: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// A puzzle with connected regions, and the stars of one of its solutions.
pub fn sow(
    size: usize,
    each: usize,
    random: &mut Random,
    control: &Control,
) -> Result<(Problem, Vec<Square>), Error> {
    // Regions that are the rows add nothing to the rules.
    let rows = Vec::from_iter(Square::all(size).map(|square| square.row));
    let mut search = Search::new(&puzzle(&rows, each)?.rules()?)?.shuffled(random);
    let is_found = search.advance(control)?;
    assert!(is_found, "a board of 4k rows holds k stars in each");
    let stars = search.solution();
    loop {
        control.check()?;
        let plots = grow(size, &stars, random);
        if let Some(regions) = gather(size, &plots, each, random) {
            return Ok((puzzle(&Vec::from_iter(plots.iter().map(|&p| regions[p])), each)?, stars));
        }
    }
}

/// The puzzle with a region for each square, labelled in reading order.
pub fn puzzle(regions: &[usize], each: usize) -> Result<Problem, Error> {
    let (rows, named) = (Vec::from_iter(regions.chunks(regions.len().isqrt())), Cell::new(0));
    let name = |_: &usize| Some(capitals(named.replace(named.get() + 1)));
    Problem::from_labels(&rows, name)?.with_stars(each)
}

/// The indices of the squares that share an edge with this one.
pub fn beside(index: usize, size: usize) -> impl Iterator<Item = usize> {
    let square = Square::new(index / size, index % size);
    SIDES
        .into_iter()
        .filter_map(move |leap| square.after(leap, size))
        .map(move |s| s.row * size + s.column)
}

/// Gives each star a plot of its own, and tells the plot of each square. Each plot grows at its
/// own pace, so that their sizes vary.
fn grow(size: usize, stars: &[Square], random: &mut Random) -> Vec<usize> {
    let paces = Vec::from_iter(stars.iter().map(|_| 1 + random.below(8)));
    let mut plots = vec![usize::MAX; size * size];
    let mut offers = Vec::new();
    for (plot, star) in stars.iter().enumerate() {
        plots[star.row * size + star.column] = plot;
        offers.extend(beside(star.row * size + star.column, size).map(|square| (square, plot)));
    }
    while !offers.is_empty() {
        let chosen = random.below(offers.len());
        let (square, plot) = offers[chosen];
        if plots[square] != usize::MAX {
            offers.swap_remove(chosen);
        } else if random.below(8) < paces[plot] {
            plots[square] = plot;
            offers.extend(beside(square, size).map(|next| (next, plot)));
        }
    }
    plots
}

/// Joins neighbouring plots into regions of `each` plots, unless it leaves one stranded.
fn gather(size: usize, plots: &[usize], each: usize, random: &mut Random) -> Option<Vec<usize>> {
    let count = size * each;
    let mut neighbours = vec![0_u64; count];
    for (square, &plot) in plots.iter().enumerate() {
        beside(square, size).for_each(|other| neighbours[plot] |= 1 << plots[other]);
    }
    let mut order = Vec::from_iter(0..count);
    random.shuffle(&mut order);
    let (mut regions, mut left) = (vec![0; count], (1_u64 << count) - 1);
    for region in 0..size {
        let mut reach = left;
        for member in 0..each {
            // The plot with the fewest neighbours left is the likeliest to be stranded.
            let choices = order.iter().filter(|&&plot| (reach & left) >> plot & 1 != 0);
            let &plot = choices.min_by_key(|&&plot| (neighbours[plot] & left).count_ones())?;
            (regions[plot], left) = (region, left & !(1 << plot));
            reach = neighbours[plot] | if member == 0 { 0 } else { reach };
        }
    }
    Some(regions)
}

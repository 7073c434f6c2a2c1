//! The terms of the sum, by the number of pieces in each class, and their weights.
//!
//! Journals store these tasks, so **they may not change** without a new method's name.

use std::ops::RangeInclusive;

use crate::engines::piece_split::board::{Board, class_of};
use crate::engines::piece_split::lines::{self, Lines};
use crate::engines::piece_split::task::Task;
use crate::model::{Square, Symmetry};

/// The pieces of the three classes that do not lead, and the number of the term's images.
#[derive(Clone, Copy)]
pub struct Term {
    /// In the class that has the leader's colour.
    pub b: usize,
    /// In the class that has the leader's columns.
    pub x: usize,
    /// In the class that has the leader's rows.
    pub y: usize,
    pub images: u32,
}

/// The terms in which `class` leads, with `size` pieces.
pub struct Layer {
    pub class: usize,
    pub size: usize,
    pub terms: Vec<Term>,
}

/// The layers of the placements that have any of these `numbers` of pieces.
///
/// Of the terms that the board's symmetries exchange, the greatest stands for all, compared class
/// by class. The first class with the most pieces leads it.
pub fn layers(board: &Board, numbers: &RangeInclusive<usize>) -> Vec<Layer> {
    let [rows, columns] = [Board::rows, Board::columns]
        .map(|lines_of| [0, 1].map(|parity| lines::len(lines_of(board, parity))));
    let exchanges = exchanges(board);
    let mut layers = Vec::from_iter((0..4).flat_map(|class| {
        (0..lines::SIZES).map(move |size| Layer { class, size, terms: Vec::new() })
    }));
    let pairs =
        |all: usize| (0..=all).flat_map(move |one| (0..=all - one).map(move |it| [one, it]));
    for (upper, lower) in pairs(rows[0]).flat_map(|upper| pairs(rows[1]).map(move |it| (upper, it)))
    {
        let sizes = [upper[0], upper[1], lower[0], lower[1]];
        let fits = [0, 1].iter().all(|&it| upper[it] + lower[it] <= columns[it]);
        let images = || exchanges.iter().map(|from| from.map(|class| sizes[class]));
        if fits && numbers.contains(&sizes.iter().sum()) && images().all(|image| image <= sizes) {
            let class = (0..4).rev().max_by_key(|&class| sizes[class]).unwrap_or(0);
            let images =
                (exchanges.len() / images().filter(|&image| image == sizes).count()) as u32;
            let [b, x, y] = [3, 2, 1].map(|flip| sizes[class ^ flip]);
            layers[lines::SIZES * class + sizes[class]].terms.push(Term { b, x, y, images });
        }
    }
    layers.retain(|layer| !layer.terms.is_empty());
    layers
}

/// For each symmetry of the board, the class that it takes each class to.
fn exchanges(board: &Board) -> Vec<[usize; 4]> {
    // A board that is two squares larger has the same parities, and a square of every class.
    let sides = [board.shape.height + 2, board.shape.width + 2];
    let exchange = |symmetry: Symmetry| {
        [0, 1, 2, 3].map(|it| class_of(symmetry.image_on(Square::new(it / 2, it % 2), sides)))
    };
    Symmetry::of_board(sides).filter(|&it| board.is_kept_by(it)).map(exchange).collect()
}

impl Layer {
    /// A task for each set of the leader's rows, less the mirror images.
    pub fn tasks(&self, board: &Board, layer: usize) -> Vec<Task> {
        let parity = self.class / 2;
        let sets = lines::subsets(board.rows(parity), self.size);
        let kept =
            up_to_mirror(sets, mirrored(board, Symmetry::MIRRORS[1], board.shape.height, parity));
        kept.map(|(rows, images)| Task { layer, rows, images }).collect()
    }
}

/// The lines of this `parity` in a `side`, if `mirror` keeps both the board and that parity.
pub fn mirrored(board: &Board, mirror: Symmetry, side: usize, parity: usize) -> Option<usize> {
    (side % 2 == 1 && board.is_kept_by(mirror)).then_some(side / 2 + 1 - parity)
}

/// The lesser of each set and its image, if the lines are [`mirrored`], and how many it stands for.
pub fn up_to_mirror(sets: Vec<Lines>, all: Option<usize>) -> impl Iterator<Item = (Lines, u32)> {
    sets.into_iter().filter_map(move |set| {
        let image = all.map_or(set, |all| lines::reversed(set, all));
        (set <= image).then_some((set, 1 + u32::from(set < image)))
    })
}

//! The regions as sets of squares, while changes are made to them.

use std::array::from_fn;
use std::cmp::max_by_key;

use crate::base::Bits;
use crate::model::{Problem, Square};

/// The largest board. Every row takes this many bits, so that a shift finds a set's neighbours.
pub const SIDE: usize = 16;
pub type Squares = Bits<4>;

pub fn index(square: Square) -> usize {
    square.row * SIDE + square.column
}

pub fn square(index: usize) -> Square {
    Square::new(index / SIDE, index % SIDE)
}

/// These squares, and all that share an edge with one, on the board or off it.
pub fn around(Bits(words): Squares) -> Squares {
    const LEFT_EDGE: u64 = 0x0001_0001_0001_0001;
    Bits(from_fn(|i| {
        let own = words[i];
        let above = if i > 0 { words[i - 1] >> 48 } else { 0 };
        let below = if i < 3 { words[i + 1] << 48 } else { 0 };
        let beside = (own << 1 & !LEFT_EDGE) | (own & !LEFT_EDGE) >> 1;
        own | beside | own << SIDE | own >> SIDE | above | below
    }))
}

/// The squares that are at most `distance` edges from these.
pub fn within(squares: Squares, distance: usize) -> Squares {
    (0..distance).fold(squares, |near, _| around(near))
}

/// The connected part of `squares` that holds the first of them.
pub fn first_part(squares: Squares) -> Squares {
    let mut part = Squares::from_iter(squares.first());
    loop {
        let grown = around(part) & squares;
        if grown == part {
            return part;
        }
        part = grown;
    }
}

/// A square that goes from one region to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Move {
    pub square: usize,
    pub from: usize,
    pub to: usize,
}

#[derive(Clone)]
pub struct Layout {
    pub regions: Vec<Squares>,
    /// The squares that are no holes, and have not moved yet.
    pub movable: Squares,
    pub moves: Vec<Move>,
}

impl Layout {
    pub fn new(problem: &Problem) -> Self {
        let mut regions = vec![Squares::EMPTY; problem.size()];
        for square in Square::all(problem.size()) {
            problem.region(square).into_iter().for_each(|own| regions[own].insert(index(square)));
        }
        Self { movable: regions.iter().copied().collect(), regions, moves: Vec::new() }
    }

    pub fn region(&self, square: usize) -> usize {
        self.regions.iter().position(|region| region.has(square)).expect("it is no hole")
    }

    pub fn make(&mut self, square: usize, to: usize) {
        let from = self.region(square);
        self.regions[from] -= Squares::only(square);
        self.regions[to].insert(square);
        self.movable -= Squares::only(square);
        self.moves.push(Move { square, from, to });
    }

    /// Takes back the move that has this place in `moves`.
    pub fn undo(&mut self, place: usize) {
        let Move { square, from, to } = self.moves.remove(place);
        self.regions[to] -= Squares::only(square);
        self.regions[from].insert(square);
        self.movable.insert(square);
    }

    /// The moves in reading order.
    pub fn sorted_moves(&self) -> Vec<Move> {
        let mut moves = self.moves.clone();
        moves.sort_unstable();
        moves
    }

    /// The squares outside the largest connected part of their region.
    pub fn strays(&self) -> Squares {
        let strays = |&region: &Squares| {
            let (mut rest, mut largest) = (region, Squares::EMPTY);
            while !rest.is_empty() {
                let part = first_part(rest);
                (rest, largest) = (rest - part, max_by_key(part, largest, |it| it.len()));
            }
            region - largest
        };
        self.regions.iter().map(strays).collect()
    }
}

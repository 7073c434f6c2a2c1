//! Regions that stay connected, and keep their stars, while squares move between them.

use super::sow::{beside, puzzle};
use crate::base::Bits;
use crate::model::{Error, Problem, Square};
use crate::regions::board::HintBoard;
use crate::rules::Family;

/// The words of a set of squares, for boards to 16 × 16.
pub const WORDS: usize = 4;
pub type MapSquares = Bits<WORDS>;

/// The fewest squares in a region. A region of one square would give its star away.
pub const SMALLEST: usize = 2;

/// Squares that go from one region to another.
#[derive(Clone, Copy)]
pub struct Move {
    pub squares: MapSquares,
    pub from: usize,
    pub to: usize,
}

pub struct Map {
    pub board: HintBoard<WORDS>,
    pub all: MapSquares,
    pub stars: MapSquares,
    /// For each square, those that share an edge with it.
    beside: Vec<MapSquares>,
}

impl Map {
    pub fn new(problem: &Problem, stars: &[Square]) -> Result<Self, Error> {
        let (size, board) = (problem.size(), HintBoard::new(&problem.rules()?)?);
        let beside = (0..size * size).map(|square| beside(square, size).collect()).collect();
        Ok(Self {
            all: (0..size * size).collect(),
            stars: board.set(stars.iter().copied()),
            board,
            beside,
        })
    }

    pub fn problem(&self) -> Result<Problem, Error> {
        let regions = Vec::from_iter((0..self.beside.len()).map(|square| self.region(square)));
        puzzle(&regions, self.stars.len() / self.board.size)
    }

    pub fn region(&self, square: usize) -> usize {
        self.board.homes(square).last().expect("regions are the last family")
    }

    pub fn regions(&self) -> impl Iterator<Item = usize> + use<> {
        self.board.family(Family::Regions)
    }

    /// These squares, and those that share an edge with one.
    pub fn around(&self, squares: MapSquares) -> MapSquares {
        squares | squares.iter().map(|square| self.beside[square]).collect()
    }

    /// The move of a square to the region of its neighbour `onto`, with any part of its region that
    /// this would cut off. There is none if a star would go, or too little would stay.
    pub fn plan(&self, square: usize, onto: usize) -> Option<Move> {
        let (from, to) = (self.region(square), self.region(onto));
        let whole = self.board.members[from];
        let (stars, rest) = (whole & self.stars, whole - MapSquares::only(square));
        let mut kept = MapSquares::only((stars & rest).first().filter(|_| from != to)?);
        let mut edge = kept;
        while !edge.is_empty() {
            edge = (self.around(edge) & rest) - kept;
            kept |= edge;
        }
        let squares = whole - kept;
        (stars.is_within(kept) && kept.len() >= SMALLEST).then_some(Move { squares, from, to })
    }

    pub fn make(&mut self, Move { squares, from, to }: Move) {
        self.board.transfer(squares, from, to);
    }

    pub fn undo(&mut self, Move { squares, from, to }: Move) {
        self.board.transfer(squares, to, from);
    }
}

//! The geometry of a board. The engines know a square by its index in reading order.

use std::fmt;
use std::iter::successors;

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::{Kind, Leap, MAX_SIDE, Square};
use crate::base::Bits;

/// Squares by their index, with room for the largest board of other pieces.
pub type SquareSet = Bits<{ MAX_SIDE * MAX_SIDE / 64 }>;

/// It displays as `n = 8` or `7 x 9`, and serialises with the key `n`, or `height` and `width`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape {
    pub height: usize,
    pub width: usize,
    pub is_torus: bool,
}

impl Shape {
    /// The flat board of `size` rows and columns.
    pub fn square_of(size: usize) -> Self {
        Self { height: size, width: size, is_torus: false }
    }

    /// Every square, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.area()).map(move |index| self.square(index))
    }

    /// An object of JSON with this shape's keys, and then those of `rest`.
    pub fn object_with(self, rest: Value) -> Value {
        let [Value::Object(own), Value::Object(rest)] = [json!(self), rest] else {
            unreachable!("both are objects")
        };
        own.into_iter().chain(rest).collect()
    }

    pub fn area(self) -> usize {
        self.height * self.width
    }

    pub fn contains(self, square: Square) -> bool {
        square.row < self.height && square.column < self.width
    }

    pub fn index(self, square: Square) -> usize {
        square.row * self.width + square.column
    }

    pub fn square(self, index: usize) -> Square {
        Square::new(index / self.width, index % self.width)
    }

    pub fn is_light(self, index: usize) -> bool {
        (index / self.width + index % self.width).is_multiple_of(2)
    }

    /// The square a leap away, unless that is off the board.
    pub fn after(self, index: usize, (down, right): Leap) -> Option<usize> {
        let moved = |line: usize, by: isize, lines: usize| match self.is_torus {
            true => Some((line as isize + by).rem_euclid(lines as isize) as usize),
            false => line.checked_add_signed(by).filter(|&line| line < lines),
        };
        let Square { row, column } = self.square(index);
        Some(moved(row, down, self.height)? * self.width + moved(column, right, self.width)?)
    }

    /// The squares on the line through `index`, itself included. On a torus each comes twice.
    pub fn line(self, index: usize, ray: Leap) -> impl Iterator<Item = usize> {
        [ray, (-ray.0, -ray.1)].into_iter().flat_map(move |ray| {
            successors(Some(index), move |&from| self.after(from, ray).filter(|&to| to != index))
        })
    }

    /// The squares that a piece on `index` attacks, and its own.
    pub fn reach(self, kind: Kind, index: usize) -> SquareSet {
        let leaps = kind.leaps().flat_map(|(down, right)| [(down, right), (-down, -right)]);
        let leapt = leaps.filter_map(|leap| self.after(index, leap));
        leapt.chain(kind.rays().flat_map(|ray| self.line(index, ray))).chain([index]).collect()
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { height, width, .. } = self;
        if height == width { write!(f, "n = {height}") } else { write!(f, "{height} x {width}") }
    }
}

impl Serialize for Shape {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        match self.height == self.width {
            true => json.collect_map([("n", self.height)]),
            false => json.collect_map([("height", self.height), ("width", self.width)]),
        }
    }
}

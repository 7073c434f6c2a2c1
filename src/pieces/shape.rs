//! The geometry of a board. The methods know a square by its index in reading order.

use std::iter::successors;

use crate::queens::Square;
use crate::rules::Leap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pub height: usize,
    pub width: usize,
    pub is_torus: bool,
}

impl Shape {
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
}

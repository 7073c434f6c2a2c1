//! A board as an address holds it: a character a square, with `/` between the rows.

use queenside::queens::{Problem, Square};

use crate::reply::Reply;

const MAX_SIDE: usize = Problem::MAX_SIDE;
pub const FREE: char = '.';
pub const BLOCKED: char = 'x';

pub struct Grid(Vec<Vec<char>>);

impl Grid {
    pub fn read(text: &str) -> Reply<Self> {
        let rows = Vec::from_iter(text.split('/').map(|row| Vec::from_iter(row.chars())));
        let width = rows[0].len();
        require_sides(rows.len(), width)?;
        match rows.iter().position(|row| row.len() != width) {
            Some(row) => Err(format!("row {} is not as long as the first", row + 1).into()),
            None => Ok(Self(rows)),
        }
    }

    pub fn write(height: usize, width: usize, cell: impl Fn(Square) -> char) -> String {
        let row = |row| String::from_iter((0..width).map(|column| cell(Square::new(row, column))));
        Vec::from_iter((0..height).map(row)).join("/")
    }

    pub fn height(&self) -> usize {
        self.0.len()
    }

    pub fn width(&self) -> usize {
        self.0[0].len()
    }

    pub fn rows(&self) -> &[Vec<char>] {
        &self.0
    }

    pub fn cells(&self) -> impl Iterator<Item = (Square, char)> {
        self.0.iter().enumerate().flat_map(|(row, cells)| {
            cells.iter().enumerate().map(move |(column, &cell)| (Square::new(row, column), cell))
        })
    }

    pub fn squares_of(&self, wanted: char) -> impl Iterator<Item = Square> {
        self.cells().filter(move |&(_, cell)| cell == wanted).map(|(square, _)| square)
    }

    /// Refuses a grid with any other character.
    pub fn made_of(self, is_known: impl Fn(char) -> bool) -> Reply<Self> {
        let unknown = self.cells().find(|&(_, cell)| !is_known(cell));
        match unknown {
            Some((Square { row, .. }, cell)) => {
                Err(format!("row {} has {cell:?}, which means nothing here", row + 1).into())
            }
            None => Ok(self),
        }
    }
}

/// The places of `squares` in reading order, which is how the page knows them.
pub fn indices(squares: &[Square], width: usize) -> Vec<usize> {
    squares.iter().map(|at| at.row * width + at.column).collect()
}

pub fn require_sides(height: usize, width: usize) -> Reply<()> {
    if [height, width].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
        return Ok(());
    }
    let limit = format!("the playground takes from 1 to {MAX_SIDE} rows and columns");
    Err(format!("the board is {height} x {width}, and {limit}").into())
}

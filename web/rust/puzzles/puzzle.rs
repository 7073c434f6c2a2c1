//! A puzzle and a player's marks, as an address holds them.

use queenside::queens::{Problem, Square};
use queenside::regions::State;
use queenside::render::{Palette, Picture};
use serde::{Deserialize, Serialize};

use crate::grid::{BLOCKED, FREE, Grid, require_sides};
use crate::reply::Reply;

/// The character of each region in a grid.
pub const REGIONS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef";
const HOLE: char = '-';
const STAR: char = 'Q';

#[derive(Deserialize, Serialize)]
pub struct Puzzle {
    regions: String,
    pub stars: String,
    /// A grid of the stars and blocked squares that the author gave, or nothing.
    given: String,
    /// The colours of the first letters, such as `ffaa46-88bdff`. The others get spare ones.
    colors: String,
}

impl Puzzle {
    pub fn of(problem: &Problem) -> Reply<Self> {
        let size = problem.size();
        require_sides(size, size)?;
        let region = |at| problem.region(at).and_then(|region| REGIONS.chars().nth(region));
        let blocked = squares(size).filter(|&at| problem.is_blocked(at) && region(at).is_some());
        let palette = Some(Palette::of(problem)).filter(|it| *it != Palette::named(vec![""; size]));
        Ok(Self {
            regions: Grid::write(size, size, |at| region(at).unwrap_or(HOLE)),
            stars: problem.stars().to_string(),
            given: write_marks(&State::new(problem.queens().to_vec(), blocked), size),
            colors: palette.unwrap_or_default().codes().join("-").replace('#', ""),
        })
    }

    pub fn grid(&self) -> Reply<Grid> {
        Grid::read(&self.regions)?.made_of(|cell| cell == HOLE || REGIONS.contains(cell))
    }

    pub fn problem(&self) -> Reply<Problem> {
        let name = |&cell: &char| REGIONS.find(cell).map(name_of_region);
        let problem = Problem::from_labels(self.grid()?.rows(), name)?;
        self.with_given(problem.with_stars(stars(&self.stars)?)?)
    }

    pub fn with_given(&self, problem: Problem) -> Reply<Problem> {
        let given = read_marks(&self.given, problem.size())?;
        Ok(problem.with_queens(given.stars().to_vec())?.with_blocked(given.crosses().to_vec())?)
    }

    /// The letter of each region, in the library's order, which is that of their first squares.
    pub fn letters(&self) -> Vec<char> {
        let mut letters = Vec::new();
        for letter in self.regions.chars().filter(|&cell| REGIONS.contains(cell)) {
            letters.extend((!letters.contains(&letter)).then_some(letter));
        }
        letters
    }

    /// The colour of each of [`REGIONS`].
    pub fn palette(&self) -> Palette {
        Palette::named(self.colors.split('-').chain([""; REGIONS.len()]).take(REGIONS.len()))
    }

    /// A picture of this puzzle's problem, in which each region has the colour of its letter.
    pub fn coloured(&self, picture: Picture) -> Picture {
        let letters = self.letters().into_iter().filter_map(|letter| REGIONS.find(letter));
        picture.coloured(self.palette().reordered(letters))
    }
}

/// A to Z, and then AA, AB and so on, as the library calls regions that have no label.
pub fn name_of_region(region: usize) -> String {
    format!("{}{}", "A".repeat(region / 26), &REGIONS[region % 26..][..1])
}

pub fn squares(size: usize) -> impl Iterator<Item = Square> {
    (0..size * size).map(move |index| Square::new(index / size, index % size))
}

pub fn stars(text: &str) -> Reply<usize> {
    text.parse().map_err(|_| format!("expected a number of stars, found {text:?}").into())
}

pub fn read_marks(text: &str, size: usize) -> Reply<State> {
    if text.is_empty() {
        return Ok(State::default());
    }
    let grid = Grid::read(text)?.made_of(|cell| [FREE, STAR, BLOCKED].contains(&cell))?;
    if [grid.height(), grid.width()] != [size; 2] {
        return Err("the marks are for a board of another size".into());
    }
    Ok(State::new(grid.squares_of(STAR), grid.squares_of(BLOCKED)))
}

/// No marks are an empty text.
pub fn write_marks(marks: &State, size: usize) -> String {
    let cell = |at| match marks.stars().contains(&at) {
        true => STAR,
        false if marks.crosses().contains(&at) => BLOCKED,
        false => FREE,
    };
    if *marks == State::default() { String::new() } else { Grid::write(size, size, cell) }
}

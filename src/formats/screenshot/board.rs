//! What a screenshot shows: the regions, their colours and the player's marks.

use super::grid::Grid;
use super::marks::{self, Mark};
use super::pixels::{Colour, Pixels, median_colour};
use super::{colours, cover, names, walls};

/// Squares go in reading order.
pub struct SeenBoard {
    pub size: usize,
    pub regions: Vec<usize>,
    /// The colour of each region, if each has its own.
    pub names: Option<Vec<String>>,
    /// The mark on each square, or else the first square whose mark is unclear.
    pub marks: Result<Vec<Mark>, usize>,
    /// Whether it is certain that no row or column has been cropped.
    pub is_whole: bool,
}

/// The board, or the reason why it cannot be read with confidence.
pub fn see(pixels: &Pixels) -> Result<SeenBoard, String> {
    let grid = Grid::find(pixels)?;
    let (size, sides) = (grid.size(), grid.sides());
    let grounds = Vec::from_iter((0..size * size).map(|square| colours::ground(&grid, square)));
    let found = format!("found a board of {size} x {size}");
    let regions = match (colours::regions(&grounds, size), walls::regions(&sides, &grounds, size)) {
        (Ok(by_colour), Some(by_walls)) if by_colour != by_walls => {
            return Err(format!("{found}, whose colours and walls show different regions"));
        }
        (Ok(regions), _) | (_, Some(regions)) => regions,
        (Err(count), None) => {
            let colours = match count {
                Some(1) => "one colour".into(),
                Some(count) => format!("{count} colours"),
                None => "colours that run into each other".into(),
            };
            return Err(format!(
                "{found} with {colours}, and no clear walls around {size} regions; \
                 take a sharp screenshot of the whole board, with nothing over it"
            ));
        }
    };
    let colour_of = |region| {
        let squares = (0..size * size).filter(|&square| regions[square] == region);
        median_colour(&Vec::from_iter(squares.map(|square| grounds[square])))
    };
    let colours: Vec<Colour> = (0..size).map(colour_of).collect();
    let covered = cover::by_colour(&grounds, &regions, &colours);
    if let Some(square) = covered.or_else(|| cover::by_lines(&sides, &regions)) {
        let (row, column) = (square / size + 1, square % size + 1);
        return Err(format!("{found}, in which row {row}, column {column} is covered or a hole"));
    }
    let marks = marks::read(&grid, &grounds);
    Ok(SeenBoard { size, names: names::of(&colours), regions, marks, is_whole: grid.is_whole() })
}

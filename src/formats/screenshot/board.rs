//! What a screenshot shows: the regions, their colours and the player's marks.

use super::grid::Grid;
use super::marks::{self, Mark};
use super::pixels::{Colour, Pixels, luma, median_colour};
use super::{colours, names, walls};

/// A square that is so much darker or lighter than its region is a hole, or is covered.
const MOST_SHADE: f32 = 100.0;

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
    let size = grid.size();
    let grounds = Vec::from_iter((0..size * size).map(|square| colours::ground(&grid, square)));
    let found = format!("found a board of {size} x {size}");
    let regions = match (colours::regions(&grounds, size), walls::regions(&grid, &grounds)) {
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
    let is_odd = |&it: &usize| (luma(grounds[it]) - luma(colours[regions[it]])).abs() > MOST_SHADE;
    if let Some(square) = (0..size * size).find(is_odd) {
        let (row, column) = (square / size + 1, square % size + 1);
        return Err(format!("{found}, in which row {row}, column {column} is covered or a hole"));
    }
    let mark = |square: usize| marks::read(&grid, square, grounds[square]).ok_or(square);
    let marks = (0..size * size).map(mark).collect::<Result<Vec<_>, _>>();
    // No player crosses out every square, so these are small letters or a pattern.
    let marks = marks
        .and_then(|all| if all.iter().all(|&it| it == Mark::Cross) { Err(0) } else { Ok(all) });
    Ok(SeenBoard { size, names: names::of(&colours), regions, marks, is_whole: grid.is_whole() })
}

//! Boards for a page on which people play. The page sets the words and the legend around them.

use super::picture::{Cell, Coordinates, Mark, Picture};
use super::queens::spot;
use super::{Error, svg};
use crate::base::words::{capitals, counted};
use crate::pieces;
use crate::queens::{FaultKind, Problem, Square};
use crate::regions::State;

/// A picture, taken apart. Its shapes refer to the [`definitions`], and have 100 units a square.
#[derive(Debug)]
pub struct Drawing {
    /// The SVG elements of the board.
    pub shapes: String,
    /// The labels of the rows.
    pub rows: Vec<String>,
    /// The labels of the columns.
    pub columns: Vec<String>,
    /// What is on each square, in words and in reading order.
    pub squares: Vec<String>,
    /// The words over the board.
    pub title: String,
    /// The sentences under it.
    pub notes: Vec<String>,
    /// The shapes of each mark, and its meaning.
    pub legend: Vec<(String, &'static str)>,
}

/// The SVG elements that a page needs once: every piece, under its name.
pub fn definitions() -> String {
    svg::all_definitions()
}

#[doc(hidden)]
impl Picture {
    pub fn drawing(&self) -> Drawing {
        Drawing {
            shapes: svg::layers(self),
            rows: (0..self.height).map(|row| self.row_label(row)).collect(),
            columns: (0..self.width).map(|column| self.column_label(column)).collect(),
            squares: self.cells.iter().map(|cell| self.describe(cell)).collect(),
            title: self.title.clone(),
            notes: self.notes.clone(),
            legend: svg::legend(std::slice::from_ref(self)),
        }
    }

    /// As [`Picture::of_pieces`], with every fault of the given pieces.
    pub fn by_hand(problem: &pieces::Problem) -> Self {
        let given = pieces::Arrangement::new(problem.height(), problem.width(), problem.given());
        Self::faulted(problem, &given, &problem.misplaced_givens())
    }

    /// Regions that need not make a puzzle yet. Each has the colour and the letter of its number.
    pub fn painted(size: usize, region: impl Fn(Square) -> Option<usize>) -> Self {
        let mut picture = Self::empty(size, Coordinates::From(1));
        for square in Square::all(size) {
            picture.cell(spot(square)).region = region(square);
            if region(square).is_none() {
                picture.mark(spot(square), Mark::Blocked);
            }
        }
        let regions = picture.cells.iter().filter_map(|cell| cell.region).max();
        Self { labels: (0..=regions.unwrap_or(0)).map(capitals).collect(), ..picture }
    }

    /// What [`Picture::painted`] calls a region.
    pub fn name_of_region(region: usize) -> String {
        capitals(region)
    }

    /// A player's marks. It points out those that break a rule, but not those that are only wrong.
    pub fn game(problem: &Problem, state: &State) -> Result<Self, Error> {
        let mut picture = Self::conditions(problem, 1)?;
        let stars = [problem.queens(), state.stars()].concat();
        picture.place(stars.iter().copied());
        state.crosses().iter().for_each(|&square| picture.mark(spot(square), Mark::Crossed));
        for fault in problem.broken_rules(stars) {
            fault.squares().iter().for_each(|&square| picture.mark(spot(square), Mark::Faulty));
            let noun = problem.noun();
            let note = match (fault.kind(), fault.squares()) {
                (FaultKind::Attack, &[a, b]) if a.row.abs_diff(b.row) > 1 => {
                    format!("A column has too many {noun}s.")
                }
                (FaultKind::Attack, &[a, b]) if a.column.abs_diff(b.column) > 1 => {
                    format!("A row has too many {noun}s.")
                }
                (FaultKind::Attack, _) => format!("Two {noun}s touch."),
                (FaultKind::Blocked, _) => format!("A {noun} is on a blocked square."),
                (line, _) => format!("A {} has too many {noun}s.", line.name()),
            };
            if !picture.notes.contains(&note) {
                picture.notes.push(note);
            }
        }
        Ok(picture)
    }

    /// The same in black and white, to be filled in with a pencil.
    #[must_use]
    pub fn for_print(self) -> Self {
        Self { is_for_print: true, ..self }
    }

    fn describe(&self, cell: &Cell) -> String {
        let piece = cell.piece.map(|piece| match (self.coordinates, cell.fairy) {
            (Coordinates::Chess, _) => piece.to_string(),
            (_, Some(kind)) => kind.to_string(),
            _ if self.has_stars => "star".into(),
            _ => piece.role.to_string(),
        });
        let marks = cell.marks.iter().map(|mark| mark.meaning().into());
        let heat = cell.heat.as_ref().map(|heat| counted(heat.count, "solution"));
        let region = cell.region.map(|region| format!("region {}", self.region_name(region)));
        Vec::from_iter(piece.into_iter().chain(marks).chain(heat).chain(region)).join(", ")
    }
}

//! Boards for a page on which people play. The page sets the words and the legend around them.

use serde::{Serialize, Serializer};
use serde_json::json;

use super::picture::{Cell, Coordinates, Mark, Picture};
use super::problem::spot;
use super::svg;
use crate::base::words::{capitals, counted};
use crate::model::{Error, Fault, FaultKind, Problem, Square};
use crate::regions::{State, split_among};

/// The picture taken apart, for a page to lay out. `shapes` has the SVG elements of the board, at
/// 100 units a square, and `squares` says in words what is on each. `rows` and `columns` are the
/// labels, and `legend` pairs the shapes of each mark with its meaning.
impl Serialize for Picture {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        let object = json!({
            "shapes": svg::layers(self),
            "rows": Vec::from_iter((0..self.height).map(|row| self.row_label(row))),
            "columns": Vec::from_iter((0..self.width).map(|column| self.column_label(column))),
            "squares": Vec::from_iter(self.cells.iter().map(|cell| self.describe(cell))),
            "title": self.title,
            "notes": self.notes,
            "legend": svg::legend(std::slice::from_ref(self)),
        });
        object.serialize(json)
    }
}

impl Picture {
    /// As [`Picture::problem`], with every fault of the given pieces and not only the first.
    ///
    /// # Errors
    /// As for that.
    pub fn by_hand(problem: &Problem) -> Result<Self, Error> {
        Self::given(problem, usize::MAX)
    }

    /// Regions that need not make a puzzle yet, on the board of `given`, which has the given queens
    /// and the blocked squares. The regions are lettered by their numbers, and a note names each
    /// that is in pieces.
    ///
    /// # Errors
    /// As for [`Picture::problem`], and for other pieces and boards.
    pub fn painted(
        given: &Problem,
        stars: usize,
        region: impl Fn(Square) -> Option<usize>,
    ) -> Result<Self, Error> {
        given.require_n_queens("painting")?;
        let mut picture = Self::conditions(given, 1)?;
        picture.place(given.given());
        let regions = Vec::from_iter(Square::all(given.size()).map(region));
        for (cell, &region) in picture.cells.iter_mut().zip(&regions) {
            cell.region = region;
            cell.marks.extend(region.is_none().then_some(Mark::Blocked));
        }
        let labels = (0..=regions.iter().flatten().copied().max().unwrap_or(0)).map(capitals);
        let note = |region| format!("Region {} is in pieces.", capitals(region));
        let notes = split_among(regions).into_iter().map(note).collect();
        Ok(Self { labels: labels.collect(), notes, has_stars: stars > 1, ..picture })
    }

    /// A player's marks. It points out those that break a rule, but not those that are only wrong.
    ///
    /// # Errors
    /// As for [`Picture::problem`], for other pieces and boards, and if a mark is off the board.
    pub fn game(problem: &Problem, state: &State) -> Result<Self, Error> {
        problem.require_n_queens("a game")?;
        let mut picture = Self::conditions(problem, 1)?;
        let played = problem.clone().with_queens(state.stars().iter().copied())?;
        picture.place(played.given());
        state.crosses().iter().try_for_each(|&square| problem.require_square(square))?;
        state.crosses().iter().for_each(|&square| picture.mark(spot(square), Mark::Crossed));
        for fault in played.faults_of_given(usize::MAX) {
            fault.squares().iter().for_each(|&square| picture.mark(spot(square), Mark::Faulty));
            let note = picture.broken_rule(problem, &fault);
            if !picture.notes.contains(&note) {
                picture.notes.push(note);
            }
        }
        Ok(picture)
    }

    /// A fault of a player's marks, with rows and columns counted from 1.
    fn broken_rule(&self, problem: &Problem, fault: &Fault) -> String {
        let (noun, first) = (problem.noun(), fault.squares()[0]);
        let (row, column) = (first.row + 1, first.column + 1);
        let has_one = problem.stars() == 1;
        let line = match (fault.kind(), fault.squares()) {
            (FaultKind::Attack, &[a, b]) if has_one && a.row == b.row => format!("Row {row}"),
            (FaultKind::Attack, &[a, b]) if has_one && a.column == b.column => {
                format!("Column {column}")
            }
            (FaultKind::Attack, &[a, b]) => {
                let verb = if a.touches(b) { "touch" } else { "share a diagonal" };
                return format!("The {noun}s on {} and {} {verb}.", a.describe(1), b.describe(1));
            }
            (FaultKind::Row, _) => format!("Row {row}"),
            (FaultKind::Column, _) => format!("Column {column}"),
            (FaultKind::Region, _) => {
                format!("Region {}", self.region_name(problem.region(first).unwrap_or_default()))
            }
            _ => return format!("The {noun} on {} is on a blocked square.", first.describe(1)),
        };
        format!("{line} has too many {noun}s.")
    }

    fn describe(&self, cell: &Cell) -> String {
        let piece = cell.piece.map(|piece| match (self.coordinates, cell.fairy) {
            (Coordinates::Chess, _) => piece.to_string(),
            (_, Some(kind)) => kind.to_string(),
            _ if self.has_stars => "star".into(),
            _ => piece.role.to_string(),
        });
        let marks = cell.marks.iter().map(|mark| mark.meaning().into());
        let block = cell.block.map(|block| format!("block {}", block + 1));
        let heat = cell.heat.as_ref().map(|heat| counted(heat.count, "solution"));
        let region = cell.region.map(|region| format!("region {}", self.region_name(region)));
        Vec::from_iter(piece.into_iter().chain(marks).chain(block).chain(heat).chain(region))
            .join(", ")
    }
}

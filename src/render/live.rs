//! Boards for a page on which people play. The page sets the words and the legend around them.

use serde::{Serialize, Serializer};
use serde_json::json;

use super::picture::{Cell, Coordinates, Mark, Picture};
use super::problem::spot;
use super::svg;
use crate::base::words::counted;
use crate::model::{Error, FaultKind, Problem, Shape, Square};
use crate::regions::State;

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

    /// Regions that need not make a puzzle yet. Each has the colour of its number, and that one of
    /// the `labels`.
    ///
    /// # Errors
    /// As for [`Picture::problem`].
    pub fn painted(
        size: usize,
        region: impl Fn(Square) -> Option<usize>,
        labels: &[String],
    ) -> Result<Self, Error> {
        let mut picture = Self::numbered(Shape::square_of(size), 1)?;
        for square in Square::all(size) {
            picture.cell(spot(square)).region = region(square);
            if region(square).is_none() {
                picture.mark(spot(square), Mark::Blocked);
            }
        }
        Ok(Self { labels: labels.into(), ..picture })
    }

    /// A player's marks. It points out those that break a rule, but not those that are only wrong.
    ///
    /// # Errors
    /// As for [`Picture::problem`], and if a mark is off the board.
    pub fn game(problem: &Problem, state: &State) -> Result<Self, Error> {
        let mut picture = Self::conditions(problem, 1)?;
        let played = problem.clone().with_queens(state.stars().iter().copied())?;
        picture.place(played.given());
        state.crosses().iter().try_for_each(|&square| problem.require_square(square))?;
        state.crosses().iter().for_each(|&square| picture.mark(spot(square), Mark::Crossed));
        for fault in played.faults_of_given(usize::MAX) {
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
                (line, _) => format!("A {line} has too many {noun}s."),
            };
            if !picture.notes.contains(&note) {
                picture.notes.push(note);
            }
        }
        Ok(picture)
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

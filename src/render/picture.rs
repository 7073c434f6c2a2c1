//! The one model behind every picture: what stands on a board, and what is pointed out on it.

use std::collections::BTreeSet;

use super::Palette;
use crate::base::words::{letter, letters};
use crate::board::Piece;
use crate::model::{Kind, Shape};

/// A board with its pieces and what is worth seeing on it, ready to be drawn in a terminal or as
/// SVG. Every mark has a shape of its own and a line in the legend, so none needs its colour.
#[derive(Clone, Debug)]
pub struct Picture {
    pub(super) height: usize,
    pub(super) width: usize,
    /// Whether opposite edges are joined.
    pub(super) is_torus: bool,
    pub(super) coordinates: Coordinates,
    pub(super) title: String,
    /// Sentences that stand under the board.
    pub(super) notes: Vec<String>,
    pub(super) lines: Vec<Segment>,
    /// What each region is called, or nothing if they go by letters.
    pub(super) labels: Vec<String>,
    pub(super) palette: Palette,
    /// Tells the labels from the letters, for where a note uses the one and the board the other.
    pub(super) key: String,
    /// Whether its queens are drawn as stars.
    pub(super) has_stars: bool,
    /// Without colours or numbers, to be filled in with a pencil.
    pub(super) is_for_print: bool,
    pub(super) cells: Vec<Cell>,
}

/// Row and column, from 0 at the top left. The far end of a line may lie off the board.
pub(super) type Spot = (isize, isize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Coordinates {
    /// Files a to h, and ranks from 8 down.
    Chess,
    /// Rows and columns, both counted from this number.
    From(usize),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Cell {
    pub piece: Option<Piece>,
    /// What the piece really is, if chess has no such role. It is drawn with its letter.
    pub fairy: Option<Kind>,
    pub region: Option<usize>,
    pub marks: BTreeSet<Mark>,
    pub heat: Option<Heat>,
    /// Which of the parts of a hint it is in.
    pub block: Option<usize>,
}

/// A square of a heat map.
#[derive(Clone, Debug)]
pub(super) struct Heat {
    pub count: u128,
    /// The count, in at most four characters.
    pub label: String,
    /// From 0 for the fewest solutions to 1 for the most, unless it has none.
    pub shade: Option<f64>,
}

/// Something said about one square. A terminal has room for the first two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mark {
    Faulty,
    Supposed,
    Place,
    Remove,
    Reason,
    Moved,
    Differs,
    Given,
    Subject,
    Captured,
    Hanging,
    Pinned,
    Blocker,
    Blocked,
    Crossed,
    // The square is in a group that a hint names.
    Row,
    Column,
    Rising,
    Falling,
    Region,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Segment {
    pub from: Spot,
    pub to: Spot,
    pub stroke: Stroke,
}

/// What a line between two squares means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stroke {
    Attack,
    Defence,
    XRay,
    Pin,
    Stopped,
    ToEdge,
    Conflict,
}

impl Mark {
    pub(super) fn is_of_a_group(self) -> bool {
        self >= Self::Row
    }

    pub(super) fn meaning(self) -> &'static str {
        match self {
            Self::Faulty => "at fault",
            Self::Supposed => "supposed",
            Self::Place => "place",
            Self::Remove => "cross out",
            Self::Reason => "the reason",
            Self::Moved => "changes its region",
            Self::Differs => "solutions differ",
            Self::Crossed => "crossed out",
            Self::Given => "given",
            Self::Subject => "asked about",
            Self::Captured => "can be captured",
            Self::Hanging => "hangs",
            Self::Pinned => "pinned",
            Self::Blocker => "stops the ray",
            Self::Blocked => "blocked",
            Self::Row => "named row",
            Self::Column => "named column",
            Self::Rising => "named rising diagonal",
            Self::Falling => "named falling diagonal",
            Self::Region => "named region",
        }
    }
}

impl Stroke {
    pub(super) fn meaning(self) -> &'static str {
        match self {
            Self::Attack => "attacks",
            Self::Defence => "defends",
            Self::XRay => "x-ray",
            Self::Pin => "pin",
            Self::Stopped => "is stopped",
            Self::ToEdge => "reaches the edge",
            Self::Conflict => "attack each other",
        }
    }
}

impl Picture {
    /// The largest board that can be drawn. Past it, a square is too small to make out.
    pub const MAX_SIZE: usize = 100;
    /// The most boards on one [sheet](Picture::sheet). All 92 solutions for n = 8 fit.
    pub const MAX_SHEET_BOARDS: usize = 100;

    pub(super) fn empty(
        Shape { height, width, is_torus }: Shape,
        coordinates: Coordinates,
    ) -> Self {
        let cells = vec![Cell::default(); height * width];
        let (title, notes, lines, labels, palette, key, has_stars, is_for_print) =
            Default::default();
        Self {
            height,
            width,
            is_torus,
            coordinates,
            title,
            notes,
            lines,
            labels,
            palette,
            key,
            has_stars,
            is_for_print,
            cells,
        }
    }

    /// The words over the board, which may be none.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// This picture under another title. Any text is safe: it is shown, never obeyed.
    #[must_use]
    pub fn titled(self, title: impl Into<String>) -> Self {
        Self { title: title.into(), ..self }
    }

    /// This picture with its regions in other colours.
    #[must_use]
    pub fn coloured(self, palette: Palette) -> Self {
        Self { palette, ..self }
    }

    pub(super) fn mark(&mut self, spot: Spot, mark: Mark) {
        self.cell(spot).marks.insert(mark);
    }

    pub(super) fn join(&mut self, from: Spot, to: Spot, stroke: Stroke) {
        self.lines.push(Segment { from, to, stroke });
    }

    /// Every square, row by row from the top.
    pub(super) fn cells(&self) -> impl Iterator<Item = (Spot, &Cell)> {
        let spot = |index: usize| ((index / self.width) as isize, (index % self.width) as isize);
        self.cells.iter().enumerate().map(move |(index, cell)| (spot(index), cell))
    }

    pub(super) fn get(&self, (row, column): Spot) -> Option<&Cell> {
        let (height, width) = (self.height as isize, self.width as isize);
        let on_board = (0..height).contains(&row) && (0..width).contains(&column);
        on_board.then(|| &self.cells[(row * width + column) as usize])
    }

    /// The square at `spot`, which must be on the board.
    pub(super) fn cell(&mut self, (row, column): Spot) -> &mut Cell {
        &mut self.cells[row as usize * self.width + column as usize]
    }

    pub(super) fn has_regions(&self) -> bool {
        self.cells.iter().any(|cell| cell.region.is_some())
    }

    pub(super) fn has_blocks(&self) -> bool {
        self.cells.iter().any(|cell| cell.block.is_some())
    }

    pub(super) fn has_heat(&self) -> bool {
        self.cells.iter().any(|cell| cell.heat.is_some())
    }

    pub(super) fn region_name(&self, region: usize) -> String {
        self.labels.get(region).cloned().unwrap_or_else(|| letters(region))
    }

    pub(super) fn row_label(&self, row: usize) -> String {
        match self.coordinates {
            Coordinates::Chess => (self.height - row).to_string(),
            Coordinates::From(first) => (first + row).to_string(),
        }
    }

    pub(super) fn column_label(&self, column: usize) -> String {
        match self.coordinates {
            Coordinates::Chess => letter(column).to_string(),
            Coordinates::From(first) => (first + column).to_string(),
        }
    }
}

/// The marks that some pictures use, for their legend.
pub(super) fn marks_in(pictures: &[Picture]) -> BTreeSet<Mark> {
    let cells = pictures.iter().flat_map(|picture| &picture.cells);
    cells.flat_map(|cell| cell.marks.iter().copied()).collect()
}

/// The pieces of some pictures that go by their letters, for their legend.
pub(super) fn fairies_in(pictures: &[Picture]) -> BTreeSet<Kind> {
    pictures.iter().flat_map(|picture| &picture.cells).filter_map(|cell| cell.fairy).collect()
}

/// What the legend says of a torus.
pub(super) const TORUS: &str = "opposite edges are joined";

/// Whether a square has the dark colour. The top left one is light, as on a chessboard.
pub(super) fn is_dark((row, column): Spot) -> bool {
    (row + column) % 2 == 1
}

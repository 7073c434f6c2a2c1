//! One solution of a problem.

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::{Kind, PlacedPiece, Problem, Shape, Square};

/// The queens, stars or other pieces of a solution. Solutions for queens and stars sort in the
/// order in which they are listed.
///
/// It serialises as `{"n":4,"columns":[1,3,0,2]}` if each row has one queen, as
/// `{"n":10,"stars":2,"squares":[[0,1],…]}` with several stars, and otherwise as
/// `{"height":1,"width":3,"pieces":[{"piece":"king","square":[0,1]},…]}`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Solution {
    columns: Vec<u32>,
    form: Storage,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Storage {
    /// Each row of a square board has so many queens or stars, so the columns say everything.
    InRows(usize),
    Listed(Box<ListedPieces>),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct ListedPieces {
    pieces: Vec<PlacedPiece>,
    shape: Shape,
    has_one_queen_a_row: bool,
    kind_of_most: Option<Kind>,
}

impl Solution {
    pub(crate) fn from_columns(columns: Vec<u32>) -> Self {
        Self { columns, form: Storage::InRows(1) }
    }

    /// Takes its columns as those of so many `stars` in each row.
    pub(crate) fn with_stars(self, stars: usize) -> Self {
        Self { form: Storage::InRows(stars), ..self }
    }

    /// The solution of `problem` that has these pieces beside the given ones.
    pub(crate) fn from_pieces(problem: &Problem, placed: &[PlacedPiece]) -> Self {
        let pieces = PlacedPiece::sorted(placed.iter().map(|it| it.pair()).chain(problem.given()));
        let columns = pieces.iter().map(|piece| piece.square().column as u32).collect();
        let (shape, kind_of_most) = (problem.shape(), problem.kind_of_most());
        let has_one_queen_a_row = problem.has_one_queen_a_row();
        let listed = ListedPieces { pieces, shape, has_one_queen_a_row, kind_of_most };
        Self { columns, form: Storage::Listed(listed.into()) }
    }

    /// The number of rows.
    pub fn size(&self) -> usize {
        self.shape().height
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.shape().width
    }

    /// The number of stars in each row of a Star Battle, and otherwise 1.
    pub fn stars(&self) -> usize {
        if let Storage::InRows(stars) = self.form { stars } else { 1 }
    }

    /// The column of each piece, counted from 0, in reading order. With one queen in each row,
    /// that is the whole solution. Otherwise [`pieces`](Self::pieces) is the easier view.
    pub fn columns(&self) -> &[u32] {
        &self.columns
    }

    /// Each piece with its square, in reading order. A star is a queen.
    pub fn pieces(&self) -> impl ExactSizeIterator<Item = (Kind, Square)> + Clone {
        self.columns.iter().enumerate().map(|(index, &column)| match &self.form {
            Storage::InRows(stars) => (Kind::Queen, Square::new(index / stars, column as usize)),
            Storage::Listed(listed) => listed.pieces[index].pair(),
        })
    }

    /// The squares of the pieces, in reading order.
    pub fn squares(&self) -> impl ExactSizeIterator<Item = Square> + Clone {
        self.pieces().map(|(_, square)| square)
    }

    /// The rows as text, such as `.Q..`, top row first.
    pub fn rows(&self) -> impl Iterator<Item = String> {
        let mut pieces = self.pieces().peekable();
        (0..self.size()).map(move |row| {
            let cell = |column| {
                let piece = pieces.next_if(|piece| piece.1 == Square::new(row, column));
                piece.map_or('.', |(kind, _)| kind.letter())
            };
            (0..self.width()).map(cell).collect()
        })
    }

    /// Whether it is one queen in each row of a square board, which its columns alone describe.
    pub(crate) fn is_only_columns(&self) -> bool {
        self.form == Storage::InRows(1)
    }

    /// The JSON for its columns or, if those do not say enough, for its pieces.
    pub(crate) fn columns_or_pieces(&self) -> Value {
        match &self.form {
            Storage::Listed(listed) if !listed.has_one_queen_a_row => json!(listed.pieces),
            _ => json!(self.columns),
        }
    }

    fn shape(&self) -> Shape {
        match &self.form {
            Storage::InRows(stars) => Shape::square_of(self.columns.len() / stars),
            Storage::Listed(listed) => listed.shape,
        }
    }
}

impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        let mut object = json!(self.shape());
        match &self.form {
            Storage::InRows(stars @ 2..) => {
                object["stars"] = json!(stars);
                object["squares"] = json!(Vec::from_iter(self.squares()));
            }
            Storage::Listed(listed) if !listed.has_one_queen_a_row => {
                let ListedPieces { pieces, shape, kind_of_most, .. } = &**listed;
                object = json!({"height": shape.height, "width": shape.width, "pieces": pieces});
                if let Some(most) = *kind_of_most {
                    object["placed"] = json!(pieces.iter().filter(|it| it.kind == most).count());
                }
            }
            _ => object["columns"] = json!(self.columns),
        }
        object.serialize(json)
    }
}

//! A piece on a square.

use serde::{Serialize, Serializer};
use serde_json::json;

use super::{Kind, Square};

/// One piece on its square. These sort in reading order, and then by kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlacedPiece {
    row: u32,
    column: u32,
    pub kind: Kind,
}

impl PlacedPiece {
    pub fn new(kind: Kind, square: Square) -> Self {
        let narrow = |line: usize| line.try_into().unwrap_or(u32::MAX);
        Self { row: narrow(square.row), column: narrow(square.column), kind }
    }

    pub fn queen(square: Square) -> Self {
        Self::new(Kind::Queen, square)
    }

    pub fn square(self) -> Square {
        Square::new(self.row as usize, self.column as usize)
    }

    pub fn pair(self) -> (Kind, Square) {
        (self.kind, self.square())
    }

    /// These pairs as pieces, in order.
    pub fn sorted(pairs: impl IntoIterator<Item = (Kind, Square)>) -> Vec<Self> {
        let mut pieces = Vec::from_iter(pairs.into_iter().map(|(kind, at)| Self::new(kind, at)));
        pieces.sort_unstable();
        pieces
    }
}

impl Serialize for PlacedPiece {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        json!({"piece": self.kind.name(), "square": self.square()}).serialize(json)
    }
}

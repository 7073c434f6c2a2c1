//! A piece of a count, and its subtotal.

use std::fmt;
use std::str::FromStr;

use super::Error;
use super::line::Dialect;
use crate::queens::count::{PieceId, Pieces};

/// The name of one piece of a count, written like `4.0.2`.
///
/// Pieces are defined by mathematics, in docs/algorithm.md, so every back end and every release
/// gives a piece the same subtotal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece(pub(super) PieceId);

impl Piece {
    /// This piece's number among `pieces`.
    pub(super) fn number(self, pieces: &Pieces) -> Result<u64, Error> {
        pieces.number(self.0).ok_or_else(|| Error::NoSuchPiece {
            size: pieces.size(),
            piece: self,
            last: Self(pieces.id(pieces.len() - 1)),
        })
    }
}

impl FromStr for Piece {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut numbers = text.trim().splitn(3, '.').map(str::parse);
        match [numbers.next(), numbers.next(), numbers.next()] {
            [Some(Ok(layer)), Some(Ok(a_group)), Some(Ok(b_group))] => {
                Ok(Self(PieceId { layer, a_group, b_group }))
            }
            _ => Err(Error::BadPiece),
        }
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A finished piece. It displays as its line in a journal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    pub(super) size: usize,
    pub(super) piece: Piece,
    pub(super) twelfths: u128,
}

impl Record {
    /// The piece that was computed.
    pub fn piece(&self) -> Piece {
        self.piece
    }

    /// Its subtotal, in twelfths of a solution: symmetry gives some terms a weight of 8/3.
    pub fn twelfths(&self) -> u128 {
        self.twelfths
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Dialect::new(self.size).record(self.piece, self.twelfths).trim_end())
    }
}

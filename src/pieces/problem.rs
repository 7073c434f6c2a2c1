//! The question: a board, its conditions, and the pieces to place.

use std::collections::BTreeSet;
use std::fmt;

use super::kind::ALONG_ROW;
use super::shape::Shape;
use super::{Amount, Army, Error, Kind, MAX_SIDE, Post};
use crate::queens::{self, Square};

/// An army to be placed on a board so that no piece attacks another.
///
/// ```
/// use queenside::pieces::{self, Army, Kind, Problem};
/// use queenside::queens::{Options, Square};
///
/// let torus = Problem::new(5, 5, Army::default())?.on_torus(true);
/// let puzzle = torus.with_given([(Kind::Queen, Square::new(0, 0))])?;
/// assert_eq!(pieces::count(&puzzle, &Options::new())?.solutions().to_u128(), Some(2));
/// # Ok::<(), pieces::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Problem {
    pub(super) shape: Shape,
    /// It has a number in the place of [`Amount::Side`].
    pub(super) army: Army,
    pub(super) given: BTreeSet<Post>,
    pub(super) blocked: BTreeSet<Square>,
}

impl Problem {
    /// `army` on an empty board of `height` rows and `width` columns.
    ///
    /// # Errors
    /// If a side is over [`MAX_SIDE`].
    pub fn new(height: usize, width: usize, army: Army) -> Result<Self, Error> {
        if height.max(width) > MAX_SIDE {
            return Err(Error::TooLarge { height, width });
        }
        let shape = Shape { height, width, is_torus: false };
        let army = army.with_number(Amount::Side, height.min(width));
        Ok(Self { shape, army, given: BTreeSet::new(), blocked: BTreeSet::new() })
    }

    /// `army` on the board of a problem for queens, with its given queens and blocked squares.
    ///
    /// # Errors
    /// If the board is too large or has regions, or queens are given and the army has none.
    pub fn on_board_of(board: &queens::Problem, army: Army) -> Result<Self, Error> {
        if board.has_regions() {
            return Err(Error::QueensOnly("a grid of regions"));
        }
        Self::new(board.size(), board.size(), army)?
            .with_given(board.queens().iter().map(|&square| (Kind::Queen, square)))?
            .with_blocked(Square::all(board.size()).filter(|&square| board.is_blocked(square)))
    }

    /// Joins opposite edges, or parts them. A piece never attacks itself.
    #[must_use]
    pub fn on_torus(self, is_torus: bool) -> Self {
        Self { shape: Shape { is_torus, ..self.shape }, ..self }
    }

    /// Adds pieces that every solution must have. They count among the army's. If they break a
    /// rule, the problem has no solution, and [`Problem::contradiction`] says why.
    ///
    /// # Errors
    /// If a square is off the board, or the army has no such kind.
    pub fn with_given(
        mut self,
        pieces: impl IntoIterator<Item = (Kind, Square)>,
    ) -> Result<Self, Error> {
        for (kind, square) in pieces {
            self.army.kinds().find(|&own| own == kind).ok_or(Error::NotInArmy(kind))?;
            self.given.insert(Post::new(kind, self.admitted(square)?));
        }
        Ok(self)
    }

    /// Blocks squares. No piece may stand on one, but attacks pass over it.
    ///
    /// # Errors
    /// If a square is off the board.
    pub fn with_blocked(
        mut self,
        squares: impl IntoIterator<Item = Square>,
    ) -> Result<Self, Error> {
        for square in squares {
            self.blocked.insert(self.admitted(square)?);
        }
        Ok(self)
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.shape.height
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.shape.width
    }

    /// Whether opposite edges are joined.
    pub fn is_torus(&self) -> bool {
        self.shape.is_torus
    }

    /// The pieces to place, with a number in the place of [`Amount::Side`].
    pub fn army(&self) -> &Army {
        &self.army
    }

    /// The given pieces, in reading order.
    pub fn given(&self) -> impl ExactSizeIterator<Item = (Kind, Square)> {
        self.given.iter().map(|post| (post.kind, post.square()))
    }

    /// The blocked squares, in reading order.
    pub fn blocked(&self) -> impl ExactSizeIterator<Item = Square> {
        self.blocked.iter().copied()
    }

    /// Whether every solution is one queen in each row, so that a list of columns is its usual
    /// form.
    pub fn has_one_queen_a_row(&self) -> bool {
        self.kind_in_each_row() == Some(Kind::Queen)
    }

    /// The same problem for the engines of [`queens`], if it is n queens on a flat n × n board.
    pub(super) fn for_queens(&self) -> Option<queens::Problem> {
        let Self { shape: Shape { height, width, is_torus }, army: _, given, blocked } = self;
        if height != width || *is_torus || !self.has_one_queen_a_row() {
            return None;
        }
        let board = queens::Problem::new(*height).with_queens(given.iter().map(|p| p.square()));
        board.and_then(|board| board.with_blocked(blocked.iter().copied())).ok()
    }

    /// The only kind, if each row must hold one piece of it.
    pub(crate) fn kind_in_each_row(&self) -> Option<Kind> {
        let &[(kind, amount)] = self.army.parts() else { return None };
        (amount == Amount::Exactly(self.height()) && kind.has_ray(ALONG_ROW)).then_some(kind)
    }

    /// The kind of which the most are wanted.
    pub(crate) fn kind_of_most(&self) -> Option<Kind> {
        self.army.parts().iter().find(|part| part.1 == Amount::Most).map(|part| part.0)
    }

    pub(super) fn with_most(&self, number: usize) -> Self {
        Self { army: self.army.with_number(Amount::Most, number), ..self.clone() }
    }

    pub(super) fn is_plain(&self) -> bool {
        self.given.is_empty() && self.blocked.is_empty()
    }

    fn admitted(&self, square: Square) -> Result<Square, Error> {
        let Shape { height, width, .. } = self.shape;
        let refusal = Error::OffBoard { square, height, width };
        if self.shape.contains(square) { Ok(square) } else { Err(refusal) }
    }
}

/// In words, such as "7 queens on the 7 x 9 torus".
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Shape { height, width, is_torus } = self.shape;
        let board = if is_torus { "torus" } else { "board" };
        write!(f, "{} on the {height} x {width} {board}", self.army)
    }
}

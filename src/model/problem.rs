//! The question: a board, the pieces to place on it, and its conditions. `conditions.rs` builds
//! one.

use std::fmt;

use super::wording::Wording;
use super::{ALONG_ROW, Amount, Army, Diagonal, Error, HOLE};
use super::{Kind, MAX_PLAIN_SIZE, MAX_PUZZLE_SIZE, MAX_SIDE, PlacedPiece, Shape, Square};
use crate::base::BitSet;
use crate::base::words::counted;

/// Pieces to place on a board so that none attacks another: plain N-Queens, a puzzle with given
/// pieces, blocked squares or regions, or other pieces on a rectangle or a torus.
///
/// It parses from a size or a puzzle in any [format](crate::formats::ProblemFormat), and displays
/// in words, such as "7 queens on the 7 x 9 torus".
///
/// ```
/// use queenside::queens::{self, Options, Problem, Square};
///
/// let puzzle = Problem::new(4).with_queens([Square::new(1, 0)])?;
/// assert_eq!(puzzle, "..../Q.../..../....".parse()?);
///
/// let kings = Problem::rectangle(3, 4)?.with_pieces("king=any".parse()?)?;
/// assert_eq!(queens::count(&kings, &Options::new())?.solutions(), 93);
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub(super) shape: Shape,
    /// It has a number in the place of [`Amount::Side`].
    pub(super) army: Army,
    /// The kind whose number in `army` is the most that fit, once that has been found.
    pub(super) settled_kind: Option<Kind>,
    pub(super) stars: usize,
    /// The given queens, and the given pieces of other kinds. Both are sorted, without repeats.
    pub(super) queens: Vec<Square>,
    pub(super) other_given: Vec<PlacedPiece>,
    /// By the index of the square, and of the diagonal. Both take no room until they are used.
    pub(crate) blocked: BitSet,
    pub(super) excluded: BitSet,
    /// Each square's region or `HOLE`, or nothing. Holes are blocked too.
    pub(crate) regions: Vec<u16>,
    pub(super) wording: Wording,
}

/// The sorts of problem. Each engine names those that it can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    /// n queens on a bare n × n board.
    Plain,
    /// n queens, with some given or with blocked squares.
    Conditions,
    /// Regions with one queen each.
    Regions,
    /// Regions with several stars each.
    Stars,
    /// Other pieces, another number of queens, a rectangle or a torus.
    Pieces,
}

impl Problem {
    /// The largest plain board that can be counted or listed.
    pub const MAX_PLAIN_SIZE: usize = MAX_PLAIN_SIZE;
    /// The largest board with conditions.
    pub const MAX_PUZZLE_SIZE: usize = MAX_PUZZLE_SIZE;
    /// The most rows, and the most columns, for other pieces, rectangles and tori.
    pub const MAX_SIDE: usize = MAX_SIDE;

    /// Every field is named here, so that a new condition does not compile until it has an engine.
    pub(crate) fn variant(&self) -> Variant {
        let Self {
            shape,
            army,
            settled_kind,
            stars,
            queens,
            other_given,
            blocked,
            excluded,
            regions,
            wording: _,
        } = self;
        let is_for_queens = *shape == Shape::square_of(shape.height)
            && army.parts() == [(Kind::Queen, Amount::Exactly(shape.height * stars))]
            && settled_kind.is_none()
            && other_given.is_empty();
        let is_bare = queens.is_empty() && blocked.is_unused() && excluded.is_unused();
        match (is_for_queens, stars, regions.is_empty(), is_bare) {
            (false, ..) => Variant::Pieces,
            (true, 2.., ..) => Variant::Stars,
            (true, _, false, _) => Variant::Regions,
            (true, _, true, false) => Variant::Conditions,
            (true, _, true, true) => Variant::Plain,
        }
    }

    /// Whether it is n queens on a flat n × n board, with no conditions.
    pub fn is_plain(&self) -> bool {
        self.variant() == Variant::Plain
    }

    /// Whether it is n queens, or a Star Battle, on a flat n × n board. Only these problems have
    /// the textbook methods, counts by square and hints.
    pub fn is_n_queens(&self) -> bool {
        self.variant() != Variant::Pieces
    }

    /// Whether every solution is one queen in each row, so that a list of columns is its usual
    /// form.
    pub fn has_one_queen_a_row(&self) -> bool {
        self.kind_in_each_row() == Some(Kind::Queen)
    }

    /// The number of rows, which is the n of an n × n board.
    pub fn size(&self) -> usize {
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

    /// The number of stars in each row of a Star Battle, and otherwise 1.
    pub fn stars(&self) -> usize {
        self.stars
    }

    /// The given queens, in reading order.
    pub fn queens(&self) -> &[Square] {
        &self.queens
    }

    /// The given pieces of every kind, the queens first.
    pub fn given(&self) -> impl Iterator<Item = (Kind, Square)> {
        let queens = self.queens.iter().map(|&square| (Kind::Queen, square));
        queens.chain(self.other_given.iter().map(|piece| piece.pair()))
    }

    /// Whether a square of the board is blocked: alone, as a hole, or by an excluded diagonal.
    pub fn is_blocked(&self, square: Square) -> bool {
        self.shape.contains(square)
            && (self.blocked.contains(self.shape.index(square)) || self.is_excluded(square))
    }

    /// Whether this is a region puzzle.
    pub fn has_regions(&self) -> bool {
        !self.regions.is_empty()
    }

    /// The region of a square in a region puzzle. Regions count from 0, in reading order.
    /// A hole has none.
    pub fn region(&self, square: Square) -> Option<usize> {
        let has_region = self.has_regions() && self.shape.contains(square);
        let region = has_region.then(|| self.regions[self.shape.index(square)]);
        region.filter(|&region| region != HOLE).map(usize::from)
    }

    /// How a title names it after "solutions": "for n = 8", "to the puzzle", or "for" and its
    /// words.
    pub fn in_title(&self) -> String {
        match self.variant() {
            Variant::Plain => format!("for n = {}", self.size()),
            Variant::Conditions | Variant::Regions | Variant::Stars => "to the puzzle".into(),
            Variant::Pieces => format!("for {self}"),
        }
    }

    pub(crate) fn shape(&self) -> Shape {
        self.shape
    }

    pub(crate) fn has_conditions(&self) -> bool {
        self.given().next().is_some()
            || !self.blocked.is_unused()
            || !self.excluded.is_unused()
            || self.has_regions()
    }

    /// What its queens are called.
    pub(crate) fn noun(&self) -> &'static str {
        if self.stars > 1 { "star" } else { "queen" }
    }

    /// The only kind, if each row must hold one piece of it.
    pub(crate) fn kind_in_each_row(&self) -> Option<Kind> {
        let &[(kind, amount)] = self.army.parts() else { return None };
        let fills_rows = amount == Amount::Exactly(self.size()) && self.settled_kind.is_none();
        (fills_rows && kind.has_ray(ALONG_ROW)).then_some(kind)
    }

    /// The kind of which the most are wanted.
    pub(crate) fn kind_of_most(&self) -> Option<Kind> {
        self.settled_kind.or(self.army.kind_of_most())
    }

    /// The bytes that a copy takes.
    pub(crate) fn bytes(&self) -> usize {
        let blocked = if self.blocked.is_unused() { 0 } else { self.shape.area() / 8 };
        blocked + size_of_val(&self.regions[..]) + size_of_val(&self.queens[..])
    }

    /// Whether a square of the board is on an excluded diagonal.
    pub(crate) fn is_excluded(&self, square: Square) -> bool {
        let is_excluded = |diagonal: Diagonal| self.excluded.contains(diagonal.index(self.size()));
        !self.excluded.is_unused() && square.diagonals(self.size()).into_iter().any(is_excluded)
    }

    pub(crate) fn excluded(&self) -> impl Iterator<Item = Diagonal> {
        self.excluded.iter().map(|index| match index.checked_sub(2 * self.size()) {
            None => Diagonal::Rising(index),
            Some(number) => Diagonal::Falling(number),
        })
    }

    /// Refuses other pieces and boards, for a `job` that has no engine for them.
    pub(crate) fn require_n_queens(&self, job: &str) -> Result<(), Error> {
        if self.is_n_queens() { Ok(()) } else { Err(Error::queens_only(job)) }
    }

    pub(crate) fn require_puzzle_size(&self) -> Result<(), Error> {
        Error::unless_within("a puzzle", self.size(), MAX_PUZZLE_SIZE)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Shape { height, width, is_torus } = self.shape;
        let pieces = match self.stars {
            1 => self.army.to_string(),
            stars => counted(height * stars, "star"),
        };
        let board = if is_torus { "torus" } else { "board" };
        let regions = if self.has_regions() { " with regions" } else { "" };
        write!(f, "{pieces} on the {height} x {width} {board}{regions}")
    }
}

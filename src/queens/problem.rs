//! The question: a board and its conditions.

use std::collections::HashMap;
use std::hash::Hash;

use super::{Diagonal, Error, MAX_PUZZLE_SIZE, MAX_STARS_SIZE, Square};
use crate::base::words::is_unprintable;
use crate::base::{BitSet, memory};
use crate::rules::HOLE;

/// A board on which to place queens: plain, or a puzzle with conditions.
///
/// ```
/// use queenside::queens::{self, Options, Problem, Square};
///
/// let (b4, d5) = (Square::new(4, 1), Square::new(3, 3));
/// let puzzle = Problem::new(8).with_queens([b4, d5])?;
/// assert_eq!(queens::count(&puzzle, &Options::new())?.solutions(), 2);
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Problem {
    size: usize,
    /// The stars in each row beyond the first.
    more_stars: usize,
    /// In reading order, without repeats.
    queens: Vec<Square>,
    /// By the index of the square, and of the diagonal. Both take no room until they are used.
    pub(super) blocked: BitSet,
    excluded: BitSet,
    /// Each square's region or `HOLE`, or nothing. Holes are blocked too.
    pub(super) regions: Vec<u16>,
    wording: Wording,
}

const MAX_QUOTED_LABEL: usize = 24;

/// How the author put it. Puzzles that differ only in this are equal.
#[derive(Clone, Debug, Default, Eq)]
struct Wording {
    /// What each region is called, or nothing.
    labels: Vec<String>,
    states_stars: bool,
}

impl PartialEq for Wording {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Problem {
    /// The plain board of `size` rows and columns.
    pub fn new(size: usize) -> Self {
        Self { size, ..Self::default() }
    }

    /// The region puzzle: one queen in each row, column and region, and no two touching. Long
    /// diagonals do not attack. Squares with equal labels make a region, connected or not.
    ///
    /// ```
    /// use queenside::queens::{self, Options, Problem};
    ///
    /// let puzzle = Problem::from_regions(&["AABB", "AABB", "CCDD", "CCDD"].map(str::as_bytes))?;
    /// assert_eq!(queens::count(&puzzle, &Options::new())?.solutions(), 2);
    /// # Ok::<(), queens::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the grid is too large or not square, or has more or fewer regions than rows.
    pub fn from_regions<T: Eq + Hash>(rows: &[impl AsRef<[T]>]) -> Result<Self, Error> {
        let unnamed = Self::from_labels(rows, |_| Some(String::new()))?;
        Ok(Self { wording: Wording::default(), ..unnamed })
    }

    /// A region puzzle that keeps its labels for pictures and messages. `name` spells each label, and gives
    /// `None` for one that marks a hole: a square in no region, on which no queen may stand.
    ///
    /// ```
    /// use queenside::queens::{Problem, Square};
    ///
    /// let rows = ["#ABB", "AABB", "CCDD", "CCDD"].map(str::as_bytes);
    /// let puzzle = Problem::from_labels(&rows, |&c| (c != b'#').then(|| char::from(c).into()))?;
    /// assert_eq!(puzzle.region(Square::new(0, 0)), None);
    /// assert_eq!(puzzle.region_label(1), Some("B"));
    /// # Ok::<(), queenside::queens::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Problem::from_regions`].
    pub fn from_labels<T: Eq + Hash>(
        rows: &[impl AsRef<[T]>],
        name: impl Fn(&T) -> Option<String>,
    ) -> Result<Self, Error> {
        let size = rows.len();
        Self::new(size).fits_a_puzzle()?;
        let lengths = rows.iter().map(|row| row.as_ref().len());
        if let Some((row, squares)) = lengths.enumerate().find(|&(_, length)| length != size) {
            return Err(Error::NotSquare { row, squares, size });
        }
        let (mut numbers, mut labels) = (HashMap::new(), Vec::new());
        let mut regions = Vec::new();
        memory::reserve(&mut regions, size * size)?;
        for label in rows.iter().flat_map(AsRef::as_ref) {
            regions.push(*numbers.entry(label).or_insert_with(|| {
                name(label).map_or(HOLE, |name| {
                    labels.push(name);
                    (labels.len() - 1) as u16
                })
            }));
        }
        if labels.len() != size {
            return Err(Error::RegionCount { regions: labels.len(), size });
        }
        let holes = (0..regions.len()).filter(|&index| regions[index] == HOLE);
        let board = Self::new(size).with_blocked(holes.map(|i| Square::new(i / size, i % size)))?;
        Ok(Self { regions, wording: Wording { labels, states_stars: false }, ..board })
    }

    /// Star Battle: a region puzzle with so many stars in each row, column and region. Everything
    /// that speaks of queens then means those stars.
    ///
    /// ```
    /// use queenside::queens::{self, Options, Problem};
    ///
    /// let stripes = Vec::from_iter((0..8).map(|row| [row; 8]));
    /// let puzzle = Problem::from_regions(&stripes)?.with_stars(2)?;
    /// assert_eq!(queens::count(&puzzle, &Options::new())?.solutions(), 2);
    /// # Ok::<(), queens::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the problem has no regions, `stars` is not from 1 to its size, or several are asked of a
    /// board over [`MAX_STARS_SIZE`].
    pub fn with_stars(self, stars: usize) -> Result<Self, Error> {
        if !self.has_regions() {
            return Err(Error::StarsWithoutRegions);
        } else if !(1..=self.size).contains(&stars) {
            return Err(Error::StarCount { stars, size: self.size });
        } else if stars > 1 {
            Error::unless_within("several stars in a row", self.size, MAX_STARS_SIZE)?;
        }
        let wording = Wording { states_stars: true, ..self.wording };
        Ok(Self { more_stars: stars - 1, wording, ..self })
    }

    /// Adds queens that every solution must have. If they attack each other, the problem has no
    /// solution, and [`Problem::contradiction`] names the pair.
    ///
    /// # Errors
    /// If a square is off the board, or the board is too large for a puzzle.
    pub fn with_queens(mut self, queens: impl IntoIterator<Item = Square>) -> Result<Self, Error> {
        for square in queens {
            self.admits(square)?;
            self.queens.push(square);
        }
        self.queens.sort_unstable();
        self.queens.dedup();
        Ok(self)
    }

    /// Blocks squares. No queen may stand on one, but attacks pass over it.
    ///
    /// # Errors
    /// If a square is off the board, or the board is too large for a puzzle.
    pub fn with_blocked(
        mut self,
        squares: impl IntoIterator<Item = Square>,
    ) -> Result<Self, Error> {
        for square in squares {
            self.admits(square)?;
            if self.blocked.is_unused() {
                self.blocked = BitSet::try_new(self.size * self.size)?;
            }
            self.blocked.insert(self.index(square));
        }
        Ok(self)
    }

    /// Blocks whole diagonals.
    ///
    /// # Errors
    /// If a diagonal is off the board, or the board is too large for a puzzle.
    pub fn with_excluded(
        mut self,
        diagonals: impl IntoIterator<Item = Diagonal>,
    ) -> Result<Self, Error> {
        for diagonal in diagonals {
            self.fits_a_puzzle()?;
            if diagonal.number() >= (2 * self.size).saturating_sub(1) {
                return Err(Error::DiagonalOffBoard { diagonal, size: self.size });
            }
            if self.excluded.is_unused() {
                self.excluded = BitSet::new(4 * self.size);
            }
            self.excluded.insert(diagonal.index(self.size));
        }
        Ok(self)
    }

    /// The number of rows and of columns.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The number of queens or stars in each row.
    pub fn stars(&self) -> usize {
        self.more_stars + 1
    }

    /// The same, unless it is 1 only because nothing else was said.
    pub(crate) fn stated_stars(&self) -> Option<usize> {
        self.wording.states_stars.then(|| self.stars())
    }

    /// Whether the board has no conditions.
    pub fn is_plain(&self) -> bool {
        self.kind() == Kind::Plain
    }

    /// Every field is named here, so that a new condition cannot be forgotten.
    pub(crate) fn kind(&self) -> Kind {
        let Self { size: _, more_stars, queens, blocked, excluded, regions, wording: _ } = self;
        let is_bare = queens.is_empty() && blocked.is_unused() && excluded.is_unused();
        match (more_stars, regions.is_empty(), is_bare) {
            (0, true, true) => Kind::Plain,
            (0, true, false) => Kind::Conditions,
            (0, false, _) => Kind::Regions,
            (1.., ..) => Kind::Stars,
        }
    }

    /// What its pieces are called.
    pub(crate) fn noun(&self) -> &'static str {
        if self.kind() == Kind::Stars { "star" } else { "queen" }
    }

    /// The given queens, in reading order.
    pub fn queens(&self) -> &[Square] {
        &self.queens
    }

    /// Whether a square of the board is blocked: alone, as a hole, or by an excluded diagonal.
    pub fn is_blocked(&self, square: Square) -> bool {
        self.contains(square)
            && ((!self.blocked.is_unused() && self.blocked.contains(self.index(square)))
                || self.is_excluded(square))
    }

    /// The bytes that a copy takes.
    pub(crate) fn bytes(&self) -> usize {
        let blocked = if self.blocked.is_unused() { 0 } else { self.size * self.size / 8 };
        blocked + size_of_val(&self.regions[..]) + size_of_val(&self.queens[..])
    }

    /// How many squares are blocked alone or as holes.
    pub(crate) fn blocked_count(&self) -> usize {
        self.blocked.count()
    }

    /// Whether this is a region puzzle.
    pub fn has_regions(&self) -> bool {
        !self.regions.is_empty()
    }

    /// The region of a square in a region puzzle. Regions count from 0, in reading order.
    /// A hole has none.
    pub fn region(&self, square: Square) -> Option<usize> {
        let region =
            (self.has_regions() && self.contains(square)).then(|| self.regions[self.index(square)]);
        region.filter(|&region| region != HOLE).map(usize::from)
    }

    /// What the puzzle's author calls a region, if that is known.
    pub fn region_label(&self, region: usize) -> Option<&str> {
        self.wording.labels.get(region).map(String::as_str)
    }

    /// The label of a region, if a message can quote it as it is.
    pub(crate) fn short_label(&self, region: usize) -> Option<&str> {
        let label = self.region_label(region)?;
        (label.chars().count() <= MAX_QUOTED_LABEL && !label.contains(is_unprintable))
            .then_some(label)
    }

    /// Whether a square of the board is in no region of a region puzzle.
    pub(super) fn is_hole(&self, square: Square) -> bool {
        self.has_regions() && self.region(square).is_none()
    }

    /// Whether a square of the board is on an excluded diagonal.
    pub(super) fn is_excluded(&self, square: Square) -> bool {
        let is_excluded = |diagonal: Diagonal| self.excluded.contains(diagonal.index(self.size));
        !self.excluded.is_unused() && square.diagonals(self.size).into_iter().any(is_excluded)
    }

    pub(super) fn excluded(&self) -> impl Iterator<Item = Diagonal> {
        self.excluded.iter().map(|index| match index.checked_sub(2 * self.size) {
            None => Diagonal::Rising(index),
            Some(number) => Diagonal::Falling(number),
        })
    }

    pub(crate) fn fits_a_puzzle(&self) -> Result<(), Error> {
        Error::unless_within("a puzzle", self.size, MAX_PUZZLE_SIZE)
    }

    fn admits(&self, square: Square) -> Result<(), Error> {
        self.fits_a_puzzle()?;
        if self.contains(square) {
            Ok(())
        } else {
            Err(Error::OffBoard { square, size: self.size })
        }
    }

    fn contains(&self, square: Square) -> bool {
        square.row < self.size && square.column < self.size
    }

    fn index(&self, square: Square) -> usize {
        square.row * self.size + square.column
    }
}

/// The sorts of problem. Each engine names those that it can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Plain,
    /// Queens, with some given or with blocked squares.
    Conditions,
    /// Regions with one queen each.
    Regions,
    /// Regions with several stars each.
    Stars,
}

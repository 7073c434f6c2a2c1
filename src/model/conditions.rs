//! Builds a problem: its board, its pieces and each of its conditions.

use std::collections::HashMap;
use std::hash::Hash;

use super::wording::Wording;
use super::{Amount, Army, Diagonal, Error, Kind, PlacedPiece, Problem, Shape, Square};
use super::{HOLE, MAX_SIDE, MAX_STARS_SIZE};
use crate::base::words::{counted, excerpt};
use crate::base::{BitSet, memory};

impl Problem {
    /// `size` queens on the plain board of `size` rows and columns.
    pub fn new(size: usize) -> Self {
        let (settled_kind, queens, other_given, blocked, excluded, regions, wording) =
            Default::default();
        let (shape, army) = (Shape::square_of(size), Army::queens(size));
        Self {
            shape,
            army,
            settled_kind,
            stars: 1,
            queens,
            other_given,
            blocked,
            excluded,
            regions,
            wording,
        }
    }

    /// As many queens as the shorter side is long, on `height` rows and `width` columns.
    ///
    /// # Errors
    /// If the sides differ, and one is over [`Problem::MAX_SIDE`].
    pub fn rectangle(height: usize, width: usize) -> Result<Self, Error> {
        let shape = Shape { height, width, is_torus: false };
        Self { shape, ..Self::new(height.min(width)) }.checked()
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

    /// A region puzzle that keeps its labels for pictures and messages. `name` spells each label,
    /// and gives `None` for one that marks a hole: a square in no region, which takes no queen.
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
        let (size, board) = (rows.len(), Self::new(rows.len()));
        board.require_puzzle_size()?;
        let lengths = rows.iter().map(|row| row.as_ref().len());
        if let Some((row, squares)) = lengths.enumerate().find(|&(_, length)| length != size) {
            return Err(Error::Invalid(format!(
                "the grid is not square: it has {size} rows, and row {row} (from 0) has {squares} squares"
            )));
        }
        let (mut numbers, mut labels, mut regions) = (HashMap::new(), Vec::new(), Vec::new());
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
            let count = labels.len();
            let cause =
                format!("a grid of {size} rows needs {size} regions, and this one has {count}");
            return Err(Error::Invalid(cause + &slip(&labels, &regions, size).unwrap_or_default()));
        }
        let holes = (0..regions.len()).filter(|&index| regions[index] == HOLE);
        let board =
            board.with_blocked(holes.map(|index| Square::new(index / size, index % size)))?;
        Ok(Self { regions, wording: Wording { labels, ..Wording::default() }, ..board })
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
    /// board over 100 × 100.
    pub fn with_stars(self, stars: usize) -> Result<Self, Error> {
        let size = self.size();
        if !self.has_regions() {
            let cause = "stars belong to a grid of regions, and this board has none";
            return Err(Error::Invalid(cause.into()));
        } else if !(1..=size).contains(&stars) {
            return Err(Error::Invalid(format!(
                "a board of n = {size} takes from 1 to {size} stars in a row, not {stars}"
            )));
        } else if stars > 1 {
            Error::unless_within("several stars in a row", size, MAX_STARS_SIZE)?;
        }
        let wording = Wording { assumes_stars: false, ..self.wording };
        Ok(Self { stars, army: Army::queens(size * stars), wording, ..self })
    }

    /// Places this army instead of the queens.
    ///
    /// # Errors
    /// Unless the army is those queens: if the board has regions or a side over
    /// [`Problem::MAX_SIDE`], or a given piece is of a kind that the army lacks.
    pub fn with_pieces(self, army: Army) -> Result<Self, Error> {
        let side = self.size().min(self.width()) * self.stars;
        Self { army: army.with_number(Amount::Side, side), ..self }.checked()
    }

    /// Joins opposite edges, or parts them. A piece never attacks itself.
    ///
    /// # Errors
    /// If the torus would have regions, or a side over [`Problem::MAX_SIDE`].
    pub fn on_torus(self, is_torus: bool) -> Result<Self, Error> {
        Self { shape: Shape { is_torus, ..self.shape }, ..self }.checked()
    }

    /// Adds queens that every solution must have.
    ///
    /// # Errors
    /// As for [`Problem::with_given`].
    pub fn with_queens(self, queens: impl IntoIterator<Item = Square>) -> Result<Self, Error> {
        self.with_given(queens.into_iter().map(|square| (Kind::Queen, square)))
    }

    /// Adds pieces that every solution must have. They count among the army's. If they break a
    /// rule, the problem has no solution, and [`Problem::contradiction`] says why.
    ///
    /// # Errors
    /// If a square is off the board, the army has no such kind, or the board is over
    /// [`Problem::MAX_PUZZLE_SIZE`].
    pub fn with_given(
        mut self,
        pieces: impl IntoIterator<Item = (Kind, Square)>,
    ) -> Result<Self, Error> {
        for (kind, square) in pieces {
            self.require_kind(kind)?;
            self.require_square(square)?;
            match kind {
                Kind::Queen => self.queens.push(square),
                _ => self.other_given.push(PlacedPiece::new(kind, square)),
            }
        }
        self.queens.sort_unstable();
        self.queens.dedup();
        self.other_given.sort_unstable();
        self.other_given.dedup();
        Ok(self)
    }

    /// Blocks squares. No piece may stand on one, but attacks pass over it.
    ///
    /// # Errors
    /// If a square is off the board, or the board is over [`Problem::MAX_PUZZLE_SIZE`].
    pub fn with_blocked(
        mut self,
        squares: impl IntoIterator<Item = Square>,
    ) -> Result<Self, Error> {
        for square in squares {
            self.require_square(square)?;
            if self.blocked.is_unused() {
                self.blocked = BitSet::try_new(self.shape.area())?;
            }
            self.blocked.insert(self.shape.index(square));
        }
        Ok(self)
    }

    /// Blocks whole diagonals of a square board.
    ///
    /// # Errors
    /// If a diagonal is off the board, or the board is a rectangle or is over
    /// [`Problem::MAX_PUZZLE_SIZE`].
    pub fn with_excluded(
        mut self,
        diagonals: impl IntoIterator<Item = Diagonal>,
    ) -> Result<Self, Error> {
        let size = self.size();
        for diagonal in diagonals {
            self.require_puzzle_size()?;
            if size != self.width() {
                return Err(Error::Invalid("only a square board has numbered diagonals".into()));
            } else if diagonal.number() >= (2 * size).saturating_sub(1) {
                return Err(Error::Invalid(format!(
                    "diagonal {} is off the board of n = {size}, whose diagonals count from 0 to 2n - 2",
                    diagonal.number()
                )));
            } else if self.excluded.is_unused() {
                self.excluded = BitSet::new(4 * size);
            }
            self.excluded.insert(diagonal.index(size));
        }
        Ok(self)
    }

    /// This problem, with `number` in the place of [`Amount::Most`].
    pub(crate) fn with_most(&self, number: usize) -> Self {
        let army = self.army.with_number(Amount::Most, number);
        Self { army, settled_kind: self.kind_of_most(), ..self.clone() }
    }

    /// This problem, as if the number that stands for `most` had been asked for.
    pub(crate) fn unsettled(&self) -> Self {
        Self { settled_kind: None, ..self.clone() }
    }

    /// The problem with each number of its range of pieces, if it has one.
    pub(crate) fn by_number(&self) -> Option<impl Iterator<Item = (usize, Self)>> {
        let amount = self.army.ranged()?;
        let with =
            move |number| Self { army: self.army.with_number(amount, number), ..self.clone() };
        Some(amount.range()?.map(move |number| (number, with(number))))
    }

    /// Refuses a range of pieces, for any job but a count.
    pub(crate) fn require_no_range(&self) -> Result<(), Error> {
        self.army.ranged().map_or(Ok(()), |_| {
            let cause = "a range of pieces makes a table, which only a count gives; name one number, or any";
            Err(Error::Unsupported(cause.into()))
        })
    }

    /// Fails if a square cannot carry a condition or a mark.
    pub(crate) fn require_square(&self, square: Square) -> Result<(), Error> {
        self.require_puzzle_size()?;
        if self.shape.contains(square) {
            return Ok(());
        }
        let (square, shape) = (square.describe(0), self.shape);
        Err(Error::Invalid(format!("{square} is off the board of {shape}, counting from 0")))
    }

    fn require_kind(&self, kind: Kind) -> Result<(), Error> {
        if self.army.kinds().any(|own| own == kind) {
            return Ok(());
        }
        Err(Error::Invalid(format!(
            "the board has a given {kind}, which is not among the pieces; add it, as in {kind}=1"
        )))
    }

    /// Refuses other pieces or another board, if they do not go with the rest of the problem.
    fn checked(self) -> Result<Self, Error> {
        let Shape { height, width, .. } = self.shape;
        if self.has_regions() {
            self.require_n_queens("a grid of regions")?;
        } else if !self.is_n_queens() && height.max(width) > MAX_SIDE {
            return Err(Error::Unsupported(format!(
                "{height} x {width} is too large: \
                 the limit for other pieces and boards is {MAX_SIDE} x {MAX_SIDE}"
            )));
        }
        self.given().try_for_each(|(kind, _)| self.require_kind(kind))?;
        Ok(self)
    }
}

/// The number of squares in each of `count` regions, given the region of each square.
pub fn region_sizes(regions: &[u16], count: usize) -> Vec<usize> {
    let mut sizes = vec![0; count];
    regions.iter().filter(|&&it| it != HOLE).for_each(|&it| sizes[usize::from(it)] += 1);
    sizes
}

/// Points out the smallest region of a grid that has one too many, since it is likely a slip.
fn slip(labels: &[String], regions: &[u16], size: usize) -> Option<String> {
    let squares = (labels.len() == size + 1).then(|| region_sizes(regions, labels.len()))?;
    let (squares, label) = squares.into_iter().zip(labels).min().filter(|it| !it.1.is_empty())?;
    Some(format!("; the smallest is `{}`, with {}", excerpt(label), counted(squares, "square")))
}

//! The open squares of a board, their four classes, and the placements of a class.

use super::lines::{self, Lines};
use crate::base::{Random, Stopped, ones};
use crate::model::{Kind, Shape, Square, SquareSet, Symmetry};

/// A flat board for queens or semiqueens. The squares that given pieces attack are not open.
///
/// A tall board is transposed, which keeps the moves and makes its count many times as quick.
#[derive(Clone)]
pub struct Board {
    pub shape: Shape,
    pub kind: Kind,
    pub open: SquareSet,
}

impl Board {
    /// `None` for a board or a piece whose colours could attack each other but by rows and columns.
    pub fn new(shape: Shape, kind: Kind, open: SquareSet) -> Option<Self> {
        let splits = !shape.is_torus && matches!(kind, Kind::Queen | Kind::Semiqueen);
        let Shape { height, width, .. } = shape;
        let transposed = || Self {
            shape: Shape { height: width, width: height, ..shape },
            kind,
            open: open.map(|index| index % width * height + index / width).collect(),
        };
        splits.then(|| if height > width { transposed() } else { Self { shape, kind, open } })
    }

    /// Its side, if it is a square with every square open.
    pub fn bare_side(&self) -> Option<usize> {
        let Shape { height, width, .. } = self.shape;
        (height == width && self.open.len() == height * width).then_some(height)
    }

    pub fn image(&self, symmetry: Symmetry, square: Square) -> Square {
        symmetry.image_on(square, [self.shape.height, self.shape.width])
    }

    /// Whether `symmetry` keeps the open squares and the moves.
    pub fn is_kept_by(&self, symmetry: Symmetry) -> bool {
        let image = |index| self.shape.index(self.image(symmetry, self.shape.square(index)));
        (self.kind == Kind::Queen || symmetry.keeps_diagonals())
            && self.open.iter().all(|index| self.open.has(image(index)))
    }

    /// The rows of this parity that have an open square.
    pub fn rows(&self, parity: usize) -> Lines {
        self.lines(parity, |square| square.row)
    }

    /// The columns of this parity that have an open square.
    pub fn columns(&self, parity: usize) -> Lines {
        self.lines(parity, |square| square.column)
    }

    /// How many rows, and how many columns, have an open square.
    pub fn open_lines(&self) -> [usize; 2] {
        [Self::rows, Self::columns].map(|of| lines::len(of(self, 0)) + lines::len(of(self, 1)))
    }

    fn lines(&self, parity: usize, line: impl Fn(Square) -> usize) -> Lines {
        let all = self.open.map(|index| line(self.shape.square(index)));
        all.filter(|line| line % 2 == parity).fold(0, |set, line| set | 1 << (line / 2))
    }

    /// The class with this [number](class_of).
    pub fn class(&self, number: usize) -> Class {
        let (Shape { height, width, .. }, first) = (self.shape, number % 2);
        let row = |row: usize| {
            let is_open = |&column: &usize| self.open.has(row * width + column);
            Row {
                open: (first..width).step_by(2).filter(is_open).map(|it| 1 << (it / 2)).sum(),
                rising: ((row + first) / 2) as u32,
                falling: ((first + 32 - row) / 2) as u32,
                has_falling: self.kind == Kind::Queen,
            }
        };
        Class((number / 2..height).step_by(2).map(row).collect())
    }
}

/// The number of a square's class: twice the parity of its row, plus that of its column.
pub fn class_of(square: Square) -> usize {
    2 * (square.row % 2) + square.column % 2
}

/// The lines that some pieces of one class hold. The diagonals are numbered within their colour.
#[derive(Clone, Copy, Default)]
pub struct Placement {
    pub columns: Lines,
    pub rising: u32,
    pub falling: u32,
}

/// A row of one class.
#[derive(Clone, Copy)]
pub struct Row {
    pub open: Lines,
    /// The numbers of the diagonals through its first square.
    rising: u32,
    falling: u32,
    has_falling: bool,
}

impl Row {
    /// The columns in which `placement` can take a piece of this row.
    #[inline(always)]
    pub fn free(self, placement: Placement) -> Lines {
        let Placement { columns, rising, falling } = placement;
        self.open & !(columns | rising >> self.rising | falling >> self.falling)
    }

    #[inline(always)]
    pub fn with(self, placement: Placement, column: usize) -> Placement {
        Placement {
            columns: placement.columns | 1 << column,
            rising: placement.rising | 1 << column << self.rising,
            falling: placement.falling | u32::from(self.has_falling) << column << self.falling,
        }
    }
}

/// The squares whose row and column have given parities.
pub struct Class(pub Vec<Row>);

impl Class {
    /// These rows, the most central first, since a piece there attacks the most.
    pub fn rows(&self, lines: Lines) -> Vec<usize> {
        let mut rows = Vec::from_iter(ones(lines));
        rows.sort_by_key(|&row| (2 * row + 1).abs_diff(self.0.len()));
        rows
    }

    /// Visits each placement that has a piece in each of `rows`, and none outside `columns`.
    pub fn each_placement(
        &self,
        rows: Lines,
        columns: Lines,
        visit: &mut impl FnMut(Placement) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        let narrowed = |row: usize| Row { open: self.0[row].open & columns, ..self.0[row] };
        extend(
            &Vec::from_iter(self.rows(rows).into_iter().map(narrowed)),
            Placement::default(),
            visit,
        )
    }

    /// About how many placements there are of each size, by random descents after Knuth.
    pub fn census(&self) -> Vec<f64> {
        const PROBES: usize = 48;
        let (mut random, mut census) = (Random::new(0), vec![0.0; lines::SIZES]);
        let mut rows = Vec::from_iter(self.0.iter().filter(|row| row.open != 0));
        census[0] = 1.0;
        for _ in 0..PROBES {
            random.shuffle(&mut rows);
            let (mut placement, mut ways) = (Placement::default(), 1.0);
            for (placed, row) in rows.iter().enumerate() {
                let free = row.free(placement);
                let Some(column) = ones(free).nth(random.below(lines::len(free))) else {
                    break;
                };
                ways *= (lines::len(free) * (rows.len() - placed)) as f64 / (placed + 1) as f64;
                census[placed + 1] += ways / PROBES as f64;
                placement = row.with(placement, column);
            }
        }
        census
    }
}

fn extend(
    rows: &[Row],
    placement: Placement,
    visit: &mut impl FnMut(Placement) -> Result<(), Stopped>,
) -> Result<(), Stopped> {
    let Some((row, rest)) = rows.split_first() else { return visit(placement) };
    ones(row.free(placement)).try_for_each(|column| match rest {
        [] => visit(row.with(placement, column)),
        _ => extend(rest, row.with(placement, column), visit),
    })
}

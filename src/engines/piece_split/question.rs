//! What a split counts, and the checks that its totals must pass.

use std::ops::RangeInclusive;

use super::board::Board;
use super::full_board;
use crate::engines::colour_split::{self, Scheme};
use crate::engines::total;
use crate::model::{Amount, Error, Kind, Options, Problem, Shape, Symmetry};

/// The placements on a board that have any of some numbers of pieces.
#[derive(Clone)]
pub struct Question {
    pub board: Board,
    /// The board as it was asked for.
    pub(super) shape: Shape,
    /// It has no number that is greater than the open rows or the open columns.
    pub numbers: RangeInclusive<usize>,
    /// The pieces that stand on the board already, which `numbers` leaves out.
    given: usize,
    pub scheme: Scheme,
}

impl Question {
    pub fn new(board: Board, numbers: RangeInclusive<usize>) -> Self {
        let [rows, columns] = board.open_lines();
        let is_full = numbers == (rows..=rows) && rows == columns && rows > 0;
        let is_within = board.shape.width <= full_board::MAX_SIDE;
        let scheme = match board.kind == Kind::Semiqueen && is_full && is_within {
            true => Scheme::FullBoard,
            false => Scheme::AnyNumber,
        };
        let numbers = *numbers.start()..=(*numbers.end()).min(rows).min(columns);
        Self { shape: board.shape, board, numbers, given: 0, scheme }
    }

    /// `None` unless the problem has queens alone or semiqueens alone, on a flat board.
    pub fn of(problem: &Problem) -> Option<Self> {
        let (shape, &[(kind, amount)]) = (problem.shape(), problem.army().parts()) else {
            return None;
        };
        let attacked = problem.attacked().ok()?;
        let open = shape
            .squares()
            .filter(|at| !problem.is_blocked(*at) && attacked.binary_search(at).is_err());
        let board = Board::new(shape, kind, open.map(|at| shape.index(at)).collect())?;
        let [first, last] = match amount {
            Amount::Exactly(number) => [number; 2],
            Amount::Between(first, last) => [first, last],
            _ => [0, usize::MAX],
        };
        let given = problem.given().count();
        let numbers = match last.checked_sub(given).filter(|_| problem.contradiction().is_none()) {
            Some(last) => first.saturating_sub(given)..=last,
            None => RangeInclusive::new(1, 0),
        };
        Some(Self { shape, given, ..Self::new(board, numbers) })
    }

    /// Each number of pieces that may fit, the given ones included, with its placements. It fails
    /// unless the sums of all tasks, in `twelfths`, pass every check that the board allows.
    pub fn totals(
        &self,
        twelfths: &[u128],
        options: &Options,
    ) -> Result<Vec<(usize, u128)>, Error> {
        let checked = |(pieces, &twelfths)| {
            let count = colour_split::whole(twelfths)?;
            self.check(pieces, count, options).map(|()| (self.given + pieces, count))
        };
        self.numbers.clone().zip(twelfths).map(checked).collect()
    }

    fn check(&self, pieces: usize, count: u128, options: &Options) -> Result<(), Error> {
        let board = &self.board;
        let require = |wanted: u128, rule| total::require(count == wanted, rule);
        // Two pieces that a mirror exchanges or leaves in place would attack each other.
        let has_mirror = Symmetry::MIRRORS.into_iter().any(|mirror| board.is_kept_by(mirror));
        total::require(
            count.is_multiple_of(2) || pieces < 2 || !has_mirror,
            "solutions come in mirror pairs",
        )?;
        match (pieces, board.kind, board.bare_side()) {
            (0, ..) => require(1, "there is one empty board"),
            (1, ..) => require(board.open.len() as u128, "one piece may stand on any open square"),
            (2, Kind::Queen, Some(n)) => {
                require(two_queens(n as u128), "two queens follow their formula")
            }
            (3, Kind::Queen, Some(n)) => {
                require(three_queens(n as u128), "three queens follow their formula")
            }
            (_, Kind::Queen, Some(n)) if pieces == n => {
                let quiet = options.clone().control(options.control.quiet_child());
                require(
                    colour_split::plain(n, &quiet)?,
                    "n queens have the count of the plain board",
                )
            }
            // Of the full boards, the transposition keeps only the one with the diagonal `\` full.
            (_, Kind::Semiqueen, Some(n)) if pieces == n => {
                total::require(count % 2 == 1, "all solutions but one come in transposed pairs")
            }
            _ => Ok(()),
        }
    }
}

/// Lucas's formula, OEIS A036464. `n` is at least 2.
fn two_queens(n: u128) -> u128 {
    n * (n - 1) * (n - 2) * (3 * n - 1) / 6
}

/// Landau's formula, OEIS A047659. `n` is at least 3.
fn three_queens(n: u128) -> u128 {
    match n % 2 {
        0 => n * (n - 2).pow(2) * (2 * n.pow(3) + 23 * n - 12 * n.pow(2) - 10) / 12,
        _ => (n - 1) * (n - 3) * (2 * n.pow(4) + 25 * n.pow(2) + 1 - 12 * n.pow(3) - 14 * n) / 12,
    }
}

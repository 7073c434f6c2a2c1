//! One placement of someone's answer.

use super::{Answer, Kind, PlacedPiece, Shape, Solution, Square};

/// Marks a row of a drawn board that has no queen.
pub const NO_QUEEN: i32 = i32::MIN;

/// One placement of an [`Answer`]. It may break any rule: a row may have no queen, or several.
#[derive(Clone, Copy, Debug)]
pub struct Attempt<'a> {
    /// The first queen of each row, if it is held by rows.
    pub(super) columns: &'a [i32],
    /// The pieces that `columns` lacks, in reading order.
    pub(super) extras: &'a [PlacedPiece],
    /// The height and the width, unless it is held by rows.
    pub(super) sides: Option<[u32; 2]>,
    pub(super) line: u32,
    pub(super) origin: u8,
}

impl<'a> Attempt<'a> {
    /// The number of rows.
    pub fn size(&self) -> usize {
        self.shape().height
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.shape().width
    }

    /// The queens that are on the board, counted from 0.
    pub fn queens(&self) -> impl Iterator<Item = Square> + Clone + use<'a> {
        let shape = self.shape();
        let firsts = self.columns.iter().enumerate().filter_map(move |(row, &column)| {
            usize::try_from(column).ok().filter(|&c| c < shape.width).map(|c| Square::new(row, c))
        });
        let extras = self.extras.iter().filter(|piece| piece.kind == Kind::Queen);
        firsts.chain(extras.map(|queen| queen.square()).filter(move |&at| shape.contains(at)))
    }

    /// Each piece with its square, in reading order. Some may be past the edges of the board.
    pub fn pieces(&self) -> Vec<(Kind, Square)> {
        self.placed_pieces().into_iter().map(PlacedPiece::pair).collect()
    }

    /// The line on which it starts, from 1, if it was read from text.
    pub fn line(&self) -> Option<usize> {
        Some(self.line as usize).filter(|&line| line > 0)
    }

    /// The number that its author gave the first column: 0 or 1.
    pub fn origin(&self) -> usize {
        self.origin.into()
    }

    pub(crate) fn shape(&self) -> Shape {
        let [height, width] =
            self.sides.map_or([self.columns.len(); 2], |it| it.map(|n| n as usize));
        Shape { height, width, is_torus: false }
    }

    /// Whether it is nothing but queens on a square board.
    pub(crate) fn is_in_rows(&self) -> bool {
        self.sides.is_none()
    }

    /// A column before the first is as far off the board as a number can be.
    pub(crate) fn placed_pieces(&self) -> Vec<PlacedPiece> {
        let firsts = self.columns.iter().enumerate().filter(|&(_, &column)| column != NO_QUEEN);
        let queen =
            |(row, &column)| Square::new(row, usize::try_from(column).unwrap_or(usize::MAX));
        let firsts = firsts.map(|first| (Kind::Queen, queen(first)));
        PlacedPiece::sorted(firsts.chain(self.extras.iter().map(|piece| piece.pair())))
    }

    /// Equal for equal placements on one board. Those of one queen a row sort as they are listed.
    pub(crate) fn key(self) -> (&'a [i32], &'a [PlacedPiece]) {
        (self.columns, self.extras)
    }

    /// The rows with no queen on the board, each with the column that was written for it, if any.
    pub(crate) fn gaps(&self) -> impl Iterator<Item = (usize, Option<i64>)> {
        let is_off = |column: i32| !usize::try_from(column).is_ok_and(|c| c < self.columns.len());
        let gaps = self.columns.iter().enumerate().filter(move |&(_, &column)| is_off(column));
        gaps.map(|(row, &column)| {
            (row, (column != NO_QUEEN).then(|| i64::from(column) + i64::from(self.origin)))
        })
    }

    pub(crate) fn has_queen(&self, square: Square) -> bool {
        self.columns.get(square.row).is_some_and(|&own| usize::try_from(own) == Ok(square.column))
            || self.extras.binary_search(&PlacedPiece::queen(square)).is_ok()
    }
}

impl Solution {
    /// Hands it to `work` as an attempt. A list of columns may be huge, so it is not copied.
    pub(crate) fn as_attempt<T>(&self, work: impl FnOnce(Attempt<'_>) -> T) -> T {
        if !self.is_only_columns() {
            return work(Answer::from_iter([self.clone()]).attempt(0));
        }
        let columns = bytemuck::cast_slice(self.columns());
        work(Attempt { columns, extras: &[], sides: None, line: 0, origin: 0 })
    }
}

//! The `min-conflicts` method: put a queen in every row, then keep moving one that is attacked to
//! the other square of her row with the fewest conflicts.
//!
//! It is a local search. It meets one solution at most, and to meet none proves nothing.

use std::ops::ControlFlow;

use super::queens::Queens;
use super::{MoveObserver, TextbookBoard};
use crate::base::Random;
use crate::model::Square;

/// Queens can go round in circles, so after this many moves for each row they start again.
const MOVES_FOR_EACH_ROW: usize = 5;

pub fn search(
    board: &TextbookBoard<'_>,
    seed: u64,
    observer: &mut impl MoveObserver,
) -> ControlFlow<()> {
    let (n, random) = (board.size(), &mut Random::new(seed));
    let queens = &mut Queens::none(board.problem);
    for _ in 0..starts(n) {
        for row in 0..n {
            place_at_fewest_conflicts(board, queens, row, None, random, observer)?;
        }
        for moves in 0.. {
            let attacked = Vec::from_iter(queens.iter().filter(|&q| queens.conflicts(q) > 0));
            if attacked.is_empty() {
                return observer.solved(&Vec::from_iter(queens.iter().map(|q| q.column as u32)));
            } else if moves == MOVES_FOR_EACH_ROW * n {
                break;
            }
            let queen = attacked[random.below(attacked.len())];
            queens.take_back(queen);
            observer.took_back(queen);
            place_at_fewest_conflicts(board, queens, queen.row, Some(queen), random, observer)?;
        }
        queens.iter().for_each(|queen| observer.took_back(queen));
        *queens = Queens::none(board.problem);
    }
    ControlFlow::Continue(())
}

/// Chance decides a tie. A queen stays where she `stood` only if her row has no other open square,
/// or a small board would mostly stand still. A row with no open square ends the search.
fn place_at_fewest_conflicts(
    board: &TextbookBoard<'_>,
    queens: &mut Queens<'_>,
    row: usize,
    stood: Option<Square>,
    random: &mut Random,
    observer: &mut impl MoveObserver,
) -> ControlFlow<()> {
    let (mut fewest, mut best) = (u32::MAX, Vec::new());
    for square in board.open_squares(row).filter(|&square| Some(square) != stood) {
        let conflicts = queens.conflicts(square);
        observer.tested(square, conflicts);
        if conflicts < fewest {
            fewest = conflicts;
            best.clear();
        }
        if conflicts == fewest {
            best.push(square);
        }
    }
    let chosen = best.get(random.below(best.len())).copied().or(stood);
    let Some(queen) = chosen else { return ControlFlow::Break(()) };
    queens.place(queen);
    observer.placed(queen)
}

/// How often to start before giving up. A start costs n², so a small board can afford many.
fn starts(n: usize) -> usize {
    (10_000_000 / n.saturating_mul(n).max(1)).clamp(3, 20_000)
}

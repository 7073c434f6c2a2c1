//! Makes a counterexample as small as it can be. Every attempt gets a new process, so that a case
//! is never blamed for what an earlier call left behind.

use std::cmp::Reverse;
use std::time::Instant;

use queenside::board::{Board, Role, Square};

use super::case::Case;
use super::trial::{Allowance, Counterexample, Symptom, Trial};
use crate::failure::Outcome;

#[derive(Clone, Copy, PartialEq)]
pub enum Shrunk {
    /// No piece and no earlier call can be left out.
    Fully,
    /// The time ran out first.
    Partly,
    /// The same calls were right the second time.
    NotAgain,
}

struct Shrinker<'a, 'b> {
    trial: &'a mut Trial<'b>,
    allowance: Allowance,
    deadline: Instant,
    smallest: Counterexample,
    shrunk: Shrunk,
}

/// Shrinks what was `found` when one process got `cases`.
pub fn shrink(
    trial: &mut Trial,
    cases: &[Case],
    found: Counterexample,
    allowance: Allowance,
) -> Outcome<(Counterexample, Shrunk)> {
    if matches!(found.symptom, Symptom::OutOfTime) {
        return Ok((Counterexample { earlier: Vec::new(), ..found }, Shrunk::Fully));
    }
    // Each attempt that meets an endless loop costs the whole wait, so allow for several.
    let time = trial.limit * if matches!(found.symptom, Symptom::Stalled(_)) { 3 } else { 2 };
    let deadline = Instant::now() + time;
    let mut shrinker =
        Shrinker { trial, allowance, deadline, smallest: found, shrunk: Shrunk::Fully };
    if cases.len() > 1 && !shrinker.fails(&[], shrinker.smallest.case)? {
        if !shrinker.find_last_call(cases)? {
            let had_time = shrinker.shrunk == Shrunk::Fully;
            return Ok((
                shrinker.smallest,
                if had_time { Shrunk::NotAgain } else { Shrunk::Partly },
            ));
        }
        let Counterexample { case, ref earlier, .. } = shrinker.smallest;
        leave_out(earlier.clone(), |earlier| shrinker.fails(earlier, case))?;
    }
    if let Case::Rook(board) = shrinker.smallest.case {
        let earlier = shrinker.smallest.earlier.clone();
        leave_out(farthest_first(&board), |kept| {
            shrinker.fails(&earlier, Case::Rook(with_only(&board, kept)))
        })?;
    }
    Ok((shrinker.smallest, shrinker.shrunk))
}

impl Shrinker<'_, '_> {
    /// Whether a process fails these calls, which are then the smallest so far.
    fn fails(&mut self, earlier: &[Case], case: Case) -> Outcome<bool> {
        if Instant::now() > self.deadline {
            self.shrunk = Shrunk::Partly;
            return Ok(false);
        }
        let Err(found) = self.trial.run(&[earlier, &[case]].concat(), self.allowance)? else {
            return Ok(false);
        };
        self.smallest = match found.symptom {
            Symptom::OutOfTime => {
                self.shrunk = Shrunk::Partly;
                return Ok(false);
            }
            Symptom::Wrong(_) => *found,
            _ if self.trial.program.source().is_some() => *found,
            // A command may have lost the answers that it had not flushed.
            _ => Counterexample { earlier: earlier.to_vec(), case, ..*found },
        };
        Ok(true)
    }

    /// Finds the shortest start of `cases` that fails. A command that does not flush loses its
    /// last answers when it crashes or hangs, so the fault may lie past the first that is missing.
    fn find_last_call(&mut self, cases: &[Case]) -> Outcome<bool> {
        let (mut low, mut high) = (self.smallest.earlier.len(), cases.len());
        let mut last = low;
        while low < high {
            match self.fails(&cases[..last], cases[last])? {
                true => high = last,
                false => low = last + 1,
            }
            last = low.midpoint(high);
        }
        Ok(high < cases.len())
    }
}

/// The pieces besides the rook. Those that are tried last tend to stay, and near ones read best.
fn farthest_first(board: &Board) -> Vec<Square> {
    let rooks = board.role(Role::Rook);
    let steps = |a: Square, b: Square| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column());
    let mut pieces = Vec::from_iter(board.occupied() - rooks);
    pieces.sort_by_key(|&piece| Reverse(rooks.iter().map(|rook| steps(rook, piece)).min()));
    pieces
}

fn with_only(board: &Board, kept: &[Square]) -> Board {
    let mut smaller = *board;
    for square in board.occupied() - board.role(Role::Rook) {
        smaller.set(square, board.piece_at(square).filter(|_| kept.contains(&square)));
    }
    smaller
}

/// Leaves out items for as long as the rest still fail: all of them, then halves, quarters and so
/// on, until no single one can go. This is Zeller and Hildebrandt's delta debugging, in short.
fn leave_out<T: Clone>(
    mut items: Vec<T>,
    mut fails: impl FnMut(&[T]) -> Outcome<bool>,
) -> Outcome<Vec<T>> {
    let mut length = items.len();
    while !items.is_empty() {
        let (before, mut start) = (items.len(), 0);
        while start < items.len() {
            let rest = [&items[..start], &items[items.len().min(start + length)..]].concat();
            if fails(&rest)? { items = rest } else { start += length }
        }
        if length == 1 && items.len() == before {
            break;
        }
        length = length.div_ceil(2);
    }
    Ok(items)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::leave_out;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn what_is_left_fails_and_no_item_can_go(items: Vec<u8>, modulus in 2..9_u32) {
            let residue = |items: &[u8]| items.iter().map(|&it| u32::from(it)).sum::<u32>() % modulus;
            let fails = |kept: &[u8]| residue(kept) == residue(&items);
            let left = leave_out(items.clone(), |kept| Ok(fails(kept))).unwrap();
            prop_assert!(fails(&left));
            for index in 0..left.len() {
                prop_assert!(!fails(&[&left[..index], &left[index + 1..]].concat()));
            }
        }
    }
}

//! Supposes a star, and follows the simpler rules to a contradiction.

use std::ops::Range;

use super::chain::Chain;
use super::simplest;
use super::trouble::{Trouble, tight_bands};
use crate::base::{Bits, Control, Stopped};
use crate::regions::finding::Finding;
use crate::regions::marked::MarkedBoard;
use crate::regions::room::Decision;
use crate::regions::rule::Grade;

/// The shortest contradiction that a star on one of the `suspects` leads to, by easy rules if they
/// find one.
pub fn find<const W: usize>(
    at: &MarkedBoard<W>,
    suspects: Bits<W>,
    control: &Control,
) -> Result<Option<Finding<W>>, Stopped> {
    match follow(at, suspects, Grade::Easy, &[], control)? {
        None => follow(at, suspects, Grade::Medium, &tight_bands(at), control),
        found => Ok(found),
    }
}

fn follow<const W: usize>(
    at: &MarkedBoard<W>,
    suspects: Bits<W>,
    hardest: Grade,
    bands: &[Range<usize>],
    control: &Control,
) -> Result<Option<Finding<W>>, Stopped> {
    let with_star = |star| {
        let mut after = at.clone();
        after.apply(Decision::Place(Bits::only(star)));
        (star, after)
    };
    // All cases take a step in turn, so the first to fail is the shortest.
    let mut cases = Vec::from_iter(suspects.iter().map(with_star));
    for steps in 0.. {
        let mut going = Vec::new();
        for (star, mut after) in cases {
            control.check()?;
            let in_a_band = || bands.iter().find_map(|b| Trouble::in_a_band(&after, b.clone()));
            if let Some(trouble) = Trouble::in_a_group(&after).or_else(in_a_band) {
                let chain = Chain { start: with_star(star).1.marks(), steps, hardest, trouble };
                let decision = Decision::Remove(Bits::only(star));
                return Ok(Some(chain.finding(decision, "No rule applies, so suppose")));
            } else if let Some((_, step)) = simplest(&after, hardest) {
                after.apply(step.decision);
                going.push((star, after));
            }
        }
        cases = going;
        if cases.is_empty() {
            break;
        }
    }
    Ok(None)
}

/// The finding for a square that only the exact search can decide.
pub fn by_search<const W: usize>(decision: Decision<W>) -> Finding<W> {
    Finding::new(decision, Bits::EMPTY, |w| {
        w.named.set((0..w.at.board.groups.len()).collect());
        let last = if w.problem.has_regions() { "region" } else { "diagonal" };
        let opposite = if matches!(w.decision, Decision::Place(_)) { "without" } else { "with" };
        format!(
            "No rule applies, and no short guess. A search of many cases, over every row, column \
             and {last}, finds no solution {opposite} a {} on {}. {}",
            w.star(),
            w.names(w.decision.squares())[0],
            w.conclusion()
        )
    })
}

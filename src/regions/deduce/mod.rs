//! The rules that players use, a file for each. Each may assume that no simpler one applies.
//! `shortage`, `trouble` and `chain` are no rules, but reasons that several of them give.
//!
//! In the drawings, `*` is a star, `o` a free square that the rule is about, and `x` one that it
//! crosses out. Letters are regions. docs/reference/hints.md has an example of each from a real
//! puzzle.

mod attack;
mod band;
mod blocks;
mod chain;
mod confined;
mod crowding;
mod fit;
mod full;
pub mod guess;
mod last_square;
mod leftover;
mod only_way;
mod scattered;
mod shares;
pub mod shortage;
mod spoken_for;
mod squeeze;
mod trouble;
pub mod what_if;

use super::finding::Finding;
use super::marked::MarkedBoard;
use super::rule::{Grade, Rule};

type Find<const W: usize> = fn(&MarkedBoard<W>) -> Option<Finding<W>>;

/// The simplest deduction by a rule of at most this grade. The expert rules, which look ahead and
/// can take long, are not among them.
pub fn simplest<const W: usize>(at: &MarkedBoard<W>, hardest: Grade) -> Option<(Rule, Finding<W>)> {
    let rules: [(Rule, Find<W>); _] = [
        (Rule::Attack, attack::find),
        (Rule::Full, full::find),
        (Rule::LastSquare, last_square::find),
        (Rule::OnlyWay, only_way::find),
        (Rule::Confined, confined::find),
        (Rule::Crowding, crowding::find),
        (Rule::Blocks, blocks::find),
        (Rule::Band, band::find),
        (Rule::Fit, fit::find),
        (Rule::Squeeze, squeeze::find),
        (Rule::Scattered, scattered::find),
        (Rule::Leftover, leftover::find),
        (Rule::Shares, shares::find),
        (Rule::SpokenFor, spoken_for::find),
    ];
    let mut allowed = rules.into_iter().take_while(|(rule, _)| rule.grade() <= hardest);
    allowed.find_map(|(rule, find)| Some((rule, find(at)?)))
}

//! Chooses how to count the completions of a search node.
//!
//! | File | Job |
//! |---|---|
//! | `search` | Backtracks on bitboards. It takes any node |
//! | `rows` | Backtracks on vectors, where each row holds one piece |
//! | `merged` | Merges states, where pieces reach only a few squares or move on two lines |
//! | `split` | Tells when the colour split is quicker, for queens or semiqueens alone |
//! | `effort` | Guesses how long the search would take |
//! | `shares` | Cuts a node up for the threads, and drops its mirror images |

mod effort;
pub(super) mod merged;
pub(super) mod rows;
pub(super) mod search;
mod shares;
pub(super) mod split;

use std::time::Duration;

use num_bigint::BigUint;

use super::graph::{Cover, Graph, Layer, Packed, SearchNode, SquareMap, turns};
use super::workers::Workers;
use crate::base::memory::Room;
use crate::base::{Portion, Stopped};
use crate::engines::colour_split::TWELFTHS;
use crate::engines::total;
use crate::model::{ALONG_COLUMN, ALONG_ROW, Error, Symmetry};
use effort::Effort;
use merged::{Crossings, Sweep};
use rows::Rows;
use shares::Shares;
use split::Split;

/// A search of fewer steps than this ends before another method has got going.
const QUICK: f64 = 2e5;
/// The steps of a search that takes a month or more.
const HOPELESS: f64 = 1e16;
/// This many estimated steps take as long as one merged state, since the search skips most images.
const STEPS_PER_STATE: f64 = 40.0;
/// How long the search is tried before a sweep, where each piece may force the next.
const TRIAL: Duration = Duration::from_secs(1);

/// The number of ways to complete `node`.
pub fn all(graph: &Graph, node: &SearchNode, workers: &Workers) -> Result<BigUint, Error> {
    if is_overcrowded(graph, node) {
        return Ok(BigUint::ZERO);
    }
    let (effort, rows) = (Effort::of(graph, node), Rows::of(graph, node));
    if let Some(split) = split(graph, node, &effort)
        && let Some(totals) = split.totals(workers)?
    {
        return Ok(totals.iter().map(|total| total.1).sum());
    }
    let merged = match Crossings::of(graph, node) {
        Some(crossings) => crossings.count(workers).map(Some).map_err(Error::from),
        None if effort.steps < QUICK || rows.is_some() => Ok(None),
        None if has_crowd(&effort) => {
            return rays_first(graph, node, workers)?.whole();
        }
        None => {
            let (node, is_paired) = &narrowed(graph, node);
            let trial = |workers: &Workers| search::count(graph, node, workers);
            if *is_paired && let Some(count) = workers.within(TRIAL, trial)? {
                return Ok(count);
            }
            let sweep = sweep(graph, node);
            sweep.map_or(Ok(None), |sweep| sweep.count(effort.steps / STEPS_PER_STATE, workers))
        }
    };
    match merged {
        Ok(Some(count)) => return Ok(count),
        Ok(None) => {}
        Err(error) if error != Stopped::OutOfMemory.into() => return Err(error),
        Err(_) if effort.steps < HOPELESS => {}
        Err(_) => return Err(Error::OutOfReach { available: Room::now().bytes() }),
    }
    match rows {
        Some(rows) => Ok(rows.count(workers)?.into()),
        None => search::count(graph, node, workers),
    }
}

/// The ways in the portion that `workers` has. Merged states cannot be dealt out, so the first
/// portion may have all the work, and the others `None`. All must choose the same method, so
/// neither the clock nor the memory has a say.
pub fn portion(
    graph: &Graph,
    node: &SearchNode,
    workers: &Workers,
) -> Result<Option<Fraction>, Error> {
    let first_has_all = || {
        let whole = Workers { portion: Portion::WHOLE, ..workers.clone() };
        workers.portion.is_first().then(|| Ok(all(graph, node, &whole)?.into())).transpose()
    };
    let effort = Effort::of(graph, node);
    if let Some(split) = split(graph, node, &effort) {
        let dividend = split.tasks.sum(workers.portion, &workers.options())?.into_iter().sum();
        return Ok(Some(Fraction { dividend, divisor: TWELFTHS as usize }));
    }
    match Rows::of(graph, node) {
        _ if Crossings::of(graph, node).is_some() => first_has_all(),
        Some(rows) => Ok(Some(BigUint::from(rows.count(workers)?).into())),
        None if effort.steps < QUICK => first_has_all(),
        None if has_crowd(&effort) => rays_first(graph, node, workers).map(Some),
        None => {
            let (narrow, is_paired) = narrowed(graph, node);
            match is_paired || sweep(graph, &narrow).is_some() {
                true => first_has_all(),
                false => search::undivided(graph, &narrow, workers).map(Some),
            }
        }
    }
}

fn split(graph: &Graph, node: &SearchNode, effort: &Effort) -> Option<Split> {
    (effort.steps >= QUICK).then(|| split::of_node(graph, node)).flatten()
}

/// Whether the last kind has fewer cliques than pieces, as after most placements of the others.
fn is_overcrowded(graph: &Graph, node: &SearchNode) -> bool {
    let [layer] = node.pending(graph)[..] else { return false };
    let Layer { open, need } = node.layers[layer];
    need.is_some_and(|need| need > 2 && need > Cover::new(graph, layer, open).len())
}

fn has_crowd(effort: &Effort) -> bool {
    effort.steps_of_crowd.is_some_and(|steps| steps > QUICK)
}

/// Places the pieces with rays first, since long rays would keep the states of the rest apart.
fn rays_first(graph: &Graph, node: &SearchNode, workers: &Workers) -> Result<Fraction, Error> {
    Shares::of(graph, node, 0).sum(workers, |share, workers| all(graph, share, workers))
}

/// The number of sets of solutions that turn or mirror into each other, given that of `all`. By
/// Burnside's lemma, it is the mean number of solutions that a symmetry leaves as they are. Also
/// gives those numbers for the [turns](Symmetry::TURNS) that the board has.
pub fn distinct(
    graph: &Graph,
    start: &SearchNode,
    whole: BigUint,
    workers: &Workers,
) -> Result<(BigUint, [Option<BigUint>; 2]), Error> {
    let (maps, mut kept) = (turns(graph, start, false), vec![whole]);
    for map in &maps[1..] {
        let (graph, start) = graph.folded(map, start);
        kept.push(all(&graph, &start, &Workers { shows_progress: false, ..workers.clone() })?);
    }
    let rule = "the turns of the board part the solutions into whole sets";
    let by_turn = Symmetry::TURNS.map(|turn| {
        let map = SquareMap::of_symmetry(graph.shape, turn)?;
        Some(kept[maps.iter().position(|own| *own == map)?].clone())
    });
    Ok((divided(kept.iter().sum(), maps.len(), rule)?, by_turn))
}

/// Ways that are a whole number only once all portions are added.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fraction {
    pub dividend: BigUint,
    pub divisor: usize,
}

impl Fraction {
    pub fn whole(self) -> Result<BigUint, Error> {
        divided(self.dividend, self.divisor, "every square of a torus is in as many solutions")
    }
}

impl From<BigUint> for Fraction {
    fn from(dividend: BigUint) -> Self {
        Self { dividend, divisor: 1 }
    }
}

fn divided(dividend: BigUint, divisor: usize, rule: &'static str) -> Result<BigUint, Error> {
    total::require(&dividend % divisor == BigUint::ZERO, rule).map(|()| dividend / divisor)
}

/// The node without the rivals of pieces that are forced. Also tells whether each of some pairs of
/// squares must hold a piece, as with the most knights.
fn narrowed(graph: &Graph, node: &SearchNode) -> (SearchNode, bool) {
    let mut narrowed = node.clone();
    let [layer] = node.pending(graph)[..] else { return (narrowed, false) };
    let Layer { open, need } = node.layers[layer];
    let room = Packed::new(graph, node, &[layer]).room(0, open, need.unwrap_or(0));
    narrowed.layers[layer].open = room.unwrap_or(open);
    let cover = Cover::new(graph, layer, open);
    (narrowed, need == Some(cover.len()) && cover.cliques.iter().all(|clique| clique.len() <= 2))
}

fn sweep(graph: &Graph, node: &SearchNode) -> Option<Sweep> {
    may_merge(graph, node).then(|| Sweep::of(graph, node)).flatten()
}

/// Whether a sweep can pay. Pieces with a rook's rays and more leave about a state per placement.
fn may_merge(graph: &Graph, node: &SearchNode) -> bool {
    node.pending(graph).into_iter().map(|layer| graph.kinds[layer]).any(|kind| {
        !(kind.has_ray(ALONG_ROW) && kind.has_ray(ALONG_COLUMN) && kind.rays().count() > 2)
    })
}

//! Decides whether the colour split beats the searches, for queens or semiqueens alone.

use std::ops::RangeInclusive;

use crate::base::{Bits, Random};
use crate::engines::piece_split::{Board, Question, Tasks};
use crate::engines::pieces::graph::{Graph, SearchNode, lines, turns};
use crate::model::{ALONG_COLUMN, ALONG_ROW, Kind, Shape, SquareSet};

const PROBES: usize = 128;
/// The seconds of a step of the search on bitboards, and of the one on vectors.
const SEARCH_STEP: f64 = 6e-9;
const ROWS_STEP: f64 = 1.5e-9;
/// A search of fewer seconds is over before the split has been planned.
const QUICK: f64 = 2e-3;

/// The split's tasks for the pieces that `node` needs, if they promise to be quicker.
pub fn of_node(graph: &Graph, node: &SearchNode) -> Option<Tasks> {
    let (&[layer], false) = (&node.pending(graph)[..], graph.has_twins) else { return None };
    let own = node.layers[layer];
    let board = Board::new(graph.shape, graph.kinds[layer], own.open)?;
    let seconds = search_seconds(&board, own.need);
    // Finding the symmetries takes time too.
    let seconds = (seconds > QUICK).then(|| seconds / turns(graph, node, false).len() as f64)?;
    unless_beaten(
        Question::new(board, own.need.map_or(0..=usize::MAX, |need| need..=need)),
        seconds,
    )
}

/// The tasks of `question`, if they promise to be quicker than a search for each of its numbers.
pub fn of_range(question: Question) -> Option<Tasks> {
    let numbers: RangeInclusive<usize> = question.numbers.clone();
    let seconds =
        numbers.map(|need| QUICK + search_seconds(&question.board, Some(need)) / 8.0).sum();
    unless_beaten(question, seconds)
}

fn unless_beaten(question: Question, seconds: f64) -> Option<Tasks> {
    Some(Tasks::new(question)).filter(|tasks| tasks.all_seconds() < seconds)
}

/// About how long a search takes without symmetry, by random descents line by line, after Knuth.
fn search_seconds(board: &Board, need: Option<usize>) -> f64 {
    let Board { shape, kind, open } = *board;
    let rows = [ALONG_ROW, ALONG_COLUMN]
        .map(|ray| lines(shape, ray, open))
        .into_iter()
        .min_by_key(Vec::len);
    let (rows, mut random, mut steps) = (rows.unwrap_or_default(), Random::new(0), 0.0);
    let fills_rows = need == Some(rows.len());
    for _ in 0..PROBES {
        let (mut open, mut ways, mut placed) = (open, 1.0, 0);
        let mut left = rows.clone();
        while need.is_none_or(|need| placed + 1 < need && placed + left.len() >= need)
            && !left.is_empty()
        {
            // The search on vectors fills the row with the fewest choices.
            let place = (0..left.len())
                .min_by_key(|&it| if fills_rows { (left[it] & open).len() } else { it });
            let free = left.remove(place.unwrap_or(0)) & open;
            let may_skip = need.is_none_or(|need| placed + left.len() >= need);
            let choices = free.len() + usize::from(may_skip);
            steps += ways * free.len() as f64;
            if choices == 0 {
                break;
            }
            // An empty row leads to as much work as several pieces, so it is taken more often.
            let skips = if may_skip { 1 + free.len() / 2 } else { 0 };
            let picked = free.iter().nth(random.below(free.len() + skips));
            ways *= (free.len() + skips) as f64 / if picked.is_some() { 1.0 } else { skips as f64 };
            if let Some(square) = picked {
                (open, placed) = (open - attacked(shape, kind, square), placed + 1);
            }
        }
    }
    steps / PROBES as f64 * if fills_rows { ROWS_STEP } else { SEARCH_STEP }
}

fn attacked(shape: Shape, kind: Kind, square: usize) -> SquareSet {
    Bits::from_iter(kind.rays().flat_map(|ray| shape.line(square, ray)))
}

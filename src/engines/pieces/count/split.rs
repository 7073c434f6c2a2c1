//! Decides whether the colour split beats the searches, for queens or semiqueens alone.

use crate::base::{Portion, Random};
use crate::engines::piece_split::{Board, Question, Tasks};
use crate::engines::pieces::graph::{Graph, SearchNode, lines, turns};
use crate::engines::pieces::workers::Workers;
use crate::model::{ALONG_ROW, Error};

const PROBES: usize = 128;
/// The seconds of a step of the search on bitboards, and of the one on vectors.
const SEARCH_STEP: f64 = 9e-9;
const ROWS_STEP: f64 = 4e-9;
/// A search of fewer seconds is over before the split has been planned.
const QUICK: f64 = 2e-3;
/// Where the split's tables do not fit, a search of more seconds is not begun in its place.
const LONGEST_FALLBACK: f64 = 3600.0;

/// A split that promises to be quicker than the search.
pub struct Split {
    pub tasks: Tasks,
    search_seconds: f64,
}

impl Split {
    /// Its totals, or `None` if its tables do not fit and the search, which needs none, will do.
    pub fn totals(&self, workers: &Workers) -> Result<Option<Vec<(usize, u128)>>, Error> {
        let (Self { tasks, search_seconds }, options) = (self, &workers.options());
        match tasks
            .sum(Portion::WHOLE, options)
            .and_then(|sums| tasks.question.totals(&sums, options))
        {
            Err(error) if error.is_lack_of_room() && *search_seconds < LONGEST_FALLBACK => Ok(None),
            totals => totals.map(Some),
        }
    }
}

/// The split for the pieces that `node` needs.
pub fn of_node(graph: &Graph, node: &SearchNode) -> Option<Split> {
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

/// The split for `question`, which stands against a search for each of its numbers.
pub fn of_range(question: Question) -> Option<Split> {
    let numbers = question.numbers.clone();
    let seconds =
        numbers.map(|need| QUICK + search_seconds(&question.board, Some(need)) / 8.0).sum();
    unless_beaten(question, seconds)
}

fn unless_beaten(question: Question, search_seconds: f64) -> Option<Split> {
    let tasks = Tasks::new(question);
    (tasks.all_seconds() < search_seconds).then_some(Split { tasks, search_seconds })
}

/// About how long a search takes without symmetry, by random descents row by row, after Knuth.
fn search_seconds(board: &Board, need: Option<usize>) -> f64 {
    let Board { shape, kind, open, .. } = *board;
    let (rows, mut random, mut steps) = (lines(shape, ALONG_ROW, open), Random::new(0), 0.0);
    let fills_rows = need == Some(rows.len());
    for _ in 0..PROBES {
        let (mut open, mut ways, mut left) = (open, 1.0, rows.clone());
        let mut wanted = need.unwrap_or(0);
        // The last piece is counted in one step.
        while ways > 0.0 && need.map_or(!left.is_empty(), |_| (2..=left.len()).contains(&wanted)) {
            // The chance that this descent puts a piece in the row.
            let chance = need.map_or(2.0 / 3.0, |_| wanted as f64 / left.len() as f64);
            // The search on vectors fills the row with the fewest choices.
            let choices = if fills_rows { left.len() } else { 1 };
            let tightest = (0..choices).min_by_key(|&row| (left[row] & open).len());
            let free = left.remove(tightest.unwrap_or(0)) & open;
            steps += ways * free.len() as f64;
            if random.below(1 << 20) as f64 >= chance * f64::from(1 << 20) {
                ways /= 1.0 - chance;
                continue;
            }
            ways *= free.len() as f64 / chance;
            if let Some(square) = free.iter().nth(random.below(free.len())) {
                (open, wanted) = (open - shape.reach(kind, square), wanted.saturating_sub(1));
            }
        }
    }
    steps / PROBES as f64 * if fills_rows { ROWS_STEP } else { SEARCH_STEP }
}

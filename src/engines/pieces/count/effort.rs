//! Guesses the steps of a search by placing pieces at random, after Knuth. The guess only chooses
//! between methods, so a poor one costs time and never changes a count.

use crate::base::Random;
use crate::engines::pieces::graph::{Graph, SearchNode};

const PROBES: usize = 8;

pub struct Effort {
    pub steps: f64,
    /// If pieces with rays are placed before a crowd (the layers whose states can be merged), the
    /// steps that the crowd takes after each placement of those pieces.
    pub steps_of_crowd: Option<f64>,
}

impl Effort {
    pub fn of(graph: &Graph, start: &SearchNode) -> Self {
        let pending = start.pending(graph);
        let is_last = |place: usize| place + 1 == pending.len();
        let crowd = (0..pending.len()).find(|&place| {
            let kind = graph.kinds[pending[place]];
            kind.is_leaper() || (is_last(place) && kind.rays().count() == 2 && !graph.has_twins)
        });
        let (mut random, mut steps, mut ways_before_crowd) = (Random::new(0), 0.0, 0.0);
        for _ in 0..PROBES {
            let (mut node, mut ways) = (start.clone(), 1.0);
            for (place, &layer) in pending.iter().enumerate() {
                ways_before_crowd += if crowd == Some(place) { ways } else { 0.0 };
                let (before, is_free) = (node.clone(), node.layers[layer].need.is_none());
                let mut all_ways = ways;
                for placed in 1.. {
                    let mut open = node.layers[layer].open;
                    let choices = open.len();
                    let Some(square) = open.nth(random.below(choices)) else { break };
                    // The last piece is counted in one step.
                    let is_counted = is_last(place) && node.layers[layer].need == Some(1);
                    ways *= choices as f64 / (placed * graph.twins(square).len()) as f64;
                    steps += if is_counted { 0.0 } else { ways };
                    all_ways += ways;
                    let Some(next) = node.with(graph, layer, square) else { break };
                    node = next;
                }
                // A layer that takes any number may leave the board as it was.
                if is_free {
                    (node, ways) = (before, all_ways);
                }
            }
        }
        let steps_of_crowd = crowd.filter(|&place| place > 0).map(|_| steps / ways_before_crowd);
        Self { steps: steps / PROBES as f64, steps_of_crowd }
    }
}

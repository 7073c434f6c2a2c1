//! The settings of a dense join. They change its speed, never its answer.

use super::block::lanes_per_strip;
use crate::engines::colour_split::class::Class;
use crate::engines::colour_split::join::SURVIVAL;
use crate::engines::colour_split::tasks::Tasks;

/// The most queens in the listed class. A 32-bit key holds eight columns, and a run's set of
/// columns tells one more.
pub const MAX_LISTED_QUEENS: usize = 9;

// Costs are in units of testing one entry against one strip. They are fitted to timings.

/// Starting and ending a run.
const RUN_COST: f64 = 6.0;
/// Adding a lane's count for one run to the table.
const LANE_COST: f64 = 0.06;
/// Filtering one entry.
const FILTER_COST: f64 = 0.15;
/// From this many filtered entries, lookups for three rows save more than they cost to fill.
const TRIPLES_FROM: f64 = 2000.0;

#[derive(Clone, Copy, Debug)]
pub struct DensePlan {
    /// The number of queens that a block shares.
    pub depth: usize,
    /// Whether a lane is four bits, and not eight.
    pub half_lanes: bool,
    /// Whether a lookup may cover three rows, and not two.
    pub triples: bool,
}

impl DensePlan {
    /// Each shared queen cuts the list to a third. But she also divides the placements of a label
    /// among more blocks, until lanes run half empty and runs are too short to repay their cost.
    pub fn cheapest(listed: &Class, sliced: &Class, vector_bytes: usize) -> Self {
        let cost =
            |&(depth, half_lanes): &(usize, bool)| cost_per_run(listed, sliced, depth, half_lanes);
        let choices = (0..=sliced.queens).flat_map(|depth| [(depth, false), (depth, true)]);
        let cheapest = choices.min_by(|a, b| cost(a).total_cmp(&cost(b)));
        let (depth, half_lanes) = cheapest.unwrap_or_default();
        let filtered = listed.placements() * SURVIVAL.powi(depth as i32);
        // With AVX2, lookups of two rows were measured to win at any length of list.
        Self { depth, half_lanes, triples: filtered >= TRIPLES_FROM && vector_bytes != 32 }
    }
}

/// Roughly what it costs to join one run of the list with a whole family.
fn cost_per_run(listed: &Class, sliced: &Class, depth: usize, half_lanes: bool) -> f64 {
    // A family has about two sets of shared rows.
    let blocks = if depth == 0 { 1.0 } else { 2.0 * sliced.odds.ways_to_place(0..depth) };
    // A clump is the placements of a block with one label and one B. Its last lane is not full.
    let clumps_per_label =
        (0..depth).map(|placed| sliced.queens - placed).product::<usize>() as f64;
    let clump = sliced.placements_per_label() / clumps_per_label;
    let lanes_per_clump = (clump / if half_lanes { 4.0 } else { 8.0 } + 0.45).max(1.0);
    let clumps = (Tasks::B_GROUP * sliced.column_sets.len()) as f64 * clumps_per_label;
    let lanes = clumps * (1.0 - (-clump).exp()) * lanes_per_clump;
    let strips = lanes / lanes_per_strip(half_lanes) as f64 + 0.4 * blocks;

    let run = listed.placements_per_label() * SURVIVAL.powi(depth as i32);
    let filtering = if depth == 0 { 0.0 } else { run / SURVIVAL * FILTER_COST + RUN_COST / 2.0 };
    strips * (run + RUN_COST) + lanes * LANE_COST + blocks * filtering
}

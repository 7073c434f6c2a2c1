//! The rough time and memory of a task. They choose a method, size the parts and pace the
//! progress, and never change a count.

use super::diagonals::LANES;
use super::terms::Layer;
use crate::engines::piece_split::board::Board;
use crate::engines::piece_split::lines::{self, Lines, binomial};
use crate::engines::piece_split::task::Cost;

// Nanoseconds, as fitted on one core with AVX2.
const ENTRY: f64 = 1.2;
const CELL: f64 = 2.5;
const SWEEP_STEP: f64 = 2.0;
const LISTING: f64 = 40.0;
const NUMBERING: f64 = 25.0;

/// What a layer's costs grow with. Each pair has the light colour first.
pub struct Sizes {
    diagonals: usize,
    /// The share of the choices that have a list of their own.
    distinct: f64,
    /// The entries in one list.
    entries: [f64; 2],
    /// The lines of the scratch table, the steps of its sweeps, and the lines of a finished table.
    scratch: [f64; 2],
    steps: [f64; 2],
    table: [f64; 2],
}

impl Sizes {
    pub fn of(board: &Board, layer: &Layer) -> Self {
        let Layer { a, b, .. } = layer;
        let (odd, all) = (lines::len(b.sets[0]), (board.shape.height + board.shape.width) / 2);
        let tabled = [layer.size, lines::len(a.all) - layer.size];
        let listed = [odd, lines::len(b.all) - odd];
        let census = [0, 1, 2, 3].map(|class| board.class(class).census());
        let each = |class: usize, size: usize| {
            let sets = [board.rows(class / 2), board.columns(class % 2)].map(lines::len);
            census[class][size] / (binomial(sets[0], size) * binomial(sets[1], size))
        };
        // Placements spread over the sets with their sum, of which about half are within reach.
        let entries = [(3, listed[0]), (2, listed[1])].map(|(class, size)| {
            let sets = binomial(all, size) / (1 + size * all.saturating_sub(size)) as f64;
            each(class, size) * sets / (each(class, size) + sets)
        });
        let sum = |weight: fn(usize) -> f64| {
            [0, 1].map(|colour| {
                let sizes = 0..=tabled[colour].max(listed[colour]);
                sizes.map(|size| weight(size) * binomial(all - colour, size)).sum()
            })
        };
        let table = [0, 1].map(|colour| binomial(all - colour, listed[colour]));
        let distinct = if board.bare_side().is_some() { 0.5 } else { 1.0 };
        Self {
            diagonals: all,
            distinct,
            entries,
            scratch: sum(|_| 1.0),
            steps: sum(|size| 2.0 * size as f64 + 6.0),
            table,
        }
    }

    pub fn cost(&self, layer: &Layer, a: Lines) -> Cost {
        let [b, x, y] = layer.reach(a).map(|reach| reach.end as f64);
        let [x_tables, y_tables] = [x, y].map(|sets| (sets / LANES as f64).ceil());
        let entries = b * (x_tables * y * self.entries[0] + y_tables * x * self.entries[1]);
        let steps = x_tables * self.steps[0] + y_tables * self.steps[1];
        // A catalogue of each colour, which a task needs for its A and the lists for each B.
        let listed = layer.x.sets.len() as f64 * self.entries[1]
            + layer.y.sets.len() as f64 * self.entries[0];
        let time = ENTRY * self.distinct * entries
            + CELL * b * x * y
            + SWEEP_STEP * steps
            + LISTING * listed;
        let lines = self.scratch[0] + self.scratch[1] + self.table[0] + self.table[1];
        let row_bytes = self.bytes_per_row(layer);
        Cost {
            seconds: time * 1e-9,
            preparing: 1e-9
                * (LISTING * listed * layer.b.sets.len() as f64
                    + NUMBERING * 2_f64.powi(self.diagonals as i32)),
            fixed_bytes: 68.0 * lines + 12.0 * 2_f64.powi(self.diagonals as i32) + 4.0 * row_bytes,
            table_bytes: self.distinct * layer.b.sets.len() as f64 * row_bytes,
        }
    }

    /// The most B's whose lists and cells fit `budget`.
    pub fn rows_within(&self, layer: &Layer, budget: usize) -> usize {
        let (all, fitting) = (layer.b.sets.len(), budget as f64 / self.bytes_per_row(layer));
        // The B's of a part have fewer lists in common than all do.
        let fitting = if fitting >= self.distinct * all as f64 { all } else { fitting as usize };
        all.div_ceil(all.div_ceil(fitting.max(1)))
    }

    /// The lists and the cells of one B, if it shares none. Lists are copied once to sort them.
    fn bytes_per_row(&self, layer: &Layer) -> f64 {
        let [x, y] = [&layer.x, &layer.y].map(|choices| choices.sets.len() as f64);
        let [light, dark] =
            [(y, 0), (x, 1)].map(|(sets, it)| sets * (100.0 + 6.0 * self.entries[it]));
        light + dark + light.max(dark).max(4.0 * (x * (y + LANES as f64) + y * LANES as f64))
    }
}

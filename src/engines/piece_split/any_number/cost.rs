//! The rough time and memory of a task. They choose a method and pace the progress, and never
//! change a count.

use std::collections::BTreeSet;

use super::task::BATCH;
use super::terms::{Layer, Term, mirrored};
use crate::engines::piece_split::board::Board;
use crate::engines::piece_split::lines::{self, binomial};
use crate::engines::piece_split::task::Cost;
use crate::model::Symmetry;

// Nanoseconds, as fitted on one core with AVX2.
const SLICING: f64 = 30.0;
const WALKING: f64 = 10.0;
const PAIRING: f64 = 0.006;
const CELL: f64 = 0.6;
const SUMMING: f64 = 0.05;
const SETTING_UP: f64 = 30.0;

/// The cost of one task of each layer.
pub fn costs(board: &Board, layers: &[Layer]) -> Vec<Cost> {
    let census = [0, 1, 2, 3].map(|class| board.class(class).census());
    layers.iter().map(|layer| cost(board, layer, &census)).collect()
}

fn cost(board: &Board, layer: &Layer, census: &[Vec<f64>; 4]) -> Cost {
    let (row, column, a) = (layer.class / 2, layer.class % 2, layer.size);
    let [a_lines, b_lines, x_lines, y_lines] =
        [board.rows(row), board.rows(1 - row), board.columns(column), board.columns(1 - column)]
            .map(lines::len);
    let [leading, y_class, x_class, b_class] = [0, 1, 2, 3].map(|flip| &census[layer.class ^ flip]);
    let is_mirrored =
        mirrored(board, Symmetry::MIRRORS[0], board.shape.width, 1 - column).is_some();
    let y_sets = |y| (binomial(y_lines, y) / if is_mirrored { 2.0 } else { 1.0 }).max(16.0);
    let pairs = |pair: fn(&Term) -> [usize; 2]| BTreeSet::from_iter(layer.terms.iter().map(pair));
    // A byte has eight placements of one label, and a vector has 32 labels.
    let join = |walked: f64, sliced: f64, labels: f64| {
        walked * (WALKING + PAIRING * (sliced + 16.0 * labels.max(32.0)))
    };

    let (sliced, x_sets) = (leading[a] / binomial(a_lines, a), binomial(x_lines, a));
    let mut time = SLICING * sliced + SETTING_UP * 2_f64.powi(a_lines.max(y_lines) as i32);
    let (mut most_sliced, mut least_cells, mut all_cells) = (sliced, 0.0, 0.0);
    for [b, _] in pairs(|term| [term.b, 0]) {
        let cells = binomial(b_lines, b) * binomial(y_lines, b) * x_sets;
        time += join(b_class[b], sliced, x_sets) + CELL * cells;
    }
    for [x, y] in pairs(|term| [term.x, term.y]) {
        let sliced = y_class[y] * binomial(a_lines - a, y) / binomial(a_lines, y);
        let (sliced, cells) = (
            sliced * y_sets(y) / binomial(y_lines, y).max(16.0),
            binomial(b_lines, x) * binomial(x_lines, x),
        );
        time +=
            SLICING * sliced + join(x_class[x], sliced, y_sets(y)) + 4.0 * CELL * cells * y_sets(y);
        most_sliced = most_sliced.max(sliced);
        least_cells += if y == layer.terms.iter().map(|term| term.y).max().unwrap_or(0) {
            64.0 * cells
        } else {
            0.0
        };
        all_cells += cells * (y_sets(y) + 128.0);
    }
    for [b, y] in pairs(|term| [term.b, term.y]) {
        let sums = binomial(b_lines, b) * y_sets(y) * x_sets.max(32.0);
        time += sums * (CELL + SUMMING * binomial(y_lines - y, b));
    }
    for &Term { b, x, y, .. } in &layer.terms {
        let products = binomial(b_lines, b) * binomial(x_lines, x) * y_sets(y);
        time += products
            * (CELL + SUMMING * (binomial(x_lines - x, a) + 3.0 * binomial(b_lines - b, x)));
    }
    let y_sizes = pairs(|term| [term.y, 0]).into_iter().map(|[y, _]| y_sets(y) + 32.0);
    let light_cells = (x_sets + 64.0) * (BATCH as f64 + 1.0) * y_sizes.sum::<f64>();
    // A placement takes up to 24 bytes in a growing list, 10 in the diagonals' planes, and a bit in
    // the plane of each square.
    let slices = (sliced + most_sliced) * (34.0 + board.shape.area() as f64 / 24.0);
    Cost {
        seconds: time * 1e-9,
        preparing: 0.0,
        fixed_bytes: slices + 4.0 * (least_cells + light_cells),
        table_bytes: 4.0 * all_cells,
    }
}

//! The terms of the sum, and their weights.
//!
//! A term is a choice of the light pieces' lines: the even rows A, the odd rows B, the even columns
//! X and the odd columns Y. Journals store these tasks, so **they may not change** without a new
//! method's name.

use std::cmp::Reverse;

use super::diagonals::sum;
use crate::engines::piece_split::board::Board;
use crate::engines::piece_split::lines::{self, Lines};
use crate::engines::piece_split::task::Task;

/// The choices for one of A, B, X and Y, in order of rank.
pub struct Choices {
    pub sets: Vec<Lines>,
    /// All the lines of their kind. The dark pieces have those that a set lacks.
    pub all: Lines,
}

/// Orders the sets of a bare board, so that a set and its mirror image tie. The sets that lie
/// furthest to one side come first, which puts those with equal sums together.
type Rank = (Reverse<usize>, Lines);

impl Choices {
    fn new(all: Lines, size: usize) -> Self {
        let mut own = Self { sets: Vec::new(), all };
        let mut sets = lines::subsets(all, size);
        sets.sort_by_cached_key(|&set| (own.rank(set), set));
        own.sets = sets;
        own
    }

    fn rank(&self, set: Lines) -> Rank {
        let image = lines::reversed(set, (Lines::BITS - self.all.leading_zeros()) as usize);
        (Reverse(sum(set).abs_diff(sum(image))), set.min(image))
    }
}

/// The terms in which A has `size` rows.
pub struct Layer {
    pub size: usize,
    pub a: Choices,
    pub b: Choices,
    pub x: Choices,
    pub y: Choices,
    /// The side of the board, if it is bare and so has symmetries.
    bare_side: Option<usize>,
}

/// How many of the first choices a task takes, and how many of them rank below its A.
#[derive(Clone, Copy)]
pub struct Reach {
    pub below: usize,
    pub end: usize,
}

/// The layers of a board with a piece in each row and column that has an open square.
pub fn layers(board: &Board) -> Vec<Layer> {
    let all @ [a, b, x, y] = [board.rows(0), board.rows(1), board.columns(0), board.columns(1)];
    let [even_rows, odd_rows, even_columns, odd_columns] = all.map(lines::len);
    let layer = |size: usize| {
        // The dark pieces on the other even rows need as many odd columns.
        let odd = odd_columns.checked_sub(even_rows - size).filter(|&odd| odd <= odd_rows)?;
        let [a, b, x, y] =
            [(a, size), (b, odd), (x, size), (y, odd)].map(|it| Choices::new(it.0, it.1));
        Some(Layer { size, a, b, x, y, bare_side: board.bare_side() })
    };
    (0..=even_rows.min(even_columns)).filter_map(layer).collect()
}

impl Layer {
    /// A task for each A. On an odd board, the half turn leaves out the greater of two images.
    pub fn tasks(&self, layer: usize) -> Vec<Task> {
        let task = |&rows: &Lines| {
            let image = match self.bare_side {
                Some(side) if side % 2 == 1 => lines::reversed(rows, side / 2 + 1),
                _ => rows,
            };
            (rows <= image).then_some(Task { layer, rows, images: 1 + u32::from(rows < image) })
        };
        self.a.sets.iter().filter_map(task).collect()
    }

    /// The choices for B, X and Y that have any weight beside `a`. The transposition exchanges A
    /// with X, and on an even board the half turn exchanges these with B and Y. So A may be taken
    /// to rank highest among those that it can be exchanged with.
    pub fn reach(&self, a: Lines) -> [Reach; 3] {
        let rank = self.a.rank(a);
        [(&self.b, 2), (&self.x, 1), (&self.y, 2)].map(|(choices, divisor)| {
            let Choices { sets, .. } = choices;
            match self.bare_side.is_some_and(|side| side % divisor == 0) {
                true => Reach {
                    below: sets.partition_point(|&set| choices.rank(set) < rank),
                    end: sets.partition_point(|&set| choices.rank(set) <= rank),
                },
                false => Reach { below: sets.len(), end: sets.len() },
            }
        })
    }

    /// The weight in twelfths of a term in which `ties` of B, X and Y have A's rank.
    pub fn weight(&self, ties: usize) -> u128 {
        let exchanged = self.bare_side.map_or(1, |side| if side % 2 == 0 { 4 } else { 2 });
        12 * exchanged / (1 + ties as u128)
    }
}

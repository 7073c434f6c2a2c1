//! One layer's choices for A, B, X and Y, and the ranks by which symmetry thins out their terms.
//! Those of plain boards are part of journal format 1, so **they may not change**.

use std::ops::Range;

use super::board::{LineSet, PARITIES, SplitBoard};

/// One choice for A, B, X or Y.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Set {
    pub lines: LineSet,
    /// The set's rank, which it shares with the sets that a symmetry exchanges it with.
    pub rank: u32,
    /// For odd n: how many sets this one stands for, itself and perhaps its mirror image.
    pub images: u32,
}

/// The A's that some neighbouring windows show, as `chain` explains.
#[derive(Clone, Debug)]
pub struct Chain {
    /// The A of window 0.
    pub a: Set,
    pub windows: Range<usize>,
}

impl Chain {
    /// A chain that shares nothing.
    pub fn single(a: Set) -> Self {
        Self { a, windows: 0..1 }
    }
}

/// The choices for A, X and Y are in order of rank. Neighbours among the B's share central rows.
pub struct LayerSets {
    pub a: Vec<Chain>,
    pub b: Vec<Set>,
    pub x: Vec<Set>,
    pub y: Vec<Set>,
}

impl LayerSets {
    /// Every choice, each ranked by its own number.
    pub fn all(board: &SplitBoard, k: usize) -> Self {
        // The dark queens need as many even rows as odd columns.
        let free = |lines: LineSet, parity: usize| (lines & PARITIES[parity]).count_ones() as usize;
        let even_size = (k + free(board.rows, 0)).checked_sub(free(board.columns, 1));
        let of = |lines, parity, size| subsets(&board.central_first(lines, parity), size);
        let even = |lines| even_size.map_or(Vec::new(), |size| of(lines, 0, size));
        let (b, x, y) = (of(board.rows, 1, k), even(board.columns), of(board.columns, 1, k));
        let a = if [&b, &x, &y].into_iter().any(Vec::is_empty) { vec![] } else { even(board.rows) };
        Self { a: a.into_iter().map(Chain::single).collect(), b, x, y }
    }

    /// On a plain board of odd size, a mirror keeps the parity of each line.
    pub fn of_odd_board(board: &SplitBoard, k: usize) -> Self {
        let all = Self::all(board, k);
        let one_of_each_pair = |&set: &Set| {
            let mirrored = set.lines.reverse_bits() >> (LineSet::BITS as usize - board.size);
            let images = 1 + u32::from(set.lines < mirrored);
            (set.lines <= mirrored).then_some(Set { images, ..set })
        };
        let x = Vec::from_iter(all.x.iter().filter_map(one_of_each_pair));
        Self { a: x.iter().copied().map(Chain::single).collect(), x, ..all }
    }

    /// On a plain board of even size, a mirror exchanges the colours, and so each set with a
    /// complement. That stays within the layer only if both colours have half of the queens.
    pub fn of_even_board(board: &SplitBoard, k: usize) -> Self {
        let mut layer = Self::all(board, k);
        if 4 * k == board.size {
            layer.a.truncate(layer.a.len().div_ceil(2));
            let all = (1 << (board.size / 2)) - 1;
            for sets in [&mut layer.b, &mut layer.x, &mut layer.y] {
                sets.iter_mut().for_each(|set| set.rank = set.rank.min(all ^ set.rank));
                sets.sort_by_key(|set| set.rank);
            }
        }
        layer
    }
}

/// Every set of `size` of these `lines`, in order of its number: its lines as bits, the first highest.
pub fn subsets(lines: &[usize], size: usize) -> Vec<Set> {
    let numbers = (0..1u32 << lines.len()).filter(|number| number.count_ones() as usize == size);
    let to_set = |number: u32| {
        let member = |(bit, line)| LineSet::from(number >> bit & 1) << line;
        Set { lines: lines.iter().rev().enumerate().map(member).sum(), rank: number, images: 1 }
    };
    numbers.map(to_set).collect()
}

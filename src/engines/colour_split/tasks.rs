//! How the sum divides into tasks, and the weight that symmetry gives each term.
//!
//! Journals store the tasks of plain boards, so **those may not change** without a new journal
//! format. docs/algorithm.md gives the same definitions in words.

use std::fmt;
use std::ops::Range;

use super::board::{LineSet, PARITIES, SplitBoard};

/// Subtotals are in twelfths of a solution, since a weight can be 8/3.
pub(crate) const TWELFTHS: u128 = 12;

/// The symmetries that the weights stand for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reduction {
    /// A board with conditions, or the empty one: every term counts once.
    None,
    /// A plain board of odd size, where a mirror keeps the parity of each line.
    OddBoard,
    /// A plain board of even size, where a mirror changes the parity of each line.
    EvenBoard,
}

/// A task's name, written `k.i.j`: the terms with k rows in B, A in group i and B in group j.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct TaskId {
    pub layer: u32,
    pub a_group: u32,
    pub b_group: u32,
}

impl TaskId {
    /// The layer and the group of A's. Tasks that agree in these share their lists.
    pub(super) fn group(self) -> (u32, u32) {
        (self.layer, self.a_group)
    }
}

impl fmt::Display for TaskId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}.{}", self.layer, self.a_group, self.b_group)
    }
}

/// One choice for A, B, X or Y.
#[derive(Clone, Copy, Debug)]
pub(super) struct Set {
    pub lines: LineSet,
    /// The set's rank, which it shares with the sets that a symmetry exchanges it with.
    pub rank: u32,
    /// For odd n: how many sets this one stands for, itself and perhaps its mirror image.
    pub images: u32,
}

/// One layer's choices for A, B, X and Y, each in order of rank.
pub(super) struct LayerSets {
    pub a: Vec<Set>,
    pub b: Vec<Set>,
    pub x: Vec<Set>,
    pub y: Vec<Set>,
}

impl LayerSets {
    fn new(board: &SplitBoard, reduction: Reduction, k: usize) -> Self {
        let n = board.size;
        // The dark queens need as many even rows as odd columns.
        let free = |lines: LineSet, parity: usize| (lines & PARITIES[parity]).count_ones() as usize;
        let even_size = (k + free(board.rows, 0)).checked_sub(free(board.columns, 1));
        let even = |lines| even_size.map_or(Vec::new(), |size| sets(board, lines, 0, size));
        let odd = |lines| sets(board, lines, 1, k);
        let (mut a, mut b) = (even(board.rows), odd(board.rows));
        let (mut x, mut y) = (even(board.columns), odd(board.columns));
        // `sets` ranks each by its own number, which is right unless a symmetry pairs it off.
        match reduction {
            Reduction::None if x.is_empty() || y.is_empty() || b.is_empty() => a.clear(),
            Reduction::OddBoard => [a, x] = [&a, &x].map(|sets| one_of_each_mirror_pair(n, sets)),
            Reduction::EvenBoard if 4 * k == n => {
                a.truncate(a.len().div_ceil(2));
                [b, x, y] = [&b, &x, &y].map(|sets| ranked_with_complements(n, sets));
            }
            _ => {}
        }
        Self { a, b, x, y }
    }
}

/// Every set of `size` of the `free` lines of one parity, in order of its number: its lines as
/// bits, the most central highest.
fn sets(board: &SplitBoard, free: LineSet, parity: usize, size: usize) -> Vec<Set> {
    let lines = board.central_first(free, parity);
    let numbers = (0..1u32 << lines.len()).filter(|number| number.count_ones() as usize == size);
    let to_set = |number: u32| {
        let members = lines.iter().rev().enumerate().map(|(bit, line)| (number >> bit & 1) << line);
        Set { lines: members.sum(), rank: number, images: 1 }
    };
    numbers.map(to_set).collect()
}

fn one_of_each_mirror_pair(n: usize, sets: &[Set]) -> Vec<Set> {
    let kept = sets.iter().filter_map(|&set| {
        let mirrored = set.lines.reverse_bits() >> (32 - n);
        (set.lines <= mirrored)
            .then_some(Set { images: 1 + u32::from(set.lines < mirrored), ..set })
    });
    kept.collect()
}

fn ranked_with_complements(n: usize, sets: &[Set]) -> Vec<Set> {
    let all = (1 << (n / 2)) - 1;
    let mut sets: Vec<Set> =
        sets.iter().map(|&set| Set { rank: set.rank.min(all ^ set.rank), ..set }).collect();
    sets.sort_by_key(|set| set.rank);
    sets
}

/// The tasks of one board, numbered from 0 in order of their names.
pub(crate) struct Tasks {
    board: SplitBoard,
    reduction: Reduction,
    layers: Vec<LayerSets>,
    /// The most A's in a task.
    pub(super) a_group: usize,
    /// For each group of A's: its first task, and that task's number.
    starts: Vec<(TaskId, u64)>,
    len: u64,
}

impl Tasks {
    pub(super) const B_GROUP: usize = 8;

    /// The tasks of the plain board. `n` is at most 32.
    pub fn new(n: usize) -> Self {
        let reduction = match n {
            0 => Reduction::None,
            _ if n % 2 == 1 => Reduction::OddBoard,
            _ => Reduction::EvenBoard,
        };
        Self::with(SplitBoard::plain(n), reduction)
    }

    /// The tasks of any board, with no help from symmetry.
    pub(super) fn without_symmetry(board: SplitBoard) -> Self {
        Self::with(board, Reduction::None)
    }

    /// The most A's in a task. Small boards need many, to share the cost of slicing each B.
    pub(super) fn usual_a_group(board: &SplitBoard) -> usize {
        match board.queens() {
            ..=22 => 32,
            23..=26 => 8,
            _ => 1,
        }
    }

    fn with(board: SplitBoard, reduction: Reduction) -> Self {
        let a_group = Self::usual_a_group(&board);
        // For even n, a mirror exchanges layer k with layer n/2 - k.
        let last_layer = board.size / if reduction == Reduction::EvenBoard { 4 } else { 2 };
        let layers = (0..=last_layer).map(|k| LayerSets::new(&board, reduction, k)).collect();
        Self { board, reduction, layers, a_group, starts: Vec::new(), len: 0 }.grouped_by(a_group)
    }

    /// Divides the terms into tasks anew, with up to `a_group` A's in each.
    pub(super) fn grouped_by(self, a_group: usize) -> Self {
        let (mut starts, mut len) = (Vec::new(), 0);
        for (k, layer) in (0..).zip(&self.layers) {
            for (i, a) in (0..).zip(layer.a.chunks(a_group)) {
                starts.push((TaskId { layer: k, a_group: i, b_group: 0 }, len));
                len += self.odd_sets_for(a[a.len() - 1], &layer.b).div_ceil(Self::B_GROUP) as u64;
            }
        }
        Self { a_group, starts, len, ..self }
    }

    pub fn size(&self) -> usize {
        self.board.size
    }

    pub(super) fn board(&self) -> &SplitBoard {
        &self.board
    }

    pub fn len(&self) -> u64 {
        self.len
    }

    /// The task with this number, which is less than `len`.
    pub fn id(&self, number: u64) -> TaskId {
        let (first, start) = self.starts[self.starts.partition_point(|&(_, s)| s <= number) - 1];
        TaskId { b_group: (number - start) as u32, ..first }
    }

    /// The number of this task, if the board has it.
    pub fn number(&self, id: TaskId) -> Option<u64> {
        let first = TaskId { b_group: 0, ..id };
        let group = self.starts.binary_search_by_key(&first, |&(first, _)| first).ok()?;
        let number = self.starts[group].1 + u64::from(id.b_group);
        (number < self.len && self.id(number) == id).then_some(number)
    }

    /// Every number once. Tasks with the same A's stay together, but cheap and costly groups
    /// are mixed, so that the share of tasks done is also the share of time.
    pub fn in_working_order(&self) -> impl Iterator<Item = u64> + Send + Sync + use<> {
        let groups = spread(self.starts.len() as u64).map(|group| self.group(group as usize));
        groups.collect::<Vec<_>>().into_iter().flatten()
    }

    /// The numbers of the tasks that have the same A's as this one.
    pub(super) fn group_of(&self, number: u64) -> Range<u64> {
        self.group(self.starts.partition_point(|&(_, start)| start <= number) - 1)
    }

    fn group(&self, index: usize) -> Range<u64> {
        self.starts[index].1..self.starts.get(index + 1).map_or(self.len, |&(_, start)| start)
    }

    /// For each layer, the number of pairs of an X and a Y.
    pub(super) fn table_sizes(&self) -> impl Iterator<Item = usize> {
        self.layers.iter().map(|layer| layer.x.len() * layer.y.len())
    }

    pub(super) fn layer(&self, k: u32) -> &LayerSets {
        &self.layers[k as usize]
    }

    /// The task's choices for A and for B.
    pub(super) fn rows(&self, id: TaskId) -> (&[Set], &[Set]) {
        let layer = self.layer(id.layer);
        let a = layer.a.chunks(self.a_group).nth(id.a_group as usize).unwrap_or_default();
        (a, layer.b.chunks(Self::B_GROUP).nth(id.b_group as usize).unwrap_or_default())
    }

    /// The choices for X and for Y that have any weight beside one of the task's A's.
    pub(super) fn columns(&self, id: TaskId) -> (&[Set], &[Set]) {
        let (layer, (a_sets, _)) = (self.layer(id.layer), self.rows(id));
        self.columns_for(a_sets[a_sets.len() - 1], &layer.x, &layer.y)
    }

    /// The choices for X and for Y that have any weight beside `a`. They come first.
    pub(super) fn columns_for<'a>(
        &self,
        a: Set,
        x: &'a [Set],
        y: &'a [Set],
    ) -> (&'a [Set], &'a [Set]) {
        let x_sets = if self.reduction == Reduction::None { x.len() } else { up_to_rank(a, x) };
        (&x[..x_sets], &y[..self.odd_sets_for(a, y)])
    }

    /// How many of the choices for B or Y have any weight beside `a`. They come first.
    pub(super) fn odd_sets_for(&self, a: Set, sets: &[Set]) -> usize {
        if self.reduction == Reduction::EvenBoard { up_to_rank(a, sets) } else { sets.len() }
    }

    /// Whether this B or Y lowers the weight of its terms.
    pub(super) fn ties(&self, a: Set, odd: Set) -> bool {
        self.reduction == Reduction::EvenBoard && odd.rank == a.rank
    }

    /// The weight in twelfths of a term in which `ties` of B and Y [tie](Self::ties) with A.
    pub(super) fn weight(&self, a: Set, x: Set, ties: u32) -> u32 {
        let x_ties = u32::from(x.rank == a.rank);
        match self.reduction {
            Reduction::None => 12,
            Reduction::OddBoard => 12 * a.images * x.images * (2 - x_ties),
            Reduction::EvenBoard => 12 * 8 / (1 + x_ties + ties),
        }
    }
}

fn up_to_rank(a: Set, sets: &[Set]) -> usize {
    sets.partition_point(|set| set.rank <= a.rank)
}

/// The numbers below `len`, in golden-ratio steps: any first few are spread evenly over all.
pub(super) fn spread(len: u64) -> impl Iterator<Item = u64> {
    let coprime = |&step: &u64| {
        let (mut a, mut b) = (step, len);
        while b != 0 {
            (a, b) = (b, a % b);
        }
        a == 1
    };
    let step = (len * 618 / 1000..=len).find(coprime).unwrap_or(1);
    (0..len).map(move |i| (len / 2 + i * step) % len)
}

//! How the sum divides into tasks, and the weight that symmetry gives each term.
//!
//! Journals store the tasks of plain boards, so **those may not change** without a new journal
//! format. docs/development/journal-format.md gives the same definitions in words.

use std::ops::Range;

use super::board::SplitBoard;
use super::bracelets::{self, longest_chain};
use super::name::{Scheme, TaskId};
use super::sets::{Chain, LayerSets, Set};
use crate::engines::estimate::spread;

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

/// The tasks that have the same A's.
struct Group {
    first: TaskId,
    numbers: Range<u64>,
    /// The places of its chains in their layer.
    chains: Range<usize>,
}

/// The tasks of one board, numbered from 0 in order of their names.
pub(crate) struct Tasks {
    board: SplitBoard,
    reduction: Reduction,
    /// The most windows in a chain.
    longest_chain: usize,
    layers: Vec<LayerSets>,
    /// The most chains in a task.
    pub(super) a_group: usize,
    groups: Vec<Group>,
}

impl Tasks {
    pub(super) const B_GROUP: usize = 8;

    /// The fastest tasks of the plain board. `n` is at most 32.
    pub fn new(n: usize) -> Self {
        Self::by(n, Scheme::fastest(n))
    }

    /// The tasks of the plain board, by one of [its schemes](Scheme::all_of).
    pub fn by(n: usize, scheme: Scheme) -> Self {
        assert!(Scheme::all_of(n).contains(&scheme), "only even boards share reflections");
        let board = SplitBoard::plain(n);
        match scheme {
            Scheme::Reflected => Self::reflected(n, longest_chain(n)),
            _ if n == 0 => Self::without_symmetry(board),
            _ if n % 2 == 1 => Self::with(board, Reduction::OddBoard, 1, LayerSets::of_odd_board),
            _ => Self::with(board, Reduction::EvenBoard, 1, LayerSets::of_even_board),
        }
    }

    /// The tasks of a plain even board, with chains of up to `longest` windows, an even number.
    pub(super) fn reflected(n: usize, longest: usize) -> Self {
        let layer = |board: &_, k| bracelets::layer(board, k, longest);
        Self::with(SplitBoard::plain(n), Reduction::EvenBoard, longest, layer)
    }

    /// The tasks of any board, with no help from symmetry.
    pub(super) fn without_symmetry(board: SplitBoard) -> Self {
        Self::with(board, Reduction::None, 1, LayerSets::all)
    }

    /// The most chains in a task. Small boards need many, to share the cost of slicing each B.
    pub(super) fn usual_a_group(board: &SplitBoard) -> usize {
        match board.queens() {
            ..=22 => 32,
            23..=26 => 8,
            _ => 1,
        }
    }

    fn with(
        board: SplitBoard,
        reduction: Reduction,
        longest_chain: usize,
        layer: impl Fn(&SplitBoard, usize) -> LayerSets,
    ) -> Self {
        let a_group = Self::usual_a_group(&board);
        // For even n, a mirror exchanges layer k with layer n/2 - k.
        let last_layer = board.size / if reduction == Reduction::EvenBoard { 4 } else { 2 };
        let layers = (0..=last_layer).map(|k| layer(&board, k)).collect();
        Self { board, reduction, longest_chain, layers, a_group, groups: Vec::new() }
            .grouped_by(a_group)
    }

    /// Divides the terms into tasks anew, with up to `a_group` chains in each.
    pub(super) fn grouped_by(self, a_group: usize) -> Self {
        let (scheme, mut groups, mut start) = (self.scheme(), Vec::new(), 0);
        // The families of a reflected task depend on the rank of its A's, so it has only one rank.
        let may_meet =
            |one: &Chain, next: &Chain| scheme == Scheme::Direct || one.a.rank == next.a.rank;
        for (k, layer) in (0..).zip(&self.layers) {
            let mut place = 0;
            for (i, chains) in
                (0..).zip(layer.a.chunk_by(may_meet).flat_map(|run| run.chunks(a_group)))
            {
                let b_sets = match self.reduction {
                    Reduction::EvenBoard => up_to_rank(chains[chains.len() - 1].a, &layer.y),
                    _ => layer.b.len(),
                };
                let numbers = start..start + b_sets.div_ceil(Self::B_GROUP) as u64;
                let (first, chains) = (
                    TaskId { scheme, layer: k, a_group: i, b_group: 0 },
                    place..place + chains.len(),
                );
                (start, place) = (numbers.end, chains.end);
                groups.push(Group { first, numbers, chains });
            }
        }
        Self { a_group, groups, ..self }
    }

    pub fn scheme(&self) -> Scheme {
        if self.longest_chain == 1 { Scheme::Direct } else { Scheme::Reflected }
    }

    pub fn size(&self) -> usize {
        self.board.size
    }

    pub(super) fn board(&self) -> &SplitBoard {
        &self.board
    }

    /// The board with the rows below it that the chains slide over.
    pub(super) fn tall_board(&self) -> SplitBoard {
        self.board.with_more_rows(self.longest_chain - 1)
    }

    pub fn len(&self) -> u64 {
        self.groups.last().map_or(0, |group| group.numbers.end)
    }

    /// The task with this number, which is less than `len`.
    pub fn id(&self, number: u64) -> TaskId {
        let group = self.group_with(number);
        TaskId { b_group: (number - group.numbers.start) as u32, ..group.first }
    }

    /// The number of this task, if the board has it.
    pub fn number(&self, id: TaskId) -> Option<u64> {
        self.group_named(id)?.numbers.clone().nth(id.b_group as usize)
    }

    /// Every number once. Tasks with the same A's stay together, but cheap and costly groups
    /// are mixed, so that the share of tasks done is also the share of time.
    pub fn in_working_order(&self) -> impl Iterator<Item = u64> + Send + Sync + use<> {
        let groups =
            spread(self.groups.len() as u64).map(|i| self.groups[i as usize].numbers.clone());
        groups.collect::<Vec<_>>().into_iter().flatten()
    }

    /// For each group of A's: its first task, and how many it has.
    pub fn groups(&self) -> impl Iterator<Item = (TaskId, u64)> {
        self.groups.iter().map(|group| (group.first, group.numbers.end - group.numbers.start))
    }

    /// The numbers of the tasks that have the same A's as this one.
    pub fn group_of(&self, number: u64) -> Range<u64> {
        self.group_with(number).numbers.clone()
    }

    fn group_with(&self, number: u64) -> &Group {
        &self.groups[self.groups.partition_point(|group| group.numbers.end <= number)]
    }

    fn group_named(&self, id: TaskId) -> Option<&Group> {
        let first = TaskId { b_group: 0, ..id };
        Some(&self.groups[self.groups.binary_search_by_key(&first, |group| group.first).ok()?])
    }

    /// For each layer, the number of pairs of an X and a Y.
    pub(super) fn table_sizes(&self) -> impl Iterator<Item = usize> {
        self.layers.iter().map(|layer| layer.x.len() * layer.y.len())
    }

    /// About how many cells a colour has for this many pairs of an X and a Y.
    pub(super) fn cells(&self, pairs: usize) -> usize {
        if self.scheme() == Scheme::Direct { pairs } else { pairs / 16 * 9 }
    }

    pub(super) fn layer(&self, k: u32) -> &LayerSets {
        &self.layers[k as usize]
    }

    /// The task's choices for A.
    pub(super) fn chains(&self, id: TaskId) -> &[Chain] {
        let group = self.group_named(id).expect("the task is one of these");
        &self.layer(id.layer).a[group.chains.clone()]
    }

    /// The number of the task's choices for A.
    pub fn a_sets(&self, id: TaskId) -> usize {
        self.chains(id).iter().map(|chain| chain.windows.len()).sum()
    }

    /// The task's choices for B.
    pub(super) fn b_sets(&self, id: TaskId) -> Vec<Set> {
        let a = self.last_a(id);
        let kept = self.layer(id.layer).b.iter().filter(|&&b| self.keeps(a, b));
        kept.skip(Self::B_GROUP * id.b_group as usize).take(Self::B_GROUP).copied().collect()
    }

    /// The choices for X and for Y that have any weight beside one of the task's A's.
    pub(super) fn columns(&self, id: TaskId) -> (&[Set], &[Set]) {
        self.columns_for(id.layer, self.last_a(id))
    }

    fn last_a(&self, id: TaskId) -> Set {
        self.chains(id).last().expect("a task has a chain").a
    }

    /// The choices for X and for Y that have any weight beside `a`. They come first.
    pub(super) fn columns_for(&self, layer: u32, a: Set) -> (&[Set], &[Set]) {
        let LayerSets { x, y, .. } = self.layer(layer);
        let x_sets = if self.reduction == Reduction::None { x.len() } else { up_to_rank(a, x) };
        (&x[..x_sets], &y[..y.partition_point(|&y| self.keeps(a, y))])
    }

    /// Whether this B or Y has any weight beside `a`.
    pub(super) fn keeps(&self, a: Set, odd: Set) -> bool {
        self.reduction != Reduction::EvenBoard || odd.rank <= a.rank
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
            Reduction::EvenBoard => even_weight(x_ties + ties),
        }
    }
}

/// The weight in twelfths of an even board's term, in which `ties` of B, X and Y have A's rank.
pub(super) fn even_weight(ties: u32) -> u32 {
    12 * 8 / (1 + ties)
}

fn up_to_rank(a: Set, sets: &[Set]) -> usize {
    sets.partition_point(|set| set.rank <= a.rank)
}

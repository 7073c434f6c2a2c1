//! The last rows of the search, by vector backtracking.
//!
//! All boards of one row sit in parallel arrays. A pass gives each board its lowest untried
//! square, packs the children that can still succeed into the next row's arrays, and packs the
//! parents with squares left for another pass. No branch depends on a single board.

use super::prefixes::Prefix;
use crate::base::Simd;
use crate::base::simd::{Kernel, Vectors};

/// The most rows that a tail holds.
pub const MAX_ROWS: usize = 10;
/// The prefixes searched together: few enough for their boards to stay in cache.
const PREFIXES_AT_ONCE: usize = 32;
/// A child is dropped if any of this many rows below it has no free square.
const LOOKAHEAD: usize = 5;

/// A prefix's index, then five bits for each row's column, so that tails sort in list order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tail(u64);

impl Tail {
    pub fn prefix(self) -> usize {
        (self.0 >> (5 * MAX_ROWS)) as usize
    }

    /// The columns from the top row down. A shorter tail ends in zeros.
    pub fn columns(self) -> [u32; MAX_ROWS] {
        std::array::from_fn(|row| (self.0 >> Self::shift(row)) as u32 & 31)
    }

    fn shift(row: usize) -> usize {
        5 * (MAX_ROWS - 1 - row)
    }
}

/// Partial boards, with an array for each of their `FIELDS` words.
struct PartialBoards<const FIELDS: usize> {
    fields: [Vec<u32>; FIELDS],
    len: usize,
}

/// Boards that have reached a row: columns, left and right attacks, and the parent's index.
type Reached = PartialBoards<4>;
/// Boards with squares still to try: columns, left and right attacks, own index, and those squares.
type Unfinished = PartialBoards<5>;

impl<const FIELDS: usize> PartialBoards<FIELDS> {
    fn new() -> Self {
        Self { fields: [const { Vec::new() }; FIELDS], len: 0 }
    }

    /// The arrays, with room for `len` boards and the whole vector after them.
    #[inline(always)]
    fn with_room(&mut self, len: usize) -> [&mut [u32]; FIELDS] {
        let room = len + 16;
        if self.fields[0].len() < room {
            self.fields.iter_mut().for_each(|field| field.resize(2 * room, 0));
        }
        self.fields.each_mut().map(|field| &mut field[..room])
    }
}

pub struct Tails {
    simd: Simd,
    /// The boards with 0, 1, 2 ... rows of the tail filled.
    levels: Vec<Reached>,
    unfinished: Unfinished,
    /// For each full board: its tail so far, and the index of the ancestor reached.
    traces: Vec<(u64, u32)>,
    found: Vec<Tail>,
}

impl Tails {
    pub fn new(rows: usize, simd: Simd) -> Self {
        let levels = (0..=rows).map(|_| PartialBoards::new()).collect();
        Self {
            simd,
            levels,
            unfinished: PartialBoards::new(),
            traces: Vec::new(),
            found: Vec::new(),
        }
    }

    /// Every way to finish these prefixes, in order.
    pub fn find(&mut self, run: &[Prefix]) -> &[Tail] {
        self.found.clear();
        for (chunk, prefixes) in run.chunks(PREFIXES_AT_ONCE).enumerate() {
            self.levels[0].len = prefixes.len();
            let [columns, left, right, _] = self.levels[0].with_room(prefixes.len());
            for (i, Prefix { attacks, .. }) in prefixes.iter().enumerate() {
                (columns[i], left[i], right[i]) = (attacks.columns, attacks.left, attacks.right);
            }
            self.simd.run(&mut *self);
            self.sort_solutions(chunk * PREFIXES_AT_ONCE);
        }
        &self.found
    }

    /// Follows each full board up to its prefix. A child's one new column is that row's queen.
    #[inline(always)]
    fn trace_solutions(&mut self) {
        self.traces.clear();
        let full_boards = self.levels[self.levels.len() - 1].len as u32;
        self.traces.extend((0..full_boards).map(|index| (0, index)));
        for (row, [above, level]) in self.levels.array_windows().enumerate().rev() {
            let [columns, _, _, parents] = level.fields.each_ref().map(|field| &field[..level.len]);
            let columns_above = &above.fields[0][..];
            for (tail, index) in &mut self.traces {
                let parent = parents[*index as usize];
                let queen = columns[*index as usize] ^ columns_above[parent as usize];
                *tail |= u64::from(queen.trailing_zeros()) << Tail::shift(row);
                *index = parent;
            }
        }
    }

    /// Adds the traced tails to `found` in order: by counting for prefixes, then by comparing.
    fn sort_solutions(&mut self, first_prefix: usize) {
        let mut places = [0; PREFIXES_AT_ONCE];
        self.traces.iter().for_each(|&(_, prefix)| places[prefix as usize] += 1);
        let start = self.found.len();
        let mut end = start;
        for place in &mut places {
            (*place, end) = (end, end + *place);
        }
        self.found.resize(end, Tail(0));
        for &(tail, prefix) in &self.traces {
            let place = &mut places[prefix as usize];
            self.found[*place] =
                Tail(tail | (first_prefix as u64 + u64::from(prefix)) << (5 * MAX_ROWS));
            *place += 1;
        }
        places.into_iter().fold(start, |start, end| {
            self.found[start..end].sort_unstable();
            end
        });
    }
}

impl Kernel for &mut Tails {
    type Output = ();

    fn run<V: Vectors>(self, v: V) {
        for row in 1..self.levels.len() {
            let rows_below = self.levels.len() - 1 - row;
            let (above, below) = self.levels.split_at_mut(row);
            let (parents, children) = (&mut above[row - 1], &mut below[0]);
            children.len = 0;
            v.enable(
                #[inline(always)]
                || {
                    begin_row(parents, &mut self.unfinished);
                    while self.unfinished.len > 0 {
                        pass(v, &mut self.unfinished, children, rows_below.min(LOOKAHEAD));
                    }
                },
            );
        }
        v.enable(
            #[inline(always)]
            || self.trace_solutions(),
        );
    }
}

#[inline(always)]
fn begin_row(reached: &mut Reached, unfinished: &mut Unfinished) {
    let len = reached.len;
    unfinished.len = len;
    let [columns, left, right, _] = reached.with_room(len);
    let [new_columns, new_left, new_right, index, untried] = unfinished.with_room(len);
    new_columns.copy_from_slice(columns);
    new_left.copy_from_slice(left);
    new_right.copy_from_slice(right);
    for i in 0..len {
        index[i] = i as u32;
        untried[i] = !(columns[i] | left[i] | right[i]);
    }
}

#[inline(always)]
fn pass<V: Vectors>(v: V, unfinished: &mut Unfinished, children: &mut Reached, lookahead: usize) {
    let len = unfinished.len;
    let (mut kept, mut born) = (0, children.len);
    let parents = unfinished.with_room(len);
    let arrays = children.with_room(born + len);
    // Lanes past the end get no square to try.
    parents[4][len..].fill(0);

    for at in (0..len).step_by(V::WORDS) {
        let mut board = [v.splat(0); 5];
        for field in 0..5 {
            board[field] = v.load(&parents[field][at..]);
        }
        let [columns, left, right, index, untried] = board;
        let rest = v.and(untried, v.sub(untried, v.splat(1)));
        let queen = v.and_not(untried, rest);

        let child = [
            v.or(columns, queen),
            v.shift_down(v.or(left, queen), 1),
            v.shift_up(v.or(right, queen), 1),
            index,
        ];
        let [taken, mut leftward, mut rightward, _] = child;
        let open = v.and_not(v.splat(u32::MAX), taken);
        let mut scarcest = queen;
        for _ in 0..lookahead {
            scarcest = v.min(scarcest, v.and_not(open, v.or(leftward, rightward)));
            (leftward, rightward) = (v.shift_down(leftward, 1), v.shift_up(rightward, 1));
        }

        let alive = v.nonzero(scarcest);
        for field in 0..4 {
            v.store(&mut arrays[field][born..], v.compress(child[field], alive));
        }
        born += alive.count_ones() as usize;

        let again = v.nonzero(rest);
        let parent = [columns, left, right, index, rest];
        for field in 0..5 {
            v.store(&mut parents[field][kept..], v.compress(parent[field], again));
        }
        kept += again.count_ones() as usize;
    }
    (unfinished.len, children.len) = (kept, born);
}

//! For every set S of diagonals at once, counts the placements of a class that avoid S.
//!
//! By inclusion and exclusion, that is the sum over the subsets T of S of (−1)^|T| times the
//! placements that hold all of T. Both sums go one diagonal at a time, after Yates, and only over
//! the sets that are no larger than a placement.
//!
//! The sums wrap, and so are right wherever the result fits. That also lets a word hold two counts
//! of 16 bits, since the carries between them cancel.

use bytemuck::{cast_slice, cast_slice_mut};

use super::diagonals::{Diagonals, LANES, Weighted};
use crate::base::simd::Vectors;
use crate::base::{Control, Stopped, memory};
use crate::engines::piece_split::cells::{Cells, fitting};
use crate::engines::piece_split::lines;
use crate::model::Error;

/// The diagonals within a block of the scratch table.
const LOW: usize = 10;

/// For each set S, the counts of up to `LANES` choices of columns.
#[derive(Default)]
pub struct Avoiding {
    /// By the place of S among the `Diagonals`. A count stops at 65,535.
    pub lines: Vec<Cells>,
    /// The place, the lane and the rest of each count that has stopped, in order.
    pub excess: Vec<(usize, usize, u32)>,
    /// For each sum of S's diagonals, the largest count in `lines`.
    pub largest: Vec<u16>,
}

/// A line for each set of up to `most` diagonals. The sets with the same high diagonals are a
/// block, the smallest first, so that a shorter block matches the start of a longer one.
pub struct Scratch {
    most: usize,
    high: usize,
    lines: Vec<Cells>,
    starts: Vec<usize>,
    /// For each set of low diagonals, its place in a block.
    places: Vec<u16>,
    /// For each size, the sets of low diagonals that are no larger.
    lengths: [usize; LOW + 1],
    /// For each low diagonal, the places of each set that has it and of that set without it.
    pairs: Vec<Vec<[u16; 2]>>,
}

impl Scratch {
    pub fn new(diagonals: usize, most: usize) -> Result<Self, Stopped> {
        let mut sets = Vec::from_iter(0..1_u32 << LOW);
        sets.sort_by_key(|set| set.count_ones());
        let places = lines::places(&sets);
        let lengths =
            std::array::from_fn(|it| sets.partition_point(|set| set.count_ones() as usize <= it));
        let pairs_of = |bit: u32| {
            let holders = sets.iter().filter(|&set| set & bit != 0);
            holders.map(|&set| [set, set - bit].map(|set| places[set as usize])).collect()
        };
        let pairs = (0..LOW).map(|diagonal| pairs_of(1 << diagonal)).collect();
        let high = diagonals.saturating_sub(LOW);
        let mut own =
            Self { most, high, lines: Vec::new(), starts: vec![0], places, lengths, pairs };
        for block in 0..1 << high {
            own.starts.push(own.starts[block] + own.length(block, most));
        }
        own.lines = memory::zeroed(own.starts[1 << high])?;
        Ok(own)
    }

    /// Fills `table` for the sets `wanted`, with a lane for each of the `lanes` of placements.
    pub fn fill<V: Vectors>(
        &mut self,
        v: V,
        lanes: &[&[Weighted]],
        wanted: &Diagonals,
        table: &mut Avoiding,
        control: &Control,
    ) -> Result<(), Error> {
        if table.lines.len() != wanted.sets.len() {
            table.lines = memory::zeroed(wanted.sets.len())?;
        }
        table.excess.clear();
        let totals =
            lanes.iter().map(|lane| lane.iter().map(|set| u64::from(set.ways)).sum::<u64>());
        let is_narrow = fitting::<u32>(totals.max().unwrap_or(0))? <= u16::MAX.into();
        let at_once = if is_narrow { LANES } else { LANES / 2 };
        for (first, lanes) in (0..).step_by(at_once).zip(lanes.chunks(at_once)) {
            self.lines.fill(Cells::default());
            for (lane, &sets) in lanes.iter().enumerate() {
                for &Weighted { set, ways } in sets {
                    let place = self.place(set);
                    let words = &mut self.lines[place].0;
                    match is_narrow {
                        true => cast_slice_mut(words)[lane] = ways as u16,
                        false => words[lane] = ways,
                    }
                }
            }
            self.sweep::<V, false>(v, 0, self.high, self.most, control)?;
            self.sweep::<V, true>(v, 0, self.high, wanted.size, control)?;
            for (place, (&set, line)) in wanted.sets.iter().zip(&mut table.lines).enumerate() {
                let found = &self.lines[self.place(set)];
                if is_narrow {
                    *line = *found;
                    continue;
                }
                for (lane, count) in (first..).zip(found.0) {
                    cast_slice_mut(&mut line.0)[lane] = u16::try_from(count).unwrap_or(u16::MAX);
                    if let Some(rest @ 1..) = count.checked_sub(u16::MAX.into()) {
                        memory::push(&mut table.excess, (place, lane, rest))?;
                    }
                }
            }
        }
        table.excess.sort_unstable();
        table.largest.clear();
        for ends in wanted.starts.windows(2) {
            let counts = cast_slice::<Cells, u16>(&table.lines[ends[0]..ends[1]]);
            table.largest.push(v.enable(
                #[inline(always)]
                || counts.iter().fold(0, |most, &count| count.max(most)),
            ));
        }
        Ok(())
    }

    fn place(&self, set: u32) -> usize {
        self.starts[set as usize >> LOW] + usize::from(self.places[set as usize % (1 << LOW)])
    }

    /// The sets in `block` that have up to `most` diagonals.
    fn length(&self, block: usize, most: usize) -> usize {
        most.checked_sub(block.count_ones() as usize).map_or(0, |left| self.lengths[left.min(LOW)])
    }

    /// Sums over the blocks that differ from `first` in their lowest `bits`, for the sets of up to
    /// `most` diagonals: over their subsets with signs if `UP`, and otherwise over their supersets.
    /// Doing each half first keeps most of the work in the cache.
    fn sweep<V: Vectors, const UP: bool>(
        &mut self,
        v: V,
        first: usize,
        bits: usize,
        most: usize,
        control: &Control,
    ) -> Result<(), Stopped> {
        let length = self.length(first, most);
        if length == 0 {
            return Ok(());
        } else if bits == 0 {
            let block = &mut self.lines[self.starts[first]..][..length];
            v.enable(
                #[inline(always)]
                || {
                    for pairs in &self.pairs {
                        for pair in pairs.iter().take_while(|pair| usize::from(pair[0]) < length) {
                            step::<UP>(block, pair[0].into(), pair[1].into());
                        }
                    }
                },
            );
            return Ok(());
        } else if bits == 8 {
            control.check()?;
        }
        let half = 1 << (bits - 1);
        self.sweep::<V, UP>(v, first, bits - 1, most, control)?;
        self.sweep::<V, UP>(v, first + half, bits - 1, most, control)?;
        v.enable(
            #[inline(always)]
            || {
                for block in first..first + half {
                    let (with, without) = (self.starts[block + half], self.starts[block]);
                    for place in 0..self.length(block + half, most) {
                        step::<UP>(&mut self.lines, with + place, without + place);
                    }
                }
            },
        );
        Ok(())
    }
}

/// One step of a sum, between the lines of a set `with` some diagonal and `without` it.
#[inline(always)]
fn step<const UP: bool>(lines: &mut [Cells], with: usize, without: usize) {
    let (mut changed, Cells(other)) = (lines[without], lines[with]);
    for (word, other) in changed.0.iter_mut().zip(other) {
        *word = if UP { word.wrapping_sub(other) } else { word.wrapping_add(other) };
    }
    lines[if UP { with } else { without }] = changed;
}

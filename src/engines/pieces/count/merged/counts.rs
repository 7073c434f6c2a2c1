//! States, each with the ways to reach it for each number of pieces.

use std::iter::repeat;
use std::ops::Range;

use num_bigint::BigUint;

use crate::base::memory::{self, Room};
use crate::base::{Bits, Control, Stopped};

const STATES_BETWEEN_CHECKS: usize = 1 << 14;
/// Up to this many bytes, a table grows without asking the system.
const SMALL: usize = 16 << 20;

/// One state's ways, for each of a range of numbers of pieces.
#[derive(Clone, Copy)]
pub struct Ways<'a> {
    /// Each number has `limbs` words, the lowest first.
    words: &'a [u64],
    limbs: usize,
    fewest: usize,
}

impl<'a> Ways<'a> {
    /// These ways, each with `pieces` more pieces.
    pub fn with_more(self, pieces: usize) -> Self {
        Self { fewest: self.fewest + pieces, ..self }
    }

    /// The words of the ways whose number of pieces is in `pieces`.
    #[inline(always)]
    pub fn of(self, pieces: Range<usize>) -> &'a [u64] {
        let place =
            |pieces: usize| (pieces.saturating_sub(self.fewest) * self.limbs).min(self.words.len());
        &self.words[place(pieces.start)..place(pieces.end.max(pieces.start))]
    }
}

pub struct StateCounts<const W: usize> {
    states: Vec<Bits<W>>,
    words: Vec<u64>,
    limbs: usize,
    pieces: Range<usize>,
    /// A hash table, at most half full. A slot holds one more than a state's number, or 0.
    index: Vec<u32>,
    has_overflowed: bool,
}

impl<const W: usize> StateCounts<W> {
    /// The table before any step: the empty state, with one way to reach it.
    pub fn start() -> Self {
        let (states, words, index) = (vec![Bits::EMPTY], vec![1], Vec::new());
        Self { states, words, limbs: 1, pieces: 0..1, index, has_overflowed: false }
    }

    pub fn len(&self) -> usize {
        self.states.len()
    }

    pub fn limbs(&self) -> usize {
        self.limbs
    }

    pub fn pieces(&self) -> Range<usize> {
        self.pieces.clone()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.states[..]) + size_of_val(&self.words[..])
    }

    /// An empty table of this shape, with room to [push](Self::push) `room` states.
    pub fn emptied(&self, room: usize) -> Result<Self, Stopped> {
        let (states, words) = (Vec::new(), Vec::new());
        let mut table =
            Self { states, words, limbs: self.limbs, pieces: self.pieces(), ..Self::start() };
        make_room(&mut table.states, room)?;
        make_room(&mut table.words, room * self.pieces.len() * self.limbs).map(|()| table)
    }

    /// Adds a state that it lacks, with ways for the same numbers of pieces.
    #[inline(always)]
    pub fn push(&mut self, state: Bits<W>, ways: Ways) {
        debug_assert!(ways.limbs <= self.limbs && ways.fewest == self.pieces.start);
        self.states.push(state);
        if ways.limbs == self.limbs {
            return self.words.extend_from_slice(ways.words);
        }
        for number in ways.words.chunks(ways.limbs) {
            self.words.extend(number.iter().chain(repeat(&0)).take(self.limbs));
        }
    }

    /// Gives back the memory that only a step needs.
    pub fn trim(&mut self) {
        self.index = Vec::new();
        self.states.shrink_to_fit();
        self.words.shrink_to_fit();
    }

    pub fn iter(&self) -> impl Iterator<Item = (Bits<W>, Ways<'_>)> {
        let (limbs, fewest) = (self.limbs, self.pieces.start);
        let ways = self.words.chunks_exact((self.pieces.len() * limbs).max(1));
        self.states.iter().copied().zip(ways.map(move |words| Ways { words, limbs, fewest }))
    }

    /// The sum of the ways that have `pieces` pieces, each state's multiplied by its `times`.
    pub fn total(&self, pieces: usize, times: impl Fn(Bits<W>) -> usize) -> BigUint {
        let mut limbs = vec![0; self.limbs];
        for (state, ways) in self.iter() {
            let times = times(state) as u128;
            let words = ways.of(pieces..pieces + 1);
            limbs.iter_mut().zip(words).for_each(|(sum, &word)| *sum += u128::from(word) * times);
        }
        limbs.into_iter().rfold(BigUint::ZERO, |high, limb: u128| (high << 64_u32) + limb)
    }

    /// Replaces the states by those that `follow` adds for each. Only ways whose number of pieces
    /// is in `pieces` are kept. `spare` lends its memory.
    pub fn step(
        &mut self,
        spare: &mut Self,
        pieces: Range<usize>,
        control: &Control,
        follow: impl Fn(Bits<W>, Ways, &mut Self) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        std::mem::swap(&mut self.index, &mut spare.index);
        loop {
            spare.states.clear();
            spare.words.clear();
            (spare.limbs, spare.pieces, spare.has_overflowed) = (self.limbs, pieces.clone(), false);
            make_room(&mut spare.states, self.len() + self.len() / 4)?;
            make_room(&mut spare.words, self.words.len() + self.words.len() / 4)?;
            spare.make_index(self.len())?;
            for (number, (state, ways)) in self.iter().enumerate() {
                if number.is_multiple_of(STATES_BETWEEN_CHECKS) {
                    control.check()?;
                }
                follow(state, ways, spare)?;
            }
            if !spare.has_overflowed {
                std::mem::swap(self, spare);
                return Ok(());
            }
            self.widen(&mut spare.words)?;
        }
    }

    /// Adds `ways`, multiplied by `times`, to those of `state`.
    #[inline(always)]
    pub fn add(&mut self, state: Bits<W>, ways: Ways, times: u64) -> Result<(), Stopped> {
        let added = ways.of(self.pieces.clone());
        if added.iter().all(|&word| word == 0) {
            return Ok(());
        }
        let number =
            self.find(state)? * self.pieces.len() + ways.fewest.saturating_sub(self.pieces.start);
        let sums = &mut self.words[number * self.limbs..][..added.len()];
        let mut overflow = 0;
        if self.limbs == 1 {
            for (sum, &word) in sums.iter_mut().zip(added) {
                let carry;
                (*sum, carry) = word.carrying_mul_add(times, *sum, 0);
                overflow |= carry;
            }
        } else {
            for (sums, words) in sums.chunks_mut(self.limbs).zip(added.chunks(self.limbs)) {
                let mut carry = 0;
                for (sum, &word) in sums.iter_mut().zip(words) {
                    (*sum, carry) = word.carrying_mul_add(times, *sum, carry);
                }
                overflow |= carry;
            }
        }
        self.has_overflowed |= overflow != 0;
        Ok(())
    }

    /// The number of `state`, which is added if it is new.
    #[inline(always)]
    fn find(&mut self, state: Bits<W>) -> Result<usize, Stopped> {
        let place = self.place(state);
        if let Some(number) = self.index[place].checked_sub(1) {
            return Ok(number as usize);
        }
        let words = self.pieces.len() * self.limbs;
        make_room(&mut self.states, 1)?;
        make_room(&mut self.words, words)?;
        self.states.push(state);
        self.words.resize(self.words.len() + words, 0);
        self.index[place] = self.len() as u32;
        if 2 * self.len() > self.index.len() {
            self.make_index(self.len())?;
        }
        Ok(self.len() - 1)
    }

    /// Where the index has `state`, or would have it.
    #[inline(always)]
    fn place(&self, state: Bits<W>) -> usize {
        let mut place = (hash(state) >> (64 - self.index.len().ilog2())) as usize;
        while self.index[place].checked_sub(1).is_some_and(|n| self.states[n as usize] != state) {
            place = (place + 1) & (self.index.len() - 1);
        }
        place
    }

    #[cold]
    fn make_index(&mut self, states: usize) -> Result<(), Stopped> {
        let len = (3 * states.max(4)).next_power_of_two();
        u32::try_from(len).or(Err(Stopped::OutOfMemory))?;
        self.index.clear();
        make_room(&mut self.index, len)?;
        self.index.resize(len, 0);
        for number in 0..self.len() {
            let place = self.place(self.states[number]);
            self.index[place] = number as u32 + 1;
        }
        Ok(())
    }

    /// Gives each number a further word.
    fn widen(&mut self, spare: &mut Vec<u64>) -> Result<(), Stopped> {
        spare.clear();
        make_room(spare, self.words.len() / self.limbs * (self.limbs + 1))?;
        spare.extend(self.words.chunks(self.limbs).flat_map(|words| words.iter().chain(&[0])));
        std::mem::swap(&mut self.words, spare);
        self.limbs += 1;
        Ok(())
    }
}

/// A multiplicative hash of a state. Use its high bits, which are the best mixed.
#[inline(always)]
pub fn hash<const W: usize>(state: Bits<W>) -> u64 {
    let mix =
        |hash: u64, word: u64| (hash.rotate_left(26) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    state.0.into_iter().fold(0, mix)
}

#[inline(always)]
fn make_room<T>(items: &mut Vec<T>, more: usize) -> Result<(), Stopped> {
    if items.capacity() - items.len() < more { grow(items, more) } else { Ok(()) }
}

/// Grows by only a quarter, since a table may fill most of the memory. It leaves some memory free.
#[cold]
fn grow<T>(items: &mut Vec<T>, more: usize) -> Result<(), Stopped> {
    let more = more.max(items.len() / 4);
    let (held, added) = (size_of_val(&items[..]), more * size_of::<T>());
    if held + added > SMALL && 4 * added as u64 > Room::now().bytes() {
        return Err(Stopped::OutOfMemory);
    }
    memory::expect(added)?;
    items.try_reserve_exact(more).or(Err(Stopped::OutOfMemory))
}

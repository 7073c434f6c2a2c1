//! The inner loops of the sparse join, for one strip of the list.
//!
//! A strip is 32 vectors of entries. Turned into planes, the entry in word i of vector j is bit j
//! of word i.

use super::block::{SlicedSquare, SlicedTail};
use crate::base::simd::Vectors;
use crate::engines::colour_split::class::MAX_WIDTH;
use crate::engines::colour_split::list::{List, SLACK, at_least};
use crate::engines::colour_split::table::{Cell, TILE, Table};

/// The entries that a strip has for each word of a vector.
pub const STRIP_WORDS: usize = u32::BITS as usize;

/// One bit for each entry of a strip, with room for the widest vector.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Plane([u32; 16]);

/// For each square, the entries of a strip that a queen there does not attack.
pub type Peace = [Plane; MAX_WIDTH * MAX_WIDTH];

/// Each word's place in a vector.
const PLACES: [u32; TILE] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

/// Fills in `peace` for the strip from `start` on, and returns the bits that are entries.
#[inline(never)]
pub fn slice<V: Vectors>(
    v: V,
    list: &List,
    start: usize,
    squares: &[SlicedSquare],
    peace: &mut Peace,
) -> V::Vector {
    v.enable(
        #[inline(always)]
        || {
            let mut diagonals = [[v.splat(0); STRIP_WORDS]; 2];
            for (planes, half) in diagonals.iter_mut().zip(&list.diagonals) {
                transpose_bits(v, &half[start..], planes);
            }
            let diagonals = diagonals.as_flattened();
            for square in squares {
                let [one, other] = square.diagonals.map(|d| diagonals[usize::from(d) % 64]);
                let plane = &mut peace[usize::from(square.number)].0;
                v.store(plane, v.and_not(v.splat(u32::MAX), v.or(one, other)));
            }
            let len = (list.len() - start).min(STRIP_WORDS * V::WORDS);
            let entries = |word: u32| (len + V::WORDS - 1).saturating_sub(word as usize) / V::WORDS;
            v.load(&PLACES.map(|word| ((1u64 << entries(word)) - 1) as u32))
        },
    )
}

/// Makes bit j of each word of plane d out of bit d of that word in vector j. It exchanges ever
/// smaller quarters of the square, as in Hacker's Delight, 7-3.
#[inline(always)]
fn transpose_bits<V: Vectors>(v: V, words: &[u32], planes: &mut [V::Vector; STRIP_WORDS]) {
    let words = &words[..STRIP_WORDS * V::WORDS];
    // A few vectors at a time, which stay in registers.
    for first in 0..8 {
        let mut four = [v.splat(0); 4];
        for (i, vector) in four.iter_mut().enumerate() {
            *vector = v.load(&words[(first + 8 * i) * V::WORDS..]);
        }
        for (i, vector) in exchange(v, exchange(v, four, 2, 16), 1, 8).into_iter().enumerate() {
            planes[first + 8 * i] = vector;
        }
    }
    for eight in planes.as_chunks_mut::<8>().0 {
        *eight = exchange(v, exchange(v, exchange(v, *eight, 4, 4), 2, 2), 1, 1);
    }
}

/// Swaps each odd group of `bits` bits in a vector with the even group of the vector `apart` later.
#[inline(always)]
fn exchange<V: Vectors, const N: usize>(
    v: V,
    mut vectors: [V::Vector; N],
    apart: usize,
    bits: u32,
) -> [V::Vector; N] {
    let lower = v.splat(u32::MAX / ((1 << bits) + 1));
    for pair in 0..N / 2 {
        let i = pair / apart * 2 * apart + pair % apart;
        let (a, b) = (vectors[i], vectors[i + apart]);
        vectors[i] = v.or(v.and(a, lower), v.and_not(v.shift_up(b, bits), lower));
        vectors[i + apart] = v.or(v.and(v.shift_down(a, bits), lower), v.and_not(b, lower));
    }
    vectors
}

/// The words of a strip that have a peaceful pair.
#[derive(Default)]
pub struct Hits {
    /// A bit for each entry that is at peace with the tail.
    words: Vec<u32>,
    /// The tail's offset in a tile of the table, plus the word's place in its vector.
    origins: Vec<u32>,
    len: usize,
}

type Tester<V> = fn(V, <V as Vectors>::Vector, &Peace, &[SlicedTail], &mut Hits);

/// [`test_tails`], unrolled for tails of this many queens.
pub fn tail_tester<V: Vectors>(queens: usize) -> Tester<V> {
    [
        test_tails::<V, 0>,
        test_tails::<V, 1>,
        test_tails::<V, 2>,
        test_tails::<V, 3>,
        test_tails::<V, 4>,
    ][queens]
}

/// Finds the hits of each tail among the `present` entries, with no branch on what it finds.
#[inline(never)]
fn test_tails<V: Vectors, const QUEENS: usize>(
    v: V,
    present: V::Vector,
    peace: &Peace,
    tails: &[SlicedTail],
    hits: &mut Hits,
) {
    let room = (tails.len() + 1) * V::WORDS;
    let (words, origins) = (at_least(&mut hits.words, room), at_least(&mut hits.origins, room));
    hits.len = v.enable(
        #[inline(always)]
        move || {
            let (origins, places) = (&mut origins[..words.len()], v.load(&PLACES));
            let mut len = 0;
            for tail in tails {
                let mut peaceful = present;
                for &square in &tail.squares[..QUEENS] {
                    peaceful = v.and(peaceful, v.load(&peace[usize::from(square)].0));
                }
                let keep = v.nonzero(peaceful);
                v.store(&mut words[len..], v.compress(peaceful, keep));
                v.store(&mut origins[len..], v.compress(v.or(places, v.splat(tail.offset)), keep));
                len += keep.count_ones() as usize;
            }
            len
        },
    );
}

impl Hits {
    /// Adds each pair to the table: the lowest bit of every word, and then again with the words
    /// that have more. `labels` are those of the strip's entries.
    #[inline(never)]
    pub fn add<V: Vectors, C: Cell>(&mut self, v: V, labels: &[u32], table: &mut Table<C>) {
        let labels = labels.first_chunk::<SLACK>().expect("a list has room for a last strip");
        let (words, origins, mut len) = (&mut self.words[..], &mut self.origins[..], self.len);
        let (cells, tile_len) = table.cells();
        v.enable(
            #[inline(always)]
            move || {
                while len > 0 {
                    for (&word, &origin) in words[..len].iter().zip(&origins[..len]) {
                        let (row, place) = (origin as usize / TILE, origin as usize % TILE);
                        let entry = word.trailing_zeros() as usize * V::WORDS + place;
                        let label = labels[entry % SLACK] as usize;
                        let cell = &mut cells[label / TILE * tile_len + row].0[label % TILE];
                        *cell = cell.add(1);
                    }
                    v.store(&mut words[len..], v.splat(0));
                    for at in (0..std::mem::take(&mut len)).step_by(V::WORDS) {
                        let (old, origin) = (v.load(&words[at..]), v.load(&origins[at..]));
                        let rest = v.and(old, v.sub(old, v.splat(1)));
                        let keep = v.nonzero(rest);
                        v.store(&mut words[len..], v.compress(rest, keep));
                        v.store(&mut origins[len..], v.compress(origin, keep));
                        len += keep.count_ones() as usize;
                    }
                }
            },
        );
    }
}

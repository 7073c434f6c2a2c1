//! Every operation of every back end that this CPU has, against its definition.

use std::array::from_fn;

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::{Kernel, Simd, Vectors};

struct CheckOperations(Pcg32);

impl Kernel for &mut CheckOperations {
    type Output = ();

    fn run<V: Vectors>(self, v: V) {
        let rng = &mut self.0;
        let mut random = || -> Vec<u32> {
            let choose =
                |_| [0, u32::MAX, rng.next_u32(), rng.next_u32()][rng.next_u32() as usize % 4];
            (0..V::WORDS).map(choose).collect()
        };
        let words = |vector| {
            let mut words = vec![0u32; V::WORDS];
            v.store(&mut words, vector);
            words
        };
        let bytes = |vector| {
            let mut bytes = vec![0u8; V::BYTES];
            v.store(&mut bytes, vector);
            bytes
        };
        let (a, b) = (v.load(&random()), v.load(&random()));
        let by_word = |rule: fn(u32, u32) -> u32| -> Vec<u32> {
            words(a).into_iter().zip(words(b)).map(|(a, b)| rule(a, b)).collect()
        };

        assert_eq!(words(v.splat(0x8000_0007)), by_word(|_, _| 0x8000_0007));
        assert_eq!(words(v.and(a, b)), by_word(|a, b| a & b));
        assert_eq!(words(v.or(a, b)), by_word(|a, b| a | b));
        assert_eq!(words(v.and_not(a, b)), by_word(|a, b| a & !b));
        assert_eq!(words(v.sub(a, b)), by_word(u32::wrapping_sub));
        assert_eq!(words(v.min(a, b)), by_word(u32::min));
        assert_eq!(words(v.shift_up(a, 1)), by_word(|a, _| a << 1));
        assert_eq!(words(v.shift_up(a, 16)), by_word(|a, _| a << 16));
        assert_eq!(words(v.shift_down(a, 1)), by_word(|a, _| a >> 1));
        assert_eq!(words(v.shift_down(a, 16)), by_word(|a, _| a >> 16));

        let places = v.and(a, v.splat(31));
        assert_eq!(words(v.place_of(v.slide(1 << 32, places))), words(places));
        let pattern = u64::from(words(b)[0]) << 32 | u64::from(words(b)[1]);
        let slid = words(places).into_iter().map(|place| (pattern << place >> 32) as u32);
        assert_eq!(words(v.slide(pattern, places)), Vec::from_iter(slid));

        let keep = v.nonzero(b);
        assert_eq!(keep, (0..V::WORDS).map(|i| u32::from(words(b)[i] != 0) << i).sum::<u32>());
        let kept: Vec<_> =
            (0..V::WORDS).filter(|i| keep >> i & 1 == 1).map(|i| words(a)[i]).collect();
        assert_eq!(words(v.compress(a, keep))[..kept.len()], kept);

        let with_ones = |mask: u8| -> Vec<u8> {
            let add = |(a, b): (u8, u8)| a.saturating_add((b & mask).count_ones() as u8);
            bytes(a).into_iter().zip(bytes(b)).map(add).collect()
        };
        assert_eq!(bytes(v.add_ones(a, b)), with_ones(0xff));

        // Up to 70 rounds, so that some counts fill up. None may before 32.
        let rounds = words(a)[1] as usize % 71;
        let counts = (0..rounds).fold([v.splat(0); 2], |counts, _| v.add_ones_by_half(counts, b));
        for (counts, mask) in v.ones_by_half(counts).map(bytes).into_iter().zip([0x0f, 0xf0]) {
            for (count, byte) in counts.into_iter().zip(bytes(b)) {
                let ones = |bits: u8| rounds * bits.count_ones() as usize;
                let is_lost = count == 255 && ones(byte) >= 255;
                assert!(is_lost || usize::from(count) == ones(byte & mask));
            }
        }

        let mut matrix = || -> [[u16; 16]; 16] { from_fn(|_| from_fn(|_| random()[0] as u16)) };
        let (ours, theirs) = (matrix(), matrix());
        // One round in two has no full factor, and the other a single one.
        let mut matrices = [ours, theirs].map(|rows| rows.map(|row| row.map(|x| x.min(65_534))));
        let place = words(a)[0] as usize % 1024;
        let full = matrices.as_flattened_mut().as_flattened_mut().get_mut(place);
        let has_full = full.map(|cell| *cell = u16::MAX).is_some();
        let product =
            |i: usize, j: usize| u64::from(matrices[0][j][i]) * u64::from(matrices[1][i][j]);
        let mut sums = [1 << 40; 16];
        assert_eq!(v.add_products(matrices.each_ref().map(|s| s.each_ref()), &mut sums), has_full);
        assert_eq!(sums, from_fn(|i| (0..16).fold(1 << 40, |sum, j| sum + product(i, j))));

        let rows: [_; 16] = from_fn(|_| v.load(&random()));
        let (columns, rows) = (v.transpose(rows).map(bytes), rows.map(bytes));
        for (i, column) in columns.iter().enumerate() {
            for (byte, &value) in column.iter().enumerate() {
                assert_eq!(value, rows[byte % 16][byte / 16 * 16 + i]);
            }
        }
    }
}

#[test]
fn operations_match_their_definitions() {
    for simd in Simd::available() {
        let mut check = CheckOperations(Pcg32::seed_from_u64(1));
        for _ in 0..500 {
            simd.run(&mut check);
        }
    }
}
